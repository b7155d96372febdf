"""Calls that LLVM 22's back end for AMD would get wrong, or fail on without saying where."""

import re

from xdsl_nvvm import registry
from xdsl_nvvm.target import Feature, Requirement, Target
from xdsl_nvvm.target_op import TargetOp

from ..diagnostics import InputError
from .context import Build

_PREFIX = "llvm.amdgcn."
# LLVM encodes gfx950's scaled conversions for any gfx8 or gfx9, and a cluster's id is poison.
_UNGUARDED = ("cvt.scale", "cluster.")
_NO_INSTRUCTION = {
    r"make\.buffer\.rsrc\.p9\.": "LLVM has no code for a !llvm.ptr<9>; make a !llvm.ptr<8>",
    r"swmmac\.bf16f32\..*\.v8bf16\.v16": "the instruction's sums are vector<8xf32>",
}
# In a wave of 64, each lane holds half as much of a result.
_SHARED_BY_WAVE = r"s?wmmac?\.\w+\.16x16x|global\.load\.tr\."
_OF_WAVE64 = r"[^v]*\.v4|wmma\.b?f16\.16x16x16\.\w+\.v8\w+\.v16|global\.load\.tr\.b64\.i32"


def check_intrinsics(build: Build, text: str, is_wave64: bool) -> None:
    target = build.lowered.target.for_ops
    for name, (_, locate) in build.lowered.declared.items():
        if name.startswith(_PREFIX) and (fault := _fault(name, text, target, is_wave64)):
            build.report.add(InputError(locate(), f"'{name}' cannot be compiled: {fault}"))


def _fault(name: str, text: str, target: Target, is_wave64: bool) -> str | None:
    short = name.removeprefix(_PREFIX)
    for pattern, advice in _NO_INSTRUCTION.items():
        if re.match(pattern, short):
            return advice
    needs = _requirement(short, text)
    if target.checks_ops and (lack := needs.lacking_in(target)):
        return f"it needs {needs}, but {lack}"
    lanes = 64 if re.match(_OF_WAVE64, short) else 32
    is_mismatched = re.match(_SHARED_BY_WAVE, short) and (lanes == 64) != is_wave64
    # A function may choose its own size of wave.
    if is_mismatched and not re.search(r'"target-features"="[^"]*wavefrontsize', text):
        advice = "; give --features +wavefrontsize64" * (lanes == 64)
        return f"these types are for waves of {lanes}{advice}"
    return None


def _requirement(name: str, text: str) -> Requirement:
    """What is not checked with the op: a call by name, or a size that is an operand."""
    if name.startswith(_UNGUARDED):
        op = registry.find_op(f"rocdl.{name}")
        return op.REQUIRES if op and issubclass(op, TargetOp) else Feature("gfx1250-insts")
    wide_copy = rf"@{re.escape(_PREFIX + name)}\([^,]*, [^,]*, i32 (?:\w+ )*1[26],"
    is_wide = re.search(r"load\.(to\.)?lds", name) and re.search(wide_copy, text)
    return Feature("gfx950-insts") if is_wide else Requirement()


def check_kernels(build: Build, code: str | bytes) -> None:
    """LLVM drops a function that is given a feature which the chip lacks."""
    target = build.lowered.target
    text = code if isinstance(code, str) else code.decode("latin-1")
    for name, item in build.lowered.symbols.items():
        is_exported = getattr(item.op.properties.get("linkage"), "data", "") == "external"
        has_descriptor = item.is_kernel and item.body and is_exported and "amdhsa" in target.triple
        if has_descriptor and re.fullmatch(r"[\w.]+", name, re.ASCII) and f"{name}.kd" not in text:
            message = f"'@{name}' is given a target feature that {target.chip} does not have"
            build.report.add(InputError(item.position, message))
