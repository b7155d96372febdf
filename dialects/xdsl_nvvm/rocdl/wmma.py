"""Matrix multiply-accumulate on RDNA chips and gfx1250."""

from itertools import product
from typing import Any

from xdsl.dialects.builtin import IntegerAttr, i1, i16, i32, i64
from xdsl.irdl import operand_def, opt_prop_def, prop_def, result_def

from ..constraints import ANY_VALUE, BOOL
from ..op import add_row
from ..steps import Intrinsic, Value, flag
from ..target import Feature, Requirement, Target
from ..versions import Version, since, until
from .base import NamedNumber, ROCDLOp, listed
from .mfma import TYPES, MatrixFormat, numbered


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


class WmmaOp(ROCDLOp):
    """Multiply matrices `a` and `b` across the wave, and add `c`."""


class NegatingWmmaOp(ROCDLOp):
    """Multiply matrices `a` and `b` across the wave, and add `c`."""

    # Only MLIR 22 and LLVM 22 can negate A and B.
    signA = opt_prop_def(BOOL)
    signB = opt_prop_def(BOOL)

    def lower(self, target: Target) -> Value:
        a, b, *rest = self.arguments()
        signs = [flag(sign and sign.value.data) for sign in (self.signA, self.signB)]
        return Intrinsic(self.intrinsic, [signs[0], a, signs[1], b, *rest])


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
_FLAG = prop_def(BOOL, default_value=IntegerAttr(0, i1))


def _add(base: type[ROCDLOp], needs: Requirement, arguments: str, names: str) -> None:
    order = arguments.split()
    named = [field for field in NAMED if field in order]
    operands = [field for field in ("a", "b", "c", "scaleA", "scaleB") if field in order]
    spelled = "".join(f" `,` `{field}` `=` ${field}" for field in named)
    syntax = (
        since(Version.EARLY_24, f"{listed(operands)}{spelled} {TYPES}"),
        until(Version.MLIR_22, f"{listed(operands)} {TYPES}"),
    )
    for name in names.split():
        scale = i64 if name.startswith("scale16") else i32
        fields: dict[str, Any] = {
            **{f: operand_def(scale if f.startswith("scale") else ANY_VALUE) for f in operands},
            **{f: prop_def(NAMED[f], default_value=NAMED[f](0)) for f in named},
            **{f: _FLAG for f in order if f not in operands and f not in named},
        }
        constants = {"REQUIRES": needs, "ARGUMENTS": arguments, "SYNTAX": syntax}
        add_row(base, f"rocdl.wmma.{name}", res=result_def(ANY_VALUE), **constants, **fields)


def _fp8(*prefixes: str) -> str:
    return " ".join(f"{p}.{a}_{b}" for p, a, b in product(prefixes, ("fp8", "bf8"), ("fp8", "bf8")))


_SIGNED, _REUSE = "signA a signB b c", "reuseA reuseB"
_SCALED = f"modC c scaleAType fmtScaleA scaleA scaleBType fmtScaleB scaleB {_REUSE}"
GFX11, GFX12, GFX1250 = Requirement(), Feature("gfx12-insts"), Feature("gfx1250-insts")

_add(WmmaOp, GFX11, "a b c", "f32.16x16x16.f16 f32.16x16x16.bf16")
_add(WmmaOp, GFX11, "a b c opsel", "f16.16x16x16.f16 bf16.16x16x16.bf16")
_add(WmmaOp, GFX11, f"{_SIGNED} clamp", "i32.16x16x16.iu8 i32.16x16x16.iu4")
_add(WmmaOp, GFX12, f"{_SIGNED} clamp", "i32.16x16x32.iu4")
_add(WmmaOp, GFX12, "a b c", _fp8("f32.16x16x16"))
_add(WmmaOp, GFX1250, f"{_SIGNED} {_REUSE} clamp", "i32.16x16x64.iu8")
_add(
    NegatingWmmaOp,
    GFX1250,
    f"a b modC c {_REUSE}",
    "f32.16x16x4.f32 f32.16x16x32.f16 f32.16x16x32.bf16 "
    "f16.16x16x32.f16 bf16.16x16x32.bf16 bf16f32.16x16x32.bf16",
)
_add(
    WmmaOp,
    GFX1250,
    f"a b modC c {_REUSE}",
    _fp8("f32.16x16x64", "f16.16x16x64", "f32.16x16x128", "f16.16x16x128"),
)
for scale in ("scale", "scale16"):
    _add(WmmaOp, GFX1250, f"fmtA a fmtB b {_SCALED}", f"{scale}.f32.16x16x128.f8f6f4")
    _add(WmmaOp, GFX1250, f"a b {_SCALED}", f"{scale}.f32.32x16x128.f4")
