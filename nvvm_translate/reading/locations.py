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
_head = re.compile(
    rf"{_}(?:(?P<alias>#{NAME})"
    rf"|(?P<file>{STRING}){_}:{_}(?P<line>{_NUMBER})(?:{_}:{_}(?P<column>{_NUMBER})(?:{_RANGE_END})?)?"
    rf"|(?P<named>{STRING}{_}\()|(?P<unknown>unknown\b|{STRING})"
    rf"|(?P<callsite>callsite{_}\()|(?P<fused>fused{_}[<\[]))"
).match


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
    kind, position = head.lastgroup, head.end()
    if kind == "alias":
        return head[kind], position
    if kind in ("line", "column"):
        return FileLocation(
            unquote(head["file"]), int(head["line"]), int(head["column"] or 0)
        ), position
    if kind == "unknown":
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
