"""What reading gives to lowering."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, islice
from typing import Any, NamedTuple

from xdsl.ir import Attribute, Block, Operation, OpResult, SSAValue

from xdsl_nvvm.literals import Place

from .lexer import skip_space

# A statement's names are those of values (`x` for %x), and of blocks and locations, which are
# told apart by a first character that no source holds: `\0bb1`, `\0#loc2`, and `\0@3` for the
# fourth location that is written in place.
MARK = "\0"
Slot = SSAValue | Block | None  # what a name stands for in a prototype; None is a location


def display(name: str) -> str:
    return f"%{name}" if name[0] != MARK else name[1:] if name[1] == "#" else f"^{name[1:]}"


class Shape:
    """A statement with its names taken out: an op, a block's label, or a blank line.

    Its prototype has been parsed and verified. Lowering keeps its templates here.
    """

    __slots__ = ("defines", "literal", "op", "original", "size", "slots", "templates")

    def __init__(
        self,
        op: Operation | None,
        slots: tuple[Slot, ...],
        literal: int | None = None,
        original: "Shape | None" = None,
    ) -> None:
        self.op = op
        self.slots = slots  # in the order of the text
        self.size = len(slots)
        self.literal = literal  # stands in for the prototype's own, if it has one
        self.original = original  # the shape that this one differs from only in `literal`
        self.defines = original.defines if original else len(self.defined_slots())
        self.templates: dict[Any, Any] = {}

    def defined_slots(self) -> list[int]:
        """A label defines its block and its arguments, and an op its results."""
        kind = OpResult if self.op else Block | SSAValue
        return [index for index, slot in enumerate(self.slots) if isinstance(slot, kind)]

    @property
    def is_label(self) -> bool:
        return self.op is None and self.size > 0

    @property
    def is_located(self) -> bool:
        """Whether it is an op whose last name is its location."""
        return self.op is not None and self.size > 0 and self.slots[-1] is None


BLANK = Shape(None, ())


class Body:
    """The statements of a function or an initialiser. The first is the entry block's label."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.shapes: list[Shape] = []
        self.names: list[str] = []  # of all statements, one after another
        self.end = 0  # where the closing brace is
        # From statement `_firsts[i]` on, each is one line, starting at `_positions[i]`.
        self._firsts: list[int] = []
        self._positions: list[int] = []

    def extend(self, shapes: list[Shape], names: list[str], position: int) -> None:
        """Add statements that stand on consecutive lines."""
        self._firsts.append(len(self.shapes))
        self._positions.append(position)
        self.shapes += shapes
        self.names += names

    @cached_property
    def counts(self) -> Counter[Shape]:
        """How often each shape occurs, in the order of their first uses."""
        return Counter(self.shapes)

    def position(self, statement: int) -> int:
        run = bisect_right(self._firsts, statement) - 1
        position = self._positions[run]
        for _ in range(statement - self._firsts[run]):
            position = self.text.index("\n", position) + 1
        return skip_space(self.text, position)

    def positions(self) -> Iterator[int]:
        """Of every statement, in one pass."""
        runs, position = dict(zip(self._firsts, self._positions, strict=True)), 0
        for statement in range(len(self.shapes)):
            position = runs[statement] if statement in runs else self.text.index("\n", position) + 1
            yield skip_space(self.text, position)

    def position_of_shape(self, shape: Shape) -> int:
        return self.position(self.shapes.index(shape))

    def position_of_name(self, statement: int, names: list[str]) -> int:
        """Where the last of `names` is written. They are the statement's first few."""
        start, shown = self.position(statement), display(names[-1]).partition("#")
        pattern = re.escape(shown[0] or display(names[-1])) + r"(?![\w$.-])"
        found = re.compile(pattern).finditer(self.text, start, self.end)
        match = next(islice(found, names.count(names[-1]) - 1, None), None)
        return match.start() if match and not names[-1].startswith(f"{MARK}@") else start


class Item(NamedTuple):
    """An op that stands directly in a module."""

    op: Operation
    position: int
    body: Body | None


class DeviceModule(NamedTuple):
    """What becomes one LLVM module. An unnamed one is known by its number, from 1."""

    name: str
    position: int
    attributes: Mapping[str, Attribute]
    items: list[Item]


@dataclass
class Document:
    text: str
    modules: list[DeviceModule]
    places: dict[str, Place]  # by alias, or by `@3`
    resources: Mapping[str, bytes]
    host_code: int | None  # where the code that was left out starts

    @cached_property
    def line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.text.split("\n")), initial=0))
