"""Our cubins run beside Triton's own on a GPU: how long they take, and what they compute."""

import sys
from collections.abc import Iterator
from statistics import geometric_mean, median
from typing import NamedTuple

import numpy as np

from nvvm_translate import translate
from tests.gpu.device import checked, device_sm, driver

from . import inputs
from .code_quality import TRITONS_FLAGS, tritons_settings

ELEMENTS, SIDE = 1 << 24, 1 << 12  # of every buffer, and of a square matrix that fills one
TYPES = {"*fp16": np.float16, "*fp32": np.float32, "*i32": np.int32}

# For a block's size, each kernel's grid and its scalar arguments.
LAUNCHES = {
    "layer_norm": lambda block: ((ELEMENTS // block, 1), [block - 16]),
    "swiglu": lambda block: ((ELEMENTS // block, 1), [ELEMENTS - 16]),
    "cross_entropy": lambda block: ((SIDE, 1), [SIDE - 16]),
    "arg_max": lambda block: ((ELEMENTS // block, 1), [block - 16]),
    "sort_rows": lambda block: ((ELEMENTS // block, 1), []),
    "transpose": lambda block: ((SIDE // block, SIDE // block), [SIDE - 16, SIDE - 16]),
    "linear_relu": lambda block: ((SIDE // block, SIDE // block), [SIDE - 16, SIDE, 512]),
    "causal_attention": lambda block: ((4 * SIDE // block, 1), [SIDE]),
}


class Variant(NamedTuple):
    kernel: str
    block: int
    pointers: list[str]
    threads: int
    shared_bytes: int
    cubins: dict[str | None, bytes]  # ours by their flags, and Triton's under None


def build(sm: int) -> Iterator[Variant]:
    from .triton_kernels import KERNELS

    pointers = {kernel.__name__: types for kernel, types, _ in KERNELS}
    sources = {path.stem: path.read_text() for path in inputs.fresh_kernels()}
    with tritons_settings():
        for name, compile in inputs.triton_jobs():
            kernel, _, variant = name.partition(".")
            if f"_sm{sm}_" in variant:
                theirs = compile()
                cubins = {None: theirs.asm["cubin"]} | {
                    flags: translate(sources[name], emit="cubin", flags=flags)
                    for flags in ("", TRITONS_FLAGS)
                }
                sizes = 32 * theirs.metadata.num_warps, theirs.metadata.shared
                yield Variant(kernel, int(variant.split("_")[0]), pointers[kernel], *sizes, cubins)


def run(variant: Variant, cubin: bytes, data: list[np.ndarray]) -> tuple[float, list[np.ndarray]]:
    """The milliseconds that a launch takes, and the buffers after the first."""
    cuda, (grid, scalars) = driver(), LAUNCHES[variant.kernel](variant.block)
    module = checked(cuda.cuModuleLoadData(cubin))
    function = checked(cuda.cuModuleGetFunction(module, variant.kernel.encode()))
    most_shared = cuda.CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
    checked(cuda.cuFuncSetAttribute(function, most_shared, variant.shared_bytes))
    buffers = [int(checked(cuda.cuMemAlloc(array.nbytes))) for array in data]
    # Triton adds two pointers to scratch memory, which these kernels do not use.
    values = np.array([*buffers, *scalars, 0, 0], np.uint64)
    parameters = values.ctypes.data + values.itemsize * np.arange(len(values), dtype=np.uint64)
    shape = (*grid, 1, variant.threads, 1, 1, variant.shared_bytes)
    start, end = (checked(cuda.cuEventCreate(0)) for _ in range(2))

    def launch(times: int) -> float:
        checked(cuda.cuEventRecord(start, 0))
        for _ in range(times):
            checked(cuda.cuLaunchKernel(function, *shape, 0, parameters.ctypes.data, 0))
        checked(cuda.cuEventRecord(end, 0))
        checked(cuda.cuEventSynchronize(end))
        return checked(cuda.cuEventElapsedTime(start, end)) / times

    results = [np.empty_like(array) for array in data]
    for buffer, array in zip(buffers, data, strict=True):
        checked(cuda.cuMemcpyHtoD(buffer, array, array.nbytes))
    launch(1)
    for buffer, array in zip(buffers, results, strict=True):
        checked(cuda.cuMemcpyDtoH(array, buffer, array.nbytes))
    milliseconds = median(launch(20) for _ in range(9))
    for buffer in buffers:
        checked(cuda.cuMemFree(buffer))
    checked(cuda.cuModuleUnload(module))
    return milliseconds, results


def difference(ours: np.ndarray, theirs: np.ndarray) -> float:
    """The greatest, as a part of the greatest value."""
    if np.array_equal(ours.view(np.uint8), theirs.view(np.uint8)):
        return 0
    ours, theirs = ours.astype(np.float32), theirs.astype(np.float32)
    return float(np.nan_to_num(abs(ours - theirs).max() / abs(theirs).max(), nan=np.inf))


def report(variants: list[Variant]) -> None:
    random = np.random.default_rng(0)
    numbers = {"*i32": random.integers(0, 16, ELEMENTS + 8, np.int32)}
    numbers |= {
        type: random.normal(size=ELEMENTS + 8).astype(TYPES[type]) for type in ("*fp16", "*fp32")
    }
    rows: dict[tuple[str, str], list[tuple[float, float]]] = {}
    for variant in variants:
        data = [numbers[type][index:][:ELEMENTS] for index, type in enumerate(variant.pointers)]
        their_time, theirs = run(variant, variant.cubins[None], data)
        assert not all(map(np.array_equal, data, theirs, strict=True)), (
            f"{variant.kernel} wrote nothing"
        )
        for flags in ("", TRITONS_FLAGS):
            time, ours = run(variant, variant.cubins[flags], data)
            measured = time / their_time, max(map(difference, ours, theirs, strict=True))
            rows.setdefault((variant.kernel, flags), []).append(measured)
    print("| Kernel | Exact: time | Difference | With the flags: time | Difference |")
    print("|---" * 5 + "|")
    for kernel in LAUNCHES:
        cells = [kernel]
        for flags in ("", TRITONS_FLAGS):
            ratios, differences = zip(*rows[kernel, flags], strict=True)
            cells.append(f"{geometric_mean(ratios):.2f} (at most {max(ratios):.2f})")
            cells.append(f"{max(differences):.0e}" if any(differences) else "none")
        print(f"| {' | '.join(cells)} |")


def main() -> None:
    if (sm := device_sm()) not in (80, 90):
        sys.exit("this needs a GPU of sm_80 or sm_90")
    report(list(build(sm)))
