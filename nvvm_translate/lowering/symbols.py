"""The text of functions' headers, globals, aliases and the other things in a module."""

from collections.abc import Mapping
from typing import Any

from xdsl.dialects.builtin import IntegerAttr, StringAttr, SymbolRefAttr
from xdsl.ir import Attribute, Operation
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.constraints import require
from xdsl_nvvm.llvm.attributes import UNNAMED_ADDR, VISIBILITY
from xdsl_nvvm.llvm.functions import FuncOp, SymbolOp
from xdsl_nvvm.llvm.signatures import annotations_of
from xdsl_nvvm.target import Sm
from xdsl_nvvm.types import VOID, is_pointer, is_sized, ptr

from .attributes import (
    DEFINITION_PROPERTIES,
    calling_convention,
    function_attributes,
    parameter_attributes,
    passthrough,
    string_attribute,
    vendor_attributes,
)
from .constants import ZERO, constant_text
from .scope import ModuleScope, is_kernel
from .spelling import quoted, symbol

_DECLARATION_LINKAGES = ("external", "extern_weak")
_CLUSTER_ATTRIBUTES = {
    "nvvm.cluster_dim": Sm(90, ptx=78),
    "nvvm.cluster_max_blocks": Sm(90, ptx=78),
    "nvvm.blocksareclusters": Sm(90, ptx=90),
}
# The address spaces that hold no data at launch, and the initialisers that each target ignores.
_UNINITIALISED = {
    "nvvm": ({3: "shared", 5: "local"}, ("undef", "poison", ZERO, "0")),
    "rocdl": ({3: "shared (LDS)"}, ("undef", "poison")),
}


def _name(op: SymbolOp) -> str:
    name = op.sym_name.data
    require(name and "\0" not in name, "a symbol's name cannot be empty or hold a NUL")
    return symbol(name)


def _qualifiers(op: SymbolOp, linkage: str) -> str:
    words = [linkage, "dso_local" if op.dso_local else ""]
    words.append(VISIBILITY.word(op.visibility_) if op.visibility_ else "")
    words.append("thread_local" if "thread_local_" in op.properties else "")
    return " ".join(word for word in words if word)


def _unnamed(op: SymbolOp) -> str:
    return UNNAMED_ADDR.word(op.unnamed_addr).replace("none", "") if op.unnamed_addr else ""


def _placement(op: Any, section_name: StringAttr | None, scope: ModuleScope) -> list[str]:
    section = f"section {quoted(section_name.data)}" if section_name else ""
    aligned = f"align {op.alignment.value.data}" if op.alignment and op.alignment.value.data else ""
    return [part for part in (section, scope.comdat(op), aligned) if part]


def cluster_ptx_version(op: Operation, scope: ModuleScope) -> int:
    """Check a kernel's cluster attributes against the target. Returns the PTX version needed."""
    needs = {name: need for name, need in _CLUSTER_ATTRIBUTES.items() if name in op.attributes}
    for name, requirement in needs.items():
        if lack := requirement.lacking_in(scope.machine.target):
            raise VerifyException(f"'{name}' needs {requirement}, but {lack}")
    return max((requirement.ptx for requirement in needs.values()), default=0)


def function_header(op: FuncOp, scope: ModuleScope, is_defined: bool, subprogram: Any) -> str:
    output, inputs, variadic = op.function_type.data
    properties: dict[str, Any] = {
        name: value
        for name, value in op.properties.items()
        if is_defined or name not in DEFINITION_PROPERTIES
    }
    if is_defined:
        require(op.linkage.data != "extern_weak", "an extern_weak function cannot have a body")
    else:
        declarable = op.linkage.data in _DECLARATION_LINKAGES
        require(declarable, "a function without a body has external or extern_weak linkage")
    require("personality" not in properties, "exceptions are out of scope, so no personality")
    if is_kernel(op):
        require(output == VOID, "a kernel cannot return a value; store it through a pointer")
        require(not variadic, "a kernel cannot be variadic")
    dictionaries = annotations_of(op, "arg_attrs", len(inputs))
    for entries in dictionaries:
        fits = "nvvm.grid_constant" not in entries or ("llvm.byval" in entries and is_kernel(op))
        require(fits, "'nvvm.grid_constant' is for an argument of a kernel that has 'llvm.byval'")
    parameters = [
        f"{scope.type(type)} {parameter_attributes(entries, scope.type)}"
        for type, entries in zip(inputs, dictionaries, strict=True)
    ]
    convention, strings = vendor_attributes(op, scope.machine)
    if scope.target.flushes_denormals:
        strings["denormal-fp-math-f32"] = "preserve-sign,preserve-sign"
    attachments = {key: value for key, value in strings.items() if key.startswith("!")}
    attachments |= _function_metadata(properties, scope)
    if subprogram:
        attachments["!dbg"] = scope.debug_info.node(subprogram)
    metadata = " ".join(f"{kind} {node}" for kind, node in attachments.items())
    collector = properties.get("garbageCollector")
    parts = [
        "define" if is_defined else f"declare {metadata}",
        # Nothing calls a kernel, so the optimiser would drop one that is not visible.
        _qualifiers(
            op, "external" if scope.target.generates_code and is_kernel(op) else op.linkage.data
        ),
        convention or calling_convention(op),
        parameter_attributes(annotations_of(op, "res_attrs", 1)[0], scope.type),
        f"{scope.type(output)} {_name(op)}({', '.join(parameters + ['...'] * variadic)})",
        _unnamed(op),
        *function_attributes(properties),
        *(string_attribute(key, value) for key, value in strings.items() if key[0] != "!"),
        *_placement(op, properties.get("section"), scope),
        f"gc {quoted(collector.data)}" if collector else "",
        metadata if is_defined else "",
    ]
    return " ".join(parts)


def _function_metadata(properties: Mapping[str, Any], scope: ModuleScope) -> dict[str, str]:
    nodes: dict[str, list[str]] = {}
    if hint := properties.get("vec_type_hint"):
        require(is_sized(hint["hint"]), f"a vec_type_hint cannot be {hint['hint']}")
        is_signed = int(bool(hint["is_signed"]))
        nodes["!vec_type_hint"] = [f"{scope.type(hint['hint'])} undef", f"i32 {is_signed}"]
    for name in ("work_group_size_hint", "reqd_work_group_size"):
        if name in properties:
            nodes[f"!{name}"] = [f"i32 {size}" for size in properties[name].get_values()]
    if (size := properties.get("intel_reqd_sub_group_size")) is not None:
        nodes["!intel_reqd_sub_group_size"] = [f"i32 {size.value.data}"]
    if (count := properties.get("function_entry_count")) is not None:
        nodes["!prof"] = _entry_count(count)
    return {kind: scope.metadata.tuple(members) for kind, members in nodes.items()}


def _entry_count(count: Any) -> list[str]:
    if isinstance(count, IntegerAttr):
        return ['!"function_entry_count"', f"i64 {count.value.data}"]
    prefix = "synthetic_" if count["count_type"] == "synthetic" else ""
    numbers = (count["entry_count"], *sorted(set(count["imports"] or ())))
    return [f'!"{prefix}function_entry_count"', *(f"i64 {number}" for number in numbers)]


def global_text(op: Any, scope: ModuleScope, computed: str | None) -> str:
    """`computed` is what the op's body returns, if it has one."""
    require(op.value is None or computed is None, "it cannot have both a value and a body")
    linkage, type = op.linkage.data, op.global_type
    value = computed if op.value is None else constant_text(op.value, type, lambda: scope)
    if linkage == "extern_weak":
        require(value is None, "an extern_weak global is defined elsewhere, so has no initialiser")
    elif linkage == "common":
        value = value or ZERO
    elif linkage != "external":
        value = value or "undef"
    require(value is None or is_sized(type), "a global of an opaque type must be external")
    space = op.addr_space.value.data if op.addr_space else 0
    spaces, ignored = _UNINITIALISED.get(scope.machine.vendor, ({}, ()))
    if space in spaces and value is not None and value not in ignored and value.strip("0xHR"):
        raise VerifyException(f"{spaces[space]} memory cannot have an initialiser")
    words = (
        _qualifiers(op, "" if value and linkage == "external" else linkage),
        _unnamed(op),
        f"addrspace({space})",
        "externally_initialized" if op.externally_initialized else "",
        "constant" if op.constant else "global",
        scope.type(type),
        value or "",
    )
    debug = [f"!dbg {scope.debug_info.global_variable(each)}" for each in op.dbg_exprs or ()]
    attributes = " ".join(passthrough(op.target_specific_attrs or ()))
    clauses = ", ".join((" ".join(words), *_placement(op, op.section, scope), *debug))
    return f"{_name(op)} = {clauses} {attributes}"


def alias_text(op: Any, scope: ModuleScope, type: Attribute, address: str | None) -> str:
    require(address and is_pointer(type), "an alias needs a body that returns a pointer")
    qualifiers = f"{_qualifiers(op, op.linkage.data)} {_unnamed(op)}"
    # LLVM reads the type of a cast or a getelementptr from the expression itself.
    is_typed = (address or "").startswith(("bitcast", "getelementptr", "addrspacecast", "inttoptr"))
    aliasee = address if is_typed else f"{scope.type(type)} {address}"
    return f"{_name(op)} = {qualifiers} alias {scope.type(op.alias_type)}, {aliasee}"


def comdat_text(op: Operation, scope: ModuleScope) -> str:
    from xdsl_nvvm.llvm.globals import COMDAT_KIND, ComdatSelectorBase

    lines = []
    for selector in op.regions[0].walk():
        if not isinstance(selector, ComdatSelectorBase):
            raise VerifyException("it holds only llvm.comdat_selector ops")
        kind = COMDAT_KIND.word(selector.comdat)
        lines.append(f"{symbol(selector.sym_name.data, '$')} = comdat {kind}")
    return "\n".join(lines)


def structor_entries(op: Any, scope: ModuleScope) -> list[str]:
    """The elements of `llvm.global_ctors` or `llvm.global_dtors`."""
    entries = []
    for function, priority, data in zip(op.functions(), op.priorities, op.data, strict=True):
        scope.find(function, FuncOp.name)
        address = scope.address_of(function, ptr())
        datum = scope.address_of(data, ptr()) if isinstance(data, SymbolRefAttr) else "null"
        entries.append(f"{{ i32 {priority.value.data}, ptr {address}, ptr {datum} }}")
    return entries
