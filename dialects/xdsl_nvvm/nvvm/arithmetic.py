"""Floating-point arithmetic with PTX's roundings, approximations and clamps.

`ftz` flushes subnormal inputs and results to zero.
"""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from xdsl.dialects.builtin import bf16, f16, f32, f64
from xdsl.ir import Attribute
from xdsl.irdl import irdl_op_definition, operand_def, opt_prop_def, prop_def, result_def

from ..constraints import ANY_VALUE, BOOL, one_of, require
from ..op import add_row
from ..steps import Compute, Extract, InOrder, Intrinsic, Pack, Value
from ..target import Requirement, Sm, Target
from ..types import scalar_of, vector, vector_length
from .base import NVVMOp, dotted, require_case
from .rounding import DIRECTED, NO_ROUNDING, NO_SATURATION, FPRoundingMode, SaturationMode

FLOATS = (f16, bf16, f32, f64)
SCALAR_OR_PAIR = one_of(*FLOATS, *(vector(2, type) for type in FLOATS))
SINGLE_OR_DOUBLE = one_of(f32, f64)
LETTERS: Mapping[Attribute, str] = {f32: "f", f64: "d"}


class FloatOp(NVVMOp):
    """An op whose operands and result have one type."""

    SYNTAX: ClassVar = "operands attr-dict `:` type($res)"

    res = result_def(ANY_VALUE)

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Attribute]
    ) -> Mapping[str, Attribute]:
        known = list(types.values())[:1]
        return {name: type for type in known for name in ("a", "b", "c", "res")}

    @property
    def element(self) -> Attribute:
        return scalar_of(self.res.type)

    def verify_(self) -> None:
        same = all(type == self.res.type for type in self.operand_types)
        require(same, f"the operands must have the result's type, {self.res.type}")

    def call(self, stem: str, operands: Sequence[Value]) -> Value:
        """For f32 and f64, whose intrinsics take one element at a time."""
        name = f"nvvm.{stem}.{LETTERS[self.element]}"
        if not vector_length(self.res.type):
            return Intrinsic(name, operands)
        lanes = [[Extract(operand, lane) for operand in operands] for lane in (0, 1)]
        return Pack(self.res.type, [Intrinsic(name, lane, self.element) for lane in lanes])


class RoundedOp(FloatOp):
    ROUNDINGS: ClassVar[tuple[str, ...]] = DIRECTED

    rnd = prop_def(FPRoundingMode)
    ftz = opt_prop_def(BOOL)

    def verify_(self) -> None:
        super().verify_()
        require_case("rnd", self.rnd, *self.ROUNDINGS)
        require(not self.ftz or self.element in (f16, f32), "ftz is for f16 and f32")


class SaturatingOp(RoundedOp):
    sat = prop_def(SaturationMode, NO_SATURATION)

    @property
    def saturates(self) -> bool:
        return self.sat.data == "sat"

    @property
    def modifiers(self) -> str:
        rounding = "rn" if self.rnd.data == "none" else self.rnd.data
        return dotted(rounding, self.ftz and "ftz", self.saturates and "sat")

    def verify_(self) -> None:
        super().verify_()
        require_case("sat", self.sat, "none", "sat")
        require(not self.saturates or self.element in (f16, f32), "sat is for f16 and f32")
        nearest = self.rnd.data in ("none", "rn")
        require(nearest or self.element in LETTERS, f"{self.element} rounds only by rn")


class SumOp(SaturatingOp):
    ROUNDINGS: ClassVar = ("none", *DIRECTED)

    a = operand_def(SCALAR_OR_PAIR)
    b = operand_def(SCALAR_OR_PAIR)
    rnd = prop_def(FPRoundingMode, NO_ROUNDING)

    def verify_(self) -> None:
        super().verify_()
        require(self.element != f16 or self.saturates or not self.ftz, "for f16, ftz needs sat")

    def requirement(self) -> Requirement:
        return Sm(53, ptx=42) if self.element == f16 and self.saturates else self.REQUIRES

    def lower(self, target: Target) -> Value:
        b = Compute("fneg", [self.b]) if self.name == "nvvm.subf" else self.b
        if self.element in LETTERS:
            return InOrder([b, self.call(f"add.{self.modifiers}", [self.a, b])])
        if not self.saturates:
            return Compute("fadd", [self.a, b])
        type = "v2f16" if vector_length(self.res.type) else "f16"
        return Intrinsic(f"nvvm.add.{self.modifiers}.{type}", [self.a, b])


add_row(SumOp, "nvvm.addf", "`a + b`, for floats or pairs of them.", class_name="AddFOp")
add_row(SumOp, "nvvm.subf", "`a - b`, for floats or pairs of them.", class_name="SubFOp")


@irdl_op_definition
class FmaOp(SaturatingOp):
    """`a * b + c`, rounded once. `oob` gives zero if an input is the out-of-bounds NaN."""

    name = "nvvm.fma"

    a = operand_def(SCALAR_OR_PAIR)
    b = operand_def(SCALAR_OR_PAIR)
    c = operand_def(SCALAR_OR_PAIR)
    relu = opt_prop_def(BOOL)
    oob = opt_prop_def(BOOL)

    def verify_(self) -> None:
        super().verify_()
        if self.relu or self.oob:
            require(self.element not in LETTERS, "relu and oob are for f16 and bf16")
            require(not self.saturates, "sat rules out relu and oob")
            require(not (self.oob and self.ftz), "ftz rules out oob")

    def requirement(self) -> Requirement:
        if self.oob:
            return Sm(90, ptx=81)
        if self.relu or self.element == bf16:
            return Sm(80, ptx=70)
        return Sm(53, ptx=42) if self.element == f16 else self.REQUIRES

    def lower(self, target: Target) -> Value:
        if self.element in LETTERS:
            return self.call(f"fma.{self.modifiers}", self.operands)
        name = dotted("nvvm.fma", self.modifiers, self.oob and "oob", self.relu and "relu")
        pair = "v2{}" if self.oob else "{}x2"
        type = pair.format(self.element) if vector_length(self.res.type) else self.element
        return Intrinsic(f"{name}.{type}", self.operands)


@irdl_op_definition
class DivFOp(RoundedOp):
    """`a / b`: rounded by `rnd`, or `approx`imate, or approximate over the `full` range."""

    name = "nvvm.divf"
    ROUNDINGS: ClassVar = ("none", *DIRECTED)

    a = operand_def(SINGLE_OR_DOUBLE)
    b = operand_def(SINGLE_OR_DOUBLE)
    rnd = prop_def(FPRoundingMode, NO_ROUNDING)
    approx = opt_prop_def(BOOL)
    full = opt_prop_def(BOOL)

    def verify_(self) -> None:
        super().verify_()
        rounded = self.rnd.data != "none"
        chosen = rounded + bool(self.approx) + bool(self.full)
        require(chosen == 1, "takes exactly one of rnd, approx and full")
        require(rounded or self.element == f32, "approx and full are for f32")

    def lower(self, target: Target) -> Value:
        ftz = self.ftz and "ftz"
        if self.full:
            return Intrinsic(dotted("nvvm.div.full", ftz), self.operands)
        return self.call(
            dotted("div", "approx" if self.approx else self.rnd.data, ftz), self.operands
        )


@irdl_op_definition
class SqrtOp(RoundedOp):
    """The square root, rounded by `rnd`."""

    name = "nvvm.sqrt"

    a = operand_def(SINGLE_OR_DOUBLE)

    def lower(self, target: Target) -> Value:
        return self.call(dotted("sqrt", self.rnd.data, self.ftz and "ftz"), self.operands)


class ApproximateOp(FloatOp):
    FUNCTION: ClassVar[str]

    a = operand_def(f32)
    ftz = opt_prop_def(BOOL)

    def requirement(self) -> Requirement:
        return Sm(20, ptx=40) if self.ftz and self.element == f64 else self.REQUIRES

    def lower(self, target: Target) -> Value:
        stem = dotted(self.FUNCTION, "approx", self.ftz and "ftz")
        if self.FUNCTION == "ex2":  # the one whose intrinsic is overloaded
            return Intrinsic(f"nvvm.{stem}", self.operands)
        return self.call(stem, self.operands)


add_row(ApproximateOp, "nvvm.sin", "The sine, approximately.", FUNCTION="sin")
add_row(ApproximateOp, "nvvm.cos", "The cosine, approximately.", FUNCTION="cos")
add_row(ApproximateOp, "nvvm.ex2", "2 to the power `a`, approximately.", FUNCTION="ex2")
add_row(ApproximateOp, "nvvm.log2", "The logarithm to base 2, approximately.", FUNCTION="lg2")
add_row(ApproximateOp, "nvvm.sqrt.approx", "The square root, approximately.", FUNCTION="sqrt")
add_row(
    ApproximateOp,
    "nvvm.rsqrt",
    "One over the square root, approximately.",
    FUNCTION="rsqrt",
    a=operand_def(SINGLE_OR_DOUBLE),
)
add_row(FloatOp, "nvvm.rcp.approx.ftz.f", "`1 / a`, approximately.", a=operand_def(f32))
