"""Conversions to and from 8-, 6- and 4-bit floats. A name ends with the result, then the source."""

import re
from itertools import product
from typing import Any, ClassVar

from xdsl.dialects.builtin import bf16, f16, f32, i16, i32, i64
from xdsl.ir import Attribute
from xdsl.irdl import operand_def, prop_def, result_def

from ..constraints import BOOL, Integer, one_of
from ..op import add_row
from ..steps import Cast, Intrinsic, Value
from ..target import Feature, Requirement, Target
from ..types import vector
from .base import ROCDLOp

WIDE = {"f32": f32, "f16": f16, "bf16": bf16}
FP8, GFX950, GFX1250 = map(Feature, ("fp8-conversion-insts", "gfx950-insts", "gfx1250-insts"))
BYTE, HALF = prop_def(Integer(i32, range(4))), prop_def(BOOL)


class UnpackPairOp(ROCDLOp):
    """Triton asks for the two floats as one i64."""

    PAIR: ClassVar = vector(2, f32)

    def lower(self, target: Target) -> Value:
        pair = Intrinsic(self.intrinsic, self.arguments(), self.PAIR)
        return Cast("bitcast", pair, self.results[0].type)


def _add(name: str, needs: Requirement, syntax: str, result: Attribute, **fields: Any) -> None:
    """`syntax` is written as it reads: `src[select], scale`. A type stands for an operand."""
    syntax = re.sub(r"(\w+)|->|\S", lambda m: f" ${m[0]}" if m[1] else f" `{m[0]}`", syntax)
    unpacks_pair = name.startswith("pk.f32")
    words = name.split(".")
    add_row(
        UnpackPairOp if unpacks_pair else ROCDLOp,
        f"rocdl.cvt.{name}",
        f"Convert {words[-1]} to {words[-2]}." if len(words) > 1 else "Pack two f32 as f16.",
        REQUIRES=needs,
        SYNTAX=f"attr-dict {syntax} `:` type($res)",
        res=result_def(one_of(result, i64) if unpacks_pair else result),
        **{k: operand_def(v) if isinstance(v, Attribute) else v for k, v in fields.items()},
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


def _add_scaled_blocks(narrow: str, wide: str) -> None:
    count = 16 if narrow.endswith("6") else 8
    packed, unpacked = _packed(count, narrow), vector(count, WIDE[wide])
    fields = {"src": packed, "scale": i32, "scaleSel": prop_def(Integer(i32, range(16)))}
    _add(f"scale.pk{count}.{wide}.{narrow}", GFX1250, "src, scale[scaleSel]", unpacked, **fields)
    name = f"pk{count}.{narrow}.{wide}"
    _add(f"scalef32.{name}", GFX1250, "src, scale", packed, src=unpacked, scale=f32)
    fields = {"src": unpacked, "seed": i32, "scale": f32}
    _add(f"scalef32.sr.{name}", GFX1250, "src, seed, scale", packed, **fields)


_add("pkrtz", Requirement(), "srcA, srcB", vector(2, f16), srcA=f32, srcB=f32)
for fp8 in ("fp8", "bf8"):
    _add_unscaled(fp8)
for formats in product(("fp8", "bf8", "fp4"), WIDE):
    _add_scaled_pairs(*formats)
for formats in product(("fp8", "bf8", "fp6", "bf6", "fp4"), WIDE):
    _add_scaled_blocks(*formats)
