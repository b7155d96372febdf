"""Room on Python's stack for deeply nested input.

The recursion limit belongs to the whole process, so it is raised only for the rare input that
needs it, and only for as long as that takes.
"""

import sys
from collections.abc import Callable

from xdsl_nvvm.process_lock import lock

_FRAMES = 12_000  # enough for each of the limits in `limits.py`


def with_enough_stack[T](work: Callable[[], T]) -> T:
    """`work` may be run twice."""
    try:
        return work()
    except RecursionError:
        pass
    with lock:
        limit = sys.getrecursionlimit()
        try:
            sys.setrecursionlimit(limit + _FRAMES)
            return work()
        finally:
            sys.setrecursionlimit(limit)
