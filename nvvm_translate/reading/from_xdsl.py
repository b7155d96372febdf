"""An xDSL module as text, so that it takes the one path that every input takes.

That also reads ops of xDSL's own `llvm` dialect as ours: they have the same generic form.
"""

from io import StringIO
from typing import Any

from xdsl.dialect_interfaces.op_asm import OpAsmDialectInterface
from xdsl.dialects.builtin import (
    Builtin,
    DenseIntOrFPElementsAttr,
    DenseResourceAttr,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
    UnknownLoc,
    i1,
)
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue
from xdsl.printer import Printer

from xdsl_nvvm.attribute import RecordAttr
from xdsl_nvvm.locations import LocationLiteral
from xdsl_nvvm.types import is_float

from ..memo import LazyDict
from ..strings import quoted


def module_text(module: Operation) -> str:
    writer = _Writer()
    writer.op(module)
    blobs = ", ".join(f"{quoted(name)}: {quoted(blob)}" for name, blob in writer.blobs.items())
    resources = [f"{{-# dialect_resources: {{builtin: {{{blobs}}}}} #-}}"] if blobs else []
    return "\n".join((*writer.aliases, *writer.lines, *resources))


class _AttributePrinter(Printer):
    writer: _Writer

    def print_attribute(self, attribute: Attribute) -> None:
        self.print_string(self.writer.attribute(attribute))


class _Writer:
    """The generic form, one op a line. It is several times faster than xDSL's printer."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.aliases: list[str] = []
        self.blobs: dict[str, str] = {}
        self._keys = LazyDict(quoted)
        self._numbers: dict[SSAValue | Block, int] = {}
        self._texts: dict[int, str] = {}  # by id, which is safe while the module holds them all
        # With debug info, an op that has no location would get its position in this text.
        self._unknown_location = ""
        self._printer = _AttributePrinter()
        self._printer.writer = self

    def attribute(self, attribute: Attribute) -> str:
        key = id(attribute.data if type(attribute) is LocationLiteral else attribute)
        text = self._texts.get(key)
        if text is None:
            text = self._texts[key] = self._spell(attribute)
        return text

    def _spell(self, attribute: Attribute) -> str:
        if type(attribute) is IntegerAttr and attribute.type != i1:
            return f"{attribute.value.data} : {self.attribute(attribute.type)}"
        if isinstance(attribute, StringAttr):
            return quoted(attribute.data)
        if isinstance(attribute, DenseIntOrFPElementsAttr) and is_float(
            attribute.type.element_type
        ):
            # As bits: xDSL's printer takes 0.0 and -0.0 for a splat.
            return f'dense<"0x{attribute.data.data.hex()}"> : {self.attribute(attribute.type)}'
        if isinstance(attribute, DenseResourceAttr):
            storage: Any = Builtin.get_interface(OpAsmDialectInterface)
            if blob := storage.lookup(name := attribute.resource_handle.data):
                self.blobs[name] = blob
        printer, stream = self._printer, StringIO()
        outer, printer.stream = printer.stream, stream
        Printer.print_attribute(printer, attribute)
        printer.stream = outer
        # Debug info is a graph, whose text would grow exponentially without aliases.
        is_debug_info = isinstance(attribute, RecordAttr) and attribute.name.startswith("llvm.di_")
        if not is_debug_info and not isinstance(attribute, LocationLiteral):
            return stream.getvalue()
        self.aliases.append(f"#a{len(self.aliases)} = {stream.getvalue()}")
        return f"#a{len(self.aliases) - 1}"

    def _location(self, location: Any) -> str:
        if location is None or isinstance(location, UnknownLoc):
            return self._unknown_location
        text = self.attribute(location)
        return f" loc({text})" if text.startswith("#") else f" {text}"

    def _name(self, sigil: str, entity: SSAValue | Block) -> str:
        return f"{sigil}{self._numbers.setdefault(entity, len(self._numbers))}"

    def _dictionary(self, entries: dict[str, Attribute]) -> str:
        listed = [f"{self._keys[key]} = {self.attribute(value)}" for key, value in entries.items()]
        return f"{{{', '.join(listed)}}}"

    def op(self, op: Any) -> None:
        operands, name, attribute = tuple(op.operands), self._name, self.attribute
        results = ", ".join([name("%", result) for result in op.results])
        op_name = op.op_name.data if op.name == "builtin.unregistered" else op.name
        line = f'{results}{" = " if results else ""}"{op_name}"'
        line += f"({', '.join([name('%', operand) for operand in operands])})"
        if op.successors:
            line += f"[{', '.join([name('^bb', block) for block in op.successors])}]"
        if op.regions and isinstance(op.location, LocationLiteral):
            self._unknown_location = " loc(unknown)"
        properties = op.properties
        if isinstance(symbol := properties.get("sym_name"), SymbolRefAttr):  # xDSL's gpu.module
            properties = properties | {"sym_name": symbol.root_reference}
        if properties:
            line += f" <{self._dictionary(properties)}>"
        for index, region in enumerate(op.regions):
            self.lines.append(f"{line}{', ' if index else ' ('}{{")
            self._region(region)
            line = "})" if index + 1 == len(op.regions) else "}"
        if op.attributes:
            line += f" {self._dictionary(op.attributes)}"
        inputs = ", ".join([attribute(operand.type) for operand in operands])
        outputs = ", ".join([attribute(result.type) for result in op.results])
        self.lines.append(f"{line} : ({inputs}) -> ({outputs}){self._location(op.location)}")

    def _region(self, region: Region) -> None:
        for block in region.blocks:
            arguments = [
                f"{self._name('%', each)}: {self.attribute(each.type)}"
                + self._location(each.location)
                for each in block.args
            ]
            self.lines.append(f"{self._name('^bb', block)}({', '.join(arguments)}):")
            for op in block.ops:
                self.op(op)
