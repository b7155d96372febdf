"""Loading llvmlite, and parsing with it safely."""

from typing import Any

import llvmlite.binding as llvm

# Otherwise the parser itself verifies a module that has debug info: it aborts the process on an
# error, and strips faulty debug info with only a warning.
llvm.set_option("", "--disable-auto-upgrade-debug-info")


def parse(text: str) -> Any:
    """In a context of its own: the global one renames types that it has seen before."""
    return llvm.parse_assembly(text, llvm.create_context())


def target_machine(triple: str, **options: Any) -> Any:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    return llvm.Target.from_triple(triple).create_target_machine(**options)
