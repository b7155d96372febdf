"""Constraints on types and attributes whose failures say what would be right."""

from collections.abc import Callable, Collection, Mapping
from collections.abc import Set as AbstractSet
from typing import Any, Self

from xdsl.dialects.builtin import ArrayAttr, IntegerAttr, IntegerType, i1, i32, i64
from xdsl.ir import Attribute
from xdsl.irdl import AttrConstraint
from xdsl.parser import AttrParser
from xdsl.printer import Printer
from xdsl.utils.exceptions import VerifyException

from . import types
from .attribute import parse_word
from .suggest import either
from .xdsl_internals import next_token, parse_typed_integer


def require(condition: object, message: str) -> None:
    if not condition:
        raise VerifyException(message)


def describe_choices(allowed: Collection[object]) -> str:
    if isinstance(allowed, range) and len(allowed[:4]) > 3:
        step = f", in steps of {allowed.step}" if allowed.step > 1 else ""
        return f"from {allowed[0]} to {allowed[-1]}{step}"
    return either(allowed)


class Is[A: Attribute](AttrConstraint[A]):
    """Whatever passes `test`. With `only`, an op's syntax need not spell the type."""

    def __init__(
        self, description: str, test: Callable[[Any], object], only: A | None = None
    ) -> None:
        self.description, self.test, self.only = description, test, only

    def verify(self, attr: Attribute, constraint_context: Any) -> None:
        if not self.test(attr):
            raise VerifyException(f"expected {self.description}, found {attr}")

    def can_infer(self, var_constraint_names: AbstractSet[str]) -> bool:
        return self.only is not None

    def infer(self, context: Any) -> A:
        assert self.only is not None
        return self.only

    def mapping_type_vars(self, type_var_mapping: Any) -> Self:
        return self

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)


def one_of(*allowed: Attribute) -> Is[Attribute]:
    """Any of these types."""
    return _OneOf(allowed)


class _OneOf(Is[Attribute]):
    def __init__(self, allowed: tuple[Attribute, ...]) -> None:
        self.allowed, self.test = allowed, allowed.__contains__
        self.only = allowed[0] if len(allowed) == 1 else None

    @property
    def description(self) -> str:  # pyright: ignore[reportIncompatibleVariableOverride]
        return either(self.allowed)  # printing types is slow, so it waits for an error


def pointer(*spaces: int) -> Is[Attribute]:
    """A pointer into one of these address spaces, or into any when none is given."""
    return one_of(*map(types.ptr, spaces)) if spaces else Is("a pointer", types.is_pointer)


def scalar_or_vector(description: str, test: Callable[[Attribute], bool]) -> Is[Attribute]:
    return Is(
        f"{description} or a vector of them",
        lambda type: test(types.scalar_of(type)) and types.is_value_type(type),
    )


ANY_VALUE: Is[Attribute] = Is("a type of LLVM values", types.is_value_type)
ANY_INTEGER: Is[Attribute] = Is("an integer", types.is_integer)
ANY_POINTER = pointer()
ANY_STRUCT: Is[Attribute] = Is("a struct", lambda type: types.struct_fields(type) is not None)
ANY_VECTOR: Is[Attribute] = Is(
    "a vector", lambda type: types.vector_length(type) and types.is_value_type(type)
)
INTEGER_LIKE = scalar_or_vector("an integer", types.is_integer)
FLOAT_LIKE = scalar_or_vector("a float", types.is_float)
POINTER_LIKE = scalar_or_vector("a pointer", types.is_pointer)


class Integer(Is[IntegerAttr]):
    """An integer property of one type, written without that type in an op's own syntax."""

    def __init__(self, type: IntegerType = i32, allowed: Collection[int] | None = None) -> None:
        self.type, self.allowed, self.only = type, allowed, None

    def verify(self, attr: Attribute, constraint_context: Any) -> None:
        if not isinstance(attr, IntegerAttr) or attr.type != self.type:
            raise VerifyException(f"expected an integer of type {self.type}, found {attr}")
        if self.allowed is not None and attr.value.data not in self.allowed:
            choices = describe_choices(self.allowed)
            raise VerifyException(f"expected a value {choices}, found {attr.value.data}")

    def convert(self, value: Any) -> IntegerAttr:
        return IntegerAttr(int(value), self.type)

    def starts_with(self, token: str) -> bool:
        return token[:1].isdigit() or token in ("-", "true", "false")

    def parse_short(self, parser: AttrParser) -> IntegerAttr:
        return self.convert(parse_typed_integer(parser, self.type))

    def print_short(self, printer: Printer, attr: IntegerAttr) -> None:
        attr.print_without_type(printer)


BOOL = Integer(i1)


class Keyword(Integer):
    """An enum that the generic form stores as an integer, as with `llvm.icmp "slt"`."""

    def __init__(self, cases: str | Mapping[str, int], type: IntegerType = i64, quote: str = ""):
        if isinstance(cases, str):
            cases = {word: number for number, word in enumerate(cases.split())}
        super().__init__(type, tuple(cases.values()))
        self.cases, self.quote = cases, quote
        self.words = {number: word for word, number in cases.items()}

    def word(self, attr: IntegerAttr) -> str:
        return self.words[attr.value.data]

    def convert(self, value: Any) -> IntegerAttr:
        return super().convert(self.cases.get(value, value))

    def starts_with(self, token: str) -> bool:
        return token.strip('"') in self.cases

    def parse_short(self, parser: AttrParser) -> IntegerAttr:
        return self.convert(parse_word(parser, self.cases, "a keyword"))

    def print_short(self, printer: Printer, attr: IntegerAttr) -> None:
        printer.print_string(self.quote + self.word(attr) + self.quote)


class Flags(Integer):
    """A set of keywords that the generic form stores as the bits of an integer."""

    def __init__(self, bits: Mapping[str, int], separator: str = ",") -> None:
        super().__init__(i32, range(1 << max(bits.values()).bit_length()))
        self.bits, self.separator = bits, separator

    def words(self, attr: IntegerAttr | None) -> list[str]:
        left, words = attr.value.data if attr else 0, []
        for word, bits in self.bits.items():
            if bits and left & bits == bits:
                left &= ~bits
                words.append(word)
        return words

    def starts_with(self, token: str) -> bool:
        return token in self.bits

    def parse_short(self, parser: AttrParser) -> IntegerAttr:
        value = self.bits[parse_word(parser, self.bits, "a flag")]
        while next_token(parser) == self.separator:
            parser.parse_characters(self.separator)
            value |= self.bits[parse_word(parser, self.bits, "a flag")]
        return self.convert(value)

    def print_short(self, printer: Printer, attr: IntegerAttr) -> None:
        separator = ", " if self.separator == "," else self.separator
        printer.print_string(separator.join(self.words(attr)) or "none")


def named(name: str) -> Is[Any]:
    """An attribute of this name, whose family need not be imported until one is met."""
    return Is(f"#{name}", lambda attr: attr.name == name)


def array_of(item: Is[Any]) -> Is[ArrayAttr[Any]]:
    return Is(
        f"an array of {item.description}",
        lambda attr: isinstance(attr, ArrayAttr) and all(map(item.test, attr.data)),
    )
