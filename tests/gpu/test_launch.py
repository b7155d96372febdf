"""Kernels launched on a GPU and compared with NumPy. Without one, they are only built."""

import subprocess
import sys
from itertools import product

import numpy as np
import pytest

from nvvm_translate import translate
from tests.support import ROOT, kernel

from .device import device_sm, device_sm_or_skip, launch_each

RANDOM = np.random.default_rng(0)


def source_of(name):
    [path] = [*ROOT.glob(f"examples/{name}.mlir"), *ROOT.glob(f"tests/gpu/{name}.mlir")]
    return path.read_text()


def launch(name, blocks, threads, *arguments, source=None, chip="sm_75"):
    """`chip` is the oldest that can run the kernel, or with an `a` the only one."""
    source, least = source or source_of(name), int(chip.strip("sm_a"))
    cubin = translate(source, emit="cubin", chip=chip)
    assert name.encode() in cubin
    if (sm := device_sm_or_skip()) < least or (sm > least and chip.endswith("a")):
        pytest.skip(f"{name} needs {chip}, and the GPU is sm_{sm}")
    cubin = cubin if sm == least else translate(source, emit="cubin", chip=f"sm_{sm}")
    launch_each(cubin, name, [arguments], blocks, threads)


def test_saxpy():
    x, y = RANDOM.random(1024, np.float32), RANDOM.random(1024, np.float32)
    expected = np.concatenate([2.5 * x[:1000] + y[:1000], y[1000:]])
    launch("saxpy", 8, 128, np.int32(1000), np.float32(2.5), x, y)
    np.testing.assert_allclose(y, expected, rtol=1e-6)


def test_warp_reduce():
    values, sums = RANDOM.random((8, 32), np.float32), np.zeros(8, np.float32)
    launch("warp_reduce", 2, 128, values, sums)
    np.testing.assert_allclose(sums, values.sum(axis=1), rtol=1e-5)


def test_prefix_sum():
    values = RANDOM.integers(-100, 100, (8, 32), np.int32)
    expected = values.cumsum(axis=1)
    launch("prefix_sum", 2, 128, values)
    np.testing.assert_array_equal(values, expected)


def test_a_predicated_op_runs_only_when_its_predicate_holds():
    flags = np.array([0, 7, 0, 1], np.int32)
    launch("predicated_arrive", 4, 1, flags, chip="sm_90")
    np.testing.assert_array_equal(flags, [0, 1, 0, 1])


def test_mma():
    a, b = (RANDOM.integers(-4, 5, shape).astype(np.float16) for shape in ((16, 16), (16, 8)))
    # The PTX manual's layout for m16n8k16: a lane's group, and its pair of columns.
    group, pair = np.arange(32)[:, None] // 4, np.arange(32)[:, None] % 4 * 2 + np.arange(2)
    a_fragments = np.hstack([a[group + row, pair + column] for column in (0, 8) for row in (0, 8)])
    b_fragments = np.hstack([b[pair + row, group] for row in (0, 8)])
    d_fragments, d = np.zeros((32, 4), np.float32), a.astype(np.float32) @ b.astype(np.float32)
    fragments = map(np.ascontiguousarray, (a_fragments, b_fragments, d_fragments))
    launch("mma", 1, 32, *fragments, chip="sm_80")
    np.testing.assert_array_equal(d_fragments, np.hstack([d[group + row, pair] for row in (0, 8)]))


def _as_is(matrix):
    return matrix


def _packed(bits):
    return np.packbits(bits, axis=1, bitorder="little")


@pytest.mark.parametrize(
    ("types", "k", "numbers", "stored"),
    [
        ("f32 f16 f16", 16, (np.float16, np.float16, np.float32), _as_is),
        ("s32 s8 u8", 32, (np.int8, np.uint8, np.int32), _as_is),
        ("s32 b1 b1", 256, (np.bool_, np.bool_, np.int32), _packed),
    ],
)
def test_wgmma_without_a_conversion_pass(types, k, numbers, stored):
    d_type, a_type, b_type = types.split()
    source = source_of("wgmma").replace("k = 16", f"k = {k}")
    source = source.replace("D[<f32>", f"D[<{d_type}>").replace(
        "= f32", f"= {d_type}".replace("s", "i")
    )
    source = source.replace("A[<f16>", f"A[<{a_type}>").replace("B[<f16>", f"B[<{b_type}>")
    a = RANDOM.integers(-2, 2, (64, k)).astype(numbers[0])
    b = RANDOM.integers(0, 3, (8, k)).astype(numbers[1])
    # The PTX manual's layout without swizzling: core matrices of 8 rows of 16 bytes each.
    rows = np.vstack([stored(each).view(np.uint8) for each in (a, b)])
    tiles = np.ascontiguousarray(rows.reshape(9, 8, 2, 16).transpose(0, 2, 1, 3))
    fragments = np.ones((128, 4), numbers[2])
    launch("wgmma", 1, 128, tiles, fragments, source=source, chip="sm_90a")
    thread, d = np.arange(128)[:, None], a.astype(int) @ b.astype(int).T + 1
    row, pair = thread // 32 * 16 + thread % 32 // 4, thread % 4 * 2 + np.arange(2)
    np.testing.assert_array_equal(fragments, np.hstack([d[row, pair], d[row + 8, pair]]))


_ELEMENT = """%thread = nvvm.read.ptx.sreg.tid.x : i32
    %at = llvm.getelementptr %values[%thread] : (!llvm.ptr, i32) -> !llvm.ptr, {type}
    %value = llvm.load %at : !llvm.ptr -> {type}
"""


def test_inline_ptx_updates_an_operand_only_where_its_predicate_holds():
    body = """%sum = llvm.add %value, %value : i32
        %is_less = llvm.icmp "slt" %value, %thread : i32
        nvvm.inline_ptx "sub.s32 {$rw0}, {$rw0}, {$r0}; shl.b32 {$rw0}, {$rw0}, 1;"
            ro(%thread : i32) rw(%sum : i32), predicate = %is_less
        llvm.store %sum, %at : i32, !llvm.ptr"""
    values, threads = RANDOM.integers(0, 64, 64, np.int32), np.arange(64)
    expected = np.where(values < threads, 2 * (2 * values - threads), 2 * values)
    source = kernel(_ELEMENT.format(type="i32") + body, "%values: !llvm.ptr")
    launch("k", 1, 64, values, source=source)
    np.testing.assert_array_equal(values, expected)


_ATOMICS = {
    "i": {"add": np.add, "sub": np.subtract, "_xor": np.bitwise_xor, "max": np.maximum},
    "f": {"fadd": np.add, "fsub": np.subtract, "fmax": np.maximum},
}


@pytest.mark.parametrize(
    ("operation", "type"),
    [*product(_ATOMICS["i"], ["i8", "i16", "i32", "i64"]), *product(_ATOMICS["f"], ["f16", "f32"])],
)
def test_atomics_of_many_threads_on_neighbouring_elements(operation, type):
    """PTX has no instruction for most of these, so they are loops that swap a whole word."""
    body = f"""%seven = llvm.mlir.constant(7 : i32) : i32
        %index = llvm.urem %thread, %seven : i32
        %total = llvm.getelementptr %totals[%index] : (!llvm.ptr, i32) -> !llvm.ptr, {type}
        %old = llvm.atomicrmw {operation} %total, %value acq_rel : !llvm.ptr, {type}"""
    source = kernel(_ELEMENT.format(type=type) + body, "%values: !llvm.ptr, %totals: !llvm.ptr")
    blocks, number = 5, np.dtype(f"{type[0]}{int(type[1:]) // 8}")
    values, totals = RANDOM.integers(-9, 10, 256).astype(number), np.full(8, -20, number)
    expected, indices = totals.copy(), np.arange(256) % 7
    _ATOMICS[type[0]][operation].at(expected, np.tile(indices, blocks), np.tile(values, blocks))
    launch("k", blocks, 256, values, totals, source=source)
    np.testing.assert_array_equal(totals, expected)


def test_the_example_runs_its_kernel_or_says_that_there_is_no_gpu():
    printed = subprocess.check_output([sys.executable, ROOT / "examples/launch.py"], text=True)
    assert printed.startswith("The kernel ran" if device_sm() else "There is no GPU")
