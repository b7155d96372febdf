"""The hardware's own approximations of elementary functions."""

from xdsl.irdl import VarConstraint, operand_def, result_def

from ..constraints import ANY_FLOAT, FLOAT_LIKE
from ..op import add_row
from ..target import Feature, Requirement
from .base import ROCDLOp

_FLOAT, _FLOATS = VarConstraint("T", ANY_FLOAT), VarConstraint("T", FLOAT_LIKE)

for name, doc in {
    "cos": "The cosine of `arg` turns.",
    "sin": "The sine of `arg` turns.",
    "exp2": "2 to the power of `arg`.",
    "log": "The logarithm of `arg` to base 2.",
    "rcp": "1 over `arg`.",
    "rsq": "1 over the square root of `arg`.",
    "sqrt": "The square root of `arg`.",
    "tanh": "The hyperbolic tangent of `arg`.",
}.items():
    add_row(
        ROCDLOp,
        f"rocdl.{name}",
        doc,
        REQUIRES=Feature("gfx1250-insts") if name == "tanh" else Requirement(),
        SYNTAX="$arg type($arg) attr-dict `->` type($res)",
        arg=operand_def(_FLOAT),
        res=result_def(_FLOAT),
    )
add_row(
    ROCDLOp,
    "rocdl.fmed3",
    "The median of three values.",
    SYNTAX="operands attr-dict `:` type($res)",
    **dict.fromkeys(("src0", "src1", "src2"), operand_def(_FLOATS)),
    res=result_def(_FLOATS),
)
