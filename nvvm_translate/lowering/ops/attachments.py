"""The properties and attributes of an op that become metadata on its instruction."""

from typing import Any

from xdsl.ir import Operation
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.suggest import did_you_mean

from ..metadata.alias_analysis import access_groups, alias_scope, memory_model_tags, tbaa
from .builder import Builder

# Those that only mark an instruction, with the kind of metadata and the node for each.
_MARKS = {
    "nontemporal": ("nontemporal", "!{i32 1}"),
    "invariant": ("invariant.load", "!{}"),
    "noundef": ("noundef", "!{}"),
    "invariantGroup": ("invariant.group", "!{}"),
    "rocdl.last_use": ("amdgpu.last.use", "!{}"),
    "rocdl.no_remote_memory": ("amdgpu.no.remote.memory", "!{}"),
    "rocdl.no_fine_grained_memory": ("amdgpu.no.fine.grained.memory", "!{}"),
    "rocdl.ignore_denormal_mode": ("amdgpu.ignore.denormal.mode", "!{}"),
}


def attach_metadata(op: Operation, b: Builder) -> None:
    for name, value in op.properties.items():
        _attach(op.name, name, value, b)
    for name, value in op.attributes.items():
        if name.startswith(("llvm.", "nvvm.", "rocdl.")) and not _attach(op.name, name, value, b):
            hint = did_you_mean(name, [*_MARKS, "llvm.mmra"])
            if name.startswith("nvvm."):
                raise VerifyException(f"unknown attribute '{name}'{hint}")
            b.warnings.append(f"{op.name}: the attribute '{name}' has no effect here{hint}")


def _attach(op_name: str, name: str, value: Any, b: Builder) -> bool:
    """Whether `name` is one of those that become metadata."""
    match name:
        case _ if name in _MARKS:
            b.attach(*_MARKS[name])
        case "dereferenceable":
            b.attach(name + "_or_null" * bool(value["mayBeNull"]), f"!{{i64 {value['bytes']}}}")
        case "range" if op_name == "llvm.load":
            b.attach("range", "!{{{0} {1}, {0} {2}}}".format(*value.data))
        case "ignore_denormal_mode":  # LLVM 22 knows it only under AMD's name
            b.attach(f"{'amdgpu' if b.target.is_llvm_22 else 'atomic'}.ignore.denormal.mode", "!{}")
        case "inrange":
            b.warnings.append(f"{op_name}: inrange is left out, which only loses a promise")
        case "branch_weights" if len(value):
            weights = "".join(f", i32 {weight}" for weight in value.get_values())
            b.attach("prof", f'!{{!"branch_weights"{weights}}}')
        case "loop_annotation":
            from ..metadata.loops import loop_metadata

            b.attach("llvm.loop", loop_metadata(value, b.scope()))
        case "llvm.mmra":
            if tags := memory_model_tags(value, b.scope().metadata):
                b.attach("mmra", tags)
        case "access_groups" if len(value):
            groups = access_groups(value, b.scope().metadata)
            b.attach("llvm.access.group", f"!{{{', '.join(groups)}}}" if groups[1:] else groups[0])
        case "alias_scopes" | "noalias_scopes" if len(value):
            scopes = ", ".join(alias_scope(scope, b.scope().metadata) for scope in value)
            b.attach("alias.scope" if name == "alias_scopes" else "noalias", f"!{{{scopes}}}")
        case "tbaa" if len(value) == 1:
            b.attach("tbaa", tbaa(value.data[0], b.scope().metadata))
        case "tbaa" if len(value):
            b.warnings.append("LLVM has room for one TBAA tag, so these are left out")
        case _:
            return False
    return True
