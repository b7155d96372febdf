"""The full run: `python -m tests.execution [--gpu] [text ...]`."""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from multiprocessing import get_context

from ..gpu.device import device_sm
from ..support import toolkit_variables
from .cases import all_cases
from .nvvm_cases import nvvm_cases
from .run import Gpu, Interpreter, judge

CASES = [*all_cases(), *nvvm_cases()]


def judge_numbered(number, machine):
    return judge(CASES[number], machine)


def main(arguments):
    texts, machine = [each for each in arguments if each != "--gpu"], Interpreter()
    if "--gpu" in arguments:
        machine = Gpu(device_sm() or sys.exit("There is no GPU."))
    os.environ.update(toolkit_variables())
    numbers = [i for i, case in enumerate(CASES) if any(t in case.name for t in texts or [""])]
    kernels = runs = faulty = 0
    # A new interpreter would not import this module, and a case cannot be pickled.
    with ProcessPoolExecutor(mp_context=get_context("fork")) as pool:
        verdicts = pool.map(judge_numbered, numbers, repeat(machine))
        for number, verdict in zip(numbers, verdicts, strict=True):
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
