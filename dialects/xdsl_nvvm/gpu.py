"""`gpu.module`, the one op of the GPU dialect that holds device code."""

from typing import Self

from xdsl.dialects.builtin import ArrayAttr, StringAttr
from xdsl.ir import Block
from xdsl.irdl import irdl_op_definition, opt_prop_def, prop_def, region_def, traits_def
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.traits import IsolatedFromAbove, NoTerminator

from .op import DialectOp, split_properties
from .xdsl_internals import next_token


@irdl_op_definition
class GPUModuleOp(DialectOp):
    """Device code, with the targets that it is compiled for."""

    name = "gpu.module"

    sym_name = prop_def(StringAttr)
    sym_visibility = opt_prop_def(StringAttr)
    targets = opt_prop_def(ArrayAttr)
    offloadingHandler = opt_prop_def()
    body = region_def()

    traits = traits_def(NoTerminator(), IsolatedFromAbove())

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        entries = {"sym_name": parser.parse_symbol_name()}
        if parser.parse_optional_punctuation("<"):
            entries |= {"offloadingHandler": parser.parse_attribute()}
            parser.parse_punctuation(">")
        if next_token(parser) == "[":
            entries |= {"targets": parser.parse_attribute()}
        if parser.parse_optional_keyword("attributes"):
            entries |= parser.parse_optional_attr_dict()
        body = parser.parse_region()
        if not body.blocks:
            body.add_block(Block())
        return cls.create(regions=[body], **split_properties(cls, entries))

    def print(self, printer: Printer) -> None:
        printer.print_string(" ")
        printer.print_symbol_name(self.sym_name.data)
        printer.print_string(f" {self.targets}" if self.targets else "")
        entries = self.properties | self.attributes
        printer.print_op_attributes(
            entries, reserved_attr_names=("sym_name", "targets"), print_keyword=True
        )
        printer.print_string(" ")
        printer.print_region(self.body)
