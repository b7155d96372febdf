"""Floating-point arithmetic with PTX's roundings, approximations and clamps.

`ftz` flushes subnormal inputs and results to zero.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from xdsl.dialects.builtin import bf16, f16, f32, f64
from xdsl.ir import Attribute
from xdsl.irdl import irdl_op_definition, operand_def, opt_prop_def, prop_def, result_def

from ..constraints import ANY_VALUE, BOOL, one_of, require
from ..op import add_row
from ..steps import Compute, Const, Extract, InOrder, Intrinsic, Pack, Value
from ..target import Requirement, Sm, Target
from ..types import scalar_of, vector, vector_length
from .base import PureNVVMOp, dotted, require_case
from .ptx import Out, instruction
from .rounding import DIRECTED, NO_ROUNDING, NO_SATURATION, FPRoundingMode, SaturationMode

FLOATS = (f16, bf16, f32, f64)
SCALAR_OR_PAIR = one_of(*FLOATS, *(vector(2, type) for type in FLOATS))
SINGLE_OR_DOUBLE = one_of(f32, f64)
LETTERS: Mapping[Attribute, str] = {f32: "f", f64: "d"}
ROUNDING_CODES = {"rz": 0, "rn": 1, "rp": 2, "rm": 3}  # as LLVM numbers them


class FloatOp(PureNVVMOp):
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

    @property
    def ptx_type(self) -> str:
        return f"{self.element}x2" if vector_length(self.res.type) else str(self.element)

    def by_element(
        self, compute: Callable[[Sequence[Value]], Value], operands: Sequence[Value]
    ) -> Value:
        if not (length := vector_length(self.res.type)):
            return compute(operands)
        lanes = [[Extract(operand, lane) for operand in operands] for lane in range(length)]
        return Pack(self.res.type, list(map(compute, lanes)))

    def call(self, stem: str, operands: Sequence[Value]) -> Value:
        """For f32 and f64, whose intrinsics take one element at a time."""
        name = f"nvvm.{stem}.{LETTERS[self.element]}"
        return self.by_element(lambda lane: Intrinsic(name, lane, self.element), operands)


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
    def rounding(self) -> str:
        return "rn" if self.rnd.data == "none" else self.rnd.data

    @property
    def clamps(self) -> str:
        return dotted(self.ftz and "ftz", self.saturates and "sat")

    @property
    def modifiers(self) -> str:
        return dotted(self.rounding, self.clamps)

    def verify_(self) -> None:
        super().verify_()
        require_case("sat", self.sat, "none", "sat")
        require(not self.saturates or self.element in (f16, f32), "sat is for f16 and f32")
        nearest = self.rounding == "rn"
        require(nearest or self.element in LETTERS, f"{self.element} rounds only by rn")


class BinaryOp(SaturatingOp):
    ROUNDINGS: ClassVar = ("none", *DIRECTED)
    VERB: ClassVar[str] = "add"  # LLVM subtracts by adding the negation

    a = operand_def(SCALAR_OR_PAIR)
    b = operand_def(SCALAR_OR_PAIR)
    rnd = prop_def(FPRoundingMode, NO_ROUNDING)

    def requirement(self) -> Requirement:
        return Sm(53, ptx=42) if self.element == f16 and self.clamps else self.REQUIRES

    @property
    def is_newer(self) -> bool:
        """Whether it clamps in a way that LLVM 22 has no intrinsic for."""
        saturates_a_product = self.saturates and self.VERB == "mul"
        return bool(self.clamps) if self.element == f16 else saturates_a_product

    def _in_pairs_if_f16(
        self, compute: Callable[[Sequence[Value], Attribute], Value], operands: Sequence[Value]
    ) -> Value:
        """PTX cannot saturate a pair of f32."""
        if self.element == f16:
            return compute(operands, self.res.type)
        return self.by_element(lambda lane: compute(lane, f32), operands)

    def _as_instruction(self, operands: Sequence[Value], type: Attribute) -> Value:
        verb, suffix = self.name[5:8], "f32" if type == f32 else self.ptx_type
        return instruction(f"{verb}.{self.modifiers}.{suffix}", Out(type), *operands)

    def _as_newest_call(self, operands: Sequence[Value], type: Attribute) -> Value:
        rounding = Const(ROUNDING_CODES[self.rounding])
        return Intrinsic(f"nvvm.f{self.VERB}.{self.clamps}", [*operands, rounding], type)

    def _as_oldest_form(self, operands: Sequence[Value]) -> Value:
        stem = f"{self.VERB}.{self.modifiers}"
        if self.element == f16 and self.saturates:
            type = "v2f16" if vector_length(self.res.type) else "f16"
            return Intrinsic(f"nvvm.{stem}.{type}", operands)
        if self.is_newer:
            return self._in_pairs_if_f16(self._as_newest_call, operands)
        if self.element in LETTERS:
            return self.call(stem, operands)
        return Compute(f"f{self.VERB}", operands)

    def lower(self, target: Target) -> Value:
        if self.is_newer and target.is_llvm_22:
            return self._in_pairs_if_f16(self._as_instruction, self.operands)
        b = Compute("fneg", [self.b]) if self.name == "nvvm.subf" else self.b
        return InOrder([b, self._as_oldest_form([self.a, b])])


add_row(BinaryOp, "nvvm.addf", "`a + b`, for floats or pairs of them.", class_name="AddFOp")
add_row(BinaryOp, "nvvm.subf", "`a - b`, for floats or pairs of them.", class_name="SubFOp")


@irdl_op_definition
class MulFOp(BinaryOp):
    """`a * b`, for floats or pairs of them."""

    name = "nvvm.mulf"
    VERB: ClassVar = "mul"
    SYNTAX: ClassVar = (
        "operands oilist(`rnd` `=` $rnd^ | `sat` `=` $sat^ | `ftz` `=` $ftz^)"
        " attr-dict `:` type($res)"
    )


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
        stem = dotted("fma", self.modifiers, self.oob and "oob", self.relu and "relu")
        if not self.oob:
            return Intrinsic(f"nvvm.{stem}.{self.ptx_type}", self.operands)
        if target.is_llvm_22:
            return instruction(f"{stem}.{self.ptx_type}", Out(self.res.type), *self.operands)
        return Intrinsic(f"nvvm.{stem}", self.operands)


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
        return self.call(dotted(self.FUNCTION, "approx", self.ftz and "ftz"), self.operands)


@irdl_op_definition
class Ex2Op(FloatOp):
    """2 to the power `a`, approximately."""

    name = "nvvm.ex2"

    a = operand_def(one_of(f32, vector(1, f32), vector(2, f16), vector(2, bf16)))
    ftz = opt_prop_def(BOOL)

    def verify_(self) -> None:
        super().verify_()
        require(self.element != f16 or not self.ftz, "ftz is for f32 and bf16")
        require(self.element != bf16 or self.ftz, "bf16 needs ftz")

    def requirement(self) -> Requirement:
        needs: Mapping[Attribute, Requirement] = {f16: Sm(75, ptx=70), bf16: Sm(90, ptx=78)}
        return needs.get(self.element, self.REQUIRES)

    def lower(self, target: Target) -> Value:
        name = dotted("nvvm.ex2.approx", self.ftz and "ftz")
        if target.is_llvm_22 and self.element == f32:  # it cannot select a vector of one
            return self.by_element(lambda lane: Intrinsic(name, lane, f32), self.operands)
        return Intrinsic(name, self.operands)


add_row(ApproximateOp, "nvvm.sin", "The sine, approximately.", FUNCTION="sin")
add_row(ApproximateOp, "nvvm.cos", "The cosine, approximately.", FUNCTION="cos")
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
