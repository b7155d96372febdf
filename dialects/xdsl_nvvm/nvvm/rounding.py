"""How floating-point ops round and clamp."""

from ..attribute import EnumAttr

DIRECTED = ("rn", "rm", "rp", "rz")  # IEEE 754's four


class FPRoundingMode(EnumAttr):
    name = "nvvm.fp_rnd_mode"
    CASES = ("none", *DIRECTED, "rna", "rs")


class SaturationMode(EnumAttr):
    """`satfinite` clamps to the finite range, and `sat` to [0, 1]."""

    name = "nvvm.sat_mode"
    CASES = ("none", "satfinite", "sat")


NO_ROUNDING, NO_SATURATION = FPRoundingMode("none"), SaturationMode("none")
NEAREST = FPRoundingMode("rn")
