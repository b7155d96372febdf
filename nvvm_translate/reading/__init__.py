"""MLIR text to ops."""

from .document import Body, DeviceModule, Document, Item
from .reader import read_document
from .xdsl_ir import parse_module

__all__ = ["Body", "DeviceModule", "Document", "Item", "parse_module", "read_document"]
