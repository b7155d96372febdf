"""Kernels launched on a GPU and compared with NumPy. Without one, they still go through ptxas."""

import subprocess
import sys

import numpy as np
import pytest

from nvvm_translate import translate
from tests.support import ROOT, assemble

from .device import device_sm, device_sm_or_skip, launch_each

# Each kernel's file, and the oldest chip that we run it on.
SOURCES = {
    "saxpy": (ROOT / "examples/saxpy.mlir", 75),
    "warp_reduce": (ROOT / "examples/warp_reduce.mlir", 75),
    "prefix_sum": (ROOT / "examples/prefix_sum.mlir", 75),
    "predicated_arrive": (ROOT / "tests/gpu/predicated_arrive.mlir", 90),
    "mma": (ROOT / "tests/gpu/mma.mlir", 80),
}
RANDOM = np.random.default_rng(0)


def ptx_of(name):
    path, sm = SOURCES[name]
    return translate(path.read_text(), emit="ptx", chip=f"sm_{sm}")


@pytest.mark.parametrize("name", SOURCES)
def test_ptxas_accepts(name, tmp_path):
    assert name.encode() in assemble(ptx_of(name), tmp_path)


def launch(name, blocks, threads, *arguments):
    if (sm := device_sm_or_skip()) < SOURCES[name][1]:
        pytest.skip(f"{name} needs sm_{SOURCES[name][1]}, and the GPU is sm_{sm}")
    launch_each(ptx_of(name), name, [arguments], blocks, threads)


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
    launch("predicated_arrive", 4, 1, flags)
    np.testing.assert_array_equal(flags, [0, 1, 0, 1])


def test_mma():
    a, b = (RANDOM.integers(-4, 5, shape).astype(np.float16) for shape in ((16, 16), (16, 8)))
    # The PTX manual's layout for m16n8k16: a lane's group, and its pair of columns.
    group, pair = np.arange(32)[:, None] // 4, np.arange(32)[:, None] % 4 * 2 + np.arange(2)
    a_fragments = np.hstack([a[group + row, pair + column] for column in (0, 8) for row in (0, 8)])
    b_fragments = np.hstack([b[pair + row, group] for row in (0, 8)])
    d_fragments, d = np.zeros((32, 4), np.float32), a.astype(np.float32) @ b.astype(np.float32)
    launch("mma", 1, 32, *map(np.ascontiguousarray, (a_fragments, b_fragments)), d_fragments)
    np.testing.assert_array_equal(d_fragments, np.hstack([d[group + row, pair] for row in (0, 8)]))


def test_the_example_runs_its_kernel_or_says_that_there_is_no_gpu():
    printed = subprocess.check_output([sys.executable, ROOT / "examples/launch.py"], text=True)
    assert printed.startswith("The kernel ran" if device_sm() else "There is no GPU")
