"""The ops that end a block."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import ClassVar, NamedTuple, Self

from xdsl.dialects.builtin import DenseArrayBase, IntegerType, VectorType, i1, i32
from xdsl.ir import Attribute, Block, SSAValue
from xdsl.irdl import (
    AttrSizedOperandSegments,
    IRDLOperation,
    irdl_op_definition,
    operand_def,
    opt_operand_def,
    opt_prop_def,
    prop_def,
    successor_def,
    traits_def,
    var_operand_def,
    var_successor_def,
)
from xdsl.irdl.declarative_assembly_format import (
    AttributeVariable,
    CustomDirective,
    ParsingState,
    PrintingState,
    irdl_custom_directive,
)
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.traits import IsTerminator

from ..attribute import attribute_field
from ..constraints import ANY_INTEGER, ANY_VALUE, named, require
from ..literals import DenseLiteral, Elements, signed
from ..op import DialectOp, add_row, split_properties
from ..types import is_integer
from ..versions import with_newest_keywords
from ..xdsl_internals import parse_typed_integer
from .operand_lists import parse_typed_operands, print_typed_operands

_LOOP = named("llvm.loop_annotation")
_LOOP_SYNTAX = "(`loop_annotation` `=` custom<LoopHints>($loop_annotation)^)?"
_WEIGHTS = DenseArrayBase.constr(i32)


@irdl_custom_directive
class LoopHints(CustomDirective):
    """A `#llvm.loop_annotation`, which may leave out its name."""

    value: AttributeVariable

    def parse(self, parser: Parser, state: ParsingState) -> None:
        self.value.set(state, attribute_field("llvm.loop_annotation").parse(parser))

    def print(self, printer: Printer, state: PrintingState, op: IRDLOperation) -> None:
        self.value.print(printer, state, op)

    def is_present(self, op: IRDLOperation) -> bool:
        return self.value.get(op) is not None

    def is_anchorable(self) -> bool:
        return True


class Edge(NamedTuple):
    block: Block
    arguments: Sequence[SSAValue]


class Terminator(DialectOp):
    """Ends a block."""

    traits = traits_def(IsTerminator())

    def edges(self) -> list[Edge]:
        return []

    def verify_(self) -> None:
        weights = self.properties.get("branch_weights")
        if isinstance(weights, DenseArrayBase) and len(weights):
            count = len(self.successors)
            require(len(weights) == count, f"expected {count} weights, found {len(weights)}")


add_row(Terminator, "llvm.unreachable")


@irdl_op_definition
class ReturnOp(Terminator):
    name = "llvm.return"
    SYNTAX: ClassVar = "attr-dict ($arg^ `:` type($arg))?"

    arg = opt_operand_def(ANY_VALUE)


def _target(block: str, operands: str) -> str:
    return f"${block} (`(` ${operands}^ `:` type(${operands}) `)`)?"


@irdl_op_definition
class BrOp(Terminator):
    name = "llvm.br"
    SYNTAX: ClassVar = with_newest_keywords(
        f"{_target('dest', 'arguments')} attr-dict", _LOOP_SYNTAX
    )
    custom_directives = (LoopHints,)

    arguments = var_operand_def(ANY_VALUE)
    dest = successor_def()
    loop_annotation = opt_prop_def(_LOOP)

    def edges(self) -> list[Edge]:
        return [Edge(self.dest, self.arguments)]


@irdl_op_definition
class CondBrOp(Terminator):
    name = "llvm.cond_br"
    SYNTAX: ClassVar = with_newest_keywords(
        "$condition (`weights` `(` $branch_weights^ `)`)? `,`"
        f"{_target('true_dest', 'true_arguments')} `,` {_target('false_dest', 'false_arguments')}"
        " attr-dict",
        _LOOP_SYNTAX,
    )
    custom_directives = (LoopHints,)

    condition = operand_def(i1)
    true_arguments = var_operand_def(ANY_VALUE)
    false_arguments = var_operand_def(ANY_VALUE)
    true_dest = successor_def()
    false_dest = successor_def()
    branch_weights = opt_prop_def(_WEIGHTS)
    loop_annotation = opt_prop_def(_LOOP)

    irdl_options = (AttrSizedOperandSegments(),)

    def edges(self) -> list[Edge]:
        return [
            Edge(self.true_dest, self.true_arguments),
            Edge(self.false_dest, self.false_arguments),
        ]


@irdl_op_definition
class SwitchOp(Terminator):
    name = "llvm.switch"

    value = operand_def(ANY_INTEGER)
    default_arguments = var_operand_def(ANY_VALUE)
    case_arguments = var_operand_def(ANY_VALUE)
    default_dest = successor_def()
    case_dests = var_successor_def()
    case_values = opt_prop_def(DenseLiteral)
    case_operand_segments = prop_def(_WEIGHTS)
    branch_weights = opt_prop_def(_WEIGHTS)

    irdl_options = (AttrSizedOperandSegments(),)

    def cases(self) -> list[int]:
        if self.case_values is None:
            return []
        assert isinstance(self.value.type, IntegerType)
        values = [signed(int(bits), self.value.type.bitwidth) for bits in self.case_values.data[1]]
        return values * len(self.case_dests) if len(values) == 1 else values

    def edges(self) -> list[Edge]:
        bounds = pairwise(accumulate(self.case_operand_segments.get_values(), initial=0))
        arguments = tuple(self.case_arguments)
        cases = [Edge(b, arguments[i:j]) for b, (i, j) in zip(self.case_dests, bounds, strict=True)]
        return [Edge(self.default_dest, self.default_arguments), *cases]

    def verify_(self) -> None:
        super().verify_()
        count, sizes = len(self.case_dests), self.case_operand_segments.get_values()
        literal = self.case_values and self.case_values.data
        require((literal.size if literal else 0) == count, f"expected {count} case values")
        require(
            not literal
            or (literal.type.element_type == self.value.type and not isinstance(literal[1], str)),
            "the case values must be literals of the type that is switched on",
        )
        require(
            len(sizes) == count
            and min((0, *sizes)) == 0
            and sum(sizes) == len(self.case_arguments),
            "case_operand_segments does not match the cases and their operands",
        )
        seen: set[int] = set()
        for case in self.cases():
            require(case not in seen, f"duplicate case {case}")
            seen.add(case)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        operand = parser.parse_unresolved_operand()
        parser.parse_punctuation(":")
        type = parser.parse_type()
        if not (isinstance(type, IntegerType) and is_integer(type)):
            parser.raise_error(f"a switch is on an integer, not {type}", operand.span)
        value = parser.resolve_operand(operand, type)
        parser.parse_punctuation(",")

        def parse_edge() -> Edge:
            return Edge(parser.parse_successor(), parse_typed_operands(parser))

        def parse_case() -> tuple[int, Edge]:
            case = parse_typed_integer(parser, type) % (1 << type.bitwidth)
            parser.parse_punctuation(":")
            return case, parse_edge()

        default = parse_edge()
        cases = parser.parse_comma_separated_list(parser.Delimiter.SQUARE, parse_case)
        entries = cls._parse_weights(parser) | parser.parse_optional_attr_dict()
        sizes = [len(edge.arguments) for _, edge in cases]
        entries["case_operand_segments"] = DenseArrayBase.from_list(i32, sizes)
        if cases:
            values = Elements(VectorType(type, [len(cases)]), tuple(case for case, _ in cases))
            entries["case_values"] = DenseLiteral(values)
        return cls.build(
            operands=[value, default.arguments, [v for _, edge in cases for v in edge.arguments]],
            successors=[default.block, [edge.block for _, edge in cases]],
            **split_properties(cls, entries),
        )

    @staticmethod
    def _parse_weights(parser: Parser) -> dict[str, Attribute]:
        if not parser.parse_optional_keyword("weights"):
            return {}
        with parser.in_parens():
            weights = parser.parse_comma_separated_list(
                parser.Delimiter.SQUARE, parser.parse_integer
            )
        return {"branch_weights": DenseArrayBase.from_list(i32, weights)}

    def print(self, printer: Printer) -> None:
        def print_edge(edge: Edge, case: int | None = None) -> None:
            printer.print_string("" if case is None else f"{case}: ")
            printer.print_block_name(edge.block)
            if edge.arguments:
                print_typed_operands(printer, edge.arguments)

        default, *edges = self.edges()
        printer.print_string(" ")
        printer.print_ssa_value(self.value)
        printer.print_string(f" : {self.value.type}, ")
        print_edge(default)
        with printer.delimited(" [", "]"):
            printer.print_list(zip(edges, self.cases(), strict=True), lambda c: print_edge(*c))
        weights = {"branch_weights": self.branch_weights} if self.branch_weights else {}
        printer.print_op_attributes(self.attributes | weights)
