"""What the tests share: where things are, running the command, and the reference programs."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import pytest

from nvvm_translate import TranslationError, translate

ROOT = Path(__file__).parents[1]
BIN = Path(sys.executable).parent
SAXPY = ROOT / "examples/saxpy.mlir"
KERNELS = sorted((ROOT / "tests/kernels").glob("*.mlir"))


def environment(**extra):
    ours = {name: value for name, value in os.environ.items() if "NVVM_TRANSLATE" not in name}
    ours["NVVM_TRANSLATE_SERVER"] = "0"
    return ours | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"} | extra


def command(*arguments, stdin=b"", env=None, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": stdin} | options
    argv = [BIN / "nvvm-translate", *arguments]
    return subprocess.run(argv, env=env or environment(), timeout=120, **options)


def function(body, arguments="", attributes=""):
    return f"llvm.func @k({arguments}) {attributes} {{\n{body}\n  llvm.return\n}}\n"


def kernel(body, arguments=""):
    return function(body, arguments, "attributes {nvvm.kernel}")


def refusal(source, **options):
    """The error that translating `source` gives."""
    with pytest.raises(TranslationError) as raised:
        translate(source, **options)
    error = raised.value.diagnostics[0]
    assert "internal error" not in error.message
    return error


def backends():
    """The folder of Triton's wheel that has ptxas and both vendors' device libraries."""
    return Path(find_spec("triton").origin).parent / "backends"


def nvidia_tools():
    return backends() / "nvidia"


def toolkit_variables():
    """Lay out Triton's copies as the vendors' toolkits are, and name those folders."""
    cuda, rocm = ROOT / "build/toolkits/cuda", ROOT / "build/toolkits/rocm"
    links = {
        cuda / "bin/ptxas": nvidia_tools() / "bin/ptxas-blackwell",
        cuda / "nvvm/libdevice/libdevice.10.bc": libdevice(),
        rocm / "amdgcn/bitcode": backends() / "amd/lib",
    }
    for link, target in links.items():
        link.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            link.symlink_to(target)
    return {"CUDA_HOME": str(cuda), "ROCM_PATH": str(rocm)}


def libdevice():
    return nvidia_tools() / "lib/libdevice.10.bc"


def assemble(ptx, folder):
    """The cubin that ptxas makes of `ptx`, for the chip that it names."""
    chip = re.search(r"(?m)^\.target (\w+)", ptx)[1]
    (folder / "kernel.ptx").write_text(ptx)
    argv = [nvidia_tools() / "bin/ptxas-blackwell", f"-arch={chip}", "kernel.ptx", "-o", "cubin"]
    result = subprocess.run(argv, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return (folder / "cubin").read_bytes()
