"""`(%a, %b : i32, f32)`, as branches and operand bundles write their operands."""

from collections.abc import Sequence

from xdsl.ir import SSAValue
from xdsl.parser import Parser
from xdsl.printer import Printer


def parse_typed_operands(parser: Parser) -> Sequence[SSAValue]:
    """The whole list may be left out."""
    if not parser.parse_optional_punctuation("(") or parser.parse_optional_punctuation(")"):
        return ()
    start, plain = parser.pos, parser.Delimiter.NONE
    operands = parser.parse_comma_separated_list(plain, parser.parse_unresolved_operand)
    parser.parse_punctuation(":")
    types = parser.parse_comma_separated_list(plain, parser.parse_type)
    parser.parse_punctuation(")")
    return parser.resolve_operands(operands, types, start)


def print_typed_operands(printer: Printer, operands: Sequence[SSAValue]) -> None:
    with printer.in_parens():
        printer.print_list(operands, printer.print_ssa_value)
        printer.print_string(" : " if operands else "")
        printer.print_list((operand.type for operand in operands), printer.print_attribute)
