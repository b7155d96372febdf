"""The GPU that kernels are launched on, if there is one."""

from functools import cache

import numpy as np
import pytest


def checked(answer):
    status, *values = answer
    assert not status, status
    return values[0] if values else None


@cache
def _found():
    """The device, or why there is none."""
    try:
        from cuda.bindings import driver

        (status,) = driver.cuInit(0)
    except Exception as error:  # which kind depends on the version of cuda-bindings
        return f"no CUDA driver: {error}"
    return f"no GPU: {status!r}" if status else Device(driver)


def has_device():
    return isinstance(_found(), Device)


def device_or_skip():
    return _found() if has_device() else pytest.skip(_found())


class Device:
    def __init__(self, cuda):
        self.cuda, device, attribute = cuda, checked(cuda.cuDeviceGet(0)), cuda.CUdevice_attribute
        major = attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR
        minor = attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR
        major, minor = (checked(cuda.cuDeviceGetAttribute(each, device)) for each in (major, minor))
        self.sm = 10 * major + minor
        checked(cuda.cuCtxSetCurrent(checked(cuda.cuDevicePrimaryCtxRetain(device))))

    def launch(self, ptx, name, blocks, threads, *arguments):
        """Run a kernel on NumPy scalars and arrays. The arrays are updated in place."""
        cuda, image = self.cuda, np.frombuffer(ptx.encode() + b"\0", np.uint8)
        module = checked(cuda.cuModuleLoadData(image.ctypes.data))
        function = checked(cuda.cuModuleGetFunction(module, name.encode()))
        values, buffers = [], []
        for argument in arguments:
            if isinstance(argument, np.ndarray):
                buffer = checked(cuda.cuMemAlloc(argument.nbytes))
                checked(cuda.cuMemcpyHtoD(buffer, argument.ctypes.data, argument.nbytes))
                buffers.append((argument, buffer))
                argument = np.uint64(int(buffer))
            values.append(np.array([argument]))
        pointers = np.array([value.ctypes.data for value in values], np.uint64)
        shape = (blocks, 1, 1, threads, 1, 1)
        checked(cuda.cuLaunchKernel(function, *shape, 0, 0, pointers.ctypes.data, 0))
        checked(cuda.cuCtxSynchronize())
        for array, buffer in buffers:
            checked(cuda.cuMemcpyDtoH(array.ctypes.data, buffer, array.nbytes))
            checked(cuda.cuMemFree(buffer))
        checked(cuda.cuModuleUnload(module))
