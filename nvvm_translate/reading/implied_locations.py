"""An op that is written without `loc(...)` is located where it stands in the input.

That matters only in a function with debug info, where LLVM requires a location of most calls.
"""

import re
from itertools import compress, count

from xdsl_nvvm.locations import FileLocation

from ..ir import Body, DeviceModule, Shape, Slot
from ..ir.module import find_subprogram
from .aliases import Aliases
from .lexer import SPACE
from .parser import RESULTS

_before_op_name = f"(?:{RESULTS}{SPACE})?"


def add_implied_locations(modules: list[DeviceModule], aliases: Aliases) -> None:
    """Give a location to each op and block argument of the functions that have debug info."""
    namer = _LocationNamer(aliases)
    for module in modules:
        for index, item in enumerate(module.items):
            if item.body and item.body.shapes and find_subprogram(item.location, aliases.locations):
                module.items[index] = item._replace(body=_fully_located(item.body, namer))


class _LocationNamer:
    """Counts lines from the last position that it was given, which is never far."""

    def __init__(self, aliases: Aliases) -> None:
        self._aliases, self._position, self._line = aliases, 0, 1

    def name(self, text: str, position: int) -> str:
        if position >= self._position:
            self._line += text.count("\n", self._position, position)
        else:
            self._line -= text.count("\n", position, self._position)
        self._position = position
        column = position - text.rfind("\n", 0, position)
        return self._aliases.name_location(FileLocation("", self._line, column))


def _fully_located(body: Body, namer: _LocationNamer) -> Body:
    # The function's arguments have no instruction that could carry a location.
    lacking = [shape for shape in body.distinct_shapes[1:] if not shape.is_located]
    located = {old: new for old in lacking if (new := _with_location_slots(old)) is not old}
    if not located:
        return body
    statements = list(compress(count(), map(located.__contains__, body.shapes)))
    names, copied, skip_results = list[str](), 0, re.compile(_before_op_name).match
    for statement, position in zip(statements, body.positions(statements), strict=True):
        names += body.names[body.mentions(copied, statement)]
        shape, copied = body.shapes[statement], statement + 1
        for slot, name in enumerate(body.names_of(statement)):
            names.append(name)
            if shape.is_label and _lacks_location(shape, slot):
                argument = body.position_of_mention(body.mention(statement, slot))
                names.append(namer.name(body.text, argument))
        if shape.op:
            results = skip_results(body.text, position)
            names.append(namer.name(body.text, results.end() if results else position))
    names += body.names[body.mentions(copied, len(body.shapes))]
    return body.rewritten(list(map(located.get, body.shapes, body.shapes, strict=True)), names)


def _lacks_location(label: Shape, slot: int) -> bool:
    return slot in label.defined and label.slots[slot + 1 : slot + 2] != (None,)


def _with_location_slots(shape: Shape) -> Shape:
    if shape.op:
        other = Shape(shape.op, (*shape.slots, None))
        other.literal = shape.literal
        return other
    slots: list[Slot] = []
    for index, slot in enumerate(shape.slots):
        slots += [slot, None] if _lacks_location(shape, index) else [slot]
    return shape if len(slots) == shape.size else Shape(None, tuple(slots))
