"""Translating a large module on several cores, with the same bytes out.

The stages know nothing of this. Each process translates an ordinary input, its **share**: the whole
module, with the bodies of the other shares' functions emptied. What they print is then joined.
"""

import os
from contextlib import ExitStack
from functools import partial

from ..backend import Crashed, Worker
from ..diagnostics import Diagnostic, Source, TranslationError
from ..options import Options
from ..pipeline import InternalError
from .dividing import CannotSplit, divide
from .joining import join
from .shares import translate_share

_MOST_SHARES = 8  # each reads the whole module's aliases and headers, and takes memory for them
_SMALLEST_SHARE = 1 << 20  # characters


def translate_in_parallel(
    source: Source, options: Options, processes: int
) -> tuple[str, list[Diagnostic]] | None:
    """The LLVM IR with its warnings and notes, or None if the source must be translated whole.

    So must one that has errors, since only that finds them all in order. A bug here is raised.
    """
    count = min(processes, len(source.text) // _SMALLEST_SHARE, _MOST_SHARES)
    if not options.only_translates or count < 2 or not hasattr(os, "fork"):
        return None
    try:
        first, *others = (partial(translate_share, each, options) for each in divide(source, count))
        with ExitStack() as stack:
            workers = [stack.enter_context(Worker()) for _ in others]
            for worker, translate in zip(workers, others, strict=True):
                worker.fork_to(translate)
            return join([first(), *(worker.result() for worker in workers)])
    except InternalError:
        raise
    except CannotSplit, TranslationError, Crashed:
        return None
