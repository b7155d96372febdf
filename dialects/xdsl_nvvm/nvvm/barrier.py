"""Barriers among the threads of a block, or of a warp."""

from collections.abc import Iterable
from typing import Any, ClassVar

from xdsl.dialects.builtin import i1, i32
from xdsl.ir import Attribute, SSAValue
from xdsl.irdl import (
    irdl_op_definition,
    operand_def,
    opt_operand_def,
    prop_def,
    result_def,
)
from xdsl.parser import Parser

from ..attribute import EnumAttr
from ..constraints import BOOL, require
from ..steps import Cast, Compute, Const, Immediate, Intrinsic, Value
from ..target import Requirement, Sm, Target
from ..xdsl_internals import next_token
from .base import SEGMENTS, NVVMOp, dotted
from .upgrades import REDUCTION_ADVICE

BARRIER_IDS = range(16)
THREAD_COUNTS = range(0, 1 << 31, 32)


class BarrierReduction(EnumAttr):
    name = "nvvm.reduction"
    CASES = ("popc", "and", "or")


class BlockBarrierOp(NVVMOp):
    """`aligned` promises that the whole warp runs this same instruction."""

    barrier_id = opt_operand_def(i32)
    aligned = prop_def(BOOL, BOOL.convert(True))

    def requirement(self) -> Requirement:
        return self.REQUIRES if self.aligned else Sm(30, ptx=60)

    def immediates(self) -> Iterable[Immediate]:
        yield Immediate(self.barrier_id, "the barrier id", BARRIER_IDS)

    def call(
        self, action: str, threads: SSAValue | None, *more: Value, type: Attribute | None = None
    ) -> Intrinsic:
        who = "count" if threads else "all"
        name = dotted("nvvm.barrier.cta", action, self.aligned and "aligned", who)
        counted = [threads] if threads else []
        return Intrinsic(name, [self.barrier_id or Const(0), *counted, *more], type)


@irdl_op_definition
class BarrierOp(BlockBarrierOp):
    """Wait until all threads of the block, or `number_of_threads` of them, have arrived."""

    name = "nvvm.barrier"
    SYNTAX: ClassVar = (
        "(`id` `=` $barrier_id^)? (`number_of_threads` `=` $number_of_threads^)? attr-dict"
    )

    barrier_id = opt_operand_def(i32)
    number_of_threads = opt_operand_def(i32)
    irdl_options = SEGMENTS

    @classmethod
    def parse(cls, parser: Parser) -> Any:
        """In MLIR 22 this op was also what `nvvm.barrier.reduction` is now."""
        if next_token(parser) == "#nvvm.reduction":
            return BarrierReductionOp.parse(parser)
        op = super().parse(parser)
        require(next_token(parser) not in ("->", "#nvvm.reduction"), REDUCTION_ADVICE)
        return op

    def immediates(self) -> Iterable[Immediate]:
        yield from super().immediates()
        yield Immediate(self.number_of_threads, "number_of_threads", THREAD_COUNTS)

    def lower(self, target: Target) -> Intrinsic:
        return self.call("sync", self.number_of_threads)


Barrier0Op = BarrierOp  # `nvvm.barrier0` is the old name of one without operands


@irdl_op_definition
class BarrierReductionOp(BlockBarrierOp):
    """Wait for the block, and combine a predicate from each thread by `popc`, `and` or `or`."""

    name = "nvvm.barrier.reduction"
    SYNTAX: ClassVar = (
        "qualified($reductionOp) $value (`id` `=` $barrier_id^)? `->` type($res) attr-dict"
    )

    barrier_id = opt_operand_def(i32)
    value = operand_def(i32)
    res = result_def(i32)
    reduction = prop_def(BarrierReduction, prop_name="reductionOp")

    def lower(self, target: Target) -> Value:
        kind, holds = self.reduction.data, Compute("icmp ne", [self.value, Const(0)])
        call = self.call(f"red.{kind}", None, holds, type=i32 if kind == "popc" else i1)
        return Cast("zext", call, i32)


@irdl_op_definition
class BarrierArriveOp(BlockBarrierOp):
    """Count this thread as arrived at a barrier, without waiting."""

    name = "nvvm.barrier.arrive"
    SYNTAX: ClassVar = (
        "(`id` `=` $barrier_id^)? `number_of_threads` `=` $number_of_threads attr-dict"
    )

    barrier_id = opt_operand_def(i32)
    number_of_threads = operand_def(i32)

    def immediates(self) -> Iterable[Immediate]:
        yield from super().immediates()
        yield Immediate(self.number_of_threads, "number_of_threads", THREAD_COUNTS[1:])

    def lower(self, target: Target) -> Intrinsic:
        return self.call("arrive", self.number_of_threads)


@irdl_op_definition
class SyncWarpOp(NVVMOp):
    """Wait for the lanes of the warp that are in `mask`."""

    name = "nvvm.bar.warp.sync"
    REQUIRES: ClassVar = Sm(30, ptx=60)
    SYNTAX: ClassVar = "$mask attr-dict `:` type($mask)"

    mask = operand_def(i32)
