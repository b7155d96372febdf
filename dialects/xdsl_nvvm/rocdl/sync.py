"""Barriers, waits and hints to the scheduler."""

from typing import Any, ClassVar

from xdsl.dialects.builtin import IntegerType, i1, i16, i32
from xdsl.irdl import operand_def, prop_def, result_def

from ..constraints import Integer, pointer
from ..op import add_row
from ..steps import Fence, InOrder, Intrinsic, Value
from ..target import Feature, Requirement, Target
from ..versions import Version, since, until
from .base import LDS, NamedBits, ROCDLOp, bit_names

ANY_CHIP, GFX12, GFX1250 = Requirement(), Feature("gfx12-insts"), Feature("gfx1250-insts")


class SchedGroupMask(NamedBits):
    """The kinds of instruction that a scheduling barrier concerns."""

    name = "rocdl.sched_group_mask"
    CASES = {"all": 4095} | bit_names(
        "non_mem_non_sideeffect valu salu mfma_wmma all_vmem vmem_read vmem_write "
        "all_ds ds_read ds_write transcendental ldsdma"
    )


class FencedBarrierOp(ROCDLOp):
    """Wait for the work-group, and make its earlier writes visible."""

    SYNTAX: ClassVar = "attr-dict"

    def lower(self, target: Target) -> Value:
        barrier = Intrinsic("amdgcn.s.barrier")
        return InOrder([Fence("workgroup", "release"), barrier, Fence("workgroup", "acquire")])


def _add(name: str, doc: str, needs: Requirement, syntax: str = "attr-dict", **fields: Any) -> None:
    add_row(ROCDLOp, f"rocdl.{name}", doc, REQUIRES=needs, SYNTAX=syntax, **fields)


def _number(type: IntegerType) -> Any:
    return prop_def(Integer(type))


add_row(FencedBarrierOp, "rocdl.barrier")
_add("s.barrier", "Wait for the work-group, without ordering memory.", ANY_CHIP)
_add("wave.barrier", "Keep code from moving across this point in a wave.", ANY_CHIP)
_add("asyncmark", "Close a group of asynchronous copies.", ANY_CHIP)

# Ops that take one number.
for name, field, type, needs, doc in (
    ("s.waitcnt", "bitfield", i32, ANY_CHIP, "Wait for the counters packed in `bitfield`."),
    ("s.wait.dscnt", "count", i16, GFX12, "Wait until at most `count` LDS accesses are pending."),
    ("s.wait.loadcnt", "count", i16, GFX12, "Wait until at most `count` loads are pending."),
    ("s.wait.storecnt", "count", i16, GFX12, "Wait until at most `count` stores are pending."),
    ("s.wait.expcnt", "count", i16, GFX12, "Wait until at most `count` exports are pending."),
    ("s.wait.asynccnt", "count", i16, GFX1250, "Wait until at most `count` copies are pending."),
    ("s.wait.tensorcnt", "count", i16, GFX1250, "Wait until at most `count` tensors are pending."),
    ("wait.asyncmark", "count", i16, ANY_CHIP, "Wait until at most `count` groups are pending."),
    ("s.sleep", "count", i32, ANY_CHIP, "Sleep for about 64 times `count` cycles."),
    ("s.nop", "count", i16, ANY_CHIP, "Do nothing for `count` cycles, and one more."),
    ("s.setprio", "priority", i16, ANY_CHIP, "Set the wave's priority."),
    ("iglp.opt", "variant", i32, ANY_CHIP, "Choose a strategy for interleaving instructions."),
):
    syntax = (
        since(Version.EARLY_24, f"${field} attr-dict"),
        until(Version.MLIR_22, f"attr-dict ${field}"),
    )
    add_row(ROCDLOp, f"rocdl.{name}", doc, REQUIRES=needs, SYNTAX=syntax, **{field: _number(type)})

_add(
    "sched.barrier",
    "Let only the instructions in `mask` be scheduled across this point.",
    ANY_CHIP,
    "$mask attr-dict",
    mask=prop_def(SchedGroupMask),
)
_add(
    "sched.group.barrier",
    "Schedule `size` instructions of the kinds in `mask` as one group.",
    ANY_CHIP,
    "$mask `,` $size `,` $groupId attr-dict",
    mask=prop_def(SchedGroupMask),
    size=_number(i32),
    groupId=_number(i32),
)

# Split barriers, by number.
for name, type, result, needs, doc in (
    ("s.barrier.signal", i32, None, GFX12, "Arrive at barrier `id`."),
    ("s.barrier.signal.isfirst", i32, i1, GFX12, "Arrive, and tell whether this wave was first."),
    ("s.barrier.wait", i16, None, GFX12, "Wait at barrier `id`."),
    ("s.barrier.leave", i16, None, GFX12, "Leave the named barrier that the wave joined."),
    ("s.get.barrier.state", i32, i32, GFX12, "The state of barrier `id`."),
):
    results = {"res": result_def(result)} if result else {}
    syntax = "`id` `=` $id attr-dict" + " `->` type($res)" * len(results)
    _add(name, doc, needs, syntax, id=_number(type), **results)

# Named barriers, which live in LDS.
_BARRIER, _TYPE = operand_def(pointer(LDS)), "attr-dict `:` type($ptr)"
for name, doc in (
    ("s.barrier.init", "Set how many waves a named barrier waits for."),
    ("s.barrier.signal.var", "Arrive at a named barrier."),
):
    syntax = f"$ptr `member_cnt` `=` $memberCnt {_TYPE}"
    _add(name, doc, GFX12, syntax, ptr=_BARRIER, memberCnt=_number(i32))
_add("s.barrier.join", "Join a named barrier.", GFX12, f"$ptr {_TYPE}", ptr=_BARRIER)
_add("s.wakeup.barrier", "Wake a named barrier's waves.", GFX1250, f"$ptr {_TYPE}", ptr=_BARRIER)
_add(
    "s.get.named.barrier.state",
    "The state of a named barrier.",
    GFX12,
    f"$ptr {_TYPE} `->` type($res)",
    ptr=_BARRIER,
    res=result_def(i32),
)
