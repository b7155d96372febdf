"""What LLVM 22's back end for AMD gets wrong. The newest LLVM's shows what is right."""

import re

import pytest

from nvvm_translate import translate

from .references import needs
from .test_amd_codegen import ONE, POINTERS, kernel, newest, ours

pytestmark = needs("llvm-mc-22", "ld.lld-22")

LOOP = """
  %lane = rocdl.workitem.id.x : i32
  %own = llvm.getelementptr %p[%lane] : (TYPE, i32) -> TYPE, i32
  %next = llvm.getelementptr %own[1] : (TYPE) -> TYPE, i32
  llvm.br ^loop(%one : i32)
^loop(%i: i32):
  rocdl.barrier
  %x = llvm.load %next : TYPE -> i32
  llvm.store %x, %own : i32, TYPE
  %square = llvm.mul %i, %i : i32
  %j = llvm.add %square, %one : i32
  %again = llvm.icmp "ne" %j, %n : i32
  llvm.cond_br %again, ^loop(%j : i32), ^end
^end:"""


@pytest.mark.parametrize(
    ("chip", "space", "wait"),
    [
        *((chip, 3, r"lgkmcnt\(0\)") for chip in ("gfx942", "gfx1030", "gfx1100")),
        *((chip, 3, "dscnt 0x0") for chip in ("gfx1200", "gfx1250")),
        *((chip, 1, "vscnt null, 0x0") for chip in ("gfx1030", "gfx1100")),
        ("gfx1200", 1, r"storecnt\w* 0x0"),
    ],
)
def test_a_barrier_at_the_top_of_a_loop_waits_for_the_last_iteration(chip, space, wait):
    source = kernel(ONE + LOOP, "%p: TYPE, %n: i32").replace("TYPE", f"!llvm.ptr<{space}>")
    for back_end in (newest, ours):
        text = "\n".join(back_end(source, chip, "s_wait|s_barrier|s_cbranch|; =>This"))
        assert re.search(rf"{wait}.*\n(s_wait.*\n)*s_barrier", text.partition("\n")[2]), text
    assert b"k.kd" in translate(source, emit="hsaco", chip=chip)


@pytest.mark.parametrize("chip", ["gfx90a", "gfx942"])
@pytest.mark.parametrize(
    "release",
    [
        "%0 = llvm.atomicrmw xchg %from, %one release : !llvm.ptr<1>, i32",
        "%0 = llvm.cmpxchg %from, %one, %one acq_rel monotonic : !llvm.ptr<1>, i32",
        "llvm.store %one, %from atomic release {alignment = 4} : i32, !llvm.ptr<1>",
        "llvm.fence release\n llvm.store %one, %from : i32, !llvm.ptr<1>",
    ],
)
def test_a_release_waits_for_the_write_back(chip, release):
    for back_end in (newest, ours):
        lines = back_end(kernel(ONE + release, POINTERS), chip, "buffer_wbl2|s_waitcnt vm|global_")
        assert [line.split()[0] for line in lines][:2] == ["buffer_wbl2", "s_waitcnt"]
        assert lines[2].startswith("global_")


def test_a_trap_that_ends_its_block_compiles_for_gfx11():
    body = """llvm.cond_br %ok, ^go, ^stop
    ^stop:
      llvm.intr.trap
      llvm.unreachable
    ^go:
      %at = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
      llvm.store %i, %at : i64, !llvm.ptr"""
    source = kernel(body, "%i: i64, %ok: i1, %p: !llvm.ptr")
    assert len(ours(source, "gfx1100", "s_trap|global_store")) == 2


def test_a_wait_for_marks_on_gfx1250_is_for_both_kinds_of_copy():
    source = kernel("rocdl.asyncmark\n rocdl.wait.asyncmark 1")
    assert ours(source, "gfx1250", "s_wait") == ["s_wait_asynccnt 0x0", "s_wait_tensorcnt 0x0"]


def test_an_arithmetic_fence_keeps_a_product_apart_from_a_sum():
    def assembly(used):
        source = f"""llvm.func @k(%a: f32, %b: f32, %p: !llvm.ptr<1>) attributes {{rocdl.kernel}} {{
          %product = llvm.fmul %a, %b {{fastmathFlags = #llvm.fastmath<fast>}} : f32
          %fenced = llvm.call_intrinsic "llvm.arithmetic.fence"(%product) : (f32) -> f32
          %sum = llvm.fadd {used}, %a {{fastmathFlags = #llvm.fastmath<fast>}} : f32
          llvm.store %sum, %p : f32, !llvm.ptr<1>
          llvm.return
        }}"""
        return translate(source, emit="asm", chip="gfx942")

    assert "v_fma" in assembly("%product")
    assert "v_fma" not in assembly("%fenced")
    assert "v_mul_f32" in assembly("%fenced")
