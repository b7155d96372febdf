"""Translating a large module on several cores, with the same bytes out.

Each process runs the three stages on its **share**: the whole module, but the bodies of only some
of its functions. What they print is then joined. This is only a shortcut: if a share fails, or the
shares do not fit together, the module is translated whole, and that gives the errors.
"""

from contextlib import ExitStack
from functools import partial
from itertools import pairwise

from ..backend.isolation import started
from ..diagnostics import Diagnostic, Source, TranslationError
from ..options import Options
from ..pipeline import guarded
from .joining import join
from .shares import translate_share


def translate_in_shares(
    source: Source, options: Options, count: int
) -> tuple[str, list[Diagnostic]] | None:
    """The LLVM IR and the notes, or None if the source must be translated whole."""
    first, *others = _divide(source.text, count)
    if not others:
        return None
    translate = partial(translate_share, source, options)
    try:
        with guarded(source), ExitStack() as running:
            results = [running.enter_context(started(partial(translate, span))) for span in others]
            shares = [translate(first), *(result()[0] for result in results)]
            return join(shares), shares[0].notes
    except (TranslationError, OSError):  # the first stands for `CannotSplit` and a crash too
        return None


def _divide(text: str, count: int) -> list[range]:
    """Spans of about equal length that cover the text. Any cuts are right; these are even."""
    start, end = text.find("llvm.func"), text.rfind("llvm.return")
    if end - start < len(text) * 0.75:  # every share would repeat the aliases, which are slower
        return [range(len(text))]
    cuts = {text.find("llvm.func", start + (end - start) * i // count) for i in range(1, count)}
    return [range(*ends) for ends in pairwise(sorted({0, *cuts, len(text)} - {-1}))]
