"""The full run: `python -m tests.differential [family ...]`."""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from . import codegen, upstream
from .cases import FAMILIES, cases_of
from .compare import BOTH_REFUSE, DEPARTURE, FAULT, SAME, SKIPPED
from .run import run

KINDS = (SAME, BOTH_REFUSE, DEPARTURE, SKIPPED, FAULT)


def main():
    parser = argparse.ArgumentParser(description="Compare every case with upstream.")
    parser.add_argument("families", nargs="*", metavar="family", help=", ".join(FAMILIES))
    parser.add_argument("--op", default="", help="only the ops whose names hold this")
    parser.add_argument("--no-codegen", action="store_true", help="leave out llc-22 and ptxas")
    parser.add_argument("--show", type=int, default=3, help="faults to show for each op")
    options = parser.parse_args()
    if unknown := set(options.families) - set(FAMILIES):
        parser.error(f"no such family: {', '.join(unknown)}")
    if not upstream.HAVE_24:
        parser.error("MLIR 24 is missing: install the `dev` extra, which brings Triton")

    families = options.families or FAMILIES
    family_of = {c: family for family in families for c in cases_of(family) if options.op in c.op}
    generate_code = codegen.HAVE_LLC and not options.no_codegen
    with ProcessPoolExecutor() as pool:
        report = run(list(family_of), pool.map, generate_code)

    faults = [(v.case, v.detail) for v in report.verdicts if v.kind == FAULT] + report.unsound
    shown = Counter()
    for case, detail in faults:
        shown[case.op] += 1
        if shown[case.op] <= options.show:
            print(case.summary, *detail.splitlines(), sep="\n    ")
    print_counts(report.verdicts, family_of)
    print("\nMLIR 22:", "compared" if upstream.HAVE_22 else "not installed")
    if generate_code:
        print(f"llc-22 and ptxas: {len(report.compiled)} intrinsics, {len(report.unsound)} faults")
    return bool(faults)


def print_counts(verdicts, family_of):
    by_text = {case.text: family for case, family in family_of.items()}
    counts = Counter((by_text[verdict.case.text], verdict.kind) for verdict in verdicts)
    counts += Counter(("total", verdict.kind) for verdict in verdicts)
    print(f"\n{'':16}", *(f"{heading:>11}" for heading in ("cases", *KINDS)))
    for family in [*dict.fromkeys(family_of.values()), "total"]:
        row = [counts[family, kind] for kind in KINDS]
        print(f"{family:16}", *(f"{count:11}" for count in (sum(row), *row)))
    print()
    for reason, count in Counter(v.detail for v in verdicts if v.kind == DEPARTURE).items():
        print(f"{count:6}  {reason}")


if __name__ == "__main__":
    sys.exit(main())
