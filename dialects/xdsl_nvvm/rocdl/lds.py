"""Copies between global memory and LDS, transposing loads, prefetches and barriers in LDS."""

from typing import Any, ClassVar

from xdsl.dialects.builtin import i32, i64
from xdsl.irdl import operand_def, opt_prop_def, prop_def, result_def, var_operand_def

from ..constraints import ANY_POINTER, FLOAT_LIKE, INTEGER_LIKE, Integer, Is, pointer
from ..op import add_row
from ..target import Feature, Requirement
from ..versions import Version, since, until
from .base import FLAT, GFX12, GFX950, GFX1250, GLOBAL, LDS, MemoryOp, ModifiedOp, Short, listed
from .cache_policy import BEFORE_GFX12, FROM_GFX12, policy_def

COPIES_TO_LDS, LDS_COPY_SIZES = Feature("vmem-to-lds-load-insts"), (1, 2, 4, 12, 16)

_GLOBAL, _LDS, _OFFSET = (
    operand_def(pointer(GLOBAL)),
    operand_def(pointer(LDS)),
    prop_def(Integer()),
)
_BOTH_TYPES = "`:` type($globalPtr) `,` type($ldsPtr)"


_NUMBERS: Is[Any] = Is(
    "a number or a vector of them", lambda type: INTEGER_LIKE.test(type) or FLOAT_LIKE.test(type)
)


class CopyToLdsOp(MemoryOp, ModifiedOp):
    """Copy `size` bytes for each lane to LDS."""

    REQUIRES: ClassVar = COPIES_TO_LDS
    ARGUMENTS: ClassVar = "globalPtr ldsPtr size offset aux"
    custom_directives = (Short,)

    ldsPtr = operand_def(pointer(LDS))
    modifiers = var_operand_def(i32)
    size = opt_prop_def(Integer(i32, LDS_COPY_SIZES))
    offset = opt_prop_def(Integer())
    aux = policy_def(BEFORE_GFX12)

    def requirement(self) -> Requirement:
        return GFX950 if self.size and self.size.value.data > 4 else self.REQUIRES


def _add(name: str, doc: str, needs: Requirement, types: str, **fields: Any) -> None:
    """An op whose syntax and whose intrinsic both list `fields` in order."""
    arguments = [field for field in fields if field != "res"]
    syntax = f"{listed(arguments)} attr-dict {types}"
    constants = {"REQUIRES": needs, "SYNTAX": syntax, "ARGUMENTS": " ".join(arguments)}
    add_row(MemoryOp, f"rocdl.{name}", doc, custom_directives=(Short,), **constants, **fields)


_SIZED = f"{listed(CopyToLdsOp.argument_names())} attr-dict"
_ANY, _STARTS = operand_def(ANY_POINTER), "Start a copy of `size` bytes for each lane to LDS."
add_row(
    CopyToLdsOp,
    "rocdl.load.to.lds",
    SYNTAX=f"{_SIZED} `:` custom<Short>(type($globalPtr))",
    globalPtr=_ANY,
)
add_row(
    CopyToLdsOp,
    "rocdl.global.load.lds",
    SYNTAX=(since(Version.MLIR_21, _SIZED), until(Version.MLIR_20, "operands attr-dict")),
    globalPtr=_GLOBAL,
)
for name, source in (("load.async.to.lds", _ANY), ("global.load.async.lds", _GLOBAL)):
    syntax = f"{_SIZED} {_BOTH_TYPES}"
    add_row(CopyToLdsOp, f"rocdl.{name}", _STARTS, SYNTAX=syntax, globalPtr=source)

_COPY = {"globalPtr": _GLOBAL, "ldsPtr": _LDS, "offset": _OFFSET}
_AUX = {"aux": policy_def(FROM_GFX12)}
_MULTICAST = {"cpol": policy_def(FROM_GFX12), "mask": operand_def(i32)}
for name, where, fields in (
    ("global.load.async.to.lds", "to LDS", _AUX),
    ("global.store.async.from.lds", "from LDS", _AUX),
    ("cluster.load.async.to.lds", "to the LDS of the work-groups in `mask`", _MULTICAST),
):
    for bits in (8, 32, 64, 128):
        doc = f"Start a copy of {bits} bits for each lane {where}."
        _add(f"{name}.b{bits}", doc, GFX1250, _BOTH_TYPES, **_COPY, **fields)

for prefix, variants, source, needs in (
    ("ds.read", "tr4.b64 tr6.b96 tr8.b64 tr16.b64", _LDS, GFX950),
    ("ds.load", "tr4.b64 tr6.b96 tr8.b64 tr16.b128", _LDS, GFX1250),
    ("global.load", "tr4.b64 tr6.b96", _GLOBAL, GFX1250),
    ("global.load", "tr.b64 tr.b128", _GLOBAL, GFX12),
):
    source_type = "custom<Short>(type($ptr))" if prefix == "ds.read" else "type($ptr)"
    for variant in variants.split():
        doc, types = "Load a matrix, transposed.", f"`:` {source_type} `->` type($res)"
        _add(f"{prefix}.{variant}", doc, needs, types, ptr=source, res=result_def(_NUMBERS))

_add(
    "ds.atomic.async.barrier.arrive.b64",
    "Arrive at a barrier in LDS once the asynchronous copies so far are done.",
    GFX1250,
    "`:` type($barrierPtr)",
    barrierPtr=_LDS,
)
_add(
    "ds.atomic.barrier.arrive.rtn.b64",
    "Arrive `val` times at a barrier in LDS, and give its old state.",
    GFX1250,
    "`:` type(operands) `->` type($res)",
    barrierPtr=_LDS,
    val=operand_def(i64),
    res=result_def(i64),
)

for name, space in (("global", GLOBAL), ("flat", FLAT)):
    add_row(
        MemoryOp,
        f"rocdl.{name}.prefetch",
        "Bring a cache line nearer.",
        REQUIRES=GFX1250,
        SYNTAX=(
            since(Version.EARLY_24, "$ptr `,` $cachePolicy attr-dict `:` type($ptr)"),
            until(Version.MLIR_22, "$ptr `,` `scope` $cachePolicy attr-dict `:` type($ptr)"),
        ),
        ptr=operand_def(pointer(space)),
        cachePolicy=policy_def(FROM_GFX12),
    )
