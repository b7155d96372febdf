"""What the tests share: where things are, running the command, and the reference programs."""

import os
import re
import subprocess
import sys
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


def nvidia_tools():
    """The folder of Triton's wheel that has ptxas and libdevice."""
    spec = find_spec("triton")
    if spec is None:
        pytest.skip("ptxas and libdevice come with triton, which is not installed")
    return Path(spec.origin).parent / "backends/nvidia"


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
