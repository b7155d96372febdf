"""The plugin, and life beside xDSL in one process."""

import copy
import pickle
import subprocess
import sys

import pytest
from xdsl.builder import ImplicitBuilder
from xdsl.ir import Block

from nvvm_translate import parse, translate
from xdsl_nvvm import nvvm

from .support import BIN, KERNELS, ROOT, assemble, environment

SHUFFLE = """
llvm.func @k(%mask: i32, %p: !llvm.ptr<3>) {
  %a = nvvm.shfl.sync down %mask, %mask, %mask, %mask {return_value_and_is_valid}
    : i32 -> !llvm.struct<(i32, i1)>
  %b = llvm.extractvalue %a[0] : !llvm.struct<(i32, i1)>
  nvvm.mbarrier.init %p, %b : !llvm.ptr<3>, i32
  llvm.return
}"""


def xdsl_opt(*arguments, text=""):
    argv = [BIN / "xdsl-opt", *arguments]
    return subprocess.run(argv, input=text, capture_output=True, text=True, env=environment())


def test_xdsl_opt_reads_and_prints_nvvm_beside_its_own_llvm_dialect():
    printed = xdsl_opt(text=SHUFFLE).stdout
    assert "nvvm.shfl.sync down %mask" in printed
    assert (
        translate(printed) == xdsl_opt("-t", "nvvm-llvm", text=printed).stdout == translate(SHUFFLE)
    )


def test_the_frontend_reads_a_real_kernel():
    path = next(path for path in KERNELS if "vecadd_divars" in path.name)
    assert xdsl_opt(path).returncode != 0  # the stock parser cannot
    assert xdsl_opt("-f", "nvvm", "-t", "nvvm-llvm", path).stdout == translate(path.read_text())


def test_errors_are_diagnostics():
    result = xdsl_opt("-f", "nvvm", text="llvm.fnuc @f()")
    assert result.returncode == 1
    assert ":1:1: error: unknown op 'llvm.fnuc'" in result.stderr.partition("\n")[0]
    result = xdsl_opt("-t", "nvvm-llvm{chip=sm_75}", text=SHUFFLE)
    assert "needs sm_80" in result.stderr.partition("\n")[0]


def test_translating_adds_nothing_to_the_block_being_built():
    block = Block()
    with ImplicitBuilder(block):
        assert "shfl.sync.down" in translate(SHUFFLE.replace("i32, i1", "i32,  i1"))
        thread = nvvm.ThreadIdXOp()
    assert list(block.ops) == [thread]


def test_nothing_in_xdsl_is_patched():
    script = """
import sys, xdsl.dialects.llvm, xdsl.irdl.declarative_assembly_format_parser, xdsl.parser
def snapshot():
    modules = [m for name, m in sys.modules.items() if name.startswith("xdsl.")]
    classes = [c for m in modules for c in vars(m).values() if isinstance(c, type)]
    owners = modules + [c for c in classes if c.__module__.startswith("xdsl.")]
    return {(o, k): id(v) for o in owners for k, v in vars(o).items()}
before = snapshot()
import nvvm_translate
nvvm_translate.translate(nvvm_translate.parse(sys.stdin.read()))
after = snapshot()
print([key for key, value in before.items() if after[key] != value])
"""
    assert (
        subprocess.check_output([sys.executable, "-c", script], input=SHUFFLE, text=True) == "[]\n"
    )


def test_the_example_dsl_gives_ptx_that_ptxas_accepts(tmp_path):
    ptx = subprocess.check_output([sys.executable, ROOT / "examples/dsl.py"], text=True)
    assert ".entry axpy" in ptx
    assert ("mul.rn.f32" in ptx, "add.rn.f32" in ptx) == (True, True)
    assert assemble(ptx, tmp_path)


def test_a_record_can_be_copied_but_not_changed():
    module = parse('gpu.module @m [#nvvm.target<chip = "sm_90">] {\nllvm.func @f()\n}')
    [target] = next(op for op in module.walk() if op.name == "gpu.module").properties["targets"]
    assert copy.deepcopy(target) == pickle.loads(pickle.dumps(target)) == target
    with pytest.raises(TypeError):
        target.data["chip"] = "sm_80"
