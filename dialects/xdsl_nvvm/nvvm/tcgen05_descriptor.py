"""The descriptor that tells the tensor core where a matrix is in shared memory."""

from typing import ClassVar

from xdsl.dialects.builtin import i1, i8, i32, i64
from xdsl.ir import SSAValue
from xdsl.irdl import irdl_op_definition, operand_def, result_def

from ..steps import Cast, Compute, Const, Value
from ..target import Target
from .base import PureNVVMOp

VERSION = 1 << 46  # bits 46 to 48 are always 0b001


@irdl_op_definition
class Tcgen05MmaSmemDescOp(PureNVVMOp):
    """Pack the fields of a shared memory descriptor. It is plain arithmetic, for any chip."""

    name = "nvvm.tcgen05.mma_smem_desc"
    SYNTAX: ClassVar = "`(` operands `)` attr-dict `:` functional-type(operands, $res)"

    startAddr = operand_def(i32)
    leadingDimOffset = operand_def(i32)
    strideDimOffset = operand_def(i32)
    baseOffset = operand_def(i8)
    leadingDimMode = operand_def(i1)
    swizzleMode = operand_def(i8)
    res = result_def(i64)

    def lower(self, target: Target) -> Value:
        descriptor: Value = Const(0, i64)
        for field in (
            _field(self.startAddr, start=0, bits=14),
            _field(self.leadingDimOffset, start=16, bits=14),
            _field(self.strideDimOffset, start=32, bits=14),
            Const(VERSION, i64),
            _field(self.baseOffset, start=49, bits=3),
            _field(self.leadingDimMode, start=52, bits=1),
            _field(self.swizzleMode, start=61, bits=3),
        ):
            descriptor = Compute("or", [descriptor, field])
        return descriptor


def _field(value: SSAValue, start: int, bits: int) -> Value:
    masked = Compute("and", [Cast("zext", value, i32), Const((1 << bits) - 1)])
    return Compute("shl", [Cast("zext", masked, i64), Const(start, i64)])
