"""The full run: `python -m tests.differential [family ...]`."""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from xdsl_nvvm import registry
from xdsl_nvvm.versions import Version

from ..support import toolkit_variables
from . import properties, upstream
from .cases import FAMILIES, cases_of
from .compare import BOTH_REFUSE, DEPARTURE, FAULT, SAME, SUPERSEDED
from .departures import all_rows
from .run import run


def main():
    parser = argparse.ArgumentParser(description="Compare every case with upstream.")
    parser.add_argument("families", nargs="*", metavar="family", help=", ".join(FAMILIES))
    parser.add_argument("--op", default="", help="only the ops whose names hold this")
    parser.add_argument("--no-codegen", action="store_true", help="leave out building binaries")
    parser.add_argument("--show", type=int, default=3, help="faults to show for each op")
    parser.add_argument("--by-op", action="store_true", help="count each op's cases by version")
    parser.add_argument("--jobs", type=int, help="processes to use")
    options = parser.parse_args()
    if unknown := set(options.families) - set(FAMILIES):
        parser.error(f"no such family: {', '.join(unknown)}")
    if missing := [version.name for version in Version if version not in upstream.VERSIONS]:
        parser.error(f"run `make references` to get {', '.join(missing)}")
    os.environ.update(toolkit_variables())

    families = options.families or FAMILIES
    family_of = {c: family for family in families for c in cases_of(family) if options.op in c.op}
    with ProcessPoolExecutor(options.jobs) as pool:
        report = run(list(family_of), pool.map, not options.no_codegen)

    faults = [(v.case, v.detail) for v in report.verdicts if v.kind == FAULT] + report.unsound
    shown = Counter()
    for case, detail in faults:
        shown[case.op] += 1
        if shown[case.op] <= options.show:
            print(case.summary, *detail.splitlines(), sep="\n    ")
    if options.by_op:
        print_ops(report.verdicts)
    print_counts(report.verdicts, family_of)
    if not options.no_codegen:
        print(f"\nto a binary: {len(report.compiled)} intrinsics, {len(report.unsound)} faults")
    gaps = [] if options.families or options.op else list(gaps_in(report.verdicts))
    print(*gaps, sep="\n")
    return bool(faults or gaps)


def gaps_in(verdicts):
    used = {row for verdict in verdicts for row in verdict.rows}
    yield from (f"no case needs this departure: {row}" for row in all_rows() if row not in used)
    reached = {v.case.op for v in verdicts if Version.NEWEST in dict(v.by_version)}
    # The newest has removed the ops that have only old cases, and it aborts on rocdl.exp.
    removed = {v.case.op for v in verdicts} - {v.case.op for v in verdicts if not v.case.only}
    reached |= {*removed, "rocdl.exp"}
    for op in (*registry.op_names("nvvm"), *registry.op_names("rocdl")):
        if op not in reached:
            yield f"the newest MLIR printed no case of {op}"
    for op, name in properties.unexplained(v.case.text for v in verdicts if v.ours.ir):
        yield f"'{name}' of {op} has no effect, and docs/limits.md does not say why"


def print_table(title, columns, counts):
    print(f"\n{title:16}", *(f"{heading:>11}" for heading in ("cases", *columns)))
    for name in dict.fromkeys(name for name, _ in counts):
        row = [counts[name, column] for column in columns]
        print(f"{name:16}", *(f"{count:11}" for count in (sum(row), *row)))


def print_counts(verdicts, family_of):
    by_family = Counter(sorted((family_of[verdict.case], verdict.kind) for verdict in verdicts))
    by_family += Counter(("total", verdict.kind) for verdict in verdicts)
    print_table("", (SAME, BOTH_REFUSE, DEPARTURE, FAULT), by_family)
    by_version = sorted(pair for verdict in verdicts for pair in verdict.by_version)
    counts = Counter((version.name, kind) for version, kind in by_version)
    print_table("printed by", (SAME, DEPARTURE, SUPERSEDED), counts)
    print()
    for reason, count in Counter(row.reason for v in verdicts for row in v.rows).items():
        print(f"{count:6}  {reason}")


def print_ops(verdicts):
    """For each version, the cases that it printed, and in brackets those that are superseded."""
    counts = Counter((v.case.op, *pair) for v in verdicts for pair in v.by_version)
    for op in sorted({verdict.case.op for verdict in verdicts}):
        cells = (
            f"{sum(counts[op, version, kind] for kind in (SAME, DEPARTURE, SUPERSEDED))}"
            f"({counts[op, version, SUPERSEDED]})".replace("(0)", "")
            for version in Version
        )
        print(f"{op:56}", *(f"{cell:>10}" for cell in cells))


if __name__ == "__main__":
    sys.exit(main())
