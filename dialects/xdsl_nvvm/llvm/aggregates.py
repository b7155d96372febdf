"""Taking structs, arrays and vectors apart, and putting them together."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from xdsl.dialects.builtin import DenseArrayBase, VectorType, i32, i64
from xdsl.ir import Attribute
from xdsl.irdl import VarConstraint, irdl_op_definition, operand_def, prop_def, result_def
from xdsl.utils.exceptions import VerifyException

from ..constraints import ANY_INTEGER, ANY_VALUE, ANY_VECTOR, require
from ..op import PureOp
from ..types import ArrayType, is_scalable, scalar_of, struct_fields, vector_length

_VECTOR = VarConstraint("V", ANY_VECTOR)
_CONTAINER = VarConstraint("C", ANY_VALUE)


def member_type(container: Attribute, position: Iterable[int]) -> Attribute:
    for index in position:
        if isinstance(container, ArrayType):
            size, member = container.data
        elif (fields := struct_fields(container)) is not None:
            size, member = len(fields), fields[index] if 0 <= index < len(fields) else container
        else:
            raise VerifyException(f"position {index} is inside {container}, which has no members")
        if not 0 <= index < min(size, 1 << 32):
            raise VerifyException(f"position {index} is out of bounds for {size} members")
        container = member
    return container


def _require_type(what: str, found: Attribute, expected: Attribute) -> None:
    if found != expected:
        raise VerifyException(f"{what} has type {expected}, not {found}")


class MemberOp(PureOp):
    """Reads or writes the member of a struct or an array at a constant position."""

    MEMBER: ClassVar[str]

    position = prop_def(DenseArrayBase.constr(i64))

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Any]
    ) -> Mapping[str, Attribute]:
        return {cls.MEMBER: member_type(types["container"], properties["position"].get_values())}

    def verify_(self) -> None:
        require(len(self.position), "the position cannot be empty")
        expected = member_type(self.operands[0].type, self.position.get_values())
        _require_type("the member", getattr(self, self.MEMBER).type, expected)

    def literal(self) -> int | None:
        return self.position.get_values()[0] if len(self.position) == 1 else None

    def allows_literal(self, value: int) -> bool:
        try:
            found = member_type(self.operands[0].type, (value,))
        except VerifyException:
            return False
        own = getattr(self, self.MEMBER).type
        return found is own or found == own


@irdl_op_definition
class ExtractValueOp(MemberOp):
    name = "llvm.extractvalue"
    MEMBER: ClassVar = "res"
    SYNTAX: ClassVar = "$container `` $position attr-dict `:` type($container)"

    container = operand_def(ANY_VALUE)
    res = result_def()


@irdl_op_definition
class InsertValueOp(MemberOp):
    name = "llvm.insertvalue"
    MEMBER: ClassVar = "value"
    SYNTAX: ClassVar = "$value `,` $container `` $position attr-dict `:` type($container)"

    container = operand_def(_CONTAINER)
    value = operand_def()
    res = result_def(_CONTAINER)


class ElementOp(PureOp):
    """Reads or writes one element of a vector."""

    ELEMENT: ClassVar[str]

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Attribute]
    ) -> Mapping[str, Attribute]:
        return {cls.ELEMENT: scalar_of(types["vector"])}

    def verify_(self) -> None:
        expected = scalar_of(self.operands[0].type)
        _require_type("the element", getattr(self, self.ELEMENT).type, expected)


@irdl_op_definition
class ExtractElementOp(ElementOp):
    name = "llvm.extractelement"
    ELEMENT: ClassVar = "res"
    SYNTAX: ClassVar = "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)"

    vector = operand_def(ANY_VECTOR)
    position = operand_def(ANY_INTEGER)
    res = result_def()


@irdl_op_definition
class InsertElementOp(ElementOp):
    name = "llvm.insertelement"
    ELEMENT: ClassVar = "value"
    SYNTAX: ClassVar = f"$value `,` {ExtractElementOp.SYNTAX}"

    vector = operand_def(_VECTOR)
    value = operand_def()
    position = operand_def(ANY_INTEGER)
    res = result_def(_VECTOR)


@irdl_op_definition
class ShuffleVectorOp(PureOp):
    """A vector of elements picked from two others. The index -1 picks poison."""

    name = "llvm.shufflevector"
    SYNTAX: ClassVar = "$v1 `,` $v2 $mask attr-dict `:` type($v1)"

    v1 = operand_def(_VECTOR)
    v2 = operand_def(_VECTOR)
    res = result_def(ANY_VECTOR)
    mask = prop_def(DenseArrayBase.constr(i32))

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Any]
    ) -> Mapping[str, Attribute]:
        source = types["v1"]
        if not isinstance(source, VectorType) or len(source.shape) != 1:
            raise VerifyException(f"expected a vector, found {source}")
        length = len(properties["mask"])
        require(length, "the mask cannot be empty")
        return {"res": VectorType(source.element_type, [length], source.scalable_dims)}

    def verify_(self) -> None:
        expected = self.infer_types({"v1": self.v1.type}, self.properties)["res"]
        _require_type("the result", self.res.type, expected)
        count = 2 * (vector_length(self.v1.type) or 0)
        for index in self.mask.get_values():
            require(-1 <= index < count, f"mask index {index} is outside the {count} elements")
        if is_scalable(expected):
            uniform = set(self.mask.get_values()) in ({0}, {-1})
            require(uniform, "the mask of a scalable vector is all 0, or all -1")
