"""Arithmetic, comparisons and selection."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from xdsl.dialects.builtin import IntegerAttr, UnitAttr, VectorType, i1
from xdsl.ir import Attribute
from xdsl.irdl import VarConstraint, operand_def, opt_prop_def, prop_def, result_def
from xdsl.utils.exceptions import VerifyException

from ..constraints import ANY_VALUE, FLOAT_LIKE, INTEGER_LIKE, Is, Keyword, scalar_or_vector
from ..op import DialectOp, PureOp, add_row
from ..types import is_integer, is_pointer
from ..versions import with_newest_keywords
from .attributes import FAST_MATH_SYNTAX, OVERFLOW, FastMathAttr

FLOAT_PREDICATES = "_false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno _true"
OVERFLOW_SYNTAX = "(`overflow` `<` $overflowFlags^ `>`)?"
_UNARY = "$value attr-dict `:` type($res)"
_BINARY = "$lhs `,` $rhs attr-dict `:` type($res)"
_COMPARISON = "$predicate $lhs `,` $rhs attr-dict `:` type($lhs)"
_INTEGER = VarConstraint("T", INTEGER_LIKE)
_FLOAT = VarConstraint("T", FLOAT_LIKE)
_ANY = VarConstraint("T", ANY_VALUE)


class MayOverflow(DialectOp):
    overflowFlags = opt_prop_def(OVERFLOW)


class IntegerBinaryOp(PureOp):
    """An instruction on two integers."""

    SYNTAX: ClassVar = _BINARY

    lhs = operand_def(_INTEGER)
    rhs = operand_def(_INTEGER)
    res = result_def(_INTEGER)


class OverflowingOp(IntegerBinaryOp, MayOverflow):
    SYNTAX: ClassVar = f"$lhs `,` $rhs {OVERFLOW_SYNTAX} attr-dict `:` type($res)"


class ExactOp(IntegerBinaryOp):
    SYNTAX: ClassVar = f"(`exact` $isExact^)? {_BINARY}"

    isExact = opt_prop_def(UnitAttr)


class DisjointOp(IntegerBinaryOp):
    SYNTAX: ClassVar = f"(`disjoint` $isDisjoint^)? {_BINARY}"

    isDisjoint = opt_prop_def(UnitAttr)


class FloatBinaryOp(PureOp):
    """An instruction on two floats."""

    SYNTAX: ClassVar = with_newest_keywords(_BINARY, FAST_MATH_SYNTAX)

    lhs = operand_def(_FLOAT)
    rhs = operand_def(_FLOAT)
    res = result_def(_FLOAT)
    fastmathFlags = opt_prop_def(FastMathAttr)


BINARY_OPS = {
    **dict.fromkeys(("add", "sub", "mul", "shl"), OverflowingOp),
    **dict.fromkeys(("sdiv", "udiv", "lshr", "ashr"), ExactOp),
    **dict.fromkeys(("srem", "urem", "and", "xor"), IntegerBinaryOp),
    "or": DisjointOp,
    **dict.fromkeys(("fadd", "fsub", "fmul", "fdiv", "frem"), FloatBinaryOp),
}
for _name, _base in BINARY_OPS.items():
    add_row(_base, f"llvm.{_name}")


class UnaryOp(PureOp):
    SYNTAX: ClassVar = _UNARY


add_row(UnaryOp, "llvm.freeze", value=operand_def(_ANY), res=result_def(_ANY))
add_row(
    UnaryOp,
    "llvm.fneg",
    SYNTAX=with_newest_keywords(_UNARY, FAST_MATH_SYNTAX),
    value=operand_def(_FLOAT),
    res=result_def(_FLOAT),
    fastmathFlags=opt_prop_def(FastMathAttr),
)


def condition_for(type: Attribute) -> Attribute:
    return VectorType(i1, type.shape, type.scalable_dims) if isinstance(type, VectorType) else i1


class CompareOp(PureOp):
    """Compares two values, or two vectors element by element."""

    PREDICATES: ClassVar[Keyword]
    SYNTAX: ClassVar = _COMPARISON

    if TYPE_CHECKING:  # each row defines it, with its own `PREDICATES`
        predicate: IntegerAttr

    res = result_def()

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Attribute]
    ) -> Mapping[str, Attribute]:
        return {"res": condition_for(types["lhs"])}

    def verify_(self) -> None:
        if self.res.type != (expected := condition_for(self.operands[0].type)):
            raise VerifyException(f"the result is {expected}, not {self.res.type}")


def _add_comparison(name: str, words: str, operand: Is[Attribute], **fields: Any) -> None:
    predicates, same = Keyword(words, quote='"'), VarConstraint("T", operand)
    fields |= {"lhs": operand_def(same), "rhs": operand_def(same)}
    add_row(CompareOp, name, PREDICATES=predicates, predicate=prop_def(predicates), **fields)


_add_comparison(
    "llvm.icmp",
    "eq ne slt sle sgt sge ult ule ugt uge",
    scalar_or_vector("an integer, a pointer", lambda type: is_integer(type) or is_pointer(type)),
)
_add_comparison(
    "llvm.fcmp",
    FLOAT_PREDICATES,
    FLOAT_LIKE,
    SYNTAX=with_newest_keywords(_COMPARISON, FAST_MATH_SYNTAX),
    fastmathFlags=opt_prop_def(FastMathAttr),
)


class SelectBase(PureOp):
    """One of two values, by a condition."""

    SYNTAX: ClassVar = with_newest_keywords(
        "operands attr-dict `:` type($condition) `,` type($res)", FAST_MATH_SYNTAX
    )

    condition = operand_def(scalar_or_vector("i1", lambda type: type == i1))
    true_value = operand_def(_ANY)
    false_value = operand_def(_ANY)
    res = result_def(_ANY)
    fastmathFlags = opt_prop_def(FastMathAttr)

    def verify_(self) -> None:
        if self.condition.type not in (i1, condition_for(self.res.type)):
            raise VerifyException(f"{self.condition.type} cannot choose among {self.res.type}")


add_row(SelectBase, "llvm.select")
