"""What a translation can be asked for. The command line and `translate()` both fill this in."""

import re
from typing import NamedTuple

from xdsl_nvvm.nvidia_chips import NVIDIA_CHIPS, PTX_VERSIONS
from xdsl_nvvm.suggest import did_you_mean, either

_AMD_CHIP = r"gfx(\d{2,3}[0-9a-f]|\d+(-\d+)?-generic)(:(sramecc|xnack)[+-]){0,2}"
FLAGS = {
    "nvvm": ("contract", "fast", "fast_libdevice", "ftz"),
    "rocdl": (
        *("contract", "daz", "fast", "finite_only", "no_wave64"),
        *("unsafe_math", "unsafe_sqrt", "wave64"),
    ),
}
SUFFIXES = {
    "llvm": ".ll",
    "bc": ".bc",
    "ptx": ".ptx",
    "asm": ".s",
    "cubin": ".cubin",
    "hsaco": ".hsaco",
}


class Options(NamedTuple):
    chip: str = ""
    features: str = ""
    triple: str = ""
    module: str | None = None
    llvm_version: int | None = None
    emit: str = "llvm"
    opt_level: int | None = None
    link: tuple[str, ...] = ()
    kernels: tuple[str, ...] = ()
    verbose: bool = False
    flags: str = ""

    @property
    def generates_code(self) -> bool:
        return self.emit not in ("llvm", "bc")

    @property
    def emits_bytes(self) -> bool:
        return self.emit in ("bc", "cubin", "hsaco")

    @property
    def only_translates(self) -> bool:
        return self.emit == "llvm" and self.opt_level is None and not self.link

    @property
    def flag_names(self) -> list[str]:
        return _split_list(self.flags)

    def check(self) -> Options:
        """Raises `ValueError` for a value that no input could make right."""
        for name in ("chip", "features", "triple", "module", "flags"):
            if not isinstance(getattr(self, name), str | None):
                raise ValueError(f"{name} is a string, not {getattr(self, name)!r}")
        if not all(isinstance(name, str) for name in self.kernels):
            raise ValueError(f"a kernel is named by a string, not {self.kernels!r}")
        if self.chip:
            check_chip(self.chip)
        if self.triple:
            check_triple(self.triple)
        split_features(self.features)
        if self.llvm_version not in (None, 22, 24):
            raise ValueError(f"the LLVM version is 22 or 24, not {self.llvm_version!r}")
        if self.emit not in SUFFIXES:
            raise ValueError(f"what to emit is {either(SUFFIXES)}, not {self.emit!r}")
        if self.opt_level not in (None, 0, 1, 2, 3) or isinstance(self.opt_level, float):
            raise ValueError(f"the optimisation level is 0, 1, 2 or 3, not {self.opt_level!r}")
        known = sorted({name for names in FLAGS.values() for name in names})
        for name in self.flag_names:
            if name not in known:
                raise ValueError(f"a flag is {either(known)}, not '{name}'")
            if not self.generates_code:
                raise ValueError("flags are for generating code, so emit assembly or a binary")
        return self


def _split_list(text: str) -> list[str]:
    return [item for item in map(str.strip, text.split(",")) if item]


def check_chip(chip: str) -> None:
    if chip not in NVIDIA_CHIPS and not re.fullmatch(_AMD_CHIP, chip):
        hint = did_you_mean(chip, NVIDIA_CHIPS) or "; chips are named like sm_90a and gfx942"
        raise ValueError(f"unknown chip '{chip}'{hint}")


def split_features(text: str) -> tuple[str, ...]:
    features = tuple(_split_list(text))
    for feature in features:
        if not re.fullmatch(r"[+-][\w.-]+", feature, re.ASCII):
            raise ValueError(f"a feature is written +name or -name, not '{feature}'")
        if feature.startswith("+ptx") and feature[4:] not in map(str, PTX_VERSIONS):
            raise ValueError(f"'{feature}' is no PTX version; +ptx86 is PTX 8.6")
    return features


def check_triple(triple: str) -> None:
    if not re.fullmatch(r"[\w.]+(-[\w.]*)*", triple, re.ASCII):
        raise ValueError(f"'{triple}' is not a triple, such as nvptx64-nvidia-cuda")
