"""An op that is written without `loc(...)` is located where it stands in the input.

That matters only in a function with debug info, where LLVM requires a location of most calls.
"""

import re
from bisect import bisect_right
from copy import copy

from xdsl_nvvm.literals import FilePlace, Place

from ..reading.document import MARK, Body, Document, Shape, Slot
from ..reading.lexer import SPACE
from ..reading.parser import RESULTS


def with_implied_locations(body: Body, places: dict[str, Place], document: Document) -> Body:
    """The same body where every op and block argument has a location. Adds those to `places`."""
    entry = body.shapes[0]
    located = {shape: _with_places(shape) for shape in body.counts if shape is not entry}
    if all(new is old for old, new in located.items()):
        return body
    results = re.compile(f"(?:{RESULTS}{SPACE})?").match

    def name_place(position: int) -> str:
        line_starts = document.line_starts
        line, name = bisect_right(line_starts, position), f"@implied{position}"
        places[name] = FilePlace("", line, position - line_starts[line - 1] + 1)
        return MARK + name

    names, start = body.names[: entry.size], entry.size
    for index, (shape, position) in enumerate(zip(body.shapes, body.positions(), strict=True)):
        if not index:
            continue
        own, start = body.names[start : start + shape.size], start + shape.size
        for slot, name in enumerate(own):
            names.append(name)
            if shape.is_label and _lacks_place(shape, slot):
                names.append(name_place(body.position_of_name(index, own[: slot + 1])))
        if shape.op and located[shape] is not shape:
            before_name = results(body.text, position)
            names.append(name_place(before_name.end() if before_name else position))
    other = copy(body)
    other.shapes, other.names = [entry, *map(located.__getitem__, body.shapes[1:])], names
    del other.counts
    return other


def _lacks_place(label: Shape, slot: int) -> bool:
    is_argument = slot > 0 and label.slots[slot] is not None
    return is_argument and label.slots[slot + 1 : slot + 2] != (None,)


def _with_places(shape: Shape) -> Shape:
    if shape.op:
        return shape if shape.is_located else Shape(shape.op, (*shape.slots, None), shape.literal)
    slots: list[Slot] = []
    for index, slot in enumerate(shape.slots):
        slots += [slot, None] if _lacks_place(shape, index) else [slot]
    return shape if len(slots) == shape.size else Shape(None, tuple(slots))
