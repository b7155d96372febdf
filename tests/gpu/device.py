"""The GPU that kernels are launched on, if there is one.

A kernel that faults ends its process's use of CUDA, so only a child process calls the driver.
"""

import os
from functools import cache

import numpy as np
import pytest

from nvvm_translate.backend import Worker

_ALIGNMENT = 256  # of each buffer, as if it had been allocated alone


class CudaError(Exception):
    """The driver refused a call, or a kernel faulted."""


@cache
def device_sm():
    """The first GPU's compute capability, such as 90, or None if there is no GPU."""
    with Worker() as worker:
        return worker.call(_compute_capability)


def device_sm_or_skip():
    return device_sm() or pytest.skip("there is no GPU")


def launch_each(code, name, launches, blocks=1, threads=1):
    """Run a kernel of `code`, which is PTX or a cubin, once for each list of arguments.

    An array or a `bytearray` is a buffer, which is updated in place. A NumPy scalar or `bytes` is
    the value of a parameter.
    """
    memory, buffers, parameters = bytearray(), [], []
    for arguments in launches:
        parameters.append([])
        for argument in arguments:
            if isinstance(argument, np.ndarray | bytearray):
                memory += bytes(-len(memory) % _ALIGNMENT)
                buffers.append((len(memory), memoryview(argument).cast("B")))
                parameters[-1].append(len(memory))
                memory += buffers[-1][1]
            else:
                parameters[-1].append(bytes(memoryview(argument)))
    image = code.encode() + b"\0" if isinstance(code, str) else code
    worker = _worker_of(os.getpid())
    try:
        memory = worker.call(_launch, image, name, (blocks, threads), parameters, memory)
    except CudaError:
        worker.stop()
        raise
    for offset, buffer in buffers:
        buffer[:] = memory[offset : offset + len(buffer)]


@cache
def _worker_of(process):
    return Worker()


def checked(answer):
    status, *values = answer
    if status:
        raise CudaError(status.name)
    return values[0] if values else None


@cache
def driver():
    from cuda.bindings import driver as cuda

    checked(cuda.cuInit(0))
    checked(cuda.cuCtxSetCurrent(checked(cuda.cuDevicePrimaryCtxRetain(0))))
    return cuda


def _compute_capability():
    try:
        cuda = driver()
    except Exception:  # without a driver, the kind depends on the version of cuda-bindings
        return None
    attribute = cuda.CUdevice_attribute
    major = attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR
    minor = attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR
    major, minor = (checked(cuda.cuDeviceGetAttribute(each, 0)) for each in (major, minor))
    return 10 * major + minor


def _launch(image, name, shape, parameters, memory):
    """What `memory` ends as. A parameter is its bytes, or the offset of a buffer in `memory`."""
    cuda, (blocks, threads) = driver(), shape
    module = checked(cuda.cuModuleLoadData(image))
    function = checked(cuda.cuModuleGetFunction(module, name.encode()))
    start = int(checked(cuda.cuMemAlloc(len(memory))))
    checked(cuda.cuMemcpyHtoD(start, memory, len(memory)))
    for row in parameters:
        values = [
            np.array([start + each], np.uint64)
            if isinstance(each, int)
            else np.frombuffer(each, "B")
            for each in row
        ]
        pointers = np.array([value.ctypes.data for value in values], np.uint64)
        grid = (blocks, 1, 1, threads, 1, 1)
        checked(cuda.cuLaunchKernel(function, *grid, 0, 0, pointers.ctypes.data, 0))
    checked(cuda.cuMemcpyDtoH(memory, start, len(memory)))  # which waits for the kernels
    checked(cuda.cuMemFree(start))
    checked(cuda.cuModuleUnload(module))
    return memory
