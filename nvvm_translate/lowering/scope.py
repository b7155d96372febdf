"""What all the ops of a module share: its symbols, named types, declarations and metadata."""

import re
from collections.abc import Mapping
from functools import cached_property

from xdsl.dialects.builtin import IntegerAttr, StringAttr, SymbolRefAttr
from xdsl.ir import Attribute, Operation
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.constraints import require
from xdsl_nvvm.suggest import did_you_mean
from xdsl_nvvm.types import FunctionType, LLVMType, StructType, address_space, ptr

from ..diagnostics import InputError
from ..reading import DeviceModule, Document, Item
from ..targets import ModuleTarget
from .debug_info import DebugInfo
from .metadata import Metadata
from .spelling import quoted, struct_body, symbol, type_text


class RelatedError(VerifyException):
    """A fault that involves a second place."""

    def __init__(self, message: str, position: int, note: str) -> None:
        super().__init__(message)
        self.note = (position, note)


class ModuleScope:
    def __init__(self, document: Document, module: DeviceModule, target: ModuleTarget) -> None:
        self.target, self.machine = target, target.machine
        self.resources: Mapping[str, bytes] = document.resources
        self.metadata = Metadata()
        self.debug_info = DebugInfo(self.metadata, document.places, target.for_ptx)
        self.structs: dict[str, str] = {}
        self.symbols: dict[str, Item] = {}
        self._types_seen: set[Attribute] = set()
        for item in module.items:
            name = item.op.properties.get("sym_name")
            if not isinstance(name, StringAttr):
                continue
            if first := self.symbols.get(name.data):
                note = (first.position, "it is first defined here")
                raise InputError(item.position, f"redefinition of symbol '@{name.data}'", note)
            self.symbols[name.data] = item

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
        if item is None:
            raise VerifyException(f"'@{name}' is not defined{did_you_mean(name, self.symbols)}")
        if item.op.name not in kinds:
            message = f"'@{name}' is an {item.op.name}, where an {kinds[0]} is needed"
            raise RelatedError(message, item.position, "it is defined here")
        return item

    def address_of(self, reference: SymbolRefAttr, type: Attribute) -> str:
        item = self.find(reference, "llvm.mlir.global", "llvm.func", "llvm.mlir.alias")
        name, expected = reference.root_reference.data, address_type(item)
        if type != expected:
            message = f"the address of '@{name}' has the type {expected}, not {type}"
            raise RelatedError(message, item.position, "it is defined here")
        require(not is_intrinsic(item.op), "an intrinsic has no address; it can only be called")
        return symbol(name)

    def declarations_for(self, text: str) -> str:
        """What LLVM must know of the module to read this constant on its own."""
        lines = [f"target datalayout = {quoted(self.target.data_layout)}"]
        for name in dict.fromkeys(re.findall(r'@(?:"[^"]*"|[\w$.-]+)', text)):
            if item := self._by_spelling.get(name):
                is_weak = getattr(item.op.properties["linkage"], "data", "") == "extern_weak"
                space, type = (
                    address_space(address_type(item)),
                    item.op.properties.get("global_type"),
                )
                linkage, held = (
                    "extern_weak" if is_weak else "external",
                    self.type(type) if type else "{}",
                )
                lines.append(f"{name} = {linkage} addrspace({space}) global {held}")
        if any("%" in each for each in (text, *lines)):
            lines[1:1] = [f"{name} = type {body}" for name, body in self.structs.items()]
        return "\n".join(lines) + "\n"

    @cached_property
    def _by_spelling(self) -> dict[str, Item]:
        items = self.symbols.items()
        return {symbol(name): item for name, item in items if "linkage" in item.op.properties}

    def check_alias(self, name: str) -> None:
        """LLVM overflows its stack on some cycles of aliases, rather than refusing them."""
        pending, seen = [name], set()
        while pending:
            item = self.symbols.get(pending.pop())
            if item is None or item.body is None or item.op.name != "llvm.mlir.alias":
                continue
            ops = [shape.op for shape in item.body.counts if shape.op]
            values = [value for op in ops for value in op.properties.values()]
            named = {each.root_reference.data for each in values if isinstance(each, SymbolRefAttr)}
            require(name not in named, f"'@{name}' is an alias of itself")
            pending += named - seen
            seen |= named

    def comdat(self, op: Operation) -> str:
        """The clause that puts a function or a global in its comdat, if it has one."""
        reference = op.properties.get("comdat")
        if not isinstance(reference, SymbolRefAttr):
            return ""
        table = self.find(reference, "llvm.comdat").op.regions[0]
        path = reference.nested_references.data
        selectors = [inner.properties.get("sym_name") for inner in table.walk()]
        require(len(path) == 1 and path[0] in selectors, f"{reference} is not a comdat selector")
        return f"comdat({symbol(path[0].data, '$')})"


def address_type(item: Item) -> Attribute:
    if item.op.name == "llvm.mlir.alias" and item.body:
        returns = [s.op for s in item.body.counts if s.op and s.op.name == "llvm.return"]
        return returns[0].operands[0].type if returns and returns[0].operands else ptr()
    space = item.op.properties.get("addr_space")
    return ptr(space.value.data if isinstance(space, IntegerAttr) else 0)


def is_intrinsic(op: Operation) -> bool:
    name = op.properties["sym_name"]
    is_function = isinstance(op.properties.get("function_type"), FunctionType)
    return is_function and isinstance(name, StringAttr) and name.data.startswith("llvm.")


def is_kernel(op: Operation) -> bool:
    convention = getattr(op.properties.get("CConv"), "data", "")
    return convention.endswith("_kernelcc") or not op.attributes.keys().isdisjoint(
        ("nvvm.kernel", "rocdl.kernel")
    )
