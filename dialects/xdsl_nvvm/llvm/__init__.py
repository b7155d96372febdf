"""The LLVM dialect, as any version prints it. Any op's class can be imported from here."""

from typing import Any

from ..registry import export

# Each family, with how the names of its ops and attributes begin.
FAMILIES = {
    "arithmetic": "",
    "aggregates": "extract insert shuffle",
    "casts": "",
    "constants": "mlir.",
    "control": "br cond_br switch return unreachable",
    "memory": "",
    "calls": "call inline_asm",
    "functions": "func",
    "globals": "mlir.global mlir.alias comdat",
    "attributes": "constant_range address_space",
    "metadata": "loop_ tbaa alias_scope access_group mmra",
    "module_metadata": "module_ mlir.module_flag linker_ named_ md_ func_ mlir.metadata_ profile_",
    "debug_info": "di_ intr.dbg.",
    "intrinsics": "intr.",
}


def __getattr__(name: str) -> Any:
    return export("llvm", name)
