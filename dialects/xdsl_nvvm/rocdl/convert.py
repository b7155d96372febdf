"""Conversions to and from 8-, 6- and 4-bit floats. A name ends with the result, then the source."""

import re
from collections.abc import Mapping
from itertools import product
from typing import Any, ClassVar

from xdsl.dialects.builtin import bf16, f16, f32, i16, i32
from xdsl.ir import Attribute
from xdsl.irdl import operand_def, opt_prop_def, result_def, var_operand_def

from ..constraints import BOOL, Integer, Is
from ..op import add_row
from ..steps import Cast, Intrinsic, Value
from ..target import Feature, Requirement, Target
from ..types import is_value_type, vector
from ..versions import Version, since, until
from .base import ANY_CHIP, GFX950, GFX1250, ModifiedOp, PureROCDLOp, bits_of

WIDE = {"f32": f32, "f16": f16, "bf16": bf16}
FP8 = Feature("fp8-conversion-insts")
BYTE, HALF = Integer(i32, range(4)), BOOL


class ConvertOp(ModifiedOp, PureROCDLOp):
    """Up to MLIR 20, and in Triton 3.3, the part of a register is selected by an operand."""


class UnscaledConvertOp(ConvertOp):
    """Upstream takes any type for the result, and Triton names others of the same size."""

    RESULT: ClassVar[Attribute]

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Attribute]
    ) -> Mapping[str, Attribute]:
        return {"res": cls.RESULT}

    def lower(self, target: Target) -> Value:
        call = Intrinsic(self.intrinsic, self.arguments(), self.RESULT)
        return Cast("bitcast", call, self.results[0].type)


def _as_large_as(result: Attribute) -> Is[Attribute]:
    size = bits_of(result)
    return Is(f"a type of {size} bits", lambda type: is_value_type(type) and bits_of(type) == size)


def _add(name: str, needs: Requirement, syntax: str, result: Attribute, **fields: Any) -> None:
    """`syntax` is written as it reads: `src[select], scale`.

    A field that is a type is an operand, and one that is an `Integer` is a property.
    """
    syntax = re.sub(r"(\w+)|->|\S", lambda m: f" ${m[0]}" if m[1] else f" `{m[0]}`", syntax)
    forms = [since(Version.MLIR_21, f"attr-dict {syntax} `:` type($res)")]
    selectors = {key: each for key, each in fields.items() if isinstance(each, Integer)}
    definitions: dict[str, Any] = {"res": result_def(result)}
    definitions |= {key: operand_def(each) for key, each in fields.items() if key not in selectors}
    definitions |= {key: opt_prop_def(each) for key, each in selectors.items()}
    if len(selectors) == 1 and needs != GFX1250:
        [(key, selector)] = selectors.items()
        definitions["modifiers"] = var_operand_def(selector.type)
        forms.append(until(Version.MLIR_20, forms[0].text.replace(key, "modifiers")))
    # With `scaleSel` a lane may take its scale from another, so the op is not pure.
    base = ModifiedOp if "scaleSel" in fields else ConvertOp
    if "scale" not in fields:
        base = UnscaledConvertOp
        definitions |= {"res": result_def(_as_large_as(result)), "RESULT": result}
    words = name.split(".")
    add_row(
        base,
        f"rocdl.cvt.{name}",
        f"Convert {words[-1]} to {words[-2]}." if len(words) > 1 else "Pack two f32 as f16.",
        REQUIRES=needs,
        SYNTAX=tuple(forms),
        ARGUMENTS=" ".join(fields),
        **definitions,
    )


def _packed(count: int, narrow: str) -> Attribute:
    words = count * int(narrow[-1]) // 32
    return vector(words, i32) if words > 1 else i32


def _add_unscaled(fp8: str) -> None:
    _add(f"f32.{fp8}", FP8, "srcA[byteSel]", f32, srcA=i32, byteSel=BYTE)
    _add(f"pk.f32.{fp8}", FP8, "src[wordSel]", vector(2, f32), src=i32, wordSel=HALF)
    syntax = "srcA, srcB -> old[{}]".format
    _add(f"pk.{fp8}.f32", FP8, syntax("wordSel"), i32, srcA=f32, srcB=f32, old=i32, wordSel=HALF)
    _add(f"sr.{fp8}.f32", FP8, syntax("byteSel"), i32, srcA=f32, srcB=i32, old=i32, byteSel=BYTE)


def _add_scaled_singles(fp8: str) -> None:
    source, fields = "src[srcSelIndex], scale", {"src": i32, "scale": f32, "srcSelIndex": BYTE}
    _add(f"scalef32.f32.{fp8}", GFX950, source, f32, **fields)
    syntax, pair = f"{source} -> oldVdst[dstLoHiSel]", vector(2, f16)
    _add(f"scalef32.f16.{fp8}", GFX950, syntax, pair, oldVdst=pair, **fields, dstLoHiSel=HALF)
    for wide, type in WIDE.items():
        _add_stochastic(f"{fp8}.{wide}", "src0", type)


def _add_stochastic(formats: str, source: str, type: Attribute) -> None:
    fields = {"oldVdst": i32, source: type, "seed": i32, "scale": f32, "dstSelIndex": BYTE}
    syntax = f"{source}, seed, scale -> oldVdst[dstSelIndex]"
    _add(f"scalef32.sr.{formats}", GFX950, syntax, i32, **fields)


def _add_scaled_pairs(narrow: str, wide: str) -> None:
    pair, is_fp4 = vector(2, WIDE[wide]), narrow == "fp4"
    part, select = ("SelIndex", BYTE) if is_fp4 else ("LoHiSel", HALF)
    name, syntax = f"scalef32.pk.{wide}.{narrow}", f"src[src{part}], scale"
    _add(name, GFX950, syntax, pair, src=i32, scale=f32, **{f"src{part}": select})

    sources = {"src0": f32, "src1": f32} if wide == "f32" else {"src": pair}
    register = i32 if is_fp4 else vector(2, i16)
    fields = {"oldVdst": register, **sources, "scale": f32, f"dst{part}": select}
    syntax = f"{', '.join(sources)}, scale -> oldVdst[dst{part}]"
    _add(f"scalef32.pk.{narrow}.{wide}", GFX950, syntax, register, **fields)
    if is_fp4:
        _add_stochastic(f"pk.fp4.{wide}", "src", pair)


def _add_scaled_blocks(narrow: str, wide: str) -> None:
    count = 16 if narrow.endswith("6") else 8
    packed, unpacked = _packed(count, narrow), vector(count, WIDE[wide])
    fields = {"src": packed, "scale": i32, "scaleSel": Integer(i32, range(16))}
    _add(f"scale.pk{count}.{wide}.{narrow}", GFX1250, "src, scale[scaleSel]", unpacked, **fields)
    _add_packing(f"pk{count}.{narrow}.{wide}", GFX1250, unpacked, packed)


def _add_packing(name: str, needs: Requirement, unpacked: Attribute, packed: Attribute) -> None:
    """With stochastic rounding, and to the nearest. For that, gfx950 takes 32 f32 in halves."""
    fields = {"src": unpacked, "seed": i32, "scale": f32}
    _add(f"scalef32.sr.{name}", needs, "src, seed, scale", packed, **fields)
    if unpacked != vector(32, f32):
        _add(f"scalef32.{name}", needs, "src, scale", packed, src=unpacked, scale=f32)


def _add_blocks_of_32(fp6: str) -> None:
    packed, halves = _packed(32, fp6), dict.fromkeys(("src0", "src1"), vector(16, f32))
    _add(f"scalef32.2xpk16.{fp6}.f32", GFX950, "src0, src1, scale", packed, **halves, scale=f32)
    for wide, type in WIDE.items():
        unpacked = vector(32, type)
        _add(f"scalef32.pk32.{wide}.{fp6}", GFX950, "src, scale", unpacked, src=packed, scale=f32)
        _add_packing(f"pk32.{fp6}.{wide}", GFX950, unpacked, packed)


_add("pkrtz", ANY_CHIP, "srcA, srcB", vector(2, f16), srcA=f32, srcB=f32)
for fp8 in ("fp8", "bf8"):
    _add_unscaled(fp8)
    _add_scaled_singles(fp8)
for formats in product(("fp8", "bf8", "fp4"), WIDE):
    _add_scaled_pairs(*formats)
for formats in product(("fp8", "bf8", "fp6", "bf6", "fp4"), WIDE):
    _add_scaled_blocks(*formats)
for fp6 in ("fp6", "bf6"):
    _add_blocks_of_32(fp6)
