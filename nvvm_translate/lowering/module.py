"""Lowering a whole module, keeping track of where each line of the result comes from."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import Any

from xdsl.dialects.builtin import ArrayAttr, StringAttr
from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.constraints import require
from xdsl_nvvm.llvm.functions import FuncOp
from xdsl_nvvm.types import Signature

from ..diagnostics import InputError
from ..reading import Body, DeviceModule, Document, Item
from ..targets import ModuleTarget
from . import symbols
from .body import BodyPass
from .constants import ZERO
from .implied_locations import with_implied_locations
from .intrinsics import Declaration, find_intrinsic
from .rules import Templates
from .scope import ModuleScope, address_type, is_intrinsic
from .spelling import quoted
from .statements import Statements, blame
from .template import Template

Locator = Callable[[int], int]  # from a line of some LLVM text to a position in the source


class _MixedVersions(Exception):
    """One intrinsic is needed in both its old and its new form."""


def lower_module(document: Document, module: DeviceModule, target: ModuleTarget) -> "LoweredModule":
    try:
        return LoweredModule(document, module, target)
    except _MixedVersions:
        newest = target.machine.target._replace(llvm_version=24)
        machine = target.machine._replace(target=newest)
        return LoweredModule(document, module, target._replace(machine=machine))


class LoweredModule:
    def __init__(self, document: Document, module: DeviceModule, target: ModuleTarget) -> None:
        self._document, self.module, self.target = document, module, target
        self.ptx_version = 0  # the least that its ops need
        self.has_inline_asm = "llvm.module_asm" in module.attributes
        # Each intrinsic by its full name, with a function that says where it is first used.
        self.intrinsics: dict[str, tuple[Declaration, Callable[[], int]]] = {}
        self._scope = scope = ModuleScope(document, module, target)
        self.symbols, self.metadata, self.structs = scope.symbols, scope.metadata, scope.structs
        self._library = Templates(scope)
        self._parts: list[tuple[str, Locator]] = []
        self._declared_in_place: set[str] = set()
        self._structors: dict[str, list[str]] = {}
        self._flags: dict[str, str] = {}
        self.node_counts: list[int] = []  # how many metadata nodes there are after each item
        self._part_counts = [0]  # likewise, from before the first item
        for item in module.items:
            with blame(item.position, item.op.name):
                self._lower_item(item)
            self.node_counts.append(len(scope.metadata.nodes))
            self._part_counts.append(len(self._parts))
        with blame(module.position, "module"):
            self._finish()
        self.text = "".join(text for text, _ in self._parts)
        counts = (text.count("\n") for text, _ in self._parts)
        self._first_lines = list(accumulate(counts, initial=0))
        self._part_ends = list(accumulate(len(text) for text, _ in self._parts))
        self._locators = [locator for _, locator in self._parts]
        self._parts.clear()

    @property
    def newer_intrinsics(self) -> list[str]:
        return [name for name, (declaration, _) in self.intrinsics.items() if declaration.is_newer]

    @property
    def declared_last(self) -> list[str]:
        """The intrinsics that are declared after all the module's items."""
        return [name for name in self.intrinsics if name not in self._declared_in_place]

    def offset_of_item(self, index: int) -> int:
        """Where in `text` an item starts, or, past the last one, where they end."""
        return self._part_ends[self._part_counts[index]]  # the module's head is one more part

    def _add(self, text: str, position: int) -> None:
        self._parts.append((f"{text}\n", lambda line: position))

    def _lower_item(self, item: Item) -> None:
        op: Any = item.op
        scope = self._scope
        for name in op.attributes if op.name != FuncOp.name else ():
            require(not name.startswith("nvvm."), f"unknown attribute '{name}'")
        match op.name:
            case "llvm.func":
                self._lower_function(op, item)
            case "llvm.mlir.global":
                value = self._evaluate(item.body, op.global_type)
                self._add(symbols.global_text(op, scope, value), item.position)
            case "llvm.mlir.alias":
                scope.check_alias(op.sym_name.data)
                type = address_type(item)
                address = self._evaluate(item.body, type)
                self._add(symbols.alias_text(op, scope, type, address), item.position)
            case "llvm.comdat":
                self._add(symbols.comdat_text(op, scope), item.position)
            case "llvm.mlir.global_ctors" | "llvm.mlir.global_dtors":
                entries = self._structors.setdefault(op.name.replace(".mlir", ""), [])
                entries += symbols.structor_entries(op, scope)
            case "llvm.module_flags":
                from .module_metadata import module_flag

                for flag in op.flags:
                    require(flag.data[1] not in self._flags, f"'{flag.data[1]}' is given twice")
                    self._flags[flag.data[1]] = module_flag(flag, scope)
            case "llvm.named_metadata":
                from .module_metadata import add_named_metadata

                add_named_metadata(op, scope)
            case "llvm.linker_options":
                node = scope.metadata.tuple(f"!{quoted(option.data)}" for option in op.options)
                scope.metadata.named.setdefault("llvm.linker.options", []).append(node)
            case "llvm.comdat_selector":
                raise VerifyException("it must be inside an llvm.comdat")
            case _:
                raise VerifyException("it must be inside a function")

    def _lower_function(self, op: FuncOp, item: Item) -> None:
        scope, signature = self._scope, op.function_type.data
        if is_intrinsic(op):
            require(item.body is None, "an intrinsic cannot be given a body")
            return self._declare_intrinsic(op, item.position)
        subprogram = scope.debug_info.subprogram(getattr(op.location, "data", None))
        header = symbols.function_header(op, scope, item.body is not None, subprogram)
        self.ptx_version = max(self.ptx_version, symbols.cluster_ptx_version(op, scope))
        self._add(header + " {" * (item.body is not None), item.position)
        if item.body is None:
            return
        if not item.body.shapes:  # it is another share's
            return self._add("  unreachable\n}", item.position)
        if subprogram:
            body = with_implied_locations(item.body, scope.debug_info.places, self._document)
            item = item._replace(body=body)
            assert item.body is not None
        statements = Statements(item.body, self._library)
        for template, shape in statements.uses.items():
            self.ptx_version = max(self.ptx_version, template.ptx_version)
            self.has_inline_asm |= template.has_users_asm
            for declaration in template.declarations:
                self._use(declaration, partial(item.body.position_of_shape, shape))
        text = BodyPass(statements, signature, subprogram).text()
        self._parts.append((text + "}\n", partial(_locate_line, item.body, statements.templates)))

    def _declare_intrinsic(self, op: FuncOp, position: int) -> None:
        """Calls find their own declarations. This one keeps its place in the module if it can."""
        output, inputs, _ = op.function_type.data
        types = tuple(map(self._scope.type, inputs))
        machine = self._scope.machine
        lenient = machine._replace(target=machine.target._replace(llvm_version=None))
        declaration = find_intrinsic(op.sym_name.data, self._scope.type(output), types, lenient)
        name = declaration.signature.name
        if (
            not declaration.is_newer
            and not machine.target.llvm_version
            and name not in self._declared_in_place
        ):
            self._use(declaration, lambda: position)
            self._declared_in_place.add(name)
            self._add(declaration.signature.declare(declaration.callee), position)

    def _use(self, declaration: Declaration, locate: Callable[[], int]) -> None:
        name = declaration.signature.name
        if self.intrinsics.setdefault(name, (declaration, locate))[0] != declaration:
            if self._scope.machine.target.llvm_version is None:
                raise _MixedVersions
            raise InputError(locate(), f"'{name}' is used with two different signatures")

    def _evaluate(self, body: Body | None, type: Attribute) -> str | None:
        """The constant that an initialiser's body returns."""
        if body is None:
            return None
        statements = Statements(body, self._library)
        if len(BodyPass(statements, Signature(type, ()), None).blocks) > 1:
            raise VerifyException("an initialiser is a single block")
        for index, shape in enumerate(body.shapes):
            names = statements.names[statements.starts[index] : statements.starts[index + 1]]
            if shape.op is None or (shape.op.name == "llvm.return" and not shape.op.operands):
                continue
            # The first name is the op's result, or what llvm.return returns.
            is_named = shape.defines or shape.op.name == "llvm.return"
            value = statements.folder.evaluate(names[0]) if is_named else None
            if value is None:
                error = VerifyException("an initialiser must be constant, and this is not")
                raise statements.fault(index, error)
            if shape.op.name == "llvm.return":
                return statements.folder.text(value, type)
        return None

    def _finish(self) -> None:
        scope, position, named = self._scope, self.module.position, self._scope.metadata.named
        for declaration, locate in map(self.intrinsics.__getitem__, self.declared_last):
            text = declaration.signature.declare(declaration.callee)
            self._parts.append((f"{text}\n", lambda line, locate=locate: locate()))
        for name, entries in self._structors.items():
            entry = "{ i32, ptr, ptr }"
            listed = f"[{', '.join(f'{entry} {each}' for each in entries)}]" if entries else ZERO
            self._add(f"@{name} = appending global [{len(entries)} x {entry}] {listed}", position)
        head = ['source_filename = "LLVMDialectModule"']
        head.append(f"target datalayout = {quoted(self.target.data_layout)}")
        head.append(f"target triple = {quoted(self.target.triple)}")
        for name, value in self.module.attributes.items():
            require(not name.startswith("nvvm."), f"unknown attribute '{name}'")
            if name == "llvm.module_asm":
                head += [f"module asm {text}" for text in _strings(name, value)]
            elif name in ("llvm.ident", "llvm.commandline", "llvm.dependent_libraries"):
                nodes = [scope.metadata.tuple([f"!{text}"]) for text in _strings(name, value)]
                named[name.replace("_", "-")] = nodes
        head += [f"{name} = type {body}" for name, body in scope.structs.items()]
        self._parts.insert(0, ("\n".join(head) + "\n", lambda line: position))
        if "Debug Info Version" not in self._flags:
            self._flags[""] = scope.metadata.tuple(["i32 2", '!"Debug Info Version"', "i32 3"])
        named["llvm.module.flags"] = list(self._flags.values())
        scope.debug_info.finish()
        self._parts.append(
            (scope.metadata.text(), partial(_locate_node, self.module, self.node_counts))
        )

    def position_of_line(self, line: int) -> int:
        """Where in the source a line of `text` comes from."""
        part = min(bisect_right(self._first_lines, line), len(self._locators)) - 1
        return self._locators[part](line - self._first_lines[part])


def _locate_line(body: Body, templates: list[Template], line: int) -> int:
    ends = list(accumulate(template.text.count("\n") for template in templates))
    return body.position(min(bisect_right(ends, line), len(ends) - 1))


def _locate_node(module: DeviceModule, counts: list[int], node: int) -> int:
    index = bisect_right(counts, node)
    return module.items[index].position if index < len(counts) else module.position


def _strings(name: str, value: Attribute) -> list[str]:
    items = value.data if isinstance(value, ArrayAttr) else [value]
    is_single = name in ("llvm.ident", "llvm.commandline")
    require(not (is_single and isinstance(value, ArrayAttr)), f"'{name}' is one string")
    require(all(isinstance(item, StringAttr) for item in items), f"'{name}' holds only strings")
    return [quoted(item.data) for item in items if isinstance(item, StringAttr)]
