"""What a translation can be asked for. The command line and `translate()` both fill this in."""

from typing import Literal, NamedTuple

from .targets import check_chip, check_triple, split_features

Emit = Literal["llvm", "bc", "ptx", "asm"]
SUFFIXES = {"llvm": ".ll", "bc": ".bc", "ptx": ".ptx", "asm": ".s"}


class Options(NamedTuple):
    chip: str = ""
    features: str = ""
    triple: str = ""
    module: str | None = None
    llvm_version: int | None = None
    emit: str = "llvm"
    opt_level: int | None = None
    link: tuple[str, ...] = ()

    def check(self) -> "Options":
        """Raises `ValueError` for a value that no input could make right."""
        if self.chip:
            check_chip(self.chip)
        if self.triple:
            check_triple(self.triple)
        split_features(self.features)
        if self.llvm_version not in (None, 22, 24):
            raise ValueError(f"the LLVM version is 22 or 24, not {self.llvm_version!r}")
        if self.emit not in SUFFIXES:
            raise ValueError(f"what to emit is llvm, bc, ptx or asm, not {self.emit!r}")
        if self.opt_level not in (None, 0, 1, 2, 3):
            raise ValueError(f"the optimisation level is 0, 1, 2 or 3, not {self.opt_level!r}")
        return self
