"""The NVVM dialect, one module a family. Any op's class can be imported from here."""

from typing import Any

from ..registry import export

# Each family, with how the names of its ops and attributes begin.
FAMILIES = {
    "registers": "read.ptx.sreg.",
    "shuffle": "shfl",
    "module": "target",
}


def __getattr__(name: str) -> Any:
    return export("nvvm", name)
