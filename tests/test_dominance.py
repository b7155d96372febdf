from hypothesis import given, settings
from hypothesis import strategies as st

from nvvm_translate.lowering.function.dominance import DominatorTree

GRAPHS = st.integers(1, 14).flatmap(
    lambda n: st.lists(st.lists(st.integers(0, n - 1), max_size=3), min_size=n, max_size=n)
)


def reachable(successors, without):
    seen, pending = set(), [0]
    while pending:
        block = pending.pop()
        if block != without and block not in seen:
            seen.add(block)
            pending += successors[block]
    return seen


@settings(max_examples=600, derandomize=True, database=None)
@given(GRAPHS)
def test_a_block_dominates_those_that_cannot_be_reached_without_it(successors):
    dominates, blocks = DominatorTree(successors).dominates, range(len(successors))
    for a in blocks:
        cut_off = set(blocks) - reachable(successors, without=a)
        assert {b for b in blocks if dominates(a, b)} == cut_off
