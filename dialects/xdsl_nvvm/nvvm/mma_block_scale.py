"""Matrix multiply-accumulate by a warp, with a scale factor for each block of A and of B."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from xdsl.dialects.builtin import i16, i32
from xdsl.irdl import irdl_op_definition, operand_def, prop_def

from ..attribute import EnumAttr
from ..constraints import require
from ..steps import Immediate, Intrinsic, Value
from ..suggest import either
from ..target import Chips, Requirement, Target
from .base import NVVMOp
from .fragments import F8F6F4, BlockScaleKind
from .mma import FRAGMENTS, SM_120, SPARSITY, TYPES, Sparsity, Variant, WarpMmaOp
from .ptx import Literal, Operand, braced

_SCALES = " ".join(
    f"`scale{matrix}` `[` $scale{matrix}Data `,` $byteId{matrix} `,` $threadId{matrix} `]`"
    for matrix in "AB"
)


class ScaleVecSize(EnumAttr):
    name = "nvvm.scale_vec_size"
    CASES = ("x1", "x2", "x4")


class BlockScaleFormat(EnumAttr):
    name = "nvvm.block_scale_format"
    CASES = ("ue8m0", "ue4m3")


# For each kind, the sizes of the scale vector with the formats of its factors.
SCALINGS = {
    "mxf8f6f4": ("x1 with ue8m0",),
    "mxf4": ("x2 with ue8m0",),
    "mxf4nvf4": ("x2 with ue8m0", "x4 with ue4m3", "x4 with ue8m0"),
}
NEWEST_SCALING = "x4 with ue8m0"  # which came with PTX 9.1, after LLVM 22


class Scales(NVVMOp):
    scaleAData = operand_def(i32)
    byteIdA = operand_def(i16)
    threadIdA = operand_def(i16)
    scaleBData = operand_def(i32)
    byteIdB = operand_def(i16)
    threadIdB = operand_def(i16)


class ScaledMmaOp(WarpMmaOp):
    INTRINSIC: ClassVar[str]
    F8F6F4_VARIANT: ClassVar[Variant]
    FP4_VARIANT: ClassVar[Variant]
    REQUIRES: ClassVar = SM_120

    scaleVecSize = prop_def(ScaleVecSize)
    blockScaleFormat = prop_def(BlockScaleFormat)
    kind = prop_def(BlockScaleKind)

    def variants(self) -> Sequence[Variant]:
        return [self.F8F6F4_VARIANT if self.kind.data == "mxf8f6f4" else self.FP4_VARIANT]

    @property
    def scaling(self) -> str:
        return f"{self.scaleVecSize.data} with {self.blockScaleFormat.data}"

    def verify_(self) -> None:
        self.verify_fragments()
        allowed = SCALINGS[self.kind.data]
        message = f"{self.kind.data} scales by {either(allowed)}, not {self.scaling}"
        require(self.scaling in allowed, message)

    def immediates(self) -> Iterable[Immediate]:
        assert isinstance(self, Scales)
        first_bytes = range(0, 4, int(self.scaleVecSize.data[1]))
        return [
            *super().immediates(),
            Immediate(self.byteIdA, "A's byte id", first_bytes),
            Immediate(self.threadIdA, "A's thread id", range(2)),
            Immediate(self.byteIdB, "B's byte id", first_bytes),
            Immediate(self.threadIdB, "B's thread id", range(4)),
        ]

    def requirement(self) -> Requirement:
        needs = self.variant.needs
        return needs._replace(ptx=91) if self.scaling == NEWEST_SCALING else needs

    def _as_instruction(self) -> Value:
        assert isinstance(self, Scales)
        verb, sparsity = "mma", list[Operand]()
        if isinstance(self, Sparsity):
            verb = "mma.sp::ordered_metadata"
            sparsity = [self.sparseMetadata, Literal(self.sparsitySelector)]
        scale = f"kind::{self.kind.data}.block_scale.scale_vec::{self.scaleVecSize.data[1]}X"
        types = f"{self.type_suffix()}.{self.blockScaleFormat.data}"
        return self.as_instruction(
            f"{verb}.sync.aligned.{self.shape.geometry}.row.col.{scale}.{types}",
            *sparsity,
            *(self.scaleAData, braced([self.byteIdA, self.threadIdA])),
            *(self.scaleBData, braced([self.byteIdB, self.threadIdB])),
        )

    def lower(self, target: Target) -> Value:
        if self.scaling == NEWEST_SCALING and target.is_llvm_22:
            return self._as_instruction()
        scale = f"{self.kind.data}.scale.{self.scaleVecSize.data[1]}x"
        types = f"{self.type_suffix()}.{self.blockScaleFormat.data}"
        variant = f"{self.shape.geometry}.row.col.{scale}.{types}"
        return Intrinsic(f"{self.INTRINSIC}.block.scale.{variant}", self.operands)


@irdl_op_definition
class MmaBlockScaleOp(ScaledMmaOp, Scales):
    """Multiply two block-scaled matrices that a warp holds, and add a third."""

    name = "nvvm.mma.block_scale"
    SYNTAX: ClassVar = f"{FRAGMENTS} {_SCALES} {TYPES}"
    INTRINSIC: ClassVar = "nvvm.mma"
    F8F6F4_VARIANT: ClassVar = Variant(F8F6F4, "m16n8k32", 4, 2, ("f32",), SM_120)
    FP4_VARIANT: ClassVar = Variant(("e2m1",), "m16n8k64", 4, 2, ("f32",), SM_120)


@irdl_op_definition
class MmaSpBlockScaleOp(ScaledMmaOp, Sparsity, Scales):
    """Multiply a sparse block-scaled matrix by a dense one, and add a third."""

    name = "nvvm.mma.sp.block_scale"
    SYNTAX: ClassVar = f"{FRAGMENTS} {SPARSITY} {_SCALES} {TYPES}"
    INTRINSIC: ClassVar = "nvvm.mma.sp.ordered.metadata"
    F8F6F4_VARIANT: ClassVar = Variant(F8F6F4, "m16n8k64", 4, 4, ("f32",), SM_120, selectors=1)
    FP4_VARIANT: ClassVar = Variant(
        ("e2m1",), "m16n8k128", 4, 4, ("f32",), Chips("sm_120a sm_121a", ptx=87), selectors=1
    )

    def verify_(self) -> None:
        super().verify_()
        require(self.orderedMetadata, "a sparse block-scaled multiplication needs orderedMetadata")
