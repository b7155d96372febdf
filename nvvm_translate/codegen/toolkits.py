"""Finding the vendors' libraries and programs."""

import os

from ..system import System

CUDA_ADVICE = 'set CUDA_HOME to a CUDA toolkit, or install this package with its "cuda" extra'
ROCM_ADVICE = "set ROCM_PATH to an installation of ROCm"

_CUDA_VARIABLES = ("CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CONDA_PREFIX")
_ROCM_VARIABLES = ("ROCM_PATH", "ROCM_ROOT", "ROCM_HOME", "CONDA_PREFIX")
_AMD_BITCODE = ("amdgcn/bitcode", "lib/amdgcn/bitcode", "lib/llvm/amdgcn/bitcode")
_AMD_PROGRAMS = ("llvm/bin", "lib/llvm/bin", "bin")
_DEBIAN_BITCODE = "/usr/lib/x86_64-linux-gnu/amdgcn/bitcode"
_LLVM_SUFFIXES = ("", *(f"-{version}" for version in range(26, 17, -1)))  # as Debian names them
_EXE = ".exe" if os.name == "nt" else ""


def find_libdevice(system: System) -> str | None:
    roots = _cuda_roots(system)
    return _first(system, [os.path.join(root, "nvvm/libdevice/libdevice.10.bc") for root in roots])


def find_ptxas(system: System) -> str | None:
    *roots, usual = (os.path.join(root, "bin") for root in _cuda_roots(system))
    folders = (*roots, *_search_path(system), usual)
    return _first(system, [os.path.join(folder, f"ptxas{_EXE}") for folder in folders])


def find_amd_library(system: System, name: str) -> str | None:
    """`name` is `ocml` or `ockl`."""
    folders = list(filter(None, system.variables("HIP_DEVICE_LIB_PATH", "DEVICE_LIB_PATH")))
    for root in _rocm_roots(system):
        folders += [os.path.join(root, folder) for folder in _AMD_BITCODE]
        clangs = system.subdirectories([os.path.join(root, "lib/llvm/lib/clang")])
        folders += [os.path.join(clang, "lib/amdgcn/bitcode") for clang in clangs]
    return _first(
        system, [os.path.join(each, f"{name}.bc") for each in (*folders, _DEBIAN_BITCODE)]
    )


def find_llvm_program(system: System, name: str, beside: str | None = None) -> str | None:
    """In ROCm or on the path. One from the same installation as `beside` is preferred."""
    folders = [os.path.dirname(path) for path in system.real_paths([beside] if beside else [])]
    folders += [os.path.join(root, each) for root in _rocm_roots(system) for each in _AMD_PROGRAMS]
    folders += _search_path(system)
    names = [f"{name}{suffix}{_EXE}" for suffix in _LLVM_SUFFIXES]
    return _first(system, [os.path.join(folder, each) for each in names for folder in folders])


def _cuda_roots(system: System) -> list[str]:
    """In order: the variables, NVIDIA's pip packages, the `nvcc` on the path, the usual place."""
    packages = [os.path.join(folder, "nvidia") for folder in system.python_path() if folder]
    compilers = system.existing_files(
        [os.path.join(f, f"nvcc{_EXE}") for f in _search_path(system)]
    )
    toolkits = [os.path.dirname(os.path.dirname(path)) for path in system.real_paths(compilers[:1])]
    named = filter(None, system.variables(*_CUDA_VARIABLES))
    return [*named, *system.subdirectories(packages), *toolkits, "/usr/local/cuda"]


def _rocm_roots(system: System) -> list[str]:
    packages = [os.path.join(folder, "_rocm_sdk_core") for folder in system.python_path() if folder]
    return [*filter(None, system.variables(*_ROCM_VARIABLES)), *packages, "/opt/rocm"]


def _search_path(system: System) -> list[str]:
    return list(filter(None, system.variables("PATH")[0].split(os.pathsep)))


def _first(system: System, paths: list[str]) -> str | None:
    return next(iter(system.existing_files(paths)), None)
