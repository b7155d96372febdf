"""Function definitions and declarations."""

from typing import ClassVar, Self

from xdsl.dialects.builtin import (
    ArrayAttr,
    DenseArrayBase,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
    UnitAttr,
    i32,
)
from xdsl.ir import Attribute, Region
from xdsl.irdl import irdl_op_definition, opt_prop_def, prop_def, region_def, traits_def
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.traits import IsolatedFromAbove

from ..attribute import next_token
from ..constraints import BOOL, require
from ..op import DialectOp, optional_properties, split_properties
from ..types import VOID, FunctionType, Signature
from . import attributes
from .attributes import ALIGNMENT, UNNAMED_ADDR, VISIBILITY, CConvAttr, LinkageAttr
from .constants import FLAT_SYMBOL
from .signatures import (
    SHARED_PROPERTIES,
    Annotated,
    annotations,
    annotations_of,
    parse_annotated_type,
    parse_keywords,
    parse_results,
    print_annotated_type,
    print_annotated_types,
)


class SymbolOp(DialectOp):
    """What functions, globals and aliases have in common."""

    KEYWORDS: ClassVar = {
        "linkage": LinkageAttr,
        "visibility_": VISIBILITY,
        "unnamed_addr": UNNAMED_ADDR,
    }

    sym_name = prop_def(StringAttr)
    sym_visibility = opt_prop_def(StringAttr)
    linkage = prop_def(LinkageAttr, default_value=LinkageAttr("external"))
    visibility_ = opt_prop_def(VISIBILITY)
    unnamed_addr = opt_prop_def(UNNAMED_ADDR)
    dso_local = opt_prop_def(UnitAttr)
    body = region_def()

    traits = traits_def(IsolatedFromAbove())

    @staticmethod
    def parse_comdat(parser: Parser) -> dict[str, Attribute]:
        if not parser.parse_optional_keyword("comdat"):
            return {}
        with parser.in_parens():
            return {"comdat": parser.parse_attribute()}

    def print_name(self, printer: Printer, *keywords: str) -> None:
        """Enums other than the linkage are left to the dictionary, which reads them too."""
        printer.print_string(" ".join(("", self.linkage.data, *filter(None, keywords), "")))
        printer.print_symbol_name(self.sym_name.data)

    def print_dictionary(self, printer: Printer, *spelled: str, keyword: bool = False) -> None:
        printer.print_op_attributes(
            self.properties | self.attributes,
            reserved_attr_names=("sym_name", "linkage", *spelled),
            print_keyword=keyword,
        )

    def print_body(self, printer: Printer) -> None:
        if self.body.blocks:
            printer.print_string(" ")
            printer.print_region(self.body, print_entry_block_args=False)


_FunctionProperties = optional_properties(
    "FunctionProperties",
    SHARED_PROPERTIES
    | {
        "comdat": SymbolRefAttr,
        "personality": FLAT_SYMBOL,
        "passthrough": ArrayAttr,
        "alignment": ALIGNMENT,
        "optimize_none use_sample_profile": UnitAttr,
        "no_infs_fp_math no_nans_fp_math no_signed_zeros_fp_math": BOOL,
        "garbageCollector section target_cpu tune_cpu reciprocal_estimates prefer_vector_width"
        " denormal_fp_math denormal_fp_math_f32 fp_contract instrument_function_entry"
        " instrument_function_exit": StringAttr,
        "function_entry_count intel_reqd_sub_group_size": IntegerAttr,
        "work_group_size_hint reqd_work_group_size": DenseArrayBase.constr(i32),
        "denormal_fpenv": attributes.DenormalEnvironmentAttr,
        "frame_pointer": attributes.FramePointerKindAttr,
        "target_features": attributes.TargetFeaturesAttr,
        "uwtable_kind": attributes.UWTableKindAttr,
        "vec_type_hint": attributes.VecTypeHintAttr,
        "vscale_range": attributes.VScaleRangeAttr,
    },
)


@irdl_op_definition
class FuncOp(SymbolOp, _FunctionProperties):
    """A function, or with an empty body a declaration."""

    name = "llvm.func"

    function_type = prop_def(FunctionType)

    def verify_(self) -> None:
        output, inputs, _ = self.function_type.data
        for name, count in (("arg_attrs", len(inputs)), ("res_attrs", int(output != VOID))):
            fits = len(annotations_of(self, name, count)) == count
            require(fits, f"'{name}' has more than {count} dictionaries")
        require(self.linkage.data not in ("common", "appending"), "that linkage is for globals")
        given = self.properties.keys()
        require(not {"no_inline", "always_inline"} <= given, "no_inline contradicts always_inline")
        require(
            "optimize_none" not in given or "no_inline" in given, "optimize_none needs no_inline"
        )

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        entries = parse_keywords(parser, CConv=CConvAttr, **cls.KEYWORDS)
        entries["sym_name"] = parser.parse_symbol_name()
        named: list[Parser.Argument] = []

        def parse_input() -> Annotated | None:
            if parser.parse_optional_punctuation("..."):
                if next_token(parser) != ")":
                    parser.raise_error("expected ')' after '...'")
                return None
            name = parser.parse_optional_argument(expect_type=False)
            if name:
                parser.parse_punctuation(":")
            annotated = parse_annotated_type(parser)
            location = parser.parse_optional_location()
            if name:
                named.append(Parser.Argument(name.name, annotated[0], location))
            return annotated

        start = parser.pos
        listed = parser.parse_comma_separated_list(parser.Delimiter.PAREN, parse_input)
        inputs = [item for item in listed if item is not None]
        results = parse_results(parser) if parser.parse_optional_punctuation("->") else []
        if len(results) > 1:
            parser.raise_error("a function has at most one result; return a struct", start)
        if named and len(named) != len(inputs):
            parser.raise_error("either all arguments have names, or none has", start)
        types = tuple(type for type, _ in inputs)
        signature = Signature(results[0][0] if results else VOID, types, None in listed)
        entries["function_type"] = FunctionType(signature)
        entries |= annotations("arg_attrs", inputs) | annotations("res_attrs", results)
        if parser.parse_optional_keyword("vscale_range"):
            bounds = parser.parse_comma_separated_list(parser.Delimiter.PAREN, parser.parse_integer)
            values = zip(("minRange", "maxRange"), bounds, strict=False)
            record = {key: IntegerAttr(bound, i32) for key, bound in values}
            entries["vscale_range"] = attributes.VScaleRangeAttr.of(**record)
        entries |= cls.parse_comdat(parser)
        if parser.parse_optional_keyword("attributes"):
            entries |= parser.parse_optional_attr_dict()
        # Without named arguments, the body may name them in a label of its own.
        body = parser.parse_optional_region(named or None)
        return cls.create(regions=[body or Region()], **split_properties(cls, entries))

    def print(self, printer: Printer) -> None:
        output, inputs, variadic = self.function_type.data
        entry, dictionaries = self.body.first_block, annotations_of(self, "arg_attrs", len(inputs))

        def print_input(index: int) -> None:
            if entry:
                printer.print_ssa_value(entry.args[index])
                printer.print_string(": ")
            print_annotated_type(printer, inputs[index], dictionaries[index])

        self.print_name(printer)
        with printer.in_parens():
            printer.print_list(range(len(inputs)), print_input)
            printer.print_string((", ..." if inputs else "...") * variadic)
        if output != VOID:
            printer.print_string(" -> ")
            print_annotated_types(printer, self, "res_attrs", [output])
        self.print_dictionary(printer, "function_type", "arg_attrs", "res_attrs", keyword=True)
        self.print_body(printer)
