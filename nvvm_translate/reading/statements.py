"""Reading a function's body as statements: by shape where a line is one, else by the parser."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from operator import attrgetter
from typing import Any, cast

from xdsl.ir import Attribute, Block, Region, SSAValue
from xdsl.parser import ForwardDeclaredValue, Parser, UnresolvedOperand

from xdsl_nvvm.literals import LocationLiteral
from xdsl_nvvm.llvm.functions import FuncOp, SymbolOp
from xdsl_nvvm.op import DialectOp

from ..diagnostics import InputError
from .blanking import blank
from .document import BLANK, MARK, Body, Shape, Slot
from .files import FileParser
from .lexer import SPACE, skip_space
from .locations import expect, read_place
from .parser import RESULTS
from .shapes import KNOWN, ShapeTable

# No op's syntax can continue with any of these, so the op before one is complete.
_statement_start = re.compile(rf'{SPACE}(?:{RESULTS}|[}}^]|"?(?:llvm|nvvm|rocdl)\.)').match
_closing_line = re.compile(r"\n[ \t]*\}").search
_size = attrgetter("size")

# Lines are blanked a window at a time. Windows grow, so that a short body wastes little.
_FIRST_WINDOW, _LARGEST_WINDOW = 1 << 14, 1 << 18


class StatementParser(FileParser):
    def __init__(self, text: str, wanted: str | None = None, share: range | None = None) -> None:
        super().__init__(text, wanted)
        self._share = range(len(text)) if share is None else share
        self.bodies: dict[Region, Body] = {}
        self._shapes = ShapeTable()
        self._place_names: dict[str, str | None] = {}
        # While a statement is parsed: each of its names by position, and what it stands for.
        self._mentions: dict[tuple[int, int], tuple[str, Slot]] | None = None

    def parse_optional_body(self, arguments: Sequence[Parser.Argument] | None) -> Region | None:
        if self._mentions is not None and self.token == "{":
            self.raise_error("an op inside a function cannot have a region")
        if not issubclass(self.open_ops[-1], SymbolOp):
            return super().parse_optional_body(arguments)
        start = self.pos
        if not self.parse_optional_characters("{"):
            return None
        if not arguments and self.parse_optional_characters("}"):
            return Region()
        body = Body(self.text)
        is_left_out = self.open_ops[-1] is FuncOp and self._op_start not in self._share
        if is_left_out and (closing := self._guess_closing_brace(start)):
            self._resume_from(closing.end() - 1)
        elif arguments or not self.token.startswith("^"):
            self._add_entry_label(body, arguments or (), start)
        window = _FIRST_WINDOW
        while self.token != "}":
            if self._at_start_of_line():
                self._read_window(body, window)
                window = min(4 * window, _LARGEST_WINDOW)
            else:
                self._parse_statement(body)
        if is_left_out:
            body.shapes.clear()
        body.end = self.pos
        self.parse_characters("}")
        region = Region(Block())
        self.bodies[region] = body
        return region

    def _guess_closing_brace(self, start: int) -> re.Match[str] | None:
        return _closing_line(self.text, start) if self.text.startswith("{\n", start) else None

    def _add_entry_label(self, body: Body, arguments: Sequence[Parser.Argument], at: int) -> None:
        slots = (Block(), *(ForwardDeclaredValue(argument.type) for argument in arguments))
        names = [f"{MARK}entry block", *(argument.name.text[1:] for argument in arguments)]
        body.extend([Shape(None, slots)], names, arguments[0].name.start if arguments else at)

    def _at_start_of_line(self) -> bool:
        return (
            bool(self.token)
            and self.text[max(0, self.pos - 200) : self.pos].rstrip(" \t")[-1:] == "\n"
        )

    def _read_window(self, body: Body, size: int) -> None:
        text = self.text
        start = text.rfind("\n", 0, self.pos) + 1
        closing = _closing_line(text, start, start + size)
        end = closing.start() if closing else text.find("\n", start + size)
        window = text[start : end if end >= 0 else len(text)]
        lines, names = blank(window, self._name_place)
        shapes = list(map(KNOWN.get, lines))
        offsets: list[int] = []

        def offset(line: int) -> int:
            if line in (0, len(lines)):
                return start + len(window) if line else start
            if not offsets:
                offsets.extend(accumulate((len(s) + 1 for s in window.split("\n")), initial=start))
            return offsets[line]

        line = name = 0
        while line < len(lines):
            stop = self._first_unknown(lines, shapes, line)
            if not _statement_start(text, offset(stop)):  # the op before may go on
                stop = next((i for i in range(stop - 1, line, -1) if shapes[i] is not BLANK), line)
            known = cast(list[Shape], shapes[line:stop])
            count = sum(map(_size, known))
            body.extend(known, names[name : name + count], offset(line))
            name += count
            self._resume_from(offset(stop))
            if stop == len(lines) or self.token == "}":
                return
            count = lines[stop].count(MARK)
            self._parse_line(body, lines[stop], names[name : name + count], offset(stop + 1))
            if self.token == "}" or self.pos >= offset(len(lines)):
                return
            line = bisect_right(offsets, self.pos, stop) - 1
            name += sum(skipped.count(MARK) for skipped in lines[stop:line])

    def _first_unknown(self, lines: list[str], shapes: list[Shape | None], line: int) -> int:
        try:
            while True:
                line = shapes.index(None, line)
                shapes[line] = self._shapes.find(lines[line])
                if shapes[line] is None:
                    return line
        except ValueError:
            return len(lines)

    def _parse_line(self, body: Body, blanked: str, names: list[str], end: int) -> None:
        """Parse statements until one starts a line. If there was just one line, learn its shape."""
        alias_uses = self.alias_uses
        shape, parsed_names = self._parse_statement(body)
        if self.pos == skip_space(self.text, end) and _agree(names, parsed_names):
            self._shapes.learn(blanked, shape, self.alias_uses != alias_uses)
        while self.token != "}" and not self._at_start_of_line():
            self._parse_statement(body)

    def _parse_statement(self, body: Body) -> tuple[Shape, list[str]]:
        start, self._mentions = self.pos, {}
        if self.token.startswith("^"):
            op = self._parse_label()
        else:
            op = self.parse_optional_operation() or self.expected("an op, a block's label or '}'")
            self._mention_place(op.location)
        mentions = [mention for _, mention in sorted(self._mentions.items())]
        self._mentions = None
        literal = op.literal() if isinstance(op, DialectOp) else None
        shape = Shape(op, tuple(slot for _, slot in mentions), literal)
        names = [name for name, _ in mentions]
        body.extend([shape], names, start)
        return shape, names

    def _parse_label(self) -> None:
        def parse_argument() -> None:
            argument = self.parse_argument()
            value = ForwardDeclaredValue(argument.type)
            self._register_ssa_definition(argument.name.text[1:], [value], argument.name)
            self._mention_place(self.parse_optional_location())

        self.parse_successor()
        self.parse_optional_comma_separated_list(self.Delimiter.PAREN, parse_argument)
        self.parse_characters(":", " after a block's label")

    # Inside a statement, names are only recorded. Lowering matches uses with definitions.

    def resolve_operand(self, operand: UnresolvedOperand, type: Attribute) -> Any:
        if self._mentions is None:
            return super().resolve_operand(operand, type)
        value = ForwardDeclaredValue(type)
        name = _result_name(operand.operand_name, operand.index)
        self._mentions[operand.span.start, 0] = name, value
        return value

    def _register_ssa_definition(self, name: str, values: Sequence[SSAValue], span: Any) -> None:
        if self._mentions is not None:
            for index, value in enumerate(values):
                self._mentions[span.start, index] = _result_name(name, index), value

    def parse_optional_successor(self) -> Block | None:
        if self._mentions is None or not self.token.startswith("^"):
            return None
        block = Block()
        self._mentions[self.pos, 0] = MARK + self.token[1:], block
        self._consume_token()
        return block

    def _mention_place(self, location: object) -> None:
        if isinstance(location, LocationLiteral) and self._mentions is not None:
            alias = (
                location.data if isinstance(location.data, str) else self._add_place(location.data)
            )
            self._mentions[self.pos - 1, 0] = MARK + alias, None

    def _add_place(self, place: Any) -> str:
        name = f"@{len(self.places)}"
        self.places[name] = place
        return name

    def _name_place(self, text: str) -> str | None:
        """For a location in parentheses. None if it takes the parser, or is no location."""
        if text not in self._place_names:
            try:
                place, end = read_place(text, 1, self.read_metadata)
                whole = expect(text, end, ")") == len(text)
                self._place_names[text] = MARK + self._add_place(place) if whole else None
            except InputError:
                self._place_names[text] = None
        return self._place_names[text]


def _result_name(name: str, index: int) -> str:
    return f"{name}#{index}" if index else name


def _agree(blanked: list[str], parsed: list[str]) -> bool:
    """Whether blanking found the names that the parser did. Each numbers places its own way."""
    inline = f"{MARK}@"
    return len(blanked) == len(parsed) and all(
        a == b or (a.startswith(inline) and b.startswith(inline))
        for a, b in zip(blanked, parsed, strict=True)
    )
