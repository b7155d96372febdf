"""What a module holds besides functions: globals, aliases, comdats, constructors and flags."""

from typing import Self

from xdsl.dialects.builtin import (
    ArrayAttr,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
    UnitAttr,
    i8,
    i32,
)
from xdsl.ir import Attribute, Block, Region
from xdsl.irdl import irdl_op_definition, opt_prop_def, prop_def, region_def, traits_def
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.traits import NoTerminator
from xdsl.utils.exceptions import VerifyException

from ..constraints import ANY_VALUE, Integer, Is, Keyword, array_of, named, require
from ..literals import string_bytes
from ..op import DialectOp, add_row, split_properties
from ..types import (
    Array,
    ArrayType,
    FunctionType,
    KeywordType,
    describe_misfit,
    is_scalable,
    is_value_type,
)
from ..versions import Version, since, until
from .attributes import ALIGNMENT, ANY_TYPE, TLS_MODE
from .constants import FLAT_SYMBOL
from .functions import SymbolOp
from .signatures import Keywords, parse_keywords, unit_keyword

COMDAT_KIND = Keyword("any exactmatch largest nodeduplicate samesize")
_ADDRESSES = array_of(Is("integers", lambda attr: isinstance(attr, IntegerAttr)))


def _parse_qualifiers(parser: Parser, *choices: Keywords) -> dict[str, Attribute]:
    """The words before a symbol's name, of which `thread_local` may have a mode in parentheses."""
    thread_local = Keywords("tls_mode", ("thread_local",), lambda _: TLS_MODE.convert(1))
    entries = parse_keywords(parser, *SymbolOp.KEYWORDS, thread_local, *choices)
    if "tls_mode" in entries and parser.parse_optional_punctuation("("):
        entries["tls_mode"] = TLS_MODE.parse_short(parser)
        parser.parse_punctuation(")")
        entries |= parse_keywords(parser, *SymbolOp.KEYWORDS, *choices)
    return entries


def _parse_name(parser: Parser) -> dict[str, Attribute]:
    """The newest MLIR may write a visibility before it."""
    visibility = parser.parse_optional_str_literal()
    entries: dict[str, Attribute] = {"sym_visibility": StringAttr(visibility)} if visibility else {}
    return entries | {"sym_name": parser.parse_symbol_name()}


@irdl_op_definition
class GlobalOp(SymbolOp):
    """A variable, initialised by a literal, by what its body returns, or not at all."""

    name = "llvm.mlir.global"

    global_type = prop_def(ANY_VALUE)
    value = opt_prop_def()
    constant = opt_prop_def(UnitAttr)
    tls_mode = opt_prop_def(TLS_MODE)
    externally_initialized = opt_prop_def(UnitAttr)
    alignment = opt_prop_def(ALIGNMENT)
    addr_space = opt_prop_def(Integer(i32, range(1 << 24)))
    section = opt_prop_def(StringAttr)
    comdat = opt_prop_def(SymbolRefAttr)
    dbg_exprs = opt_prop_def(array_of(named("llvm.di_global_variable_expression")))
    target_specific_attrs = opt_prop_def(ArrayAttr)
    associated = opt_prop_def(FLAT_SYMBOL)
    absolute_symbol = opt_prop_def(_ADDRESSES)

    def verify_(self) -> None:
        super().verify_()
        type = self.global_type
        if isinstance(type, KeywordType) or is_scalable(type):
            raise VerifyException(f"a global cannot have the type {type}")
        is_array = isinstance(type, ArrayType)
        require(is_array or self.linkage.data != "appending", "only an array can be appending")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        entries = _parse_qualifiers(parser, unit_keyword("constant", "constant"))
        entries["sym_name"] = parser.parse_symbol_name()
        with parser.in_parens():
            if (value := parser.parse_optional_attribute()) is not None:
                entries["value"] = value
        entries |= cls.parse_comdat(parser) | parser.parse_optional_attr_dict()
        if parser.parse_optional_punctuation(":"):
            entries["global_type"] = parser.parse_type()
        elif (text := string_bytes(value)) is not None:
            entries["global_type"] = ArrayType(Array(len(text), i8))
        else:
            parser.raise_error("expected ':' and a type, which only a string may leave out")
        body = parser.parse_optional_region()
        return cls.create(regions=[body or Region()], **split_properties(cls, entries))

    def print(self, printer: Printer) -> None:
        self.print_name(printer)
        printer.print_string(f"({'' if self.value is None else self.value})")
        self.print_dictionary(printer, "value", "global_type")
        printer.print_string(f" : {self.global_type}")
        self.print_body(printer)


class AliasBase(SymbolOp):
    """Another name for the address that its body returns."""

    alias_type = prop_def(ANY_TYPE)
    tls_mode = opt_prop_def(TLS_MODE)

    def verify_(self) -> None:
        super().verify_()
        linkage, type = self.linkage.data, self.alias_type
        require(
            linkage not in ("common", "appending", "extern_weak"), f"an alias cannot be {linkage}"
        )
        if not is_value_type(type) and not isinstance(type, FunctionType):
            raise VerifyException(f"an alias cannot be of {describe_misfit(type)}")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        entries = _parse_qualifiers(parser)
        entries["sym_name"] = parser.parse_symbol_name()
        entries |= parser.parse_optional_attr_dict()
        parser.parse_punctuation(":")
        entries["alias_type"] = parser.parse_type()
        return cls.create(regions=[parser.parse_region()], **split_properties(cls, entries))

    def print(self, printer: Printer) -> None:
        self.print_name(printer)
        self.print_dictionary(printer, "alias_type")
        printer.print_string(f" : {self.alias_type}")
        self.print_body(printer)


class ComdatBase(DialectOp):
    """A table of comdat selectors."""

    sym_name = prop_def(StringAttr)
    sym_visibility = opt_prop_def(StringAttr)
    body = region_def()

    traits = traits_def(NoTerminator())

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        properties = _parse_name(parser)
        body = parser.parse_region()
        if not body.blocks:
            body.add_block(Block())
        attributes = parser.parse_optional_attr_dict()
        return cls.create(properties=properties, attributes=attributes, regions=[body])

    def print(self, printer: Printer) -> None:
        printer.print_string(f" {SymbolRefAttr(self.sym_name)} ")
        printer.print_region(self.body)


class ComdatSelectorBase(DialectOp):
    """How the linker chooses among definitions in the comdat of this name."""

    sym_name = prop_def(StringAttr)
    sym_visibility = opt_prop_def(StringAttr)
    comdat = prop_def(COMDAT_KIND)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        entries = _parse_name(parser) | {"comdat": COMDAT_KIND.parse_short(parser)}
        return cls.create(**split_properties(cls, entries | parser.parse_optional_attr_dict()))

    def print(self, printer: Printer) -> None:
        printer.print_string(f" {SymbolRefAttr(self.sym_name)} {COMDAT_KIND.word(self.comdat)}")


class StructorsOp(DialectOp):
    """Functions that run when the module is loaded, or unloaded."""

    def functions(self) -> ArrayAttr[SymbolRefAttr]:
        return getattr(self, self.name.removeprefix("llvm.mlir.global_"))

    priorities = prop_def(
        array_of(Is("i32 values", lambda attr: isinstance(attr, IntegerAttr) and attr.type == i32))
    )
    data = prop_def(
        array_of(
            Is("symbols or #llvm.zero", lambda a: a.name == "llvm.zero" or FLAT_SYMBOL.test(a))
        )
    )

    def verify_(self) -> None:
        same = len(self.functions()) == len(self.priorities) == len(self.data)
        require(same, "the functions, priorities and data must be equally many")


add_row(AliasBase, "llvm.mlir.alias", class_name="AliasOp")
add_row(ComdatBase, "llvm.comdat")
add_row(ComdatSelectorBase, "llvm.comdat_selector")
for _list in ("ctors", "dtors"):
    add_row(
        StructorsOp,
        f"llvm.mlir.global_{_list}",
        class_name=f"Global{_list.capitalize()}Op",
        SYNTAX=(
            until(Version.MLIR_20, "attr-dict"),
            since(
                Version.MLIR_21,
                f"`{_list}` `=` ${_list} `,` `priorities` `=` $priorities `,` `data` `=` $data"
                " attr-dict",
            ),
        ),
        **{_list: prop_def(array_of(FLAT_SYMBOL))},
    )
