"""Reading types, attributes, locations and aliases, with the commonest memoised by their text."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from xdsl.context import Context
from xdsl.dialects.builtin import ArrayAttr, BytesAttr, DictionaryAttr, IntegerType, StringAttr
from xdsl.ir import Attribute, TypeAttribute
from xdsl.utils.exceptions import VerifyException
from xdsl.utils.mlir_lexer import MLIRTokenKind

from xdsl_nvvm import registry
from xdsl_nvvm.literals import DistinctAttr, LocationLiteral, Place
from xdsl_nvvm.suggest import did_you_mean
from xdsl_nvvm.types import MAX_INTEGER_WIDTH, TokenType

from ..diagnostics import InputError
from ..limits import MAX_CONSTANT_ELEMENTS
from ..memo import TextMemo
from .lexer import NAME, SPACE, STRING, skip_space
from .literals import LiteralParser
from .locations import expect, read_place
from .unknown import explain_attribute

T = TypeVar("T")


def balanced(opening: str, closing: str, other: str, depth: int) -> str:
    """A pattern for brackets that nest up to `depth` deep around matches of `other`."""
    inner = f"|{balanced(opening, closing, other, depth - 1)}" if depth > 1 else ""
    return f"{opening}(?:{other}{inner})*+{closing}"


# These only guess how far something extends. A guess is memoised once the parser has agreed.
_TYPE = re.compile(rf"[!\w.]++(?:{balanced('<', '>', '[^<>]++', 4)}|(?!{SPACE}<))").match
_DICTIONARY = re.compile(r"\{[^{}]*+\}").match
_NUMBER = re.compile(r"[-\w.+]++ : \w++(?=[,)}\]>])").match
_RECORD = re.compile(r'#llvm\.\w++<(?:[^"(/\n]++|"[^"#\\\n]*+")*+(?<=>)(?=\n)').match
_ALIAS = re.compile(r"(#\w++)(?=[,>\]])")
_PLACE_ALIAS = re.compile(rf"{SPACE}(#{NAME}){SPACE}={SPACE}loc{SPACE}\(").match
_ALIAS_USE = re.compile(rf"{SPACE}(#\w++)(?=>)").match
_OPENS = re.compile(f"{SPACE}<").match
_QUOTED = re.compile(rf"{SPACE}<{SPACE}{STRING}").match
_TYPES: TextMemo[Any] = TextMemo()
_ATTRIBUTES: TextMemo[Any] = TextMemo()
_RECORDS: TextMemo[tuple[Attribute, object]] = TextMemo()
_DICTIONARIES: TextMemo[dict[str, Attribute]] = TextMemo()


class _OurDialects(Context):
    """Ours come from the registry. Other dialects' attributes are kept unread, and ignored."""

    def get_optional_type(self, name: str) -> Any:
        return registry.find_attribute(f"!{name}") or super().get_optional_type(name)

    def get_optional_attr(self, name: str) -> Any:
        return registry.find_attribute(f"#{name}") or super().get_optional_attr(name)


class AttributeParser(LiteralParser):
    def __init__(self, text: str) -> None:
        super().__init__(_OurDialects(allow_unregistered=True), text)
        self.places: dict[str, Place] = {}  # location aliases, which may follow their uses
        self.alias_uses = 0  # text that uses an alias means something else in another file
        self._expanded_sizes: dict[int, int] = {}

    def _memoised(
        self, memo: TextMemo[T], guess: re.Match[str] | None, parse: Callable[[], T]
    ) -> T:
        if guess is not None and (known := memo.get(guess[0])) is not None:
            self._resume_from(guess.end())
            return known
        # A dialect's type or attribute counts its own level, and a dictionary has been counted.
        is_counted = memo is _DICTIONARIES or self.token.startswith(("!", "#"))
        uses, value = self.alias_uses, parse() if is_counted else self.nested(parse)
        agreed = guess and value is not None and self.pos == skip_space(self.text, guess.end())
        if guess and agreed and uses == self.alias_uses:
            memo.remember(guess[0], value)
        return value

    def parse_optional_type(self) -> TypeAttribute | None:
        return self._memoised(_TYPES, _TYPE(self.text, self.pos), super().parse_optional_type)

    def parse_optional_dictionary_attr_dict(self) -> dict[str, Attribute]:
        if self.token != "{":
            return {}
        guess = _DICTIONARY(self.text, self.pos)
        return dict(
            self._memoised(_DICTIONARIES, guess, super().parse_optional_dictionary_attr_dict)
        )

    def parse_optional_attribute(self) -> Attribute | None:
        token = self.token
        if token in self.attribute_aliases and not _OPENS(self.text, self.pos + len(token)):
            self.alias_uses += 1
            return self.attribute_aliases[self._consume_token().text]
        if token in ("loc", "dense_resource"):  # which may name what the file defines
            self.alias_uses += 1
        if token == "distinct":
            return self._parse_distinct()
        if token == "sparse":
            return self.parse_sparse_attr()
        if (text := self.parse_optional_str_literal()) is not None:
            is_text = text.isascii() or not re.search("[\udc80-\udcff]", text)
            return StringAttr(text) if is_text else BytesAttr(text.encode(errors="surrogateescape"))
        if token.startswith("!") or token in ("vector", "tensor"):
            return self.parse_optional_type()
        guess = _NUMBER(self.text, self.pos)
        return self._memoised(_ATTRIBUTES, guess, super().parse_optional_attribute)

    def _parse_distinct(self) -> DistinctAttr:
        self.parse_keyword("distinct")
        with self.in_square_brackets():
            number = self.parse_integer(allow_boolean=False, allow_negative=False)
        with self.in_angle_brackets():
            self.parse_optional_attribute()
        return DistinctAttr(number)

    def _parse_optional_integer_or_float_type(self) -> TypeAttribute | None:
        token = self._current_token
        if self.parse_optional_characters("token"):  # a builtin type since MLIR 24
            return TokenType(None)
        if re.fullmatch(r"[su]?i\d{9,}", token.text):
            self.raise_error(f"an integer has at most {MAX_INTEGER_WIDTH} bits")
        type = super()._parse_optional_integer_or_float_type()
        if isinstance(type, IntegerType) and not 0 < type.bitwidth <= MAX_INTEGER_WIDTH:
            self.raise_error(
                f"{type} is not a type: widths are 1 to {MAX_INTEGER_WIDTH}", token.span
            )
        return type

    def _parse_extended_type_or_attribute(self, attr_or_dialect_name: str, is_type: bool) -> Any:  # pyright: ignore[reportIncompatibleMethodOverride]
        name = ("!" if is_type else "#") + attr_or_dialect_name
        start = max(0, self.text.rfind(name, max(0, self.pos - len(name) - 200), self.pos))
        if "." not in name and self.token != "<":
            return self._alias(name, start)
        if name == "!llvm" and _QUOTED(self.text, self.pos):
            self.raise_error(
                "a quoted LLVM type is an obsolete spelling; write it as !llvm.struct<(f32, i1)>, "
                "!llvm.ptr or vector<2xf16> are written",
                start,
            )
        try:
            return self.nested(
                lambda: LiteralParser._parse_extended_type_or_attribute(self, name[1:], is_type)  # pyright: ignore
            )
        except VerifyException as error:
            self.raise_error(str(error), start)

    def _parse_dialect_type_or_attribute_body(
        self, attr_name: str, is_type: bool, is_opaque: bool, starting_opaque_pos: int | None
    ) -> Any:
        name = ("!" if is_type else "#") + attr_name
        if name.startswith(("llvm.", "nvvm."), 1) and not registry.find_attribute(name):
            start = self.text.rfind(name[:5], 0, self.pos)
            raise InputError(start, explain_attribute(name), length=len(name))
        return super()._parse_dialect_type_or_attribute_body(
            attr_name, is_type, is_opaque, starting_opaque_pos
        )

    def _alias(self, name: str, position: int) -> Attribute:
        self.alias_uses += 1
        if name in self.attribute_aliases:
            return self.attribute_aliases[name]
        if name in self.places:
            return LocationLiteral(name)
        hint = did_you_mean(name, self.attribute_aliases)
        raise InputError(position, f"undefined alias '{name}'{hint}", length=len(name))

    def parse_optional_location(self) -> Any:
        if self.token != "loc":
            return None
        start = expect(self.text, self.pos + len("loc"), "(")
        place, end = read_place(self.text, start, self.read_metadata)
        self._resume_from(expect(self.text, end, ")"))
        return LocationLiteral(place)

    def read_metadata(self, text: str, position: int) -> tuple[Attribute, int]:
        """The attribute of `fused<...>`, and where it ends."""
        if alias := _ALIAS_USE(text, position):
            return self._alias(alias[1], alias.start(1)), alias.end()
        if text is not self.text:
            raise InputError(position, "only the parser can read this attribute")
        self._resume_from(position)
        return self.parse_attribute(), self.pos

    def parse_optional_alias_definitions(self) -> bool:
        if self._current_token.kind not in (
            MLIRTokenKind.HASH_IDENT,
            MLIRTokenKind.EXCLAMATION_IDENT,
        ):
            return False
        text, position = self.text, self.pos
        while head := _PLACE_ALIAS(text, position):
            self._require_new_alias(head[1], head.start(1))
            self.places[head[1]], position = read_place(text, head.end(), self.read_metadata)
            position = expect(text, position, ")")
        if position > self.pos:
            self._resume_from(position)
            return True
        name = self._consume_token().text
        self._require_new_alias(name, position)
        self.parse_characters("=", " after the name of an alias")
        value = self.parse_type() if name[0] == "!" else self._parse_aliased_attribute()
        if self._expanded_size(value) > MAX_CONSTANT_ELEMENTS:
            self.raise_error("the attribute is too large once its aliases are expanded", position)
        hash(value)  # records cache their hash, so a long chain of aliases needs no deep recursion
        self.attribute_aliases[name] = value
        return True

    def _parse_aliased_attribute(self) -> Attribute:
        """A record is memoised by its text and by the very attributes that its aliases name."""
        guess = _RECORD(self.text, self.pos)
        if guess is None:
            return self.parse_attribute()
        pieces = _ALIAS.split(guess[0])
        used = list(map(self.attribute_aliases.get, pieces[1::2]))
        pieces[1::2] = map(str, map(id, used))
        key = "\0".join(pieces)
        if known := _RECORDS.get(key):
            self._resume_from(guess.end())
            return known[0]
        uses, value = self.alias_uses, self.parse_attribute()
        is_pure = self.alias_uses - uses == len(used) and None not in used
        if is_pure and self.pos == skip_space(self.text, guess.end()):
            _RECORDS.remember(key, (value, used))  # which keeps those ids from being reused
        return value

    def _require_new_alias(self, name: str, position: int) -> None:
        if name in self.places or name in self.attribute_aliases:
            first = re.search(rf"{re.escape(name)}{SPACE}=", self.text)
            note = (first.start() if first else 0, "it is first defined here")
            raise InputError(position, f"redefinition of alias '{name}'", note)

    def _expanded_size(self, value: Attribute) -> int:
        if not isinstance(value, ArrayAttr | DictionaryAttr):
            return 1
        if id(value) not in self._expanded_sizes:
            members = value.data if isinstance(value, ArrayAttr) else value.data.values()
            self._expanded_sizes[id(value)] = 1 + sum(map(self._expanded_size, members))
        return self._expanded_sizes[id(value)]
