"""What each version of MLIR makes of each case, and which of them is its judge."""

from typing import NamedTuple

from xdsl_nvvm.versions import Version

from . import upstream
from .case import Case
from .modules import is_valid
from .spellings import drops_a_property, respelled
from .upstream import Outcome


class Opinions(NamedTuple):
    case: Case
    judge: Version | None  # None if the case is invalid
    by_version: dict[Version, Outcome]  # for the versions that have the op, in this variant
    complaint: str  # about an invalid case


def gather(cases):
    """A valid case is then taken to every other version, in whatever spelling that one reads."""
    found = [{} for _ in cases]
    judges, complaints = [None] * len(cases), [""] * len(cases)
    for version in reversed(upstream.VERSIONS):
        asked = [i for i, case in enumerate(cases) if not judges[i] and _may_judge(version, case)]
        texts = [respelled(cases[index].text, version) for index in asked]
        for index, outcome in zip(asked, upstream.ask(version, texts), strict=True):
            case = cases[index]
            complaints[index] = complaints[index] or outcome.error
            is_last_resort = version == (case.only or Version.EARLY_24)
            if outcome.ir and (_has_variant(case, outcome, version) or is_last_resort):
                judges[index], found[index][version] = version, outcome
    # The newest comes last, since it may read only what another has printed in generic form.
    for version in sorted(upstream.VERSIONS, key=lambda each: (each is Version.NEWEST, -each)):
        _ask_again(version, cases, found)
    return list(map(Opinions, cases, judges, found, complaints, strict=True))


def _may_judge(version, case):
    if case.only:
        return version == case.only
    return version >= (Version.MLIR_22 if case.whole else Version.EARLY_24)


def _has_variant(case, outcome, version, judged=""):
    # The early 24 prints even an op that it lacks. The newest lacks a pass that some ops need.
    if not (outcome.printed if version is Version.NEWEST else outcome.ir):
        return False
    if version is Version.NEWEST and "#dlti." in case.text:  # its wheel lacks that dialect
        return False
    if drops_a_property(case.summary, outcome.printed[1], judged):
        return False
    # The programs do not verify what they write, and LLVM may refuse it.
    return version > Version.MLIR_22 or not case.whole or is_valid(outcome.ir)


def _ask_again(version, cases, found):
    """First with the case's own text, and then with what the nearest versions printed."""
    spellings = {
        index: _spellings(cases[index], outcomes, version)
        for index, outcomes in enumerate(found)
        if outcomes and version not in outcomes
    }
    while spellings:
        texts = [each.pop(0) for each in spellings.values()]
        for index, outcome in zip([*spellings], upstream.ask(version, texts), strict=True):
            judged = next(iter(found[index].values())).printed[1]
            if _has_variant(cases[index], outcome, version, judged):
                found[index][version] = outcome
            if outcome.printed or not spellings[index]:
                del spellings[index]


def _spellings(case, outcomes, version):
    nearest = sorted(outcomes, key=lambda other: abs(other - version))[:2]
    printed = [text for other in nearest for text in outcomes[other].printed[1::-1]]
    return list(dict.fromkeys(respelled(text, version) for text in (case.text, *printed)))
