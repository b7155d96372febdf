"""Which blocks dominate which. LLVM checks this for instructions, but constants are inlined."""

from collections.abc import Callable, Sequence


def dominance(successors: Sequence[Sequence[int]]) -> Callable[[int, int], bool]:
    """A test of whether one block dominates another. Block 0 is the entry."""
    number, parents = _depth_first(successors)
    predecessors: list[list[int]] = [[] for _ in parents]
    for block, own in number.items():
        for successor in successors[block]:
            predecessors[number[successor]].append(own)
    dominators = _immediate_dominators(parents, predecessors)

    # Lay the tree out so that the blocks that one dominates are the `size` places from its own.
    size, place, free = [1] * len(parents), [0] * len(parents), [1] * len(parents)
    for node in range(len(parents) - 1, 0, -1):
        size[dominators[node]] += size[node]
    for node in range(1, len(parents)):
        place[node] = free[dominators[node]]
        free[dominators[node]] += size[node]
        free[node] = place[node] + 1

    def dominates(a: int, b: int) -> bool:
        """Everything dominates a block that is never reached."""
        if a not in number or b not in number:
            return b not in number
        return 0 <= place[number[b]] - place[number[a]] < size[number[a]]

    return dominates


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
