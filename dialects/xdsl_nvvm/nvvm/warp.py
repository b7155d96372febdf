"""Votes among the lanes of a warp."""

from collections.abc import Mapping
from typing import Any, ClassVar

from xdsl.dialects.builtin import i1, i32, i64
from xdsl.ir import Attribute
from xdsl.irdl import (
    irdl_op_definition,
    operand_def,
    opt_operand_def,
    prop_def,
    result_def,
)

from ..attribute import BareEnumAttr
from ..constraints import ANY_VALUE, one_of, require
from ..steps import Const, Extract, Intrinsic
from ..target import Sm, Target
from ..types import struct
from .base import NVVMOp


@irdl_op_definition
class ElectSyncOp(NVVMOp):
    """Choose one lane of `mask`, or of the whole warp. True in that lane."""

    name = "nvvm.elect.sync"
    REQUIRES: ClassVar = Sm(90, ptx=80)
    SYNTAX: ClassVar = "($mask^)? attr-dict `->` type($res)"

    mask = opt_operand_def(i32)
    res = result_def(i1)

    def lower(self, target: Target) -> Extract:
        return Extract(Intrinsic(self.name, [self.mask or Const(-1)], struct(i32, i1)), 1)


class KindedWarpOp(NVVMOp):
    """An op whose `kind` settles the type of its result."""

    RESULTS: ClassVar[Mapping[str, Attribute]]

    res = result_def(ANY_VALUE)

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Any]
    ) -> Mapping[str, Attribute]:
        return {"res": cls.RESULTS[properties["kind"].data]} if "kind" in properties else {}

    def verify_(self) -> None:
        kind: Any = self.properties["kind"]
        expected = self.RESULTS[kind.data]
        require(self.res.type == expected, f"'{kind.data}' gives {expected}, not {self.res.type}")


class VoteSyncKind(BareEnumAttr):
    name = "nvvm.vote_sync_kind"
    CASES = ("any", "all", "ballot", "uni")


@irdl_op_definition
class VoteSyncOp(KindedWarpOp):
    """Whether `value` holds in `any` or `all` lanes, or is `uni`form; or where it holds."""

    name = "nvvm.vote.sync"
    REQUIRES: ClassVar = Sm(30, ptx=60)
    SYNTAX: ClassVar = "$kind $mask `,` $value attr-dict `->` type($res)"
    RESULTS: ClassVar = {"any": i1, "all": i1, "uni": i1, "ballot": i32}

    mask = operand_def(i32)
    value = operand_def(i1)
    kind = prop_def(VoteSyncKind)

    def lower(self, target: Target) -> Intrinsic:
        return Intrinsic(f"nvvm.vote.{self.kind.data}.sync", self.operands)


class MatchSyncKind(BareEnumAttr):
    name = "nvvm.match_sync_kind"
    CASES = ("any", "all")


@irdl_op_definition
class MatchSyncOp(KindedWarpOp):
    """The lanes that hold the same `value` as this one, or whether all of them do."""

    name = "nvvm.match.sync"
    REQUIRES: ClassVar = Sm(70, ptx=60)
    SYNTAX: ClassVar = "$kind $mask `,` $value attr-dict `:` type($value) `->` type($res)"
    RESULTS: ClassVar = {"any": i32, "all": struct(i32, i1)}

    mask = operand_def(i32)
    value = operand_def(one_of(i32, i64))
    kind = prop_def(MatchSyncKind)

    def lower(self, target: Target) -> Intrinsic:
        flag = "p" if self.kind.data == "all" else ""
        return Intrinsic(f"nvvm.match.{self.kind.data}.sync.{self.value.type}{flag}", self.operands)
