"""Code for AMD's chips: assembly, and an hsaco."""

import re
from functools import partial

from xdsl.dialects.builtin import IntegerAttr

from ..backend.linking import Library
from ..diagnostics import InputError
from ..kernels import triton_setting
from . import toolkits
from .amd_checks import check_intrinsics, check_kernels
from .binaries import report_complaints, require_tool, run_tool
from .compiler import Request
from .context import Build
from .preparing import check_result, prepare

_ABI_FLAG = "amdhsa_code_object_version"
_DEFAULT_ABI = "600"
# LLVM 22 keeps a gfx1250's other instructions clear of a running WMMA, but not the paired ones.
_NO_DUAL_ISSUE = "-amdgpu-enable-vopd=false"
_LLVM_ADVICE = f"{toolkits.ROCM_ADVICE}, or install LLVM's (Debian has the packages lld and llvm)"
_ASSEMBLER_ERROR = r"(?m)^(?:input:(\d+):\d+|<unknown>:0): error: (.*)"
_RESOURCES = (
    ("vgpr_count", "vector registers"),
    ("sgpr_count", "scalar registers"),
    ("group_segment_fixed_size", "bytes of static shared memory"),
    ("vgpr_spill_count", "vector spills"),
    ("sgpr_spill_count", "scalar spills"),
)


def build(build: Build, text: str) -> str | bytes:
    target = build.lowered.target
    check_intrinsics(build, text, _is_wave64(build, _version(target.chip)[0]))
    if build.report.errors:
        return ""
    finders = {
        f"__{name}_": partial(toolkits.find_amd_library, build.system, name)
        for name in ("ocml", "ockl")
    }
    flushes = target.has_flag("daz") or target.has_flag("fast")
    advice = f"{toolkits.ROCM_ADVICE}, or give --link ocml.bc and --link ockl.bc"
    prepared = prepare(build, text, finders, advice, flushes)
    request = _with_settings(build, prepared.request)
    is_binary = build.options.emit == "hsaco"
    emit = "object" if is_binary else "asm"
    compiled = build.compile(request._replace(emit=emit))
    check_result(build, prepared, compiled, () if is_binary else None)
    check_kernels(build, compiled.output)
    if build.options.verbose:
        is_listing = isinstance(compiled.output, str)
        listing = compiled if is_listing else build.compile(request)
        build.log += _resources(str(listing.output))
    return (
        _link(build, request, compiled.output)
        if is_binary and not build.report.errors
        else compiled.output
    )


def _with_settings(build: Build, request: Request) -> Request:
    """The wave size, the ABI, and the variables through which the libraries learn of the target."""
    target, features = build.lowered.target, request.target.features
    own_abi = re.search(rf'!"{_ABI_FLAG}", i32 (\d+)', request.text)
    abi = own_abi[1] if own_abi else target.attribute.get("abi", _DEFAULT_ABI)
    major, minor, stepping = _version(target.chip)
    is_wave64 = _is_wave64(build, major)
    if is_wave64 and (major, minor) >= (12, 5):
        raise InputError(build.lowered.module.position, f"{target.chip} has only waves of 32")
    if is_wave64 and major >= 10:
        features += ("+wavefrontsize64",)
    # The newest LLVM takes these modes from the module's flags, and LLVM 22 as features.
    modes = re.findall(r'!"amdgpu\.(xnack|sramecc)", i32 (\d+)', request.text)
    features = (*(f"{'-' if value == '0' else '+'}{mode}" for mode, value in modes), *features)
    is_fast = target.has_flag("fast")
    variables = {
        "ABI_version": f"i32 {abi}",
        "ISA_version": f"i32 {1000 * major + 100 * minor + stepping}",
        "wavefrontsize64": f"i8 {is_wave64:d}",
        "wavefrontsize_log2": f"i32 {5 + is_wave64}",
        "daz_opt": f"i8 {is_fast or target.has_flag('daz'):d}",
        "finite_only_opt": f"i8 {is_fast or target.has_flag('finite_only'):d}",
        "unsafe_math_opt": f"i8 {is_fast or target.has_flag('unsafe_math'):d}",
        "correctly_rounded_sqrt32": f"i8 {not (is_fast or target.has_flag('unsafe_sqrt')):d}",
    }
    lines = [f"@__oclc_{n} = linkonce_odr addrspace(4) constant {v}" for n, v in variables.items()]
    if not own_abi:
        lines += ["!llvm.module.flags = !{!0}", f'!0 = !{{i32 1, !"{_ABI_FLAG}", i32 {abi}}}']
    settings = Library("the target's settings", "\n".join(lines).encode())
    has_hazard = (major, minor) == (12, 5) and re.search(r"@llvm\.amdgcn\.s?wmma", request.text)
    return request._replace(
        target=request.target._replace(features=features),
        libraries=(*request.libraries, settings),
        llvm_options=(*request.llvm_options, *[_NO_DUAL_ISSUE] * bool(has_hazard)),
    )


def _version(chip: str) -> tuple[int, int, int]:
    """`gfx90a` is 9.0.10, and `gfx10-3-generic` is 10.3.0."""
    if generic := re.fullmatch(r"gfx(\d+)(?:-(\d+))?-generic", chip):
        return int(generic[1]), int(generic[2] or 0), 2 * (chip == "gfx9-4-generic")
    return int(chip[3:-2]), int(chip[-2]), int(chip[-1], 16)


def _is_wave64(build: Build, major: int) -> bool:
    """From gfx10 on, a chip runs waves of 32 unless it is told otherwise."""
    target = build.lowered.target
    lanes = triton_setting(build.lowered.module.attributes, "threads-per-warp")
    asked = target.has_flag("wave64") or target.for_ops.setting_of("wavefrontsize64")
    return major < 10 or bool(asked) or (isinstance(lanes, IntegerAttr) and lanes.value.data == 64)


def _link(build: Build, request: Request, code: str | bytes) -> bytes:
    linker = toolkits.find_llvm_program(build.system, "ld.lld")
    linker = require_tool(build, linker, "ld.lld", _LLVM_ADVICE)
    object = _assemble(build, request, code, linker) if isinstance(code, str) else code
    if object is None:
        return b""
    hsaco, said = run_tool(
        build, [linker, "-shared", "--no-undefined", "input", "-o", "output"], object
    )
    if hsaco is None:
        report_complaints(build, "ld.lld", "", said, r"()error: (.*)")
    return hsaco or b""


def _assemble(build: Build, request: Request, assembly: str, linker: str) -> bytes | None:
    assembler = toolkits.find_llvm_program(build.system, "llvm-mc", beside=linker)
    assembler = require_tool(build, assembler, "llvm-mc for inline assembly", _LLVM_ADVICE)
    target = [f"-triple={request.triple}", f"-mcpu={request.target.chip}"]
    target.append(f"-mattr={','.join(request.target.features)}")
    command = [assembler, *target, "-filetype=obj", "input", "-o", "output"]
    object, said = run_tool(build, command, assembly.encode())
    if object is None:
        report_complaints(build, "llvm-mc", assembly, said, _ASSEMBLER_ERROR)
    return object


def _resources(assembly: str) -> list[str]:
    """A line for each kernel, from the metadata at the end of the assembly."""
    lines = []
    for kernel in assembly.rpartition("amdhsa.kernels:")[2].split("\n  - ")[1:]:
        fields = dict(re.findall(r"(?m)^(?: {4})?\.(\w+): +(\S+)", kernel))
        if "name" in fields:
            used = ", ".join(f"{fields.get(key, 0)} {what}" for key, what in _RESOURCES)
            lines.append(f"{fields['name']}: {used}")
    return lines
