"""Code for NVIDIA's chips: PTX, and a cubin."""

import re
from bisect import bisect_left

from xdsl_nvvm.nvidia_chips import NVIDIA_CHIPS, PTX_VERSIONS

from ..backend import Crashed
from ..ir import ModuleTarget
from . import toolkits
from .binaries import report_complaints, require_tool, run_tool
from .compiler import Compiled, Request
from .context import Build
from .preparing import check_result, prepare
from .ptx_versions import version_needed, version_worth_having

NEWEST_PTX = 90  # that LLVM 22 can write
_OLDEST_PTX = 60  # before it, PTX has no memory model
# For a chip that ptxas knows and LLVM 22 does not, one that has all of the same ops.
STAND_IN_CHIPS = {"sm_107": "sm_100", "sm_107a": "sm_103a", "sm_107f": "sm_100f"}
_DRIVER_FUNCTIONS = ("vprintf", "__assertfail", "malloc", "free")
_PTXAS_ERROR = r"(?m)^ptxas (?:input, line (\d+); )?(?:error|fatal) *: (?!Ptx assembly aborted)(.*)"
_PTXAS_CRASH = r"Internal compiler error|^it ended with status -(6|11)$"


def build(build: Build, text: str) -> str | bytes:
    target = build.lowered.target
    finders = {"__nv_": lambda: toolkits.find_libdevice(build.system)}
    advice = f"{toolkits.CUDA_ADVICE}, or give --link libdevice.10.bc"
    prepared = prepare(build, text, finders, advice, target.has_flag("ftz"))
    options = (*prepared.request.llvm_options, *_llvm_options(target, text))
    request = prepared.request._replace(llvm_options=options)
    compiled = _compile(build, request)
    is_binary = build.options.emit == "cubin"
    check_result(build, prepared, compiled, _DRIVER_FUNCTIONS if is_binary else None)
    ptx = str(compiled.output)
    return (
        _assemble(build, ptx, request.opt_level) if is_binary and not build.report.errors else ptx
    )


def _llvm_options(target: ModuleTarget, text: str) -> tuple[str, ...]:
    """libdevice asks which kind of arithmetic is wanted, and takes silence for the inexact kind."""
    is_precise, is_libdevice_fast = not target.has_flag("fast"), target.has_flag("fast_libdevice")
    questions = ("__CUDA_PREC_SQRT", "__CUDA_PREC_DIV")
    answers: dict[str, bool] = dict.fromkeys(questions, is_precise and not is_libdevice_fast)
    if '!"nvvm-reflect-ftz"' not in text:  # a module flag, with which LLVM answers by itself
        answers["__CUDA_FTZ"] = target.has_flag("ftz") or is_libdevice_fast
    options = [f"-nvvm-reflect-add={question}={answer:d}" for question, answer in answers.items()]
    if target.triple.startswith("nvptx64") and "-p3:32:32-p4:32:32-p5:32:32" in target.data_layout:
        options += ("-nvptx-short-ptr", "-nvptx-mad-wide-opt")  # both as Triton sets them
    return (*options, *(() if is_precise else ("-nvptx-prec-divf32=0", "-nvptx-prec-sqrtf32=0")))


def _compile(build: Build, request: Request) -> Compiled:
    """At the least PTX version that will do."""
    target = build.lowered.target.for_ops
    stand_in = STAND_IN_CHIPS.get(target.chip, target.chip)

    def attempt(version: int) -> Compiled:
        features = (*request.target.features, f"+ptx{min(version, NEWEST_PTX)}")
        for_llvm = request.target._replace(chip=stand_in, features=features)
        compiled = build.compile(request._replace(target=for_llvm))
        ptx = str(compiled.output).replace(f"\n.target {stand_in}", f"\n.target {target.chip}", 1)
        return compiled._replace(output=_with_version(ptx, max(version, version_needed(ptx))))

    def compiles(version: int) -> bool:
        try:
            attempt(version)
        except Crashed:
            return False
        return True

    least = target.ptx or max(_OLDEST_PTX, version_worth_having(request.text, target))
    least = max(least, NVIDIA_CHIPS[target.chip], build.lowered.ptx_version)
    try:
        return attempt(least)
    except Crashed:
        # Only LLVM knows what an intrinsic that is called by name needs, and it says so by failing.
        later = [version for version in PTX_VERSIONS if least < version <= NEWEST_PTX]
        if target.ptx or not later or not compiles(later[-1]):
            raise
    return attempt(later[bisect_left(later[:-1], True, key=compiles)])


def _with_version(ptx: str, version: int) -> str:
    return re.sub(r"(?m)^\.version .*", f".version {version / 10}", ptx, count=1)


def _assemble(build: Build, ptx: str, level: int | None) -> bytes:
    target = build.lowered.target
    ptxas = require_tool(build, toolkits.find_ptxas(build.system), "ptxas", toolkits.CUDA_ADVICE)
    command = [ptxas, f"-arch={target.chip}", "-v", "input", "-o", "output"]
    if re.search(r"(?m)^\.target .*debug", ptx):
        command.append("-g")  # with which ptxas does not optimise
    else:
        command += [f"-O{level}", *["-lineinfo"] * ("\t.loc\t" in ptx)]
    cubin, said = run_tool(build, command, ptx.encode())
    # Our table of versions may not know an instruction in users' assembly, but ptxas does.
    if newer := re.findall(
        r"requires PTX ISA \.version (\d+)\.(\d)", said if cubin is None else ""
    ):
        ptx = _with_version(ptx, max(int(major + minor) for major, minor in newer))
        cubin, said = run_tool(build, command, ptx.encode())
    # It crashes as it optimises some valid code, such as an mbarrier's state from a parameter.
    if cubin is None and level and f"-O{level}" in command and re.search(_PTXAS_CRASH, said):
        command[command.index(f"-O{level}")] = "-O0"
        cubin, said = run_tool(build, command, ptx.encode())
        if cubin is not None:
            message = "ptxas crashed as it optimised this module, so the cubin is not optimised"
            build.report.warn(build.lowered.module.position, message)
    if cubin is None:
        report_complaints(build, "ptxas", ptx, said, _PTXAS_ERROR)
    build.log += _resources(said)
    return cubin or b""


def _resources(said: str) -> list[str]:
    """A line for each kernel, from what `ptxas -v` prints."""
    lines = []
    for name, section in re.findall(
        r"(?s)entry function '([^']*)'(.*?)(?=entry function|\Z)", said
    ):
        registers, shared, stores, loads = (
            found[1] if (found := re.search(rf"(\d+) {what}", section)) else "0"
            for what in ("registers", "bytes smem", "bytes spill stores", "bytes spill loads")
        )
        lines.append(
            f"{name}: {registers} registers, {shared} bytes of static "
            f"shared memory, {stores} bytes of spill stores, {loads} bytes of spill loads"
        )
    return lines
