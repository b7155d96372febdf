"""An operand that `nvvm.inline_ptx` updates follows control flow, whatever the text's order."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from nvvm_translate import TranslationError, translate

from .support import function

UPDATE = 'nvvm.inline_ptx "add.s32 {{$rw0}}, {{$rw0}}, {};" rw(%x : i32)'


@st.composite
def graphs(draw):
    """Each block's successors, whether it updates the value, and an order for the text."""
    count = draw(st.integers(1, 6))
    successors = [draw(st.lists(st.integers(0, count - 1), max_size=2)) for _ in range(count)]
    updates = [draw(st.booleans()) for _ in range(count)]
    return successors, updates, draw(st.permutations(range(count)))


def source_of(successors, updates, order):
    """Each block stores the value as it finds it, at an offset that tells which block it is."""
    lines = ["llvm.br ^b0"]
    for block in order:
        targets = [f"^b{each}" for each in successors[block]]
        endings = ("llvm.return", "llvm.br {}", "llvm.cond_br %c, {}, {}")
        lines += [f"^b{block}:", f"llvm.store %x, %p {{alignment = {1 << block}}} : i32, !llvm.ptr"]
        lines += [*[UPDATE.format(block)] * updates[block], endings[len(targets)].format(*targets)]
    return "llvm.func @k(%x: i32, %p: !llvm.ptr, %c: i1) {\n" + "\n".join(lines) + "\n}"


def reaching(successors, updates):
    """For each block that runs, the blocks whose update may be the last. None is the argument."""
    found, pending = {}, [(0, None)]
    while pending:
        block, last = pending.pop()
        if last not in found.setdefault(block, set()):
            found[block].add(last)
            pending += [(each, block if updates[block] else last) for each in successors[block]]
    return found


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(graphs())
def test_each_use_gets_the_one_value_that_reaches_it(graph):
    expected = reaching(*graph[:2])
    try:
        ir = translate(source_of(*graph))
    except TranslationError as error:
        assert "both an old and a new value" in str(error)
        assert any(len(values) > 1 for values in expected.values())
        return
    names = {name: int(block) for name, block in re.findall(r"(%\d+) = call .*, (\d);", ir)}
    stored = re.findall(r"store i32 (%\d+), ptr %1, align (\d+)", ir)
    found = {int(size).bit_length() - 1: {names.get(value)} for value, size in stored}
    assert {block: found[block] for block in expected} == expected


def test_the_folder_sees_an_update():
    body = f"""%x = llvm.mlir.undef : i32
        {UPDATE.format(1)}
        %y = llvm.add %x, %x : i32
        nvvm.barrier id = %y"""
    assert "add i32 %1, %1" in translate(function(body))
