"""The text of a function's header."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from xdsl.dialects.builtin import IntegerAttr
from xdsl.ir import Attribute, Operation
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.constraints import require
from xdsl_nvvm.llvm.functions import FuncOp
from xdsl_nvvm.llvm.signatures import annotations_of
from xdsl_nvvm.target import Sm
from xdsl_nvvm.types import VOID, is_sized

from ...ir import Item
from ...memo import Memo
from ...strings import quoted
from ..attributes import (
    DEFINITION_PROPERTIES,
    calling_convention,
    function_attributes,
    parameter_attributes,
    string_attribute,
    vendor_attributes,
)
from ..metadata.nodes import metadata_name
from ..scope import ModuleScope
from .clauses import placement, qualifiers, symbol_name, unnamed_address

_DECLARATION_LINKAGES = ("external", "extern_weak")
_CLUSTER_ATTRIBUTES = {
    "nvvm.cluster_dim": Sm(90, ptx=78),
    "nvvm.cluster_max_blocks": Sm(90, ptx=78),
    "nvvm.blocksareclusters": Sm(90, ptx=90),
}


def cluster_ptx_version(op: Operation, scope: ModuleScope) -> int:
    """Check a kernel's cluster attributes against the target. Returns the PTX version needed."""
    target = scope.target.for_ops
    needs = {name: need for name, need in _CLUSTER_ATTRIBUTES.items() if name in op.attributes}
    for name, requirement in needs.items():
        if target.checks_ops and (lack := requirement.lacking_in(target)):
            raise VerifyException(f"'{name}' needs {requirement}, but {lack}")
    return max((requirement.ptx for requirement in needs.values()), default=0)


class _Header(NamedTuple):
    """All of a header but its name and its debug info."""

    result: str  # with the keywords before it
    rest: str  # from the parameters on
    metadata: str


class FunctionHeaders:
    """For one module. Functions that were read from one memoised header share most of the text."""

    def __init__(self, scope: ModuleScope) -> None:
        self._scope = scope
        self._known: Memo[tuple[object, ...], _Header] = Memo()

    def text(self, op: FuncOp, item: Item, subprogram: Attribute | None) -> str:
        # The module's ops keep their attributes alive, so no others can have these ids.
        properties = {**op.properties, "sym_name": None}
        values = map(id, (*properties.values(), *op.attributes.values()))
        key = (item.body is None, len(properties), *properties, *op.attributes, *values)
        header = self._known.get(key) or self._known.remember(key, _header(op, item, self._scope))
        debug_info = f" !dbg {self._scope.debug_info.node(subprogram)}" if subprogram else ""
        signature = f"{header.result} {symbol_name(op)}{header.rest}"
        if item.body is None:
            return f"declare {header.metadata}{debug_info} {signature}"
        return f"define {signature} {header.metadata}{debug_info} {{"


def _header(op: FuncOp, item: Item, scope: ModuleScope) -> _Header:
    is_defined = item.body is not None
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
    if item.is_kernel:
        require(output == VOID, "a kernel cannot return a value; store it through a pointer")
        require(not variadic, "a kernel cannot be variadic")
    dictionaries = annotations_of(op, "arg_attrs", len(inputs))
    for entries in dictionaries:
        fits = "nvvm.grid_constant" not in entries or ("llvm.byval" in entries and item.is_kernel)
        require(fits, "'nvvm.grid_constant' is for an argument of a kernel that has 'llvm.byval'")
    parameters = [
        f"{scope.type(type)} {parameter_attributes(entries, scope.type)}"
        for type, entries in zip(inputs, dictionaries, strict=True)
    ]
    convention, strings = vendor_attributes(op, scope.target.for_ops)
    attachments = {key: value for key, value in strings.items() if key.startswith("!")}
    attachments |= _function_metadata(properties, scope)
    listed = (*attachments.items(), *_named_attachments(properties, scope))
    metadata = " ".join(f"{kind} {node}" for kind, node in listed)
    collector = properties.get("garbageCollector")
    result = [
        qualifiers(op, op.linkage.data),
        convention or calling_convention(op),
        parameter_attributes(annotations_of(op, "res_attrs", 1)[0], scope.type),
        scope.type(output),
    ]
    rest = [
        f"({', '.join(parameters + ['...'] * variadic)})",
        unnamed_address(op),
        *function_attributes(properties),
        *(string_attribute(key, value) for key, value in strings.items() if key[0] != "!"),
        *placement(op, properties.get("section"), scope),
        f"gc {quoted(collector.data)}" if collector else "",
    ]
    return _Header(" ".join(result), " ".join(rest), metadata)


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


def _named_attachments(
    properties: Mapping[str, Any], scope: ModuleScope
) -> Iterator[tuple[str, str]]:
    for entry in properties.get("function_metadata", ()):
        from ..metadata.module_flags import metadata_text

        kind, node = entry.data
        require(kind, "the name of a function's metadata cannot be empty")
        yield metadata_name(kind), metadata_text(node, scope)


def _entry_count(count: Any) -> list[str]:
    if isinstance(count, IntegerAttr):
        return ['!"function_entry_count"', f"i64 {count.value.data}"]
    prefix = "synthetic_" if count["count_type"] == "synthetic" else ""
    numbers = (count["entry_count"], *sorted(set(count["imports"] or ())))
    return [f'!"{prefix}function_entry_count"', *(f"i64 {number}" for number in numbers)]
