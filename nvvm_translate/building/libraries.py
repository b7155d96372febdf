"""Finding and reading the bitcode that is linked."""

import os
import shutil
import sys
from glob import escape, glob

from ..diagnostics import InputError

LIBDEVICE_ADVICE = (
    "set CUDA_HOME to a CUDA toolkit, or `pip install nvidia-cuda-nvcc-cu12`, or give "
    "--link libdevice.10.bc"
)


def find_libdevice() -> str | None:
    """In CUDA_HOME, NVIDIA's pip packages, or a toolkit in its usual place."""
    toolkits = [os.environ.get(name) for name in ("CUDA_HOME", "CUDA_PATH")]
    for folder in sys.path:
        toolkits += sorted(glob(os.path.join(escape(folder), "nvidia", "*"))) if folder else []
    if nvcc := shutil.which("nvcc"):
        toolkits.append(os.path.dirname(os.path.dirname(os.path.realpath(nvcc))))
    for toolkit in filter(None, (*toolkits, "/usr/local/cuda")):
        if found := glob(os.path.join(escape(toolkit), "nvvm", "libdevice", "libdevice*.bc")):
            return max(found)
    return None


def read_bitcode(path: str, position: int) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise InputError(position, f"cannot read '{path}' to link it: {reason}") from None
