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
from ..steps import Const, Immediate, Intrinsic
from ..suggest import either
from ..target import Chips, Requirement, Target
from ..types import ptr, vector, vector_length
from .base import SEGMENTS, TENSOR, CTAGroup
from .tcgen05_sync import Tcgen05Op

UNSCALED_KINDS = ("f16", "tf32", "f8f6f4", "i8")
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


def collector_def() -> Any:
    return prop_def(Tcgen05MMACollectorOp, default_value=Tcgen05MMACollectorOp("discard"))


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

    def requirement(self) -> Requirement:
        return Chips("sm_100a sm_101a sm_110a", ptx=86) if self.kind.data == "i8" else self.REQUIRES


class Plain(MMAOp):
    scaleInputD = opt_operand_def(i64)
    disableOutputLane = opt_operand_def(LANE_MASK)
    ctaGroup = prop_def(CTAGroup)
    aShift = opt_prop_def(UnitAttr)

    irdl_options = SEGMENTS

    def verify_(self) -> None:
        super().verify_()
        verify_lane_mask(self.disableOutputLane, self.ctaGroup)
        kind, collector = self.kind.data, self.collectorOp.data
        if self.scaleInputD:
            require(kind in ("f16", "tf32"), f"scale is for the kinds f16 and tf32, not {kind}")
        if self.aShift:
            require(self.prefix.endswith("tensor"), "aShift needs matrix A in tensor memory")
            require(
                collector in ("discard", "lastuse"),
                f"with aShift, collectorOp is discard or lastuse, not {collector}",
            )

    def immediates(self) -> Iterable[Immediate]:
        return [Immediate(self.scaleInputD, "the scale", range(16), required=True)]

    def requirement(self) -> Requirement:
        return Chips("sm_100a sm_100f", ptx=86) if self.scaleInputD else super().requirement()

    def lower(self, target: Target) -> Intrinsic:
        name, group = self.prefix, self.ctaGroup.index + 1
        flags = [self.kind.index, group, self.collectorOp.index]
        if self.scaleInputD:
            name += ".scale_d"
        if self.disableOutputLane:
            name += f".disable_output_lane.cg{group}"
            del flags[1]
        if self.aShift:
            name += ".ashift"
        return Intrinsic(name, [*self.operands, *map(Const, flags)])


class BlockScaled(MMAOp):
    KINDS: ClassVar = tuple(BLOCKS)
    REQUIRES: ClassVar = Tcgen05Op.REQUIRES._replace(ptx=88)  # LLVM always spells the block's size

    scaleA = operand_def(pointer(TENSOR))
    scaleB = operand_def(pointer(TENSOR))
    ctaGroup = prop_def(CTAGroup)
    blockScale = prop_def(Tcgen05MMABlockScale, default_value=Tcgen05MMABlockScale("default"))

    def verify_(self) -> None:
        super().verify_()
        kind, block = self.kind.data, self.blockScale.data
        allowed = BLOCKS[kind]
        require(block in allowed, f"for {kind} blockScale is {either(allowed)}, not {block}")

    def requirement(self) -> Requirement:
        if isinstance(self, Sparse) and self.kind.data != "mxf8f6f4":
            return Chips("sm_100a sm_101a sm_103a sm_107a sm_110a", ptx=88)
        return self.REQUIRES

    def lower(self, target: Target) -> Intrinsic:
        block = "" if self.blockScale.data == "default" else f".{self.blockScale.data}"
        flags = map(Const, (self.ctaGroup.index + 1, self.collectorOp.index))
        name = f"{self.prefix}.{self.kind.data}.block_scale{block}"
        return Intrinsic(name, [*self.operands, *flags])


class WeightStationary(MMAOp):
    zeroColMask = opt_operand_def(i64)
    collectorBBuffer = prop_def(
        Tcgen05MMACollectorBBuffer, default_value=Tcgen05MMACollectorBBuffer("b0")
    )

    def lower(self, target: Target) -> Intrinsic:
        flags = self.kind.index, self.collectorBBuffer.index, self.collectorOp.index
        name = self.prefix + (".zero_col_mask" if self.zeroColMask else "")
        return Intrinsic(name, [*self.operands, *map(Const, flags)])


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
