"""`ir` to LLVM IR text."""

from .lowered import LoweredModule
from .module import lower_module

__all__ = ["LoweredModule", "lower_module"]
