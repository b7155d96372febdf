"""Reading the inside of `loc(...)`.

A kernel has hundreds of locations, so this works on the text rather than on tokens.
"""

import re
from collections.abc import Callable

from xdsl.ir import Attribute

from xdsl_nvvm.locations import CallSiteLocation, FileLocation, FusedLocation, Location

from ..diagnostics import InputError
from ..ir.body import skip_space
from ..limits import MAX_NESTING
from .lexer import NAME, SPACE, STRING, unquote

AttributeReader = Callable[[str, int], tuple[Attribute, int]]

_ = SPACE
_NUMBER = "[0-9]{1,10}+"
_RANGE_END = f"{_}to{_}(?:{_NUMBER}{_})?:{_}{_NUMBER}"  # LLVM keeps only where a range starts
# All of a simple location, or the start of one that has others inside.
LOCATION_HEAD = (
    rf"{_}(?:(?P<alias>#{NAME})|(?P<string>{STRING})(?:{_}(?:"
    rf":{_}(?P<line>{_NUMBER})(?:{_}:{_}(?P<column>{_NUMBER})(?:{_RANGE_END})?)?"
    rf"|\((?P<named_alias>#{NAME})\)|(?P<named>\()))?"
    rf"|(?P<unknown>unknown\b)|(?P<callsite>callsite{_}\()|(?P<fused>fused{_}[<\[]))"
)
_head = re.compile(LOCATION_HEAD).match


def read_location(
    text: str, position: int, read_attribute: AttributeReader, depth: int = 0
) -> tuple[Location, int]:
    """The location at `position`, and where it ends. Names say nothing to LLVM and are dropped."""
    head = _head(text, position)
    if head is None:
        message = 'expected a location, such as "file":1:2, #alias or unknown'
        raise InputError(skip_space(text, position), message, length=1)
    if depth > MAX_NESTING:
        raise InputError(position, f"locations nest more than {MAX_NESTING} deep", length=1)
    return read_after_head(head, read_attribute, depth)


def read_after_head(
    head: re.Match[str], read_attribute: AttributeReader, depth: int = 0
) -> tuple[Location, int]:
    """The same, from a match that ends with `LOCATION_HEAD`."""
    text, kind, position = head.string, head.lastgroup, head.end()
    if kind in ("column", "line"):
        file, line, column = head.group("string", "line", "column")
        return FileLocation(unquote(file), int(line), int(column or 0)), position
    if kind in ("alias", "named_alias"):
        return head[kind], position
    if kind in ("unknown", "string"):
        return None, position
    if kind != "fused":
        location, position = read_location(text, position, read_attribute, depth + 1)
        if kind == "callsite":
            position = expect(text, position, "at")
            caller, position = read_location(text, position, read_attribute, depth + 1)
            location = CallSiteLocation(location, caller)
        return location, expect(text, position, ")")
    metadata, parts = None, []
    if text[position - 1] == "<":
        metadata, position = read_attribute(text, position)
        position = expect(text, expect(text, position, ">"), "[")
    while not text.startswith("]", position := skip_space(text, position)):
        position = expect(text, position, ",") if parts else position
        location, position = read_location(text, position, read_attribute, depth + 1)
        parts.append(location)
    return FusedLocation(metadata, tuple(parts)), position + 1


def expect(text: str, position: int, token: str) -> int:
    if not text.startswith(token, position):
        position = skip_space(text, position)
        if not text.startswith(token, position):
            raise InputError(position, f"expected '{token}' in this location", length=1)
    return position + len(token)
