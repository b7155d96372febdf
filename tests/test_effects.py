"""xDSL's passes may remove and merge only the ops that LLVM would."""

import re

import pytest
from xdsl.context import Context
from xdsl.traits import is_side_effect_free
from xdsl.transforms.common_subexpression_elimination import CommonSubexpressionEliminationPass
from xdsl.transforms.dead_code_elimination import DeadCodeEliminationPass

from nvvm_translate import TranslationError, parse, translate

from .differential.cases import FAMILIES, cases_of
from .support import function

pytestmark = pytest.mark.filterwarnings("ignore::nvvm_translate.TranslationWarning")

ARGUMENTS = "%a: i32, %x: f32, %p: !llvm.ptr"
PURE = [
    "llvm.add %a, %a : i32",
    "llvm.fptosi %x : f32 to i32",
    "llvm.intr.smax(%a, %a) : (i32, i32) -> i32",
    "llvm.load %p : !llvm.ptr -> i32",
    "nvvm.read.ptx.sreg.tid.x : i32",
    "rocdl.workitem.id.x : i32",
]
EFFECTFUL = [
    "llvm.load volatile %p : !llvm.ptr -> i32",
    "llvm.atomicrmw add %p, %a monotonic : !llvm.ptr, i32",
    'llvm.inline_asm "mov.u32 $0, %clock;", "=r" : () -> i32',
    "nvvm.read.ptx.sreg.clock : i32",
    "nvvm.read.ptx.sreg.warpid : i32",
    "nvvm.shfl.sync bfly %a, %a, %a, %a : i32 -> i32",
    "nvvm.barrier.reduction #nvvm.reduction<popc> %a -> i32",
    "rocdl.readfirstlane %a : i32",
]


def copies_left(op, uses):
    """Of two equal ops, after both passes."""
    module = parse(function(f"%r0 = {op}\n%r1 = {op}\n{uses}", ARGUMENTS))
    for each in (CommonSubexpressionEliminationPass(), DeadCodeEliminationPass()):
        each.apply(Context(), module)
    assert translate(module)
    return sum(each.name == re.match(r"[\w.]+", op)[0] for each in module.walk())


@pytest.mark.parametrize("op", PURE + EFFECTFUL)
def test_only_an_op_without_effects_is_merged_or_removed(op):
    uses = "%s = llvm.xor %r0, %r1 : i32\nllvm.store %s, %p : i32, !llvm.ptr"
    assert (copies_left(op, uses), copies_left(op, "")) == ((1, 0) if op in PURE else (2, 2))


def effectful_calls(ir):
    """The calls that LLVM's own attributes keep it from merging."""
    groups = dict(re.findall(r"(?m)^attributes (#\d+) = (.*)", ir))
    declared = re.findall(r"(?m)^declare .*@(llvm\.[\w.]+)\(.* (#\d+)$", ir)
    is_pure = re.compile(r"(?!.*convergent).*memory\(none\)").match
    return [name for name, group in declared if not is_pure(groups[group])]


def test_no_op_is_pure_whose_intrinsic_is_not():
    checked, wrong, tries = set(), {}, {}
    for case in (case for family in FAMILIES for case in cases_of(family)):
        tries[case.op] = tries.get(case.op, 0) + 1
        if case.op in checked or tries[case.op] > 40 or "." not in case.op:
            continue
        try:
            ir, ops = translate(case.text), parse(case.text).walk()
        except TranslationError:
            continue
        checked.add(case.op)
        if any(op.name == case.op and is_side_effect_free(op) for op in ops):
            wrong[case.op] = effectful_calls(ir) + re.findall("asm sideeffect|fence ", ir)
    assert len(wrong) > 100
    assert {op: calls for op, calls in wrong.items() if calls} == {}
