"""What has changed in the NVVM dialect's ops. See `upgrading`."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from xdsl.dialects.builtin import DenseArrayBase, i32

from ..attribute import EnumAttr
from ..constraints import require
from ..op import DialectOp
from ..upgrading import Replaced, Rewritten, Upgrade
from ..versions import Version

REDUCTION_ADVICE = (
    "only a barrier with a reduction has a result, and it is written "
    "`nvvm.barrier.reduction #nvvm.reduction<popc> %predicate [id = %id] -> i32`"
)


def _with_current_enum(name: str, old_kind: str, op: DialectOp) -> None:
    """The property had another enum, whose cases have the same names."""
    value = op.properties.get(name)
    if isinstance(value, EnumAttr) and value.name == old_kind:
        op.properties[name] = op.property_from(name, value.data) or value


def _segments(properties: Mapping[str, Any]) -> list[int]:
    sizes = properties.get("operandSegmentSizes")
    return list(map(int, sizes.get_values())) if isinstance(sizes, DenseArrayBase) else []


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
        op.properties["operandSegmentSizes"] = DenseArrayBase.from_list(i32, sizes[:2])
    elif len(sizes) == 3:
        require(len(op.operands) == 1, REDUCTION_ADVICE)
        del op.properties["operandSegmentSizes"]


UPGRADES: tuple[Upgrade, ...] = (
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
