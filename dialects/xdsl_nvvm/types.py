"""The LLVM dialect's types.

xDSL's own `llvm` types lack packed and opaque structs, and importing them takes as long as a
whole run of mlir-translate. Ours compare equal to theirs, and the functions here accept both.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from xdsl.dialects.builtin import (
    BFloat16Type,
    Float16Type,
    Float32Type,
    Float64Type,
    Float80Type,
    Float128Type,
    IntegerType,
    MemRefElementTypeInterface,
    Signedness,
    StringAttr,
    VectorType,
)
from xdsl.ir import Attribute, TypeAttribute
from xdsl.parser import AttrParser
from xdsl.printer import Printer
from xdsl.utils.exceptions import VerifyException

from .attribute import DialectAttr, print_text
from .registry import ATTRIBUTES
from .xdsl_internals import next_token, parse_type_body

FLOAT_TYPES = (Float32Type, Float16Type, BFloat16Type, Float64Type, Float80Type, Float128Type)
MAX_INTEGER_WIDTH = 1 << 23  # LLVM's IntegerType::MAX_INT_BITS
MAX_NESTING = 100
MAX_TYPE_PARTS = 1_000_000


class LLVMType[T](DialectAttr[T], TypeAttribute, MemRefElementTypeInterface):
    def members(self) -> Sequence[Attribute]:
        return ()

    @cached_property
    def extent(self) -> tuple[int, int]:
        """How deep it is, and how many parts it has. Aliases can make both vast in a short text."""
        inner = [getattr(member, "extent", (0, 1)) for member in self.members()]
        return 1 + max((depth for depth, _ in inner), default=0), 1 + sum(n for _, n in inner)

    @cached_property
    def is_scalable(self) -> bool:
        return any(map(is_scalable, self.members()))

    @cached_property
    def is_sized(self) -> bool:
        is_opaque = isinstance(self, StructType) and self.data.fields is None
        has_no_size = is_opaque or isinstance(self, KeywordType | FunctionType)
        return not has_no_size and all(map(is_sized, self.members()))

    def verify(self) -> None:
        depth, parts = self.extent
        if depth > MAX_NESTING:
            raise VerifyException(f"types nest more than {MAX_NESTING} deep")
        if parts > MAX_TYPE_PARTS:
            raise VerifyException(f"the type is too large: it has over {MAX_TYPE_PARTS:,} parts")

    def __eq__(self, other: object) -> bool:
        other = _from_stock(other)
        return isinstance(other, type(self)) and self.data == other.data

    __hash__ = DialectAttr.__hash__  # which defining `__eq__` would take away


class PointerType(LLVMType[int]):
    """Holds its address space."""

    name = "llvm.ptr"

    def verify(self) -> None:
        if not 0 <= self.data < 1 << 24:
            raise VerifyException(f"an address space is a 24-bit number, not {self.data}")

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> int:
        if not parser.parse_optional_punctuation("<"):
            return 0
        space = parser.parse_optional_integer(allow_boolean=False)
        if space is None:
            parser.raise_error("pointers have no element type: write !llvm.ptr or !llvm.ptr<N>")
        parser.parse_punctuation(">")
        return space

    def print_parameter(self, printer: Printer) -> None:
        printer.print_string(f"<{self.data}>" if self.data else "")


class Array(NamedTuple):
    size: int
    element: Attribute


class ArrayType(LLVMType[Array]):
    name = "llvm.array"

    def members(self) -> Sequence[Attribute]:
        return (self.data.element,)

    def verify(self) -> None:
        super().verify()
        if not 0 <= self.data.size < 1 << 64:
            raise VerifyException(f"an array cannot have {self.data.size} elements")
        _verify_members(self.members(), "an array element")

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> Array:
        with parser.in_angle_brackets():
            size = parser.parse_integer(allow_boolean=False, allow_negative=False)
            parser.parse_keyword("x")
            return Array(size, parse_short_type(parser))

    def print_parameter(self, printer: Printer) -> None:
        with printer.in_angle_brackets():
            printer.print_string(f"{self.data.size} x ")
            print_short_type(printer, self.data.element)


class Struct(NamedTuple):
    fields: tuple[Attribute, ...] | None  # None when opaque
    packed: bool = False
    identifier: str | None = None


class StructType(LLVMType[Struct]):
    name = "llvm.struct"

    def members(self) -> Sequence[Attribute]:
        return self.data.fields or ()

    def verify(self) -> None:
        super().verify()
        _verify_members(self.members(), "a struct field")
        if "\0" in (self.data.identifier or ""):
            raise VerifyException("a struct's name cannot hold a NUL")

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> Struct:
        with parser.in_angle_brackets():
            identifier = parser.parse_optional_str_literal()
            if identifier is not None:
                if next_token(parser) == ">":
                    parser.raise_error(
                        f"struct '{identifier}' has no body here; a struct cannot be recursive, "
                        "except through !llvm.ptr"
                    )
                parser.parse_punctuation(",")
                if parser.parse_optional_keyword("opaque"):
                    return Struct(None, False, identifier)
            packed = parser.parse_optional_keyword("packed") is not None
            paren = parser.Delimiter.PAREN
            fields = parser.parse_comma_separated_list(paren, lambda: parse_short_type(parser))
            return Struct(tuple(fields), packed, identifier)

    def print_parameter(self, printer: Printer) -> None:
        fields, packed, identifier = self.data
        with printer.in_angle_brackets():
            if identifier is not None:
                print_text(printer, identifier)
                printer.print_string(", ")
            printer.print_string("opaque" if fields is None else "packed " * packed)
            if fields is not None:
                with printer.in_parens():
                    printer.print_list(fields, lambda field: print_short_type(printer, field))


class Signature(NamedTuple):
    output: Attribute
    inputs: tuple[Attribute, ...]
    variadic: bool = False


class FunctionType(LLVMType[Signature]):
    name = "llvm.func"

    def members(self) -> Sequence[Attribute]:
        return (self.data.output, *self.data.inputs)

    def verify(self) -> None:
        for type in self.data.inputs:
            if not is_value_type(type):
                raise VerifyException(f"a function argument cannot be {describe_misfit(type)}")
        if self.data.output != VOID and not is_value_type(self.data.output):
            raise VerifyException(f"a function cannot return {describe_misfit(self.data.output)}")

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> Signature:
        def parse_input() -> Attribute | None:
            if not parser.parse_optional_punctuation("..."):
                return parse_short_type(parser)
            if next_token(parser) != ")":
                parser.raise_error("expected ')' after '...'")
            return None

        with parser.in_angle_brackets():
            output = parse_short_type(parser)
            inputs = parser.parse_comma_separated_list(parser.Delimiter.PAREN, parse_input)
        return Signature(output, tuple(t for t in inputs if t is not None), None in inputs)

    def print_parameter(self, printer: Printer) -> None:
        output, inputs, variadic = self.data
        with printer.in_angle_brackets():
            print_short_type(printer, output)
            with printer.delimited(" (", ")"):
                printer.print_list(inputs, lambda type: print_short_type(printer, type))
                printer.print_string((", ..." if inputs else "...") * variadic)


class TargetExtension(NamedTuple):
    identifier: str
    parameters: tuple[Attribute | int, ...]


class TargetExtensionType(LLVMType[TargetExtension]):
    name = "llvm.target"

    def members(self) -> Sequence[Attribute]:
        return [each for each in self.data.parameters if not isinstance(each, int)]

    def verify(self) -> None:
        super().verify()
        _verify_members(self.members(), "a type's parameter")

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> TargetExtension:
        parameters: list[Attribute | int] = []
        with parser.in_angle_brackets():
            identifier = parser.parse_str_literal()
            while parser.parse_optional_punctuation(","):
                number = parser.parse_optional_integer(False, False)
                parameters.append(parse_short_type(parser) if number is None else number)
        return TargetExtension(identifier, tuple(parameters))

    def print_parameter(self, printer: Printer) -> None:
        with printer.in_angle_brackets():
            print_text(printer, self.data.identifier)
            printer.print_string("".join(f", {value}" for value in self.data.parameters))


class KeywordType(LLVMType[None]):
    """A type without parameters."""

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> None:
        return None

    def print_parameter(self, printer: Printer) -> None:
        pass


class VoidType(KeywordType):
    name = "llvm.void"


class TokenType(KeywordType):
    name = "llvm.token"


class MetadataType(KeywordType):
    name = "llvm.metadata"


VOID = VoidType(None)


def parse_short_type(parser: AttrParser) -> Attribute:
    """Inside an LLVM type, `!llvm.` may be left out."""
    word = next_token(parser)
    if f"!llvm.{word}" in ATTRIBUTES or word == "vec":  # which is a `vector` now
        parser.parse_keyword(word)
        return parse_type_body(parser, f"llvm.{word}")
    return parser.parse_type()


def print_short_type(printer: Printer, type: Attribute) -> None:
    if isinstance(type, LLVMType):
        printer.print_string(type.name.removeprefix("llvm."))
        type.print_parameter(printer)
    else:
        printer.print_attribute(type)


@lru_cache(maxsize=64)
def ptr(space: int = 0) -> PointerType:
    return PointerType(space)


def struct(*fields: Attribute) -> StructType:
    return StructType(Struct(fields))


def vector(length: int, element: Attribute) -> VectorType:
    return VectorType(element, [length])


def address_space(type: Attribute) -> int | None:
    """None for anything but a pointer."""
    own = _from_stock(type)
    return own.data if isinstance(own, PointerType) else None


def struct_fields(type: Attribute) -> tuple[Attribute, ...] | None:
    """None for anything but a struct with a body."""
    own = _from_stock(type)
    return own.data.fields if isinstance(own, StructType) else None


def vector_length(type: Attribute) -> int | None:
    """None for anything but a vector."""
    return type.shape.data[0].data if isinstance(type, VectorType) and type.shape.data else None


def scalar_of(type: Attribute) -> Attribute:
    """The element type of a vector, or the type itself."""
    return type.element_type if isinstance(type, VectorType) else type


def is_integer(type: Attribute) -> bool:
    return (
        isinstance(type, IntegerType)
        and type.signedness.data is Signedness.SIGNLESS
        and 0 < type.width.data <= MAX_INTEGER_WIDTH
    )


def is_float(type: Attribute) -> bool:
    return type.__class__ in FLOAT_TYPES


def is_pointer(type: Attribute) -> bool:
    return type.name == PointerType.name and isinstance(type, TypeAttribute)


def is_value_type(type: Attribute) -> bool:
    """Whether LLVM has values of this type."""
    if is_integer(type) or is_float(type):
        return True
    if isinstance(type, VectorType):
        element = type.element_type
        scalar = is_integer(element) or is_float(element) or is_pointer(element)
        return scalar and len(type.shape.data) == 1 and 0 < type.shape.data[0].data < 1 << 32
    own = _from_stock(type)
    return isinstance(own, LLVMType) and not isinstance(own, VoidType | FunctionType)


def is_scalable(type: Attribute) -> bool:
    """Whether it is or holds a vector whose length is known only at run time."""
    if isinstance(type, VectorType):
        return type.get_num_scalable_dims() > 0
    return isinstance(type, LLVMType) and type.is_scalable


def is_sized(type: Attribute) -> bool:
    """Whether a value of this type can be in memory."""
    return type.is_sized if isinstance(type, LLVMType) else is_value_type(type)


def describe_misfit(type: Attribute) -> str:
    advice = {
        "index": "; use i64 or i32",
        "memref": "; run mlir-opt --finalize-memref-to-llvm",
        "vector": "; a vector has one dimension, of integers, floats or pointers",
        "integer_type": f"; integers are signless, and 1 to {MAX_INTEGER_WIDTH} bits wide",
    }
    return f"{type}, which is not a type of LLVM values{advice.get(type.name, '')}"


def _verify_members(types: Sequence[Attribute], what: str) -> None:
    for type in {id(type): type for type in types}.values():
        if not is_value_type(type):
            raise VerifyException(f"{what} cannot be {describe_misfit(type)}")
        if isinstance(type, KeywordType):
            raise VerifyException(f"{what} cannot be {type}")


def _from_stock(type: Any) -> Any:
    if type.__class__.__module__ != "xdsl.dialects.llvm":
        return type
    match type.name:
        case "llvm.ptr":
            return ptr(getattr(type.addr_space, "data", 0))
        case "llvm.array":
            return ArrayType(Array(type.size.data, type.type))
        case "llvm.struct":
            return StructType(Struct(type.types.data, False, type.struct_name.data or None))
        case _:
            return VOID if type.name == VOID.name else type


def to_stock(type: Attribute) -> Attribute:
    """The twin in xDSL's own `llvm` dialect, which is what that dialect's ops insist on."""
    from xdsl.dialects import llvm
    from xdsl.dialects.builtin import ArrayAttr, IntAttr, NoneAttr

    if isinstance(type, PointerType):
        return llvm.LLVMPointerType(IntAttr(type.data) if type.data else NoneAttr())
    if isinstance(type, StructType) and type.data.fields is not None and not type.data.packed:
        fields = ArrayAttr(map(to_stock, type.data.fields))
        return llvm.LLVMStructType(StringAttr(type.data.identifier or ""), fields)
    return type
