"""Moving values between the lanes of a warp."""

from collections.abc import Mapping
from typing import ClassVar

from xdsl.dialects.builtin import UnitAttr, f32, i1, i32
from xdsl.ir import Attribute
from xdsl.irdl import irdl_op_definition, operand_def, opt_prop_def, prop_def, result_def

from ..attribute import BareEnumAttr
from ..constraints import ANY_VALUE, one_of, require
from ..steps import Intrinsic
from ..target import Sm, Target
from ..types import struct
from .base import NVVMOp


class ShflKind(BareEnumAttr):
    name = "nvvm.shfl_kind"
    CASES = ("bfly", "up", "down", "idx")


@irdl_op_definition
class ShflOp(NVVMOp):
    """Read `value` from another lane of the warp."""

    name = "nvvm.shfl.sync"
    REQUIRES: ClassVar = Sm(30, ptx=60)
    SYNTAX: ClassVar = "$kind operands attr-dict `:` type($value) `->` type($res)"

    thread_mask = operand_def(i32)
    value = operand_def(one_of(i32, f32))
    offset = operand_def(i32)
    mask_and_clamp = operand_def(i32)
    res = result_def(ANY_VALUE)
    kind = prop_def(ShflKind)
    return_value_and_is_valid = opt_prop_def(UnitAttr)

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Attribute]
    ) -> Mapping[str, Attribute]:
        value = types["value"]
        return {"res": struct(value, i1) if "return_value_and_is_valid" in properties else value}

    def verify_(self) -> None:
        expected = self.infer_types({"value": self.value.type}, self.properties)["res"]
        flag = "with" if self.return_value_and_is_valid else "without"
        require(
            self.res.type == expected,
            f"{flag} return_value_and_is_valid the result is {expected}, not {self.res.type}",
        )

    def lower(self, target: Target) -> Intrinsic:
        flag = "p" if self.return_value_and_is_valid else ""
        return Intrinsic(f"nvvm.shfl.sync.{self.kind.data}.{self.value.type}{flag}", self.operands)
