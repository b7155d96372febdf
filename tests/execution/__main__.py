"""The full run: `python -m tests.execution [text ...]`."""

import os
import sys
from concurrent.futures import ProcessPoolExecutor

from ..support import toolkit_variables
from .cases import all_cases
from .run import judge

CASES = all_cases()


def judge_numbered(number):
    return judge(CASES[number])


def main(texts):
    os.environ.update(toolkit_variables())
    numbers = [i for i, case in enumerate(CASES) if any(t in case.name for t in texts or [""])]
    kernels = runs = faulty = 0
    with ProcessPoolExecutor() as pool:
        for number, verdict in zip(numbers, pool.map(judge_numbered, numbers), strict=True):
            kernels, runs = kernels + verdict.kernels, runs + verdict.runs
            faulty += bool(verdict.faults)
            if verdict.faults:
                print(CASES[number].name, *verdict.faults, sep="\n    ", flush=True)
    print(
        f"{len(numbers)} cases, {kernels} distinct kernels, {runs} runs, {faulty} cases with faults"
    )
    return bool(faulty)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
