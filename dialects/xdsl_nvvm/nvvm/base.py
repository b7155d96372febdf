"""What the NVVM op families share."""

from typing import Any, ClassVar

from xdsl.irdl import AttrSizedOperandSegments

from ..attribute import EnumAttr
from ..constraints import require
from ..keywords import HasKeywords
from ..op import PureOp, add_row
from ..steps import Intrinsic
from ..suggest import either
from ..target import Chips, Target
from ..target_op import TargetOp

# NVPTX's address spaces.
GENERIC, GLOBAL, SHARED, CONSTANT, LOCAL, TENSOR, SHARED_CLUSTER, PARAM = 0, 1, 3, 4, 5, 6, 7, 101

# Families of chips, for `Chips`.
DATACENTER_BLACKWELL = "sm_100f sm_101f sm_110f"
BLACKWELL = f"{DATACENTER_BLACKWELL} sm_120f"

RUBIN = Chips("sm_107a sm_107f", ptx=94)

SEGMENTS = (AttrSizedOperandSegments(),)


class NVVMOp(TargetOp, HasKeywords):
    """An op that only NVIDIA chips have."""


class PureNVVMOp(NVVMOp, PureOp):
    """One that only computes, or reads a register that never changes."""


class CTAGroup(EnumAttr):
    """Whether one CTA acts alone, or a pair acts together."""

    name = "nvvm.cta_group"
    CASES = ("cta_1", "cta_2")


class MemScope(EnumAttr):
    name = "nvvm.mem_scope"
    CASES = ("cta", "cluster", "gpu", "sys")


class _PlainOp(NVVMOp):
    INTRINSIC: ClassVar[str]

    def lower(self, target: Target) -> Intrinsic:
        return Intrinsic(self.INTRINSIC)


def add_plain_op(name: str, doc: str, intrinsic: str = "", **constants: Any) -> None:
    """An op that has no operands or properties. Its intrinsic has its name, unless one is given."""
    add_row(_PlainOp, name, doc, INTRINSIC=intrinsic or name, **constants)


def dotted(*words: object) -> str:
    """An intrinsic's name from its parts, without those that are empty, false or None."""
    return ".".join(str(word) for word in words if word)


def require_case(what: str, value: EnumAttr, *allowed: str) -> None:
    require(value.data in allowed, f"{what} must be {either(allowed)}, not {value.data}")
