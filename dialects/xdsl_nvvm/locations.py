"""Source locations. They are plain tuples, since a kernel has hundreds and attributes are slow."""

from typing import NamedTuple

from xdsl.ir import Attribute
from xdsl.printer import Printer

from .literals import Literal


class FileLocation(NamedTuple):
    file: str
    line: int
    column: int


class CallSiteLocation(NamedTuple):
    callee: Location
    caller: Location


class FusedLocation(NamedTuple):
    metadata: Attribute | None
    parts: tuple[Location, ...]


type Location = FileLocation | CallSiteLocation | FusedLocation | str | None
"""A string is an alias, which may be defined later in the file. None is `unknown`."""


class LocationLiteral(Literal[Location]):
    name = "loc"

    def print_builtin(self, printer: Printer) -> None:
        with printer.delimited("loc(", ")"):
            _print_location(printer, self.data)


def _print_location(printer: Printer, location: Location) -> None:
    match location:
        case FileLocation(file, line, column):
            printer.print_bytes_literal(file.encode(errors="surrogateescape"))
            printer.print_string(f":{line}:{column}")
        case CallSiteLocation(callee, caller):
            with printer.delimited("callsite(", ")"):
                _print_location(printer, callee)
                printer.print_string(" at ")
                _print_location(printer, caller)
        case FusedLocation(metadata, parts):
            printer.print_string("fused")
            if metadata is not None:
                with printer.in_angle_brackets():
                    printer.print_attribute(metadata)
            with printer.in_square_brackets():
                printer.print_list(parts, lambda part: _print_location(printer, part))
        case _:
            printer.print_string(location or "unknown")
