"""Reading a function's body: a line by its key if that is known, and otherwise by the parser."""

import re
from bisect import bisect_right
from itertools import accumulate
from typing import cast

from xdsl.ir import Block
from xdsl.parser import ForwardDeclaredValue
from xdsl.utils.exceptions import ParseError

from xdsl_nvvm.locations import LocationLiteral

from ..diagnostics import AlreadyReported, InputError, Report
from ..ir import BLANK, Body, Shape
from ..ir.body import skip_space
from ..ir.names import ENTRY_BLOCK
from ..memo import Memo, ProcessMemo
from .assumed_types import with_assumed_types_corrected
from .lexer import NAME
from .locations import expect, read_location
from .masking import MASK, is_confirmed, mask_names
from .parser import EntryArguments, MLIRParser, input_error, starts_statement
from .recovery import CannotGoOn, end_of_faulty_text
from .shape_table import SHAPES, ShapeTable

_closing_line = re.compile(r"\n[ \t]*\}").search
_ENTRY_LABELS: ProcessMemo[tuple[int, ...], Shape] = ProcessMemo()

# Lines are masked a window at a time. Windows grow, so that a short body wastes little.
_FIRST_WINDOW, _LARGEST_WINDOW = 1 << 14, 1 << 18
_LARGE_FILE = 1 << 22


class _Window:
    """Consecutive lines of a body, masked."""

    def __init__(self, text: str, start: int, keys: list[str], names: list[str]) -> None:
        self._text, self._start = text, start
        self.keys, self.names = keys, names
        self.shapes = list(map(SHAPES.get, keys))
        self._offsets: list[int] = []

    def offset(self, line: int) -> int:
        """Where a line starts in the source. After the last, where the window ends."""
        if line in (0, len(self.keys)):
            return self._start + len(self._text) if line else self._start
        return self._line_offsets()[line]

    def line_at(self, position: int) -> int:
        return bisect_right(self._line_offsets(), position) - 1

    def _line_offsets(self) -> list[int]:
        if not self._offsets:
            lengths = [len(line) + 1 for line in self._text.split("\n")]
            self._offsets = list(accumulate(lengths, initial=self._start))
        return self._offsets


class BodyReader:
    """Reads all the bodies of one file. Without `shares_ops`, each statement has its own op."""

    def __init__(self, parser: MLIRParser, report: Report, shares_ops: bool) -> None:
        self._parser, self._report, self._shares_ops = parser, report, shares_ops
        self._shapes = ShapeTable(parser.aliases)
        self._location_names: Memo[str, str | None] = Memo()

    def read(self, arguments: EntryArguments) -> Body | None:
        """From the opening brace to the closing one. None if there is nothing between them."""
        parser, start = self._parser, self._parser.advance().start
        if not arguments.names and parser.parse_optional_characters("}"):
            return None
        body = Body(parser.text)
        if arguments.names or not parser.token.startswith("^"):
            self._add_entry_label(body, arguments, start)
        window_size = _FIRST_WINDOW
        while parser.token != "}":
            if self._shares_ops and self._at_start_of_line():
                self._read_window(body, self._next_window(window_size))
                window_size = min(4 * window_size, _LARGEST_WINDOW)
            else:
                self._parse_statement(body)
        body.end = parser.advance().start
        return with_assumed_types_corrected(body)

    def _add_entry_label(self, body: Body, arguments: EntryArguments, brace: int) -> None:
        key = tuple(map(id, arguments.types))  # the shape keeps them alive, so no others have these
        shape = _ENTRY_LABELS.get(key) if self._shares_ops else None
        if shape is None:
            shape = Shape(None, (Block(), *map(ForwardDeclaredValue, arguments.types)))
            if self._shares_ops:
                shape.is_shared = True
                _ENTRY_LABELS.remember(key, shape, brace - arguments.position)
        body.append_run([shape], [ENTRY_BLOCK, *arguments.names], arguments.position)
        body.argument_locations = arguments.locations

    def _at_start_of_line(self) -> bool:
        parser = self._parser
        before = parser.text[max(0, parser.pos - 200) : parser.pos]
        return bool(parser.token) and before.rstrip(" \t")[-1:] == "\n"

    def _next_window(self, size: int) -> _Window:
        text = self._parser.text
        start = text.rfind("\n", 0, self._parser.pos) + 1
        closing = _closing_line(text, start, start + size)
        end = closing.start() if closing else text.find("\n", start + size)
        lines = text[start : end if end >= 0 else len(text)]
        keys, names = mask_names(lines, self._name_location)
        if len(text) > _LARGE_FILE:  # one object for each distinct name takes much less memory
            names = list(map(dict[str, str]().setdefault, names, names, strict=True))
        return _Window(lines, start, keys, names)

    def _read_window(self, body: Body, window: _Window) -> None:
        """Alternate between a run of known lines and a line for the parser."""
        parser, keys, shapes = self._parser, window.keys, window.shapes
        line = name = 0
        while line < len(keys):
            stop = self._first_unknown(window, line)
            if not starts_statement(parser.text, window.offset(stop)):  # the op before may go on
                stop = next((i for i in range(stop - 1, line, -1) if shapes[i] is not BLANK), line)
            known = cast(list[Shape], shapes[line:stop])
            count = sum([shape.size for shape in known])
            body.append_run(known, window.names[name : name + count], window.offset(line))
            name += count
            parser.seek(window.offset(stop))
            if stop == len(keys) or parser.token == "}":
                return
            names = window.names[name : name + keys[stop].count(MASK)]
            self._parse_line(body, keys[stop], names, window.offset(stop + 1))
            if parser.token == "}" or parser.pos >= window.offset(len(keys)):
                return
            line = window.line_at(parser.pos)
            name += sum(key.count(MASK) for key in keys[stop:line])

    def _first_unknown(self, window: _Window, line: int) -> int:
        """Look harder for each shape that `window` lacks, up to the first that is really new."""
        shapes, keys, find = window.shapes, window.keys, self._shapes.find
        while True:
            try:
                line = shapes.index(None, line)
            except ValueError:
                return len(keys)
            shapes[line] = shape = find(keys[line])
            if shape is None:
                return line

    def _parse_line(self, body: Body, key: str, names: list[str], line_end: int) -> None:
        """Parse statements until one starts a line. If the line was just one, learn its shape."""
        parser = self._parser
        start, alias_uses = parser.pos, parser.aliases.uses
        shape = self._parse_statement(body)
        is_alone = start < line_end and parser.pos == skip_space(parser.text, line_end)
        end = parser.previous_end
        if shape and is_alone and is_confirmed(parser.text, start, end, parser.mentions, names):
            self._shapes.learn(key, shape, parser.aliases.uses - alias_uses)
        while parser.token != "}" and not self._at_start_of_line():
            self._parse_statement(body)

    def _parse_statement(self, body: Body) -> Shape | None:
        """None if it has an error, which is then in the report."""
        parser, start = self._parser, self._parser.pos
        parser.mentions = []
        if not parser.token and body.unread_names is not None:
            raise CannotGoOn  # the closing brace may have been skipped
        try:
            if parser.token.startswith("^"):
                op = self._parse_label()
            else:
                op = parser.parse_optional_operation()
                op = op or parser.expected("an op, a block's label or '}'")
                self._mention_location(op.location)
        except (InputError, ParseError, AlreadyReported) as error:
            if not isinstance(error, AlreadyReported):
                self._report.add(input_error(error))
            return self._skip_statement(body, start)
        parser.mentions.sort(key=lambda mention: mention[:2])
        shape = Shape(op, tuple(mention.slot for mention in parser.mentions))
        body.append_run([shape], [mention.name for mention in parser.mentions], start)
        return shape

    def _skip_statement(self, body: Body, start: int) -> None:
        text = self._parser.text
        end = end_of_faulty_text(text, start, self._parser.pos)
        if start == len(text):
            raise CannotGoOn
        names = re.findall(rf"%({NAME})|(\^{NAME})", text[start:end])
        body.unread_names = (body.unread_names or set()) | {value or b for value, b in names}
        self._parser.seek(end)

    def _parse_label(self) -> None:
        parser = self._parser

        def parse_argument() -> None:
            argument = parser.parse_argument()
            value = ForwardDeclaredValue(argument.type)
            parser.define_values(argument.name.text[1:], [value], argument.name.start)
            self._mention_location(argument.location or parser.parse_optional_location())

        parser.parse_successor()
        parser.parse_optional_comma_separated_list(parser.Delimiter.PAREN, parse_argument)
        parser.parse_characters(":", " after a block's label")

    def _mention_location(self, literal: object) -> None:
        if isinstance(literal, LocationLiteral):
            parser, name = self._parser, self._parser.aliases.name_location(literal.data)
            parser.mention(parser.location_start, parser.previous_end, name, None)

    def _name_location(self, text: str) -> str | None:
        """For a location in parentheses. None if it needs the parser, or is no location."""
        if text in self._location_names:
            return self._location_names[text]
        parser, name = self._parser, None
        try:
            location, end = read_location(text, 1, parser.read_location_metadata)
            if expect(text, end, ")") == len(text):
                name = parser.aliases.name_location(location)
        except InputError, AlreadyReported:
            pass
        return self._location_names.remember(text, name)
