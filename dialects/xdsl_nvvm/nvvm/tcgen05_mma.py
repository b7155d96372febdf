"""Matrix multiply-accumulate into tensor memory, which one thread starts for its CTA or a pair.

An op's operands come in the order of its bases.
"""

from collections.abc import Iterable
from typing import Any, ClassVar

from xdsl.dialects.builtin import UnitAttr, i1, i32, i64
from xdsl.ir import SSAValue
from xdsl.irdl import (
    irdl_op_definition,
    operand_def,
    opt_operand_def,
    opt_prop_def,
    prop_def,
)

from ..attribute import EnumAttr
from ..constraints import one_of, pointer, require
from ..steps import Const, Immediate, Intrinsic, Value
from ..suggest import either
from ..target import Chips, Requirement, Target
from ..types import ptr, vector, vector_length
from ..versions import OUR_LLVM, Version
from .base import RUBIN, SEGMENTS, TENSOR, CTAGroup, dotted
from .ptx import MEMORY, Literal, Operand, at, braced, instruction, words_of
from .tcgen05_sync import Tcgen05Op, group_qualifier

UNSCALED_KINDS = ("f16", "tf32", "f8f6f4", "i8", "ti16")  # in the order that LLVM numbers them
# Each block-scaled kind, with the sizes of block that it has.
BLOCKS = {
    "mxf8f6f4": ("default", "block32"),
    "mxf4": ("default", "block32"),
    "mxf4nvf4": ("block16", "block32"),
}
LANE_MASK = one_of(vector(4, i32), vector(8, i32))
FACTORS = "$matrixD `,` $matrixA `,` $matrixB `,` $idesc `,` $enableInputD"
TYPES = "attr-dict `:` `(` type(operands) `)`"
_SCALE_AND_MASK = "(`scale` `=` $scaleInputD^)? (`mask` `=` $disableOutputLane^)?"


class Tcgen05MMAKind(EnumAttr):
    name = "nvvm.tcgen05_mma_kind"
    CASES = (*UNSCALED_KINDS, *BLOCKS)


class Tcgen05MMACollectorOp(EnumAttr):
    name = "nvvm.tcgen05_mma_collectorop"
    CASES = ("discard", "lastuse", "fill", "use")


class Tcgen05MMACollectorBBuffer(EnumAttr):
    name = "nvvm.tcgen05_mma_collectorb"
    CASES = ("b0", "b1", "b2", "b3")


class Tcgen05MMABlockScale(EnumAttr):
    name = "nvvm.tcgen05_mma_block_scale"
    CASES = ("default", "block16", "block32")


DISCARD = Tcgen05MMACollectorOp("discard")


def collector_def() -> Any:
    return prop_def(Tcgen05MMACollectorOp, default_value=DISCARD)


def lane_mask(mask: SSAValue | None) -> Operand:
    return mask and braced(words_of(mask))


def verify_lane_mask(mask: SSAValue | None, group: CTAGroup) -> None:
    words, given = 4 * (group.index + 1), mask and vector_length(mask.type)
    require(given in (None, words), f"for {group.data} the mask has {words} words, not {given}")


class Factors(Tcgen05Op):
    """A is in tensor memory, or a descriptor says where it is in shared memory. B always is."""

    matrixD = operand_def(pointer(TENSOR))
    matrixA = operand_def(one_of(ptr(TENSOR), i64))
    matrixB = operand_def(i64)
    idesc = operand_def(i32)
    enableInputD = operand_def(i1)

    @property
    def a_space(self) -> str:
        return "shared" if self.matrixA.type == i64 else "tensor"

    def as_instruction(
        self, opcode: str, metadata: SSAValue | None, *extra: Operand, last: Operand = None
    ) -> Value:
        """Every form has its operands in this order, with its own in these three places."""
        a = self.matrixA if self.a_space == "shared" else at(self.matrixA)
        factors = at(self.matrixD), a, self.matrixB, metadata and at(metadata), self.idesc
        return instruction(opcode, *factors, *extra, self.enableInputD, last, effects=MEMORY)


class Sparse(Tcgen05Op):
    sparseMetadata = operand_def(pointer(TENSOR))


class MMAOp(Tcgen05Op):
    KINDS: ClassVar[tuple[str, ...]] = UNSCALED_KINDS

    kind = prop_def(Tcgen05MMAKind)
    collectorOp = collector_def()

    @property
    def prefix(self) -> str:
        """How the intrinsic's name begins: `nvvm.tcgen05.mma.ws.sp.tensor`."""
        assert isinstance(self, Factors)
        return f"{self.name.removesuffix('.block_scale')}.{self.a_space}"

    def verify_(self) -> None:
        kind = self.kind.data
        require(kind in self.KINDS, f"the kind is {either(self.KINDS)}, not {kind}")

    @property
    def is_newest(self) -> bool:
        """Whether it uses what came with sm_107, for which only the newest LLVM has a form."""
        return self.kind.data == "ti16"

    def requirement(self) -> Requirement:
        if self.is_newest:
            return RUBIN
        return Chips("sm_100a sm_101a sm_110a", ptx=86) if self.kind.data == "i8" else self.REQUIRES

    def start(self, group: str, qualifiers: str, *extra: Operand, last: Operand = None) -> Value:
        assert isinstance(self, Factors)
        verb = self.name.removeprefix("nvvm.").removesuffix(".block_scale")
        opcode = f"{verb}.{group}.kind::{self.kind.data}.{qualifiers}"
        metadata = self.sparseMetadata if isinstance(self, Sparse) else None
        return self.as_instruction(opcode, metadata, *extra, last=last)


class TwoCollectors(MMAOp):
    """`collectorOp` is for the buffer that keeps A, and `collectorOpB` for the one that keeps B."""

    KEYWORDS: ClassVar = {"collector_a": "collectorOp", "collector_b": "collectorOpB"}

    ctaGroup = prop_def(CTAGroup)
    collectorOpB = opt_prop_def(Tcgen05MMACollectorOp)

    @property
    def collector_b(self) -> Tcgen05MMACollectorOp:
        return self.collectorOpB or DISCARD

    @property
    def is_newest(self) -> bool:
        return super().is_newest or self.collector_b != DISCARD

    @property
    def collector_flags(self) -> list[int]:
        return [self.collectorOp.index, *[self.collector_b.index] * self.is_newest]

    @property
    def collector_qualifiers(self) -> str:
        b = self.collector_b != DISCARD and f"collector::b::{self.collector_b.data}"
        return dotted(f"collector::a::{self.collectorOp.data}", b)


class Plain(TwoCollectors):
    scaleInputD = opt_operand_def(i64)
    disableOutputLane = opt_operand_def(LANE_MASK)
    aShift = opt_prop_def(UnitAttr)

    irdl_options = SEGMENTS

    def verify_(self) -> None:
        super().verify_()
        verify_lane_mask(self.disableOutputLane, self.ctaGroup)
        kind, collector = self.kind.data, self.collectorOp.data
        if self.scaleInputD:
            require(kind in ("f16", "tf32"), f"scale is for the kinds f16 and tf32, not {kind}")
        require(kind != "i8" or not self.is_newest, "no chip has both i8 and a collector for B")
        if self.aShift:
            require(self.prefix.endswith("tensor"), "aShift needs matrix A in tensor memory")
            require(
                collector in ("discard", "lastuse"),
                f"with aShift, collectorOp is discard or lastuse, not {collector}",
            )

    def immediates(self) -> Iterable[Immediate]:
        return [Immediate(self.scaleInputD, "the scale", range(16), required=True)]

    def requirement(self) -> Requirement:
        if self.scaleInputD and not self.is_newest:
            return Chips("sm_100a sm_100f", ptx=86)
        return super().requirement()

    def lower(self, target: Target) -> Value:
        if self.is_newest and target.is_llvm_22:
            return self.start(
                group_qualifier(self.ctaGroup),
                dotted(self.aShift and "ashift", self.collector_qualifiers),
                lane_mask(self.disableOutputLane),
                last=Literal(self.scaleInputD),
            )
        name, group = self.prefix, self.ctaGroup.index + 1
        flags = [self.kind.index, group, *self.collector_flags]
        if self.scaleInputD:
            name += ".scale_d"
        if self.disableOutputLane:
            name += f".disable_output_lane.cg{group}"
            del flags[1]
        if self.aShift:
            name += ".ashift"
        return Intrinsic(name, [*self.operands, *map(Const, flags)])


class BlockScaled(TwoCollectors):
    KINDS: ClassVar = tuple(BLOCKS)
    REQUIRES: ClassVar = Tcgen05Op.REQUIRES._replace(ptx=88)  # LLVM always spells the block's size

    scaleA = operand_def(pointer(TENSOR))
    scaleB = operand_def(pointer(TENSOR))
    blockScale = prop_def(Tcgen05MMABlockScale, default_value=Tcgen05MMABlockScale("default"))

    def verify_(self) -> None:
        super().verify_()
        kind, block = self.kind.data, self.blockScale.data
        allowed = BLOCKS[kind]
        require(block in allowed, f"for {kind} blockScale is {either(allowed)}, not {block}")

    def requirement(self) -> Requirement:
        if isinstance(self, Sparse) and self.kind.data != "mxf8f6f4":
            if self.is_newest:
                return Chips("sm_107a", ptx=94)
            return Chips("sm_100a sm_101a sm_103a sm_107a sm_110a", ptx=88)
        return super().requirement()

    def lower(self, target: Target) -> Value:
        block = "" if self.blockScale.data == "default" else f".{self.blockScale.data}"
        if self.is_newest and target.is_llvm_22:
            qualifiers = f"block_scale{block}.{self.collector_qualifiers}"
            scales = at(self.scaleA), at(self.scaleB)
            return self.start(group_qualifier(self.ctaGroup), qualifiers, *scales)
        flags = map(Const, (self.ctaGroup.index + 1, *self.collector_flags))
        name = f"{self.prefix}.{self.kind.data}.block_scale{block}"
        return Intrinsic(name, [*self.operands, *flags])


class WeightStationary(MMAOp):
    KEYWORDS: ClassVar = {"collector_b": "collectorOp"}

    zeroColMask = opt_operand_def(i64)
    collectorBBuffer = prop_def(
        Tcgen05MMACollectorBBuffer, default_value=Tcgen05MMACollectorBBuffer("b0")
    )

    def lower(self, target: Target) -> Value:
        if self.is_newest and target.is_llvm_22:
            collector = f"collector::{self.collectorBBuffer.data}::{self.collectorOp.data}"
            return self.start("cta_group::1", collector, last=self.zeroColMask)
        flags = self.kind.index, self.collectorBBuffer.index, self.collectorOp.index
        name = self.prefix + (".zero_col_mask" if self.zeroColMask else "")
        since = Version.NEWEST if self.is_newest else OUR_LLVM
        return Intrinsic(name, [*self.operands, *map(Const, flags)], since=since)


@irdl_op_definition
class Tcgen05MMAOp(Factors, Plain):
    """Start D = A * B, adding the old D, divided by 2 to the `scale`, if `enableInputD` holds."""

    name = "nvvm.tcgen05.mma"
    SYNTAX: ClassVar = f"{FACTORS} {_SCALE_AND_MASK} {TYPES}"


@irdl_op_definition
class Tcgen05MMASparseOp(Factors, Sparse, Plain):
    """Start a multiplication into tensor memory, with a sparse A."""

    name = "nvvm.tcgen05.mma.sp"
    SYNTAX: ClassVar = f"{FACTORS} `,` $sparseMetadata {_SCALE_AND_MASK} {TYPES}"


@irdl_op_definition
class Tcgen05MMABlockScaleOp(Factors, BlockScaled):
    """Start a multiplication into tensor memory, with a scale for each block of A and of B."""

    name = "nvvm.tcgen05.mma.block_scale"
    SYNTAX: ClassVar = f"operands {TYPES}"


@irdl_op_definition
class Tcgen05MMASparseBlockScaleOp(Factors, Sparse, BlockScaled):
    """Start a block-scaled multiplication into tensor memory, with a sparse A."""

    name = "nvvm.tcgen05.mma.sp.block_scale"
    SYNTAX: ClassVar = f"operands {TYPES}"


@irdl_op_definition
class Tcgen05MMAWsOp(Factors, WeightStationary):
    """Start a multiplication into tensor memory that can keep B in a collector buffer."""

    name = "nvvm.tcgen05.mma.ws"
    SYNTAX: ClassVar = f"operands {TYPES}"


@irdl_op_definition
class Tcgen05MMAWsSparseOp(Factors, Sparse, WeightStationary):
    """Start a weight-stationary multiplication into tensor memory, with a sparse A."""

    name = "nvvm.tcgen05.mma.ws.sp"
    SYNTAX: ClassVar = f"operands {TYPES}"
