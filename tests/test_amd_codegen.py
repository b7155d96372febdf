"""Code for AMD's chips: the stand-ins, the workarounds, and proof that the chip check can fail.

The newest LLVM's back end is the reference for the instructions that are expected.
"""

import re

import pytest

from nvvm_translate import translate
from xdsl_nvvm.amd_chips import chip_of_architecture, is_outside

from .differential import amd_codegen
from .differential.amd_codegen import TRIPLE, Trial, complaint_of_newest
from .differential.case import generic
from .differential.cases import cases_of
from .differential.newest_llvm import run_newest
from .references import needs
from .support import function, refusal

pytestmark = needs("llc-22", "llvm-mc-22", "ld.lld-22")

POINTERS = "%from: !llvm.ptr<1>, %to: !llvm.ptr<3>"
ONE = "%one = llvm.mlir.constant(1 : i32) : i32\n"


def kernel(body, arguments=""):
    return function(body, arguments, "attributes {rocdl.kernel}")


def listed(assembly, pattern):
    return [line.strip() for line in assembly.split("\n") if re.match(rf"\t({pattern})", line)]


def ours(source, chip, pattern):
    return listed(translate(source, emit="asm", chip=chip), pattern)


def newest(source, chip, pattern):
    ir = translate(source, chip=chip, llvm_version=24)
    return listed(run_newest([ir], f"-plugin-opt=mcpu={chip}", triple=TRIPLE)[0], pattern)


@pytest.mark.parametrize("chip", ["gfx950", "gfx1030"])
def test_a_wait_for_marks_waits_for_every_copy(chip):
    copy = "rocdl.global.load.async.lds %from, %to, 4, 0, 0 : !llvm.ptr<1>, !llvm.ptr<3>\n"
    marked = f"{copy} rocdl.asyncmark\n"
    source = kernel(f"{marked * 2} rocdl.wait.asyncmark 1\n rocdl.s.sleep 1", POINTERS)
    pattern = "global_load|s_waitcnt vm|s_sleep"
    expected = newest(source, chip, pattern)
    assert expected[2:] == ["s_waitcnt vmcnt(1)", "s_sleep 1"]
    found = ours(source, chip, pattern)
    assert found[2:] == ["s_waitcnt vmcnt(0)", "s_sleep 1"]
    assert [line.split()[0] for line in found] == [line.split()[0] for line in expected]


def test_the_fifth_group_of_a_tensor_is_ignored_as_in_the_newest_llvm():
    op = "rocdl.tensor.load.to.lds %a, %b, %a, %a, %c, 0 : vector<4xi32>, vector<8xi32>"
    source = kernel(op, "%a: vector<4xi32>, %b: vector<8xi32>, %c: vector<8xi32>")
    for back_end in (newest, ours):
        [load] = back_end(source, "gfx1250", "tensor_load")
        assert re.fullmatch(r"tensor_load_to_lds (s\[\S+\]), s\[\S+\], \1, \1", load)


def test_an_intrinsic_that_llvm_would_encode_for_any_chip_is_refused():
    call = 'llvm.call_intrinsic "llvm.amdgcn.cvt.scalef32.f32.fp8"(%i, %f, %one)'
    source = kernel(f"{ONE}%0 = {call} : (i32, f32, i32) -> f32", "%i: i32, %f: f32")
    error = refusal(source, emit="hsaco", chip="gfx942")
    assert (error.line, "(gfx950), but the chip is gfx942" in error.message) == (3, True)
    assert b"k.kd" in translate(source, emit="hsaco", chip="gfx950")


@pytest.mark.parametrize(
    ("family", "summary", "chip", "features", "message"),
    [
        ("rocdl_memory", r"\(16 .*buffer.load.async", "gfx942", "", "(gfx950), but"),
        ("rocdl_memory", "rsrc.*ptr<9>", "gfx942", "", "make a !llvm.ptr<8>"),
        ("rocdl_wmma", "swmmac.bf16f32.*<8xbf16", "gfx1250", "", "sums are vector<8xf32>"),
        ("rocdl_wmma", "<16xf16>, vector<4xf32>", "gfx1100", "", "waves of 64; give"),
        ("rocdl_wmma", "<16xf16>, vector<8xf32>", "gfx1100", "+wavefrontsize64", "waves of 32"),
    ],
)
def test_what_has_no_instruction_is_refused_at_its_op(family, summary, chip, features, message):
    case = next(case for case in cases_of(family) if re.search(summary, case.summary))
    error = refusal(case.text, emit="hsaco", chip=chip, features=features)
    assert ("rocdl." in error.source_line, message in error.message) == (True, True), error


@pytest.mark.parametrize(
    ("chip", "features", "message"),
    [
        ("gfx1250", "+wavefrontsize64", "only waves of 32"),
        ("gfx942", "+gfx11-insts", "'@k' is given a target feature that gfx942 does not have"),
    ],
)
def test_a_kernel_is_never_dropped_silently(chip, features, message):
    assert message in refusal(kernel(""), emit="hsaco", chip=chip, features=features).message


def test_a_module_flag_sets_xnack():
    flags = 'llvm.module_flags [#llvm.mlir.module_flag<error, "amdgpu.xnack", 0 : i32>]\n'
    assert "gfx942:xnack-" in translate(flags + kernel(""), emit="asm", chip="gfx942")


def test_no_pair_of_instructions_is_issued_beside_a_wmma_of_gfx1250():
    wmma = (
        "%d = rocdl.wmma.f32.16x16x4.f32 %a, %a, %c, modC = none"
        " : (vector<2xf32>, vector<2xf32>, vector<8xf32>) -> vector<8xf32>\n"
    )
    store = "llvm.store %{}, %out : vector<8xf32>, !llvm.ptr<1>".format
    arguments = "%a: vector<2xf32>, %c: vector<8xf32>, %out: !llvm.ptr<1>"
    assert ours(kernel(store("c"), arguments), "gfx1250", "v_dual")
    assert not ours(kernel(wmma + store("d"), arguments), "gfx1250", "v_dual")


@pytest.mark.parametrize("name", ["cos", "sin", "exp2", "log", "tanh", "fmed3"])
def test_no_back_end_has_the_f64_forms_that_we_refuse(name):
    def complaint(type, suffix):
        arguments = ", ".join([f"{type} %x"] * (3 if name == "fmed3" else 1))
        call = f"%y = call {type} @llvm.amdgcn.{name}.{suffix}({arguments})"
        declaration = f"declare {type} @llvm.amdgcn.{name}.{suffix}({arguments.replace(' %x', '')})"
        ir = f"{declaration}\ndefine {type} @f({type} %x) {{\n{call}\nret {type} %y\n}}"
        return complaint_of_newest(ir, "gfx1250")

    assert complaint("float", "f32") is None
    assert complaint("double", "f64")


def test_the_newest_back_end_cannot_build_what_we_say_none_can():
    rows = [row for row in amd_codegen.UNBUILT if not row.chips]
    cases = [*cases_of("rocdl_memory"), *cases_of("rocdl_wmma")]
    for row in rows:
        case = next(case for case in cases if row.excuses(case, "gfx1250"))
        assert complaint_of_newest(translate(case.text, llvm_version=24), "gfx1250"), row


def test_gfx908_adds_atomically_if_the_old_value_is_unused():
    op = "%0 = rocdl.raw.ptr.buffer.atomic.fadd %f, %buffer, %i, %i, 0 : f32"
    source = kernel(op, "%f: f32, %buffer: !llvm.ptr<8>, %i: i32")
    assert len(ours(source, "gfx908", "buffer_atomic_add_f32")) == 1


def test_a_wrong_claim_about_a_chip_is_noticed():
    case = generic("rocdl.sudot4", ["i32"] * 3, "i32")
    for chip, has_op in (("gfx1100", True), ("gfx942", False)):
        assert amd_codegen.check(Trial(chip, has_op), [case])[1] == []
        assert len(amd_codegen.check(Trial(chip, not has_op), [case])[1]) == 1


@pytest.mark.parametrize(
    ("words", "inside", "outside"),
    [
        ("gfx9", "gfx900 gfx950 gfx9-generic gfx9-4-generic", "gfx803 gfx1010"),
        ("gfx90a+", "gfx90a gfx942 gfx1010 gfx1251", "gfx908 gfx90c gfx9-generic"),
        ("gfx110x gfx120x", "gfx1103 gfx12-generic gfx1310", "gfx1150 gfx11-generic gfx1250"),
    ],
)
def test_the_words_for_chips(words, inside, outside):
    chips = f"{inside} {outside}".split()
    assert [chip for chip in chips if is_outside(chip, words)] == outside.split()


def test_the_chip_in_a_triple():
    names = ("amdgpu9.0a", "amdgpu12.50", "amdgpu9.4", "amdgpu11", "amdgpu", "amdgcn")
    chips = ["gfx90a", "gfx1250", "gfx9-4-generic", "gfx11-generic", "", None]
    assert list(map(chip_of_architecture, names)) == chips
