"""Moving small matrices between shared memory and the registers of a warp."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from xdsl.dialects.builtin import IntegerAttr, i32
from xdsl.ir import Attribute
from xdsl.irdl import irdl_op_definition, operand_def, prop_def, result_def, var_operand_def

from ..attribute import INTEGER, EnumAttr, RecordAttr, required
from ..constraints import ANY_VALUE, Integer, pointer, require
from ..steps import Intrinsic, Value
from ..suggest import either
from ..target import Chips, Requirement, Sm, Target
from ..types import struct
from .base import BLACKWELL, SHARED, NVVMOp
from .ptx import CONVERGENT, VOLATILE, Out, instruction


class MMALayout(EnumAttr):
    name = "nvvm.mma_layout"
    CASES = ("row", "col")


class LdStMatrixShape(RecordAttr):
    name = "nvvm.ld_st_matrix_shape"
    FIELDS: ClassVar = dict.fromkeys("mn", required(INTEGER))


class LdStMatrixEltType(EnumAttr):
    name = "nvvm.ld_st_matrix_elt_type"
    CASES = ("b16", "b8", "b8x16.b6x16_p32", "b8x16.b4x16_p64")


class Form(NamedTuple):
    """What one shape of matrix allows."""

    elements: tuple[str, ...]
    layouts: tuple[str, ...]
    counts: tuple[int, ...] = (1, 2, 4)


_PADDED = ("b8x16.b6x16_p32", "b8x16.b4x16_p64")


class MatrixOp(NVVMOp):
    FORMS: ClassVar[Mapping[str, Form]]
    KEYWORDS: ClassVar = {"element_type": "eltType"}

    layout = prop_def(MMALayout)
    shape = prop_def(LdStMatrixShape)
    eltType = prop_def(LdStMatrixEltType)

    @property
    def geometry(self) -> str:
        return f"m{self.shape['m']}n{self.shape['n']}"

    def verify_form(self, count: int) -> None:
        form = self.FORMS.get(self.geometry)
        require(form, f"the shape is {either(self.FORMS)}, not {self.geometry}")
        given = {"eltType": self.eltType.data, "layout": self.layout.data, "matrix count": count}
        for (what, value), allowed in zip(given.items(), form or (), strict=True):
            message = f"for {self.geometry} the {what} is {either(allowed)}, not {value}"
            require(value in allowed, message)

    def call(self, count: str) -> Intrinsic:
        transposed = ".trans" if self.layout.data == "col" else ""
        variant = f"{self.geometry}{count}{transposed}.{self.eltType.data}"
        return Intrinsic(f"{self.name}.sync.aligned.{variant}", self.operands)

    def requirement(self) -> Requirement:
        return self.REQUIRES if self.geometry == "m8n8" else Chips(BLACKWELL, ptx=86)


@irdl_op_definition
class LdMatrixOp(MatrixOp):
    """Load `num` matrices from shared memory, with each lane giving the address of one row."""

    name = "nvvm.ldmatrix"
    REQUIRES: ClassVar = Sm(75, ptx=65)
    SYNTAX: ClassVar = "$ptr attr-dict `:` functional-type($ptr, $res)"
    FORMS: ClassVar = {
        "m8n8": Form(("b16",), ("row", "col")),
        "m8n16": Form(_PADDED, ("row",)),
        "m16n16": Form(("b8", *_PADDED), ("col",), counts=(1, 2)),
    }

    ptr = operand_def(pointer(SHARED))
    res = result_def(ANY_VALUE)
    num = prop_def(Integer(i32, (1, 2, 4)))

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Attribute]
    ) -> Mapping[str, Attribute]:
        count, shape = properties.get("num"), properties.get("shape")
        if not isinstance(count, IntegerAttr) or not isinstance(shape, LdStMatrixShape):
            return {}
        registers = count.value.data * (2 if shape["m"] == 16 else 1)
        return {"res": i32 if registers == 1 else struct(*[i32] * min(registers, 8))}

    def verify_(self) -> None:
        self.verify_form(self.num.value.data)
        expected = self.infer_types({}, self.properties)["res"]
        require(self.res.type == expected, f"the result is {expected}, not {self.res.type}")

    def lower(self, target: Target) -> Intrinsic:
        return self.call(f".x{self.num.value.data}")


@irdl_op_definition
class StMatrixOp(MatrixOp):
    """Store a matrix for each source to shared memory."""

    name = "nvvm.stmatrix"
    REQUIRES: ClassVar = Sm(90, ptx=78)
    SYNTAX: ClassVar = "operands attr-dict `:` type(operands)"
    FORMS: ClassVar = {"m8n8": Form(("b16",), ("row", "col")), "m16n8": Form(("b8",), ("col",))}

    ptr = operand_def(pointer(SHARED))
    sources = var_operand_def(i32)

    def verify_(self) -> None:
        self.verify_form(len(self.sources))

    def lower(self, target: Target) -> Intrinsic:
        return self.call(f".x{len(self.sources)}")


@irdl_op_definition
class MovMatrixOp(MatrixOp):
    """Transpose a matrix that is held in the registers of a warp."""

    name = "nvvm.movmatrix"
    REQUIRES: ClassVar = Sm(75, ptx=78)
    SYNTAX: ClassVar = "$src attr-dict `:` type($src)"
    FORMS: ClassVar = {"m8n8": Form(("b16",), ("col",))}

    src = operand_def(i32)
    dst = result_def(i32)
    layout = prop_def(MMALayout, default_value=MMALayout("col"))

    def verify_(self) -> None:
        self.verify_form(1)

    def lower(self, target: Target) -> Value:
        if target.is_llvm_22:
            opcode = "movmatrix.sync.aligned.m8n8.trans.b16"
            return instruction(opcode, Out(i32), self.src, effects=VOLATILE | CONVERGENT)
        return self.call("")
