"""What follows translation when it is asked for: linking, optimising, and PTX or AMD assembly."""

import re
from typing import Any

from xdsl.dialects.builtin import StringAttr

from xdsl_nvvm.suggest import did_you_mean

from ..backend import LLVMError, VerifiedModule
from ..backend.codegen import Build, build
from ..diagnostics import InputError
from ..lowering import LoweredModule
from ..lowering.complaints import explain
from ..lowering.intrinsics import NEEDS_24
from ..options import Options
from ..targets import ModuleTarget
from .libraries import read_bitcode
from .ptx import build_ptx

_FLAGS = {"nvvm": ("fast", "ftz"), "rocdl": ("daz", "wave64", "no_wave64"), "": ()}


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
    libraries = {
        read_bitcode(path, position): path for path in paths
    }  # each once, however it is named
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
            return build_ptx(request, lowered, verified)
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
    return explain(error, lowered, "LLVM cannot compile this")


def _llvm_features(target: ModuleTarget) -> tuple[str, ...]:
    """LLVM 22 has no feature for the tensor instructions, and the PTX version is added later."""
    features = [f for f in target.machine.target.features if not re.match(".(ptx|tdm-insts)", f)]
    if target.machine.vendor == "rocdl" and target.has_flag("wave64"):
        features.append("+wavefrontsize64")
    return tuple(features)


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
