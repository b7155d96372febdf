"""Multiplications into tensor memory that expand B through a look-up table as they read it.

Only the newest MLIR has these ops, so they have only the syntax that spells attributes as clauses.
"""

from typing import ClassVar

from xdsl.irdl import irdl_op_definition, operand_def, opt_operand_def, prop_def

from ..constraints import pointer, require
from ..steps import Const, Intrinsic, Value
from ..target import Target
from .base import RUBIN, TENSOR, CTAGroup
from .ptx import at
from .tcgen05_mma import (
    FACTORS,
    LANE_MASK,
    TYPES,
    Factors,
    Tcgen05MMABlockScale,
    collector_def,
    lane_mask,
    verify_lane_mask,
)
from .tcgen05_sync import Tcgen05Op, group_qualifier

_GROUP = "`cta_group` `=` $ctaGroup"
_COLLECTORS = "`collector_a` `=` enum($collectorOpA)^ | `collector_b` `=` enum($collectorOpB)^"


class DecompressOp(Factors):
    REQUIRES: ClassVar = RUBIN

    ctaGroup = prop_def(CTAGroup)
    collectorOpA = collector_def()
    collectorOpB = collector_def()

    def opcode(self, kind: str) -> str:
        collectors = (
            f"collector::a::{self.collectorOpA.data}.collector::b::{self.collectorOpB.data}"
        )
        return f"tcgen05.mma.{group_qualifier(self.ctaGroup)}.kind::{kind}.{collectors}"

    def call(self, variant: str, *, names_group: bool = False) -> Intrinsic:
        group = [] if names_group else [self.ctaGroup.index + 1]
        flags = map(Const, [*group, self.collectorOpA.index, self.collectorOpB.index])
        name = f"nvvm.tcgen05.mma.{self.a_space}.{variant}.decompress_b"
        return Intrinsic(name, [*self.operands, *flags])


class Unscaled(Tcgen05Op):
    decompressBMetadata = operand_def(pointer(TENSOR))
    disableOutputLane = opt_operand_def(LANE_MASK)


class Scaled(Tcgen05Op):
    scaleA = operand_def(pointer(TENSOR))
    scaleB = operand_def(pointer(TENSOR))
    decompressBMetadata = operand_def(pointer(TENSOR))


@irdl_op_definition
class Tcgen05MMADecompressBOp(DecompressOp, Unscaled):
    """Start a multiplication into tensor memory, with a compressed B."""

    name = "nvvm.tcgen05.mma.decompress_b"
    SYNTAX: ClassVar = (
        f"{FACTORS} `,` $decompressBMetadata (`,` `mask` `=` $disableOutputLane^)? "
        f"{_GROUP} oilist({_COLLECTORS}) {TYPES}"
    )

    def verify_(self) -> None:
        verify_lane_mask(self.disableOutputLane, self.ctaGroup)

    def lower(self, target: Target) -> Value:
        if target.is_llvm_22:
            opcode, mask = self.opcode("f8f6f4.decompress::lut::b"), self.disableOutputLane
            return self.as_instruction(opcode, self.decompressBMetadata, lane_mask(mask))
        if not self.disableOutputLane:
            return self.call("f8f6f4")
        variant = f"f8f6f4.disable_output_lane.cg{self.ctaGroup.index + 1}"
        return self.call(variant, names_group=True)


@irdl_op_definition
class Tcgen05MMABlockScaleDecompressBOp(DecompressOp, Scaled):
    """Start a block-scaled multiplication into tensor memory, with a compressed B."""

    name = "nvvm.tcgen05.mma.block_scale.decompress_b"
    SYNTAX: ClassVar = (
        f"operands {_GROUP} oilist(`block_scale` `=` enum($blockScale)^ | {_COLLECTORS}) {TYPES}"
    )

    blockScale = prop_def(Tcgen05MMABlockScale, default_value=Tcgen05MMABlockScale("block32"))

    def verify_(self) -> None:
        require(self.blockScale.data != "block16", "block_scale is block32, not block16")

    def lower(self, target: Target) -> Value:
        if target.is_llvm_22:
            opcode = self.opcode("mxf8f6f4.block_scale.decompress::lut::b.block32")
            scales = at(self.scaleA), at(self.scaleB)
            return self.as_instruction(opcode, self.decompressBMetadata, *scales)
        return self.call("mxf8f6f4.block_scale.block32")
