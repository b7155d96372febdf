"""Metadata that a program spells out: module flags, and `#llvm.md_*` nodes."""

from collections.abc import Iterable, Mapping
from typing import Any, cast

from xdsl.dialects.builtin import ArrayAttr, IntegerAttr, StringAttr, i32
from xdsl.ir import Attribute, Operation
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.attribute import EnumAttr
from xdsl_nvvm.constraints import require
from xdsl_nvvm.llvm import module_metadata as dialect
from xdsl_nvvm.types import is_integer, ptr

from ...strings import quoted
from ..constants import constant_text
from ..scope import ModuleScope
from .nodes import require_short_chain


def metadata_text(value: Any, scope: ModuleScope) -> str:
    """A `#llvm.md_*` attribute, as an operand of a node."""
    if isinstance(value, dialect.MDStringAttr):
        return f"!{quoted(value.data)}"
    if isinstance(value, dialect.MDGlobalValueAttr):
        return scope.typed_address(value.data)
    if isinstance(value, dialect.MDNullAttr):
        return f"{scope.type(ptr(value.data))} null"
    if isinstance(value, dialect.MDAddressSpaceCastAttr):
        pointer, type = metadata_text(value.data[0], scope), scope.type(ptr(value.data[1]))
        return f"{type} addrspacecast ({pointer} to {type})"
    if isinstance(value, dialect.MDConstantAttr):
        require(is_integer(value.data.type), "a metadata constant has a signless integer type")
        return _constant(value.data, value.data.type, scope)
    require_short_chain(value)
    key = id(value)  # the nodes may form a graph, which must not be written out as a tree
    if key not in scope.metadata.written:
        operands: list[str] = []
        for operand in value.data:  # a comprehension would double the depth of the recursion
            operands.append(metadata_text(operand, scope))
        scope.metadata.written[key] = scope.metadata.tuple(operands)
    return scope.metadata.written[key]


def lower_metadata_op(op: Operation, scope: ModuleScope, flags: dict[str, str]) -> None:
    """For an item that has no text of its own. `flags` gets each flag's node by its key."""
    properties = cast("Mapping[str, Any]", op.properties)
    match op.name:
        case "llvm.module_flags":
            for flag in map(_as_llvm_flag, properties["flags"]):
                require(flag.data.key not in flags, f"'{flag.data.key}' is given twice")
                flags[flag.data.key] = _module_flag(flag, scope)
        case "llvm.named_metadata":
            _add_named_metadata(properties["metadata_name"].data, properties["nodes"], scope)
        case "llvm.linker_options":
            node = scope.metadata.tuple(f"!{quoted(each.data)}" for each in properties["options"])
            scope.metadata.named.setdefault("llvm.linker.options", []).append(node)
        case _:
            raise VerifyException("it must be inside a function")


def _add_named_metadata(name: str, listed: Iterable[Attribute], scope: ModuleScope) -> None:
    require(name, "the metadata's name cannot be empty")
    require(name != "llvm.module.flags", "the module's flags are given by llvm.module_flags")
    nodes = [metadata_text(node, scope) for node in listed]
    scope.metadata.named.setdefault(name, []).extend(nodes)


def _as_llvm_flag(flag: Any) -> dialect.ModuleFlagAttr:
    """ROCDL has attributes that imply a flag's key and behaviour."""
    if isinstance(flag, dialect.ModuleFlagAttr):
        return flag
    key = flag.name.replace("rocdl", "amdgpu").removesuffix("_flag").replace("_", ".")
    return dialect.ModuleFlagAttr(dialect.ModuleFlag("max", key, flag))


def _module_flag(flag: dialect.ModuleFlagAttr, scope: ModuleScope) -> str:
    behavior, key, value = flag.data
    require(key != "CG Profile" or isinstance(value, ArrayAttr), f"'{key}' is a list of edges")
    number = dialect.FLAG_BEHAVIORS.index(behavior) + 1
    return scope.metadata.tuple([f"i32 {number}", f"!{quoted(key)}", _flag_value(value, scope)])


def _flag_value(value: Attribute, scope: ModuleScope) -> str:
    node = scope.metadata.tuple
    if isinstance(value, IntegerAttr):
        return _constant(value, i32, scope)
    if isinstance(value, EnumAttr) and "buffer_oob_mode" in value.name:
        return f"i32 {value.index}"
    if isinstance(value, StringAttr):
        return f"!{quoted(value.data)}"
    if isinstance(value, ArrayAttr):
        items = ", ".join(_flag_value(item, scope) for item in value.data)
        is_profile = any(isinstance(item, dialect.CallGraphEdgeAttr) for item in value.data)
        return scope.metadata.node(f"{'distinct ' if is_profile else ''}!{{{items}}}")
    if isinstance(value, dialect.CallGraphEdgeAttr):
        ends = [scope.typed_address(value[end]) if value[end] else "null" for end in ("from", "to")]
        return node([*ends, f"i64 {value['count']}"])
    if isinstance(value, dialect.ProfileSummaryAttr):
        return node(
            [_summary_entry(key, value[key], scope) for key in value.FIELDS if key in value.data]
        )
    raise VerifyException(f"a flag is an integer, a string, a profile or a list, not {value}")


def _summary_entry(key: str, value: Any, scope: ModuleScope) -> str:
    node = scope.metadata.tuple
    if key == "format":
        key, text = "profile_format", f"!{quoted(value)}"
    elif key == "partial_profile_ratio":
        text = _constant(value, value.data.type, scope)
    elif key == "detailed_summary":
        text = node([node(f"i64 {row[field]}" for field in row.FIELDS) for row in value])
    else:
        text = f"i64 {value}"
    return node([f'!"{key.title().replace("_", "")}"', text])


def _constant(value: Attribute, type: Attribute, scope: ModuleScope) -> str:
    return f"{scope.type(type)} {constant_text(value, type, lambda: scope)}"
