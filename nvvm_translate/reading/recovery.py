"""Finding where to go on after an error, so that one run reports all that are independent."""

import re

from ..diagnostics import TooManyErrors
from .lexer import NAME, STRING
from .parser import RESULTS

_line = re.compile(r".*\n?").finditer
_IGNORED = re.compile(rf"{STRING}|(?<!:)//.*")
# What a line starts with if it starts an op, a label or a definition, or ends a region.
_FRESH_START = (
    rf"""\s*(?:{RESULTS}|[}}^]|\{{-\#|[#!]{NAME}\s*=|"?[a-z_]+\.[\w.]+(?![\w.]|"?\s*=)|module\b)"""
)


class CannotGoOn(TooManyErrors):
    """After this error, more would only follow from it."""


def end_of_faulty_text(text: str, start: int, reached: int) -> int:
    """The start of the next line that is no part of the op or the definition at `start`.

    The parser has `reached` some way into it, so no line that ends before there is a new start.
    It may have unmatched brackets. So a brace counts only where a printer puts that of a region:
    an opening one at the end of a line, and a closing one at the start.
    """
    depth = 0
    for line in _line(text, start):
        if line.start() > start and not depth and _is_next(line, reached):
            return line.start()
        code = _IGNORED.sub("", line[0]).strip()
        if not depth and code.count("}") > code.count("{"):
            break  # the region around it ends on this line
        depth += code.endswith("{") - code.startswith("}")
    raise CannotGoOn


def _is_next(line: re.Match[str], reached: int) -> bool:
    return not line[0] or (line.end() > reached and re.match(_FRESH_START, line[0]) is not None)
