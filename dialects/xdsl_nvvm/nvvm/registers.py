"""Special registers: one row each, with the op's class defined when it is first met."""

from typing import ClassVar

from xdsl.dialects.builtin import i32, i64
from xdsl.irdl import opt_prop_def, result_def

from ..constraints import one_of, require
from ..llvm.attributes import ConstantRangeAttr
from ..op import PureOp, add_row
from ..steps import Intrinsic
from ..target import Requirement, Sm, Target
from .base import NVVMOp


class RegisterOp(NVVMOp):
    SYNTAX: ClassVar = "attr-dict `:` type($res)"

    res = result_def(one_of(i32))

    def lower(self, target: Target) -> Intrinsic:
        return Intrinsic(self.name.replace(".smem.size", "_smem_size"))


class WideRegisterOp(RegisterOp):
    res = result_def(one_of(i64))


class RangedRegisterOp(RegisterOp):
    """`range` tells LLVM which values the register can hold."""

    SYNTAX: ClassVar = "(`range` $range^)? attr-dict `:` type($res)"

    range = opt_prop_def(ConstantRangeAttr)

    def verify_(self) -> None:
        if self.range:
            type = self.range.data.type
            require(type == i32, f"the range must be over i32, like the result, not {type}")

    def lower(self, target: Target) -> Intrinsic:
        known = self.range.data if self.range and not self.range.is_full else None
        return Intrinsic(self.name, range=known)


class FixedRegisterOp(RegisterOp, PureOp):
    """The register keeps its value for as long as the thread runs."""


class FixedRangedRegisterOp(RangedRegisterOp, PureOp):
    """As a `FixedRegisterOp`, with a range."""


ANY, CLUSTERS = Requirement(), Sm(90, ptx=78)

# Register, class, what it holds, what it needs. A `*` stands for each of x, y and z.
REGISTERS: dict[type[RegisterOp], list[tuple[str, str, str, Requirement]]] = {
    FixedRangedRegisterOp: [
        ("tid.*", "ThreadId*", "the thread's * index in its block", ANY),
        ("ntid.*", "BlockDim*", "a block's size along *, in threads", ANY),
        ("ctaid.*", "BlockId*", "the block's * index in the grid", ANY),
        ("nctaid.*", "GridDim*", "the grid's size along *, in blocks", ANY),
        ("laneid", "LaneId", "the thread's index in its warp", ANY),
        ("warpsize", "WarpSize", "the number of threads in a warp", ANY),
        ("nwarpid", "WarpDim", "the number of warp slots on a multiprocessor", ANY),
        ("nsmid", "SmDim", "the bound on multiprocessor identifiers", ANY),
        ("gridid", "GridId", "the launch's identifier", ANY),
        ("clusterid.*", "ClusterId*", "the cluster's * index in the grid", CLUSTERS),
        ("nclusterid.*", "ClusterDim*", "the grid's size along *, in clusters", CLUSTERS),
        ("cluster.ctaid.*", "BlockInClusterId*", "the block's * index in its cluster", CLUSTERS),
        ("cluster.nctaid.*", "ClusterDimBlocks*", "a cluster's size along *, in blocks", CLUSTERS),
        ("cluster.ctarank", "ClusterRank", "the block's linear index in its cluster", CLUSTERS),
        ("cluster.nctarank", "ClusterSize", "the number of blocks in a cluster", CLUSTERS),
    ],
    RangedRegisterOp: [  # a thread may be moved
        ("warpid", "WarpId", "the warp's slot on its multiprocessor", ANY),
        ("smid", "SmId", "the multiprocessor's identifier", ANY),
    ],
    FixedRegisterOp: [
        ("lanemask.eq", "LaneMaskEq", "a mask of this lane", ANY),
        ("lanemask.le", "LaneMaskLe", "a mask of this lane and those below", ANY),
        ("lanemask.lt", "LaneMaskLt", "a mask of the lanes below this one", ANY),
        ("lanemask.ge", "LaneMaskGe", "a mask of this lane and those above", ANY),
        ("lanemask.gt", "LaneMaskGt", "a mask of the lanes above this one", ANY),
        ("dynamic.smem.size", "DynamicSmemSize", "the bytes of dynamic shared memory", Sm(20, 41)),
        ("total.smem.size", "TotalSmemSize", "the bytes of the user's shared memory", Sm(20, 41)),
        ("aggr.smem.size", "AggrSmemSize", "the bytes of all shared memory in use", Sm(90, 81)),
        *((f"envreg{n}", f"EnvReg{n}", f"the driver's register {n}", ANY) for n in range(32)),
    ],
    RegisterOp: [
        ("clock", "Clock", "the low half of the cycle counter", ANY),
        ("globaltimer.lo", "GlobalTimerLo", "the low half of the nanosecond timer", Sm(30)),
    ],
    WideRegisterOp: [
        ("clock64", "Clock64", "the cycle counter", ANY),
        ("globaltimer", "GlobalTimer", "the nanosecond timer", Sm(30)),
    ],
}

for base, rows in REGISTERS.items():
    for register, class_name, meaning, needs in rows:
        for axis in "xyz" if "*" in register else "-":
            add_row(
                base,
                f"nvvm.read.ptx.sreg.{register.replace('*', axis)}",
                f"Read {meaning.replace('*', axis)}.",
                class_name=f"{class_name.replace('*', axis.upper())}Op",
                REQUIRES=needs,
            )
