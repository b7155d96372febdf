"""The LLVM dialect, as MLIR 22 and 24 print it. Any op's class can be imported from here."""

from typing import Any

from ..registry import export

# Each family, with how the names of its ops and attributes begin.
FAMILIES = {
    "attributes": "constant_range",
}


def __getattr__(name: str) -> Any:
    return export("llvm", name)
