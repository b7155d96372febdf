"""Gives each case a verdict, by comparing our translation with upstream's."""

from difflib import unified_diff
from io import StringIO
from typing import NamedTuple

from xdsl.printer import Printer

from nvvm_translate import TranslationError, parse, translate

from . import upstream
from .case import Case
from .departures import DEPARTURES, DIFFERS, WE_ACCEPT, WE_REFUSE, explain
from .instructions import instructions, without_guard
from .llvm_departures import LLVM_DEPARTURES
from .modules import as_llvm_22_prints, is_valid, whole_module
from .upstream import Outcome

SAME, BOTH_REFUSE, DEPARTURE, FAULT, SKIPPED = (
    "same",
    "both refuse",
    "departure",
    "FAULT",
    "skipped",
)


class Verdict(NamedTuple):
    case: Case
    kind: str
    detail: str = ""
    ours: Outcome = Outcome()
    theirs: Outcome = Outcome()


def ours(text, **options):
    try:
        return Outcome(translate(text, **options))
    except TranslationError as error:
        return Outcome(error=str(error).partition("\n")[0].partition("error: ")[2])


def judge(cases):
    texts = [case.text for case in cases]
    by_24 = upstream.mlir_24(texts)
    by_22 = upstream.mlir_22(texts) if upstream.HAVE_22 else [None] * len(cases)
    verdicts = [_guarded(_judge, *row) for row in zip(cases, by_24, by_22, strict=True)]
    return _with_our_printing_read(verdicts)


def _guarded(function, case, *arguments):
    try:
        return function(case, *arguments)
    except Exception as error:
        return Verdict(case, FAULT, f"we raised {error!r}")


def _judge(case, by_24, by_22):
    if case.whole and by_22 and by_22.ir and not is_valid(by_22.ir):
        by_22 = Outcome(error="MLIR 22 does not verify its output, and LLVM refuses it")
    if case.whole and by_22 and by_22.ir and not by_24.ir:
        case = case._replace(only=22)
    judged_by = case.only or 24
    theirs = by_22 if judged_by == 22 else by_24
    if theirs is None:
        return Verdict(case, SKIPPED)
    mine = ours(case.text, llvm_version=judged_by)
    if difference := _difference(case, mine, theirs):
        reason = _explain(case, *difference)
        detail = reason or f"{difference[0]} (MLIR {judged_by}): {difference[1]}"
        return Verdict(case, DEPARTURE if reason else FAULT, detail, mine, theirs)
    if mine.ir is None:
        return Verdict(case, BOTH_REFUSE)

    printed = theirs.printed
    if judged_by == 24 and by_22 and by_22.ir:
        printed = (*printed, *by_22.printed)
        # Where the versions differ in meaning we follow 24, so either may match.
        oldest = ours(case.text)
        difference = _difference(case, oldest, by_22)
        if difference and _difference(case, oldest, by_24):
            reason = _explain(case, *difference)
            detail = reason or f"{difference[0]} (MLIR 22): {difference[1]}"
            return Verdict(case, DEPARTURE if reason else FAULT, detail, oldest, by_22)
        if difference and case.whole:  # and so does what they print
            printed = theirs.printed
    for text in printed:
        again = ours(text, llvm_version=judged_by)
        if difference := _difference(case._replace(guard=None), again, mine):
            return Verdict(case, FAULT, f"as upstream prints it: {difference[1]}\n{text}")
    return Verdict(case, SAME, "", mine, theirs)


def _explain(case, kind, evidence):
    return explain(case, kind, evidence, LLVM_DEPARTURES if case.whole else DEPARTURES)


def _difference(case, mine, theirs):
    """None, or the kind of difference and what shows it."""
    if mine.ir is None or theirs.ir is None:
        if mine.ir is theirs.ir:
            return None
        return (WE_REFUSE, mine.error) if theirs.ir else (WE_ACCEPT, theirs.error)
    if case.whole:
        actual, expected = (whole_module(as_llvm_22_prints(each.ir)) for each in (mine, theirs))
    else:
        actual, expected = instructions(mine.ir), instructions(theirs.ir)
    if case.guard is not None:
        actual = without_guard(actual, case.guard) or ["not guarded:", *actual]
    changes = list(unified_diff(expected, actual, lineterm="", n=0))[2:]
    changes = [line for line in changes if not line.startswith("@@")]
    return (DIFFERS, "\n".join(changes)) if changes else None


def _with_our_printing_read(verdicts):
    """Upstream and we must both read what we print, as the same op."""
    printed = {}
    for index, verdict in enumerate(verdicts):
        if verdict.kind == SAME:
            try:
                printed[index] = _printed(verdict.case.text)
            except Exception as error:
                verdicts[index] = Verdict(verdict.case, FAULT, f"printing raised {error!r}")
    read = dict(zip(printed, upstream.mlir_24(list(printed.values())), strict=True))
    older = [
        i for i in read if (case := verdicts[i].case).only == 22 and (case.whole or not read[i].ir)
    ]
    by_22 = zip(older, upstream.mlir_22([printed[index] for index in older]), strict=True)
    read.update((index, outcome) for index, outcome in by_22 if outcome.ir)
    for index, text in printed.items():
        case = verdicts[index].case
        verdicts[index] = _guarded(_reread, case, verdicts[index], text, read[index])
    return verdicts


def _printed(text):
    stream = StringIO()
    Printer(stream, print_debuginfo="loc(" in text).print_op(parse(text))
    return stream.getvalue()


def _reread(case, verdict, text, theirs):
    unguarded = case._replace(guard=None)
    mine = ours(text, llvm_version=case.only or 24)
    if difference := _difference(unguarded, mine, verdict.ours):
        return Verdict(case, FAULT, f"we misread what we print: {difference[1]}\n{text}")
    if difference := _difference(unguarded, theirs, verdict.theirs):
        return Verdict(case, FAULT, f"upstream misreads what we print: {difference[1]}\n{text}")
    return verdict
