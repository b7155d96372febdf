"""A shape is a statement without its names. Statements that have one shape share its op."""

from typing import Any, NamedTuple

from xdsl.ir import Block, Operation, OpResult, SSAValue

from xdsl_nvvm.llvm.control import Terminator
from xdsl_nvvm.op import DialectOp, LiteralValue

Slot = SSAValue | Block | None
"""What stands for one of a statement's names in its shape's op. None is a location."""


class Edge(NamedTuple):
    """A branch to a block with arguments. All are given as indices of slots."""

    block: int
    arguments: tuple[int, ...]


class Shape:
    """An op, a block's label, or a blank line. An op has been parsed and verified."""

    __slots__ = (
        *("defined", "edges", "family", "is_amd", "is_label", "is_located", "is_shared"),
        *("literal", "op", "size", "slots", "updated"),
    )

    def __init__(self, op: Operation | None, slots: tuple[Slot, ...]) -> None:
        self.op = op
        self.slots = slots  # in the order of the text
        self.size = len(slots)
        self.is_label = op is None and bool(slots)
        # Whether it is an op that has a location, which is then its last name.
        self.is_located = op is not None and bool(slots) and slots[-1] is None
        self.is_amd = op is not None and is_amd_op(op)
        self.is_shared = False  # whether other files may use it too
        # Shapes that differ only in a literal form a family, which has the op of one of them.
        self.literal = op.literal() if isinstance(op, DialectOp) else None
        self.family: Shape | None = None
        # The slots of the values that it defines: an op's results, or a block's arguments.
        kind = OpResult if op else SSAValue
        self.defined = tuple(i for i, slot in enumerate(slots) if isinstance(slot, kind))
        self.edges: tuple[Edge, ...] | None = None  # only a terminator has them
        self.updated: tuple[int, ...] = ()  # the slots of the operands that it gives new values
        if isinstance(op, Terminator):
            index = self.slot_indices()
            self.edges = tuple(
                Edge(index[id(block)], tuple(index[id(value)] for value in arguments))
                for block, arguments in op.edges()
            )
        elif isinstance(op, DialectOp) and (updated := op.updated_operands()):
            self.updated = tuple(map(self.slot_indices().__getitem__, map(id, updated)))

    def with_literal(self, literal: LiteralValue) -> Shape:
        """Another member of this shape's family."""
        other = Shape.__new__(Shape)
        other.op, other.slots, other.size = self.op, self.slots, self.size
        other.is_label, other.is_amd, other.is_shared = False, self.is_amd, False
        other.defined, other.edges, other.updated = self.defined, self.edges, self.updated
        other.is_located, other.literal, other.family = self.is_located, literal, self
        return other

    def slot_indices(self) -> dict[int, int]:
        """The index of each slot, by the slot's `id`."""
        return {id(slot): index for index, slot in enumerate(self.slots)}

    def type_in(self, slot: int) -> Any:
        """The type of the value in this slot."""
        return getattr(self.slots[slot], "type", None)


def is_amd_op(op: Operation) -> bool:
    """Whether anything about it is AMD's: its name, an intrinsic, an attribute or a convention."""
    properties = op.properties
    if getattr(properties.get("CConv"), "data", "").startswith("amdgpu"):
        return True
    named = properties.get("intrin") or properties.get("sym_name")
    names = (op.name, *op.attributes, str(getattr(named, "data", "")))
    return any(name.startswith(("rocdl.", "llvm.amdgcn.")) for name in names)


BLANK = Shape(None, ())
