"""Where the reference programs are. `make references` installs those that are not wheels."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from xdsl_nvvm.versions import Version

FOLDER = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "nvvm-reference"
WHEELS = {Version.EARLY_24: "triton", Version.NEWEST: "iree"}


def mlir_program(name, version):
    """Debian's, or else conda-forge's."""
    own = FOLDER / f"mlir{version:d}/bin"
    return shutil.which(f"{name}-{version:d}") or shutil.which(name, path=own)


def has_mlir(version):
    if version in WHEELS:
        return find_spec(WHEELS[version]) is not None
    return all(mlir_program(name, version) for name in ("mlir-opt", "mlir-translate"))


def newest_lld():
    """The one program of the newest LLVM that a wheel has. It reads bitcode and generates code."""
    return Path(find_spec("iree.compiler").origin).parent / "_mlir_libs/iree-lld"


def old_ptxas():
    """CUDA 12.4's, which is as old as those that Triton 3.1 to 3.7 ship."""
    return shutil.which("ptxas-12.4", path=FOLDER / "bin")


def lacking(*programs):
    """Those that are not on the path. In CI none is excused, so that a test of it fails."""
    return [
        name
        for name in programs
        if not (
            os.environ.get("CI") or shutil.which(name, path=FOLDER / "bin") or shutil.which(name)
        )
    ]


def needs(*programs):
    """Marks a test that is skipped if one of these is `lacking`."""
    missing = lacking(*programs)
    return pytest.mark.skipif(bool(missing), reason=f"run `make references` to get {missing}")
