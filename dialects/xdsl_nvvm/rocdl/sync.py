"""Barriers, waits and hints to the scheduler."""

from collections.abc import Mapping
from typing import Any, ClassVar

from xdsl.dialects.builtin import IntegerType, i1, i16, i32
from xdsl.ir import Attribute
from xdsl.irdl import operand_def, prop_def, result_def

from ..constraints import Integer, pointer
from ..op import add_row
from ..steps import Fence, InOrder, Intrinsic, Value
from ..target import Gfx, Requirement, Target
from ..types import ptr
from ..versions import Version, since, until
from .base import ANY_CHIP, BARRIER, GFX12, GFX1250, LDS, NamedBits, ROCDLOp, bit_names

_ONE_WAIT = Gfx("gfx6 gfx7 gfx8 gfx9 gfx10 gfx11 gfx120x")  # gfx1250 has only a wait a counter
_EXPORTS, _MARKS = Gfx("gfx120x"), Gfx("gfx9 gfx10 gfx125x")


class SchedGroupMask(NamedBits):
    """The kinds of instruction that a scheduling barrier concerns."""

    name = "rocdl.sched_group_mask"
    CASES = {"all": 4095} | bit_names(
        "non_mem_non_sideeffect valu salu mfma_wmma all_vmem vmem_read vmem_write "
        "all_ds ds_read ds_write transcendental ldsdma"
    )

    def verify(self) -> None:
        """Up to MLIR 22 it was any number, and LLVM ignores the bits that it does not know."""


class AsyncStages(NamedBits):
    """The kinds of asynchronous operation that a mark concerns. Each has its own line of marks."""

    name = "rocdl.async_stages"
    CASES: ClassVar = {
        "all": 0,
        "tensor": 1,
        "global_load_async_to_lds": 2,
        "global_load_async_to_lds_mcast": 4,
        "global_store_async_from_lds": 8,
        "buffer_global_load": 32,
    }


class FencedBarrierOp(ROCDLOp):
    """Wait for the work-group, and make its earlier writes visible."""

    SYNTAX: ClassVar = "attr-dict"

    def lower(self, target: Target) -> Value:
        barrier = Intrinsic("amdgcn.s.barrier")
        return InOrder([Fence("workgroup", "release"), barrier, Fence("workgroup", "acquire")])


def _add(name: str, doc: str, needs: Requirement, syntax: Any = "attr-dict", **fields: Any) -> None:
    add_row(ROCDLOp, f"rocdl.{name}", doc, REQUIRES=needs, SYNTAX=syntax, **fields)


def _number(type: IntegerType) -> Any:
    return prop_def(Integer(type))


add_row(FencedBarrierOp, "rocdl.barrier")
_add("s.barrier", "Wait for the work-group, without ordering memory.", ANY_CHIP)
_add("wave.barrier", "Keep code from moving across this point in a wave.", ANY_CHIP)

_STAGES = {"stages": prop_def(AsyncStages, default_value=AsyncStages(0))}
_STAGED = "(`stages` `=` $stages^)? attr-dict"
_add("asyncmark", "Close a group of asynchronous copies.", _MARKS, _STAGED, **_STAGES)
_add(
    "wait.asyncmark",
    "Wait until at most `count` groups are pending.",
    _MARKS,
    f"$count {_STAGED}",
    count=_number(i16),
    **_STAGES,
)

# Ops that take one number.
for name, field, type, needs, doc in (
    ("s.waitcnt", "bitfield", i32, _ONE_WAIT, "Wait for the counters packed in `bitfield`."),
    ("s.wait.dscnt", "count", i16, GFX12, "Wait until at most `count` LDS accesses are pending."),
    ("s.wait.loadcnt", "count", i16, GFX12, "Wait until at most `count` loads are pending."),
    ("s.wait.storecnt", "count", i16, GFX12, "Wait until at most `count` stores are pending."),
    ("s.wait.expcnt", "count", i16, _EXPORTS, "Wait until at most `count` exports are pending."),
    ("s.wait.asynccnt", "count", i16, GFX1250, "Wait until at most `count` copies are pending."),
    ("s.wait.tensorcnt", "count", i16, GFX1250, "Wait until at most `count` tensors are pending."),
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
    syntax = (
        since(Version.MLIR_22, "`id` `=` $id attr-dict" + " `->` type($res)" * len(results)),
        until(Version.MLIR_21, "$id attr-dict" + " `:` type($res)" * len(results)),
    )
    _add(name, doc, needs, syntax, id=_number(type), **results)

# Named barriers. They live in LDS, until the newest MLIR gives them an address space of their own.
_BARRIER, _TYPE = operand_def(pointer(LDS, BARRIER)), "attr-dict `:` type($ptr)"


class NamedBarrierOp(ROCDLOp):
    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Attribute]
    ) -> Mapping[str, Attribute]:
        return {"ptr": ptr(LDS)}


_COUNT = {"memberCnt": _number(i32)}
_COUNTED = (
    since(Version.MLIR_22, f"$ptr `member_cnt` `=` $memberCnt {_TYPE}"),
    until(Version.MLIR_21, "$ptr `,` $memberCnt attr-dict"),
)
_ALONE = since(Version.MLIR_22, f"$ptr {_TYPE}"), until(Version.MLIR_21, "$ptr attr-dict")
_STATE, _GIVES_STATE = {"res": result_def(i32)}, f"$ptr {_TYPE} `->` type($res)"
for name, needs, syntax, fields, doc in (
    ("s.barrier.init", GFX12, _COUNTED, _COUNT, "Set how many waves a named barrier waits for."),
    ("s.barrier.signal.var", GFX12, _COUNTED, _COUNT, "Arrive at a named barrier."),
    ("s.barrier.join", GFX12, _ALONE, {}, "Join a named barrier."),
    ("s.wakeup.barrier", GFX1250, _ALONE, {}, "Wake a named barrier's waves."),
    ("s.get.named.barrier.state", GFX12, _GIVES_STATE, _STATE, "The state of a named barrier."),
):
    constants = {"REQUIRES": needs, "SYNTAX": syntax}
    add_row(NamedBarrierOp, f"rocdl.{name}", doc, ptr=_BARRIER, **constants, **fields)
