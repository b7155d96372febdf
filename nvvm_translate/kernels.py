"""Marking the kernels that their producers mark only later, or in another vendor's terms."""

from collections.abc import Collection, Mapping
from math import prod

from xdsl.dialects.builtin import DenseArrayBase, IntegerAttr, StringAttr, UnitAttr, i32
from xdsl.ir import Attribute, Region

from xdsl_nvvm.llvm.functions import FuncOp
from xdsl_nvvm.suggest import did_you_mean
from xdsl_nvvm.types import VOID

from .diagnostics import InputError
from .ir import DeviceModule, Item, ModuleTarget

Attributes = dict[str, Attribute]

_LAUNCH_BOUNDS = ("nvvm.reqntid", "nvvm.maxntid")
_BLOCK_SIZE = "gpu.known_block_size"  # which IREE puts on its entry points alone


def with_kernels_marked(
    module: DeviceModule, target: ModuleTarget, named: Collection[str]
) -> DeviceModule:
    """`named` has the functions that the user calls kernels."""
    functions = {
        item.op.sym_name.data: item for item in module.items if isinstance(item.op, FuncOp)
    }
    for name in named:
        if name not in functions or functions[name].body is None:
            known = [other for other, item in functions.items() if item.body]
            message = f"'@{name}' cannot be a kernel, since no such function is defined"
            raise InputError(module.position, message + did_you_mean(name, known))
    is_unmarked = target.generates_code and not any(item.is_kernel for item in functions.values())
    threads = _triton_threads(module.attributes)
    items = []
    for item in module.items:
        op = item.op
        if isinstance(op, FuncOp):
            attributes = op.attributes
            if target.vendor == "rocdl" and threads and "nvvm.kernel" in attributes:
                attributes = _in_amd_terms(attributes)
            is_entry = (
                is_unmarked and _is_public(op, item) and (threads or _BLOCK_SIZE in attributes)
            )
            if not item.is_kernel and (is_entry or op.sym_name.data in named):
                attributes = _as_kernel(attributes, target.vendor, threads)
            if attributes is not op.attributes:
                item = item._replace(op=_with_attributes(op, attributes))
        items.append(item)
    return module._replace(items=items)


def triton_setting(attributes: Mapping[str, Attribute], name: str) -> Attribute | None:
    """One of the attributes that Triton puts on a module, by either name of its dialect."""
    found = attributes.get(f"ttg.{name}")
    return attributes.get(f"triton_gpu.{name}") if found is None else found


def _triton_threads(attributes: Mapping[str, Attribute]) -> int:
    """In a block of the kernel, if Triton made the module. Otherwise 0."""
    names = ("total-num-warps", "num-warps", "threads-per-warp")
    values = (triton_setting(attributes, name) for name in names)
    total, warps, lanes = (v.value.data if isinstance(v, IntegerAttr) else 0 for v in values)
    return (total or warps) * (lanes or 32)


def _is_public(op: FuncOp, item: Item) -> bool:
    is_private = op.sym_visibility is not None and op.sym_visibility.data != "public"
    is_external = op.linkage.data == "external" and not is_private
    return item.body is not None and is_external and op.function_type.data.output == VOID


def _in_amd_terms(attributes: Attributes) -> Attributes:
    """Triton up to 3.6 marks AMD's kernels as it does NVIDIA's."""
    bounds = [attributes[name] for name in _LAUNCH_BOUNDS if name in attributes]
    sizes = bounds[0].get_values() if bounds and isinstance(bounds[0], DenseArrayBase) else ()
    others = {n: v for n, v in attributes.items() if n not in ("nvvm.kernel", *_LAUNCH_BOUNDS)}
    return _as_kernel(others, "rocdl", int(prod(sizes)) if sizes else 0)


def _as_kernel(attributes: Attributes, vendor: str, threads: int) -> Attributes:
    """The function's own attributes win over those that are added."""
    sizes = attributes.get(_BLOCK_SIZE)
    if not isinstance(sizes, DenseArrayBase):
        sizes = DenseArrayBase.from_list(i32, [threads]) if threads else None
    added: Attributes = {f"{vendor or 'nvvm'}.kernel": UnitAttr()}
    if sizes and vendor == "rocdl":
        added["rocdl.flat_work_group_size"] = StringAttr(f"1,{prod(sizes.get_values())}")
    elif sizes and attributes.keys().isdisjoint(_LAUNCH_BOUNDS):
        added["nvvm.reqntid"] = sizes
    return added | attributes


def _with_attributes(op: FuncOp, attributes: Attributes) -> FuncOp:
    return FuncOp.create(
        properties=op.properties, attributes=attributes, regions=[Region()], location=op.location
    )
