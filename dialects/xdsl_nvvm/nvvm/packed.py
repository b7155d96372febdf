"""Arithmetic on the bytes and half-words that are packed in an i32."""

from typing import ClassVar

from xdsl.dialects.builtin import i8, i16, i32
from xdsl.irdl import irdl_op_definition, operand_def, opt_operand_def, prop_def, result_def

from ..attribute import EnumAttr
from ..constraints import BOOL, require
from ..op import add_row
from ..steps import Cast, Intrinsic, flag
from ..target import Sm, Target
from ..types import vector, vector_length
from .base import PureNVVMOp, dotted


class PermuteMode(EnumAttr):
    name = "nvvm.permute_mode"
    CASES = ("default", "f4e", "b4e", "rc8", "ecl", "ecr", "rc16")


@irdl_op_definition
class PermuteOp(PureNVVMOp):
    """Four bytes that `selector` picks from `lo`, and in some modes from `hi`."""

    name = "nvvm.prmt"
    SYNTAX: ClassVar = "$mode $selector `,` $lo (`,` $hi^)? attr-dict `:` type($res)"

    lo = operand_def(i32)
    hi = opt_operand_def(i32)
    selector = operand_def(i32)
    res = result_def(i32)
    mode = prop_def(PermuteMode)

    def verify_(self) -> None:
        mode = self.mode.data
        sources = 2 if mode in ("default", "f4e", "b4e") else 1
        message = f"mode {mode} takes a selector and {('one value', 'two values')[sources - 1]}"
        require(len(self.operands) == 1 + sources, message)

    def lower(self, target: Target) -> Intrinsic:
        mode = self.mode.data
        return Intrinsic(dotted(self.name, mode != "default" and mode), self.operands)


class DotAccumulateType(EnumAttr):
    name = "nvvm.dot_accumulate_type"
    CASES = ("signed", "unsigned")


class DotOp(PureNVVMOp):
    REQUIRES: ClassVar = Sm(61, ptx=50)
    SYNTAX: ClassVar = "$a $a_type `,` $b $b_type `,` $c attr-dict `:` type($a) `,` type($b)"

    a = operand_def(vector(4, i8))
    b = operand_def(vector(4, i8))
    c = operand_def(i32)
    res = result_def(i32)
    a_type = prop_def(DotAccumulateType)
    b_type = prop_def(DotAccumulateType)

    def lower(self, target: Target) -> Intrinsic:
        ways = vector_length(self.a.type)
        words = [Cast("bitcast", packed, i32) for packed in (self.a, self.b)]
        half = [flag(self.properties["b_hi"])] if ways == 2 else []
        name = f"nvvm.idp{ways}a.{self.a_type.data[0]}.{self.b_type.data[0]}"
        return Intrinsic(name, [*words, *half, self.c])


add_row(
    DotOp,
    "nvvm.dot.accumulate.4way",
    "`c` plus the dot product of four bytes with four bytes.",
    class_name="DotAccumulate4WayOp",
)
add_row(
    DotOp,
    "nvvm.dot.accumulate.2way",
    "`c` plus the dot product of two half-words with the low bytes of `b`, or the high.",
    class_name="DotAccumulate2WayOp",
    a=operand_def(vector(2, i16)),
    b_hi=prop_def(BOOL),
)
