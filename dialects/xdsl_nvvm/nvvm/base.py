"""What the NVVM op families share."""

from ..attribute import EnumAttr
from ..target_op import TargetOp

# NVPTX's address spaces.
GENERIC, GLOBAL, SHARED, CONSTANT, LOCAL, TENSOR, SHARED_CLUSTER, PARAM = 0, 1, 3, 4, 5, 6, 7, 101


class NVVMOp(TargetOp):
    """An op that only NVIDIA chips have."""


class CTAGroup(EnumAttr):
    """Whether one CTA acts alone, or a pair acts together."""

    name = "nvvm.cta_group"
    CASES = ("cta_1", "cta_2")
