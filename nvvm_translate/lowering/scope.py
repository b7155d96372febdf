"""What all the ops of a module share: its symbols, named types and metadata."""

from functools import cached_property
from typing import NamedTuple

from xdsl.dialects.builtin import IntegerAttr, StringAttr, SymbolRefAttr
from xdsl.ir import Attribute, Operation
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.constraints import require
from xdsl_nvvm.packed_bits import PackedBits
from xdsl_nvvm.suggest import did_you_mean
from xdsl_nvvm.types import ArrayType, FunctionType, LLVMType, StructType, ptr

from ..backend import Worker
from ..diagnostics import AlreadyReported, InputError, Report
from ..ir import DeviceModule, Document, Item, ModuleTarget
from ..ir.errors import RelatedError
from .llvm_syntax import struct_body, symbol, type_text
from .metadata.debug_info import DebugInfo
from .metadata.locations import DebugLocations
from .metadata.nodes import Metadata


class Table(NamedTuple):
    """A global's initialiser that LLVM does not see. See `tables`."""

    type: ArrayType
    element: Attribute
    values: PackedBits


class ModuleScope:
    def __init__(
        self,
        document: Document,
        module: DeviceModule,
        target: ModuleTarget,
        report: Report,
        worker: Worker,
    ) -> None:
        self.document, self.target, self.report = document, target, report
        self.worker = worker  # in which LLVM folds constants
        self.resources = document.resources
        self.metadata = Metadata()
        for_ptx = target.generates_code and target.vendor == "nvvm"
        self.debug_info = DebugInfo(self.metadata, for_ptx)
        self.locations = DebugLocations(self.debug_info, document.locations)
        self.structs: dict[str, str] = {}  # the body of each named one, by its LLVM name
        self.symbols: dict[str, Item] = {}
        self.tables: list[Table] = []
        self._types_seen: set[Attribute] = set()
        self._selectors: dict[str, set[str]] = {}
        for item in module.items:
            name = item.op.properties.get("sym_name")
            if isinstance(name, StringAttr):
                first = self.symbols.setdefault(name.data, item)
                if first is not item:
                    note = (first.position, "it is first defined here")
                    message = f"redefinition of symbol '@{name.data}'"
                    report.add(InputError(item.position, message, note))

    def type(self, type: Attribute) -> str:
        """Its text. The named structs in it get their definitions."""
        text = type_text(type)
        if "%" in text and isinstance(type, LLVMType) and type not in self._types_seen:
            self._types_seen.add(type)
            if isinstance(type, StructType) and type.data.identifier:
                body = struct_body(type)
                same = self.structs.setdefault(text, body) == body
                require(same, f"the struct '{type.data.identifier}' already has another body")
            for member in type.members():
                self.type(member)
        return text

    def find(self, reference: SymbolRefAttr, *kinds: str) -> Item:
        """The item of this name, which must be one of these ops."""
        name = reference.root_reference.data
        item = self.symbols.get(name)
        if item is None and name in self.document.unread_symbols:
            raise AlreadyReported
        if item is None:
            raise VerifyException(f"'@{name}' is not defined{did_you_mean(name, self.symbols)}")
        if item.op.name not in kinds:
            message = f"'@{name}' is an {item.op.name}, where an {kinds[0]} is needed"
            raise RelatedError(message, item.position, "it is defined here")
        return item

    def typed_address(self, name: SymbolRefAttr) -> str:
        """As metadata refers to a symbol."""
        type = address_type(self.find(name, "llvm.func", "llvm.mlir.global", "llvm.mlir.alias"))
        return f"{self.type(type)} {self.address_of(name, type)}"

    def address_of(self, reference: SymbolRefAttr, type: Attribute) -> str:
        item = self.find(reference, "llvm.mlir.global", "llvm.func", "llvm.mlir.alias")
        name, expected = reference.root_reference.data, address_type(item)
        if type != expected:
            message = f"the address of '@{name}' has the type {expected}, not {type}"
            raise RelatedError(message, item.position, "it is defined here")
        require(not is_intrinsic(item.op), "an intrinsic has no address; it can only be called")
        return symbol(name)

    @cached_property
    def symbols_by_llvm_name(self) -> dict[str, Item]:
        """Those that have an address."""
        items = self.symbols.items()
        return {symbol(name): item for name, item in items if "linkage" in item.op.properties}

    def comdat(self, op: Operation) -> str:
        """The clause that puts a function or a global in its comdat, if it has one."""
        reference = op.properties.get("comdat")
        if not isinstance(reference, SymbolRefAttr):
            return ""
        table, path = self.find(reference, "llvm.comdat").op, reference.nested_references.data
        name = reference.root_reference.data
        if name not in self._selectors:
            written = (inner.properties.get("sym_name") for inner in table.regions[0].walk())
            self._selectors[name] = {each.data for each in written if isinstance(each, StringAttr)}
        if path and path[0].data in self.document.unread_symbols:
            raise AlreadyReported
        if len(path) != 1 or path[0].data not in self._selectors[name]:
            raise VerifyException(f"{reference} is not a comdat selector")
        return f"comdat({symbol(path[0].data, '$')})"


def address_type(item: Item) -> Attribute:
    if item.op.name == "llvm.mlir.alias" and item.body:
        ops = [shape.op for shape in item.body.distinct_shapes if shape.op]
        returns = [op for op in ops if op.name == "llvm.return" and op.operands]
        return returns[0].operands[0].type if returns else ptr()
    space = item.op.properties.get("addr_space")
    return ptr(space.value.data if isinstance(space, IntegerAttr) else 0)


def is_intrinsic(op: Operation) -> bool:
    name = op.properties["sym_name"]
    is_function = isinstance(op.properties.get("function_type"), FunctionType)
    return is_function and isinstance(name, StringAttr) and name.data.startswith("llvm.")
