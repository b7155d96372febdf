"""Reductions over the lanes of a warp."""

from collections.abc import Mapping
from typing import ClassVar

from xdsl.dialects.builtin import f32, i32
from xdsl.ir import Attribute
from xdsl.irdl import (
    irdl_op_definition,
    operand_def,
    opt_prop_def,
    prop_def,
    result_def,
)

from ..attribute import BareEnumAttr
from ..constraints import BOOL, one_of, require
from ..steps import Intrinsic
from ..target import Chips, Requirement, Sm, Target
from .base import NVVMOp, dotted


class ReductionKind(BareEnumAttr):
    name = "nvvm.reduction_kind"
    CASES = ("add", "and", "max", "min", "or", "umax", "umin", "xor", "fmin", "fmax")


class ReduxKind(BareEnumAttr):
    """What MLIR 22 calls `ReductionKind`."""

    name = "nvvm.redux_kind"
    CASES = ReductionKind.CASES


@irdl_op_definition
class ReduxOp(NVVMOp):
    """Reduce `value` over the lanes in `mask`."""

    name = "nvvm.redux.sync"
    REQUIRES: ClassVar = Sm(80, ptx=70)
    SYNTAX: ClassVar = "$kind $value `,` $mask attr-dict `:` type($value) `->` type($res)"

    value = operand_def(one_of(i32, f32))
    mask = operand_def(i32)
    res = result_def(one_of(i32, f32))
    kind = prop_def(ReductionKind)
    abs = opt_prop_def(BOOL)
    nan = opt_prop_def(BOOL)

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Attribute]
    ) -> Mapping[str, Attribute]:
        return {"res": types["value"]}

    def verify_(self) -> None:
        kind = self.kind.data
        type = f32 if kind in ("fmin", "fmax") else i32
        require(self.value.type == type == self.res.type, f"'{kind}' takes and gives {type}")
        require(type == f32 or not (self.abs or self.nan), "abs and nan are for fmin and fmax")

    def requirement(self) -> Requirement:
        return Chips("sm_100f", ptx=86) if self.value.type == f32 else self.REQUIRES

    def lower(self, target: Target) -> Intrinsic:
        name = dotted(self.name, self.kind.data, self.abs and "abs", self.nan and "NaN")
        return Intrinsic(name, self.operands)
