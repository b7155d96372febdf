import re

from hypothesis import given, settings
from hypothesis import strategies as st

from nvvm_translate import translate
from nvvm_translate.codegen.legalise.cycles import cycles
from nvvm_translate.lowering.function.dominance import DominatorTree

from .support import refusal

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


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(GRAPHS, st.randoms(use_true_random=True))
def test_a_body_is_taken_just_if_each_value_is_defined_once_and_dominates_its_uses(successors, rng):
    """The values are constants, which LLVM never sees defined and so cannot check."""
    count, lines = len(successors), list[str]()
    defined = [rng.randrange(count) if rng.random() < 0.05 else block for block in range(count)]
    used = [rng.choice((0, block, block, rng.randrange(count))) for block in range(count)]
    is_used_first = [rng.random() < 0.1 for _ in range(count)]
    for block, targets in enumerate(successors):
        definition = f"%v{defined[block]} = llvm.mlir.constant(1 : i32) : i32"
        use = f"llvm.store %v{used[block]}, %p : i32, !llvm.ptr"
        cases = ", ".join(f"{i}: ^b{target}" for i, target in enumerate(targets[1:]))
        end = f"llvm.switch %n : i32, ^b{targets[0]} [{cases}]" if targets else "llvm.return"
        lines += (f"^b{block}:", *(definition, use)[:: -1 if is_used_first[block] else 1], end)
    body = "\n".join(("llvm.br ^b0", *lines))

    def is_dominated(block):
        home = defined.index(used[block])
        if home == block:
            return not is_used_first[block] or block not in reachable(successors, without=None)
        return block not in reachable(successors, without=home)

    source = f"llvm.func @k(%p: !llvm.ptr, %n: i32) {{\n{body}\n}}"
    if len(set(defined)) < count:
        assert re.search("redefinition|undefined value", refusal(source).message)
    elif all(map(is_dominated, range(count))):
        assert translate(source).count("store i32 1, ptr %0") == count
    else:
        assert "does not dominate" in refusal(source).message


@settings(max_examples=400, derandomize=True, database=None)
@given(GRAPHS)
def test_a_loop_is_all_the_blocks_that_lead_to_one_another(successors):
    after = [set(targets) for targets in successors]
    for _ in successors:
        after = [reached.union(*(after[block] for block in reached)) for reached in after]
    loops = {tuple(b for b in sorted(after[a]) if a in after[b]) for a in range(len(after))} - {()}
    found = cycles({str(a): list(map(str, targets)) for a, targets in enumerate(successors)})
    assert sorted(tuple(sorted(map(int, cycle))) for cycle in found) == sorted(loops)
