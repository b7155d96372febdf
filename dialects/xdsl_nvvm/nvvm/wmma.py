"""Matrix multiply-accumulate by a warp, on fragments whose layout is the hardware's secret."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from xdsl.dialects.builtin import i32
from xdsl.ir import Attribute
from xdsl.irdl import irdl_op_definition, operand_def, prop_def, result_def, var_operand_def

from ..attribute import EnumAttr
from ..constraints import ANY_STRUCT, ANY_VALUE, Integer, pointer, require
from ..steps import Intrinsic, Pack, Value
from ..suggest import either
from ..target import Requirement, Sm, Target
from ..types import struct_fields
from .base import GENERIC, GLOBAL, SHARED, NVVMOp
from .fragments import MMAType, registers, verify_registers, verify_result
from .matrix import MMALayout


class MMAFrag(EnumAttr):
    name = "nvvm.mma_frag"
    CASES = ("a", "b", "c")


class Variant(NamedTuple):
    """How many registers hold A, B, and each type of C."""

    a: int
    b: int
    c: Mapping[str, int]
    needs: Requirement


_HALF, _S32 = {"f16": 4, "f32": 8}, {"s32": 8}
_INT8 = {
    "m16n16k16": Variant(2, 2, _S32, Sm(72, ptx=63)),
    "m32n8k16": Variant(4, 1, _S32, Sm(72, ptx=63)),
    "m8n32k16": Variant(1, 4, _S32, Sm(72, ptx=63)),
}
# By the type of A and B, then by shape.
VARIANTS = {
    "f16": {
        "m16n16k16": Variant(8, 8, _HALF, Sm(70, ptx=60)),
        "m32n8k16": Variant(8, 8, _HALF, Sm(70, ptx=61)),
        "m8n32k16": Variant(8, 8, _HALF, Sm(70, ptx=61)),
    },
    "s8": _INT8,
    "u8": _INT8,
    "tf32": {"m16n16k8": Variant(4, 4, {"f32": 8}, Sm(80, ptx=70))},
    "f64": {"m8n8k4": Variant(1, 1, {"f64": 2}, Sm(80, ptx=70))},
}


class WMMAOp(NVVMOp):
    REQUIRES: ClassVar = Sm(70, ptx=60)

    m = prop_def(Integer(i32))
    n = prop_def(Integer(i32))
    k = prop_def(Integer(i32))

    @property
    def geometry(self) -> str:
        return f"m{self.m.value.data}n{self.n.value.data}k{self.k.value.data}"

    def variant(self, fragment: str, element: str) -> Variant:
        """The variant of the op's shape in which fragment "a", "b" or "c" has these elements."""
        by_element: dict[str, dict[str, Variant]] = {}
        for inputs, shapes in VARIANTS.items():
            for shape, row in shapes.items():
                for type in row.c if fragment == "c" else [inputs]:
                    by_element.setdefault(type, {})[shape] = row
        known = either(by_element)
        require(element in by_element, f"fragment {fragment} holds {known}, not {element}")
        shapes, shape = by_element[element], self.geometry
        require(shape in shapes, f"for {element} the shape is {either(shapes)}, not {shape}")
        return shapes[shape]

    def registers(self, fragment: str, element: str) -> list[Attribute]:
        row = self.variant(fragment, element)
        return registers(element, row.c[element] if fragment == "c" else getattr(row, fragment))


@irdl_op_definition
class WMMALoadOp(WMMAOp):
    """Load fragment A, B or C from a matrix whose rows or columns are `stride` elements apart."""

    name = "nvvm.wmma.load"
    SYNTAX: ClassVar = "operands attr-dict `:` functional-type($ptr, $res)"
    KEYWORDS: ClassVar = {"element_type": "eltype", "fragment": "frag"}

    ptr = operand_def(pointer(GENERIC, GLOBAL, SHARED))
    stride = operand_def(i32)
    res = result_def(ANY_VALUE)
    layout = prop_def(MMALayout)
    eltype = prop_def(MMAType)
    frag = prop_def(MMAFrag)

    def verify_(self) -> None:
        expected = self.registers(self.frag.data, self.eltype.data)
        verify_result(self.res.type, expected)

    def requirement(self) -> Requirement:
        return self.variant(self.frag.data, self.eltype.data).needs

    def lower(self, target: Target) -> Value:
        variant = f"{self.frag.data}.{self.layout.data}.stride.{self.eltype.data}"
        load = Intrinsic(f"nvvm.wmma.{self.geometry}.load.{variant}", self.operands)
        if struct_fields(self.res.type) == (i32,):  # LLVM gives a single register bare
            return Pack(self.res.type, [load._replace(type=i32)])
        return load


@irdl_op_definition
class WMMAStoreOp(WMMAOp):
    """Store an accumulator to a matrix whose rows or columns are `stride` elements apart."""

    name = "nvvm.wmma.store"
    SYNTAX: ClassVar = "$ptr `,` $stride `,` $args attr-dict `:` type($ptr) `,` type($args)"
    KEYWORDS: ClassVar = {"element_type": "eltype"}

    ptr = operand_def(pointer(GENERIC, GLOBAL, SHARED))
    args = var_operand_def(ANY_VALUE)
    stride = operand_def(i32)
    layout = prop_def(MMALayout)
    eltype = prop_def(MMAType)

    def verify_(self) -> None:
        verify_registers("the fragment", self.args.types, self.registers("c", self.eltype.data))

    def requirement(self) -> Requirement:
        return self.variant("c", self.eltype.data).needs

    def lower(self, target: Target) -> Intrinsic:
        variant = f"{self.layout.data}.stride.{self.eltype.data}"
        return Intrinsic(f"nvvm.wmma.{self.geometry}.store.d.{variant}", self.operands)


@irdl_op_definition
class WMMAMmaOp(WMMAOp):
    """Multiply fragments A and B, both of `eltypeA`, and add C, of `eltypeB`."""

    name = "nvvm.wmma.mma"
    SYNTAX: ClassVar = "$args attr-dict `:` functional-type($args, $res)"
    KEYWORDS: ClassVar = {"element_type_a": "eltypeA", "element_type_b": "eltypeB"}

    args = var_operand_def(ANY_VALUE)
    res = result_def(ANY_STRUCT)
    layoutA = prop_def(MMALayout)
    layoutB = prop_def(MMALayout)
    eltypeA = prop_def(MMAType)
    eltypeB = prop_def(MMAType)

    def verify_(self) -> None:
        inputs, output = self.eltypeA.data, self.eltypeB.data
        allowed = self.variant("a", inputs).c
        require(output in allowed, f"for {inputs}, eltypeB is {either(allowed)}, not {output}")
        accumulator = self.registers("c", output)
        expected = self.registers("a", inputs) + self.registers("b", inputs) + accumulator
        verify_registers("the operand list", self.args.types, expected)
        verify_result(self.res.type, accumulator)

    def requirement(self) -> Requirement:
        return self.variant("a", self.eltypeA.data).needs

    def lower(self, target: Target) -> Intrinsic:
        inputs, output = self.eltypeA.data, self.eltypeB.data
        types = f"{output}.{output}" if inputs == "f16" else inputs
        layouts = f"{self.layoutA.data}.{self.layoutB.data}"
        return Intrinsic(f"nvvm.wmma.{self.geometry}.mma.{layouts}.{types}", self.operands)
