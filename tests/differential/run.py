"""A whole comparison, spread over the machine's cores."""

import random
import re
from collections import defaultdict
from typing import NamedTuple

from . import amd_codegen, codegen
from .compare import Verdict, judge

BATCH = 1500  # cases to a run of the reference programs


class Report(NamedTuple):
    verdicts: list[Verdict]
    compiled: set[str]  # the intrinsics that went through to a binary
    unsound: list  # `(case, complaint)`: a wrong requirement, or a refusal that was not needed


def sample(cases, per_op, seed):
    """Up to `per_op` cases of each op, so that one with few variants is not left out."""
    by_op, chooser = defaultdict(list), random.Random(seed)
    for case in cases:
        by_op[case.op].append(case)
    return [case for all in by_op.values() for case in chooser.sample(all, min(per_op, len(all)))]


def run(cases, map=map, generate_code=True):
    count = -(-len(cases) // BATCH)
    batches = [cases[start::count] for start in range(count)]
    verdicts = [verdict for batch in map(judge, batches) for verdict in batch]
    report = Report(verdicts, set(), [])
    if generate_code:
        for vendor in (codegen, amd_codegen):
            plan = vendor.plan(verdicts)
            for compiled, faults in map(vendor.check, plan, plan.values()):
                report.compiled.update(compiled)
                report.unsound.extend(faults)
        departures = [verdict for verdict in verdicts if verdict.rows and verdict.theirs.ir]
        report.unsound.extend(filter(None, map(_needless_departure, departures)))
    return report


def _needless_departure(verdict):
    chip = next((row.fails_on for row in verdict.rows if row.fails_on), None)
    if not chip:
        return None
    # LLVM 22 does not know all of 24's attributes, and must not fail for that reason.
    ir = re.sub(r"(?m)^attributes .*| #\d+$", "", verdict.theirs.ir)
    complaint = codegen.complaint_about(ir, chip)
    if complaint and "<stdin>:" not in complaint:
        return None
    return verdict.case, f"upstream's output should fail to build for {chip}: {complaint}"
