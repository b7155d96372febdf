"""Barrier objects in shared memory, which count arrivals and bytes in phases."""

from collections.abc import Iterable
from typing import ClassVar

from xdsl.dialects.builtin import i1, i32, i64
from xdsl.irdl import (
    operand_def,
    opt_operand_def,
    opt_prop_def,
    opt_result_def,
    prop_def,
    result_def,
)

from ..constraints import BOOL, Integer, one_of, pointer, require
from ..op import add_row
from ..steps import Cast, Const, Guarded, Immediate, InlineAsm, Intrinsic, Value
from ..target import Requirement, Sm, Target
from ..types import VOID, address_space, ptr
from .base import GENERIC, SHARED, SHARED_CLUSTER, MemScope, NVVMOp, dotted, require_case
from .ptx import CONVERGENT, MEMORY, Out, at, instruction

AMPERE, HOPPER = Sm(80, ptx=70), Sm(90, ptx=80)
LAYOUTS = Sm(90, ptx=93)

TYPES = "attr-dict `:` type(operands)"
PREDICATE = "(`,` `predicate` `=` $predicate^)?"
STATE = "(`->` type($res)^)?"


class MBarrierOp(NVVMOp):
    """An op with one intrinsic for a generic address, and one for a shared address."""

    REQUIRES: ClassVar = AMPERE
    SYNTAX: ClassVar = f"operands {TYPES}"
    STEM: ClassVar[str] = ""

    addr = operand_def(pointer(GENERIC, SHARED))

    @property
    def space(self) -> int | None:
        return address_space(self.addr.type)

    @property
    def unscoped_name(self) -> str:
        return dotted(self.STEM or self.name, self.space == SHARED and "shared")

    def lower(self, target: Target) -> Value:
        return Intrinsic(self.unscoped_name, self.operands)


class LayoutOp(MBarrierOp):
    """An mbarrier's fields have one of two layouts. Until PTX 9.3 there was only number 0."""

    layout = opt_prop_def(Integer(i32, (0, 1)))

    @property
    def version(self) -> int:
        return self.layout.value.data if self.layout else 0

    @property
    def opcode(self) -> str:
        space = self.space == SHARED and "shared"
        return dotted(self.name.removeprefix("nvvm."), f"layout::v{self.version}", space, "b64")


class Init(LayoutOp):
    SYNTAX: ClassVar = f"$addr `,` $count {PREDICATE} {TYPES}"
    KEYWORDS: ClassVar = {"predicate": "predicate"}

    addr = operand_def(pointer(GENERIC, SHARED))
    count = operand_def(i32)
    predicate = opt_operand_def(i1)

    def requirement(self) -> Requirement:
        return LAYOUTS if self.version else AMPERE

    def lower(self, target: Target) -> Value:
        if not self.version:
            call = Intrinsic(self.unscoped_name, [self.addr, self.count])
        elif target.is_llvm_22:
            call = instruction(self.opcode, at(self.addr), self.count, effects=MEMORY | CONVERGENT)
        else:
            call = Intrinsic(self.name, [self.addr, self.count, Const(self.version)])
        return Guarded(self.predicate, call)


class CheckLayout(LayoutOp):
    REQUIRES: ClassVar = LAYOUTS
    SYNTAX: ClassVar = f"$addr (`layout` `=` $layout^)? {TYPES} `->` type($res)"

    res = result_def(i1)

    def lower(self, target: Target) -> Value:
        if target.is_llvm_22:
            return instruction(self.opcode, Out(i1), at(self.addr), effects=MEMORY)
        return Intrinsic(self.name, [self.addr, Const(self.version)])


class NoComplete(MBarrierOp):
    SYNTAX: ClassVar = f"operands {TYPES} `->` type($res)"

    addr = operand_def(pointer(GENERIC, SHARED))
    count = operand_def(i32)
    res = result_def(i64)


class ScopedOp(MBarrierOp):
    """An op whose intrinsic names a scope, and takes only pointers to shared memory."""

    REQUIRES: ClassVar = HOPPER

    scope = prop_def(MemScope, MemScope("cta"))

    @property
    def is_relaxed(self) -> bool:
        return bool(self.properties.get("relaxed"))

    @property
    def is_plain(self) -> bool:
        """Whether it keeps to the defaults, which are all that sm_80 has."""
        return self.scope.data == "cta" and self.space != SHARED_CLUSTER and not self.is_relaxed

    @property
    def shared_addr(self) -> Value:
        return Cast("addrspacecast", self.addr, ptr(self.space or SHARED))

    def verify_(self) -> None:
        require_case("scope", self.scope, "cta", "cluster")
        remote = self.space == SHARED_CLUSTER
        require(not (remote and self.results), "an mbarrier in !llvm.ptr<7> gives no result")

    def requirement(self) -> Requirement:
        return Sm(90, ptx=86) if self.is_relaxed else HOPPER

    def scoped_name(self, *variant: object) -> str:
        space = "cluster" if self.space == SHARED_CLUSTER else "cta"
        suffix = f"scope.{self.scope.data}.space.{space}"
        return dotted(self.name.replace("_", "."), *variant, self.is_relaxed and "relaxed", suffix)

    def arrive(self, count: Value) -> Intrinsic:
        """The intrinsic returns the barrier's state even if the op does not, except from afar."""
        type = VOID if self.space == SHARED_CLUSTER else i64
        return Intrinsic(self.scoped_name(), [self.shared_addr, count], type)


class Transaction(ScopedOp):
    addr = operand_def(pointer(SHARED, SHARED_CLUSTER))
    txcount = operand_def(i32)

    def lower(self, target: Target) -> Value:
        return Intrinsic(self.scoped_name(), self.operands)


class Arrive(ScopedOp):
    REQUIRES: ClassVar = AMPERE
    SYNTAX: ClassVar = f"$addr (`,` $count^)? attr-dict `:` type($addr) {STATE}"

    addr = operand_def(pointer(GENERIC, SHARED, SHARED_CLUSTER))
    count = opt_operand_def(i32)
    res = opt_result_def(i64)
    relaxed = opt_prop_def(BOOL)

    def requirement(self) -> Requirement:
        return AMPERE if self.is_plain and not self.count else super().requirement()

    def lower(self, target: Target) -> Value:
        if self.requirement() == AMPERE:  # which cannot select the intrinsic that has a scope
            return Intrinsic(f"{self.name.replace('_', '.')}.shared", [self.shared_addr], i64)
        return self.arrive(self.count or Const(1))


class ArriveExpecting(ScopedOp):
    SYNTAX: ClassVar = f"operands {TYPES} {STATE}"

    addr = operand_def(pointer(GENERIC, SHARED, SHARED_CLUSTER))
    txcount = operand_def(i32)
    res = opt_result_def(i64)
    relaxed = opt_prop_def(BOOL)

    def lower(self, target: Target) -> Value:
        return self.arrive(self.txcount)


class PredicatedArriveExpecting(ArriveExpecting):
    SYNTAX: ClassVar = f"$addr `,` $txcount {PREDICATE} {TYPES} {STATE}"
    KEYWORDS: ClassVar = {"predicate": "predicate"}

    addr = operand_def(pointer(GENERIC, SHARED, SHARED_CLUSTER))
    txcount = operand_def(i32)
    predicate = opt_operand_def(i1)

    def verify_(self) -> None:
        super().verify_()
        if self.predicate:
            require(not self.res, "with a predicate there is no result")
            require(self.is_plain, "a predicate rules out relaxed, cluster scope and !llvm.ptr<7>")

    def lower(self, target: Target) -> Value:
        call = super().lower(target)
        return Guarded(self.predicate, call) if self.predicate else call


class TestWait(ScopedOp):
    """`phase` is the i64 state that an arrival returned, or the i32 parity of a phase."""

    REQUIRES: ClassVar = AMPERE
    SYNTAX: ClassVar = f"operands {TYPES} `->` type($res)"

    addr = operand_def(pointer(GENERIC, SHARED))
    phase = operand_def(one_of(i64, i32))
    res = result_def(i1)
    relaxed = opt_prop_def(BOOL)

    def requirement(self) -> Requirement:
        if not self.is_plain:
            return super().requirement()
        parity_ptx = 71 if self.phase.type == i32 else 0
        return self.REQUIRES._replace(ptx=max(self.REQUIRES.ptx, parity_ptx))

    def lower(self, target: Target) -> Value:
        name = self.scoped_name(self.phase.type == i32 and "parity", self.operands[2:] and "tl")
        return Intrinsic(name, [self.shared_addr, *self.operands[1:]])


class TryWait(TestWait):
    REQUIRES: ClassVar = Sm(90, ptx=78)

    addr = operand_def(pointer(GENERIC, SHARED))
    phase = operand_def(one_of(i64, i32))
    ticks = opt_operand_def(i32)


class WaitLoop(MBarrierOp):
    REQUIRES: ClassVar = Sm(90, ptx=78)

    addr = operand_def(pointer(GENERIC, SHARED))
    phase = operand_def(i32)
    ticks = operand_def(i32)

    def immediates(self) -> Iterable[Immediate]:
        yield Immediate(self.phase, "the parity", (0, 1))

    def lower(self, target: Target) -> Value:
        space, register = (".shared", "r") if self.space == SHARED else ("", "l")
        lines = (  # spaced as upstream spaces them, so that its CHECK lines hold
            "{",
            ".reg .pred       P1; ",
            "LAB_WAIT: ",
            f"mbarrier.try_wait.parity{space}.b64 P1, [$0], $1, $2; ",
            "@P1 bra.uni DONE; ",
            "bra.uni     LAB_WAIT; ",
            "DONE: ",
            "}",
        )
        return InlineAsm("\n\t".join(lines), f"{register},r,r", self.operands, immediates=(1, 2))


for base, name, doc in (
    (Init, "init", "Set up an mbarrier that expects `count` arrivals a phase."),
    (CheckLayout, "check_layout", "Whether an mbarrier was set up with this `layout`."),
    (MBarrierOp, "inval", "Invalidate an mbarrier, so that its memory can be reused."),
    (Transaction, "expect_tx", "Raise the number of bytes that the phase waits for."),
    (Transaction, "complete_tx", "Count bytes as transferred."),
    (Arrive, "arrive", "Arrive once, or `count` times."),
    (Arrive, "arrive_drop", "Arrive, and take no part in later phases."),
    (NoComplete, "arrive.nocomplete", "Arrive, knowing that the phase will not end."),
    (NoComplete, "arrive_drop.nocomplete", "Arrive and drop out, without ending the phase."),
    (PredicatedArriveExpecting, "arrive.expect_tx", "Expect `txcount` more bytes, then arrive."),
    (ArriveExpecting, "arrive_drop.expect_tx", "Expect `txcount` more bytes, arrive and drop out."),
    (TestWait, "test.wait", "Whether a phase, given by its state or its parity, has ended."),
    (TryWait, "try_wait", "Wait a while, or up to `ticks`. Whether the phase has ended."),
    (WaitLoop, "try_wait.parity", "Wait until the phase of this parity has ended."),
):
    words = name.replace("_", ".")
    add_row(
        base,
        f"nvvm.mbarrier.{name}",
        doc,
        class_name=f"MBarrier{words.title().replace('.', '')}Op",
        STEM=f"nvvm.mbarrier.{words.replace('nocomplete', 'noComplete')}",
    )
