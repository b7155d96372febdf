"""The statements of a function or an initialiser."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, count, islice

from xdsl_nvvm.locations import LocationLiteral

from ..diagnostics import InputError
from .names import display, is_inline_location
from .shape import Shape

SPACE = r"[ \t\r\n]*+(?://[^\n]*+[ \t\r\n]*+)*+"
_space = re.compile(SPACE).match


def skip_space(text: str, position: int) -> int:
    """Where the next token starts."""
    return _space(text, position).end()  # pyright: ignore[reportOptionalMemberAccess]


class Body:
    """Statements are numbered from 0, which is the entry block's label.

    For speed there is no object for a statement. It is an entry of `shapes` and a run of `names`,
    with one name for each slot of its shape. An index into `names` is called a mention.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.shapes: list[Shape] = []
        self.names: list[str] = []
        self.end = 0  # the position of the closing brace
        self.argument_locations: Sequence[LocationLiteral | None] = ()  # in a function's header
        # The names in the statements that had errors and were left out. None if there were none.
        self.unread_names: set[str] | None = None
        # A run is statements on consecutive lines. Each has its first statement and its position.
        self._run_statements: list[int] = []
        self._run_positions: list[int] = []

    def append_run(self, shapes: list[Shape], names: list[str], position: int) -> None:
        """Add statements that stand on consecutive lines."""
        self._run_statements.append(len(self.shapes))
        self._run_positions.append(position)
        self.shapes += shapes
        self.names += names

    def rewritten(self, shapes: list[Shape], names: list[str]) -> Body:
        """The same statements in the same places, with other shapes and names."""
        other = Body(self.text)
        other.shapes, other.names, other.end = shapes, names, self.end
        other.argument_locations, other.unread_names = self.argument_locations, self.unread_names
        other._run_statements, other._run_positions = self._run_statements, self._run_positions
        return other

    @cached_property
    def distinct_shapes(self) -> list[Shape]:
        """In the order of their first uses."""
        return list(dict.fromkeys(self.shapes))

    @cached_property
    def first_mentions(self) -> list[int]:
        """Of each statement, and after them the number of mentions."""
        return list(accumulate([shape.size for shape in self.shapes], initial=0))

    @cached_property
    def definitions(self) -> dict[str, int]:
        """The statement that defines each value."""
        names = self.names
        return {
            names[first + slot]: statement
            for statement, shape, first in zip(count(), self.shapes, self.first_mentions)
            for slot in shape.defined
        }

    def mention(self, statement: int, slot: int) -> int:
        return self.first_mentions[statement] + slot

    def mentions(self, first: int, stop: int) -> slice:
        """Those of the statements from `first` up to `stop`."""
        return slice(self.first_mentions[first], self.first_mentions[stop])

    def last_mention(self, statement: int) -> int:
        return self.first_mentions[statement + 1] - 1

    def name(self, statement: int, slot: int) -> str:
        return self.names[self.first_mentions[statement] + slot]

    def names_of(self, statement: int) -> list[str]:
        return self.names[self.mentions(statement, statement + 1)]

    def statement_of(self, mention: int) -> int:
        return bisect_right(self.first_mentions, mention) - 1

    # Positions in the source. Only errors and implied locations need them.

    def position(self, statement: int) -> int:
        return next(self.positions([statement]))

    def positions(self, statements: Iterable[int]) -> Iterator[int]:
        """Of statements that are given in order, in one pass."""
        reached, position = -1, 0
        for statement in statements:
            run = bisect_right(self._run_statements, statement) - 1
            if self._run_statements[run] > reached:
                reached, position = self._run_statements[run], self._run_positions[run]
            for _ in range(statement - reached):
                position = self.text.index("\n", position) + 1
            reached = statement
            yield skip_space(self.text, position)

    def position_of_shape(self, shape: Shape) -> int:
        return self.position(self.shapes.index(shape))

    def position_of_mention(self, mention: int) -> int:
        statement = self.statement_of(mention)
        start, name = self.position(statement), self.names[mention]
        if is_inline_location(name):
            return start
        written = display(name).partition("#")[0] or name
        earlier = self.names[self.mention(statement, 0) : mention].count(name)
        found = re.compile(rf"{re.escape(written)}(?![\w$.-])").finditer(self.text, start, self.end)
        match = next(islice(found, earlier, None), None)
        return match.start() if match else start

    def error_at(self, mention: int, message: str, *notes: tuple[int, str]) -> InputError:
        """An error that points at one name."""
        length = len(display(self.names[mention]))
        return InputError(self.position_of_mention(mention), message, *notes, length=length)
