"""Where a work-item is in the grid, and how large the grid is."""

from typing import ClassVar

from xdsl.dialects.builtin import i32, i64
from xdsl.irdl import opt_prop_def, result_def

from ..constraints import one_of, require
from ..llvm.attributes import ConstantRangeAttr
from ..op import add_row
from ..steps import Call, Cast, Const, Intrinsic, Range, Value
from ..target import Target
from .base import GFX12, GFX1250, PureROCDLOp


class IdOp(PureROCDLOp):
    SYNTAX: ClassVar = "(`range` $range^)? attr-dict `:` type($res)"

    res = result_def(i32)
    range = opt_prop_def(ConstantRangeAttr)

    def verify_(self) -> None:
        if self.range:
            require(self.range.data.type == i32, f"the range is over i32, not {self.range.data[0]}")

    def bounds(self) -> Range | None:
        return None if self.range is None or self.range.is_full else self.range.data

    def lower(self, target: Target) -> Value:
        return Intrinsic(self.intrinsic, range=self.bounds())


class SizeOp(PureROCDLOp):
    """MLIR 22's sizes, which come from AMD's device library."""

    FUNCTION: ClassVar[str]
    SYNTAX: ClassVar = IdOp.SYNTAX

    res = result_def(one_of(i32, i64))
    range = opt_prop_def(ConstantRangeAttr)

    def lower(self, target: Target) -> Value:
        bounds = None
        if self.range and 0 <= self.range.data.lower < self.range.data.upper:
            bounds = self.range.data._replace(type=i64)
        size = Call(self.FUNCTION, [Const("xyz".index(self.name[-1]))], i64, bounds)
        return Cast("trunc", size, self.res.type)


for axis in "xyz":
    add_row(IdOp, f"rocdl.workitem.id.{axis}", "The work-item's index in its work-group.")
    add_row(IdOp, f"rocdl.workgroup.id.{axis}", "The work-group's index in the grid.")
    for name, doc in (
        ("cluster.id", "The cluster's index in the grid."),
        ("cluster.workgroup.id", "The work-group's index in its cluster."),
    ):
        add_row(IdOp, f"rocdl.{name}.{axis}", doc, REQUIRES=GFX1250)
    add_row(
        SizeOp,
        f"rocdl.workgroup.dim.{axis}",
        "The number of work-items in a work-group.",
        FUNCTION="__ockl_get_local_size",
    )
    add_row(
        SizeOp,
        f"rocdl.grid.dim.{axis}",
        "The number of work-groups in the grid.",
        FUNCTION="__ockl_get_num_groups",
    )
add_row(IdOp, "rocdl.wave.id", "The wave's index in its work-group.", REQUIRES=GFX12)
add_row(IdOp, "rocdl.wavefrontsize", "The number of lanes in a wave.")
