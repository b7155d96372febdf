"""Sends our output through llc-22 and ptxas, on the least target that each op asks for."""

import re
import subprocess
from collections import defaultdict
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from nvvm_translate import parse
from xdsl_nvvm.nvidia_chips import NVIDIA_CHIPS
from xdsl_nvvm.nvvm.base import NVVMOp

from .compare import ours
from .instructions import calls, instructions

NEWEST_PTX = 90  # that LLVM 22 can write
OLDEST_ASSEMBLED = 75  # ptxas 13 still checks older targets, but builds them for this one


def targets_of(case):
    """Each `(chip, PTX version)` that just meets what the case's NVVM ops require."""
    needs = [op.requirement() for op in parse(case.text).walk() if isinstance(op, NVVMOp)]
    if not needs:
        return []
    need = needs[-1]
    # A family's own name is newer than its first chip's.
    chips = {name for chip in need.chips for name in (chip, chip[:-1] + "a")}
    targets = [(c, max(need.ptx, NVIDIA_CHIPS[c])) for c in chips or [f"sm_{max(need.sm, 20)}"]]
    return sorted(target for target in targets if target[1] <= NEWEST_PTX)


def plan(verdicts):
    """By target, one case for each distinct set of calls."""
    chosen = defaultdict(dict)
    for verdict in verdicts:
        if verdict.ours.ir and not verdict.case.whole:
            key = (verdict.case.op, *calls(instructions(verdict.ours.ir)))
            for target in targets_of(verdict.case):
                chosen[target].setdefault(key, verdict.case)
    return {target: list(cases.values()) for target, cases in chosen.items()}


def check(target, cases):
    """The intrinsics that went through, and `(case, complaint)` for each case that did not."""
    chip, ptx = target
    options = {"chip": chip, "features": f"+ptx{ptx}"}

    def attempt(cases):
        text = "".join(case.text.replace("@case", f"@case{i}") for i, case in enumerate(cases))
        outcome = ours(text, llvm_version=22, **options)
        complaint = complaint_about(outcome.ir, chip, ptx) if outcome.ir else outcome.error
        if not complaint:
            return set(re.findall(r"@llvm\.nvvm\.[\w.]+", outcome.ir)), []
        if len(cases) > 1:
            (first, faults), (second, more) = map(attempt, (cases[::2], cases[1::2]))
            return first | second, faults + more
        if not outcome.ir and ours(cases[0].text, **options).ir:
            return set(), []  # an intrinsic that is newer than LLVM 22
        return set(), [(cases[0], f"on {chip} with PTX {ptx / 10}: {complaint}")]

    return attempt(cases)


def complaint_about(ir, chip, ptx=NEWEST_PTX):
    """Why llc-22 or ptxas refuses this LLVM text, or None if both take it."""
    command = ["llc-22", "-mtriple=nvptx64-nvidia-cuda", f"-mcpu={chip}", f"-mattr=+ptx{ptx}"]
    llc = subprocess.run(
        [*command, "--disable-symbolication"], input=ir, capture_output=True, text=True
    )
    if llc.returncode or llc.stderr:
        return "llc: " + llc.stderr.partition("\n")[0][:200]
    if extern := re.search(r"\.extern \.func.*(llvm\S+)", llc.stdout):
        return f"llc leaves {extern[1]} as a call"
    number = int(chip[3:].rstrip("af"))
    tools = Path(find_spec("triton").origin).parent / "backends/nvidia/bin"
    ptxas = tools / ("ptxas" if number == 101 else "ptxas-blackwell")  # CUDA 13 dropped that name
    architecture = chip if number >= OLDEST_ASSEMBLED else f"sm_{OLDEST_ASSEMBLED}"
    with TemporaryDirectory() as folder:
        Path(folder, "case.ptx").write_text(llc.stdout)
        command = [ptxas, "--compile-only", "-O0", f"-arch={architecture}", "case.ptx"]
        run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    errors = re.findall(r"(?:error|fatal) *: (.*)", run.stderr) or [run.stderr]
    return f"ptxas: {errors[0][:200]}" if run.returncode else None
