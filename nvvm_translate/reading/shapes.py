"""The shapes that are known, by the blanked lines that have them."""

import re

from xdsl_nvvm.op import DialectOp

from ..memo import TextMemo
from .document import BLANK, MARK, Shape

KNOWN: TextMemo[Shape] = TextMemo()
"""Lives as long as the process. Holds lines as they are indented, and stripped."""

_BY_LITERAL: TextMemo[Shape] = TextMemo()
_DECIMAL = r"-?[0-9]{1,18}+(?:\.[0-9]*+(?:[eE][+-]?[0-9]++)?+)?+(?![\w.])"
_first_number = re.compile(rf"(\s*{MARK} = [^-\d]*+)(?:(?<=[\[(])|(?<=value = ))({_DECIMAL})").match


class ShapeTable:
    """The process's shapes, and those of one file, which use its aliases."""

    def __init__(self) -> None:
        self._of_file: dict[str, Shape] = {}

    def find(self, line: str) -> Shape | None:
        """For a line that `KNOWN` did not hold a moment ago."""
        stripped = line.strip(" \t\r")
        if shape := KNOWN.get(line) or self._of_file.get(stripped):
            return shape
        shape = KNOWN.get(stripped) or _with_other_literal(stripped) if stripped else BLANK
        return shape and KNOWN.remember(line, shape)

    def learn(self, line: str, shape: Shape, uses_aliases: bool) -> None:
        stripped = line.strip(" \t\r")
        if uses_aliases:
            self._of_file[stripped] = shape
            return
        KNOWN.remember(line, KNOWN.remember(stripped, shape))
        match, op = _first_number(stripped), shape.op
        if not match or shape.literal is None or not isinstance(op, DialectOp):
            return
        # With nothing in a dictionary, the first number in such a place can only be the literal.
        if not op.attributes and op.read_literal(match[2]) == shape.literal:
            _BY_LITERAL.remember(_without_literal(match), shape)


def _without_literal(match: re.Match[str]) -> str:
    return f"{match[1]}{MARK}{match.string[match.end() :]}"


def _with_other_literal(line: str) -> Shape | None:
    match = _first_number(line)
    original = match and _BY_LITERAL.get(_without_literal(match))
    if not match or not original:
        return None
    assert isinstance(original.op, DialectOp)
    literal = original.op.read_literal(match[2])
    return None if literal is None else Shape(original.op, original.slots, literal, original)


def forget_shapes() -> None:
    KNOWN.clear()
    _BY_LITERAL.clear()
