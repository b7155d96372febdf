"""A file, its device modules, and the ops that stand directly in them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from xdsl.ir import Attribute, Operation

from xdsl_nvvm.locations import CallSiteLocation, FusedLocation, Location

from .body import Body
from .shape import is_amd_op


class Item(NamedTuple):
    """A function, a global, or another op that stands directly in a module."""

    op: Operation
    position: int
    body: Body | None

    @property
    def is_kernel(self) -> bool:
        convention = getattr(self.op.properties.get("CConv"), "data", "")
        attributes = self.op.attributes
        is_marked = "nvvm.kernel" in attributes or "rocdl.kernel" in attributes
        return is_marked or convention.endswith("_kernelcc")

    @property
    def location(self) -> Location:
        return getattr(self.op.location, "data", None)


class DeviceModule(NamedTuple):
    """What becomes one LLVM module. An unnamed one is known by its number, from 1."""

    name: str
    position: int
    attributes: Mapping[str, Attribute]
    items: list[Item]

    def bodies(self) -> Iterator[Body]:
        return (item.body for item in self.items if item.body)

    @property
    def has_amd_ops(self) -> bool:
        in_bodies = (shape.is_amd for body in self.bodies() for shape in body.distinct_shapes)
        return any(is_amd_op(item.op) for item in self.items) or any(in_bodies)


class Document(NamedTuple):
    """All that one input holds."""

    ops: list[Operation]  # those at its top level; their functions' regions are empty
    modules: list[DeviceModule]
    locations: Mapping[str, Location]  # by name; see `names`
    resources: Mapping[str, bytes]
    host_code: int | None  # the position of the code that was left out
    unread_symbols: set[str]  # those whose definitions had errors


def find_subprogram(location: Location, aliases: Mapping[str, Location]) -> Attribute | None:
    """The first `#llvm.di_subprogram` in a function's location. With one, it has debug info."""
    pending, seen = [location], set[str]()
    while pending:
        location = pending.pop()
        if isinstance(location, str) and location not in seen:
            seen.add(location)
            pending.append(aliases.get(location))
        elif isinstance(location, FusedLocation):
            if location.metadata and location.metadata.name == "llvm.di_subprogram":
                return location.metadata
            pending += reversed(location.parts)
        elif isinstance(location, CallSiteLocation):
            pending += (location.caller, location.callee)
    return None
