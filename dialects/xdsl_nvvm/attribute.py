"""Base classes for attributes: enums, and `<key = value, ...>` records."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property, partial
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple, Self

from xdsl.ir import Attribute, Data, SpacedOpaqueSyntaxAttribute
from xdsl.parser import AttrParser
from xdsl.printer import Printer
from xdsl.utils.exceptions import VerifyException
from xdsl.utils.mlir_lexer import MLIRTokenKind
from xdsl.utils.runtime_final import runtime_final

from .plain_class import PlainClass
from .registry import find_attribute, register_attribute
from .suggest import did_you_mean, either
from .xdsl_internals import current_token, next_token, seek


class DialectAttr[T](Data[T], metaclass=PlainClass):
    """An attribute that is registered under its `name` by being defined."""

    def __post_init__(self) -> None:
        """xDSL would raise a `ValueError`. A `VerifyException` is located at the op in hand."""
        self.verify()

    @cached_property
    def depth(self) -> int:
        """The length of the longest chain of our attributes that starts here."""
        return 1 + _depth_of(self.data)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, since aliases can make a long chain, or a graph that is vast as a tree."""
        data: Any = self.data
        is_record = type(data) is MappingProxyType
        return hash((self.name, frozenset(data.items()) if is_record else data))

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "name" in vars(cls):
            register_attribute(runtime_final(cls))


def _depth_of(value: Any) -> int:
    members, depth = value.values() if type(value) is MappingProxyType else (value,), 0
    for member in members:
        if isinstance(member, tuple):
            depth = max(depth, 0, *map(_depth_of, member))
        elif (own := getattr(member, "depth", 0)) > depth:
            depth = own
    return depth


def parse_word(parser: AttrParser, words: Any, what: str) -> str:
    """One of `words`, bare or quoted."""
    span = current_token(parser).span
    word = parser.parse_optional_identifier_or_str_literal()
    if word is None or word not in words:
        hint = did_you_mean(word or "", words)
        listed = f" ({either(words)})" if len(words) <= 20 else ""
        parser.raise_error(f"expected {what}{listed}, found '{span.text}'{hint}", span)
    return word


class EnumAttr(DialectAttr[str]):
    """One of `CASES`, printed as `#nvvm.mma_layout<row>`, or `<row>` in an op's own syntax.

    Every spelling that some MLIR version uses is read, with or without the brackets.
    """

    CASES: ClassVar[tuple[str, ...]]

    @property
    def index(self) -> int:
        return self.CASES.index(self.data)

    def verify(self) -> None:
        if self.data not in self.CASES:
            raise VerifyException(f"#{self.name} is {either(self.CASES)}, not '{self.data}'")

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> str:
        bracketed = parser.parse_optional_punctuation("<")
        case = parse_word(parser, cls.CASES, f"a {cls.name}")
        if bracketed:
            parser.parse_punctuation(">")
        return case

    def print_parameter(self, printer: Printer) -> None:
        with printer.in_angle_brackets():
            printer.print_identifier_or_string_literal(self.data)


class BareEnumAttr(EnumAttr, SpacedOpaqueSyntaxAttribute):
    """An enum printed as `#nvvm<shfl_kind down>`, or `down` in an op's own syntax."""

    def print_parameter(self, printer: Printer) -> None:
        printer.print_identifier_or_string_literal(self.data)


class Field(NamedTuple):
    """How one value of a record is read and printed."""

    parse: Callable[[AttrParser], Any]
    print: Callable[[Printer, Any], object]
    required: bool = False
    # If `parse` takes a string, a natural number or an alias as it is: whether it takes this one.
    takes: Callable[[Any], bool] = lambda _: False


def required(field: Field) -> Field:
    return field._replace(required=True)


def print_text(printer: Printer, text: str) -> None:
    """A string literal, which may hold bytes that are not UTF-8."""
    printer.print_bytes_literal(text.encode(errors="surrogateescape"))


INTEGER = Field(lambda p: p.parse_integer(allow_boolean=False), lambda p, n: p.print_int(n))
BOOLEAN = Field(lambda p: p.parse_boolean(), lambda p, flag: p.print_string(str(flag).lower()))
STRING = Field(lambda p: p.parse_str_literal(), print_text, takes=lambda v: type(v) is str)
ATTRIBUTE = Field(lambda p: p.parse_attribute(), lambda p, value: p.print_attribute(value))


def word_field(*words: str) -> Field:
    return Field(
        lambda parser: parse_word(parser, words, "a keyword"),
        lambda printer, word: printer.print_identifier_or_string_literal(word),
    )


def attribute_field(*kinds: type[Attribute] | str) -> Field:
    """An attribute of one of these classes. The first may be written without its name.

    A string names a class that is not defined yet, as in a record that holds its own kind. Among
    several, such a one needs its name.
    """

    names = {kind for kind in kinds if isinstance(kind, str)}
    classes = tuple(kind for kind in kinds if not isinstance(kind, str))

    def takes(value: Any) -> bool:
        return getattr(value, "name", None) in names or isinstance(value, classes)

    def parse(parser: AttrParser) -> Attribute:
        span, first = current_token(parser).span, kinds[0]
        if span.text == "<":
            kind = (
                find_attribute(f"#{first}") if isinstance(first, str) and not kinds[1:] else first
            )
            if isinstance(kind, type) and issubclass(kind, DialectAttr):
                return kind(kind.parse_parameter(parser))
        value = parser.parse_attribute()
        if not takes(value):
            wanted = (k if isinstance(k, str) else getattr(k, "name", k.__name__) for k in kinds)
            parser.raise_error(f"expected {either(wanted)}, found {value.name}", span)
        return value

    return ATTRIBUTE._replace(parse=parse, takes=takes)


def list_field(item: Field, *, bracketed: bool = False) -> Field:
    """`a, b` or `[a, b]`. Both are read, since MLIR 24 added the brackets to some lists."""

    def parse(parser: AttrParser) -> tuple[Any, ...]:
        if next_token(parser) == "[":
            square = parser.Delimiter.SQUARE
            return tuple(parser.parse_comma_separated_list(square, lambda: item.parse(parser)))
        items = [item.parse(parser)]
        while next_token(parser) == ",":
            comma = parser.pos
            parser.parse_punctuation(",")
            if current_token(parser).kind is MLIRTokenKind.BARE_IDENT:  # the record's next key
                seek(parser, comma)
                break
            items.append(item.parse(parser))
        return tuple(items)

    def print_(printer: Printer, items: tuple[Any, ...]) -> None:
        brackets = "[]" if bracketed or not items else ("", "")
        with printer.delimited(*brackets):
            printer.print_list(items, lambda value: item.print(printer, value))

    return Field(parse, print_)


class RecordAttr(DialectAttr[Mapping[str, Any]]):
    """`<key = value, ...>` with the keys of `FIELDS`, in any order. Read one as `record["m"]`."""

    FIELDS: ClassVar[Mapping[str, Field]]

    @classmethod
    def of(cls, **values: Any) -> Self:
        return cls(MappingProxyType(values))

    def __reduce__(self) -> tuple[Any, ...]:
        """For `copy` and `pickle`, which refuse a read-only view of a dictionary."""
        return partial(self.of, **self.data), ()

    def __getitem__(self, key: str) -> Any:
        """The value of a field, or None when it was left out."""
        return self.data.get(key)

    def verify(self) -> None:
        for key in _required_keys(type(self)):
            if key not in self.data:
                raise VerifyException(f"#{self.name} needs '{key} = ...'")

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> Mapping[str, Any]:
        values: dict[str, Any] = {}

        def add_entry() -> None:
            start, (key, value) = parser.pos, cls.parse_entry(parser)
            if key in values:
                parser.raise_error(f"duplicate field '{key}'", start)
            values[key] = value

        parser.parse_optional_comma_separated_list(parser.Delimiter.ANGLE, add_entry)
        return MappingProxyType(values)

    @classmethod
    def has_entries(cls) -> bool:
        """Whether it is written as `<key = value, ...>`, and not in a syntax of its own."""
        return cls.parse_parameter.__func__ is RecordAttr.parse_parameter.__func__  # pyright: ignore[reportFunctionMemberAccess]

    @classmethod
    def parse_entry(cls, parser: AttrParser) -> tuple[str, Any]:
        """One `key = value`."""
        key = parse_word(parser, cls.FIELDS, f"a field of #{cls.name}")
        parser.parse_punctuation("=")
        return key, cls.FIELDS[key].parse(parser)

    def print_parameter(self, printer: Printer) -> None:
        def print_entry(key: str) -> None:
            printer.print_string(f"{key} = ")
            self.FIELDS[key].print(printer, self.data[key])

        with printer.in_angle_brackets():
            printer.print_list((key for key in self.FIELDS if key in self.data), print_entry)


@cache
def _required_keys(kind: type[RecordAttr]) -> list[str]:
    return [key for key, field in kind.FIELDS.items() if field.required]
