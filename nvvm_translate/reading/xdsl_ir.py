"""Text to ordinary xDSL IR, an op for each op. Translation does not need it, and is far faster."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from typing import Any

from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import BlockArgument, Operation, Region, SSAValue
from xdsl.parser import Parser

from xdsl_nvvm.literals import (
    CallSite,
    DenseLiteral,
    FilePlace,
    Fused,
    LocationLiteral,
    Place,
    unpack_elements,
)

from ..diagnostics import InputError
from .files import FileParser
from .lexer import skip_space
from .parser import RESULTS, located_errors
from .statements import StatementParser


def parse_module(text: str) -> ModuleOp:
    """Host code beside a `gpu.module` is left out."""
    with located_errors():
        definitions = StatementParser(text)
        definitions.read_ops()
        parser = _IRParser(text, definitions)
        ops = parser.read_ops()
    return ops[0] if len(ops) == 1 and isinstance(ops[0], ModuleOp) else ModuleOp(ops)


class _IRParser(FileParser):
    """IR must stand without its file, so what the file defines at its end is written in place."""

    def __init__(self, text: str, definitions: FileParser) -> None:
        super().__init__(text)
        self._definitions = definitions
        self._place_of = cache(lambda alias: self._resolved(definitions.places[alias]))
        self._location_of = cache(LocationLiteral)
        has_debug_info = "di_subprogram" in text
        self._line_starts = [m.end() for m in re.finditer("(?m)^", text)] if has_debug_info else []

    def parse_optional_body(self, arguments: Sequence[Parser.Argument] | None) -> Region | None:
        start, region = self.pos, super().parse_optional_body(arguments)
        for name in self.forward_ssa_references:
            position = max(start, self.text.find(f"%{name}", start))
            raise InputError(position, f"use of undefined value '%{name}'", length=len(name) + 1)
        return region

    def parse_operation(self) -> Operation:
        results, start = re.compile(RESULTS).match(self.text, self.pos), self.pos
        op = super().parse_operation()
        self._imply_location(op, skip_space(self.text, results.end()) if results else start)
        return op

    def _register_ssa_definition(self, name: str, values: Sequence[SSAValue], span: Any) -> None:
        super()._register_ssa_definition(name, values, span)
        if isinstance(values[0], BlockArgument):
            self._imply_location(values[0], span.start)

    def _imply_location(self, entity: Any, position: int) -> None:
        """With debug info, what is written without a location is located where it stands."""
        if self._line_starts and not isinstance(entity.location, LocationLiteral):
            line = bisect_right(self._line_starts, position)
            column = position - self._line_starts[line - 1] + 1
            entity.location = LocationLiteral(FilePlace("", line, column))

    def _resolved(self, place: Place) -> Place:
        if isinstance(place, str):
            if place not in self._definitions.places:
                raise InputError(self.text.find(place), f"undefined location alias '{place}'")
            return self._place_of(place)
        if isinstance(place, CallSite):
            return CallSite(*map(self._resolved, place))
        if isinstance(place, Fused):
            return Fused(place.metadata, tuple(map(self._resolved, place.places)))
        return place

    def parse_optional_location(self) -> Any:
        location = super().parse_optional_location()
        return location and self._location_of(self._resolved(location.data))

    def _alias(self, name: str, position: int) -> Any:
        value = super()._alias(name, position)
        return (
            LocationLiteral(self._resolved(name)) if isinstance(value, LocationLiteral) else value
        )

    def _parse_builtin_dense_resource_attr(self) -> Any:
        literal = super()._parse_builtin_dense_resource_attr()
        type, name = literal.data
        blob = self._definitions.resources.get(name, b"")
        values = unpack_elements(blob, type.element_type, literal.data.size) or ()
        fits = len(values) == literal.data.size
        return DenseLiteral(literal.data._replace(values=values)) if fits else literal
