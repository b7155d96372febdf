"""Ops that stand for LLVM constants, and emit no instruction."""

from typing import ClassVar

from xdsl.dialects.builtin import IndexType, IntegerAttr, IntegerType, SymbolRefAttr
from xdsl.ir import Attribute
from xdsl.irdl import irdl_op_definition, prop_def, result_def
from xdsl.utils.exceptions import VerifyException

from ..constraints import ANY_POINTER, ANY_VALUE, Is, require
from ..floats import encode_float
from ..literals import FloatLiteral
from ..op import LiteralValue, PureOp, add_row
from ..types import TokenType, is_sized

FLAT_SYMBOL: Is[SymbolRefAttr] = Is(
    "a symbol such as @name",
    lambda attr: isinstance(attr, SymbolRefAttr) and not attr.nested_references.data,
)


@irdl_op_definition
class ConstantOp(PureOp):
    """A literal. Whether it suits its type is found as it is spelled for LLVM."""

    name = "llvm.mlir.constant"
    SYNTAX: ClassVar = "`(` $value `)` attr-dict `:` type($res)"

    value = prop_def()
    res = result_def(ANY_VALUE)

    def literal(self) -> int | None:
        """Of a float, the bits."""
        value = self.value
        if isinstance(value, FloatLiteral) and value.data.type == self.res.type:
            return value.data.bits
        if isinstance(value, IntegerAttr) and self.allows_literal(value.value.data):
            return value.value.data
        return None

    def allows_literal(self, value: int) -> bool:
        result, own = self.res.type, getattr(self.value, "type", None)
        if not isinstance(result, IntegerType) or not (own == result or isinstance(own, IndexType)):
            return False
        return 1 < result.width.data <= 64 and abs(value) < 1 << result.width.data - 1

    def read_literal(self, written: str | Attribute) -> LiteralValue | None:
        if not isinstance(self.value, FloatLiteral):
            return super().read_literal(written)
        if not isinstance(written, str) or "." not in written:
            return None
        return encode_float(written, self.value.data.type.name)


class FillerOp(PureOp):
    """A constant that every type has."""

    SYNTAX: ClassVar = "attr-dict `:` type($res)"

    res = result_def(ANY_VALUE)

    def verify_(self) -> None:
        is_token = isinstance(self.res.type, TokenType)
        require(is_token or self.name != "llvm.mlir.none", "only a token can be none")
        if not is_token and not is_sized(self.res.type):
            raise VerifyException(f"there is no constant of type {self.res.type}")


FILLERS = {"zero": "zeroinitializer", "undef": "undef", "poison": "poison", "none": "none"}
for _name in FILLERS:
    add_row(FillerOp, f"llvm.mlir.{_name}", class_name=f"{_name.capitalize()}Op")


@irdl_op_definition
class AddressOfOp(PureOp):
    """The address of a global, an alias or a function."""

    name = "llvm.mlir.addressof"
    SYNTAX: ClassVar = "$global_name attr-dict `:` type($res)"

    global_name = prop_def(FLAT_SYMBOL)
    res = result_def(ANY_POINTER)
