"""The chip that code is for, and what an op requires of it."""

from typing import NamedTuple

from .amd_chips import AMD_FEATURES, is_outside
from .nvidia_chips import NVIDIA_CHIPS
from .suggest import either
from .versions import OUR_LLVM


class Target(NamedTuple):
    """All that an op's translation may depend on. An empty chip or no version means any."""

    chip: str = ""
    features: tuple[str, ...] = ()  # each `+name` or `-name`; the last mention wins
    llvm_version: int | None = None
    vendor: str = "nvvm"  # or "rocdl", or empty for a triple that is neither's
    checks_ops: bool = True  # whether an op that the chip lacks is an error

    @property
    def is_llvm_22(self) -> bool:
        """It is so for `--llvm-version 22`, and whenever code is generated."""
        return self.llvm_version == OUR_LLVM

    @property
    def sm(self) -> int | None:
        return int(self.chip[3:].rstrip("af")) if self.chip in NVIDIA_CHIPS else None

    @property
    def ptx(self) -> int | None:
        """The PTX version that the features ask for, raised to the least that names the chip."""
        asked = [int(f[4:]) for f in self.features if f.startswith("+ptx") and f[4:].isdecimal()]
        return max(*asked, NVIDIA_CHIPS.get(self.chip, 0)) if asked else None

    def setting_of(self, name: str) -> bool | None:
        """Whether the features turn this one on, or None if they leave it to the chip."""
        return next((each[0] == "+" for each in self.features[::-1] if each[1:] == name), None)


class Requirement(NamedTuple):
    """Built with `Sm` or `Chips` for NVIDIA, and with `Gfx` or `Feature` for AMD."""

    sm: int = 0
    ptx: int = 0
    chips: tuple[str, ...] = ()
    feature: str = ""
    otherwise: Requirement | None = None  # a later chip may have had the op in an earlier PTX
    gfx: str = ""  # AMD's chips, in the words of `amd_chips`

    def __str__(self) -> str:
        if self.gfx:
            chips = either(self.gfx.split())
            return f"the feature {self.feature} ({chips})" if self.feature else chips
        chip = either(self.chips) if self.chips else f"sm_{self.sm}+" if self.sm else "any chip"
        chip += f", PTX {self.ptx / 10}" if self.ptx else ""
        return f"{chip} (or {self.otherwise})" if self.otherwise else chip

    def lacking_in(self, target: Target) -> str | None:
        """How `target` falls short, or None if it meets this requirement as far as it is known."""
        if self.otherwise and not self.otherwise.lacking_in(target):
            return None
        if self.feature and (is_on := target.setting_of(self.feature)) is not None:
            return None if is_on else f"{target.chip or 'the target'} has it turned off"
        if self.gfx and is_outside(target.chip, self.gfx, self.feature):
            return f"the chip is {target.chip}"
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


def Gfx(words: str) -> Requirement:
    """AMD's chips and series, as in `gfx90a gfx94x gfx11+`."""
    return Requirement(gfx=words)


def Feature(name: str) -> Requirement:
    """An AMD chip that has this feature, or a target that turns it on."""
    return Requirement(feature=name, gfx=AMD_FEATURES[name])
