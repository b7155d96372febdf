"""PTX: its version, libdevice, and what LLVM would write although ptxas refuses it."""

import re
from contextlib import suppress

from xdsl_nvvm.target import NVIDIA_CHIPS

from ..backend import LLVMError, VerifiedModule
from ..backend.codegen import Build, build
from ..diagnostics import InputError
from ..lowering import LoweredModule
from ..lowering.scope import is_kernel
from .libraries import LIBDEVICE_ADVICE, find_libdevice, read_bitcode
from .ptx_versions import GENEROUS_VERSION, version_needed

_NEWEST_PTX = 90  # that LLVM 22 can write
_DEFAULT_PTX = 70  # CUDA 11.0; LLVM's own default is too old for much ordinary code
_LOCAL = ("private", "internal")  # LLVM renames these as PTX requires
_is_name = re.compile(r"(?!WARP_SZ$)[a-zA-Z][\w$]*|[_$][\w$]+", re.ASCII).fullmatch


def build_ptx(request: Build, lowered: LoweredModule, verified: VerifiedModule) -> str:
    _check_names(lowered)
    position, libdevice = lowered.module.position, None
    if request.libraries or any(name.startswith("__nv_") for name in lowered.symbols):
        libdevice = find_libdevice()
    if libdevice:
        request = request._replace(libdevice=(libdevice, read_bitcode(libdevice, position)))
    ptx = _generate(request, lowered, verified)
    if (lowered.target.machine.target.sm or 0) < 90 and "shared::cluster" in ptx:
        raise InputError(position, f"cluster memory, !llvm.ptr<7>, needs sm_90, not {request.chip}")
    for name in re.findall(r"(?m)^\.extern \.func\s+(?:\(.*\) )?(__nv_\w+)", ptx):
        found = libdevice or any("libdevice" in path for path, _ in request.libraries)
        reason = "libdevice lacks it" if found else f"libdevice was not found: {LIBDEVICE_ADVICE}"
        position = lowered.symbols[name].position if name in lowered.symbols else position
        raise InputError(position, f"'{name}' is called, and {reason}")
    return ptx


def _check_names(lowered: LoweredModule) -> None:
    for name, item in lowered.symbols.items():
        is_local = getattr(item.op.properties.get("linkage"), "data", "private") in _LOCAL
        spelled = re.sub(r"[^\w$]", "_$_", name) if is_local and not is_kernel(item.op) else name
        if item.op.name != "llvm.comdat" and not name.startswith("llvm.") and not _is_name(spelled):
            message = (
                f"PTX cannot name a symbol '{name}': use a letter, then letters, digits, _ or $"
            )
            raise InputError(item.position, message)


def _generate(request: Build, lowered: LoweredModule, verified: VerifiedModule) -> str:
    def attempt(version: int) -> str:
        features = (*request.features, f"+ptx{min(version, _NEWEST_PTX)}")
        ptx = str(build(verified.module, request._replace(features=features)))
        version = max(version, version_needed(ptx))
        return re.sub(r"(?m)^\.version .*", f".version {version / 10}", ptx, count=1)

    asked = lowered.target.machine.target.ptx
    version = max(asked or _DEFAULT_PTX, NVIDIA_CHIPS[request.chip], lowered.ptx_version)
    if lowered.has_inline_asm and not asked:
        version = max(version, GENEROUS_VERSION)
    # Only LLVM knows what the intrinsics that are called by name need, and it says so by failing.
    *lower, highest = [version, *(v for v in (80, 88, _NEWEST_PTX) if v > version and not asked)]
    for candidate in lower:
        with suppress(LLVMError):
            return attempt(candidate)
    return attempt(highest)
