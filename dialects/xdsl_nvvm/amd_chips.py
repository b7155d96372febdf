"""AMD's chips, and the features of each.

A set of chips is written as words: a chip (`gfx90a`), a series (`gfx11`, `gfx120x`), or either
with a `+`, which adds all that come after it.
"""

import re
from functools import cache

# From the oldest. A chip that is not here may have any op.
_SERIES = {
    "gfx6": "gfx600 gfx601 gfx602",
    "gfx7": "gfx700 gfx701 gfx702 gfx703 gfx704 gfx705",
    "gfx8": "gfx801 gfx802 gfx803 gfx805 gfx810",
    "gfx9": "gfx900 gfx902 gfx904 gfx909 gfx90c gfx906 gfx908 gfx90a gfx940 gfx941 gfx942 gfx950",
    "gfx10": """gfx1010 gfx1011 gfx1012 gfx1013
        gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036""",
    "gfx11": """gfx1100 gfx1101 gfx1102 gfx1103
        gfx1150 gfx1151 gfx1152 gfx1153 gfx1154 gfx1170 gfx1171 gfx1172""",
    "gfx12": "gfx1200 gfx1201 gfx1250 gfx1251",
}
AMD_CHIPS = tuple(" ".join(_SERIES.values()).split())

# Code for a generic target runs on each of these chips, so it has only what they all have.
GENERIC_CHIPS = {
    "gfx9-generic": "gfx900 gfx902 gfx904 gfx906 gfx909 gfx90c",
    "gfx9-4-generic": "gfx942 gfx950",
    "gfx10-1-generic": "gfx101x",
    "gfx10-3-generic": "gfx103x",
    "gfx11-generic": "gfx110x gfx115x",
    "gfx11-7-generic": "gfx117x",
    "gfx12-generic": "gfx120x",
}
# The fp8 of gfx942 is another format than that of gfx950.
_GENERIC_LACKS = {"gfx9-4-generic": ("fp8-insts", "fp8-conversion-insts")}

_DOT = "gfx906 gfx908 gfx90a gfx94x gfx950 gfx1011 gfx1012 gfx103x"

# LLVM's features that gate an op, with the chips that have them by default.
AMD_FEATURES = {
    "mai-insts": "gfx908 gfx90a gfx94x gfx950",
    "gfx90a-insts": "gfx90a gfx94x gfx950",
    "gfx940-insts": "gfx94x gfx950",
    "fp8-insts": "gfx94x gfx950",
    "xf32-insts": "gfx94x",
    "gfx950-insts": "gfx950",
    "fp8-conversion-insts": "gfx94x gfx950 gfx117x+",
    "permlane16-swap": "gfx950 gfx125x",
    "permlane32-swap": "gfx950",
    "vmem-to-lds-load-insts": "gfx9 gfx10",
    "dot2-insts": _DOT,
    "dot7-insts": f"{_DOT} gfx11+",
    "dot8-insts": "gfx11+",
    "dot9-insts": "gfx11 gfx120x",
    "dot10-insts": f"{_DOT} gfx11 gfx120x",
    "dot11-insts": "gfx117x gfx120x",
    "dot12-insts": "gfx950 gfx11 gfx120x",
    "gfx12-insts": "gfx12",
    "gfx1250-insts": "gfx125x",
    "tdm-insts": "gfx125x",
}


@cache
def chips_in(words: str) -> frozenset[str]:
    chips: set[str] = set()
    for word in words.split():
        name = word.removesuffix("+")
        named = [chip for chip in AMD_CHIPS if name in (chip, chip[:-1] + "x", chip[:-2])]
        chips.update(AMD_CHIPS[AMD_CHIPS.index(named[0]) :] if word != name else named)
    return frozenset(chips)


def is_outside(chip: str, words: str, feature: str = "") -> bool:
    """Whether `chip` is known, and is not among these, which are the chips with `feature`."""
    if chip in GENERIC_CHIPS:
        members = chips_in(GENERIC_CHIPS[chip])
        return feature in _GENERIC_LACKS.get(chip, ()) or not members <= chips_in(words)
    return chip in AMD_CHIPS and chip not in chips_in(words)


def chip_of_architecture(name: str) -> str | None:
    """From how the newest LLVM starts a triple: `amdgpu9.42` is gfx942, and `amdgpu11` is generic.

    None for any other architecture, and empty for one that names no chip.
    """
    found = re.fullmatch(r"amdgpu(?:(\d\d?)(?:\.(\w+))?)?", name)
    if not found:
        return None
    major, minor = found[1], found[2] or ""
    if len(minor) > 1:
        return f"gfx{major}{minor[:2]}"
    has_generic = major is not None and int(major) >= 9
    return "-".join(filter(None, (f"gfx{major}", minor, "generic"))) if has_generic else ""
