"""PTX and AMD assembly, linking and optimising."""

import re
import shutil
import signal

import pytest

from nvvm_translate import translate
from nvvm_translate.codegen import toolkits
from nvvm_translate.system import System

from .execution.interpreter import Program, Trap
from .support import KERNELS, SAXPY, assemble, function, kernel, libdevice, refusal

CUDA_VARIABLES = ("CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CONDA_PREFIX")
ARGUMENTS = "%x: f32, %p: !llvm.ptr"
STORE = "  llvm.store %r, %p : f32, !llvm.ptr"


def calling(name, flags=""):
    body = kernel(f"  %r = llvm.call @{name}(%x) : (f32) -> f32\n{STORE}", ARGUMENTS)
    target = f'#nvvm.target<chip = "sm_80", flags = {{{flags}}}>'
    return f"gpu.module @m [{target}] {{\nllvm.func @{name}(f32) -> f32\n{body}}}"


@pytest.mark.parametrize("path", [p for p in KERNELS if ".sm_" in p.name], ids=lambda p: p.stem)
def test_ptxas_accepts_each_kernel(path, tmp_path):
    chip = re.sub("^(sm_90|sm_100)$", r"\1a", path.suffixes[-2][1:])
    ptx = translate(path.read_text(), emit="ptx", chip=chip, link=libdevice())
    has_full_debug_info = "emissionKind = Full" in path.read_text()
    assert bool(re.search(r"(?m)^\.target .*debug", ptx)) == has_full_debug_info
    assert ("\t.loc\t" in ptx) == ("di_subprogram" in path.read_text())
    assert ".entry" in ptx
    assert assemble(ptx, tmp_path)


def test_amd_assembly():
    source = next(path for path in KERNELS if "amd_tdm" in path.name).read_text()
    assert "tensor_load_to_lds" in translate(source, emit="asm")
    assert "--emit asm" in refusal(source, emit="ptx").message
    assert "gfx999" in refusal(function(""), emit="asm", chip="gfx999").message


def test_the_chip_must_be_known():
    assert "--chip" in refusal(SAXPY.read_text(), emit="ptx").message


def test_the_level_is_the_options_else_the_targets_else_3():
    body = "  %a = llvm.alloca %n x f32 : (i32) -> !llvm.ptr\n"
    body += "  llvm.store volatile %n, %p : i32, !llvm.ptr"
    source = kernel(f"  %n = llvm.mlir.constant(1 : i32) : i32\n{body}", "%p: !llvm.ptr")
    at_zero = f'gpu.module @m [#nvvm.target<O = 0, chip = "sm_80">] {{\n{source}}}'
    assert "__local_depot" not in translate(source, emit="ptx", chip="sm_80")
    assert "__local_depot" in translate(at_zero, emit="ptx")
    assert "__local_depot" not in translate(at_zero, emit="ptx", opt_level=2)
    assert "alloca" in translate(source)
    assert "alloca" not in translate(source, opt_level=1)


def test_an_internal_kernel_is_not_optimised_away():
    source = kernel("").replace("llvm.func", "llvm.func internal")
    assert ".visible .entry k" in translate(source, emit="ptx", chip="sm_80")


@pytest.mark.parametrize(
    ("body", "chip", "features", "version"),
    [
        ("", "sm_80", "", "7.0"),
        ("", "sm_100a", "+ptx70", "8.6"),
        ("  %e = nvvm.elect.sync -> i1", "sm_90", "", "8.0"),
        (
            '  llvm.inline_asm has_side_effects "fence.acquire.gpu;", "" : () -> ()',
            "sm_90",
            "+ptx78",
            "8.6",
        ),
        ('  llvm.inline_asm has_side_effects "exit;", "" : () -> ()', "sm_80", "+ptx75", "7.5"),
        (
            '  llvm.call_intrinsic "llvm.nvvm.fence.proxy.tensormap_generic.release.gpu"()'
            " : () -> ()",
            "sm_90",
            "",
            "8.3",
        ),
    ],
)
def test_the_ptx_version_suffices(body, chip, features, version, tmp_path):
    ptx = translate(kernel(body), emit="ptx", chip=chip, features=features)
    assert f"\n.version {version}\n" in ptx
    assert assemble(ptx, tmp_path)


def test_plain_assembly_does_not_raise_the_version():
    source = kernel('  llvm.inline_asm has_side_effects "exit;", "" : () -> ()')
    assert "\n.version 7.0\n" in translate(source, emit="ptx", chip="sm_80")


def test_the_version_covers_linked_assembly_and_large_parameters(tmp_path):
    asm = '  llvm.inline_asm has_side_effects "fence.acquire.gpu;", "" : () -> ()'
    (tmp_path / "lib.bc").write_bytes(translate(function(asm).replace("@k", "@f"), emit="bc"))
    source = "llvm.func @f()\n" + kernel("  llvm.call @f() : () -> ()")
    assert assemble(translate(source, emit="ptx", chip="sm_90", link=tmp_path / "lib.bc"), tmp_path)
    large = kernel("", "%a: !llvm.array<2000 x i32>")
    assert assemble(translate(large, emit="ptx", chip="sm_80"), tmp_path)


def test_a_module_may_define_a_function_that_libdevice_has_too():
    own = "llvm.func @__nv_sinf(%x: f32) -> f32 { llvm.return %x : f32 }\nllvm.func @__nv_expf"
    source = calling("__nv_expf").replace("llvm.func @__nv_expf", own)
    assert "ex2.approx" in translate(source, emit="ptx", link=[libdevice(), libdevice()])


def test_it_works_for_a_caller_that_ignores_its_children():
    before = signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    try:
        assert ".entry k" in translate(kernel(""), emit="ptx", chip="sm_80")
    finally:
        signal.signal(signal.SIGCHLD, before)


def test_amd_flags():
    def assembly(flags):
        target = f'#rocdl.target<chip = "gfx1100", flags = {{{flags}}}>'
        body = function("", "", "attributes {rocdl.kernel}")
        return translate(f"gpu.module @m [{target}] {{ {body} }}", emit="asm")

    assert ".wavefront_size: 64" in assembly("wave64")
    assert ".wavefront_size: 32" in assembly("no_wave64")
    assert "float_denorm_mode_32 0" in assembly("daz")


@pytest.mark.parametrize(
    ("flags", "instruction"),
    [
        ("", "sqrt.rn.f32"),
        ("fast = false", "sqrt.rn.f32"),
        ("fast", "sqrt.approx.f32"),
        ("ftz", "sqrt.rn.ftz.f32"),
        ("fast_libdevice", "sqrt.approx.ftz.f32"),
    ],
)
def test_libdevice_follows_the_targets_flags(flags, instruction):
    ptx = translate(calling("__nv_sqrtf", flags), emit="ptx", link=libdevice())
    assert re.findall(r"sqrt\.\S+", ptx) == [instruction]
    assert "__nv_" not in ptx


@pytest.mark.parametrize(
    ("flags", "instruction"),
    [("", "div.rn.f32"), ("fast, ftz", "div.approx.ftz.f32"), ("fast_libdevice", "div.rn.f32")],
)
def test_plain_arithmetic_follows_them_too(flags, instruction):
    source = calling("f", flags).replace(
        "llvm.call @f(%x) : (f32) -> f32", "llvm.fdiv %x, %y : f32"
    )
    assert instruction in translate(source.replace("%x: f32", "%x: f32, %y: f32"), emit="ptx")


MULTIPLY_ADD = function(
    f"%m = llvm.fmul %x, %x : f32\n%r = llvm.fadd %m, %y : f32\n{STORE}", f"{ARGUMENTS}, %y: f32"
)


@pytest.mark.parametrize(
    ("chip", "fused"), [("sm_80", r"fma\.rn\.f32"), ("gfx942", r"v_fmac?_f32")]
)
def test_a_multiplication_is_fused_only_on_request(chip, fused):
    assert not re.search(fused, translate(MULTIPLY_ADD, emit="asm", chip=chip, kernel="k"))
    assert re.search(
        fused, translate(MULTIPLY_ADD, emit="asm", chip=chip, kernel="k", flags="contract")
    )


def test_the_options_flags_add_to_the_targets():
    ptx = translate(calling("__nv_sqrtf", "ftz"), emit="ptx", link=libdevice(), flags="fast")
    assert re.findall(r"sqrt\.\S+", ptx) == ["sqrt.approx.ftz.f32"]


def test_a_flag_that_would_do_nothing_is_refused():
    assert "not 'daz'" in refusal(MULTIPLY_ADD, emit="ptx", chip="sm_80", flags="daz").message
    with pytest.raises(ValueError, match="not 'fzt'"):
        translate(MULTIPLY_ADD, emit="ptx", flags="fzt")
    with pytest.raises(ValueError, match="for generating code"):
        translate(MULTIPLY_ADD, flags="ftz")


@pytest.mark.parametrize("place", [*CUDA_VARIABLES, "site/nvidia/cuda_nvcc", "site/nvidia/cu13"])
def test_libdevice_is_found(place, tmp_path, monkeypatch):
    (tmp_path / place / "nvvm/libdevice").mkdir(parents=True)
    copy = shutil.copy(libdevice(), tmp_path / place / "nvvm/libdevice")
    for variable in CUDA_VARIABLES:
        monkeypatch.setenv(variable, str(tmp_path / variable))
    monkeypatch.syspath_prepend(tmp_path / "site")
    assert toolkits.find_libdevice(System()) == copy
    assert "ex2.approx" in translate(calling("__nv_expf"), emit="ptx")
    assert "libdevice.10.bc lacks it" in refusal(calling("__nv_exppf"), emit="ptx").message


def test_without_libdevice_the_error_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr(toolkits, "find_libdevice", lambda system: None)
    error = refusal(calling("__nv_expf"), emit="ptx")
    assert (error.line, "CUDA_HOME" in error.message) == (2, True)


def test_linking_keeps_only_what_is_used(tmp_path):
    library = "".join(
        f"llvm.func @{name}(%x: f32) -> f32 {{ llvm.return %x : f32 }}"
        for name in ("used", "spare")
    )
    (tmp_path / "lib.bc").write_bytes(translate(library, emit="bc"))
    linked = translate(calling("used"), link=[tmp_path / "lib.bc"])
    assert ("define internal float @used" in linked, "spare" in linked) == (True, False)
    (tmp_path / "lib.bc").write_text("not bitcode")
    assert "cannot link" in refusal(calling("used"), link=tmp_path / "lib.bc").message
    assert "cannot read" in refusal(calling("used"), link=tmp_path / "none.bc").message


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        (
            kernel('  llvm.call_intrinsic "llvm.nvvm.tcgen05.wait.ld"() : () -> ()'),
            2,
            "cannot select",
        ),
        (
            kernel('  llvm.inline_asm has_side_effects "$0", "{none}" %x : (i32) -> ()', "%x: i32"),
            1,
            "constraint",
        ),
        (kernel("").replace("@k", "@my.kernel"), 1, "PTX cannot name"),
        (kernel("").replace("@k", 'internal @"k.1"'), 1, "PTX cannot name"),
        (kernel("  llvm.store %x, %p : f32, !llvm.ptr<7>", f"{ARGUMENTS}<7>"), 2, "needs sm_90"),
        (calling("f", "fats"), 1, "did you mean 'fast'"),
    ],
)
def test_a_failure_of_the_code_generator_is_an_ordinary_error(source, line, cause):
    error = refusal(source, emit="ptx", chip="sm_80")
    assert (error.line, cause in error.message) == (line, True), error


def test_an_op_that_llvm_22_lacks_says_so():
    op = "  rocdl.s.barrier.join %barrier : !llvm.ptr<15>"
    error = refusal(function(op, "%barrier: !llvm.ptr<15>"), emit="asm", chip="gfx1250")
    assert (error.line, "LLVM 22" in error.message) == (2, True)


def test_only_tritons_modules_get_short_addresses_for_shared_memory(tmp_path):
    body = "%i = llvm.ptrtoint %s : !llvm.ptr<3> to i64\nllvm.store %i, %p : i64, !llvm.ptr<1>"
    plain = kernel(body, "%s: !llvm.ptr<3>, %p: !llvm.ptr<1>")
    tritons = f'module attributes {{"ttg.num-warps" = 4 : i32}} {{\n{plain}}}'
    (library := tmp_path / "empty.ll").write_text("")

    def width(source, **options):
        ptx = translate(source, emit="ptx", chip="sm_80", **options)
        return re.search(r"\.param \.[ub](\d+) .*k_param_0", ptx)[1]

    assert (width(plain), width(tritons), width(tritons, link=library)) == ("64", "32", "64")
    assert "p3:32" not in translate(tritons)


def test_a_failure_is_laid_out_last_and_the_frame_is_not_kept_across_calls():
    source = """llvm.func @fill(%p: !llvm.ptr, %n: i32) attributes {no_inline} {
      llvm.store volatile %n, %p : i32, !llvm.ptr
      llvm.return
    }
    llvm.func @k(%out: !llvm.ptr, %n: i32) attributes {nvvm.kernel} {
      %one = llvm.mlir.constant(1 : i32) : i32
      %fits = llvm.icmp "sgt" %n, %one : i32
      llvm.cond_br %fits, ^usual, ^failure
    ^failure:
      "llvm.intr.trap"() : () -> ()
      llvm.unreachable
    ^usual:
      %a = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
      %b = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
      llvm.call @fill(%a, %one) : (!llvm.ptr, i32) -> ()
      llvm.call @fill(%b, %n) : (!llvm.ptr, i32) -> ()
      %x = llvm.load %a : !llvm.ptr -> i32
      %y = llvm.load %b : !llvm.ptr -> i32
      %r = llvm.sub %y, %x : i32
      llvm.store %r, %out : i32, !llvm.ptr
      llvm.return
    }"""
    ptx = translate(source, emit="ptx", chip="sm_80")
    assert (re.findall(r"(\S*\s?bra\S*)\s", ptx), "%SP, 4" in ptx) == (["@!%p1 bra"], False)
    Program(ptx).launch("k", out := bytearray(4), bytes([8, 0, 0, 0]))
    assert out == bytes([7, 0, 0, 0])
    with pytest.raises(Trap):
        Program(ptx).launch("k", out, bytes([1, 0, 0, 0]))
