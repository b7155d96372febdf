"""A seeded sample of the comparison, and proof that the comparison can fail."""

import os
import re

import pytest

from nvvm_translate import Diagnostic, TranslationError
from xdsl_nvvm.versions import Version

from ..references import needs
from . import codegen, compare, upstream
from .case import PREDICATE, generic, ptr
from .cases import FAMILIES, cases_of
from .compare import FAULT, SAME, judge, judge_by
from .departures import Accepted, Refused, all_rows, rows_for
from .opinions import gather
from .run import run, sample

pytestmark = needs("mlir-translate-19", "mlir-translate-22", "llc-22", "ld.lld-22")

INIT = generic("nvvm.mbarrier.init", [ptr(3), "i32"])
TRIES = 40  # cases that a departure's pattern matches, of which one must need it


def all_cases():
    return [case for family in FAMILIES for case in cases_of(family)]


def test_sample_agrees_with_every_version_and_builds():
    report = run(sample(all_cases(), per_op=4, seed=0))
    assert [(v.case.summary, v.detail) for v in report.verdicts if v.kind == FAULT] == []
    assert [(case.summary, complaint) for case, complaint in report.unsound] == []
    assert len(report.compiled) > 100
    for version in upstream.VERSIONS:
        assert sum((version, SAME) in verdict.by_version for verdict in report.verdicts) > 100


@pytest.mark.parametrize("version", Version, ids=lambda version: version.name)
def test_a_version_is_compared(version):
    if version not in upstream.VERSIONS and not os.environ.get("CI"):
        pytest.skip(f"run `make references` to get {version.name}")
    [verdict] = judge([generic("nvvm.bar.warp.sync", ["i32"])])
    assert (version, SAME) in verdict.by_version


def spoil(monkeypatch, change):
    """Have `change` edit each of our results, be it IR or an error."""
    translate = compare.translate

    def spoiled(text, **options):
        try:
            return change(translate(text, **options))
        except TranslationError:
            raise TranslationError([Diagnostic("error", "something else", "", 1, 1)]) from None

    monkeypatch.setattr(compare, "translate", spoiled)


@pytest.mark.parametrize(
    ("case", "right", "wrong"),
    [
        (INIT, "mbarrier.init", "mbarrier.inval"),
        (INIT, "i32 %1)", "i32 1)"),
        (generic("nvvm.mbarrier.init", [ptr(3), "i32", PREDICATE]), "br i1 %2", "br i1 true"),
    ],
)
def test_a_wrong_translation_is_a_fault(monkeypatch, case, right, wrong):
    opinions = gather([case])
    assert [verdict.kind for verdict in judge_by(opinions)] == [SAME]
    spoil(monkeypatch, lambda ir: re.sub(rf"(?m)(^  .*){re.escape(right)}", rf"\1{wrong}", ir))
    assert [verdict.kind for verdict in judge_by(opinions)] == [FAULT]


@pytest.fixture(scope="module")
def departing():
    """Opinions on a few cases for each departure, which need it."""
    candidates = {row: [] for row in all_rows()}
    for case in all_cases():
        for row in (row for kind in {*map(type, candidates)} for row in rows_for(case, kind)):
            candidates[row].append(case)
    chosen = {}
    for row, cases in candidates.items():
        if isinstance(row, Refused):
            cases = [case for case in cases if re.search(row.error, compare.ours(case.text).error)]
        elif not isinstance(row, Accepted):
            cases = [case for case in cases if compare.ours(case.text).ir]
        chosen |= dict.fromkeys(cases[:: -(-len(cases) // TRIES) or 1])
    opinions = gather(list(chosen))
    verdicts = zip(opinions, judge_by(opinions), strict=True)
    by_row = {row: each for each, verdict in verdicts for row in verdict.rows}
    assert [row for row in all_rows() if row not in by_row] == []
    return list(by_row.values())


SPOILERS = {
    "one word": lambda ir: "garbage",
    "no module": lambda ir: "",
    "an instruction more": lambda ir: re.sub(
        r"(?m)^(  ret |declare .*@case)",
        lambda at: ("  fence seq_cst\n" if "ret" in at[0] else "declare void @more()\n") + at[0],
        ir,
    ),
}


def test_no_departure_hides_another_fault(monkeypatch, departing):
    for name, change in SPOILERS.items():
        with monkeypatch.context() as patches:
            spoil(patches, change)
            passed = [each.case.summary for each in judge_by(departing) if each.kind != FAULT]
        assert (name, passed) == (name, [])


def test_a_chip_that_lacks_the_op_is_noticed():
    ir = compare.ours(INIT.text).ir
    assert codegen.complaint_about(ir, "sm_80") is None
    assert "Cannot select" in codegen.complaint_about(ir, "sm_75")
