"""Ops to LLVM IR text."""

from .module import LoweredModule, lower_module

__all__ = ["LoweredModule", "lower_module"]
