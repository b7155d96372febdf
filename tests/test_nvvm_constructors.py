"""NVVM ops built from Python are those that their text describes."""

from pathlib import Path

import pytest
from xdsl.dialects.builtin import UnitAttr, f8E5M2, f32, i16, i32
from xdsl.ir import Block
from xdsl.utils.exceptions import VerifyException

from nvvm_translate import parse
from xdsl_nvvm import nvvm
from xdsl_nvvm.nvvm.base import NVVMOp
from xdsl_nvvm.types import ptr

LIT_TESTS = Path(__file__).parents[1] / "lit_tests/nvvm"
VALID = sorted(path for path in LIT_TESTS.glob("*.mlir") if "invalid" not in path.stem)


def rebuilt(op):
    definition = op.get_irdl_definition()
    names = [name for name, _ in definition.operands]
    names += [name for name in definition.accessor_names if name != "operandSegmentSizes"]
    fields = {name: getattr(op, name) for name in names}
    return type(op)(**fields, result_type=list(op.result_types) or None)


@pytest.mark.parametrize("path", VALID, ids=lambda path: path.stem)
def test_every_op_can_be_built_from_its_fields(path):
    parts = path.read_text().split("// -----")
    ops = [op for part in parts for op in parse(part).walk() if isinstance(op, NVVMOp)]
    assert ops
    for op in ops:
        built = rebuilt(op)
        assert (built.operands, built.result_types) == (op.operands, op.result_types)
        assert built.properties == op.properties


def test_results_and_properties_follow_from_plain_values():
    x, n, shared = Block(arg_types=[f32, i32, ptr(3)]).args
    expected = [
        (nvvm.ThreadIdXOp(), "nvvm.read.ptx.sreg.tid.x : i32"),
        (nvvm.AddFOp(x, x, rnd="rz"), "{rnd = #nvvm.fp_rnd_mode<rz>} : f32"),
        (nvvm.BarrierOp(number_of_threads=n, aligned=False), "{aligned = false}"),
        (nvvm.MatchSyncOp(n, n, kind="all"), ": i32 -> !llvm.struct<(i32, i1)>"),
        (nvvm.MapaOp(shared, n), ": !llvm.ptr<3> -> !llvm.ptr<7>"),
        (nvvm.SetMaxRegisterOp(action="increase", count=128), "increase 128"),
    ]
    for op, text in expected:
        op.verify()
        assert str(op).endswith(text)
    assert nvvm.ClusterArriveOp(aligned=True).aligned == UnitAttr()


def test_a_built_op_is_verified():
    (x,) = Block(arg_types=[f32]).args
    op = nvvm.ConvertF32x2ToF8x2Op(x, x, dst_type=f8E5M2, rnd="rm", result_type=i16)
    with pytest.raises(VerifyException, match="rnd must be rn or rz, not rm"):
        op.verify()
