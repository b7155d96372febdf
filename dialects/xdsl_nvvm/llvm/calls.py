"""Calls: of functions, of intrinsics by name, and of inline assembly."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self

from xdsl.dialects.builtin import ArrayAttr, DenseArrayBase, StringAttr, UnitAttr, i32
from xdsl.ir import Attribute, SSAValue
from xdsl.irdl import (
    AttrSizedOperandSegments,
    VarOperand,
    irdl_op_definition,
    opt_prop_def,
    opt_result_def,
    prop_def,
    var_operand_def,
)
from xdsl.parser import Parser
from xdsl.printer import Printer

from ..constraints import ANY_VALUE, Is, Keyword, array_of, named, require
from ..op import DialectOp, optional_properties, split_properties
from ..types import VOID, FunctionType, is_pointer, is_value_type
from ..xdsl_internals import next_token
from .attributes import FastMathAttr, TailCallKindAttr
from .constants import FLAT_SYMBOL
from .memory import AccessesMemory
from .operand_lists import parse_typed_operands, print_typed_operands
from .signatures import (
    CONVENTION,
    DICTIONARIES,
    SHARED_PROPERTIES,
    Keywords,
    annotations,
    parse_annotated_type,
    parse_keywords,
    parse_results,
    print_annotated_types,
)

_VALUE_OR_VOID: Is[Attribute] = Is(
    ANY_VALUE.description, lambda type: is_value_type(type) or type == VOID
)
_TAIL_CALL = Keywords("TailCallKind", TailCallKindAttr.CASES, TailCallKindAttr)


class HasBundles(DialectOp):
    """Has operand bundles, `["align"(%p, %n : !llvm.ptr, i32)]`, as its last operands."""

    if TYPE_CHECKING:  # each subclass defines it, after its other operands
        bundle_operands: VarOperand

    op_bundle_sizes = opt_prop_def(DenseArrayBase.constr(i32))
    op_bundle_tags = opt_prop_def(array_of(named(StringAttr.name)))

    def bundles(self) -> Iterator[tuple[str, Sequence[SSAValue]]]:
        sizes = self.op_bundle_sizes.get_values() if self.op_bundle_sizes else ()
        start = len(self.operands) - sum(sizes)
        for tag, size in zip(self.op_bundle_tags or (), sizes, strict=True):
            yield tag.data, tuple(self.operands)[start : start + size]
            start += size

    def verify_(self) -> None:
        sizes = self.op_bundle_sizes.get_values() if self.op_bundle_sizes else ()
        require(len(sizes) == len(self.op_bundle_tags or ()), "each operand bundle needs a tag")
        fits = sum(sizes) == len(self.bundle_operands) and min((0, *sizes)) == 0
        require(fits, "op_bundle_sizes does not match the bundles' operands")

    @staticmethod
    def parse_bundles(parser: Parser) -> tuple[list[SSAValue], dict[str, Attribute]]:
        bundles = parser.parse_optional_comma_separated_list(
            parser.Delimiter.SQUARE,
            lambda: (StringAttr(parser.parse_str_literal()), parse_typed_operands(parser)),
        )
        sizes = [len(operands) for _, operands in bundles or ()]
        entries: dict[str, Attribute] = {"op_bundle_sizes": DenseArrayBase.from_list(i32, sizes)}
        if bundles:
            entries["op_bundle_tags"] = ArrayAttr(tag for tag, _ in bundles)
        return [operand for _, operands in bundles or () for operand in operands], entries

    def print_bundles(self, printer: Printer) -> None:
        def print_bundle(bundle: tuple[str, Sequence[SSAValue]]) -> None:
            printer.print_attribute(StringAttr(bundle[0]))
            print_typed_operands(printer, bundle[1])

        if self.op_bundle_tags:
            with printer.delimited(" [", "]"):
                printer.print_list(self.bundles(), print_bundle)


class CallLike(HasBundles):
    """`callee(arguments) bundles attributes : signature`."""

    SPELLED: ClassVar = (
        *("operandSegmentSizes", "op_bundle_sizes", "op_bundle_tags", "arg_attrs", "res_attrs"),
        *("callee", "intrin", "CConv", "TailCallKind", "var_callee_type"),
    )

    arguments = var_operand_def(ANY_VALUE)
    bundle_operands = var_operand_def(ANY_VALUE)
    res = opt_result_def(_VALUE_OR_VOID)
    fastmathFlags = opt_prop_def(FastMathAttr)

    irdl_options = (AttrSizedOperandSegments(),)

    @classmethod
    def parse_rest(cls, parser: Parser, entries: dict[str, Any], pointer: Any = None) -> Self:
        operands = parser.parse_op_args_list()
        if parser.parse_optional_keyword("vararg"):
            with parser.in_parens():
                entries["var_callee_type"] = parser.parse_type()
        bundled, bundle_entries = cls.parse_bundles(parser)
        entries |= bundle_entries | parser.parse_optional_attr_dict()
        parser.parse_punctuation(":")
        start, types = parser.pos, []
        if pointer:
            operands, types = [pointer, *operands], [parser.parse_type()]
            parser.parse_punctuation(",")
        paren = parser.Delimiter.PAREN
        inputs = parser.parse_comma_separated_list(paren, lambda: parse_annotated_type(parser))
        parser.parse_punctuation("->")
        results = parse_results(parser)
        if len(results) > 1:
            parser.raise_error("a call has at most one result", start)
        if "intrin" in entries:  # up to MLIR 20, its dictionary came last
            entries |= parser.parse_optional_attr_dict()
        entries |= annotations("arg_attrs", inputs) | annotations("res_attrs", results)
        arguments = parser.resolve_operands(operands, types + [t for t, _ in inputs], start)
        return cls.build(
            operands=[arguments, bundled],
            result_types=[[type for type, _ in results]],
            **split_properties(cls, entries),
        )

    def print_rest(self, printer: Printer, pointer: SSAValue | None = None) -> None:
        arguments = self.arguments[1:] if pointer else self.arguments
        with printer.in_parens():
            printer.print_list(arguments, printer.print_ssa_value)
        if "var_callee_type" in self.properties:
            printer.print_string(f" vararg({self.properties['var_callee_type']})")
        self.print_bundles(printer)
        entries = self.properties | self.attributes
        printer.print_op_attributes(entries, reserved_attr_names=self.SPELLED)
        printer.print_string(f" : {pointer.type}, " if pointer else " : ")
        print_annotated_types(printer, self, "arg_attrs", [value.type for value in arguments])
        printer.print_string(" -> ")
        print_annotated_types(printer, self, "res_attrs", self.result_types)


_CallProperties = optional_properties(
    "CallProperties",
    SHARED_PROPERTIES | {"builtin nobuiltin": UnitAttr, "trap_func_name": StringAttr},
)


@irdl_op_definition
class CallOp(CallLike, AccessesMemory, _CallProperties):
    """Calls `callee` or, without one, the pointer that is its first argument."""

    name = "llvm.call"

    callee = opt_prop_def(FLAT_SYMBOL)
    var_callee_type = opt_prop_def(FunctionType)
    TailCallKind = opt_prop_def(TailCallKindAttr)

    def verify_(self) -> None:
        super().verify_()
        indirect = self.arguments and is_pointer(self.arguments[0].type)
        require(self.callee or indirect, "a call without a callee starts with a pointer operand")
        variadic = self.var_callee_type is None or self.var_callee_type.data.variadic
        require(variadic, "the type in vararg(...) must be variadic")
        require(VOID not in self.result_types, "a call of a void function has no result: `-> ()`")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        entries = parse_keywords(parser, CONVENTION, _TAIL_CALL)
        if next_token(parser).startswith("%"):
            return cls.parse_rest(parser, entries, parser.parse_unresolved_operand())
        if not next_token(parser).startswith("@"):
            parser.raise_error("expected a callee: @name, or a pointer")
        return cls.parse_rest(parser, entries | {"callee": parser.parse_attribute()})

    def print(self, printer: Printer) -> None:
        for name, default in (("CConv", "ccc"), ("TailCallKind", "none")):
            word = getattr(self.properties.get(name), "data", default)
            printer.print_string("" if word == default else f" {word}")
        printer.print_string(f" {self.callee or ''}")
        if not self.callee:
            printer.print_ssa_value(self.arguments[0])
        self.print_rest(printer, None if self.callee else self.arguments[0])


@irdl_op_definition
class CallIntrinsicOp(CallLike):
    """Calls any LLVM intrinsic by its name."""

    name = "llvm.call_intrinsic"

    intrin = prop_def(StringAttr)
    arg_attrs = opt_prop_def(DICTIONARIES)
    res_attrs = opt_prop_def(DICTIONARIES)

    def verify_(self) -> None:
        super().verify_()
        require(self.intrin.data.startswith("llvm."), "an intrinsic's name starts with 'llvm.'")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        return cls.parse_rest(parser, {"intrin": StringAttr(parser.parse_str_literal())})

    def print(self, printer: Printer) -> None:
        printer.print_string(f" {self.intrin}")
        self.print_rest(printer)


@irdl_op_definition
class InlineAsmOp(DialectOp):
    name = "llvm.inline_asm"
    SYNTAX: ClassVar = (
        "(`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)?"
        " (`tail_call_kind` `=` $tail_call_kind^)? (`convergent` $convergent^)?"
        " (`asm_dialect` `=` $asm_dialect^)? (`operand_attrs` `=` $operand_attrs^)? attr-dict"
        " $asm_string `,` $constraints $arguments `:` functional-type(operands, results)"
    )

    arguments = var_operand_def(ANY_VALUE)
    res = opt_result_def(_VALUE_OR_VOID)
    asm_string = prop_def(StringAttr)
    constraints = prop_def(StringAttr)
    has_side_effects = opt_prop_def(UnitAttr)
    convergent = opt_prop_def(UnitAttr)
    is_align_stack = opt_prop_def(UnitAttr)
    tail_call_kind = opt_prop_def(TailCallKindAttr)
    asm_dialect = opt_prop_def(Keyword("att intel"))
    operand_attrs = opt_prop_def(ArrayAttr)
