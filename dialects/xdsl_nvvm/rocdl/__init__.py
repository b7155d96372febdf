"""The ROCDL dialect, one module a family. Any op's class can be imported from here."""

from typing import Any

from ..registry import export

# Each family, with how the names of its ops and attributes begin.
FAMILIES = {
    "ids": "work wave.id wavefrontsize grid. cluster.id cluster.workgroup",
    "sync": "s. sched barrier wave.barrier iglp async wait.",
    "lanes": "read update.dpp ds_ ballot mbcnt permlane",
    "buffer": "make.buffer raw. ptr.",
    "tensor": "tensor.",
    "lds": "ds. global. load. cluster.load flat.",
    "cache_policy": "gfx pre_gfx",
    "mfma": "mfma smfmac matrix_format",
    "wmma": "wmma swmmac",
    "math": "cos exp fmed3 log rcp rsq sin sqrt tanh",
    "dot": "dot fdot sdot sudot udot",
    "convert": "cvt.",
    "module": "target buffer_oob tbuffer_oob",
}


def __getattr__(name: str) -> Any:
    return export("rocdl", name)
