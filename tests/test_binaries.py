"""`--emit cubin` and `--emit hsaco`, and which functions are kernels."""

import re
import subprocess

import pytest

from nvvm_translate import TranslationWarning, translate
from nvvm_translate.codegen import toolkits

from .references import needs
from .support import KERNELS, SAXPY, command, function, kernel, refusal

pytestmark = needs("ld.lld-22", "llvm-mc-22", "llvm-readelf-22")

AMD_KERNEL = "attributes {rocdl.kernel}"
TARGETS = [("cubin", "sm_80"), ("hsaco", "gfx942")]


def kernels_in(binary, folder):
    """A cubin marks an entry in its symbol, and an hsaco has a descriptor for each."""
    (folder / "binary").write_bytes(binary)
    symbols = subprocess.check_output(["llvm-readelf-22", "-sW", folder / "binary"], text=True)
    assert re.findall(r"(?m) UND +(?!vprintf|__assertfail|\.nv\.|__U)(\S+)$", symbols) == []
    return set(
        re.findall(r"(?m)<other: 0x10>.* (\S+)$", symbols) + re.findall(r"(?m)(\S+)\.kd$", symbols)
    )


@pytest.mark.parametrize("path", KERNELS, ids=lambda path: path.stem)
def test_each_kernel_reaches_a_binary(path, tmp_path):
    chip = re.sub("^(sm_90|sm_100)$", r"\1a", path.suffixes[-2][1:])
    emit = "cubin" if chip.startswith("sm_") else "hsaco"
    assert kernels_in(translate(path.read_text(), emit=emit, chip=chip), tmp_path)


@pytest.mark.parametrize(("emit", "chip"), TARGETS)
def test_a_function_can_be_named_a_kernel(emit, chip, tmp_path):
    source = function("") + function("").replace("@k", "@other")
    with pytest.warns(TranslationWarning, match="no kernel"):
        assert kernels_in(translate(source, emit=emit, chip=chip), tmp_path) == set()
    assert kernels_in(translate(source, emit=emit, chip=chip, kernel="k"), tmp_path) == {"k"}
    assert "did you mean 'other'" in refusal(source, emit=emit, chip=chip, kernel="othr").message


def test_the_public_function_of_a_triton_module_is_its_kernel():
    settings = (
        '"ttg.num-warps" = 4 : i32, "ttg.threads-per-warp" = 64 : i32, ttg.target = "hip:gfx942"'
    )
    source = f"module attributes {{{settings}}} {{\n{function('')}}}"
    assert "amdgpu_kernel" not in translate(source)
    assert ".max_flat_workgroup_size: 256" in translate(source, emit="asm")


@pytest.mark.parametrize(("emit", "chip"), TARGETS)
def test_the_assemblers_complaint_is_at_the_op(emit, chip):
    lines = [
        f'  llvm.inline_asm has_side_effects "{text}", "" : () -> ()' for text in ("", "bogus;")
    ]
    error = refusal(function("\n".join(lines)), emit=emit, chip=chip, kernel="k")
    assert (error.line, "refuses this" in error.message) == (3, True)


@pytest.mark.parametrize(("emit", "chip"), TARGETS)
def test_a_function_that_stays_undefined_is_an_error(emit, chip):
    source = "llvm.func @lost()\n" + function("  llvm.call @lost() : () -> ()")
    error = refusal(source, emit=emit, chip=chip, kernel="k")
    assert (error.line, "--link" in error.message) == (1, True)


def test_a_function_that_amds_libraries_lack_is_an_error():
    source = "llvm.func @__ocml_lost()\n" + function(
        "  llvm.call @__ocml_lost() : () -> ()", "", AMD_KERNEL
    )
    assert "ocml.bc lacks it" in refusal(source, emit="asm", chip="gfx942").message


@pytest.mark.parametrize(
    ("emit", "chip", "finder", "advice"),
    [(*TARGETS[0], "find_ptxas", '"cuda" extra'), (*TARGETS[1], "find_llvm_program", "ROCM_PATH")],
)
def test_a_missing_tool_says_how_to_get_it(emit, chip, finder, advice, monkeypatch):
    monkeypatch.setattr(toolkits, finder, lambda *_: None)
    assert advice in refusal(function(""), emit=emit, chip=chip, kernel="k").message


@pytest.mark.parametrize(
    ("emit", "chip", "tool"), [(*TARGETS[0], "ptxas"), (*TARGETS[1], "ld.lld")]
)
def test_a_verbose_batch_shows_the_tools_and_the_resources(emit, chip, tool, tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.mlir").write_text(function(""))
    options = (f"--emit={emit}", f"--chip={chip}", "--kernel=k", "--verbose", "--output-dir=out")
    said = command("a.mlir", "b.mlir", *options, cwd=tmp_path).stderr.decode()
    assert (said.count(tool), len(re.findall(r"(?m)^k: \d+ .*registers.*shared.*spill", said))) == (
        2,
        2,
    )
    assert kernels_in((tmp_path / f"out/b.{emit}").read_bytes(), tmp_path) == {"k"}


@pytest.mark.parametrize("chip", ["sm_107", "sm_107a", "sm_107f"])
def test_a_chip_that_only_ptxas_knows(chip, tmp_path):
    assert f"\n.target {chip}\n" in translate(SAXPY.read_text(), emit="ptx", chip=chip)
    assert kernels_in(translate(SAXPY.read_text(), emit="cubin", chip=chip), tmp_path) == {"saxpy"}


def test_targets():
    assert "gfx942:xnack-" in translate(
        function("", "", AMD_KERNEL), emit="asm", chip="gfx942:xnack-"
    )
    for_x86 = f'module attributes {{llvm.target_triple = "x86_64-linux"}} {{ {kernel("")} }}'
    assert "--triple nvptx64-nvidia-cuda" in refusal(for_x86, chip="sm_80").message
