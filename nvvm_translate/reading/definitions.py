"""Reading the definitions of aliases and resources, which stand between top-level ops."""

import re
from typing import Any

from immutabledict import immutabledict
from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr
from xdsl.ir import Attribute
from xdsl.utils.exceptions import ParseError, VerifyException

from xdsl_nvvm import registry
from xdsl_nvvm.attribute import RecordAttr

from ..diagnostics import InputError
from ..limits import MAX_CONSTANT_ELEMENTS
from ..memo import Memo, ProcessMemo
from .lexer import NAME, SPACE
from .literals import decode_hex
from .locations import expect, read_location
from .parser import MLIRParser

Entry = tuple[str, Any]

_location_alias = re.compile(rf"{SPACE}(#{NAME}){SPACE}={SPACE}loc{SPACE}\(").match
# These only guess. An entry is memoised once the parser has read exactly that text as one.
_guess_record = re.compile(r"(#llvm\.\w++)<(\w++ = [^\n]*)>(?=\n)").match
_guess_entries = re.compile(r", (?=\w++ = )").split
_ENTRIES: ProcessMemo[str, Entry] = ProcessMemo()


class DefinitionReader:
    def __init__(self, parser: MLIRParser) -> None:
        self._parser, self._aliases = parser, parser.aliases
        self._entries_with_aliases: Memo[str, Entry] = Memo()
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
        elif not self._read_locations():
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

    def _read_locations(self) -> bool:
        parser, aliases = self._parser, self._aliases
        text, first = parser.text, parser.pos
        position, read_metadata = first, parser.read_location_metadata
        while head := _location_alias(text, position):
            name, self.start = head[1], head.start(1)
            aliases.require_new(name, text, self.start)
            location, position = read_location(text, head.end(), read_metadata)
            position = expect(text, position, ")")
            aliases.locations[name] = location
        if position > first:
            parser.seek(position)
        return position > first

    def _read_alias(self) -> None:
        parser, name = self._parser, self._parser.advance().text
        self._aliases.require_new(name, parser.text, self.start)
        parser.parse_characters("=", " after the name of an alias")
        if name[0] == "!":
            value = parser.parse_type()
        else:
            start, value = parser.pos, self._read_record_by_entries()
            if value is None:
                parser.seek(start)
                value = parser.parse_attribute()
            if parser.token == ":":  # the attribute's type, which LLVM has no use for
                parser.advance()
                parser.parse_type()
        if self._expanded_size(value) > MAX_CONSTANT_ELEMENTS:
            message = "the attribute is too large once its aliases are expanded"
            raise InputError(self.start, message)
        # Both are cached, so computing them now keeps a long chain of aliases from recursing later.
        _ = hash(value), getattr(value, "depth", 0)
        self._aliases.attributes[name] = value

    def _read_record_by_entries(self) -> Attribute | None:
        """Debug info has thousands of records, but most of their entries repeat."""
        parser = self._parser
        guess = _guess_record(parser.text, parser.pos)
        kind = guess and registry.find_attribute(guess[1])
        if not guess or not kind or not issubclass(kind, RecordAttr) or not kind.has_entries():
            return None
        values, position, name = {}, guess.start(2), guess[1]
        written = _guess_entries(guess[2])
        for text in written:
            key = f"{name} {text}"
            entry = _ENTRIES.get(key) or self._entries_with_aliases.get(key)
            entry = entry or self._read_entry(kind, key, position, position + len(text))
            if entry is None:
                return None
            values[entry[0]] = entry[1]
            position += len(text) + len(", ")
        if len(values) < len(written):
            return None
        parser.seek(guess.end())
        try:
            return kind.new(immutabledict(values))
        except VerifyException:
            return None

    def _read_entry(self, kind: type[RecordAttr], key: str, start: int, end: int) -> Entry | None:
        parser, alias_uses = self._parser, self._aliases.uses
        parser.seek(start)
        try:
            entry = kind.parse_entry(parser)
        except ParseError:
            return None
        if parser.previous_end != end:
            return None
        memo = _ENTRIES if self._aliases.uses == alias_uses else self._entries_with_aliases
        return memo.remember(key, entry)

    def _expanded_size(self, value: Attribute) -> int:
        if not isinstance(value, ArrayAttr | DictionaryAttr):
            return 1
        if id(value) not in self._expanded_sizes:
            members = value.data if isinstance(value, ArrayAttr) else value.data.values()
            self._expanded_sizes[id(value)] = 1 + sum(map(self._expanded_size, members))
        return self._expanded_sizes[id(value)]
