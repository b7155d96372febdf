"""Compares the translator with upstream: the same instructions, or both refuse.

    python -m tests.differential [family ...]    # every case; `--help` has the options
    pytest tests/differential                    # a seeded sample

To add cases, write `cases/<family>.py` with a generator `cases()` that yields `Case`s, valid and
invalid alike. Nothing says which are which: MLIR 24 is the judge, or MLIR 22 for a case marked
`only=22`. `case.py` has the builders:

    for kind, type in product(("any", "all"), ("i32", "f32")):
        yield generic("nvvm.match.sync", ["i32", type], "i32", kind=enum("match_sync_kind", kind))
    yield custom("nvvm.barrier id = %0", ["i32"])

Each case that is accepted is also read as both versions print it, and MLIR 24 reads it as we print
it. Each distinct call goes through llc-22 and ptxas, on the target that its op asks for. Where we
differ on purpose, add a row to `departures.py`.

The `llvm_*` families compare whole modules, with their attributes and metadata (`modules.py`).
Their builders are in `cases/_modules.py`, and their departures in `llvm_departures.py`.
MLIR 22 judges whatever 24 refuses, so that the syntax of either version must be read.
"""
