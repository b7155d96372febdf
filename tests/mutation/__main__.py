"""A long run: `python -m tests.mutation --count N --seed S`."""

import argparse
import os
import re
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from difflib import unified_diff
from functools import partial

from .mutators import mutant
from .originals import originals
from .run import FAULT, KINDS, judge

BATCH = 1000


def main():
    parser = argparse.ArgumentParser(description="Translate damaged copies of our own inputs.")
    parser.add_argument("--count", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--print", type=int, metavar="NUMBER", help="only print this mutant")
    options = parser.parse_args()
    if options.print is not None:
        text = mutant(options.seed, options.print).text
        sys.stdout.buffer.write(text.encode(errors="surrogateescape"))
        return False

    numbers = range(options.count)
    batches = [numbers[start : start + BATCH] for start in numbers[::BATCH]]
    counts, faults, from_llvm, verified = Counter(), Counter(), Counter(), 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for verdicts in pool.map(partial(judge, options.seed), batches):
            for verdict in verdicts:
                counts[verdict.kind] += 1
                verified += verdict.verified
                kind = re.sub(r"\d+", "N", verdict.detail)[:80]
                if verdict.kind == FAULT:
                    faults[kind] += 1
                    if faults[kind] == 1:
                        show(verdict)
                elif verdict.detail.startswith("LLVM refuses this"):
                    from_llvm[kind] += 1

    print(f"\n{options.count} mutants of {len(originals())} inputs, seed {options.seed}")
    for kind in KINDS:
        print(f"{counts[kind]:8}  {kind}")
    print(f"{verified:8}  of those accepted were verified by opt-22")
    print(f"{from_llvm.total():8}  of those refused have LLVM's message; the commonest:")
    for message, count in from_llvm.most_common(10):
        print(f"{count:12}  {message}")
    return bool(faults)


def show(verdict):
    number, original, text = verdict.mutant
    changes = list(unified_diff(original.text.split("\n"), text.split("\n"), lineterm="", n=0))
    lines = [*[line for line in changes[2:] if line[0] != "@"][:4], *verdict.detail.split("\n")[:6]]
    print(f"mutant {number}, of {original.name}")
    print(*(f"    {ascii(line[:220])[1:-1]}" for line in lines), sep="\n", flush=True)


if __name__ == "__main__":
    sys.exit(main())
