"""LLVM gets short names for wide structs, and its output must not show that."""

import pytest

from nvvm_translate import memo, translate
from nvvm_translate.backend import library

from .support import function, refusal

FIELDS = ", ".join(["f32"] * 20)
WIDE, IN_LLVM = f"!llvm.struct<({FIELDS})>", f"{{ {FIELDS.replace('f32', 'float')} }}"
MEMBER = f"%m = llvm.extractvalue %s[3] : {WIDE}"
ARGUMENTS = f"%s: {WIDE}, %p: !llvm.ptr, %c: i1"


def test_llvm_reads_a_wide_struct_only_once(monkeypatch):
    source, texts, init = function(MEMBER, ARGUMENTS), [], library.Module.__init__
    monkeypatch.setattr(library.Module, "__init__", lambda m, t: texts.append(t) or init(m, t))
    assert f"extractvalue {IN_LLVM} %0, 3" in translate(source)
    assert [text.count(IN_LLVM) for text in texts] == [1]


@pytest.mark.parametrize(
    "line",
    [
        f'%r = llvm.load %p : !llvm.ptr -> !llvm.struct<"named", ({FIELDS})>',
        f'%r = llvm.load %p : !llvm.ptr -> !llvm.struct<"outer", (i8, {WIDE})>',
        f"%r = llvm.load %p : !llvm.ptr -> !llvm.struct<packed ({FIELDS})>",
        f"%r = llvm.load %p : !llvm.ptr -> !llvm.struct<({FIELDS}, ptr<3>)>",
        f"%r = llvm.select %c, %s, %s {{fastmathFlags = #llvm.fastmath<nnan>}} : i1, {WIDE}",
        f"%r = llvm.call %p() {{fastmathFlags = #llvm.fastmath<nnan>}} : !llvm.ptr, () -> {WIDE}",
        f"%r = llvm.intr.ssa.copy %s : {WIDE}",
        f"%r = llvm.mlir.zero : {WIDE}\nllvm.store %r, %p : {WIDE}, !llvm.ptr",
        f'llvm.inline_asm "{IN_LLVM}1", "" : () -> ()',
        'llvm.inline_asm "%wide.struct.0.", "" : () -> ()',
    ],
)
@pytest.mark.parametrize("before", ["", f'llvm.mlir.global @text("{IN_LLVM}")\n'])
def test_the_output_is_what_llvm_prints_for_the_text_itself(line, before):
    source = before + function(f"{MEMBER}\n{line}", ARGUMENTS)
    with memo.disabled():
        expected = translate(source)
    assert translate(source) == expected


def test_a_complaint_of_llvms_keeps_its_place():
    source = function(MEMBER, f"%s: {WIDE} {{llvm.nonnull}}")
    with memo.disabled():
        expected = refusal(source)
    assert refusal(source) == expected
    assert "wide" not in expected.message
