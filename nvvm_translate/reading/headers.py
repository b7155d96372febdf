"""The first line of a function or a global. Many differ only in their names and locations."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Attribute, Operation, Region

from xdsl_nvvm.llvm.functions import FuncOp, SymbolOp
from xdsl_nvvm.locations import LocationLiteral

from ..ir.body import skip_space
from ..memo import ProcessMemo
from .lexer import BARE, NAME, STRING
from .masking import MASK
from .parser import EntryArguments, MLIRParser, starts_statement

_LONGEST = 5000  # characters
# An intrinsic is left out, since its name decides how it is verified.
_up_to_arguments = re.compile(rf"(llvm\.[a-z_. ]++@)(?!llvm\.)({BARE})\(").match
_LOCATION_ALIAS = re.compile(rf"\((#{NAME})\)")


class _Header(NamedTuple):
    """Of an op that has been verified."""

    kind: type[Operation]
    properties: Mapping[str, Attribute]
    attributes: Mapping[str, Attribute]
    location: Any  # of an op without a body
    arguments: EntryArguments | None  # of a function with one


_HEADERS: ProcessMemo[str, _Header] = ProcessMemo()


def parse_item(parser: MLIRParser) -> Operation:
    """The op that is next in a module. Its arguments' locations may be those of another op."""
    text, start = parser.text, parser.pos
    head, end = _up_to_arguments(text, start), text.find("\n", start, start + _LONGEST)
    if not head or end < 0 or not (text[end - 1] == "{" or starts_statement(text, end)):
        return parse_anew(parser)
    pieces = _LOCATION_ALIAS.split(text[head.end() : end])
    key, aliases = MASK.join((head[1], *pieces[::2])), pieces[1::2]
    header = _HEADERS.get(key)
    if header is None:
        alias_uses, op = parser.aliases.uses, parse_anew(parser)
        if header := _confirmed_header(parser, op, head, end, aliases, alias_uses):
            _HEADERS.remember(key, header)
        return op
    location: Any
    if header.arguments is None:
        parser.seek(end)
        region, location = Region(), header.location
        if _aliases_of([location]):
            location = LocationLiteral(aliases[-1])
    else:
        parser.seek(end - 1)
        position = skip_space(text, head.end()) if header.arguments.names else end - 1
        region = parser.parse_region_of(header.kind, header.arguments._replace(position=position))
        location = parser.parse_optional_location()
    properties = {**header.properties, "sym_name": StringAttr(head[2])}
    return header.kind.create(
        properties=properties, attributes=header.attributes, regions=[region], location=location
    )


def parse_anew(parser: MLIRParser) -> Operation:
    return parser.parse_optional_operation() or parser.expected("an op")


def _confirmed_header(
    parser: MLIRParser,
    op: Operation,
    head: re.Match[str],
    end: int,
    aliases: list[str],
    alias_uses: int,
) -> _Header | None:
    """None unless the header is just its line, and its key lacks only its name and locations."""
    line = parser.text[head.end() : end]
    if not isinstance(op, SymbolOp) or op.sym_name.data != head[2] or "sym_name" in line:
        return None
    opened = parser.last_region
    if isinstance(op, FuncOp) and opened and opened.brace == end - 1:
        arguments, locations, uses = opened.arguments, opened.arguments.locations, opened.alias_uses
    elif parser.previous_end == end and not op.body.blocks:
        arguments, locations, uses = None, [op.location], parser.aliases.uses
    else:
        return None
    in_strings = "".join(re.findall(STRING, line))
    if uses != alias_uses or aliases != _aliases_of(locations) or "#" in in_strings:
        return None
    return _Header(type(op), dict(op.properties), dict(op.attributes), op.location, arguments)


def _aliases_of(locations: Iterable[object]) -> list[str]:
    written = [each.data for each in locations if isinstance(each, LocationLiteral)]
    return [location for location in written if isinstance(location, str)]
