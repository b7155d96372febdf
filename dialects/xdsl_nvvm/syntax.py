"""xDSL's declarative assembly format, with what upstream's ops need beyond it.

- An enum or a record is read in every spelling: `down`, `<down>`, `#nvvm.shfl_kind<down>`.
- An optional property is read only when the next token can start it.
- `attr-dict` takes any property, so moving one out of the dictionary breaks no version. It also
  takes the newest MLIR's list before the dictionary, `<alignment = 4, nontemporal>`, and for an
  op that `HasKeywords` its clauses, `rnd = <rn> ftz = true`.
- `enum($name)` prints an enum without its brackets.
- `operands` and `type(operands)` work with several optional operands.
- ``oilist(`a` $a^ | `b` $b^)`` reads its clauses in any order.
- `type($operand)` reads a pointer without its name, `<3>`, as upstream prints some.
- Types that the syntax leaves out may come from the op's `infer_types`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any

from xdsl.dialects.builtin import StringAttr, UnitAttr
from xdsl.ir import Attribute, Data
from xdsl.irdl import IRDLOperation, OpDef, Variadicity
from xdsl.irdl.declarative_assembly_format import (
    AttrDictDirective,
    AttributeVariable,
    CustomDirective,
    FormatDirective,
    FormatProgram,
    OperandDirective,
    OperandsDirective,
    OperandVariable,
    OptionalGroupDirective,
    OptionalOperandVariable,
    OptionalUnitAttrVariable,
    ParsingState,
    PrintingState,
    TypeDirective,
)
from xdsl.irdl.declarative_assembly_format_parser import FormatParser
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.utils.exceptions import VerifyException

from .attribute import DialectAttr, EnumAttr, parse_word
from .constraints import Integer
from .keywords import parse_clauses
from .types import PointerType, to_stock
from .xdsl_internals import DistributedOperands, next_token, seek

if TYPE_CHECKING:
    from .op import DialectOp


@dataclass(frozen=True, eq=False, repr=False)
class Property(AttributeVariable):
    """`$name` for a property that has a short spelling, or `qualified($name)` for its long one."""

    kind: Integer | type[DialectAttr[Any]] | type[StringAttr]
    qualified: bool
    is_bare: bool = False

    def parse_attr(self, parser: Parser) -> Attribute:
        if next_token(parser).startswith("#"):  # its long spelling, or an alias
            return parser.parse_attribute()
        if isinstance(self.kind, Integer):
            return self.kind.parse_short(parser)
        if not issubclass(self.kind, DialectAttr):
            return StringAttr(parser.parse_str_literal())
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
        elif isinstance(attr, EnumAttr) and self.is_bare:
            printer.print_identifier_or_string_literal(attr.data)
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
        start, definition = parser.pos, state.op_type.get_irdl_definition()
        parse_value = partial(_parse_clause_value, parser, definition)
        entries = [*parse_clauses(parser, state, self.expected_properties, parse_value)]
        entries += parse_properties(parser, definition).items()
        if not self.with_keyword or parser.parse_optional_keyword("attributes"):
            entries += parser.parse_optional_attr_dict().items()
        for name, value in entries:
            if name in state.properties:
                parser.raise_error(f"'{name}' is given twice", start)
            (state.properties if name in definition.properties else state.attributes)[name] = value


def _parse_clause_value(parser: Parser, definition: OpDef, name: str) -> Attribute:
    """What follows a keyword. A type after an integer is the op's, so it is left unread."""
    constraint = definition.properties[name].constr
    if attribute_class(constraint) is UnitAttr:
        return UnitAttr()
    parser.parse_punctuation("=")
    if isinstance(constraint, Integer) and not next_token(parser).startswith("#"):
        return constraint.parse_short(parser)
    return parse_short_value(parser, constraint)


class _OperandType(TypeDirective):
    def parse(self, parser: Parser, state: ParsingState) -> None:
        if next_token(parser) == "<" and isinstance(self.inner, OperandVariable):
            self.set(state, [PointerType(PointerType.parse_parameter(parser))])
        else:
            super().parse(parser, state)


class _Operands(DistributedOperands):
    def parse(self, parser: Parser, state: ParsingState) -> None:
        """A comma before anything but an operand belongs to what follows."""
        start, first = parser.pos, parser.parse_optional_unresolved_operand()
        operands = [first] if first else []
        while operands and next_token(parser) == ",":
            comma = parser.pos
            parser.parse_punctuation(",")
            if next_token(parser).isidentifier():
                seek(parser, comma)
                break
            operands.append(parser.parse_unresolved_operand())
        try:
            self.distribute(state.op_type.get_irdl_definition(), operands, state.operands)
        except VerifyException as error:
            parser.raise_error(str(error), start, parser.pos)

    def distribute(self, definition: OpDef, operands: Sequence[Any], fields: list[Any]) -> None:
        """Each required field takes one operand, and the first optional ones take the rest."""
        kinds = [field.variadicity for _, field in definition.operands]
        spare = len(operands) - kinds.count(Variadicity.SINGLE)
        sizes: list[int] = []
        for kind in kinds:
            size = 1
            if kind is not Variadicity.SINGLE:
                size = max(0, min(spare, 1) if kind is Variadicity.OPTIONAL else spare)
                spare -= size
            sizes.append(size)
        _deal(operands, sizes, fields, "operand")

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
    def read(
        self, parser: Parser, op_type: type[DialectOp], implied: Mapping[str, Any]
    ) -> ParsingState:
        """Everything but resolving the operands, so that another syntax may still be tried."""
        state = ParsingState(op_type)
        for directive in self.stmts:
            directive.parse(parser, state)
        state.properties = {**implied, **state.properties}
        counts = [len(group or ()) for group in state.operands]
        completed: Any = op_type.complete_types(
            counts, state.operand_types, state.result_types, state.properties
        )
        state.operand_types, state.result_types = completed
        for count, types in zip(counts, completed[0], strict=True):
            if count != len(types):
                raise VerifyException(f"expected {count} operand types, found {len(types)}")
        return state

    def can_express(self, op: IRDLOperation) -> bool:
        """Whether it names each operand that `op` has, and `op` has each part that it requires."""
        variables = list(_variables(self.stmts, False))
        spelled = {getattr(variable, "name", "operands") for variable, _ in variables}
        operands = {name for name, _ in op.get_irdl_definition().operands if getattr(op, name)}
        required = {v.name for v, is_optional in variables if not is_optional and _is_single(v)}
        is_whole = operands <= spelled or "operands" in spelled
        return is_whole and required <= operands | op.properties.keys()


def _variables(directives: Iterable[Any], is_optional: bool) -> Iterator[tuple[Any, bool]]:
    """The operands and properties among them, each with whether it may be left out."""
    for directive in directives:
        if isinstance(directive, OptionalGroupDirective):
            group = (directive.then_first, *directive.then_elements, *directive.else_elements)
            yield from _variables(group, True)
        elif isinstance(directive, _AnyOrder):
            yield from _variables(directive.clauses, True)
        elif isinstance(directive, CustomDirective):
            yield from _variables((getattr(directive, name) for name in directive.parameters), True)
        elif isinstance(directive, AttributeVariable | OperandDirective | OperandsDirective):
            yield directive, is_optional


def _is_single(variable: Any) -> bool:
    return isinstance(variable, AttributeVariable | OperandVariable | OptionalOperandVariable)


def is_between_ops(parser: Parser) -> bool:
    """Whether the next token may follow an op: `}`, or the start of a location, op or block."""
    token = next_token(parser)
    return token in ("", "}", "loc") or token[0] in '%^"' or (token[0].isalpha() and "." in token)


def build_op(parser: Parser, op_type: type[DialectOp], state: ParsingState) -> DialectOp:
    result_types: Any = state.result_types
    pointer_type = parser.ctx.get_optional_type("llvm.ptr")
    if pointer_type and pointer_type.__module__ == "xdsl.dialects.llvm":
        result_types = [list(map(to_stock, group)) for group in result_types]
    operands = [
        parser.resolve_operands(group or (), types or (), parser.pos)
        for group, types in zip(state.operands, state.operand_types, strict=True)
    ]
    groups = {"operands": operands, "result_types": result_types, "successors": state.successors}
    entries: Any = {"attributes": state.attributes, "properties": state.properties}
    if op_type.get_irdl_definition().options:  # it records the sizes of its groups
        return op_type.build(**groups, **entries)
    return op_type.create(**{name: [*chain(*each)] for name, each in groups.items()}, **entries)


def parse_properties(parser: Parser, definition: OpDef) -> dict[str, Attribute]:
    """`<alignment = 4, nontemporal>` or `<{alignment = 4 : i64}>`, if that is next."""
    if not parser.parse_optional_punctuation("<"):
        return {}
    entries = parser.parse_optional_attr_dict()
    while not parser.parse_optional_punctuation(">"):
        if entries:
            parser.parse_punctuation(",")
        start, name = parser.pos, parse_word(parser, definition.properties, "a property")
        if name in entries:
            parser.raise_error(f"'{name}' is given twice", start)
        has_value = parser.parse_optional_punctuation("=")
        constraint = definition.properties[name].constr
        entries[name] = parse_short_value(parser, constraint) if has_value else UnitAttr()
    return entries


def parse_short_value(parser: Parser, constraint: Any) -> Attribute:
    """A property's value, without whatever its constraint implies."""
    token, kind = next_token(parser), attribute_class(constraint)
    if isinstance(constraint, Integer) and constraint.starts_with(token):
        value = constraint.parse_short(parser)
        if parser.parse_optional_punctuation(":"):
            parser.parse_type()
        return value
    if kind and issubclass(kind, DialectAttr) and not token.startswith("#"):
        return kind(kind.parse_parameter(parser))
    return parser.parse_attribute()


def compile_syntax(text: str, definition: OpDef) -> Syntax:
    return _SyntaxParser(text, definition).parse_format()


class _SyntaxParser(FormatParser):
    def parse_format(self) -> Syntax:
        """An operand that the text leaves out is absent, as in a version that lacks it."""
        elements: list[FormatDirective] = []
        while next_token(self):
            elements.append(self.parse_format_directive(inside_ref=False))
        index = self.verify_attr_dict(elements)
        plain = elements[index]
        assert isinstance(plain, AttrDictDirective)
        unspelled = self.op_def.properties.keys() - self.seen_properties - {"operandSegmentSizes"}
        elements[index] = _Dictionary(plain.with_keyword, set(), unspelled)
        return Syntax(tuple(elements))

    def parse_format_directive(self, *, inside_ref: bool) -> FormatDirective:
        if self.parse_optional_keyword("enum"):
            with self.in_parens():
                variable = self.parse_optional_variable(inside_ref=inside_ref, qualified=False)
            assert isinstance(variable, Property)
            return replace(variable, is_bare=True)
        if not self.parse_optional_keyword("oilist"):
            return super().parse_format_directive(inside_ref=inside_ref)
        return _AnyOrder(self.parse_list(self.Delimiter.PAREN, self._parse_clause, "|"))

    def _parse_clause(self) -> OptionalGroupDirective:
        elements: list[FormatDirective] = []
        anchor = None
        while next_token(self) not in ("|", ")"):
            elements.append(self.parse_format_directive(inside_ref=False))
            if self.parse_optional_keyword("^"):
                anchor = elements[-1]
        if anchor is None:
            self.raise_error("every oilist clause needs an anchor")
        return OptionalGroupDirective(anchor, (), elements[0], tuple(elements[1:]), ())

    def parse_optional_variable(
        self, *, inside_ref: bool, qualified: bool
    ) -> FormatDirective | None:
        variable = super().parse_optional_variable(inside_ref=inside_ref, qualified=qualified)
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

    def parse_type_directive(self, *, inside_ref: bool, qualified: bool) -> FormatDirective:
        """A type is always printed with its name, which every version reads."""
        with self.in_parens():
            return _OperandType(
                self.parse_typeable_directive(inside_ref=inside_ref, qualified=True)
            )

    def create_operands_directive(
        self, *, inside_type: bool, inside_ref: bool
    ) -> OperandsDirective:
        return _Operands()


def attribute_class(constraint: Any) -> type[Attribute] | type[Data[Any]] | None:
    """The one class of attribute that a constraint allows, if there is just one."""
    bases = constraint.get_bases()
    return next(iter(bases)) if bases and len(bases) == 1 else None
