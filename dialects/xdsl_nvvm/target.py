"""The chip that code is for, and what an op requires of it."""

from typing import NamedTuple

from .amd_chips import AMD_FEATURES
from .nvidia_chips import NVIDIA_CHIPS
from .suggest import either


class Target(NamedTuple):
    """All that an op's translation may depend on. An empty chip or no version means any."""

    chip: str = ""
    features: tuple[str, ...] = ()  # each `+name` or `-name`; the last mention wins
    llvm_version: int | None = None
    vendor: str = "nvvm"  # or "rocdl", or empty for a triple that is neither's
    checks_ops: bool = True  # whether an op that the chip lacks is an error

    @property
    def sm(self) -> int | None:
        return int(self.chip[3:].rstrip("af")) if self.chip in NVIDIA_CHIPS else None

    @property
    def ptx(self) -> int | None:
        """The PTX version that the features ask for, raised to the least that names the chip."""
        asked = [int(f[4:]) for f in self.features if f.startswith("+ptx") and f[4:].isdecimal()]
        return max(*asked, NVIDIA_CHIPS.get(self.chip, 0)) if asked else None

    def has_feature(self, name: str) -> bool | None:
        for feature in reversed(self.features):
            if feature[1:] == name:
                return feature[0] == "+"
        return self.chip in AMD_FEATURES[name] if self.chip else None


class Requirement(NamedTuple):
    """Built with `Sm`, `Chips` or `Feature`."""

    sm: int = 0
    ptx: int = 0
    chips: tuple[str, ...] = ()
    feature: str = ""
    otherwise: "Requirement | None" = None  # a later chip may have had the op in an earlier PTX

    def __str__(self) -> str:
        if self.feature:
            return f"the feature {self.feature} ({', '.join(AMD_FEATURES[self.feature])})"
        chip = either(self.chips) if self.chips else f"sm_{self.sm}+" if self.sm else "any chip"
        chip += f", PTX {self.ptx / 10}" if self.ptx else ""
        return f"{chip} (or {self.otherwise})" if self.otherwise else chip

    def lacking_in(self, target: Target) -> str | None:
        """How `target` falls short, or None if it meets this requirement as far as it is known."""
        if self.otherwise and not self.otherwise.lacking_in(target):
            return None
        if self.feature:
            lacks = target.has_feature(self.feature) is False
            return f"{target.chip or 'the target'} has it turned off" if lacks else None
        if target.sm is not None:
            offered = any(_covers(target.chip, chip) for chip in self.chips)
            if target.sm < self.sm or (self.chips and not offered):
                return f"the chip is {target.chip}"
        if target.ptx is not None and target.ptx < self.ptx:
            return f"the features select PTX {target.ptx / 10}"
        return None


def _covers(chip: str, wanted: str) -> bool:
    """An `a` feature is one chip's alone. An `f` feature passes to the rest of its family."""
    if chip == wanted or not wanted.endswith("f") or chip[-1] not in "af":
        return chip == wanted
    have, want = int(chip[3:-1]), int(wanted[3:-1])
    # sm_101 was renamed sm_110, and was never in the family of sm_100.
    return have == want or (have // 10 == want // 10 and have > want and 101 not in (have, want))


def Sm(version: int, ptx: int = 0) -> Requirement:
    """This chip or any later one."""
    return Requirement(sm=version, ptx=ptx)


def Chips(names: str, ptx: int) -> Requirement:
    """Architecture-specific (`sm_90a`) or family-specific (`sm_100f`) chips, in one string."""
    return Requirement(chips=tuple(names.split()), ptx=ptx)


def Feature(name: str) -> Requirement:
    return Requirement(feature=name)
