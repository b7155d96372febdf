"""MLIR text to `ir`."""

from .module_reader import read_document

__all__ = ["read_document"]
