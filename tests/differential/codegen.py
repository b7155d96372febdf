"""Builds each NVVM case on the least target that its op asks for.

It must reach a cubin through `translate`, its IR for LLVM 22 must go through llc-22, and what we
write as inline PTX must be what the newest LLVM makes of the intrinsic (`stand_ins.py`).
"""

import os
import re
import subprocess
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from nvvm_translate import parse
from nvvm_translate.codegen.nvptx import NEWEST_PTX, STAND_IN_CHIPS
from xdsl_nvvm.nvidia_chips import NVIDIA_CHIPS
from xdsl_nvvm.nvvm.base import NVVMOp
from xdsl_nvvm.target import Target

from ..support import nvidia_tools, toolkit_variables
from . import stand_ins
from .compare import ours
from .instructions import calls, instructions

OLDEST_BUILT = 50  # by CUDA 12's ptxas, which still checks code for an older chip


def targets_of(case):
    """Each `(chip, PTX version)` that just meets what the case's NVVM op requires."""
    needs = [op.requirement() for op in parse(case.text).walk() if isinstance(op, NVVMOp)]
    targets, need = set(), needs[-1] if needs else None
    while need:
        # A family's own name is newer than its first chip's.
        chips = {name for chip in need.chips for name in (chip, chip[:-1] + "a")}
        # LLVM builds for these as for another chip, which must have whatever they have.
        chips |= {chip for chip in STAND_IN_CHIPS if chips and not need.lacking_in(Target(chip))}
        chips = chips or [f"sm_{max(need.sm, 20)}"]
        targets |= {(chip, max(need.ptx, NVIDIA_CHIPS[chip])) for chip in chips}
        need = need.otherwise
    return sorted(targets)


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
    text = "".join(case.text.replace("@case", f"@case{i}") for i, case in enumerate(cases))
    options = {"chip": chip, "features": f"+ptx{ptx}"}
    outcome = ours(text, llvm_version=22, **options)
    complaint = outcome.error or complaint_about(outcome.ir, chip, ptx)
    complaint = complaint or _complaint_about_cubin(text, len(cases), chip, ptx)
    complaint = complaint or stand_ins.complaint_about(text, options)
    if not complaint:
        return set(re.findall(r"@llvm\.nvvm\.[\w.]+", ours(text).ir)), []
    if len(cases) == 1:
        return set(), [(cases[0], f"on {chip} with PTX {ptx / 10}: {complaint}")]
    (first, faults), (second, more) = (check(target, cases[half::2]) for half in (0, 1))
    return first | second, faults + more


def _complaint_about_cubin(text, count, chip, ptx):
    chip = _buildable(chip)
    names = tuple(f"case{index}" for index in range(count))
    # ptxas cannot convert a kernel's parameter from constant memory, but can a function's.
    kernels = () if "ptr<4>" in text else names
    with TemporaryDirectory() as toolkit:
        Path(toolkit, "bin").mkdir()
        Path(toolkit, "bin/ptxas").symlink_to(ptxas_for(chip))
        with patch.dict(os.environ, toolkit_variables() | {"CUDA_HOME": toolkit}):
            cubin = ours(text, emit="cubin", chip=chip, features=f"+ptx{ptx}", kernel=kernels)
    if cubin.error:
        return f"as a cubin: {cubin.error}"
    lacking = [name for name in kernels if f".text.{name}\0".encode() not in cubin.ir]
    return lacking and f"the cubin has no code for {lacking[0]}"


def _buildable(chip):
    return chip if Target(chip).sm >= OLDEST_BUILT else f"sm_{OLDEST_BUILT}"


def ptxas_for(chip):
    """CUDA 13 dropped the chips before sm_75, and the name sm_101."""
    is_dropped = Target(chip).sm < 75 or Target(chip).sm == 101
    return nvidia_tools() / "bin" / ("ptxas" if is_dropped else "ptxas-blackwell")


def complaint_about(ir, chip, ptx=NEWEST_PTX):
    """Why llc-22 or ptxas refuses this LLVM text, or None if both take it."""
    known = STAND_IN_CHIPS.get(chip, chip)
    command = [
        "llc-22",
        "-mtriple=nvptx64-nvidia-cuda",
        f"-mcpu={known}",
        "--disable-symbolication",
    ]
    llc = subprocess.run(
        [*command, f"-mattr=+ptx{min(ptx, NEWEST_PTX)}"], input=ir, capture_output=True, text=True
    )
    if llc.returncode or llc.stderr:
        return "llc: " + llc.stderr.partition("\n")[0][:200]
    if extern := re.search(r"\.extern \.func.*(llvm\S+)", llc.stdout):
        return f"llc leaves {extern[1]} as a call"
    header = f".version {ptx / 10}\n.target {chip}"
    with TemporaryDirectory() as folder:
        Path(folder, "case.ptx").write_text(
            re.sub(r"\.version .*\n\.target \w+", header, llc.stdout)
        )
        command = [
            ptxas_for(chip),
            "--compile-only",
            "-O0",
            f"-arch={_buildable(chip)}",
            "case.ptx",
        ]
        run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    errors = re.findall(r"(?:error|fatal) *: (.*)", run.stderr) or [run.stderr]
    return f"ptxas: {errors[0][:200]}" if run.returncode else None
