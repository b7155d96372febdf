"""Tensor core and ROCDL ops built from Python, with their results' types left to be inferred."""

import pytest
from xdsl.dialects.builtin import f16, f32, i1, i32, i64
from xdsl.ir import Block

from xdsl_nvvm import nvvm, rocdl
from xdsl_nvvm.target import Target
from xdsl_nvvm.types import ptr, struct, vector

TYPES = i32, i64, i1, f32, vector(2, f16), vector(4, f32), ptr(3), ptr(6), ptr(8)
WORD, LONG, FLAG, FLOAT, HALVES, FLOATS, SHARED, TMEM, BUFFER = Block(arg_types=TYPES).args
ACCUMULATOR = struct(f32, f32, f32, f32)


@pytest.mark.parametrize(
    ("build", "results", "intrinsic"),
    [
        (
            lambda: nvvm.LdMatrixOp(SHARED, num=2, layout="col", shape=(8, 8), eltType="b16"),
            [struct(i32, i32)],
            "nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16",
        ),
        (
            lambda: nvvm.MmaOp(
                [HALVES] * 2, [HALVES], [FLOAT] * 4, shape=(16, 8, 8), layoutA="row", layoutB="col"
            ),
            [ACCUMULATOR],
            "nvvm.mma.m16n8k8.row.col.f32.f32",
        ),
        (
            lambda: nvvm.MmaSpOp(
                [HALVES] * 2, [HALVES] * 2, [FLOAT] * 4, WORD, WORD, shape=(16, 8, 16)
            ),
            [ACCUMULATOR],
            "nvvm.mma.sp.m16n8k16.row.col.f32.f32",
        ),
        (
            lambda: nvvm.Tcgen05MMAOp(
                TMEM, TMEM, LONG, WORD, FLAG, scaleInputD=LONG, kind="f16", ctaGroup="cta_2"
            ),
            [],
            "nvvm.tcgen05.mma.tensor.scale_d",
        ),
        (lambda: nvvm.Tcgen05AllocOp(SHARED, WORD), [], "nvvm.tcgen05.alloc.shared.cg1"),
        (
            lambda: rocdl.MfmaF3216x16x4f32Op(FLOAT, FLOAT, FLOATS, cbsz=0, abid=0, blgp=1),
            [vector(4, f32)],
            "amdgcn.mfma.f32.16x16x4f32",
        ),
        (
            lambda: rocdl.RawPtrBufferAtomicFaddOp(FLOAT, BUFFER, WORD, WORD, aux=1),
            [f32],
            "amdgcn.raw.ptr.buffer.atomic.fadd",
        ),
    ],
)
def test_builds_a_valid_op(build, results, intrinsic):
    op = build()
    op.verify()
    assert list(op.result_types) == results
    assert op.lower(Target()).name == intrinsic
