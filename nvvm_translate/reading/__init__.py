"""MLIR text to ops."""

from .document import Body, DeviceModule, Document, Item
from .parser import parse_module
from .reader import read_document

__all__ = ["Body", "DeviceModule", "Document", "Item", "parse_module", "read_document"]
