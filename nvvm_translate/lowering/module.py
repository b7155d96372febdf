"""Lowering a whole module, item by item."""

from bisect import bisect_right
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import accumulate

from xdsl.dialects.builtin import ArrayAttr, StringAttr
from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.constraints import require
from xdsl_nvvm.llvm import globals as global_ops
from xdsl_nvvm.llvm.functions import FuncOp
from xdsl_nvvm.op import DialectOp
from xdsl_nvvm.versions import OUR_LLVM

from ..backend import Crashed, LLVMError, Worker, verify_and_print
from ..diagnostics import AlreadyReported, InputError, Report
from ..ir import Body, DeviceModule, Document, Item, ModuleTarget
from ..ir.errors import error_at_op
from ..ir.module import find_subprogram
from ..strings import quoted
from .attributes import stray_attribute_warnings
from .constants import ZERO
from .function.initialiser import evaluate
from .function.statements import Statements
from .function.writer import BodyWriter
from .intrinsics.lookup import Declaration, find_intrinsic
from .lowered import DeclaredFunction, LoweredModule, Section, section_at
from .ops.cache import TemplateCache
from .scope import ModuleScope, address_type, is_intrinsic
from .symbols import functions, globals
from .symbols.aliases import AliasChains

_MODULE_STRINGS = ("llvm.ident", "llvm.commandline", "llvm.dependent_libraries")


class _MixedVersions(Exception):
    """One intrinsic is needed in two forms, so every call must take this version's."""

    def __init__(self, version: int) -> None:
        self.version = version


def lower_module(
    document: Document, module: DeviceModule, target: ModuleTarget, report: Report
) -> LoweredModule:
    """The result is of no use if errors were added to `report`."""
    with Worker() as worker:
        while True:
            try:
                scope = ModuleScope(document, module, target, report, worker)
                lowered = _ModuleLowering(scope, module).run()
                if not report.errors:
                    _try_named_metadata(lowered, worker)
                return lowered
            except _MixedVersions as mixed:
                target = target._replace(
                    for_ops=target.for_ops._replace(llvm_version=mixed.version)
                )


def _try_named_metadata(lowered: LoweredModule, worker: Worker) -> None:
    """LLVM gives some names a meaning, and aborts if their nodes have another form."""
    items = [item for item in lowered.module.items if item.op.name == "llvm.named_metadata"]
    if not items:
        return
    try:
        with suppress(LLVMError):  # which is explained when the module is verified
            worker.call(verify_and_print, lowered.text)
    except Crashed:
        names = {getattr(item.op.properties["metadata_name"], "data", ""): item for item in items}
        name = max(names, key=lambda each: each.startswith(("nvvm.", "llvm.", "clang.")))
        advice = "; a node has a symbol, then pairs of a name and a value that suit that symbol"
        message = f"LLVM cannot read these nodes as '{name}'{advice * (name == 'nvvm.annotations')}"
        raise InputError(names[name].position, f"llvm.named_metadata: {message}") from None


class _ModuleLowering:
    def __init__(self, scope: ModuleScope, module: DeviceModule) -> None:
        self._scope, self._module = scope, module
        self._cache = TemplateCache(scope)
        self._headers = functions.FunctionHeaders(scope)
        self._alias_chains = AliasChains(scope.symbols)
        self._ptx_version = 0
        self._declared: dict[str, DeclaredFunction] = {}
        self._assembly: dict[str, Callable[[], int]] = {}
        self._declared_by_items: set[str] = set()
        self._structors: dict[str, list[str]] = {}
        self._flags: dict[str, str] = {}

    def run(self) -> LoweredModule:
        scope, module = self._scope, self._module
        items, node_counts = list[list[Section]](), list[int]()
        for item in module.items:
            items.append(self._reporting(item.position, item.op.name, self._lower_item, item))
            node_counts.append(len(scope.metadata.nodes))
        head = self._reporting(module.position, "module", self._head) or [section_at(0, "")]
        metadata = Section(self._metadata(), partial(_locate_node, module, node_counts))
        return LoweredModule(
            module,
            scope.target,
            head[0],
            metadata,
            items,
            self._late_declarations(),
            scope.symbols,
            scope.structs,
            self._declared,
            self._assembly,
            scope.metadata,
            node_counts,
            self._ptx_version,
            scope.tables,
        )

    def _reporting(
        self, position: int, name: str, lower: Callable[..., list[Section]], *arguments: object
    ) -> list[Section]:
        """Add a failure to the report, so that the other items are still checked."""
        try:
            return lower(*arguments)
        except VerifyException as error:
            self._scope.report.add(error_at_op(position, name, error))
        except InputError as error:
            self._scope.report.add(error)
        except AlreadyReported:
            pass
        return []

    def _lower_item(self, item: Item) -> list[Section]:
        op, scope = item.op, self._scope
        if op.attributes and isinstance(op, DialectOp):
            for warning in stray_attribute_warnings(op):
                scope.report.warn(item.position, warning)
        if isinstance(op, FuncOp):
            return self._lower_function(op, item)
        for name in op.attributes:
            require(not name.startswith("nvvm."), f"unknown attribute '{name}'")
        match op:
            case global_ops.GlobalOp():
                value = item.body and evaluate(item.body, op.global_type, self._cache)
                return [section_at(item.position, globals.global_text(op, scope, value))]
            case global_ops.AliasBase():
                self._alias_chains.check(op.sym_name.data)
                type = address_type(item)
                address = item.body and evaluate(item.body, type, self._cache)
                return [section_at(item.position, globals.alias_text(op, scope, type, address))]
            case global_ops.ComdatBase():
                return [section_at(item.position, globals.comdat_text(op))]
            case global_ops.StructorsOp():
                entries = self._structors.setdefault(op.name.replace(".mlir", ""), [])
                entries += globals.structor_entries(op, scope)
            case global_ops.ComdatSelectorBase():
                raise VerifyException("it must be inside an llvm.comdat")
            case _:
                from .metadata.module_flags import lower_metadata_op

                lower_metadata_op(op, scope, self._flags)
        return []

    def _lower_function(self, op: FuncOp, item: Item) -> list[Section]:
        if is_intrinsic(op):
            require(item.body is None, "an intrinsic cannot be given a body")
            return self._declare_intrinsic(op, item.position)
        subprogram = find_subprogram(item.location, self._scope.document.locations)
        header = self._reporting(item.position, op.name, self._lower_header, op, item, subprogram)
        if item.body is None:
            return header
        statements = Statements(item.body, op.function_type.data, self._cache)
        for template, shape in statements.first_uses:
            if template.ptx_version > self._ptx_version:
                self._ptx_version = template.ptx_version
            for declaration in template.declarations:
                self._declare(declaration, partial(item.body.position_of_shape, shape))
            for text in template.assembly:
                self._assembly.setdefault(text, partial(item.body.position_of_shape, shape))
            for warning in template.warnings:
                if warning not in self._scope.report.warnings:
                    self._scope.report.warn(item.body.position_of_shape(shape), warning)
        writer = BodyWriter(statements, subprogram)
        locate = partial(_locate_line, item.body, writer.texts)
        return [*header, Section(writer.text() + "}\n", locate)]

    def _lower_header(self, op: FuncOp, item: Item, subprogram: Attribute | None) -> list[Section]:
        scope = self._scope
        scope.locations.reference(item.location, None)  # which finds an undefined alias
        header = self._headers.text(op, item, subprogram)
        self._ptx_version = max(self._ptx_version, functions.cluster_ptx_version(op, scope))
        return [section_at(item.position, header)]

    def _declare_intrinsic(self, op: FuncOp, position: int) -> list[Section]:
        """Calls find their own declarations. This one keeps its place in the module if it can."""
        scope, (output, inputs, _) = self._scope, op.function_type.data
        target, types = scope.target.for_ops, tuple(map(scope.type, inputs))
        any_version = target._replace(llvm_version=None)
        declaration = find_intrinsic(op.sym_name.data, scope.type(output), types, any_version)
        name = declaration.signature.name
        if declaration.is_newer or target.llvm_version or name in self._declared_by_items:
            return []
        self._declare(declaration, lambda: position)
        self._declared_by_items.add(name)
        return [section_at(position, declaration.text)]

    def _declare(self, declaration: Declaration, locate: Callable[[], int]) -> None:
        name = declaration.signature.name
        if name not in self._declared:
            self._declared[name] = DeclaredFunction(declaration, locate)
        elif self._declared[name].declaration != declaration:
            newer = max(declaration.since, self._declared[name].declaration.since)
            if newer > (self._scope.target.for_ops.llvm_version or OUR_LLVM):
                raise _MixedVersions(newer)
            raise InputError(locate(), f"'{name}' is used with two different signatures")

    def _late_declarations(self) -> list[Section]:
        sections = [
            Section(f"{declaration.text}\n", lambda _, locate=locate: locate())
            for name, (declaration, locate) in self._declared.items()
            if name not in self._declared_by_items
        ]
        for name, entries in self._structors.items():
            entry = "{ i32, ptr, ptr }"
            listed = f"[{', '.join(f'{entry} {each}' for each in entries)}]" if entries else ZERO
            text = f"@{name} = appending global [{len(entries)} x {entry}] {listed}"
            sections.append(section_at(self._module.position, text))
        return sections

    def _head(self) -> list[Section]:
        scope, metadata = self._scope, self._scope.metadata
        lines = [
            'source_filename = "LLVMDialectModule"',
            f"target datalayout = {quoted(scope.target.data_layout)}",
            f"target triple = {quoted(scope.target.triple)}",
        ]
        for name, value in self._module.attributes.items():
            require(not name.startswith("nvvm."), f"unknown attribute '{name}'")
            if name == "llvm.module_asm":
                lines += [f"module asm {text}" for text in _strings(name, value)]
            elif name in _MODULE_STRINGS:
                nodes = [metadata.tuple([f"!{text}"]) for text in _strings(name, value)]
                metadata.named[name.replace("_", "-")] = nodes
        if any(name.startswith("rocdl.") for name in self._module.attributes):
            from xdsl_nvvm.rocdl.module import memory_modes

            for mode, is_on in memory_modes(self._module.attributes).items():
                key = f"amdgpu.{mode}"
                require(key not in self._flags, f"'{key}' is given twice")
                self._flags[key] = metadata.tuple(["i32 1", f"!{quoted(key)}", f"i32 {is_on:d}"])
        lines += [f"{name} = type {body}" for name, body in scope.structs.items()]
        return [section_at(self._module.position, "\n".join(lines))]

    def _metadata(self) -> str:
        metadata = self._scope.metadata
        if "Debug Info Version" not in self._flags:
            self._flags[""] = metadata.tuple(["i32 2", '!"Debug Info Version"', "i32 3"])
        metadata.named["llvm.module.flags"] = list(self._flags.values())
        self._scope.debug_info.finish()
        return metadata.text()


def _locate_line(body: Body, texts: list[str], line: int) -> int:
    ends = list(accumulate(text.count("\n") for text in texts))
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
