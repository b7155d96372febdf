"""Times calls in a process of their own: `python -m benchmarks.in_process WAY COUNT FILE...`.

The first COUNT files only warm the process. For each other, it prints the seconds that it took.
"""

import sys
import time
from contextlib import suppress
from pathlib import Path

from nvvm_translate import TranslationError, parse, translate
from nvvm_translate.backend import verify_and_print


def translated_once(text: str) -> str:
    translate(text)
    return text


# What is done to a file before the clock starts, and what is timed.
WAYS = {
    "text": (str, translate),
    "again": (translated_once, translate),
    "xdsl_module": (parse, translate),
    "llvm_alone": (translate, verify_and_print),
}


def main(way: str, count: str, *files: str) -> None:
    prepare, work = WAYS[way]
    for index, file in enumerate(files):
        source, start = prepare(Path(file).read_text()), time.perf_counter()
        with suppress(*[TranslationError] * ("undominated" in file)):
            work(source)
        if index >= int(count):
            print(time.perf_counter() - start)


if __name__ == "__main__":
    main(*sys.argv[1:])
