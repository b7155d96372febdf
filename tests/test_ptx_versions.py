"""The version that inline assembly gets is the least at which ptxas takes it."""

import re
import subprocess
from pathlib import Path

import pytest

from nvvm_translate import translate
from nvvm_translate.codegen import ptx_versions
from nvvm_translate.codegen.ptx_versions import ADDED, ADDED_OPERANDS, version_needed
from xdsl_nvvm.nvidia_chips import NVIDIA_CHIPS, PTX_VERSIONS

from .differential.codegen import ptxas_for
from .references import needs, old_ptxas
from .support import KERNELS, kernel, toolkit_variables

FLOOR = 60
REGISTERS = {"p": "pred", "b": "b8", "rs": "b16", "r": "b32", "rd": "b64", "rq": "b128"}
CORPUS = [
    (chip, line)
    for chip, lines in re.findall(
        r"(?ms)^(sm_\w+):\n(.*?)\n$", Path(__file__).with_name("ptx_instructions.txt").read_text()
    )
    for line in lines.split("\n")
]


def assembly(line):
    used = [name for name in REGISTERS if re.search(rf"%{name}\d", line)]
    declarations = (f".reg .{REGISTERS[name]} %{name}<10>;" for name in used)
    return "\n".join(("{", *declarations, line, "}"))


def ptx_with(line, chip):
    text = assembly(line).replace("\n", r"\0A").replace('"', r"\22")
    body = f'llvm.inline_asm has_side_effects "{text}", "" : () -> ()'
    return translate(kernel(body, "%unused: i32"), emit="ptx", chip=chip)


def version_of(ptx):
    return int(re.search(r"\n\.version (\d)\.(\d)", ptx).expand(r"\1\2"))


def complaint(ptxas, ptx, chip, folder):
    (folder / "kernel.ptx").write_text(ptx)
    argv = [ptxas, "-O0", f"-arch={chip}", "kernel.ptx", "-o", "cubin"]
    run = subprocess.run(argv, cwd=folder, capture_output=True, text=True)
    return run.stderr if run.returncode else None


@pytest.mark.parametrize(("chip", "line"), CORPUS, ids=lambda text: text[:70])
def test_the_version_is_the_least_that_ptxas_takes(chip, line, tmp_path):
    ptx = ptx_with(line, chip)
    version = version_of(ptx)
    assert complaint(ptxas_for(chip), ptx, chip, tmp_path) is None
    if version > max(FLOOR, NVIDIA_CHIPS[chip]):
        before = PTX_VERSIONS[PTX_VERSIONS.index(version) - 1]
        earlier = ptx.replace(f".version {version / 10}", f".version {before / 10}")
        assert complaint(ptxas_for(chip), earlier, chip, tmp_path), f"{before / 10} would do"


@pytest.mark.parametrize("name", ["ADDED", "ADDED_OPERANDS"])
def test_each_row_decides_some_instruction(name, monkeypatch):
    def versions():
        blocks = (f"// begin inline asm\n{assembly(line)}\n// end" for _, line in CORPUS)
        floors = (max(FLOOR, NVIDIA_CHIPS[chip]) for chip, _ in CORPUS)
        return list(map(max, map(version_needed, blocks), floors, strict=True))

    table = {"ADDED": ADDED, "ADDED_OPERANDS": ADDED_OPERANDS}[name]
    with_all, unproved = versions(), []
    for version, rows in table.items():
        for row in rows:
            others = tuple(other for other in rows if other != row)
            monkeypatch.setattr(ptx_versions, name, table | {version: others})
            unproved += [row] * (versions() == with_all)
    assert unproved == []


def test_a_wmma_of_llvm_is_valid_at_the_version_that_assembly_needs(tmp_path):
    fragment = f"!llvm.struct<({', '.join(['vector<2xf16>'] * 4)})>"
    source = kernel(
        "%c = nvvm.wmma.load %p, %n, m = 16, n = 16, k = 16, layout = <row>, element_type = <f16>,"
        f" fragment = c : (!llvm.ptr) -> {fragment}\n"
        f"llvm.store %c, %p : {fragment}, !llvm.ptr\n"
        'nvvm.inline_ptx "fence.proxy.alias;"',
        "%p: !llvm.ptr, %n: i32",
    )
    ptx = translate(source, emit="ptx", chip="sm_70")
    assert "wmma.load" in ptx
    assert complaint(ptxas_for("sm_70"), ptx, "sm_70", tmp_path) is None


@needs("ptxas-12.4")
@pytest.mark.parametrize(
    "path",
    [path for path in KERNELS if re.match(r"triton.*\.sm_(80|90)a?\.", path.name)],
    ids=lambda path: path.stem,
)
def test_an_old_toolkit_assembles_kernels_for_its_chips(path, tmp_path, monkeypatch):
    monkeypatch.setenv("CUDA_HOME", toolkit_variables()["CUDA_HOME"])
    chip = "sm_80" if ".sm_80" in path.name else "sm_90a"
    ptx = translate(path.read_text(), emit="ptx", chip=chip)
    assert complaint(old_ptxas(), ptx, chip, tmp_path) is None
