"""Gives each case a verdict, by comparing our translation with that of each version of MLIR."""

import re
import warnings
from difflib import unified_diff
from functools import lru_cache
from io import StringIO
from typing import NamedTuple

from xdsl.printer import Printer

from nvvm_translate import TranslationError, parse, translate
from xdsl_nvvm.versions import Version

from . import upstream
from .case import Case
from .departures import Accepted, Differs, Refused, rows_for
from .instructions import instructions, renumbered, without_guard
from .modules import as_llvm_22_prints, whole_module
from .newest_llvm import instructions_in_newest
from .opinions import Opinions, gather
from .upstream import Outcome

SAME, BOTH_REFUSE, DEPARTURE, FAULT = "same", "both refuse", "departure", "FAULT"
# We give what another version does, since a newer one overrules this one, or it has no translation.
SUPERSEDED = "superseded"


class Verdict(NamedTuple):
    case: Case
    kind: str
    detail: str = ""  # of a fault
    ours: Outcome = Outcome()
    theirs: Outcome = Outcome()
    rows: tuple = ()  # the departures that were needed
    by_version: tuple = ()  # `(version, kind)` for each version that printed the case


class Fault(Exception):
    pass


@lru_cache(maxsize=100_000)
def ours(text, **options):
    try:
        with warnings.catch_warnings(action="ignore"):
            return Outcome(translate(text, **options))
    except TranslationError as error:
        return Outcome(error=str(error).partition("\n")[0].partition("error: ")[2])


def judge(cases):
    return judge_by(gather(cases))


def judge_by(all_opinions):
    ours.cache_clear()
    comparer = _Comparer(all_opinions)
    verdicts = []
    for opinions in all_opinions:
        try:
            verdicts.append(comparer.verdict(opinions))
        except Exception as error:
            detail = str(error) if isinstance(error, Fault) else f"we raised {error!r}"
            verdicts.append(Verdict(opinions.case, FAULT, detail))
    return _with_our_printing_read(verdicts, all_opinions)


def _for_version(text, version):
    """Our translation, for the LLVM that goes with this version of MLIR."""
    return ours(text, llvm_version=24) if version >= Version.EARLY_24 else ours(text)


class _Comparer:
    def __init__(self, all_opinions):
        """The newest LLVM reads at once all of our IR that its own MLIR writes otherwise."""
        wanted = {}
        for case, _, by_version, _ in all_opinions:
            theirs = by_version.get(Version.NEWEST)
            for text in (case.text, *theirs.printed) if theirs and not case.whole else ():
                ir = _for_version(text, Version.NEWEST).ir or ""
                if "@case(" in ir and theirs.ir and instructions(ir) != instructions(theirs.ir):
                    wanted[ir] = None
        self._in_newest = dict(zip(wanted, instructions_in_newest(list(wanted)), strict=True))

    def verdict(self, opinions: Opinions):
        case, judge, by_version, complaint = opinions
        if judge is None:
            return self._without_judge(case, complaint)
        mine, theirs = _for_version(case.text, judge), by_version[judge]
        if mine.ir is None:
            rows = [row for row in rows_for(case, Refused) if re.search(row.error, mine.error)]
            if not rows:
                raise Fault(f"{judge.name} accepts it, and we refuse: {mine.error}")
            return Verdict(case, DEPARTURE, "", mine, theirs, (rows[0],))
        rows = self._rows_for_newest_meaning(case, judge, by_version)
        kinds, used = [], list(rows)
        for version, outcome in by_version.items():
            kind, more = self._check_printed(case, version, outcome, by_version)
            kinds.append((version, kind))
            used += more
        kind = DEPARTURE if rows else SAME
        return Verdict(case, kind, "", mine, theirs, tuple(dict.fromkeys(used)), tuple(kinds))

    def _without_judge(self, case, complaint):
        mine = ours(case.text)
        if "internal error" in mine.error:
            raise Fault(mine.error)
        if mine.ir is None:
            return Verdict(case, BOTH_REFUSE)
        lines = tuple(_lines(case, mine.ir))
        rows = [row for row in rows_for(case, Accepted) if row.instructions == lines]
        if not rows:
            listing = "\n".join((f"> {case.summary}", *lines))
            raise Fault(f"we accept it, and upstream says: {complaint}\n{listing}")
        return Verdict(case, DEPARTURE, "", mine, rows=(rows[0],))

    def _rows_for_newest_meaning(self, case, judge, by_version):
        """The case must mean what its judge says, or what a newer version does."""
        faults = []
        for version in sorted(by_version):
            if version >= judge and by_version[version].ir:
                try:
                    return self._rows_that_equate(case, case.text, version, by_version[version])
                except Fault as fault:
                    faults.append(fault)
        raise faults[0]

    def _check_printed(self, case, version, theirs, by_version):
        """What a version prints must mean what it says, unless a newer version has overruled it."""
        kinds, used = set(), []
        is_overruled = any(other > version and by_version[other].ir for other in by_version)
        for text in theirs.printed:
            try:
                rows = self._rows_that_equate(case, text, version, theirs)
                kinds.add(DEPARTURE if rows else SAME)
                used += rows
            except Fault as fault:
                mine, original = (_for_version(each, version).ir for each in (text, case.text))
                is_same_op = mine and _lines(case, mine) == _lines(case, original)
                if not (is_same_op and (is_overruled or not theirs.ir)):
                    raise Fault(f"as printed, {fault}\n{text}") from None
                kinds.add(SUPERSEDED)
        return next(kind for kind in (SUPERSEDED, DEPARTURE, SAME) if kind in kinds), used

    def _rows_that_equate(self, case, text, version, theirs):
        """The departures, often none, with which upstream's IR is our translation of `text`."""
        mine = _for_version(text, version)
        if mine.ir is None or theirs.ir is None:
            raise Fault(f"{version.name} accepts it, and we refuse: {mine.error}")
        is_upgraded = version < Version.MLIR_22
        actual, expected = (_lines(case, each.ir, is_upgraded) for each in (mine, theirs))
        if version is Version.NEWEST and not case.whole:
            actual = self._in_newest.get(mine.ir, actual)
        if case.guard is not None:
            actual = without_guard(actual, case.guard) or ["not guarded:", *actual]
        # Metadata is easier to rewrite while its nodes still have their numbers.
        rows, rewritten = [], theirs.ir if case.whole else "\n".join(expected)
        for row in rows_for(case, Differs) if actual != expected else ():
            before, rewritten = rewritten, re.sub(row.pattern, row.replacement, rewritten)
            rows += [row] * (rewritten != before)
        if rows:
            expected = _lines(case, rewritten) if case.whole else rewritten.strip().split("\n")
            actual, expected = renumbered(actual), renumbered(expected)
        if actual != expected:
            changes = list(unified_diff(expected, actual, lineterm="", n=0))[2:]
            listing = "\n".join(line for line in changes if not line.startswith("@@"))
            raise Fault(f"{version.name} differs:\n{listing}")
        return rows


@lru_cache(maxsize=5000)
def _lines(case, ir, is_upgraded=False):
    if case.whole:
        return whole_module(as_llvm_22_prints(ir))
    return instructions(as_llvm_22_prints(ir) if is_upgraded else ir)


def _with_our_printing_read(verdicts, all_opinions):
    """We must read what we print as the same op. So must MLIR 24 or 22, if either has the op."""
    printed = {}
    for index, verdict in enumerate(verdicts):
        if verdict.ours.ir:
            try:
                printed[index] = _printed_and_reread(verdict.case)
            except Exception as error:
                verdicts[index] = Verdict(verdict.case, FAULT, f"in printing: {error!r}")
    readers = (Version.EARLY_24, Version.MLIR_22)
    expected = {}
    for index in printed:
        case, _, by_version, _ = all_opinions[index]
        for version in by_version.keys() & readers:
            lines = _lines(case, by_version[version].ir)
            if lines == _lines(case, _for_version(case.text, version).ir or by_version[version].ir):
                expected.setdefault(index, []).append(lines)
    unread = dict.fromkeys(expected, "")
    for version in filter(upstream.VERSIONS.__contains__, readers):
        outcomes = upstream.ask(version, [printed[index] for index in unread])
        for index, outcome in zip([*unread], outcomes, strict=True):
            unread[index] += f"{version.name}: {outcome.error or 'it is another op'}; "
            if outcome.ir and _lines(verdicts[index].case, outcome.ir) in expected[index]:
                del unread[index]
    for index, complaint in unread.items():
        detail = f"upstream misreads what we print: {complaint}\n{printed[index]}"
        verdicts[index] = Verdict(verdicts[index].case, FAULT, detail)
    return verdicts


def _printed_and_reread(case):
    stream = StringIO()
    with warnings.catch_warnings(action="ignore"):
        Printer(stream, print_debuginfo="loc(" in case.text).print_op(parse(case.text))
    again, original = ours(stream.getvalue()), ours(case.text)
    if again.ir is None or _lines(case, again.ir) != _lines(case, original.ir):
        raise Fault(f"we misread what we print: {again.error}\n{stream.getvalue()}")
    return stream.getvalue()
