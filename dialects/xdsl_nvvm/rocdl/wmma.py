"""Matrix multiply-accumulate on RDNA chips and gfx1250, dense and sparse."""

import re
from typing import Any, ClassVar

from xdsl.dialects.builtin import IntegerAttr, bf16, f16, f32, i1, i16, i32, i64
from xdsl.ir import Attribute
from xdsl.irdl import operand_def, opt_prop_def, prop_def, result_def, var_operand_def
from xdsl.printer import Printer

from ..constraints import ANY_VALUE, BOOL, require
from ..op import add_row
from ..steps import Intrinsic, Value, flag
from ..suggest import either
from ..target import Gfx, Requirement, Target
from ..types import is_integer, scalar_of
from ..versions import Version, since, until
from .base import (
    CALL_TYPES,
    GFX1250,
    OPTIONAL_FLAG,
    ModifiedOp,
    NamedNumber,
    bits_of,
    listed,
    numbered,
)
from .mfma import MatrixFormat, with_fp8_pairs

# The chips where a lane holds a whole row of A, and those where the lanes of a wave share it.
_WHOLE_ROWS, _SHARED_ROWS = Gfx("gfx110x gfx115x"), Gfx("gfx117x gfx120x")
_RDNA = Gfx("gfx11 gfx120x")
_FLOATS = {"f32": f32, "f16": f16, "bf16": bf16}


class WmmaCModifier(NamedNumber):
    """What is done to C before it is added."""

    name = "rocdl.wmma_c_modifier"
    CASES = numbered("none neg abs neg_abs")
    TYPE = i16


class WmmaMatrixScale(NamedNumber):
    """Which half of the wave holds the scales."""

    name = "rocdl.wmma_matrix_scale"
    CASES = numbered("row0 row1")


class WmmaMatrixScaleFormat(NamedNumber):
    """The type of the scales."""

    name = "rocdl.wmma_matrix_scale_format"
    CASES = numbered("e8 e5m3 e4m3")


class WmmaOp(ModifiedOp):
    """Multiply matrices `a` and `b` across the wave, and add `c`."""

    ELEMENTS: ClassVar[dict[str, tuple[Attribute, ...]]]
    """The floats that each matrix may hold. One that has none holds integers."""

    def verify_(self) -> None:
        super().verify_()
        for name, floats in self.ELEMENTS.items():
            type = self.results[0].type if name == "res" else self.argument(name).type
            fits = scalar_of(type) in floats if floats else is_integer(scalar_of(type))
            require(fits, f"'{name}' holds {either(floats or ['integers'])}, and cannot be {type}")

    def requirement(self) -> Requirement:
        if self.REQUIRES != _RDNA:
            return self.REQUIRES
        element = self.name.rpartition(".")[2]
        row = 16 * (int(element[-1]) if element.startswith("iu") else 16)  # bits
        picks_a_half = self.properties.get("opsel") == IntegerAttr(1, i1)
        is_whole = picks_a_half or bits_of(self.argument("a").type) == row
        return _WHOLE_ROWS if is_whole else _SHARED_ROWS


class NegatingWmmaOp(WmmaOp):
    """Multiply matrices `a` and `b` across the wave, and add `c`."""

    # Only MLIR 22 and LLVM 22 can negate A and B.
    signA = opt_prop_def(BOOL)
    signB = opt_prop_def(BOOL)

    def _negations(self) -> list[bool]:
        return [bool(sign and sign.value.data) for sign in (self.signA, self.signB)]

    def lower(self, target: Target) -> Value:
        (a, b, *rest), (negate_a, negate_b) = self.arguments(), map(flag, self._negations())
        return Intrinsic(self.intrinsic, [negate_a, a, negate_b, b, *rest])

    def print(self, printer: Printer) -> None:
        """One that negates is printed as in MLIR 22, where `modC` is a number."""
        if not any(self._negations()):
            return super().print(printer)
        printer.print_string(" ")
        printer.print_list(self.operands, printer.print_operand)
        number = {"modC": IntegerAttr(self.argument("modC").value, i16)}
        printer.print_op_attributes(self.properties | number | self.attributes)
        printer.print_string(" : ")
        printer.print_function_type(self.operand_types, self.result_types)


# The properties that MLIR 24 spells out after the operands. Any other is a flag in the dictionary.
NAMED: dict[str, type[NamedNumber]] = {
    "fmtA": MatrixFormat,
    "fmtB": MatrixFormat,
    "modC": WmmaCModifier,
    "scaleAType": WmmaMatrixScale,
    "fmtScaleA": WmmaMatrixScaleFormat,
    "scaleBType": WmmaMatrixScale,
    "fmtScaleB": WmmaMatrixScaleFormat,
}
_OPERANDS = {"a": ANY_VALUE, "b": ANY_VALUE, "c": ANY_VALUE, "index": i32}


def _elements(name: str, needs: Requirement) -> dict[str, tuple[Attribute, ...]]:
    """From a name such as `wmma.f32.16x16x16.f16`. Before gfx1250, a bf16 is held as an i16."""

    def held(word: str) -> tuple[Attribute, ...]:
        is_float = word in _FLOATS and (word != "bf16" or needs == GFX1250)
        return (_FLOATS[word],) if is_float else ()

    before, after = re.split(r"\.\d+x\d+x\d+\.", name)
    output, factor = before.rpartition(".")[2], held(after)
    c = result = held(output)
    if output == "bf16f32":
        # Upstream gives the sparse one a `c` of bf16, for which no back end has an instruction.
        c, result = ((f32,), (bf16,)) if name.startswith("wmma") else ((bf16, f32), (bf16, f32))
    return {"a": factor, "b": factor, "c": c, "res": result}


def _add(kind: str, needs: Requirement, arguments: str, names: str, base: Any = WmmaOp) -> None:
    order = arguments.split()
    named = [field for field in NAMED if field in order]
    operands = [field for field in (*_OPERANDS, "scaleA", "scaleB") if field in order]
    spelled = "".join(f" `,` `{field}` `=` ${field}" for field in named)
    syntax = (
        since(Version.EARLY_24, f"{listed(operands)}{spelled} {CALL_TYPES}"),
        until(Version.MLIR_22, f"operands {CALL_TYPES}"),
    )
    scale = i64 if kind.endswith("scale16") else i32
    fields: dict[str, Any] = {
        **{f: operand_def(_OPERANDS.get(f, scale)) for f in operands},
        **{f: prop_def(NAMED[f], default_value=NAMED[f](0)) for f in named},
        **{f: OPTIONAL_FLAG for f in order if f not in operands and f not in named},
        "res": result_def(ANY_VALUE),
    }
    if kind == "wmma" and needs != GFX1250:  # MLIR 21 has these, and takes their flags as operands
        fields["modifiers"] = var_operand_def(ANY_VALUE)
    doc = _SPARSE_DOC if kind == "swmmac" else ""
    for name in (f"{kind}.{each}" for each in names.split()):
        constants = {"REQUIRES": needs, "ARGUMENTS": arguments, "SYNTAX": syntax}
        add_row(base, f"rocdl.{name}", doc, ELEMENTS=_elements(name, needs), **constants, **fields)


_SPARSE_DOC = "As wmma, where `a` has two of every four elements and `index` says which."
_SIGNED, _REUSE = "signA a signB b c", "reuseA reuseB"
_SCALED = f"modC c scaleAType fmtScaleA scaleA scaleBType fmtScaleB scaleB {_REUSE}"

_add("wmma", _RDNA, "a b c", "f32.16x16x16.f16 f32.16x16x16.bf16")
_add("wmma", _RDNA, "a b c opsel", "f16.16x16x16.f16 bf16.16x16x16.bf16")
_add("wmma", _RDNA, f"{_SIGNED} clamp", "i32.16x16x16.iu8 i32.16x16x16.iu4")
_add("wmma", _SHARED_ROWS, f"{_SIGNED} clamp", "i32.16x16x32.iu4")
_add("wmma", _SHARED_ROWS, "a b c", with_fp8_pairs("f32.16x16x16", "_"))
_add("wmma", GFX1250, f"{_SIGNED} {_REUSE} clamp", "i32.16x16x64.iu8")
_add(
    "wmma",
    GFX1250,
    f"a b modC c {_REUSE}",
    "f32.16x16x4.f32 f32.16x16x32.f16 f32.16x16x32.bf16 "
    "f16.16x16x32.f16 bf16.16x16x32.bf16 bf16f32.16x16x32.bf16",
    NegatingWmmaOp,
)
_add(
    "wmma",
    GFX1250,
    f"a b modC c {_REUSE}",
    with_fp8_pairs("f32.16x16x64 f16.16x16x64 f32.16x16x128 f16.16x16x128", "_"),
)
for kind in ("wmma.scale", "wmma.scale16"):
    _add(kind, GFX1250, f"fmtA a fmtB b {_SCALED}", "f32.16x16x128.f8f6f4")
    _add(kind, GFX1250, f"a b {_SCALED}", "f32.32x16x128.f4")

_add(
    "swmmac",
    _SHARED_ROWS,
    "a b c index",
    "f32.16x16x32.f16 f32.16x16x32.bf16 f16.16x16x32.f16 bf16.16x16x32.bf16 "
    + with_fp8_pairs("f32.16x16x32"),
)
_add(
    "swmmac",
    _SHARED_ROWS,
    f"{_SIGNED} index clamp",
    "i32.16x16x32.iu8 i32.16x16x32.iu4 i32.16x16x64.iu4",
)
_add(
    "swmmac",
    GFX1250,
    f"{_SIGNED} index {_REUSE}",
    "f32.16x16x64.f16 f32.16x16x64.bf16 f16.16x16x64.f16 bf16.16x16x64.bf16 bf16f32.16x16x64.bf16",
)
_add("swmmac", GFX1250, f"a b c index {_REUSE}", with_fp8_pairs("f32.16x16x128 f16.16x16x128"))
_add("swmmac", GFX1250, f"{_SIGNED} index {_REUSE} clamp", "i32.16x16x128.iu8")
