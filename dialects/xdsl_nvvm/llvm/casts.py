"""Conversions from one type to another."""

from collections.abc import Callable
from typing import Any, ClassVar

from xdsl.dialects.builtin import UnitAttr, VectorType
from xdsl.ir import Attribute
from xdsl.irdl import operand_def, opt_prop_def, result_def
from xdsl.utils.exceptions import VerifyException

from ..constraints import FLOAT_LIKE, INTEGER_LIKE, POINTER_LIKE, scalar_or_vector
from ..literals import bit_width
from ..op import PureOp, add_row
from ..types import (
    address_space,
    is_float,
    is_integer,
    is_pointer,
    is_scalable,
    scalar_of,
    vector_length,
)
from ..versions import Version, since
from .arithmetic import OVERFLOW_SYNTAX, MayOverflow
from .attributes import DereferenceableAttr, FastMathAttr

_TYPES = "attr-dict `:` type($arg) `to` type($res)"
Rule = Callable[[Attribute, Attribute], str | None]


def _shape(type: Attribute) -> object:
    return (type.shape, type.scalable_dims) if isinstance(type, VectorType) else None


def _width(type: Attribute) -> int:
    return bit_width(scalar_of(type)) or 0


def _same_shape(source: Attribute, result: Attribute) -> str | None:
    return None if _shape(source) == _shape(result) else "the number of elements must not change"


def _widens(source: Attribute, result: Attribute) -> str | None:
    wider = _width(result) > _width(source) or (result == source and is_float(scalar_of(source)))
    return _same_shape(source, result) if wider else "the result must be wider"


def _narrows(source: Attribute, result: Attribute) -> str | None:
    # Triton prints casts of a type to itself, and upstream takes them.
    narrower = _width(result) < _width(source) or result == source
    return _same_shape(source, result) if narrower else "the result must be narrower"


def _same_bits(source: Attribute, result: Attribute) -> str | None:
    spaces = [address_space(scalar_of(type)) for type in (source, result)]
    if spaces[0] != spaces[1]:
        return "use llvm.ptrtoint or llvm.inttoptr" if None in spaces else "use llvm.addrspacecast"
    if is_scalable(source) != is_scalable(result):
        return "only one of them is scalable"
    sizes = [(vector_length(type) or 1) * (_width(type) or 1) for type in (source, result)]
    return None if sizes[0] == sizes[1] else f"{sizes[0]} bits are not {sizes[1]} bits"


class CastOp(PureOp):
    """Converts a value to another type."""

    RULE: ClassVar[Rule]  # says what is wrong with a pair of types
    SYNTAX: ClassVar = f"$arg {_TYPES}"

    def verify_(self) -> None:
        source, result = self.operands[0].type, self.results[0].type
        if fault := type(self).RULE(source, result):
            raise VerifyException(f"cannot convert {source} to {result}: {fault}")


class TruncBase(CastOp, MayOverflow):
    SYNTAX: ClassVar = f"$arg {OVERFLOW_SYNTAX} {_TYPES}"


class UnsignedCastOp(CastOp):
    SYNTAX: ClassVar = f"(`nneg` $nonNeg^)? $arg {_TYPES}"

    nonNeg = opt_prop_def(UnitAttr)


class FloatCastOp(CastOp):
    SYNTAX: ClassVar = (
        since(Version.MLIR_19, f"$arg {_TYPES}"),
        since(Version.EARLY_24, f"$arg `fastmath` $fastmathFlags {_TYPES}"),
    )

    fastmathFlags = opt_prop_def(FastMathAttr)


class IntToPtrBase(CastOp):
    SYNTAX: ClassVar = f"$arg (`dereferenceable` `` $dereferenceable^)? {_TYPES}"

    dereferenceable = opt_prop_def(DereferenceableAttr)


_BITS = scalar_or_vector(
    "an integer, a float, a pointer", lambda t: is_integer(t) or is_float(t) or is_pointer(t)
)

CASTS: dict[str, tuple[type[CastOp], Any, Any, Rule]] = {
    "trunc": (TruncBase, INTEGER_LIKE, INTEGER_LIKE, _narrows),
    "zext": (UnsignedCastOp, INTEGER_LIKE, INTEGER_LIKE, _widens),
    "sext": (CastOp, INTEGER_LIKE, INTEGER_LIKE, _widens),
    "fptrunc": (FloatCastOp, FLOAT_LIKE, FLOAT_LIKE, _narrows),
    "fpext": (FloatCastOp, FLOAT_LIKE, FLOAT_LIKE, _widens),
    "fptosi": (CastOp, FLOAT_LIKE, INTEGER_LIKE, _same_shape),
    "fptoui": (CastOp, FLOAT_LIKE, INTEGER_LIKE, _same_shape),
    "sitofp": (CastOp, INTEGER_LIKE, FLOAT_LIKE, _same_shape),
    "uitofp": (UnsignedCastOp, INTEGER_LIKE, FLOAT_LIKE, _same_shape),
    "ptrtoint": (CastOp, POINTER_LIKE, INTEGER_LIKE, _same_shape),
    "ptrtoaddr": (CastOp, POINTER_LIKE, INTEGER_LIKE, _same_shape),
    "inttoptr": (IntToPtrBase, INTEGER_LIKE, POINTER_LIKE, _same_shape),
    "addrspacecast": (CastOp, POINTER_LIKE, POINTER_LIKE, _same_shape),
    "bitcast": (CastOp, _BITS, _BITS, _same_bits),
}
for _name, (_base, _source, _result, _rule) in CASTS.items():
    add_row(_base, f"llvm.{_name}", arg=operand_def(_source), res=result_def(_result), RULE=_rule)
