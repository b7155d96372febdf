"""Ordering the fifth-generation tensor core's asynchronous work, and waiting for it."""

from typing import ClassVar

from xdsl.dialects.builtin import i16
from xdsl.ir import SSAValue
from xdsl.irdl import irdl_op_definition, operand_def, opt_operand_def, prop_def

from ..attribute import EnumAttr
from ..constraints import pointer
from ..steps import Intrinsic
from ..target import Chips, Target
from ..types import address_space
from .base import GENERIC, SHARED, CTAGroup, NVVMOp


class Tcgen05Op(NVVMOp):
    REQUIRES: ClassVar = Chips("sm_100a sm_100f sm_101a sm_101f sm_110a sm_110f", ptx=86)


class GroupOp(Tcgen05Op):
    """An op of one CTA, or of a pair."""

    group = prop_def(CTAGroup, default_value=CTAGroup("cta_1"))

    def call(self, name: str) -> Intrinsic:
        return Intrinsic(f"nvvm.tcgen05.{name}.cg{self.group.index + 1}", self.operands)


def shared_suffix(address: SSAValue) -> str:
    return ".shared" if address_space(address.type) == SHARED else ""


class Tcgen05FenceKind(EnumAttr):
    name = "nvvm.tcgen05_fence"
    CASES = ("before", "after")


class Tcgen05WaitKind(EnumAttr):
    name = "nvvm.tcgen05_wait"
    CASES = ("load", "store")


@irdl_op_definition
class Tcgen05FenceOp(Tcgen05Op):
    """Order tensor core operations before or after a synchronisation of threads."""

    name = "nvvm.tcgen05.fence"
    SYNTAX: ClassVar = "$kind attr-dict"

    kind = prop_def(Tcgen05FenceKind)

    def lower(self, target: Target) -> Intrinsic:
        return Intrinsic(f"{self.name}.{self.kind.data}.thread.sync")


@irdl_op_definition
class Tcgen05WaitOp(Tcgen05Op):
    """Wait for this thread's loads from tensor memory, or for its stores."""

    name = "nvvm.tcgen05.wait"
    SYNTAX: ClassVar = "$kind attr-dict"

    kind = prop_def(Tcgen05WaitKind)

    def lower(self, target: Target) -> Intrinsic:
        return Intrinsic(f"{self.name}.{'ld' if self.kind.data == 'load' else 'st'}")


@irdl_op_definition
class Tcgen05CommitOp(GroupOp):
    """Arrive at an mbarrier once the tensor core operations started so far are done."""

    name = "nvvm.tcgen05.commit"
    SYNTAX: ClassVar = (
        "$addr (`,` `multicast_mask` `=` $multicastMask^)? attr-dict `:` type(operands)"
    )

    addr = operand_def(pointer(GENERIC, SHARED))
    multicastMask = opt_operand_def(i16)

    def lower(self, target: Target) -> Intrinsic:
        return self.call(f"commit{'.mc' if self.multicastMask else ''}{shared_suffix(self.addr)}")
