"""Metadata that a program spells out: module flags, profiles, and MLIR 24's `#llvm.md_*` nodes."""

from typing import Any, ClassVar, NamedTuple

from xdsl.dialects.builtin import IntegerAttr, StringAttr
from xdsl.ir import Attribute
from xdsl.irdl import prop_def, result_def
from xdsl.parser import AttrParser
from xdsl.printer import Printer

from ..attribute import (
    ATTRIBUTE,
    INTEGER,
    STRING,
    DialectAttr,
    Field,
    RecordAttr,
    attribute_field,
    list_field,
    parse_word,
    required,
    word_field,
)
from ..constraints import Is, array_of, named, one_of
from ..literals import FloatLiteral
from ..op import DialectOp, add_row
from ..types import MetadataType
from ..xdsl_internals import next_token

FLAG_BEHAVIORS = (
    *("error", "warning", "require", "override"),
    *("append", "append_unique", "max", "min"),
)
_FLAG_ATTRIBUTES = (
    "llvm.mlir.module_flag",
    *("rocdl.buffer_oob_mode_flag", "rocdl.tbuffer_oob_mode_flag"),
)
_SYMBOL = attribute_field("symbol_ref")


class ModuleFlag(NamedTuple):
    behavior: str  # when two modules are linked
    key: str
    value: Attribute


class ModuleFlagAttr(DialectAttr[ModuleFlag]):
    """`<error, "wchar_size", 4 : i32>`"""

    name = "llvm.mlir.module_flag"

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> ModuleFlag:
        with parser.in_angle_brackets():
            behavior = parse_word(parser, FLAG_BEHAVIORS, "a behaviour")
            parser.parse_punctuation(",")
            key = parser.parse_str_literal()
            parser.parse_punctuation(",")
            return ModuleFlag(behavior, key, parser.parse_attribute())

    def print_parameter(self, printer: Printer) -> None:
        with printer.in_angle_brackets():
            printer.print_string(f"{self.data.behavior}, ")
            STRING.print(printer, self.data.key)
            printer.print_string(f", {self.data.value}")


class CallGraphEdgeAttr(RecordAttr):
    name = "llvm.cgprofile_entry"
    FIELDS: ClassVar = {"from": _SYMBOL, "to": _SYMBOL, "count": required(INTEGER)}


class ProfileCutOffAttr(RecordAttr):
    name = "llvm.profile_summary_detailed"
    FIELDS: ClassVar = dict.fromkeys(("cut_off", "min_count", "num_counts"), required(INTEGER))


class ProfileSummaryAttr(RecordAttr):
    name = "llvm.profile_summary"
    FIELDS: ClassVar = {
        "format": required(word_field("SampleProfile", "InstrProf", "CSInstrProf")),
        "total_count": required(INTEGER),
        "max_count": required(INTEGER),
        "max_internal_count": required(INTEGER),
        "max_function_count": required(INTEGER),
        "num_counts": required(INTEGER),
        "num_functions": required(INTEGER),
        "is_partial_profile": INTEGER,
        "partial_profile_ratio": attribute_field(FloatLiteral),
        "detailed_summary": required(list_field(attribute_field(ProfileCutOffAttr))),
    }


class MetadataAttr(DialectAttr[Any]):
    """`<value>`, where `VALUE` says what the value is."""

    VALUE: ClassVar[Field]

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> Any:
        with parser.in_angle_brackets():
            return cls.VALUE.parse(parser)

    def print_parameter(self, printer: Printer) -> None:
        with printer.in_angle_brackets():
            self.VALUE.print(printer, self.data)


class MDStringAttr(MetadataAttr):
    name = "llvm.md_string"
    VALUE: ClassVar = STRING


class MDConstantAttr(MetadataAttr):
    name = "llvm.md_const"
    VALUE: ClassVar = attribute_field(IntegerAttr)


class MDGlobalValueAttr(MetadataAttr):
    name = "llvm.md_global_value"
    VALUE: ClassVar = _SYMBOL


class MDNullAttr(MetadataAttr):
    """The null pointer of an address space."""

    name = "llvm.md_null"
    VALUE: ClassVar = INTEGER


def _pair(first: Field, second: Field) -> Field:
    def parse(parser: AttrParser) -> tuple[Any, Any]:
        value = first.parse(parser)
        parser.parse_punctuation(",")
        return value, second.parse(parser)

    def print_(printer: Printer, values: tuple[Any, Any]) -> None:
        first.print(printer, values[0])
        printer.print_string(", ")
        second.print(printer, values[1])

    return Field(parse, print_)


class MDAddressSpaceCastAttr(MetadataAttr):
    name = "llvm.md_addrspacecast"
    VALUE: ClassVar = _pair(attribute_field(name, MDGlobalValueAttr, MDNullAttr), INTEGER)


class FunctionMetadataAttr(MetadataAttr):
    """`<"kind", node>`, which is attached to a function."""

    name = "llvm.func_metadata"
    VALUE: ClassVar = _pair(STRING, attribute_field("llvm.md_node"))


def _parse_operands(parser: AttrParser) -> tuple[Attribute, ...]:
    pointers = (MDGlobalValueAttr, MDNullAttr, MDAddressSpaceCastAttr)
    operand = attribute_field("llvm.md_node", MDStringAttr, MDConstantAttr, *pointers)
    return () if next_token(parser) == ">" else list_field(operand).parse(parser)


class MDNodeAttr(MetadataAttr):
    name = "llvm.md_node"
    VALUE: ClassVar = Field(
        _parse_operands,
        lambda printer, operands: printer.print_list(
            operands, lambda x: ATTRIBUTE.print(printer, x)
        ),
    )


add_row(
    DialectOp,
    "llvm.module_flags",
    "The module's flags.",
    SYNTAX="$flags attr-dict",
    flags=prop_def(array_of(Is("#llvm.mlir.module_flag", lambda a: a.name in _FLAG_ATTRIBUTES))),
)
add_row(
    DialectOp,
    "llvm.linker_options",
    "Options for the linker.",
    SYNTAX="$options attr-dict",
    options=prop_def(array_of(named(StringAttr.name))),
)
add_row(
    DialectOp,
    "llvm.named_metadata",
    "Adds nodes to the module's metadata of this name.",
    SYNTAX="$metadata_name $nodes attr-dict",
    metadata_name=prop_def(StringAttr),
    nodes=prop_def(array_of(named(MDNodeAttr.name))),
)
add_row(
    DialectOp,
    "llvm.mlir.metadata_as_value",
    "Metadata as the argument of an intrinsic.",
    class_name="MetadataAsValueOp",
    SYNTAX="$metadata attr-dict",
    metadata=prop_def(Is("#llvm.md_*", lambda attr: attr.name.startswith("llvm.md_"))),
    res=result_def(one_of(MetadataType(None))),
)
