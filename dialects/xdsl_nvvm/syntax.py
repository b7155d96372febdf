"""xDSL's declarative assembly format, with what upstream's ops need beyond it.

- An enum or a record is read in every spelling: `down`, `<down>`, `#nvvm.shfl_kind<down>`.
- An optional property is read only when the next token can start it.
- `attr-dict` takes any property, so moving one out of the dictionary breaks no version.
- `operands` and `type(operands)` work with several optional operands.
- ``oilist(`a` $a^ | `b` $b^)`` reads its clauses in any order.
- `type($operand)` reads a pointer without its name, `<3>`, as upstream prints some.
- Types that the syntax leaves out may come from the op's `infer_types`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from xdsl.dialects.builtin import StringAttr, UnitAttr
from xdsl.ir import Attribute, Data
from xdsl.irdl import IRDLOperation, OpDef, OptionalDef, VariadicDef
from xdsl.irdl.declarative_assembly_format import (
    AttrDictDirective,
    AttributeVariable,
    FormatDirective,
    FormatProgram,
    OperandsDirective,
    OperandVariable,
    OptionalGroupDirective,
    OptionalUnitAttrVariable,
    ParsingState,
    PrintingState,
    TypeDirective,
)
from xdsl.irdl.declarative_assembly_format_parser import FormatParser
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.utils.exceptions import VerifyException

from .attribute import DialectAttr, EnumAttr, next_token
from .constraints import Integer
from .types import PointerType

if TYPE_CHECKING:
    from .op import DialectOp


@dataclass(frozen=True, eq=False, repr=False)
class Property(AttributeVariable):
    """`$name` for a property that has a short spelling, or `qualified($name)` for its long one."""

    kind: Integer | type[DialectAttr[Any]] | type[StringAttr]
    qualified: bool

    def parse_attr(self, parser: Parser) -> Attribute:
        if isinstance(self.kind, Integer):
            return self.kind.parse_short(parser)
        if not issubclass(self.kind, DialectAttr):
            return StringAttr(parser.parse_str_literal())
        if next_token(parser).startswith("#"):
            return parser.parse_attribute()
        return self.kind(self.kind.parse_parameter(parser))

    def parse_optional(self, parser: Parser, state: ParsingState) -> None:
        token, kind = next_token(parser), self.kind
        if isinstance(kind, Integer):
            present = kind.starts_with(token)
        elif issubclass(kind, DialectAttr):
            present = token[:1] in ("#", "<") or (
                issubclass(kind, EnumAttr) and token in kind.CASES
            )
        else:
            present = token.startswith('"')
        if present:
            self.parse(parser, state)

    def print(self, printer: Printer, state: PrintingState, op: IRDLOperation) -> None:
        if (attr := self.get(op)) is None:
            return
        state.print_whitespace(printer)
        if isinstance(self.kind, Integer):
            self.kind.print_short(printer, attr)  # pyright: ignore[reportArgumentType]
        elif isinstance(attr, DialectAttr) and not self.qualified:
            attr.print_parameter(printer)
        else:
            printer.print_attribute(attr)

    def can_parse_empty(self) -> bool:
        return False

    def can_start_optional_group(self) -> bool:
        return True


@dataclass(frozen=True, eq=False, repr=False)
class _Dictionary(AttrDictDirective):
    def parse(self, parser: Parser, state: ParsingState) -> None:
        if self.with_keyword and not parser.parse_optional_keyword("attributes"):
            return
        start, definition = parser.pos, state.op_type.get_irdl_definition()
        for name, value in parser.parse_optional_attr_dict().items():
            if name in state.properties:
                parser.raise_error(f"'{name}' is given twice", start)
            (state.properties if name in definition.properties else state.attributes)[name] = value


class _OperandType(TypeDirective):
    def parse(self, parser: Parser, state: ParsingState) -> None:
        if next_token(parser) == "<" and isinstance(self.inner, OperandVariable):
            self.set(state, [PointerType(PointerType.parse_parameter(parser))])
        else:
            super().parse(parser, state)


class _Operands(OperandsDirective):
    def _set_using_variadic_index(
        self, op_type: Any, field: list[Any], construct: Any, field_name: str, set_to: Sequence[Any]
    ) -> None:
        """Deal `set_to` out in order: what the required operands leave goes to the first others."""
        definitions = [d for _, d in op_type.get_irdl_definition().operands]
        spare = len(set_to) - sum(not isinstance(d, VariadicDef) for d in definitions)
        sizes: list[int] = []
        for definition in definitions:
            size = 1
            if isinstance(definition, VariadicDef):
                size = max(0, min(spare, 1) if isinstance(definition, OptionalDef) else spare)
                spare -= size
            sizes.append(size)
        _deal(set_to, sizes, field, field_name)

    def set_types(self, state: ParsingState, types: Sequence[Attribute]) -> None:
        _deal(types, [len(group or ()) for group in state.operands], state.operand_types, "type")


def _deal(items: Sequence[Any], sizes: list[int], groups: list[Any], what: str) -> None:
    if sum(sizes) != len(items):
        raise VerifyException(f"expected {sum(sizes)} {what}s, found {len(items)}")
    start = 0
    for index, size in enumerate(sizes):
        groups[index], start = items[start : start + size], start + size


class _AnyOrder(FormatDirective):
    def __init__(self, clauses: list[OptionalGroupDirective]) -> None:
        object.__setattr__(self, "clauses", clauses)

    clauses: list[OptionalGroupDirective]

    def parse(self, parser: Parser, state: ParsingState) -> None:
        pending = list(self.clauses)
        while True:
            start = parser.pos
            for clause in pending:
                clause.parse(parser, state)
                if parser.pos != start:
                    pending = [other for other in pending if other is not clause]
                    break
            else:
                return

    def print(self, printer: Printer, state: PrintingState, op: IRDLOperation) -> None:
        for clause in self.clauses:
            clause.print(printer, state, op)


class Syntax(FormatProgram):
    def parse(self, parser: Parser, op_type: "type[DialectOp]") -> "DialectOp":  # pyright: ignore[reportIncompatibleMethodOverride]
        state = ParsingState(op_type)
        for directive in self.stmts:
            directive.parse(parser, state)
        operands = [group or () for group in state.operands]
        operand_types, result_types = op_type.complete_types(
            list(map(len, operands)), state.operand_types, state.result_types, state.properties
        )
        if parser.ctx.get_optional_type("llvm.ptr").__module__ == "xdsl.dialects.llvm":
            from .types import to_stock

            result_types = [list(map(to_stock, group)) for group in result_types]
        return op_type.build(
            operands=[
                parser.resolve_operands(group, types, parser.pos)
                for group, types in zip(operands, operand_types, strict=True)
            ],
            result_types=result_types,
            attributes=state.attributes,
            properties=state.properties,
            successors=state.successors,
        )


def compile_syntax(text: str, definition: OpDef) -> Syntax:
    return _SyntaxParser(text, definition).parse_format()


class _SyntaxParser(FormatParser):
    def parse_format(self) -> Syntax:
        """An operand that the text leaves out is absent, as in a version that lacks it."""
        elements: list[FormatDirective] = []
        while self._current_token.text:
            elements.append(self.parse_format_directive(False))
        index = self.verify_attr_dict(elements)
        plain = elements[index]
        assert isinstance(plain, AttrDictDirective)
        unspelled = self.op_def.properties.keys() - self.seen_properties - {"operandSegmentSizes"}
        elements[index] = _Dictionary(plain.with_keyword, set(), unspelled)
        return Syntax(tuple(elements))

    def parse_format_directive(self, inside_ref: bool) -> FormatDirective:
        if not self.parse_optional_keyword("oilist"):
            return super().parse_format_directive(inside_ref)
        return _AnyOrder(self.parse_list(self.Delimiter.PAREN, self._parse_clause, "|"))

    def _parse_clause(self) -> OptionalGroupDirective:
        elements: list[FormatDirective] = []
        anchor = None
        while self._current_token.text not in ("|", ")"):
            elements.append(self.parse_format_directive(False))
            if self.parse_optional_keyword("^"):
                anchor = elements[-1]
        if anchor is None:
            self.raise_error("every oilist clause needs an anchor")
        return OptionalGroupDirective(anchor, (), elements[0], tuple(elements[1:]), ())

    def parse_optional_variable(
        self, inside_ref: bool, *, qualified: bool = False
    ) -> FormatDirective | None:
        variable = super().parse_optional_variable(inside_ref, qualified=qualified)
        if not isinstance(variable, AttributeVariable) or not variable.is_property:
            return variable
        constraint = self.op_def.properties[variable.name].constr
        kind = constraint if isinstance(constraint, Integer) else attribute_class(constraint)
        if kind is UnitAttr:
            return OptionalUnitAttrVariable(variable.name, True)
        if isinstance(kind, Integer) or (kind and issubclass(kind, DialectAttr | StringAttr)):
            name, optional, default = variable.name, variable.is_optional, variable.default_value
            return Property(name, True, optional, default, kind, qualified)
        return variable

    def parse_type_directive(self, inside_ref: bool) -> FormatDirective:
        with self.in_parens():
            return _OperandType(self.parse_typeable_directive(inside_ref))

    def create_operands_directive(self, inside_type: bool, inside_ref: bool) -> OperandsDirective:
        return _Operands()


def attribute_class(constraint: Any) -> type[Attribute] | type[Data[Any]] | None:
    """The one class of attribute that a constraint allows, if there is just one."""
    bases = constraint.get_bases()
    return next(iter(bases)) if bases and len(bases) == 1 else None
