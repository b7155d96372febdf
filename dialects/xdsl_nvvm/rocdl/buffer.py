"""Memory access through a buffer resource, which the hardware checks against its bounds."""

from collections.abc import Iterable, Mapping
from typing import Any

from xdsl.dialects.builtin import i16, i32, i64
from xdsl.ir import Attribute
from xdsl.irdl import operand_def, opt_operand_def, opt_result_def, result_def

from ..constraints import ANY_POINTER, pointer, require
from ..op import add_row
from ..steps import Const, Immediate, Intrinsic, Value
from ..target import Target
from ..versions import Version, since, until
from .base import BUFFER, LDS, SAME_TYPE, MemoryOp, ROCDLOp, Short, listed
from .cache_policy import BEFORE_GFX12, BUFFER_ACCESS, BUFFER_ATOMIC, CachePolicy, policy_def

_I32, _RESOURCE, _VALUE = operand_def(i32), operand_def(pointer(BUFFER)), operand_def(SAME_TYPE)
_ADDRESS = {"rsrc": _RESOURCE, "offset": _I32, "soffset": _I32}
LDS_COPY_SIZES = (1, 2, 4, 12, 16)


class BufferOp(MemoryOp):
    """The cache policy is the property `aux` in MLIR 24, and a last operand in MLIR 22."""

    def verify_(self) -> None:
        *operand, attribute = self.arguments("aux_operand aux")
        require(not operand or attribute == Const(0), "the cache policy is given twice")

    def arguments(self, fields: str | None = None) -> list[Value]:
        values = super().arguments(fields)
        return values[:-1] if not fields and super().arguments("aux_operand") else values


class BufferAtomicOp(BufferOp):
    """It gives the old value in MLIR 24, and nothing in MLIR 22."""

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Attribute]
    ) -> Mapping[str, Attribute]:
        return {"res": types["vdata"]} if "aux" in properties else {}

    def lower(self, target: Target) -> Value:
        return Intrinsic(self.intrinsic, self.arguments(), self.operands[0].type)


class BufferToLdsOp(BufferOp):
    def immediates(self) -> Iterable[Immediate]:
        return [Immediate(self.operands[2], "the size", LDS_COPY_SIZES, required=True)]


def _add(
    base: type[BufferOp],
    name: str,
    doc: str,
    operands: dict[str, Any],
    policy: CachePolicy,
    types: str = "",
    **result: Any,
) -> None:
    syntax = (
        since(Version.EARLY_24, f"{listed([*operands, 'aux'])} attr-dict {types}"),
        until(Version.MLIR_22, f"{listed([*operands, 'aux_operand'])} attr-dict {types}"),
    )
    fields = {**operands, "aux_operand": opt_operand_def(i32), "aux": policy_def(policy)}
    add_row(base, f"rocdl.raw.ptr.buffer.{name}", doc, SYNTAX=syntax, **fields, **result)


add_row(
    ROCDLOp,
    "rocdl.make.buffer.rsrc",
    "Describe `numRecords` bytes at `base` as a buffer.",
    SYNTAX="operands attr-dict `:` custom<Short>(type($base)) `to` custom<Short>(type($res))",
    custom_directives=(Short,),
    base=operand_def(ANY_POINTER),
    stride=operand_def(i16),
    numRecords=operand_def(i64),
    flags=_I32,
    res=result_def(pointer(7, BUFFER)),
)

_LOADED, _STORED, _RESULT = "`:` type($res)", "`:` type($vdata)", result_def(SAME_TYPE)
_WRITE = {"vdata": _VALUE, **_ADDRESS}
_add(BufferOp, "load", "Load from a buffer.", _ADDRESS, BUFFER_ACCESS, _LOADED, res=_RESULT)
_add(BufferOp, "store", "Store to a buffer.", _WRITE, BUFFER_ACCESS, _STORED)
_add(
    BufferOp,
    "atomic.cmpswap",
    "Store `src` to a buffer if it holds `cmp`, and give the old value.",
    {"src": _VALUE, "cmp": _VALUE, **_ADDRESS},
    BUFFER_ATOMIC,
    _LOADED,
    res=_RESULT,
)
for operation in ("fadd", "fmax", "smax", "umin"):
    doc, old = f"Apply {operation} to a buffer's element atomically.", opt_result_def(SAME_TYPE)
    _add(BufferAtomicOp, f"atomic.{operation}", doc, _WRITE, BUFFER_ATOMIC, _STORED, res=old)

_TO_LDS = {"rsrc": _RESOURCE, "ldsPtr": operand_def(pointer(LDS))}
_TO_LDS |= dict.fromkeys(("size", "voffset", "soffset", "offset"), _I32)
_add(BufferToLdsOp, "load.lds", "Copy from a buffer to LDS.", _TO_LDS, BUFFER_ACCESS)
_add(BufferToLdsOp, "load.async.lds", "Start a copy from a buffer to LDS.", _TO_LDS, BEFORE_GFX12)
