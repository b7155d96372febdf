"""Moving data between tensor memory and the registers of a warp."""

from collections.abc import Iterable
from typing import ClassVar

from xdsl.dialects.builtin import UnitAttr, f32, i32, i64
from xdsl.ir import Attribute
from xdsl.irdl import (
    irdl_op_definition,
    operand_def,
    opt_operand_def,
    opt_prop_def,
    prop_def,
    result_def,
)

from ..attribute import EnumAttr
from ..constraints import ANY_VALUE, ANY_VECTOR, Is, one_of, pointer, require
from ..steps import Const, Extract, Immediate, Intrinsic, Pack, Results, flag
from ..suggest import either
from ..target import Chips, Target
from ..types import scalar_of, struct, vector_length
from .base import TENSOR, dotted
from .ptx import CONVERGENT, MEMORY, Literal, Out, at, braced, instruction
from .redux import ReductionKind
from .tcgen05_sync import Tcgen05Op

# How many registers each lane gets from one repetition of a shape.
REGISTERS = {
    "shape_16x64b": 1,
    "shape_16x128b": 2,
    "shape_16x256b": 4,
    "shape_32x32b": 1,
    "shape_16x32bx2": 1,
}
LENGTHS = (1, 2, 4, 8, 16, 32, 64, 128)
# One register is a vector<1xi32> in MLIR 24, and an i32 in MLIR 22.
WORDS: Is[Attribute] = Is(
    "i32 or a vector of i32", lambda type: ANY_VALUE.test(type) and scalar_of(type) == i32
)


class Tcgen05LdStShape(EnumAttr):
    name = "nvvm.tcgen05_ldst_shape"
    CASES = tuple(REGISTERS)


class TransferOp(Tcgen05Op):
    """The shape 16x32bx2 is two accesses, the second of them `offset` columns further on."""

    offset = opt_operand_def(i64)
    shape = prop_def(Tcgen05LdStShape)

    def verify_data(self, type: Attribute, least: int = 1) -> None:
        shape, length = self.shape.data, vector_length(type) or 1
        allowed = [n for n in LENGTHS if n >= max(least, REGISTERS[shape])]
        require(length in allowed, f"{shape} moves {either(allowed)} registers, not {length}")
        if shape == "shape_16x32bx2":
            require(self.offset, f"{shape} needs an offset")
        else:
            require(not self.offset, f"an offset is for shape_16x32bx2, not {shape}")

    def immediates(self) -> Iterable[Immediate]:
        return [Immediate(self.offset, "the offset", required=True)]

    def intrinsic(self, type: Attribute) -> str:
        repetitions = (vector_length(type) or 1) // REGISTERS[self.shape.data]
        return f"{self.name}.{self.shape.data.removeprefix('shape_')}.x{repetitions}"


@irdl_op_definition
class Tcgen05LdOp(TransferOp):
    """Start a load from tensor memory. With `pack`, two 16-bit columns share each register."""

    name = "nvvm.tcgen05.ld"
    SYNTAX: ClassVar = "$tmemAddr (`,` $offset^)? (`pack` $pack^)? attr-dict `:` type($res)"

    tmemAddr = operand_def(pointer(TENSOR))
    res = result_def(WORDS)
    pack = opt_prop_def(UnitAttr)

    def verify_(self) -> None:
        self.verify_data(self.res.type)

    def lower(self, target: Target) -> Intrinsic:
        return Intrinsic(self.intrinsic(self.res.type), [*self.operands, flag(self.pack)])


@irdl_op_definition
class Tcgen05StOp(TransferOp):
    """Start a store to tensor memory. With `unpack`, each register fills two 16-bit columns."""

    name = "nvvm.tcgen05.st"
    SYNTAX: ClassVar = (
        "$tmemAddr `,` $val (`,` $offset^)? (`unpack` $unpack^)? attr-dict `:` type($val)"
    )

    tmemAddr = operand_def(pointer(TENSOR))
    val = operand_def(WORDS)
    unpack = opt_prop_def(UnitAttr)

    def verify_(self) -> None:
        self.verify_data(self.val.type)

    def lower(self, target: Target) -> Intrinsic:
        address = [self.tmemAddr, self.offset] if self.offset else [self.tmemAddr]
        return Intrinsic(self.intrinsic(self.val.type), [*address, self.val, flag(self.unpack)])


@irdl_op_definition
class Tcgen05LdRedOp(TransferOp):
    """Start a load from tensor memory that also gives each lane's least or greatest value."""

    name = "nvvm.tcgen05.ld.red"
    REQUIRES: ClassVar = Chips("sm_103a sm_103f sm_101a sm_101f sm_110a sm_110f", ptx=88)
    SYNTAX: ClassVar = "$op $addr (`,` $offset^)? attr-dict `:` type($data) `,` type($redVal)"

    addr = operand_def(pointer(TENSOR))
    data = result_def(ANY_VECTOR)
    redVal = result_def(one_of(i32, f32))
    op = prop_def(ReductionKind)
    abs = opt_prop_def(UnitAttr)
    nan = opt_prop_def(UnitAttr)

    def verify_(self) -> None:
        shape, element, kind = self.shape.data, self.redVal.type, self.op.data
        require(kind in ("min", "max"), f"the reduction is min or max, not {kind}")
        require(
            shape in ("shape_32x32b", "shape_16x32bx2"),
            f"the shape is shape_32x32b or shape_16x32bx2, not {shape}",
        )
        self.verify_data(self.data.type, least=2)
        require(
            scalar_of(self.data.type) == element,
            f"the data is a vector of the reduced type {element}, not {self.data.type}",
        )
        require(element == f32 or not (self.abs or self.nan), "abs and nan are for f32, not i32")

    def _as_instruction(self) -> Results:
        element, length = self.redVal.type, vector_length(self.data.type) or 1
        opcode = dotted(
            f"tcgen05.ld.red.sync.aligned.{self.shape.data.removeprefix('shape_')}.x{length}",
            self.op.data,
            self.abs and "abs",
            self.nan and "NaN",
            "f32" if element == f32 else "u32",
        )
        outputs = braced([Out(element)] * length), Out(element)
        load = instruction(
            opcode, *outputs, at(self.addr), Literal(self.offset), effects=MEMORY | CONVERGENT
        )
        *data, reduced = (Extract(load, index) for index in range(length + 1))
        return Results([Pack(self.data.type, data), reduced])

    def lower(self, target: Target) -> Results:
        if target.is_llvm_22:
            return self._as_instruction()
        arguments = [*self.operands, Const(int(self.op.data == "max"))]
        if self.redVal.type == f32:
            arguments += [flag(self.abs), flag(self.nan)]
        name = f"{self.intrinsic(self.data.type)}.{self.redVal.type}"
        both = Intrinsic(name, arguments, struct(self.data.type, self.redVal.type))
        return Results([Extract(both, 0), Extract(both, 1)])
