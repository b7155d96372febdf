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
from xdsl.utils.exceptions import VerifyException

from ..attribute import print_text
from ..constraints import BOOL, Integer, Is, array_of, named, require
from ..op import DialectOp, optional_properties, split_properties
from ..types import VOID, FunctionType, KeywordType, Signature, StructType
from ..xdsl_internals import next_token
from . import attributes
from .attributes import ALIGNMENT, TLS_MODE, UNNAMED_ADDR, VISIBILITY, CConvAttr, LinkageAttr
from .constants import FLAT_SYMBOL
from .signatures import (
    CONVENTION,
    SHARED_PROPERTIES,
    Annotated,
    Keywords,
    annotations,
    annotations_of,
    parse_annotated_type,
    parse_keywords,
    parse_results,
    print_annotated_type,
    print_annotated_types,
)

# Undotted attributes that producers leave on functions. Upstream's translation ignores them.
_PRODUCERS_MARKS = frozenset(
    {"noinline", "libname", "libpath", "ws_num_warps"}  # Triton
    | {"known_block_size", "known_grid_size", "known_cluster_size", "workgroup_attributions"}
)


class SymbolOp(DialectOp):
    """What functions, globals and aliases have in common."""

    KEYWORDS: ClassVar = (
        Keywords("linkage", LinkageAttr.CASES, LinkageAttr),
        Keywords("visibility_", VISIBILITY.cases, VISIBILITY.convert),
        Keywords("unnamed_addr", UNNAMED_ADDR.cases, UNNAMED_ADDR.convert),
    )

    sym_name = prop_def(StringAttr)
    sym_visibility = opt_prop_def(StringAttr)
    linkage = prop_def(LinkageAttr, default_value=LinkageAttr("external"))
    visibility_ = opt_prop_def(VISIBILITY)
    unnamed_addr = opt_prop_def(UNNAMED_ADDR)
    dso_local = opt_prop_def(UnitAttr)
    body = region_def()

    traits = traits_def(IsolatedFromAbove())

    def verify_(self) -> None:
        is_local = self.linkage.data in ("private", "internal")
        is_restricted = self.visibility_ and self.visibility_.value.data
        require(not (is_local and is_restricted), "a local symbol cannot be hidden or protected")

    def stray_attributes(self) -> list[str]:
        """Producers mark symbols for their own passes, so no name is taken for a misspelling."""
        return [
            name for name in self.attributes if "." not in name and name not in _PRODUCERS_MARKS
        ]

    @property
    def thread_locality(self) -> str:
        """As both MLIR and LLVM write it. Empty for a symbol that all threads share."""
        mode = self.properties.get("tls_mode")
        word = TLS_MODE.word(mode) if isinstance(mode, IntegerAttr) else "none"
        return {"none": "", "generaldynamic": "thread_local"}.get(word, f"thread_local({word})")

    @staticmethod
    def parse_comdat(parser: Parser) -> dict[str, Attribute]:
        if not parser.parse_optional_keyword("comdat"):
            return {}
        with parser.in_parens():
            return {"comdat": parser.parse_attribute()}

    def print_name(self, printer: Printer) -> None:
        """With the keywords before it."""
        properties = self.properties
        words = [self.linkage.data]
        if self.visibility_ and self.visibility_.value.data:
            words.append(VISIBILITY.word(self.visibility_))
        words += [self.thread_locality] if self.thread_locality else []
        if self.unnamed_addr and self.unnamed_addr.value.data:
            words.append(UNNAMED_ADDR.word(self.unnamed_addr))
        if isinstance(convention := properties.get("CConv"), CConvAttr):
            words.append(convention.data)
        if "constant" in properties:
            words.append("constant")
        printer.print_string(f" {' '.join(words)} ")
        if self.sym_name.data.isascii():
            printer.print_symbol_name(self.sym_name.data)
        else:
            printer.print_string("@")
            print_text(printer, self.sym_name.data)

    def print_dictionary(self, printer: Printer, *spelled: str, keyword: bool = False) -> None:
        keywords = ("linkage", "visibility_", "tls_mode", "unnamed_addr", "CConv", "constant")
        printer.print_op_attributes(
            self.properties | self.attributes,
            reserved_attr_names=("sym_name", *keywords, *spelled),
            print_keyword=keyword,
        )

    def print_body(self, printer: Printer) -> None:
        if self.body.blocks:
            printer.print_string(" ")
            printer.print_region(self.body, print_entry_block_args=False)


ARM_PROPERTIES = (
    *("arm_streaming", "arm_locally_streaming", "arm_streaming_compatible", "arm_new_za"),
    *("arm_in_za", "arm_out_za", "arm_inout_za", "arm_preserves_za"),
)
_FunctionProperties = optional_properties(
    "FunctionProperties",
    SHARED_PROPERTIES
    | {
        "comdat": SymbolRefAttr,
        "personality": FLAT_SYMBOL,
        "passthrough": ArrayAttr,
        "alignment": ALIGNMENT,
        "optimize_none": UnitAttr,
        " ".join(ARM_PROPERTIES): UnitAttr,
        "no_infs_fp_math no_nans_fp_math no_signed_zeros_fp_math unsafe_fp_math"
        " approx_func_fp_math use_sample_profile disable_tail_calls": BOOL,
        "garbageCollector section target_cpu tune_cpu reciprocal_estimates prefer_vector_width"
        " denormal_fp_math denormal_fp_math_f32 fp_contract instrument_function_entry"
        " instrument_function_exit sample_profile_suffix_elision_policy": StringAttr,
        "function_metadata": array_of(named("llvm.func_metadata")),
        "function_entry_count": Is(
            "an integer or #llvm.function_entry_count",
            lambda attr: isinstance(attr, IntegerAttr | attributes.FunctionEntryCountAttr),
        ),
        "intel_reqd_sub_group_size": Integer(i32),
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
        super().verify_()
        output, inputs, _ = self.function_type.data
        for name, count in (("arg_attrs", len(inputs)), ("res_attrs", int(output != VOID))):
            fits = len(annotations_of(self, name, count)) == count
            require(fits, f"'{name}' has more than {count} dictionaries")
        linkage = self.linkage.data
        require(linkage not in ("common", "appending"), f"only a global can be {linkage}")
        if not self.sym_name.data.startswith("llvm."):
            for type in inputs:
                if isinstance(type, StructType) and type.data.fields is None:
                    raise VerifyException(f"a function cannot take the opaque {type}")
            for type in inputs if output == VOID else (output, *inputs):
                if isinstance(type, KeywordType):
                    raise VerifyException(f"a function cannot take or return {type}")
        given = self.properties.keys()
        require(given.isdisjoint(ARM_PROPERTIES), "Arm's attributes are out of scope")
        require(not {"no_inline", "always_inline"} <= given, "no_inline contradicts always_inline")
        require(
            "optimize_none" not in given or "no_inline" in given, "optimize_none needs no_inline"
        )

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        entries = parse_keywords(parser, CONVENTION, *cls.KEYWORDS)
        entries["sym_name"] = parser.parse_symbol_name()
        arguments: list[Parser.Argument] = []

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
                arguments.append(Parser.Argument(name.name, annotated[0], location))
            return annotated

        start = parser.pos
        listed = parser.parse_comma_separated_list(parser.Delimiter.PAREN, parse_input)
        inputs = [item for item in listed if item is not None]
        results = parse_results(parser) if parser.parse_optional_punctuation("->") else []
        if len(results) > 1:
            parser.raise_error("a function has at most one result; return a struct", start)
        if arguments and len(arguments) != len(inputs):
            parser.raise_error("either all arguments have names, or none has", start)
        types = tuple(type for type, _ in inputs)
        signature = Signature(results[0][0] if results else VOID, types, None in listed)
        entries["function_type"] = FunctionType(signature)
        entries |= annotations("arg_attrs", inputs) | annotations("res_attrs", results)
        if parser.parse_optional_keyword("vscale_range"):
            bounds = parser.parse_comma_separated_list(parser.Delimiter.PAREN, parser.parse_integer)
            if len(bounds) != 2 or not all(0 <= bound < 1 << 31 for bound in bounds):
                parser.raise_error("vscale_range takes a least and a greatest value", start)
            values = zip(("minRange", "maxRange"), bounds, strict=True)
            record = {key: IntegerAttr(bound, i32) for key, bound in values}
            entries["vscale_range"] = attributes.VScaleRangeAttr.of(**record)
        entries |= cls.parse_comdat(parser)
        if parser.parse_optional_keyword("attributes"):
            entries |= parser.parse_optional_attr_dict()
        # Without named arguments, the body may name them in a label of its own.
        body = parser.parse_optional_region(arguments or None)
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
