"""The LLVM dialect's small attributes."""

from xdsl.dialects.builtin import IntegerType
from xdsl.parser import AttrParser
from xdsl.printer import Printer

from ..attribute import DialectAttr
from ..constraints import require
from ..steps import Range
from ..types import is_integer


class ConstantRangeAttr(DialectAttr[Range]):
    """`<i32, 0, 1024>`. Equal bounds mean nothing when they are 0, and everything when -1."""

    name = "llvm.constant_range"

    def verify(self) -> None:
        type, lower, upper = self.data
        for bound in (lower, upper):
            fits = -(1 << type.bitwidth - 1) <= bound < 1 << type.bitwidth
            require(fits, f"the range's bound {bound} does not fit in {type}")
        empty = (lower - upper) % (1 << type.bitwidth) == 0 and not self.is_full
        require(not empty, f"the range from {lower} up to {upper} is empty")

    @property
    def is_full(self) -> bool:
        type, lower, upper = self.data
        return all((bound + 1) % (1 << type.bitwidth) == 0 for bound in (lower, upper))

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> Range:
        with parser.in_angle_brackets():
            start, type = parser.pos, parser.parse_type()
            if not (isinstance(type, IntegerType) and is_integer(type)):
                parser.raise_error("a range is over an integer type", start)
            parser.parse_punctuation(",")
            lower = parser.parse_integer()
            parser.parse_punctuation(",")
            return Range(type, lower, parser.parse_integer())

    def print_parameter(self, printer: Printer) -> None:
        printer.print_string("<{}, {}, {}>".format(*self.data))
