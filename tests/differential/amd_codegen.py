"""Builds each ROCDL case for chips that we say have its op, and for chips that we say lack it.

The first must give an hsaco, and for the second a back end must fail. A run of the comparison
tries the chips at each end of what an op asks for. This tries them all, in some minutes:

    python -m tests.differential.amd_codegen
"""

import argparse
import os
import re
import subprocess
import sys
import warnings
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from typing import NamedTuple

from nvvm_translate import TranslationError, parse, translate
from xdsl_nvvm.amd_chips import AMD_CHIPS, GENERIC_CHIPS, chips_in
from xdsl_nvvm.rocdl.base import ROCDLOp
from xdsl_nvvm.target import Target

from ..support import toolkit_variables
from .cases import FAMILIES, cases_of
from .compare import SAME, Verdict, ours
from .instructions import calls, instructions
from .newest_llvm import run_newest

TRIPLE = "amdgcn-amd-amdhsa"
_KEEP_EVERY_FUNCTION = "-amdgpu-enable-remove-incompatible-functions=false"
# One of each kind, from the oldest.
CHIPS = (
    *("gfx700", "gfx803", "gfx900", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx950"),
    *("gfx1010", "gfx1011", "gfx1030", "gfx1100", "gfx1150", "gfx1200", "gfx1250"),
)
ONLY_IN_NEWEST = chips_in("gfx1154 gfx117x") | {"gfx11-7-generic"}
# LLVM has dropped gfx940 and gfx941, and HSA's code objects begin with gfx7.
EVERY_CHIP = [
    chip for chip in (*AMD_CHIPS, *GENERIC_CHIPS) if chip not in chips_in("gfx6 gfx940 gfx941")
]


class Unbuilt(NamedTuple):
    """Cases that we accept for a chip, although they cannot be built for it."""

    summary: str
    chips: str  # a pattern
    reason: str

    def excuses(self, case, chip):
        return re.search(self.summary, case.summary) and re.match(self.chips, chip)


# In a wave of 64, each lane holds half as much of the result.
_WAVE64 = (
    r"(wmma|load\.tr\.b).*-> \((i32|vector<4x)"
    r"|wmma\.b?f16\.16x16x16.*: \(vector<16x.*-> \(vector<8x"
)
UNBUILT = (
    Unbuilt(r"atomic\.fadd", "gfx908", "It has the instruction, but cannot give the old value"),
    Unbuilt(
        r"constant\(1[26] .*raw\.ptr\.buffer\.load.*lds",
        "(?!gfx950)",
        "Only gfx950 copies so much at once, and an op's requirement cannot depend on an operand",
    ),
    Unbuilt(
        r"read(first)?lane.*f16", "gfx7", "LLVM cannot move an f16 on a chip without that type"
    ),
    Unbuilt(_WAVE64, "gfx125", "It has only waves of 32"),
    Unbuilt(r"fmed3.*vector", "gfx1154|gfx11-?7", "Only LLVM 22 is given the stand-in"),
    Unbuilt(r"make\.buffer\.rsrc.*ptr<9>", "", "No back end can make a strided pointer"),
    Unbuilt(r"swmmac\.bf16f32.*vector<8xbf16>", "", "No back end takes these sums as bf16"),
)
# What a back end takes even for a chip that lacks it, which is why we must not.
UNGUARDED = r"rocdl\.cluster\.(workgroup\.)?id"


class Trial(NamedTuple):
    chip: str
    has_ops: bool


def chips_with(case, chips):
    """Those for which we translate it."""
    ops = [op for op in parse(case.text).walk() if isinstance(op, ROCDLOp)]
    return [c for c in chips if not any(op.requirement().lacking_in(Target(c)) for op in ops)]


def plan(verdicts, every_chip=False):
    """By trial, one case for each distinct set of calls."""
    chosen = defaultdict(dict)
    for verdict in verdicts:
        case = verdict.case
        if not verdict.ours.ir or case.whole or not case.op.startswith("rocdl."):
            continue
        listed = (case.op, *calls(instructions(verdict.ours.ir)))
        having = chips_with(case, EVERY_CHIP if every_chip else CHIPS)
        for trial in _all_trials(having) if every_chip else _trials_at_the_ends(having):
            # A failure takes a run of its own, so a few cases stand for the others.
            kind = case.op if every_chip else re.match(r"rocdl\.[a-z]*", case.op)[0]
            chosen[trial].setdefault(listed if trial.has_ops else (kind, *having), case)
    return {trial: list(cases.values()) for trial, cases in chosen.items()}


def _all_trials(having):
    lacking = (chip for chip in (*CHIPS, "gfx1170", "gfx9-4-generic") if chip not in having)
    return [*(Trial(chip, True) for chip in having), *(Trial(chip, False) for chip in lacking)]


def _trials_at_the_ends(having):
    """The first and the last chip that have the op, and each neighbour of a chip that has it."""
    pairs = (pair for pair in pairwise(CHIPS) if sum(chip in having for chip in pair) == 1)
    lacking = [Trial(chip, False) for pair in pairs for chip in pair if chip not in having]
    return [Trial(having[0], True), Trial(having[-1], True), *lacking]


def check(trial, cases):
    """The intrinsics that went through, and `(case, complaint)` for each case that was wrong."""
    if not trial.has_ops:
        built = (case for case in cases if _is_built_without_us(case, trial.chip))
        return set(), [(case, f"a back end builds it for {trial.chip}") for case in built]
    compiled, faults, groups = set(), [], defaultdict(list)
    for case in cases:
        if any(row.excuses(case, trial.chip) for row in UNBUILT):
            continue
        if re.search("cache_policy", case.summary) and not ours(case.text, chip=trial.chip).ir:
            continue  # the policy of another generation
        is_newer = trial.chip in ONLY_IN_NEWEST or not ours(case.text, llvm_version=22).ir
        groups[is_newer, _needs_wave64(case)].append(case)
    for (is_newer, is_wave64), group in groups.items():
        more, failed = _build_in_halves(group, trial.chip, is_wave64, is_newer)
        compiled, faults = compiled | more, faults + failed
    return compiled, faults


def _needs_wave64(case):
    return re.search(_WAVE64, case.summary) is not None


def _build_in_halves(cases, chip, is_wave64, is_newer):
    text = "".join(case.text.replace("@case", f"@case{i}") for i, case in enumerate(cases))
    options = {"chip": chip, "features": "+wavefrontsize64" * is_wave64}
    outcome = ours(text, **options, llvm_version=24 if is_newer else 22)
    if outcome.ir is None:
        complaint = outcome.error
    elif is_newer:
        complaint = complaint_of_newest(outcome.ir, chip, is_wave64)
    else:
        complaint = _complaint_about_hsaco(text, options)
    if not complaint:
        return set(re.findall(r"@llvm\.amdgcn\.[\w.]+", outcome.ir)), []
    if len(cases) == 1:
        return set(), [(cases[0], f"on {chip}: {complaint}")]
    (first, faults), (second, more) = (
        _build_in_halves(half, chip, is_wave64, is_newer) for half in (cases[::2], cases[1::2])
    )
    return first | second, faults + more


def _complaint_about_hsaco(text, options):
    try:
        with warnings.catch_warnings(action="ignore"):
            hsaco = translate(text, emit="hsaco", **options)
    except TranslationError as error:
        return error.diagnostics[0].message
    names = re.findall(r"@(case\d+)", text)
    return next((f"the hsaco lacks {n}" for n in names if f"{n}\0".encode() not in hsaco), None)


def _is_built_without_us(case, chip):
    """From the IR that we give when no chip is named, which has no stand-ins."""
    if re.match(UNGUARDED, case.op):
        return False
    is_wave64, oldest = _needs_wave64(case), ours(case.text).ir
    if chip in ONLY_IN_NEWEST or oldest != ours(case.text, llvm_version=22).ir:
        ir = ours(case.text, llvm_version=24).ir
        return ir is not None and not complaint_of_newest(ir, chip, is_wave64)
    return not complaint_of_llvm_22(oldest, chip, is_wave64)


def complaint_of_llvm_22(ir, chip, is_wave64=False):
    """Why llc-22 refuses this LLVM text, or llvm-mc-22 its assembly. None if neither does."""
    target = [f"-mcpu={chip}", *["-mattr=+wavefrontsize64"] * is_wave64, "--disable-symbolication"]
    text, llc = ir, ["llc-22", f"-mtriple={TRIPLE}", _KEEP_EVERY_FUNCTION]
    for command in (llc, ["llvm-mc-22", f"-triple={TRIPLE}"]):
        try:
            run = subprocess.run(
                [*command, *target], input=text, capture_output=True, text=True, timeout=10
            )
        except subprocess.TimeoutExpired:  # it loops for ever on some types that a chip lacks
            return f"{command[0]} does not finish"
        if run.returncode:
            return f"{command[0]}: {run.stderr.partition(chr(10))[0][:200]}"
        text = run.stdout
    return None


def complaint_of_newest(ir, chip, is_wave64=False):
    """Why the newest back end refuses this LLVM text, or None if it compiles it."""
    options = [f"-plugin-opt=mcpu={chip}", "-mllvm", _KEEP_EVERY_FUNCTION]
    options += ["-mllvm", "-mattr=+wavefrontsize64"] * is_wave64
    assembly, said = run_newest([ir], *options, triple=TRIPLE)
    errors = re.findall(r"(?i).*error:.*", said)
    if errors or not re.search("s_set_?pc", assembly):
        return f"the newest LLVM: {(errors or [said])[0][:200]}"
    return None


def main():
    parser = argparse.ArgumentParser(description="Build every ROCDL case for every chip.")
    parser.add_argument("--jobs", type=int, help="processes to use")
    options = parser.parse_args()
    os.environ.update(toolkit_variables())
    cases = (case for family in FAMILIES if "rocdl" in family for case in cases_of(family))
    trials = plan([Verdict(case, SAME, ours=ours(case.text)) for case in cases], every_chip=True)
    with ProcessPoolExecutor(options.jobs) as pool:
        faults = [fault for _, found in pool.map(check, trials, trials.values()) for fault in found]
    for case, complaint in faults:
        print(case.summary, complaint, sep="\n    ")
    counts = [sum(len(trials[t]) for t in trials if t.has_ops is has) for has in (True, False)]
    print(f"{counts[0]} builds, {counts[1]} refusals, {len(faults)} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
