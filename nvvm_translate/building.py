"""What follows translation when it is asked for: linking, optimising, and PTX or AMD assembly."""

import os
import re
import shutil
import sys
from glob import escape, glob
from typing import Any

from xdsl.dialects.builtin import StringAttr

from xdsl_nvvm.suggest import did_you_mean
from xdsl_nvvm.target import NVIDIA_CHIPS

from .backend import LLVMError, VerifiedModule
from .backend.codegen import Build, build
from .diagnostics import InputError
from .lowering import LoweredModule
from .lowering.intrinsics import NEEDS_24
from .lowering.scope import is_kernel
from .options import Options
from .ptx_versions import GENEROUS_VERSION, version_needed
from .targets import ModuleTarget

_NEWEST_PTX = 90  # that LLVM 22 can write
_DEFAULT_PTX = 70  # CUDA 11.0; LLVM's own default is too old for much ordinary code
_FLAGS = {"nvvm": ("fast", "ftz"), "rocdl": ("daz", "wave64", "no_wave64"), "": ()}
_LIBDEVICE_ADVICE = (
    "set CUDA_HOME to a CUDA toolkit, or `pip install nvidia-cuda-nvcc-cu12`, or give "
    "--link libdevice.10.bc"
)


def build_output(options: Options, lowered: LoweredModule, verified: VerifiedModule) -> str | bytes:
    target, position = lowered.target, lowered.module.position
    vendor, chip = target.machine.vendor, target.machine.target.chip
    if options.generates_code and not chip:
        raise InputError(position, "generating code needs a chip: give --chip, such as sm_90a")
    if options.emit == "ptx" and vendor != "nvvm":
        raise InputError(position, f"PTX is for NVIDIA chips; for {chip} use --emit asm")
    for name in lowered.newer_intrinsics:
        raise InputError(lowered.intrinsics[name][1](), f"this form of '{name}' {NEEDS_24}")
    for flag in target.flags if options.generates_code else ():
        if flag not in _FLAGS[vendor] and (hint := did_you_mean(flag, _FLAGS[vendor])):
            raise InputError(position, f"unknown target flag '{flag}'{hint}")
    paths = [*options.link, *(_attribute_links(target) if options.generates_code else ())]
    libraries = {_read(path, position): path for path in paths}  # each once, however it is named
    level = options.opt_level
    request = Build(
        "asm" if options.generates_code else options.emit,
        target.triple,
        chip,
        _llvm_features(target),
        target.attribute.get("O", 3) if level is None and options.generates_code else level,
        tuple((path, bitcode) for bitcode, path in libraries.items()),
        _math_flags(target),
    )
    try:
        if vendor == "nvvm" and options.generates_code:
            return _build_ptx(request, lowered, verified)
        return build(verified.module, request)
    except LLVMError as error:
        raise _explain(error, lowered) from None


def _explain(error: LLVMError, lowered: LoweredModule) -> InputError:
    """A GPU has no C library, so LLVM has nothing to call for most mathematical intrinsics."""
    lacking = re.search(r"(?:libcall available for|Cannot select: .* =) f(\w+)", error.message)
    for name, (_, locate) in lowered.intrinsics.items():
        if lacking and name.startswith(f"llvm.{lacking[1]}."):
            function = f"__nv_{lacking[1]}{'' if name.endswith('f64') else 'f'}"
            advice = f"; call libdevice's {function}" if lowered.target.for_ptx else ""
            return InputError(locate(), f"LLVM 22 cannot compile '{name}' for this chip{advice}")
    return lowered.explain(error, "LLVM cannot compile this")


def _llvm_features(target: ModuleTarget) -> tuple[str, ...]:
    """LLVM 22 has no feature for the tensor instructions, and the PTX version is added later."""
    features = [f for f in target.machine.target.features if not re.match(".(ptx|tdm-insts)", f)]
    if target.machine.vendor == "rocdl" and target.has_flag("wave64"):
        features.append("+wavefrontsize64")
    return tuple(features)


def _build_ptx(request: Build, lowered: LoweredModule, verified: VerifiedModule) -> str:
    for name, item in lowered.symbols.items():
        is_local = getattr(item.op.properties.get("linkage"), "data", "private") in _LOCAL
        spelled = re.sub(r"[^\w$]", "_$_", name) if is_local and not is_kernel(item.op) else name
        if item.op.name != "llvm.comdat" and not name.startswith("llvm.") and not _is_name(spelled):
            message = (
                f"PTX cannot name a symbol '{name}': use a letter, then letters, digits, _ or $"
            )
            raise InputError(item.position, message)
    position, libdevice = lowered.module.position, None
    if request.libraries or any(name.startswith("__nv_") for name in lowered.symbols):
        libdevice = find_libdevice()
    if libdevice:
        request = request._replace(libdevice=(libdevice, _read(libdevice, position)))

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
        try:
            ptx = attempt(candidate)
            break
        except LLVMError:
            continue
    else:
        ptx = attempt(highest)
    if (lowered.target.machine.target.sm or 0) < 90 and "shared::cluster" in ptx:
        raise InputError(position, f"cluster memory, !llvm.ptr<7>, needs sm_90, not {request.chip}")
    for name in re.findall(r"(?m)^\.extern \.func\s+(?:\(.*\) )?(__nv_\w+)", ptx):
        found = libdevice or any("libdevice" in p for p, _ in request.libraries)
        reason = "libdevice lacks it" if found else f"libdevice was not found: {_LIBDEVICE_ADVICE}"
        position = lowered.symbols[name].position if name in lowered.symbols else position
        raise InputError(position, f"'{name}' is called, and {reason}")
    return ptx


_LOCAL = ("private", "internal")  # LLVM renames these as PTX requires
_is_name = re.compile(r"(?!WARP_SZ$)[a-zA-Z][\w$]*|[_$][\w$]+", re.ASCII).fullmatch


def find_libdevice() -> str | None:
    """In CUDA_HOME, NVIDIA's pip packages, or a toolkit in its usual place."""
    toolkits = [os.environ.get(name) for name in ("CUDA_HOME", "CUDA_PATH")]
    for folder in sys.path:
        toolkits += sorted(glob(os.path.join(escape(folder), "nvidia", "*"))) if folder else []
    if nvcc := shutil.which("nvcc"):
        toolkits.append(os.path.dirname(os.path.dirname(os.path.realpath(nvcc))))
    for toolkit in filter(None, (*toolkits, "/usr/local/cuda")):
        if found := glob(os.path.join(escape(toolkit), "nvvm", "libdevice", "libdevice*.bc")):
            return max(found)
    return None


def _read(path: str, position: int) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise InputError(position, f"cannot read '{path}' to link it: {reason}") from None


def _attribute_links(target: ModuleTarget) -> list[str]:
    listed: Any = target.attribute.get("link", ())
    return [each.data for each in listed if isinstance(each, StringAttr)]


def _math_flags(target: ModuleTarget) -> tuple[str, ...]:
    """libdevice asks which kind of arithmetic is wanted, and takes silence for the inexact kind."""
    if target.machine.vendor != "nvvm":
        return ()
    precise, ftz = int(not target.has_flag("fast")), int(target.has_flag("ftz"))
    answers = {"__CUDA_FTZ": ftz, "__CUDA_PREC_SQRT": precise, "__CUDA_PREC_DIV": precise}
    flags = tuple(f"-nvvm-reflect-add={question}={answer}" for question, answer in answers.items())
    return flags if precise else (*flags, "-nvptx-prec-divf32=0", "-nvptx-prec-sqrtf32=0")
