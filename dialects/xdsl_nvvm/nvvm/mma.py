"""Matrix multiply-accumulate by a warp: D = A * B + C, with A dense or sparse."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, NamedTuple

from xdsl.dialects.builtin import UnitAttr, i32
from xdsl.ir import Attribute
from xdsl.irdl import (
    IRDLOperation,
    irdl_op_definition,
    operand_def,
    opt_prop_def,
    prop_def,
    result_def,
    var_operand_def,
)
from xdsl.irdl.declarative_assembly_format import (
    CustomDirective,
    ParsingState,
    PrintingState,
    irdl_custom_directive,
)
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.utils.exceptions import VerifyException

from ..attribute import EnumAttr
from ..constraints import ANY_STRUCT, ANY_VALUE, require
from ..steps import Immediate, Intrinsic, Value
from ..suggest import either
from ..target import Chips, Requirement, Sm, Target
from ..types import struct, struct_fields
from .base import SEGMENTS, NVVMOp
from .fragments import (
    F8F6F4,
    FP8,
    INT4,
    INT8,
    MMAIntOverflow,
    MMAShape,
    MMAType,
    element_held_by,
    registers,
    verify_registers,
    verify_result,
)
from .matrix import MMALayout
from .ptx import CONVERGENT, Operand, Out, braced, instruction, llvm_22_cannot_select

SM_120 = Chips("sm_120a sm_120f", ptx=87)
FRAGMENTS = "`A` `[` $operandA `]` `B` `[` $operandB `]` `C` `[` $operandC `]`"
SPARSITY = "`sparseMetadata` `[` $sparseMetadata `]` `selector` `[` $sparsitySelector `]`"
TYPES = "attr-dict `:` custom<FragmentTypes>() `->` type($res)"


class MMAB1Op(EnumAttr):
    name = "nvvm.mma_b1op"
    CASES = ("none", "xor_popc", "and_popc")


class MMAKind(EnumAttr):
    name = "nvvm.mma_kind"
    CASES = ("f8f6f4",)


class Variant(NamedTuple):
    """A row of the PTX manual's table. A and B may be any two of `inputs`."""

    inputs: tuple[str, ...]
    shape: str
    a: int  # registers
    b: int
    accumulators: tuple[str, ...]
    needs: Requirement
    selectors: int = 0  # for a sparse A, how many values the selector has


_HALF, _F32, _S32 = ("f16", "f32"), ("f32",), ("s32",)
DENSE = (
    Variant(("f16",), "m8n8k4", 2, 2, _HALF, Sm(70, ptx=64)),
    Variant(("f16",), "m16n8k8", 2, 1, _HALF, Sm(75, ptx=65)),
    Variant(("f16",), "m16n8k16", 4, 2, _HALF, Sm(80, ptx=70)),
    Variant(("bf16",), "m16n8k8", 2, 1, _F32, Sm(80, ptx=70)),
    Variant(("bf16",), "m16n8k16", 4, 2, _F32, Sm(80, ptx=70)),
    Variant(("tf32",), "m16n8k4", 2, 1, _F32, Sm(80, ptx=70)),
    Variant(("tf32",), "m16n8k8", 4, 2, _F32, Sm(80, ptx=70)),
    Variant(("f64",), "m8n8k4", 1, 1, ("f64",), Sm(80, ptx=70)),
    Variant(FP8, "m16n8k16", 2, 1, _HALF, Sm(89, ptx=87)),
    Variant(FP8, "m16n8k32", 4, 2, _HALF, Sm(89, ptx=84)),
    Variant(INT8, "m8n8k16", 1, 1, _S32, Sm(75, ptx=65)),
    Variant(INT8, "m16n8k16", 2, 1, _S32, Sm(80, ptx=70)),
    Variant(INT8, "m16n8k32", 4, 2, _S32, Sm(80, ptx=70)),
    Variant(INT4, "m8n8k32", 1, 1, _S32, Sm(75, ptx=65)),
    Variant(INT4, "m16n8k32", 2, 1, _S32, Sm(80, ptx=70)),
    Variant(INT4, "m16n8k64", 4, 2, _S32, Sm(80, ptx=70)),
    Variant(("b1",), "m8n8k128", 1, 1, _S32, Sm(75, ptx=70)),
    Variant(("b1",), "m16n8k128", 2, 1, _S32, Sm(80, ptx=70)),
    Variant(("b1",), "m16n8k256", 4, 2, _S32, Sm(80, ptx=70)),
)
SPARSE = (
    Variant(("f16",), "m16n8k16", 2, 2, _HALF, Sm(80, ptx=71), selectors=4),
    Variant(("f16",), "m16n8k32", 4, 4, _HALF, Sm(80, ptx=71), selectors=2),
    Variant(("bf16",), "m16n8k16", 2, 2, _F32, Sm(80, ptx=71), selectors=4),
    Variant(("bf16",), "m16n8k32", 4, 4, _F32, Sm(80, ptx=71), selectors=2),
    Variant(("tf32",), "m16n8k8", 2, 2, _F32, Sm(80, ptx=71), selectors=4),
    Variant(("tf32",), "m16n8k16", 4, 4, _F32, Sm(80, ptx=71), selectors=2),
    Variant(FP8, "m16n8k64", 4, 4, _F32, Sm(89, ptx=84), selectors=1),
    Variant(INT8, "m16n8k32", 2, 2, _S32, Sm(80, ptx=71), selectors=2),
    Variant(INT8, "m16n8k64", 4, 4, _S32, Sm(80, ptx=71), selectors=1),
    Variant(INT4, "m16n8k64", 2, 2, _S32, Sm(80, ptx=71), selectors=2),
    Variant(INT4, "m16n8k128", 4, 4, _S32, Sm(80, ptx=71), selectors=1),
)
SPARSE_F8F6F4 = (Variant(F8F6F4, "m16n8k64", 4, 4, _HALF, SM_120, selectors=1),)


@irdl_custom_directive
class FragmentTypes(CustomDirective):
    """`(a, b, c)`: one type for all the registers of each of the first three operand groups."""

    def parse(self, parser: Parser, state: ParsingState) -> None:
        start = parser.pos
        types = parser.parse_comma_separated_list(parser.Delimiter.PAREN, parser.parse_type)
        if len(types) != 3:
            parser.raise_error(f"expected a type each for A, B and C, found {len(types)}", start)
        for index, type in enumerate(types):
            state.operand_types[index] = [type] * len(state.operands[index] or ())

    def print(self, printer: Printer, state: PrintingState, op: IRDLOperation) -> None:
        assert isinstance(op, WarpMmaOp)
        state.print_whitespace(printer)
        with printer.in_parens():
            fragments = op.operandA, op.operandB, op.operandC
            printer.print_list((f[0].type for f in fragments if f), printer.print_attribute)


class WarpMmaOp(NVVMOp):
    """An op lists this base first, since its operands come in the order of its bases."""

    operandA = var_operand_def(ANY_VALUE)
    operandB = var_operand_def(ANY_VALUE)
    operandC = var_operand_def(ANY_VALUE)
    res = result_def(ANY_STRUCT)
    shape = prop_def(MMAShape)
    multiplicandAPtxType = opt_prop_def(MMAType)
    multiplicandBPtxType = opt_prop_def(MMAType)

    irdl_options = SEGMENTS
    custom_directives = (FragmentTypes,)

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Attribute]
    ) -> Mapping[str, Attribute]:
        shape, accumulator = properties.get("shape"), element_held_by(types.get("operandC"))
        if not isinstance(shape, MMAShape) or not accumulator:
            return {}
        return {"res": struct(*_accumulator_registers(shape.geometry, accumulator))}

    def variants(self) -> Sequence[Variant]:
        raise NotImplementedError

    def input_type(self, matrix: str) -> str:
        """The element type of "A" or "B", which only f16 and f64 registers imply."""
        if given := getattr(self, f"multiplicand{matrix}PtxType"):
            return given.data
        fragment = getattr(self, f"operand{matrix}")
        implied = element_held_by(fragment[0].type if fragment else None)
        if implied is None or implied not in ("f16", "f64"):
            raise VerifyException(f"multiplicand{matrix}PtxType is needed, unless it is f16 or f64")
        return implied

    @property
    def c_type(self) -> str | None:
        return element_held_by(self.operandC[0].type if self.operandC else None)

    @property
    def d_type(self) -> str | None:
        return element_held_by(next(iter(struct_fields(self.res.type) or ()), None))

    @property
    def variant(self) -> Variant:
        a, shape = self.input_type("A"), self.shape.geometry
        rows = {row.shape: row for row in self.variants() if a in row.inputs}
        if not rows:
            known = dict.fromkeys(type for row in self.variants() for type in row.inputs)
            raise VerifyException(f"the type of A is {either(known)}, not {a}")
        require(shape in rows, f"for {a} the shape is {either(rows)}, not {shape}")
        return rows[shape]

    def verify_fragments(self) -> None:
        row, a, b = self.variant, self.input_type("A"), self.input_type("B")
        require(b in row.inputs, f"when A is {a}, B is {either(row.inputs)}, not {b}")
        verify_registers("A", self.operandA.types, registers(a, row.a))
        verify_registers("B", self.operandB.types, registers(b, row.b))
        c = self.c_type if self.c_type in row.accumulators else row.accumulators[-1]
        verify_registers("C", self.operandC.types, _accumulator_registers(row.shape, c))
        # Volta's shape alone can widen its accumulator.
        d = "f32" if (a, row.shape, self.d_type) == ("f16", "m8n8k4", "f32") else c
        verify_result(self.res.type, _accumulator_registers(row.shape, d))

    def requirement(self) -> Requirement:
        return self.variant.needs

    def as_instruction(self, opcode: str, *others: Operand) -> Value:
        registers = map(Out, struct_fields(self.res.type) or ())
        fragments = (list(registers), self.operandA, self.operandB, self.operandC)
        return instruction(opcode, *map(braced, fragments), *others, effects=CONVERGENT)

    def type_suffix(self) -> str:
        """An intrinsic's name has just the types that the others do not imply."""
        a, b = self.input_type("A"), self.input_type("B")
        if a in F8F6F4:
            return f"{self.d_type}.{a}.{b}.{self.c_type}"
        return f"{self.d_type}.{self.c_type}" if a == "f16" else a if a == b else f"{a}.{b}"


def _accumulator_registers(shape: str, element: str) -> list[Attribute]:
    # In Volta's shape each quarter of the warp holds a whole 8x8 matrix.
    by_quarters = shape == "m8n8k4" and element != "f64"
    elements = 8 if by_quarters else 2 if shape.startswith("m8n") else 4
    return registers(element, elements // 2 if element == "f16" else elements)


class UnscaledMmaOp(WarpMmaOp):
    KEYWORDS: ClassVar = {"int_overflow": "intOverflowBehavior"}

    intOverflowBehavior = opt_prop_def(MMAIntOverflow)

    @property
    def saturation(self) -> str:
        overflow = self.intOverflowBehavior
        return ".satfinite" if overflow and overflow.data == "satfinite" else ""

    def verify_(self) -> None:
        self.verify_fragments()
        a = self.input_type("A")
        if a in INT8 + INT4:
            require(
                self.intOverflowBehavior, f"{a} needs intOverflowBehavior: wrapped or satfinite"
            )
        else:
            require(not self.saturation, f"satfinite is for 8-bit and 4-bit integers, not {a}")


@irdl_op_definition
class MmaOp(UnscaledMmaOp):
    """Multiply two matrices that a warp holds, and add a third."""

    name = "nvvm.mma.sync"
    REQUIRES: ClassVar = Sm(70, ptx=64)
    SYNTAX: ClassVar = f"{FRAGMENTS} {TYPES}"

    layoutA = prop_def(MMALayout)
    layoutB = prop_def(MMALayout)
    b1Op = opt_prop_def(MMAB1Op)

    def variants(self) -> Sequence[Variant]:
        return DENSE

    @property
    def bit_operation(self) -> str:
        applies = self.input_type("A") == "b1"
        return self.b1Op.data if applies and self.b1Op and self.b1Op.data != "none" else ""

    def verify_(self) -> None:
        super().verify_()
        a, layouts = self.input_type("A"), (self.layoutA.data, self.layoutB.data)
        if a == "b1":
            require(self.bit_operation, "b1 needs b1Op: xor_popc or and_popc")
        require(
            layouts == ("row", "col") or (a, self.shape.geometry) == ("f16", "m8n8k4"),
            "layoutA is row and layoutB is col, except for m8n8k4 with f16",
        )

    def requirement(self) -> Requirement:
        if self.bit_operation == "and_popc":
            return Sm(80, ptx=71)
        if self.input_type("A") in FP8 and self.c_type == "f16":
            return Sm(89, ptx=87)
        return self.variant.needs

    def lower(self, target: Target) -> Value:
        if self.shape.geometry == "m8n8k128" and llvm_22_cannot_select(target, Sm(80, ptx=70)):
            operation = self.bit_operation.replace("_", ".")
            return self.as_instruction(
                f"mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.{operation}"
            )
        operation = self.bit_operation and self.bit_operation.replace("_", ".") + "."
        layouts = f"{self.layoutA.data}.{self.layoutB.data}"
        variant = f"{self.shape.geometry}.{layouts}{self.saturation}.{self.type_suffix()}"
        return Intrinsic(f"nvvm.mma.{operation}{variant}", self.operands)


class Sparsity(NVVMOp):
    sparseMetadata = operand_def(i32)
    sparsitySelector = operand_def(i32)
    orderedMetadata = opt_prop_def(UnitAttr)

    def immediates(self) -> Iterable[Immediate]:
        assert isinstance(self, WarpMmaOp)
        allowed = range(self.variant.selectors)
        return [Immediate(self.sparsitySelector, "the selector", allowed, required=True)]


@irdl_op_definition
class MmaSpOp(UnscaledMmaOp, Sparsity):
    """Multiply a matrix with half its elements left out by a dense one, and add a third."""

    name = "nvvm.mma.sp.sync"
    REQUIRES: ClassVar = Sm(80, ptx=71)
    SYNTAX: ClassVar = f"{FRAGMENTS} {SPARSITY} {TYPES}"

    kind = opt_prop_def(MMAKind)

    @property
    def is_f8f6f4(self) -> bool:
        """The types decide, whatever `kind` says: the older instruction serves where it can."""
        a, b = self.input_type("A"), self.input_type("B")
        return a in F8F6F4 and not (a in FP8 and b in FP8 and self.c_type == "f32")

    def variants(self) -> Sequence[Variant]:
        return SPARSE_F8F6F4 if self.is_f8f6f4 else SPARSE

    def verify_(self) -> None:
        super().verify_()
        if self.is_f8f6f4:
            require(self.orderedMetadata, "the kind f8f6f4 needs orderedMetadata")

    def requirement(self) -> Requirement:
        needs = self.variant.needs
        return needs._replace(ptx=max(needs.ptx, 85)) if self.orderedMetadata else needs

    def lower(self, target: Target) -> Intrinsic:
        ordered = ".ordered.metadata" if self.orderedMetadata else ""
        kind = ".kind.f8f6f4" if self.is_f8f6f4 else ""
        variant = f"{self.shape.geometry}.row.col{kind}{self.saturation}.{self.type_suffix()}"
        return Intrinsic(f"nvvm.mma.sp{ordered}.{variant}", self.operands)
