"""Writing a body: number its values, make its phis, and fill the holes of its templates."""

from functools import cache
from itertools import accumulate

from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from ...diagnostics import AlreadyReported
from ...ir.names import updated_name
from ...memo import LazyDict
from .control_flow import Block
from .statements import Statements

_DEBUG = ", !dbg "
_SKIP = "%.0s"  # takes what fills a hole, and writes nothing

Incoming = tuple[str, list[str]]
"""The block that a branch comes from, and the values that it passes."""


class BodyWriter:
    """`subprogram` is the scope of the body's locations, if its function has debug info."""

    def __init__(self, statements: Statements, subprogram: Attribute | None) -> None:
        self._statements, self._subprogram = statements, subprogram
        self._body, self._templates = statements.body, statements.templates
        self._blocks = statements.flow.blocks
        self._has_errors = False
        # The first of LLVM's value numbers that each statement takes, and then the next free one.
        self._numbers = list(accumulate([each.width for each in self._templates], initial=0))
        self._written = self._write_names()  # for each mention
        if self._has_errors:
            raise AlreadyReported
        self.texts = [each.text for each in self._templates]  # of each statement, with holes
        self._added_blocks: list[str] = []
        self._write_labels(self._complete_statements())

    def text(self) -> str:
        written = self._written
        fillers = [
            written[first + slot]
            for template, first in zip(self._templates, self._body.first_mentions, strict=False)
            for slot in template.holes
        ]
        return "".join(("".join(self.texts) % tuple(fillers), *self._added_blocks))

    def _write_names(self) -> list[str]:
        body, templates, names = self._body, self._templates, self._body.names
        written, numbered = LazyDict(self._write_location), _value_names(self._numbers[-1])
        written.update(self._statements.constants)
        written.update(
            {
                names[first + slot]: numbered[number + offset]
                for template, first, number in zip(
                    templates, body.first_mentions, self._numbers, strict=False
                )
                for slot, offset in template.numbered
            }
        )
        # The entry block is numbered after the function's arguments, and any other before its own.
        entry = templates[0]
        written.update({names[slot]: f"%{(i - 1) % entry.width}" for slot, i in entry.numbered})
        for statement in self._statements.needing_writer:
            for slot, offset in templates[statement].updates:
                name = updated_name(body.name(statement, slot), statement)
                written[name] = f"%{self._numbers[statement] + offset}"
        return list(map(written.__getitem__, names))

    def _write_location(self, name: str) -> str:
        scope = self._statements.scope
        try:
            reference = scope.locations.reference(name, self._subprogram)
        except VerifyException as error:
            scope.report.add(self._body.error_at(self._body.names.index(name), str(error)))
            self._has_errors = True
            return ""
        return _DEBUG + reference if reference else ""

    def _complete_statements(self) -> list[str]:
        """Do what filling holes cannot. Returns, for each block, the LLVM block that it ends in."""
        body, written, texts = self._body, self._written, self.texts
        ends: list[str] = []
        for statement in self._statements.needing_writer:
            template, shape = self._templates[statement], body.shapes[statement]
            if shape.is_label:
                ends.append(written[body.mention(statement, 0)])
            elif template.is_debug_record:
                location = body.last_mention(statement)
                written[location] = written[location].removeprefix(_DEBUG)
                if not written[location]:
                    texts[statement] = _SKIP * len(template.holes)
            elif shape.edges is None:
                texts[statement] = template.text_from(self._numbers[statement])
                if template.last_block is not None:
                    ends[-1] = f"%{self._numbers[statement] + template.last_block}"
        return ends

    def _write_labels(self, ends: list[str]) -> None:
        incoming: list[list[Incoming]] = [[] for _ in self._blocks]
        for block, end in zip(self._blocks, ends, strict=True):
            if block.successors:
                self._follow_edges(block, end, incoming)
        for block, edges in zip(self._blocks[1:], incoming[1:], strict=True):
            names = self._written_in(block.label, self._body.shapes[block.label].defined)
            text = (
                f"{self._name_of(block)[1:]}:\n{self._phis(block, names, edges) if names else ''}"
            )
            self.texts[block.label] = text.replace("%", "%%")

    def _name_of(self, block: Block) -> str:
        return self._written[self._body.mention(block.label, 0)]

    def _written_in(self, statement: int, slots: tuple[int, ...]) -> list[str]:
        first = self._body.mention(statement, 0)
        return [self._written[first + slot] for slot in slots]

    def _follow_edges(self, block: Block, end: str, incoming: list[list[Incoming]]) -> None:
        body, branch, seen = self._body, block.terminator, set[int]()
        for edge, successor in zip(body.shapes[branch].edges or (), block.successors, strict=True):
            origin, values = end, self._written_in(branch, edge.arguments)
            if values and successor in seen:
                # A phi tells edges apart only by their blocks, so a repeated one gets its own.
                origin, values = self._add_block(branch, (end, values), self._blocks[successor])
                self._written[body.mention(branch, edge.block)] = origin
            seen.add(successor)
            incoming[successor].append((origin, values))

    def _add_block(self, branch: int, edge: Incoming, target: Block) -> Incoming:
        """A block that only passes the edge's values on to `target`."""
        body, first = self._body, self._numbers[-1]
        self._numbers[-1] += 1 + len(edge[1])
        names = [f"%{number}" for number in range(first + 1, self._numbers[-1])]
        location = self._written[body.last_mention(branch)] * body.shapes[branch].is_located
        jump = f"  br label {self._name_of(target)}{location}\n"
        self._added_blocks.append(f"{first}:\n{self._phis(target, names, [edge])}{jump}")
        return f"%{first}", names

    def _phis(self, block: Block, names: list[str], incoming: list[Incoming]) -> str:
        """One with each of these names, for each of the block's arguments."""
        label, lines = self._body.shapes[block.label], []
        for index, (slot, type) in enumerate(self._templates[block.label].defined):
            edges = ", ".join(
                [f"[{values[index]}, {origin}]" for origin, values in reversed(incoming)]
            )
            is_located = label.slots[slot + 1 : slot + 2] == (None,)
            location = (
                self._written[self._body.mention(block.label, slot + 1)] if is_located else ""
            )
            lines.append(f"  {names[index]} = phi {type} {edges}{location}\n")
        return "".join(lines)


def _value_names(count: int) -> list[str]:
    """At least so many of `%0`, `%1` and so on."""
    return _first_value_names(count.bit_length()) if count < 1 << 14 else _spell_numbers(count)


@cache
def _first_value_names(bits: int) -> list[str]:
    return _spell_numbers(1 << bits)


def _spell_numbers(count: int) -> list[str]:
    return [f"%{number}" for number in range(count)]
