"""The floating-point formats that are narrower than 16 bits."""

from collections.abc import Mapping

from xdsl.dialects.builtin import f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E4M3FN, f8E5M2, f8E8M0FNU
from xdsl.ir import Attribute
from xdsl.irdl import IRDLOperation
from xdsl.irdl.declarative_assembly_format import (
    CustomDirective,
    ParsingState,
    PrintingState,
    irdl_custom_directive,
)
from xdsl.parser import Parser
from xdsl.printer import Printer

from ..attribute import EnumAttr, parse_word
from ..xdsl_internals import next_token

# The narrow formats of each width, with PTX's names for them.
FORMATS: Mapping[str, Mapping[Attribute, str]] = {
    "f4": {f4E2M1FN: "e2m1"},
    "f6": {f6E2M3FN: "e2m3", f6E3M2FN: "e3m2"},
    "f8": {f8E4M3FN: "e4m3", f8E5M2: "e5m2"},
}
SCALE_FORMAT = f8E8M0FNU  # a bare exponent: it has no sign to clamp, and rounds only up or down
PTX_NAMES = {SCALE_FORMAT: "ue8m0"} | {t: n for row in FORMATS.values() for t, n in row.items()}
TYPES = {name: type for type, name in PTX_NAMES.items()}


class OldFormatAttr(EnumAttr):
    """Until MLIR 21 a conversion named its format with an enum, and not with a type."""

    @property
    def type(self) -> Attribute:
        return TYPES[self.data]


class ConvertFP6Type(OldFormatAttr):
    name = "nvvm.convert_fp6_type"
    CASES = ("e2m3", "e3m2")


class ConvertFP8Type(OldFormatAttr):
    name = "nvvm.convert_fp8_type"
    CASES = ("e4m3", "e5m2", "ue8m0")


@irdl_custom_directive
class OldFormat(CustomDirective):
    """`<e4m3>`, which gives the op's `dstTy`."""

    def parse(self, parser: Parser, state: ParsingState) -> None:
        if next_token(parser).startswith("#"):
            state.properties["dstTy"] = parser.parse_attribute()
            return
        with parser.in_angle_brackets():
            state.properties["dstTy"] = TYPES[parse_word(parser, TYPES, "a format")]

    def print(self, printer: Printer, state: PrintingState, op: IRDLOperation) -> None:
        state.print_whitespace(printer)
        printer.print_string(f"<{PTX_NAMES[op.properties['dstTy']]}>")
