"""Sizes past which input is refused at once. docs/limits.md states them for users."""

from xdsl_nvvm.types import MAX_NESTING

from .system import MAX_INPUT_BYTES

__all__ = [
    "MAX_CHAIN",
    "MAX_CONSTANT_ELEMENTS",
    "MAX_DIGITS",
    "MAX_EXPRESSION_DEPTH",
    "MAX_INLINING_DEPTH",
    "MAX_INPUT_BYTES",
    "MAX_LOCATION_PARTS",
    "MAX_NESTING",
]

MAX_CONSTANT_ELEMENTS = 1 << 23  # that a splat or a chain of aliases expands to, unless all zero
MAX_DIGITS = 4000  # of a decimal literal
MAX_LOCATION_PARTS = 100_000  # that one op's location expands to

# LLVM follows each of these by recursion, so a longer one could overflow its stack.
MAX_CHAIN = 10_000  # of metadata nodes that refer to each other, or of `llvm.mlir.alias` ops
MAX_EXPRESSION_DEPTH = 1000  # of a constant that is computed from an address
MAX_INLINING_DEPTH = 1000  # call sites in one location
