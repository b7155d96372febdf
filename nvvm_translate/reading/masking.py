"""Masking the names in many lines at once. What is left of a line is the key of its shape.

Nothing here understands a line. A key means something only after the parser has read a line that
gave it, and `is_confirmed` has found that masking took out just what the parser took for names.
"""

import re
from collections.abc import Callable, Sequence

from ..ir.names import is_inline_location
from .lexer import NAME, STRING, WORD, balanced
from .parser import Mention

MASK = "\0"  # stands for a name in a key; no source holds it

_STRING = re.compile(f"({STRING})")
_MASKED = re.compile(r"[%^/]|loc\(")  # what starts a name, a comment or a location
_COMMENT = re.compile("//.*")
_IN_PARENTHESES = balanced(r"\(", r"\)", rf'{STRING}|[^()%{{}}="\n]++', 6)
_INLINE_LOCATION = re.compile(rf"loc(?!\(#)({_IN_PARENTHESES})")
# A `#` or an `@` starts a name only where masking itself has put the `%` before it.
_NAME = re.compile(rf"%([0-9]++|{WORD}|#(?<=loc\(#%#){NAME}|\^{NAME}|@(?<=loc\(#%@)[0-9]++)")


def mask_names(
    text: str, name_location: Callable[[str], str | None]
) -> tuple[list[str], list[str]]:
    """The key of each line, and all the names in order. Comments are dropped.

    `name_location` gives a name to a location that is written in place, if it can read it.
    """

    def replace_location(match: re.Match[str]) -> str:
        name = name_location(match[1])
        return match[0] if name is None else f"loc(#%{name})"

    parts = _STRING.split(text)
    if _MASKED.search("".join(parts[1::2])):
        parts[1::2] = [_MASKED.sub(_escape, string) for string in parts[1::2]]
        text = "".join(parts)
    text = _COMMENT.sub("", text) if "/" in text else text
    # Every name gets a % before it, since a regular expression finds one character quickly.
    text = text.replace("loc(#", "loc(#%#")
    parts = _NAME.split(_INLINE_LOCATION.sub(replace_location, text).replace("^", "^%^"))
    return MASK.join(parts[::2]).split("\n"), parts[1::2]


def _escape(match: re.Match[str]) -> str:
    """The same text of a string, with its last character as an escape."""
    return f"{match[0][:-1]}\\{ord(match[0][-1]):02X}"


def is_confirmed(
    text: str, start: int, end: int, mentions: Sequence[Mention], masked_names: list[str]
) -> bool:
    """Whether the statement from `start` to `end` lost only its names when it was masked."""
    if len(mentions) != len(masked_names):
        return False
    between, position = [], start
    for mention, name in zip(mentions, masked_names, strict=True):
        is_inline = is_inline_location(name) and is_inline_location(mention.name)
        if name != mention.name and not is_inline:  # each numbers those in its own way
            return False
        between.append(text[position : mention.start])
        position = mention.end
    rest = " ".join((*between, text[position:end].rstrip()))
    return not re.search(r'[%^"\n]|//|loc\(', _STRING.sub("", rest))
