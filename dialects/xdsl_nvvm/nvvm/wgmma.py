"""Asynchronous matrix multiply-accumulate by a warpgroup. LLVM has no intrinsic for it."""

from typing import ClassVar, NamedTuple

from xdsl.dialects.builtin import f32, i32, i64
from xdsl.ir import Attribute
from xdsl.irdl import (
    VarConstraint,
    irdl_op_definition,
    operand_def,
    opt_prop_def,
    prop_def,
    result_def,
)

from ..attribute import EnumAttr
from ..constraints import ANY_STRUCT, require
from ..steps import Const, Extract, InlineAsm
from ..suggest import either
from ..target import Requirement, Target
from ..types import struct_fields
from .fragments import F16X2, FP8, INT8, MMAIntOverflow, MMAShape
from .matrix import MMALayout
from .wgmma_sync import WgmmaOp


class WGMMAType(EnumAttr):
    name = "nvvm.wgmma_type"
    CASES = ("f16", "bf16", "tf32", "b1", *INT8, *FP8, "f32", "s32")


class WGMMAScaleIn(EnumAttr):
    name = "nvvm.wgmma_scale_in"
    CASES = ("one", "neg")


class WGMMAScaleOut(EnumAttr):
    name = "nvvm.wgmma_scale_out"
    CASES = ("zero", "one")


class Variant(NamedTuple):
    """A and B may be any two of `inputs`."""

    inputs: tuple[str, ...]
    k: int
    accumulators: tuple[str, ...]
    can_transpose: bool = False


VARIANTS = {
    type: row
    for row in (
        Variant(("f16",), 16, ("f16", "f32"), can_transpose=True),
        Variant(("bf16",), 16, ("f32",), can_transpose=True),
        Variant(("tf32",), 8, ("f32",)),
        Variant(FP8, 32, ("f16", "f32")),
        Variant(INT8, 32, ("s32",)),
        Variant(("b1",), 256, ("s32",)),
    )
    for type in row.inputs
}


@irdl_op_definition
class WgmmaMmaAsyncOp(WgmmaOp):
    """Start to multiply two matrices in shared memory, adding to the registers in `inouts`."""

    name = "nvvm.wgmma.mma_async"
    SYNTAX: ClassVar = (
        "$descriptorA `,` $descriptorB `,` $inouts `,` $shape `,` "
        "`D` `[` $typeD `,` $scaleD (`,` $satfinite^)? `]` `,` "
        "`A` `[` $typeA `,` $scaleA `,` $layoutA `]` `,` "
        "`B` `[` $typeB `,` $scaleB `,` $layoutB `]` attr-dict `:` type($inouts) `->` type($res)"
    )
    ACCUMULATOR: ClassVar = VarConstraint("T", ANY_STRUCT)

    inouts = operand_def(ACCUMULATOR)
    descriptorA = operand_def(i64)
    descriptorB = operand_def(i64)
    res = result_def(ACCUMULATOR)
    shape = prop_def(MMAShape)
    typeA = prop_def(WGMMAType)
    typeB = prop_def(WGMMAType)
    typeD = prop_def(WGMMAType)
    scaleA = prop_def(WGMMAScaleIn)
    scaleB = prop_def(WGMMAScaleIn)
    scaleD = prop_def(WGMMAScaleOut)
    layoutA = prop_def(MMALayout)
    layoutB = prop_def(MMALayout)
    satfinite = opt_prop_def(MMAIntOverflow)

    @property
    def registers(self) -> list[Attribute]:
        return list(struct_fields(self.inouts.type) or ())

    @property
    def saturates(self) -> bool:
        return self.satfinite is not None and self.satfinite.data == "satfinite"

    @property
    def transposes(self) -> tuple[bool, bool]:
        return self.layoutA.data == "col", self.layoutB.data == "row"

    def verify_(self) -> None:
        a, b, d = self.typeA.data, self.typeB.data, self.typeD.data
        require(a in VARIANTS, f"the type of A is {either(VARIANTS)}, not {a}")
        row = VARIANTS[a]
        require(b in row.inputs, f"when A is {a}, B is {either(row.inputs)}, not {b}")
        require(d in row.accumulators, f"when A is {a}, D is {either(row.accumulators)}, not {d}")
        self._verify_shape(row)
        require(
            row.can_transpose or not any(self.transposes),
            f"only f16 and bf16 can be transposed: for {a}, A is row and B is col",
        )
        negates = "neg" in (self.scaleA.data, self.scaleB.data)
        require(not (negates and d == "s32"), "integer inputs cannot be negated: use <one>")
        require(a in INT8 or not self.saturates, f"satfinite is for s8 and u8, not {a}")

        fields = self.registers
        count = self.shape["n"] // (4 if d == "f16" else 2)
        require(len(fields) == count, f"D takes {count} registers, not {len(fields)}")
        require(
            fields[0] in (f32, i32, F16X2) and fields.count(fields[0]) == count,
            "the registers of D are all f32, all i32 or all vector<2xf16>",
        )

    def _verify_shape(self, row: Variant) -> None:
        m, n, k = (self.shape[key] for key in "mnk")
        require(m == 64, f"m is 64, not {m}")
        require(k == row.k, f"for {self.typeA.data}, k is {row.k}, not {k}")
        require(n in range(8, 257, 8), f"n is a multiple of 8 from 8 to 256, not {n}")
        if self.typeD.data == "s32":
            require(n < 32 or n % 16 == 0, f"for integers, n above 32 is a multiple of 16, not {n}")

    def requirement(self) -> Requirement:
        mixes_signs = self.typeA.data in INT8 and self.typeA != self.typeB
        return self.REQUIRES._replace(ptx=84) if mixes_signs else self.REQUIRES

    def lower(self, target: Target) -> InlineAsm:
        fields = self.registers
        count = len(fields)
        # The asm's operands: the outputs, the inputs tied to them, the descriptors, the constants.
        first = 2 * count
        constants = [self.scaleD.index]
        if self.typeD.data != "s32":
            constants += [-1 if scale.data == "neg" else 1 for scale in (self.scaleA, self.scaleB)]
        if VARIANTS[self.typeA.data].can_transpose:
            constants += map(int, self.transposes)

        types = f"{self.typeD.data}.{self.typeA.data}.{self.typeB.data}"
        modifier = ".and.popc" if self.typeA.data == "b1" else ".satfinite" * self.saturates
        outputs = ", ".join(f"${index}" for index in range(count))
        # The doubled space is upstream's, which CHECK lines may rely on.
        pairs = "".join(
            f", ${first + i},  ${first + i + 1}" for i in range(3, len(constants) + 2, 2)
        )
        text = (
            f"{{\n.reg .pred p;\nsetp.ne.b32 p, ${first + 2}, 0;\n"
            f"wgmma.mma_async.sync.aligned.{self.shape.geometry}.{types}{modifier} "
            f"{{{outputs}}}, ${first}, ${first + 1}, p{pairs};\n}}\n"
        )
        register = "=r" if fields[0] == i32 else "=f"
        constraints = [
            *[register] * count,
            *map(str, range(count)),
            "l",
            "l",
            *"n" * len(constants),
        ]
        inputs = [Extract(self.inouts, index) for index in range(count)]
        arguments = [*inputs, self.descriptorA, self.descriptorB, *map(Const, constants)]
        return InlineAsm(text, ",".join(constraints), arguments)
