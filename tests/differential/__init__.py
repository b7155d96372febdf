"""Compares the translator with each version of MLIR: the same instructions, or both refuse.

    python -m tests.differential [family ...]    # every case; `--help` has the options
    pytest tests/differential                    # a seeded sample

To add cases, write `cases/<family>.py` with a generator `cases()` that yields `Case`s, valid and
invalid alike. Nothing says which are which. `case.py` has the builders:

    for kind, type in product(("any", "all"), ("i32", "f32")):
        yield generic("nvvm.match.sync", ["i32", type], "i32", kind=enum("match_sync_kind", kind))
    yield custom("nvvm.barrier id = %0", ["i32"])

A case is valid if a version accepts it, and that version is its **judge** (`opinions.py`): the
newest MLIR, or else the early 24, or the version that the case names with `only`. A valid case is
then taken to every other version that has the op, and what each prints, in custom and in generic
form, must translate to what that version gives. If it gives something else, we must agree with a
newer version, and the old one is counted as **superseded**.

MLIR 22 and the early 24 are compared as text. What MLIR 19 to 21 write is first upgraded by
LLVM 22, and ours is upgraded by the newest LLVM before it is compared with the newest MLIR's.

Upstream must also read what we print. Each distinct call is built into a binary for the chip that
its op asks for (`codegen.py`, `amd_codegen.py`). Where we differ on purpose, `departures/` says so.

The `llvm_*` families compare whole modules, with their attributes and metadata (`modules.py`).
Their builders are in `cases/_modules.py`, and MLIR 22 judges what both 24s refuse.
"""
