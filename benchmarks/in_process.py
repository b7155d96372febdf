"""Times calls in a process of their own: `python -m benchmarks.in_process WAY COUNT FILE...`.

The first COUNT files only warm the process. For each other, it prints the seconds that it took.
"""

import sys
import time
from contextlib import suppress
from pathlib import Path

from nvvm_translate import TranslationError, parse, translate

PREPARATIONS = {"text": str, "xdsl_module": parse}


def main(way: str, count: str, *files: str) -> None:
    for index, file in enumerate(files):
        source, start = PREPARATIONS[way](Path(file).read_text()), time.perf_counter()
        with suppress(*[TranslationError] * ("undominated" in file)):
            translate(source)
        if index >= int(count):
            print(time.perf_counter() - start)


if __name__ == "__main__":
    main(*sys.argv[1:])
