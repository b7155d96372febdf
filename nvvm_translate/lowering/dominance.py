"""Which blocks dominate which. LLVM checks this for instructions, but constants are inlined."""

from collections.abc import Callable, Sequence


def dominance(successors: Sequence[Sequence[int]]) -> Callable[[int, int], bool]:
    """A test of whether one block dominates another. Block 0 is the entry."""
    order = _postorder(successors)
    rank = {block: index for index, block in enumerate(order)}
    predecessors: dict[int, list[int]] = {block: [] for block in order}
    for block in order:
        for successor in successors[block]:
            predecessors[successor].append(block)

    # The iteration of Cooper, Harvey and Kennedy.
    parent, changed = {0: 0}, True
    while changed:
        changed = False
        for block in reversed(order[:-1]):
            # From the deepest, so that a long chain of early exits is walked once.
            common, *others = (p for p in predecessors[block] if p in parent)
            for other in others:
                while common != other:
                    if rank[common] < rank[other]:
                        common = parent[common]
                    else:
                        other = parent[other]
            changed |= parent.get(block) != common
            parent[block] = common

    # In a postorder of the tree, a block's descendants come just before it.
    children: list[list[int]] = [[] for _ in successors]
    size = dict.fromkeys(order, 1)
    for block in order[:-1]:
        children[parent[block]].append(block)
        size[parent[block]] += size[block]
    place = {block: index for index, block in enumerate(_postorder(children))}

    def dominates(a: int, b: int) -> bool:
        """Everything dominates a block that is never reached."""
        return b not in place or (a in place and 0 <= place[a] - place[b] < size[a])

    return dominates


def _postorder(successors: Sequence[Sequence[int]]) -> list[int]:
    order, seen, stack = [], {0}, [(0, iter(successors[0]))]
    while stack:
        rest = stack[-1][1]
        following = next((each for each in rest if each not in seen), None)
        if following is None:
            order.append(stack.pop()[0])
        else:
            seen.add(following)
            stack.append((following, iter(successors[following])))
    return order
