"""The part of the ROCDL dialect that AMD kernels use. Any op's class can be imported from here."""

from typing import Any

from ..registry import export

# Each family, with how the names of its ops and attributes begin.
FAMILIES = {
    "ids": "work wave.id wavefrontsize grid. cluster.id cluster.workgroup",
    "sync": "s. sched barrier wave.barrier iglp asyncmark wait.",
    "lanes": "read update.dpp ds_ ballot mbcnt permlane",
    "buffer": "make.buffer raw.",
    "tensor": "tensor.",
    "lds": "ds. global. load. cluster.load flat.",
    "cache_policy": "gfx pre_gfx",
    "mfma": "mfma matrix_format",
    "wmma": "wmma",
    "math": "cos exp2 fmed3 log rcp rsq sin sqrt tanh",
    "convert": "cvt.",
    "module": "target",
}


def __getattr__(name: str) -> Any:
    return export("rocdl", name)
