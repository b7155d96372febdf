"""What reading gives and lowering takes. It imports neither."""

from .body import Body
from .module import DeviceModule, Document, Item
from .shape import BLANK, Edge, Shape, Slot
from .target import ModuleTarget

__all__ = [
    "BLANK",
    "Body",
    "DeviceModule",
    "Document",
    "Edge",
    "Item",
    "ModuleTarget",
    "Shape",
    "Slot",
]
