"""What has changed in the NVVM dialect's ops. See `upgrading`."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from xdsl.dialects.builtin import DenseArrayBase, IntegerAttr, i32

from ..attribute import EnumAttr
from ..constraints import require
from ..op import DialectOp
from ..types import address_space
from ..upgrading import RenamedOp, RenamedProperty, Replaced, Rewritten, Upgrade
from ..versions import Version
from .base import SHARED

REDUCTION_ADVICE = (
    "only a barrier with a reduction has a result, and it is written "
    "`nvvm.barrier.reduction #nvvm.reduction<popc> %predicate [id = %id] -> i32`"
)


def _with_current_enum(name: str, old_kind: str, op: DialectOp) -> None:
    """The property had another enum, whose cases have the same names."""
    value = op.properties.get(name)
    if isinstance(value, EnumAttr) and value.name == old_kind:
        _set(op, name, value.data)


def _segments(properties: Mapping[str, Any]) -> list[int]:
    sizes = properties.get("operandSegmentSizes")
    return list(map(int, sizes.get_values())) if isinstance(sizes, DenseArrayBase) else []


def _set_segments(op: DialectOp, sizes: list[int]) -> None:
    op.properties["operandSegmentSizes"] = DenseArrayBase.from_list(i32, sizes)


def _barrier_that_reduces(properties: Mapping[str, Any]) -> str | None:
    """Its third segment of operands held the reduction's predicate."""
    sizes = _segments(properties)
    if len(sizes) != 3 or not (sizes[2] or "reductionOp" in properties):
        return None
    require(sizes == [0, 0, 1], REDUCTION_ADVICE)
    return "nvvm.barrier.reduction"


def _without_third_segment(op: DialectOp) -> None:
    sizes = _segments(op.properties)
    if len(sizes) == 3 and op.name == "nvvm.barrier":
        _set_segments(op, sizes[:2])
    elif len(sizes) == 3:
        require(len(op.operands) == 1, REDUCTION_ADVICE)
        del op.properties["operandSegmentSizes"]


def _with_empty_segment(index: int, old_count: int, op: DialectOp) -> None:
    """The op has gained an optional operand."""
    sizes = _segments(op.properties)
    if len(sizes) == old_count:
        _set_segments(op, [*sizes[:index], 0, *sizes[index:]])


def _without_byte_mask(op: DialectOp) -> None:
    """With only one optional operand, the cache hint, the op had no segments."""
    if "operandSegmentSizes" not in op.properties and len(op.operands) in (3, 4):
        _set_segments(op, [1, 1, 1, len(op.operands) - 3, 0])


def _with_the_only_matrix_shape(op: DialectOp) -> None:
    if op.properties.keys().isdisjoint(("shape", "eltType")):
        for name, value in (("shape", (8, 8)), ("eltType", "b16")):
            _set(op, name, value)


def _with_mode_from_offsets(segment: int, op: DialectOp) -> None:
    """To have im2col offsets was the only way to ask for that mode."""
    if "mode" not in op.properties and any(_segments(op.properties)[segment : segment + 1]):
        _set(op, "mode", "im2col")


def _load_with_mode_from_offsets(op: DialectOp) -> None:
    is_old = op.properties.keys().isdisjoint(("isCTAOnly", "group"))
    if is_old and list(map(address_space, op.operand_types[:1])) == [SHARED]:
        _with_mode_from_offsets(4, op)


def _with_format_as_type(op: DialectOp) -> None:
    if isinstance(old := op.properties.get("dstTy"), EnumAttr):
        op.properties["dstTy"] = getattr(old, "type", old)


def _with_wider_count(op: DialectOp) -> None:
    count = op.properties.get("group")
    if isinstance(count, IntegerAttr) and count.type == i32:
        _set(op, "group", count.value.data)


def _set(op: DialectOp, name: str, value: object) -> None:
    attribute = op.property_from(name, value)
    assert attribute is not None
    op.properties[name] = attribute


_NO_OPERANDS = {"operandSegmentSizes": DenseArrayBase.from_list(i32, [0, 0])}
_TENSOR = "nvvm.cp.async.bulk.tensor"
_HAD_A_SHARED_TWIN = (
    "nvvm.cp.async.mbarrier.arrive",
    "nvvm.mbarrier.arrive",
    "nvvm.mbarrier.arrive.expect_tx",
    "nvvm.mbarrier.arrive.nocomplete",
    "nvvm.mbarrier.init",
    "nvvm.mbarrier.inval",
    "nvvm.mbarrier.test.wait",
    "nvvm.mbarrier.try_wait.parity",
)
_HAD_A_GROUP = " ".join(
    f"nvvm.tcgen05.{verb}"
    for verb in ("alloc", "commit", "cp", "dealloc", "relinquish_alloc_permit", "shift")
)
# These came as `nvvm.cvt.*`, and were renamed before MLIR 21.
_CONVERSIONS = ("f32x2.to.f6x2", "f32x2.to.f8x2", "f16x2.to.f8x2", "bf16x2.to.f8x2")
_CONVERTS = " ".join(f"nvvm.convert.{each}" for each in _CONVERSIONS)

UPGRADES: tuple[Upgrade, ...] = (
    Rewritten(Version.MLIR_19, "nvvm.wgmma.wait.group.sync.aligned", _with_wider_count),
    *(
        RenamedOp(Version.MLIR_20, f"nvvm.cvt.{each}", f"nvvm.convert.{each}")
        for each in ("float.to.tf32", *_CONVERSIONS)
    ),
    RenamedOp(
        Version.MLIR_20,
        "nvvm.vote.ballot.sync",
        "nvvm.vote.sync",
        {"kind": "ballot"},
        ("$mask `,` $value attr-dict `:` type($res)",),
    ),
    Rewritten(Version.MLIR_20, "nvvm.cp.async.bulk.global.shared.cta", _without_byte_mask),
    *(RenamedOp(Version.MLIR_21, f"{name}.shared", name) for name in _HAD_A_SHARED_TWIN),
    *(
        RenamedOp(Version.MLIR_21, old, "nvvm.griddepcontrol", {"kind": kind}, ("attr-dict",))
        for old, kind in (
            ("nvvm.griddepcontrol.wait", "wait"),
            ("nvvm.griddepcontrol.launch.dependents", "launch_dependents"),
        )
    ),
    RenamedOp(Version.MLIR_21, "nvvm.prefetch.tensormap", "nvvm.prefetch", {"tensormap": True}),
    RenamedProperty(Version.MLIR_21, "nvvm.nanosleep", "duration", "nanoseconds"),
    RenamedProperty(Version.MLIR_21, _CONVERTS, "type", "dstTy"),
    Rewritten(Version.MLIR_21, "nvvm.convert.*", _with_format_as_type),
    Rewritten(Version.MLIR_21, "nvvm.ldmatrix nvvm.stmatrix", _with_the_only_matrix_shape),
    Rewritten(Version.MLIR_21, "nvvm.inline_ptx", partial(_with_empty_segment, 1, 2)),
    Rewritten(Version.MLIR_21, f"{_TENSOR}.global.shared.cta", partial(_with_empty_segment, 3, 4)),
    Rewritten(Version.MLIR_21, f"{_TENSOR}.shared.cluster.global", _load_with_mode_from_offsets),
    Rewritten(Version.MLIR_21, f"{_TENSOR}.prefetch", partial(_with_mode_from_offsets, 2)),
    Rewritten(
        Version.MLIR_21, _HAD_A_GROUP, partial(_with_current_enum, "group", "nvvm.tcgen05_group")
    ),
    RenamedOp(Version.MLIR_22, "nvvm.barrier0", "nvvm.barrier", _NO_OPERANDS, ("attr-dict",)),
    Replaced(Version.MLIR_22, "nvvm.barrier", _barrier_that_reduces),
    Rewritten(Version.MLIR_22, "nvvm.barrier nvvm.barrier.reduction", _without_third_segment),
    Rewritten(
        Version.MLIR_22, "nvvm.redux.sync", partial(_with_current_enum, "kind", "nvvm.redux_kind")
    ),
    Rewritten(
        Version.MLIR_22,
        "nvvm.tcgen05.mma*.block_scale*",
        partial(_with_current_enum, "kind", "nvvm.block_scale_kind"),
    ),
)
