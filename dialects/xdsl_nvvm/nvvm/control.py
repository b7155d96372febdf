"""Ops that steer a thread or the launch, and compute nothing."""

from typing import ClassVar

from xdsl.dialects.builtin import i16, i32
from xdsl.irdl import irdl_op_definition, opt_operand_def, opt_prop_def, prop_def

from ..attribute import BareEnumAttr
from ..constraints import Integer, require
from ..literals import signed
from ..steps import Const, Intrinsic, Value
from ..target import Chips, Sm, Target
from ..versions import Version, since, until
from .base import BLACKWELL, NVVMOp, add_plain_op
from .ptx import CONVERGENT, VOLATILE, instruction

add_plain_op("nvvm.exit", "End the thread.")
add_plain_op("nvvm.breakpoint", "Stop in the debugger.", "debugtrap")


@irdl_op_definition
class NanosleepOp(NVVMOp):
    """Suspend the thread for about `duration` nanoseconds."""

    name = "nvvm.nanosleep"
    REQUIRES: ClassVar = Sm(70, ptx=63)
    SYNTAX: ClassVar = (
        until(Version.MLIR_21, "attr-dict $nanoseconds"),
        since(Version.MLIR_22, "attr-dict $duration"),
    )

    duration = opt_operand_def(i32)
    nanoseconds = opt_prop_def(Integer(i32, range(1_000_001)))  # as in Triton 3.6

    def verify_(self) -> None:
        require((self.duration is None) != (self.nanoseconds is None), "takes one duration")

    def lower(self, target: Target) -> Intrinsic:
        fixed = [] if self.nanoseconds is None else [Const(self.nanoseconds.value.data)]
        return Intrinsic(self.name, [*self.operands, *fixed])


@irdl_op_definition
class PMEventOp(NVVMOp):
    """Trigger one performance monitor event by `id`, or several by `mask`."""

    name = "nvvm.pmevent"
    SYNTAX: ClassVar = "attr-dict (`id` `=` $eventId^)? (`mask` `=` $maskedEventId^)?"
    KEYWORDS: ClassVar = {"id": "eventId", "mask": "maskedEventId"}

    event_id = opt_prop_def(Integer(i32, range(16)), prop_name="eventId")
    mask = opt_prop_def(Integer(i16), prop_name="maskedEventId")

    def verify_(self) -> None:
        require((self.event_id is None) != (self.mask is None), "takes either an id or a mask")

    def lower(self, target: Target) -> Value:
        mask = self.mask.value.data if self.mask is not None else 0
        mask |= 1 << self.event_id.value.data if self.event_id is not None else 0
        if mask >> 15 and target.is_llvm_22:  # it prints a sign, which ptxas refuses
            return instruction("pmevent.mask", str(mask & 0xFFFF), effects=VOLATILE | CONVERGENT)
        return Intrinsic("nvvm.pm.event.mask", [Const(signed(mask, 16), i16)])


class GridDepAction(BareEnumAttr):
    name = "nvvm.grid_dep_action"
    CASES = ("wait", "launch_dependents")


@irdl_op_definition
class GriddepcontrolOp(NVVMOp):
    """Wait for the grids that this one depends on, or let those that depend on it start."""

    name = "nvvm.griddepcontrol"
    REQUIRES: ClassVar = Sm(90, ptx=78)
    SYNTAX: ClassVar = "$kind attr-dict"

    kind = prop_def(GridDepAction)

    def lower(self, target: Target) -> Intrinsic:
        return Intrinsic(f"nvvm.griddepcontrol.{self.kind.data.replace('_', '.')}")


class SetMaxRegisterAction(BareEnumAttr):
    name = "nvvm.action"
    CASES = ("decrease", "increase")


@irdl_op_definition
class SetMaxRegisterOp(NVVMOp):
    """Change how many registers each thread of the warp owns."""

    name = "nvvm.setmaxregister"
    REQUIRES: ClassVar = Chips(f"sm_90a {BLACKWELL}", ptx=80)
    SYNTAX: ClassVar = "$action $regCount attr-dict"

    count = prop_def(Integer(i32, range(24, 257, 8)), prop_name="regCount")
    action = prop_def(SetMaxRegisterAction)

    def lower(self, target: Target) -> Intrinsic:
        name = f"nvvm.setmaxnreg.{self.action.data[:3]}.sync.aligned.u32"
        return Intrinsic(name, [Const(self.count.value.data)])
