"""Globals and functions that have no body. A producer writes the same few in every file."""

import re
from typing import Any

from xdsl.ir import Operation, Region

from xdsl_nvvm.llvm.functions import SymbolOp
from xdsl_nvvm.locations import LocationLiteral

from ..memo import ProcessMemo
from .lexer import NAME
from .parser import MLIRParser, starts_statement

_LONGEST = 1000  # characters
_location = re.compile(rf"(#{NAME})\)").fullmatch
_DECLARATIONS: ProcessMemo[str, tuple[Any, ...]] = ProcessMemo()


def parse_item(parser: MLIRParser) -> Operation:
    """The op that is next in a module. One that fills its line is memoised by that text."""
    start, alias_uses = parser.pos, parser.aliases.uses
    end = parser.text.find("\n", start, start + _LONGEST)
    if end < 0 or parser.text[end - 1] == "{" or not starts_statement(parser.text, end):
        return _parse(parser)
    line = parser.text[start:end]
    before, opening, last = line.rpartition(" loc(")
    alias = _location(last) if opening else None
    key, location = (before + opening, LocationLiteral(alias[1])) if alias else (line, None)
    if known := _DECLARATIONS.get(key):
        parser.seek(end)
        kind, properties, attributes = known
        return kind.create(
            properties=properties, attributes=attributes, regions=[Region()], location=location
        )
    op = _parse(parser)
    is_confirmed = parser.previous_end == end and alias_uses == parser.aliases.uses
    has_that_location = getattr(op.location, "data", None) == (alias and alias[1])
    is_bare = isinstance(op, SymbolOp) and not op.body.blocks
    if is_confirmed and has_that_location and is_bare:
        _DECLARATIONS.remember(key, (type(op), dict(op.properties), dict(op.attributes)))
    return op


def _parse(parser: MLIRParser) -> Operation:
    return parser.parse_optional_operation() or parser.expected("an op")
