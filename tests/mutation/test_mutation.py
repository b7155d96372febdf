"""A short seeded run, and proof that each kind of fault would be noticed."""

import os
import time
from collections import Counter

import pytest

from nvvm_translate import pipeline

from ..references import needs
from . import run, trial
from .mutators import Mutant, mutant
from .originals import Original
from .run import FAULT, REFUSED, SAME, judge

ADD = "llvm.func @f(%a: i32) -> i32 {\n%0 = llvm.add %a, %a : i32\nllvm.return %0 : i32\n}\n"
needs_references = needs("opt-22", "mlir-translate-22")


@needs_references
def test_each_mutant_gives_valid_ir_or_a_located_error():
    verdicts = judge(0, range(600))
    assert [(v.mutant.number, v.detail) for v in verdicts if v.kind == FAULT] == []
    counts = Counter(verdict.kind for verdict in verdicts)
    assert 300 < counts[REFUSED] < 570
    assert counts[SAME] > 30


def test_a_mutant_depends_only_on_its_seed_and_number():
    assert mutant(3, 7) == mutant(3, 7) != mutant(4, 7)


@pytest.mark.parametrize(
    ("failure", "fault"),
    [(os.abort, "abort"), (lambda: time.sleep(5), "hang"), (lambda: {}[0], "KeyError")],
)
def test_a_failure_is_a_fault_and_the_run_goes_on(monkeypatch, failure, fault):
    read = pipeline.read_document
    monkeypatch.setattr(trial, "SECONDS", 1)
    monkeypatch.setattr(
        pipeline, "read_document", lambda t, *rest: failure() if t == "!" else read(t, *rest)
    )
    failed, refused = trial.translate_each(["!", "?"])
    assert failed.fault.startswith(fault)
    assert refused.error.startswith("expected an op")


@needs_references
@pytest.mark.parametrize(("wrong", "fault"), [("mul i32", "differs"), ("fadd i32", "opt-22")])
def test_wrong_output_is_a_fault(monkeypatch, wrong, fault):
    translate = trial.translate
    monkeypatch.setattr(run, "mutant", lambda *_: Mutant(0, Original("empty", "module {}"), ADD))
    monkeypatch.setattr(
        trial, "translate", lambda *a, **k: translate(*a, **k).replace("add i32", wrong)
    )
    [verdict] = judge(0, [0])
    assert (verdict.kind, verdict.detail[: len(fault)]) == (FAULT, fault)
