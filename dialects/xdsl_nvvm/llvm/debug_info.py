"""Debug information: a table of the `#llvm.di_*` attributes, and the `llvm.intr.dbg.*` ops."""

import re
from typing import Any, ClassVar

from xdsl.dialects.builtin import IntegerAttr
from xdsl.ir import Attribute
from xdsl.irdl import operand_def, opt_prop_def, prop_def
from xdsl.parser import AttrParser
from xdsl.printer import Printer

from ..attribute import (
    BOOLEAN,
    STRING,
    DialectAttr,
    Field,
    RecordAttr,
    attribute_field,
    list_field,
    required,
    word_field,
)
from ..constraints import ANY_POINTER, ANY_VALUE, require
from ..literals import DistinctAttr
from ..op import DialectOp, add_row
from ..suggest import did_you_mean
from ..xdsl_internals import next_token


def _parse_unsigned(parser: AttrParser) -> int:
    return parser.parse_integer(allow_boolean=False, allow_negative=False)


UNSIGNED = Field(_parse_unsigned, Printer.print_int, takes=lambda value: type(value) is int)


def _dwarf(prefix: str) -> Field:
    """A DWARF constant. LLVM knows their names, and refuses the others."""

    def parse(parser: AttrParser) -> str | int:
        if next_token(parser).isdigit():
            return _parse_unsigned(parser)
        if not re.fullmatch(rf"{prefix}\w+", next_token(parser), re.ASCII):
            parser.raise_error(f"expected a {prefix} name")
        return parser.parse_identifier()

    return Field(parse, lambda printer, value: printer.print_string(str(value)))


def _flags(bits: dict[str, int]) -> Field:
    """`"A|B"`, stored as LLVM's bits."""

    def parse(parser: AttrParser) -> int:
        start, value = parser.pos, 0
        for word in map(str.strip, parser.parse_identifier_or_str_literal().split("|")):
            if word not in bits:
                parser.raise_error(f"unknown flag '{word}'{did_you_mean(word, bits)}", start)
            value |= bits[word]
        return value

    def print_(printer: Printer, value: int) -> None:
        words = [word for word, bit in bits.items() if value & bit == bit and (bit or not value)]
        printer.print_string_literal("|".join(words))

    return Field(parse, print_)


def _bits(words: str) -> dict[str, int]:
    """One bit each, from the lowest. A dash skips one."""
    return {word: 1 << index for index, word in enumerate(words.split()) if word != "-"}


_FLAGS = _flags(
    {"Zero": 0, "Private": 1, "Protected": 2, "Public": 3}
    | {"MultipleInheritance": 2 << 16, "VirtualInheritance": 3 << 16}
    | _bits(
        "Bit0 Bit1 FwdDecl AppleBlock ReservedBit4 Virtual Artificial Explicit Prototyped"
        " ObjcClassComplete ObjectPointer Vector StaticMember LValueReference RValueReference"
        " ExportSymbols SingleInheritance - IntroducedVirtual BitField NoReturn - TypePassByValue"
        " TypePassByReference EnumClass Thunk NonTrivial BigEndian LittleEndian AllCallsDescribed"
    )
)
SUBPROGRAM_FLAGS = _bits(
    "Virtual PureVirtual LocalToUnit Definition Optimized Pure Elemental Recursive MainSubprogram"
    " Deleted - ObjCDirect"
)


class DINode(RecordAttr):
    """A node of debug information, whose LLVM name is its class's."""


class DIFile(DINode):
    name = "llvm.di_file"
    FIELDS: ClassVar = {"name": STRING, "directory": STRING}

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> Any:
        with parser.in_angle_brackets():
            name = parser.parse_str_literal()
            parser.parse_keyword("in")
            return cls.of(name=name, directory=parser.parse_str_literal()).data

    def print_parameter(self, printer: Printer) -> None:
        with printer.in_angle_brackets():
            STRING.print(printer, self["name"])
            printer.print_string(" in ")
            STRING.print(printer, self["directory"])


Operations = tuple[tuple[str | int, ...], ...]


class DIExpression(DialectAttr[Operations]):
    """`<[DW_OP_deref, DW_OP_LLVM_fragment(0, 32)]>`: each operation, with its arguments."""

    name = "llvm.di_expression"

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> Operations:
        def parse_operation() -> tuple[str | int, ...]:
            opcode = _dwarf("DW_OP_").parse(parser)
            arguments = parser.parse_optional_comma_separated_list(
                parser.Delimiter.PAREN, lambda: _dwarf("DW_ATE_").parse(parser)
            )
            return (opcode, *(arguments or ()))

        with parser.in_angle_brackets():
            square = parser.Delimiter.SQUARE
            return tuple(parser.parse_optional_comma_separated_list(square, parse_operation) or ())

    def print_parameter(self, printer: Printer) -> None:
        operations = [
            f"{opcode}({', '.join(map(str, arguments))})" if arguments else str(opcode)
            for opcode, *arguments in self.data
        ]
        printer.print_string(f"<[{', '.join(operations)}]>" if operations else "<>")


class DISourceLanguageName(RecordAttr):
    """A language as DWARF 5 names it, or as DWARF 6 does with a name and a version."""

    name = "llvm.di_source_language_name"
    FIELDS: ClassVar = {
        "language": _dwarf("DW_LANG_"),
        "name": _dwarf("DW_LNAME_"),
        "version": UNSIGNED,
        "dialect": _dwarf("DW_LLVM_LANG_DIALECT_"),
    }

    def verify(self) -> None:
        fits = ("language" in self.data) != ("name" in self.data)
        require(fits, "a source language has either a language or a name")
        require("version" not in self.data or self["name"], "only a name can have a version")


def _parse_language(parser: AttrParser) -> Any:
    if next_token(parser)[:1] not in ("#", "<"):
        return _dwarf("DW_LANG_").parse(parser)
    record = attribute_field(DISourceLanguageName).parse(parser)
    return record["language"] if record.data.keys() == {"language"} else record


def _of(kinds: str) -> Field:
    return attribute_field(*(f"llvm.di_{kind}" for kind in kinds.split()))


_TYPES = "null_type basic_type composite_type derived_type string_type subroutine_type"
_LOCAL_SCOPES = "subprogram lexical_block lexical_block_file"
_NODE = attribute_field("llvm.di_expression", DINode)
_BOUND = attribute_field(
    IntegerAttr, DIExpression, "llvm.di_local_variable", "llvm.di_global_variable"
)

# A field of one name reads the same in every node.
_FIELDS: dict[str, Field] = {
    name: field
    for names, field in {
        "name linkageName producer splitDebugFilename value identifier configMacros includePath"
        " apinotes": STRING,
        "line column scopeLine arg sizeInBits alignInBits offsetInBits dwarfAddressSpace"
        " discriminator": UNSIGNED,
        "isRecSelf isOptimized isLocalToUnit isDefined isDecl exportSymbols"
        " isDebugInfoForProfiling": BOOLEAN,
        "id recId": attribute_field(DistinctAttr),
        "file": attribute_field(DIFile),
        "scope": _of(f"{_LOCAL_SCOPES} {_TYPES} file compile_unit module namespace common_block"),
        "type baseType charType": _of(_TYPES),
        "types": list_field(_of(_TYPES)),
        "compileUnit": _of("compile_unit"),
        "var decl": _of("global_variable"),
        "stringLength": _of("local_variable global_variable"),
        "entity": _NODE,
        "extraData": attribute_field(IntegerAttr, DINode),
        "elements annotations importedEntities": list_field(_NODE),
        "retainedNodes": list_field(_NODE, bracketed=True),
        "count lowerBound upperBound stride": _BOUND,
        "expr dataLocation rank allocated associated stringLengthExp"
        " stringLocationExp": attribute_field(DIExpression),
        "tag": _dwarf("DW_TAG_"),
        "encoding": _dwarf("DW_ATE_"),
        "sourceLanguage": _dwarf("DW_LANG_")._replace(parse=_parse_language),
        "callingConvention": _dwarf("DW_CC_"),
        "emissionKind": word_field("None", "Full", "LineTablesOnly", "DebugDirectivesOnly"),
        "nameTableKind": word_field("Default", "GNU", "None", "Apple"),
        "flags": _FLAGS,
        "subprogramFlags": _flags(SUBPROGRAM_FLAGS),
    }.items()
    for name in names.split()
}

# Each node's fields. A `!` marks one that is required.
_NODES = {
    "Annotation": "name! value!",
    "BasicType": "tag name sizeInBits encoding",
    "CommonBlock": "scope! decl name! file line",
    "CompileUnit": "recId isRecSelf id sourceLanguage file producer isOptimized emissionKind"
    " isDebugInfoForProfiling nameTableKind splitDebugFilename importedEntities",
    "CompositeType": "recId isRecSelf tag name file line scope baseType flags sizeInBits"
    " alignInBits dataLocation rank allocated associated identifier discriminator elements",
    "DerivedType": "tag name file line scope baseType sizeInBits alignInBits offsetInBits"
    " dwarfAddressSpace flags extraData",
    "GenericSubrange": "count lowerBound! upperBound stride!",
    "GlobalVariable": "scope name linkageName file! line! type! isLocalToUnit isDefined"
    " alignInBits",
    "GlobalVariableExpression": "var! expr",
    "ImportedEntity": "tag scope! entity! file line name elements",
    "Label": "scope! name file line",
    "LexicalBlock": "scope! file line column",
    "LexicalBlockFile": "scope! file discriminator!",
    "LocalVariable": "scope! name file line arg alignInBits type flags",
    "Module": "file scope name configMacros includePath apinotes line isDecl",
    "Namespace": "name scope exportSymbols",
    "NullType": "",
    "StringType": "tag name sizeInBits alignInBits stringLength stringLengthExp stringLocationExp"
    " encoding charType",
    "Subprogram": "recId isRecSelf id compileUnit scope name linkageName file line scopeLine"
    " subprogramFlags type retainedNodes annotations",
    "Subrange": "count lowerBound upperBound stride",
    "SubroutineType": "callingConvention types",
}


def _define_node(title: str, spec: str) -> type[DINode]:
    fields = {
        key.rstrip("!"): required(_FIELDS[key[:-1]]) if key.endswith("!") else _FIELDS[key]
        for key in spec.split()
    }
    if title in ("Label", "LexicalBlock", "LexicalBlockFile", "LocalVariable"):
        fields["scope"] = required(_of(_LOCAL_SCOPES))
    if title == "Subprogram":
        fields["type"] = _of("subroutine_type")
    if title == "CompositeType":
        fields["discriminator"] = _of("derived_type")
    name = "llvm.di" + re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", title)
    return type(f"DI{title}", (DINode,), {"name": name, "FIELDS": fields})


NODES = {title: _define_node(title, spec) for title, spec in _NODES.items()}


class DebugVariableOp(DialectOp):
    """Says where a variable of the source program is."""

    SYNTAX: ClassVar = (
        "qualified($varInfo) (qualified($locationExpr)^)? `=` $value `:` type($value) attr-dict"
    )

    varInfo = prop_def(NODES["LocalVariable"])
    locationExpr = opt_prop_def(DIExpression)

    def literal(self) -> Attribute:
        return self.varInfo

    def read_literal(self, written: str | Attribute) -> Attribute | None:
        return written if isinstance(written, NODES["LocalVariable"]) else None


for _kind, _doc, _operand in (
    ("value", "From here on, the variable has this value.", ANY_VALUE),
    ("declare", "The variable lives at this address.", ANY_POINTER),
):
    add_row(DebugVariableOp, f"llvm.intr.dbg.{_kind}", _doc, value=operand_def(_operand))
add_row(
    DialectOp,
    "llvm.intr.dbg.label",
    "A label of the source program.",
    SYNTAX="qualified($label) attr-dict",
    label=prop_def(NODES["Label"]),
)
