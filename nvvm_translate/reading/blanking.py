"""Taking the names out of many lines at once, which leaves each line's shape.

Nothing here needs to understand a line. What is left is only a key, and a key means something
only once the parser has read a line that gave it, and found the same names there.
"""

import re
from collections.abc import Callable

from .attributes import balanced
from .document import MARK
from .lexer import NAME, STRING

_STRING = re.compile(f"({STRING})")
_NOT_IN_STRINGS = re.compile(r"[%^/]|loc\(")
_COMMENT = re.compile("//.*")
_IN_PLACE = balanced(r"\(", r"\)", rf'{STRING}|[^()%{{}}="\n]++', 6)
_INLINE_PLACE = re.compile(rf"loc(?!\(#)({_IN_PLACE})")
_NAME = re.compile(f"%({NAME}|{MARK}(?:(?<=#%{MARK})[#@])?{NAME})")


def blank(text: str, name_place: Callable[[str], str | None]) -> tuple[list[str], list[str]]:
    """Each line with `MARK` for its names and without its comment, and all the names in order.

    `name_place` gives a name to a location that is written in place.
    """

    def replace_place(match: re.Match[str]) -> str:
        name = name_place(match[1])
        return match[0] if name is None else f"loc(#%{name})"

    parts = _STRING.split(text)
    if _NOT_IN_STRINGS.search("".join(parts[1::2])):
        parts[1::2] = [_NOT_IN_STRINGS.sub(_escape, string) for string in parts[1::2]]
        text = "".join(parts)
    # Put a % before every name, since a regular expression can search for that quickly.
    text = _COMMENT.sub("", text).replace("loc(#", f"loc(#%{MARK}#")
    parts = _NAME.split(_INLINE_PLACE.sub(replace_place, text).replace("^", f"^%{MARK}"))
    # One object for each distinct name takes less memory, and is hashed once.
    names = parts[1::2]
    names = list(map(dict[str, str]().setdefault, names, names))
    # A stray ^ or loc(# leaves a MARK that stands for no name; the parser will stop at its line.
    return MARK.join(parts[::2]).split("\n"), names


def _escape(match: re.Match[str]) -> str:
    return f"{match[0][:-1]}\\{ord(match[0][-1]):02X}"
