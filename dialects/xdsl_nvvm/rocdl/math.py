"""The hardware's own approximations of elementary functions."""

from collections.abc import Mapping
from typing import ClassVar

from xdsl.dialects.builtin import bf16, f16, f32, f64
from xdsl.ir import Attribute
from xdsl.irdl import VarConstraint, irdl_op_definition, operand_def, result_def

from ..constraints import one_of, scalar_or_vector
from ..op import add_row
from ..steps import Intrinsic, Value
from ..target import Gfx, Requirement, Target
from ..types import scalar_of
from .base import ANY_CHIP, GFX1250, PureROCDLOp

_SHORT = {f32: ANY_CHIP, f16: Gfx("gfx8+"), bf16: GFX1250}
_MEDIAN = VarConstraint("T", scalar_or_vector("f32, f16", (f32, f16).__contains__))


class FunctionOp(PureROCDLOp):
    SYNTAX: ClassVar = "$arg type($arg) attr-dict `->` type($res)"
    BY_TYPE: ClassVar[Mapping[Attribute, Requirement]]

    def requirement(self) -> Requirement:
        return self.BY_TYPE[self.operands[0].type]


class ExponentialOp(FunctionOp):
    """Upstream aborts, since the `amdgcn` intrinsic of this name exports a shader's output."""

    def lower(self, target: Target) -> Value:
        return Intrinsic("exp", self.operands)


@irdl_op_definition
class Fmed3Op(PureROCDLOp):
    """The median of three values."""

    name = "rocdl.fmed3"
    SYNTAX: ClassVar = "operands attr-dict `:` type($res)"

    src0 = operand_def(_MEDIAN)
    src1 = operand_def(_MEDIAN)
    src2 = operand_def(_MEDIAN)
    res = result_def(_MEDIAN)

    def requirement(self) -> Requirement:
        return Gfx("gfx9+") if scalar_of(self.res.type) == f16 else ANY_CHIP


for name, by_type, doc in (
    ("cos", _SHORT, "The cosine of `arg` turns."),
    ("sin", _SHORT, "The sine of `arg` turns."),
    ("exp", dict.fromkeys((*_SHORT, f64), ANY_CHIP), "e to the power of `arg`."),
    ("exp2", _SHORT, "2 to the power of `arg`."),
    ("log", _SHORT, "The logarithm of `arg` to base 2."),
    ("rcp", _SHORT | {f64: ANY_CHIP}, "1 over `arg`."),
    ("rsq", _SHORT | {f64: ANY_CHIP}, "1 over the square root of `arg`."),
    ("sqrt", _SHORT | {f64: ANY_CHIP}, "The square root of `arg`."),
    ("tanh", dict.fromkeys(_SHORT, GFX1250), "The hyperbolic tangent of `arg`."),
):
    type = VarConstraint("T", one_of(*by_type))
    fields = {"arg": operand_def(type), "res": result_def(type)}
    base = ExponentialOp if name == "exp" else FunctionOp
    add_row(base, f"rocdl.{name}", doc, REQUIRES=by_type[f32], BY_TYPE=by_type, **fields)
