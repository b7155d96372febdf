"""Ordering a warpgroup's matrix multiplications, and waiting for them."""

from typing import ClassVar

from xdsl.dialects.builtin import i64
from xdsl.irdl import irdl_op_definition, prop_def

from ..constraints import Integer
from ..steps import Const, Intrinsic
from ..target import Chips, Target
from .base import NVVMOp


class WgmmaOp(NVVMOp):
    REQUIRES: ClassVar = Chips("sm_90a", ptx=80)


@irdl_op_definition
class WgmmaFenceAlignedOp(WgmmaOp):
    """Order earlier accesses to registers before the multiplications that follow."""

    name = "nvvm.wgmma.fence.aligned"

    def lower(self, target: Target) -> Intrinsic:
        return Intrinsic("nvvm.wgmma.fence.sync.aligned")


@irdl_op_definition
class WgmmaGroupSyncAlignedOp(WgmmaOp):
    """Close the multiplications started so far into a group."""

    name = "nvvm.wgmma.commit.group.sync.aligned"

    def lower(self, target: Target) -> Intrinsic:
        return Intrinsic("nvvm.wgmma.commit_group.sync.aligned")


@irdl_op_definition
class WgmmaWaitGroupSyncOp(WgmmaOp):
    """Wait until at most `group` groups of multiplications are pending."""

    name = "nvvm.wgmma.wait.group.sync.aligned"
    SYNTAX: ClassVar = "attr-dict $group"

    group = prop_def(Integer(i64, range(1 << 31)))

    def lower(self, target: Target) -> Intrinsic:
        return Intrinsic("nvvm.wgmma.wait_group.sync.aligned", [Const(self.group.value.data, i64)])
