"""Runs our PTX, and compares what it computes with the same IR run on the host.

    python -m tests.execution [text ...]    # every case, or those whose names hold a text
    python -m tests.execution --gpu         # the same on a GPU, in place of the interpreter
    pytest tests/execution                  # a seeded sample

`cases.py` enumerates the instructions and intrinsics over types and edge values, and
`nvvm_cases.py` NVVM's arithmetic. `interpreter.py` runs one thread of PTX, as the PTX manual
describes each instruction. `host.py` gives the expected values through LLVM's code generator for
this machine.
"""
