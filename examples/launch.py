"""From a Python function to a kernel that runs. It needs `pip install ".[cuda]" cuda-bindings`."""

import ctypes
import sys
from array import array
from collections.abc import Sequence
from typing import Any

from cuda.bindings import driver as cuda
from dsl import elementwise

from nvvm_translate import translate

BLOCKS, THREADS = 4, 128


def checked(answer: Sequence[Any]) -> Any:
    status, *values = answer
    if status:
        sys.exit(f"CUDA failed: {status!r}")
    return values[0] if values else None


def open_gpu() -> str | None:
    """The first GPU's chip, or None if there is no GPU."""
    try:
        (status,) = cuda.cuInit(0)
    except Exception:  # there is no driver; the kind of error depends on cuda-bindings' version
        return None
    if status:
        return None
    device, attribute = checked(cuda.cuDeviceGet(0)), cuda.CUdevice_attribute
    checked(cuda.cuCtxSetCurrent(checked(cuda.cuDevicePrimaryCtxRetain(device))))
    major = attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR
    minor = attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR
    return "sm_" + "".join(
        str(checked(cuda.cuDeviceGetAttribute(n, device))) for n in (major, minor)
    )


def launch(cubin: bytes, name: str, *arrays: array[float]) -> None:
    """Each array is copied to the GPU, and back once the kernel has run."""
    function = checked(
        cuda.cuModuleGetFunction(checked(cuda.cuModuleLoadData(cubin)), name.encode())
    )
    size = BLOCKS * THREADS * arrays[0].itemsize
    buffers = [checked(cuda.cuMemAlloc(size)) for _ in arrays]
    for values, buffer in zip(arrays, buffers, strict=True):
        checked(cuda.cuMemcpyHtoD(buffer, values.buffer_info()[0], size))
    parameters = tuple(map(int, buffers)), (ctypes.c_void_p,) * len(buffers)
    checked(cuda.cuLaunchKernel(function, BLOCKS, 1, 1, THREADS, 1, 1, 0, 0, parameters, 0))
    for values, buffer in zip(arrays, buffers, strict=True):
        checked(cuda.cuMemcpyDtoH(values.buffer_info()[0], buffer, size))


def main() -> None:
    chip = open_gpu()
    kernel = elementwise("axpy", lambda a, x, y: a * x + y)
    cubin = translate(kernel, emit="cubin", chip=chip or "sm_80")
    if chip is None:
        print(
            f"There is no GPU here. The kernel was built for sm_80 ({len(cubin)} bytes), not run."
        )
        return
    a, x, y, results = (array("f", range(BLOCKS * THREADS)) for _ in range(4))
    launch(cubin, "axpy", a, x, y, results)
    if list(results) != [number * number + number for number in x]:
        sys.exit("The kernel's results are wrong.")
    print(f"The kernel ran on {chip}: a * x + y = {results[:5].tolist()} ...")


if __name__ == "__main__":
    main()
