"""Allocating tensor memory, and copying into and within it."""

from collections.abc import Iterable
from typing import ClassVar

from xdsl.dialects.builtin import i32, i64
from xdsl.irdl import irdl_op_definition, operand_def, opt_prop_def, prop_def

from ..attribute import EnumAttr
from ..constraints import BOOL, pointer, require
from ..steps import Immediate, Intrinsic, Value, flag
from ..suggest import either
from ..target import Chips, Requirement, Target
from .base import GENERIC, SHARED, TENSOR
from .ptx import CONVERGENT, MEMORY, at, instruction
from .tcgen05_sync import GroupOp, group_qualifier, shared_suffix

COLUMN_COUNTS = (32, 64, 128, 256, 512)
EXCLUSIVE_COLUMN_COUNTS = range(32, 577, 32)
# Each shape of a copy, with the ways that it can be multicast.
MULTICASTS = {
    "shape_128x256b": ("none",),
    "shape_4x256b": ("none",),
    "shape_128x128b": ("none",),
    "shape_64x128b": ("warpx2_02_13", "warpx2_01_23"),
    "shape_32x128b": ("warpx4",),
}


class Tcgen05CpShape(EnumAttr):
    name = "nvvm.tcgen05_cp_shape"
    CASES = tuple(MULTICASTS)


class Tcgen05CpMulticast(EnumAttr):
    name = "nvvm.tcgen05_cp_multicast"
    CASES = ("none", "warpx2_02_13", "warpx2_01_23", "warpx4")


class Tcgen05CpSrcFormat(EnumAttr):
    name = "nvvm.tcgen05_cp_src_fmt"
    CASES = ("b6x16_p32", "b4x16_p64")


class ColumnsOp(GroupOp):
    """An exclusive allocation is the only one, so its size need not be a power of two."""

    SYNTAX: ClassVar = "operands attr-dict `:` type(operands)"
    KEYWORDS: ClassVar = {"exclusive": "isExclusive"}

    isExclusive = opt_prop_def(BOOL)

    def immediates(self) -> Iterable[Immediate]:
        allowed = EXCLUSIVE_COLUMN_COUNTS if self.isExclusive else COLUMN_COUNTS
        return [Immediate(self.operands[1], "the number of columns", allowed)]

    def requirement(self) -> Requirement:
        return Chips("sm_100f sm_110f", ptx=94) if self.isExclusive else self.REQUIRES

    @property
    def exclusive_opcode(self) -> str:
        verb = self.name.removeprefix("nvvm.")
        return f"{verb}.exclusive.{group_qualifier(self.group)}.sync.aligned"


@irdl_op_definition
class Tcgen05AllocOp(ColumnsOp):
    """Allocate columns of tensor memory, and write their address to shared memory at `addr`."""

    name = "nvvm.tcgen05.alloc"

    addr = operand_def(pointer(GENERIC, SHARED))
    nCols = operand_def(i32)

    def lower(self, target: Target) -> Value:
        if not self.isExclusive:
            return self.call(f"alloc{shared_suffix(self.addr)}")
        if not target.is_llvm_22:
            return self.call("alloc", flag(True))
        space = ".shared::cta" if shared_suffix(self.addr) else ""
        opcode = f"{self.exclusive_opcode}{space}.b32"
        return instruction(opcode, at(self.addr), self.nCols, effects=MEMORY | CONVERGENT)


@irdl_op_definition
class Tcgen05DeallocOp(ColumnsOp):
    """Free columns of tensor memory."""

    name = "nvvm.tcgen05.dealloc"

    taddr = operand_def(pointer(TENSOR))
    nCols = operand_def(i32)

    def lower(self, target: Target) -> Value:
        if not self.isExclusive:
            return self.call("dealloc")
        if not target.is_llvm_22:
            return self.call("dealloc", flag(True))
        return instruction(
            f"{self.exclusive_opcode}.b32", *self.operands, effects=MEMORY | CONVERGENT
        )


@irdl_op_definition
class Tcgen05RelinquishAllocPermitOp(GroupOp):
    """Promise that this CTA allocates no more tensor memory."""

    name = "nvvm.tcgen05.relinquish_alloc_permit"

    def lower(self, target: Target) -> Intrinsic:
        return self.call("relinq.alloc.permit")


@irdl_op_definition
class Tcgen05ShiftOp(GroupOp):
    """Shift the rows of a matrix in tensor memory down by one."""

    name = "nvvm.tcgen05.shift"
    REQUIRES: ClassVar = Chips("sm_100a sm_101a sm_103a sm_107a sm_110a", ptx=86)
    SYNTAX: ClassVar = "$taddr attr-dict `:` type($taddr)"

    taddr = operand_def(pointer(TENSOR))

    def lower(self, target: Target) -> Intrinsic:
        return self.call("shift.down")


@irdl_op_definition
class Tcgen05CpOp(GroupOp):
    """Start a copy from shared memory to tensor memory, widening 4-bit or 6-bit data if asked."""

    name = "nvvm.tcgen05.cp"
    SYNTAX: ClassVar = "operands attr-dict"
    KEYWORDS: ClassVar = {"source_format": "srcFormat"}

    taddr = operand_def(pointer(TENSOR))
    smem_desc = operand_def(i64)
    shape = prop_def(Tcgen05CpShape)
    multicast = prop_def(Tcgen05CpMulticast, default_value=Tcgen05CpMulticast("none"))
    srcFormat = opt_prop_def(Tcgen05CpSrcFormat)

    def verify_(self) -> None:
        shape, multicast = self.shape.data, self.multicast.data
        allowed = MULTICASTS[shape]
        message = f"for {shape} the multicast is {either(allowed)}, not {multicast}"
        require(multicast in allowed, message)

    def lower(self, target: Target) -> Intrinsic:
        multicast = "" if self.multicast.data == "none" else f"_{self.multicast.data}"
        source = f".{self.srcFormat.data}" if self.srcFormat else ""
        return self.call(f"cp.{self.shape.data.removeprefix('shape_')}{multicast}{source}")
