"""Metadata that a program spells out: module flags, and `#llvm.md_*` nodes."""

from typing import Any

from xdsl.dialects.builtin import ArrayAttr, IntegerAttr, StringAttr, SymbolRefAttr, i32
from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.constraints import require
from xdsl_nvvm.llvm import module_metadata as dialect
from xdsl_nvvm.types import is_integer

from .constants import constant_text
from .scope import ModuleScope, address_type
from .spelling import quoted


def metadata_text(value: Any, scope: ModuleScope) -> str:
    """A `#llvm.md_*` attribute, as an operand of a node."""
    if isinstance(value, dialect.MDStringAttr):
        return f"!{quoted(value.data)}"
    if isinstance(value, dialect.MDGlobalValueAttr):
        return _address(value.data, scope)
    if isinstance(value, dialect.MDConstantAttr):
        require(is_integer(value.data.type), "a metadata constant has a signless integer type")
        return _constant(value.data, value.data.type, scope)
    return scope.metadata.tuple([metadata_text(operand, scope) for operand in value.data])


def add_named_metadata(op: Any, scope: ModuleScope) -> None:
    name = op.metadata_name.data
    require(name, "the metadata's name cannot be empty")
    require(name != "llvm.module.flags", "the module's flags are given by llvm.module_flags")
    nodes = [metadata_text(node, scope) for node in op.nodes]
    scope.metadata.named.setdefault(name, []).extend(nodes)


def module_flag(flag: dialect.ModuleFlagAttr, scope: ModuleScope) -> str:
    behavior, key, value = flag.data
    number = dialect.FLAG_BEHAVIORS.index(behavior) + 1
    return scope.metadata.tuple([f"i32 {number}", f"!{quoted(key)}", _flag_value(value, scope)])


def _flag_value(value: Attribute, scope: ModuleScope) -> str:
    node = scope.metadata.tuple
    if isinstance(value, IntegerAttr):
        return _constant(value, i32, scope)
    if isinstance(value, StringAttr):
        return f"!{quoted(value.data)}"
    if isinstance(value, ArrayAttr):
        items = ", ".join(_flag_value(item, scope) for item in value.data)
        is_profile = any(isinstance(item, dialect.CallGraphEdgeAttr) for item in value.data)
        return scope.metadata.node(f"{'distinct ' if is_profile else ''}!{{{items}}}")
    if isinstance(value, dialect.CallGraphEdgeAttr):
        ends = [_address(value[end], scope) if value[end] else "null" for end in ("from", "to")]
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


def _address(name: SymbolRefAttr, scope: ModuleScope) -> str:
    type = address_type(scope.find(name, "llvm.func", "llvm.mlir.global", "llvm.mlir.alias"))
    return f"{scope.type(type)} {scope.address_of(name, type)}"
