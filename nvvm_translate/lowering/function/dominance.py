"""Which blocks dominate which."""

from collections.abc import Iterable, Sequence
from functools import cached_property


class DominatorTree:
    """Of a graph whose entry is block 0."""

    def __init__(self, successors: Sequence[Sequence[int]]) -> None:
        # Inside this class, the blocks that can be reached are known by their preorder numbers.
        self._numbers, parents = _depth_first(successors)
        self._blocks = list(self._numbers)
        self._predecessors: list[list[int]] = [[] for _ in parents]
        for block, own in self._numbers.items():
            for successor in successors[block]:
                self._predecessors[self._numbers[successor]].append(own)
        self._dominators = dominators = _immediate_dominators(parents, self._predecessors)

        # Lay the tree out in a row, so that each block is followed by those that it dominates.
        size, start, free = [1] * len(parents), [0] * len(parents), [1] * len(parents)
        for node in range(len(parents) - 1, 0, -1):
            size[dominators[node]] += size[node]
        depth = [0] * len(parents)
        for node in range(1, len(parents)):
            depth[node] = depth[dominators[node]] + 1
            start[node] = free[dominators[node]]
            free[dominators[node]] += size[node]
            free[node] = start[node] + 1
        self.spans = {
            block: range(start[node], start[node] + size[node])
            for block, node in self._numbers.items()
        }
        """For each block that can be reached, its part of the row. It stands at the start."""
        row = sorted(range(len(parents)), key=start.__getitem__)
        self.depths = {self._blocks[node]: depth[node] for node in row}
        """How many other blocks dominate each, in the order of the row."""

    def dominates(self, a: int, b: int) -> bool:
        """Everything dominates a block that is never reached."""
        spans = self.spans
        return b not in spans or (a in spans and spans[b].start in spans[a])

    def joins(self, blocks: Iterable[int]) -> set[int]:
        """Where paths from `blocks` meet other paths: their iterated dominance frontier."""
        found: set[int] = set()
        pending = [self._numbers[block] for block in blocks if block in self._numbers]
        while pending:
            new = self._frontiers[pending.pop()] - found
            found |= new
            pending += new
        return {self._blocks[node] for node in found}

    @cached_property
    def _frontiers(self) -> list[set[int]]:
        frontiers: list[set[int]] = [set() for _ in self._blocks]
        for node, predecessors in enumerate(self._predecessors):
            for runner in predecessors:
                while runner != self._dominators[node] and node not in frontiers[runner]:
                    frontiers[runner].add(node)
                    runner = self._dominators[runner]
        return frontiers


def _depth_first(successors: Sequence[Sequence[int]]) -> tuple[dict[int, int], list[int]]:
    """Each reachable block's number in preorder, and by number, its parent's."""
    number: dict[int, int] = {}
    parents, pending = [], [(0, 0)]
    while pending:
        block, parent = pending.pop()
        if block not in number:
            number[block] = len(parents)
            parents.append(parent)
            pending += [(successor, number[block]) for successor in successors[block]]
    return number, parents


def _immediate_dominators(parents: list[int], predecessors: list[list[int]]) -> list[int]:
    """The algorithm of Lengauer and Tarjan, with path compression, on preorder numbers."""
    nodes = range(len(parents))
    semi, best, dominators = list(nodes), list(nodes), [0] * len(nodes)
    ancestors: dict[int, int] = {}
    waiting: list[list[int]] = [[] for _ in nodes]

    def least_above(start: int) -> int:
        path, node = [], start
        while ancestors.get(node) in ancestors:
            path.append(node)
            node = ancestors[node]
        for node in reversed(path):
            above = ancestors[node]
            if semi[best[above]] < semi[best[node]]:
                best[node] = best[above]
            ancestors[node] = ancestors[above]
        return best[start]

    for node in reversed(nodes[1:]):
        semi[node] = min(semi[least_above(each)] for each in predecessors[node])
        waiting[semi[node]].append(node)
        parent = ancestors[node] = parents[node]
        while waiting[parent]:
            other = waiting[parent].pop()
            least = least_above(other)
            dominators[other] = least if semi[least] < semi[other] else parent
    for node in nodes[1:]:
        if dominators[node] != semi[node]:
            dominators[node] = dominators[dominators[node]]
    return dominators
