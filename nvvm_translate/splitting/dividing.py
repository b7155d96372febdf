"""Cutting the text of a module into shares."""

import re
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from ..diagnostics import Source

# A guess at a function's body, as printers lay it out. The share that keeps the body confirms it.
_HEADER_END = re.compile(r"(?m)^ *\"?llvm\.func\b.*\{$")
_closing_line = re.compile(r"\n *\}").search
_LEAST_IN_BODIES = 0.7  # of the text; every share repeats the rest, which is slower to read
_HEAD_START = 0.1  # of a share, for the first, which needs no fork and no pipe


class CannotSplit(Exception):
    """The shares might not join into just what the whole module would give."""


class Part(NamedTuple):
    """The input for one share. Each line of it is where it is in the whole source."""

    source: Source
    own: range  # the positions in it of its own functions


def divide(source: Source, count: int) -> list[Callable[[], Part]]:
    """Into parts that have about as much of the functions' text each. A process makes its own."""
    text, bodies, position = source.text, list[tuple[int, int, int]](), 0
    while header := _HEADER_END.search(text, position):
        closing = _closing_line(text, header.end())
        if closing is None:
            break
        position = closing.end()
        bodies.append((header.start(), header.end(), closing.start()))
    total = sum(end - start for _, start, end in bodies)
    if total < len(text) * _LEAST_IN_BODIES:
        raise CannotSplit
    cuts, size = [0], 0
    for header_start, start, end in bodies:
        if size >= total * (len(cuts) + _HEAD_START) / (count + _HEAD_START):
            cuts.append(header_start)
        size += end - start
    if len(cuts) < 2:
        raise CannotSplit
    return [partial(_part, source, bodies, *ends) for ends in pairwise([*cuts, len(text)])]


def _part(source: Source, bodies: list[tuple[int, int, int]], first: int, stop: int) -> Part:
    text = source.text
    before = _emptied(text, [body for body in bodies if body[0] < first], 0, first)
    after = _emptied(text, [body for body in bodies if body[0] >= stop], stop, len(text))
    own = range(len(before), len(before) + stop - first)
    return Part(source._replace(text="".join((before, text[first:stop], after))), own)


def _emptied(text: str, bodies: list[tuple[int, int, int]], position: int, stop: int) -> str:
    """The text from `position` to `stop`, with blank lines in place of these bodies."""
    pieces: list[str] = []
    for _, start, end in bodies:
        # The generic form names the arguments in a label, which must stay.
        label_end = text.find("\n", start + 1)
        start = label_end if text[start:label_end].lstrip().startswith("^") else start
        pieces += (text[position:start], "\n" * text.count("\n", start, end))
        pieces.append(" llvm.unreachable loc(unknown)")
        position = end
    return "".join((*pieces, text[position:stop]))
