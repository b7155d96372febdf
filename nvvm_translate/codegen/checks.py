"""What is valid LLVM IR, but cannot be compiled for the target. Each is an error at its op."""

import re
from collections.abc import Iterator

from xdsl.ir import Attribute, Operation

from xdsl_nvvm.llvm.functions import SymbolOp
from xdsl_nvvm.llvm.memory import Access, AllocaBase, LoadOp
from xdsl_nvvm.suggest import did_you_mean, either
from xdsl_nvvm.types import LLVMType, address_space, scalar_of

from ..diagnostics import InputError, Report
from ..ir import Item, ModuleTarget, Shape
from ..lowering import LoweredModule
from ..lowering.intrinsics.lookup import NEEDS_24
from ..lowering.scope import address_type
from ..memo import memoised
from ..options import FLAGS, Options

_OUTPUTS = {"nvvm": ("ptx", "asm", "cubin"), "rocdl": ("asm", "hsaco")}
_ADDRESS_SPACES = {"nvvm": (0, 1, 3, 4, 5, 6, 7, 101), "rocdl": (0, 1, 2, 3, 4, 5, 6, 7, 8, 9)}
_GLOBAL_SPACES = {"nvvm": (0, 1, 3, 4, 5), "rocdl": (0, 1, 3, 4)}
_STACK_SPACES = {"nvvm": (0, 5), "rocdl": (5,)}
_CONSTANT, _CLUSTER = 4, 7
_DEFAULT_ROUNDING = (1, 7)  # to nearest, and dynamic
_is_ptx_name = re.compile(r"(?!WARP_SZ$)[a-zA-Z][\w$]*|[_$][\w$]+", re.ASCII).fullmatch


def check_module(options: Options, lowered: LoweredModule, report: Report) -> None:
    for name in lowered.newer_intrinsics:
        report.add(InputError(lowered.declared[name].locate(), f"this form of '{name}' {NEEDS_24}"))
    if not options.generates_code:
        return
    target = lowered.target
    if fault := _fault_of_target(target, options.emit):
        raise InputError(lowered.module.position, fault)
    for item in lowered.module.items:
        if fault := next(_faults_of_item(item, target), None):
            report.add(InputError(item.position, f"{item.op.name}: {fault}"))
        elif item.body:
            for shape in item.body.distinct_shapes:
                if fault := _fault_of_shape(
                    shape.family or shape, target.vendor, target.for_ops.sm
                ):
                    report.add(InputError(item.body.position_of_shape(shape), fault))


def _fault_of_target(target: ModuleTarget, emit: str) -> str | None:
    if not target.vendor:
        return f"code is generated only for NVPTX and AMDGCN, and the triple is {target.triple}"
    if not target.chip:
        example = "sm_90a" if target.vendor == "nvvm" else "gfx942"
        return f"generating code needs a chip: give --chip, such as {example}"
    if emit not in (outputs := _OUTPUTS[target.vendor]):
        advice = either(f"--emit {each}" for each in outputs)
        return f"{target.chip} has no {emit}; use {advice}"
    for flag in target.flags:
        if flag not in (known := FLAGS[target.vendor]) and (hint := did_you_mean(flag, known)):
            return f"unknown target flag '{flag}'{hint}"
    return None


def _faults_of_item(item: Item, target: ModuleTarget) -> Iterator[str]:
    op, vendor = item.op, target.vendor
    if "linkage" not in op.properties:
        return
    name = getattr(op.properties["sym_name"], "data", "")
    is_local = getattr(op.properties["linkage"], "data", "") in ("private", "internal")
    # LLVM renames a local symbol as PTX requires.
    renamed = re.sub(r"[^\w$]", "_$_", name) if is_local and not item.is_kernel else name
    if vendor == "nvvm" and not name.startswith("llvm.") and not _is_ptx_name(renamed):
        yield f"PTX cannot name a symbol '{name}': use a letter, then letters, digits, _ or $"
    space, spaces = address_space(address_type(item)), _GLOBAL_SPACES[vendor]
    if op.name == "llvm.mlir.global" and space not in spaces:
        yield f"a global's address space is {either(spaces)} on this target, not {space}"
    if isinstance(op, SymbolOp) and op.thread_locality:
        yield "a GPU has no thread-local variables"


@memoised
def _fault_of_shape(shape: Shape, vendor: str, sm: int | None) -> str | None:
    op = shape.op
    fault = op and next(_faults_of_op(op, vendor, sm), None)
    return op and fault and f"{op.name}: {fault}"


def _faults_of_op(op: Operation, vendor: str, sm: int | None) -> Iterator[str]:
    types = [part for each in (*op.operand_types, *op.result_types) for part in _parts(each)]
    for type in types:
        space, spaces = address_space(type), _ADDRESS_SPACES[vendor]
        if space is not None and space not in spaces:
            yield f"this target has no address space {space}; it has {either(spaces)}"
        if space == _CLUSTER and sm and sm < 90:
            yield f"cluster memory, {type}, needs sm_90, not sm_{sm}"
        if type.name == "f80" or (type.name == "f128" and _computes_on_floats(op)):
            yield f"a GPU has no arithmetic on {type}"
    if isinstance(op, AllocaBase) and address_space(op.res.type) not in _STACK_SPACES[vendor]:
        yield f"on this target the stack is in address space {either(_STACK_SPACES[vendor])}"
    is_write = isinstance(op, Access) and not isinstance(op, LoadOp)
    if is_write and address_space(op.addr.type) == _CONSTANT:  # pyright: ignore[reportAttributeAccessIssue]
        yield "constant memory, !llvm.ptr<4>, cannot be written"
    rounding = getattr(op.properties.get("roundingmode"), "value", None)
    if rounding is not None and rounding.data not in _DEFAULT_ROUNDING:
        advice = "; nvvm.addf, nvvm.fma and the nvvm.convert ops take one" * (vendor == "nvvm")
        yield f"LLVM would ignore this rounding mode, and round to nearest{advice}"


def _parts(type: Attribute) -> Iterator[Attribute]:
    yield scalar_of(type)
    for member in dict.fromkeys(type.members()) if isinstance(type, LLVMType) else ():
        yield from _parts(member)


def _computes_on_floats(op: Operation) -> bool:
    is_bitwise = op.name in ("llvm.fneg", "llvm.freeze", "llvm.intr.fabs", "llvm.intr.copysign")
    return (
        op.name.startswith(("llvm.f", "llvm.intr.", "llvm.sitofp", "llvm.uitofp"))
        and not is_bitwise
    )
