"""Reading the definitions of aliases and resources, which stand between top-level ops."""

import re
from collections import defaultdict
from types import MappingProxyType
from typing import Any

from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr
from xdsl.ir import Attribute
from xdsl.utils.exceptions import ParseError, VerifyException

from xdsl_nvvm import registry
from xdsl_nvvm.attribute import RecordAttr

from ..diagnostics import InputError
from ..limits import MAX_CONSTANT_ELEMENTS
from ..memo import Memo, ProcessMemo, memoised
from .lexer import NAME, SPACE, STRING, unquote
from .literals import decode_hex
from .locations import LOCATION_HEAD, expect, read_after_head
from .parser import MLIRParser

Entry = tuple[str, Any]

# An alias for a location, up to that location's head, or a guess at a whole one for a record.
_quick_definition = re.compile(
    rf"{SPACE}(?P<name>#{NAME}){SPACE}={SPACE}(?:loc{SPACE}\({LOCATION_HEAD}"
    rf"|(?P<kind>#llvm\.\w++)<(?P<entries>\w++ = [^\n]*)>(?=\n(?!{SPACE}:)))"
).match
# This only guesses too. An entry is memoised once the parser has read exactly that text as one.
_guess_entries = re.compile(r", (?=\w++ = )").split
_is_string = re.compile(STRING).fullmatch
_ENTRIES: ProcessMemo[tuple[type, str], Entry] = ProcessMemo()  # those that use no alias
_DEEP = 16  # attributes in a chain


class DefinitionReader:
    def __init__(self, parser: MLIRParser) -> None:
        self._parser, self._aliases = parser, parser.aliases
        self._entries: dict[type, dict[str, Entry]] = defaultdict(dict)  # by the kind of record
        self._expanded_sizes: dict[int, int] = {}  # by id; the aliases keep the values alive
        self.start = 0  # of the definition that is being read

    def is_next(self) -> bool:
        token = self._parser.token
        return token == "{-#" or (token[:1] in ("#", "!") and len(token) > 1 and token != "#-}")

    def read(self) -> None:
        """One definition, or several in a row."""
        parser = self._parser
        self.start = parser.pos
        if parser.token == "{-#":
            parser.parse_list(parser.Delimiter.METADATA_TOKEN, lambda: self._read_file_entry(()))
        elif not self._read_locations_and_records():
            self._read_alias()

    def _read_file_entry(self, path: tuple[str, ...]) -> None:
        parser = self._parser
        path = (*path, parser.parse_identifier_or_str_literal())
        parser.parse_characters(":")
        if len(path) < 3:
            parser.parse_list(parser.Delimiter.BRACES, lambda: self._read_file_entry(path))
        elif path[:2] == ("dialect_resources", "builtin"):
            start = parser.pos
            alignment_and_data = decode_hex(parser, parser.parse_str_literal(), start)
            self._aliases.resources[path[2]] = alignment_and_data[4:]
        else:
            parser.parse_attribute()

    def _read_locations_and_records(self) -> bool:
        """Debug info has thousands of both, so these are read with no token between them."""
        parser, aliases = self._parser, self._aliases
        text, first = parser.text, parser.pos
        position, read_metadata = first, parser.read_location_metadata
        while head := _quick_definition(text, position):
            name, self.start = head["name"], head.start("name")
            aliases.require_new(name, text, self.start)
            if head.lastgroup != "entries":
                location, position = read_after_head(head, read_metadata)
                position = expect(text, position, ")")
                aliases.locations[name] = location
            elif Memo.is_enabled and (record := self._read_record_by_entries(head)) is not None:
                self._define(name, record)
                position = head.end()
            else:
                break
        parser.seek(position)
        return position > first

    def _read_alias(self) -> None:
        parser, name = self._parser, self._parser.advance().text
        self._aliases.require_new(name, parser.text, self.start)
        parser.parse_characters("=", " after the name of an alias")
        value = parser.parse_type() if name[0] == "!" else parser.parse_attribute()
        if name[0] == "#" and parser.parse_optional_characters(":"):
            parser.parse_type()  # the attribute's, which LLVM has no use for
        if self._expanded_size(value) > MAX_CONSTANT_ELEMENTS:
            message = "the attribute is too large once its aliases are expanded"
            raise InputError(self.start, message)
        self._define(name, value)

    def _define(self, name: str, value: Attribute) -> None:
        # Both are cached, so computing them now keeps a long chain of aliases from recursing later.
        if not 0 < getattr(value, "depth", 0) < _DEEP:
            hash(value)
        self._aliases.attributes[name] = value

    def _read_record_by_entries(self, guess: re.Match[str]) -> Attribute | None:
        """Most entries repeat, or are just one token. None leaves the record to the parser."""
        kind, written = _record_class(guess["kind"]), _guess_entries(guess["entries"])
        if kind is None or len(written) > len(kind.FIELDS):
            return None
        values, known, end = {}, self._entries[kind], guess.start("entries") - len(", ")
        for text in written:
            end += len(", ") + len(text)
            entry = known.get(text)
            if entry is None:
                entry = self._read_one_token_entry(kind, text) or self._read_entry(kind, text, end)
                if entry is None:
                    return None
                known[text] = entry
            values[entry[0]] = entry[1]
        try:
            return kind.new(MappingProxyType(values)) if len(values) == len(written) else None
        except VerifyException:
            return None

    def _read_one_token_entry(self, kind: type[RecordAttr], text: str) -> Entry | None:
        key, _, token = text.partition(" = ")
        if token.isdigit() and token.isascii() and len(token) <= 18:
            value = int(token)
        else:
            value = unquote(token) if _is_string(token) else self._aliases.attributes.get(token)
        return (key, value) if key in kind.FIELDS and kind.FIELDS[key].takes(value) else None

    def _read_entry(self, kind: type[RecordAttr], text: str, end: int) -> Entry | None:
        if entry := _ENTRIES.get((kind, text)):
            return entry
        parser, alias_uses = self._parser, self._aliases.uses
        parser.seek(end - len(text))
        try:
            entry = kind.parse_entry(parser)
        except ParseError:
            return None
        if parser.previous_end != end:
            return None
        if self._aliases.uses == alias_uses:
            _ENTRIES.remember((kind, text), entry, len(text))
        return entry

    def _expanded_size(self, value: Attribute) -> int:
        if not isinstance(value, ArrayAttr | DictionaryAttr):
            return 1
        if id(value) not in self._expanded_sizes:
            members = value.data if isinstance(value, ArrayAttr) else value.data.values()
            self._expanded_sizes[id(value)] = 1 + sum(map(self._expanded_size, members))
        return self._expanded_sizes[id(value)]


@memoised
def _record_class(name: str) -> type[RecordAttr] | None:
    kind = registry.find_attribute(name)
    return kind if kind and issubclass(kind, RecordAttr) and kind.has_entries() else None
