"""Ordering the fifth-generation tensor core's asynchronous work, and waiting for it."""

from typing import ClassVar

from xdsl.dialects.builtin import i16, i32
from xdsl.ir import SSAValue
from xdsl.irdl import irdl_op_definition, operand_def, opt_operand_def, opt_prop_def, prop_def

from ..attribute import EnumAttr
from ..constraints import BOOL, one_of, pointer
from ..steps import Intrinsic, Value
from ..target import Chips, Requirement, Target
from ..types import address_space
from .base import GENERIC, RUBIN, SHARED, CTAGroup, NVVMOp, dotted
from .ptx import CONVERGENT, MEMORY, at, instruction


class Tcgen05Op(NVVMOp):
    REQUIRES: ClassVar = Chips("sm_100a sm_100f sm_101a sm_101f sm_110a sm_110f", ptx=86)


class Tcgen05Group(EnumAttr):
    """What MLIR 21 calls `CTAGroup`."""

    name = "nvvm.tcgen05_group"
    CASES = CTAGroup.CASES


def group_qualifier(group: CTAGroup) -> str:
    return f"cta_group::{group.index + 1}"


class GroupOp(Tcgen05Op):
    """An op of one CTA, or of a pair."""

    group = prop_def(CTAGroup, default_value=CTAGroup("cta_1"))

    def call(self, name: str, *flags: Value) -> Intrinsic:
        return Intrinsic(f"nvvm.tcgen05.{name}.cg{self.group.index + 1}", [*self.operands, *flags])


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
    """Arrive at an mbarrier once the tensor core operations started so far are done.

    With `smem_a_read` they need only have read matrix A from shared memory.
    """

    name = "nvvm.tcgen05.commit"
    SYNTAX: ClassVar = (
        "$addr (`,` `multicast_mask` `=` $multicastMask^)? attr-dict `:` type(operands)"
    )

    addr = operand_def(pointer(GENERIC, SHARED))
    multicastMask = opt_operand_def(one_of(i16, i32))
    smem_a_read = opt_prop_def(BOOL)

    @property
    def has_wide_mask(self) -> bool:
        return self.multicastMask is not None and self.multicastMask.type == i32

    def requirement(self) -> Requirement:
        return RUBIN if self.smem_a_read or self.has_wide_mask else self.REQUIRES

    def lower(self, target: Target) -> Value:
        name = dotted("commit", self.smem_a_read and "smem.a.read", self.multicastMask and "mc")
        if self.requirement() != RUBIN:
            return self.call(name + shared_suffix(self.addr))
        if not target.is_llvm_22:
            return self.call(name)
        opcode = dotted(
            f"tcgen05.commit.{group_qualifier(self.group)}.mbarrier::arrive::one",
            address_space(self.addr.type) == SHARED and "shared::cluster",
            self.smem_a_read and "sync_restrict::shared::read::mma::a",
            self.multicastMask and "multicast::cluster" + "::32b" * self.has_wide_mask,
            "b64",
        )
        return instruction(opcode, at(self.addr), self.multicastMask, effects=MEMORY | CONVERGENT)
