"""Sizes past which input is refused at once. docs/limits.md states them for users."""

from xdsl_nvvm.types import MAX_NESTING

from .streams import MAX_INPUT_BYTES

__all__ = ["MAX_CONSTANT_ELEMENTS", "MAX_DIGITS", "MAX_INPUT_BYTES", "MAX_NESTING"]

MAX_CONSTANT_ELEMENTS = 1 << 23  # that a splat or a chain of aliases expands to, unless all zero
MAX_DIGITS = 4000  # of a decimal literal
