"""A seeded sample of the comparison, and proof that the comparison can fail."""

import pytest

from . import codegen, compare, upstream
from .case import PREDICATE, generic, ptr
from .cases import FAMILIES, cases_of
from .compare import FAULT, SAME, judge
from .run import run, sample

pytestmark = pytest.mark.skipif(not upstream.HAVE_24, reason="MLIR 24 comes with Triton")
needs_llc = pytest.mark.skipif(not codegen.HAVE_LLC, reason="llc-22 is not installed")

INIT = generic("nvvm.mbarrier.init", [ptr(3), "i32"])


@pytest.fixture(scope="module")
def report():
    cases = [case for family in FAMILIES for case in cases_of(family)]
    return run(sample(cases, per_op=6, seed=0))


def test_sample_agrees_with_upstream(report):
    assert [(v.case.summary, v.detail) for v in report.verdicts if v.kind == FAULT] == []
    assert sum(verdict.kind == SAME for verdict in report.verdicts) > 300


@needs_llc
def test_sample_builds_on_the_targets_it_asks_for(report):
    assert [(case.summary, complaint) for case, complaint in report.unsound] == []
    assert len(report.compiled) > 100


@pytest.mark.parametrize(
    ("case", "right", "wrong"),
    [
        (INIT, "init.shared", "init"),
        (INIT, "i32 %1)", "i32 1)"),
        (generic("nvvm.mbarrier.init", [ptr(3), "i32", PREDICATE]), "br i1 %2", "br i1 true"),
    ],
)
def test_a_wrong_translation_is_a_fault(monkeypatch, case, right, wrong):
    translate = compare.translate

    def mistranslate(text, **options):
        header, _, body = translate(text, **options).partition("{\n")
        return f"{header}{{\n{body.replace(right, wrong)}"

    monkeypatch.setattr(compare, "translate", mistranslate)
    assert [verdict.kind for verdict in judge([case])] == [FAULT]


@needs_llc
def test_a_chip_that_lacks_the_op_is_noticed():
    ir = compare.ours(INIT.text).ir
    assert codegen.complaint_about(ir, "sm_80") is None
    assert "Cannot select" in codegen.complaint_about(ir, "sm_75")
