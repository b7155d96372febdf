"""A body's blocks, and the branches between them."""

from functools import cached_property
from typing import NamedTuple

from ...diagnostics import InputError
from ...ir import BLANK, Body, Edge
from .dominance import DominatorTree


class Block(NamedTuple):
    label: int  # its first statement
    terminator: int
    stop: int  # the statement after its last, which may be a blank line
    successors: list[int]  # a block's number for each of its terminator's edges


def labels_are_sound(body: Body, boundaries: list[int]) -> bool:
    """Whether each block that is named has exactly one label, which `ControlFlow` assumes."""
    shapes = body.shapes
    labels = [body.name(index, 0) for index in boundaries if shapes[index].is_label]
    targets = [body.name(i, edge.block) for i in boundaries for edge in shapes[i].edges or ()]
    return len(distinct := set(labels)) == len(labels) and distinct.issuperset(targets)


class ControlFlow:
    """Blocks are numbered in the order of the text. Raises `InputError` if one is malformed.

    `boundaries` has, in order, at least each statement that is a label or a terminator.
    """

    def __init__(self, body: Body, boundaries: list[int]) -> None:
        self.body, shapes = body, body.shapes
        labels = [index for index in boundaries if shapes[index].is_label]
        terminators = [index for index in boundaries if shapes[index].edges is not None]
        stops = [*labels[1:], len(shapes)]
        self.blocks: list[Block] = []
        for number, (label, stop) in enumerate(zip(labels, stops, strict=True)):
            terminator = terminators[number] if number < len(terminators) else len(shapes)
            if terminator != stop - 1:
                self._require_terminated(terminator, stop)
            self.blocks.append(Block(label, terminator, stop, []))
        self._numbers = {body.name(label, 0): number for number, label in enumerate(labels)}
        for block in self.blocks:
            for edge in shapes[block.terminator].edges or ():
                block.successors.append(self._follow(block.terminator, edge))

    @cached_property
    def dominators(self) -> DominatorTree:
        return DominatorTree([block.successors for block in self.blocks])

    def dominators_first(self) -> list[tuple[int | None, Block]]:
        """A walk of the dominator tree, with each block's depth. Unreachable ones come last."""
        depths = self.dominators.depths if len(self.blocks) > 1 else {0: 0}
        unreachable = [(None, block) for n, block in enumerate(self.blocks) if n not in depths]
        return [*[(depth, self.blocks[number]) for number, depth in depths.items()], *unreachable]

    @cached_property
    def block_of(self) -> list[int]:
        """The number of each statement's block."""
        numbers: list[int] = []
        for number, block in enumerate(self.blocks):
            numbers += [number] * (block.stop - block.label)
        return numbers

    def _require_terminated(self, terminator: int, stop: int) -> None:
        shapes, position = self.body.shapes, self.body.position
        if terminator >= stop:
            last = next(i for i in range(stop - 1, -1, -1) if shapes[i] is not BLANK)
            message = "the block ends here without a terminator, such as llvm.return or llvm.br"
            raise InputError(position(last), message)
        for index in range(terminator + 1, stop):
            if shapes[index] is not BLANK:
                note = (position(terminator), "the block is ended here")
                raise InputError(position(index), "an op after its block's terminator", note)

    def _follow(self, branch: int, edge: Edge) -> int:
        body = self.body
        mention = body.mention(branch, edge.block)
        number = self._numbers[body.names[mention]]
        if not number:
            raise body.error_at(mention, "nothing may branch to the entry block")
        label = self.blocks[number].label
        if edge.arguments or body.shapes[label].defined:
            given = list(map(body.shapes[branch].type_in, edge.arguments))
            taken = list(map(body.shapes[label].type_in, body.shapes[label].defined))
            if given != taken:
                found, wanted = (", ".join(map(str, types)) for types in (given, taken))
                message = f"'{body.names[mention]}' takes the arguments ({wanted}), not ({found})"
                note = (body.position(label), "the block is defined here")
                raise body.error_at(mention, message, note)
        return number
