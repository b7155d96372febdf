"""Copies between global memory and LDS, transposing loads, prefetches and barriers in LDS."""

from typing import Any, Self

from xdsl.dialects.builtin import i32, i64
from xdsl.irdl import operand_def, prop_def, result_def

from ..constraints import ANY_POINTER, ANY_VECTOR, Integer, pointer
from ..op import add_row
from ..target import Feature, Requirement
from ..versions import Version, since, until
from .base import FLAT, GLOBAL, LDS, MemoryOp, Short, listed
from .buffer import LDS_COPY_SIZES
from .cache_policy import BEFORE_GFX12, GFX12, policy_def

GFX950, GFX1250 = Feature("gfx950-insts"), Feature("gfx1250-insts")
_GLOBAL, _LDS, _OFFSET = (
    operand_def(pointer(GLOBAL)),
    operand_def(pointer(LDS)),
    prop_def(Integer()),
)
_BOTH_TYPES = "`:` type($globalPtr) `,` type($ldsPtr)"


def _add(name: str, doc: str, needs: Requirement, types: str, **fields: Any) -> None:
    """An op whose syntax and whose intrinsic both list `fields` in order."""
    arguments = [field for field in fields if field != "res"]
    syntax = f"{listed(arguments)} attr-dict {types}"
    constants = {"REQUIRES": needs, "SYNTAX": syntax, "ARGUMENTS": " ".join(arguments)}
    add_row(MemoryOp, f"rocdl.{name}", doc, custom_directives=(Short,), **constants, **fields)


for name, source, types in (
    ("load.to.lds", operand_def(ANY_POINTER), "`:` custom<Short>(type($globalPtr))"),
    ("load.async.to.lds", operand_def(ANY_POINTER), _BOTH_TYPES),
    ("global.load.lds", _GLOBAL, ""),
    ("global.load.async.lds", _GLOBAL, _BOTH_TYPES),
):
    _add(
        name,
        "Copy `size` bytes for each lane to LDS.",
        Requirement(),
        types,
        globalPtr=source,
        ldsPtr=_LDS,
        size=prop_def(Integer(i32, LDS_COPY_SIZES)),
        offset=_OFFSET,
        aux=policy_def(BEFORE_GFX12),
    )

_COPY = {"globalPtr": _GLOBAL, "ldsPtr": _LDS, "offset": _OFFSET}
_AUX, _MULTICAST = {"aux": policy_def(GFX12)}, {"cpol": policy_def(GFX12), "mask": operand_def(i32)}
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
    ("global.load", "tr.b64 tr.b128", _GLOBAL, Feature("gfx12-insts")),
):
    source_type = "custom<Short>(type($ptr))" if prefix == "ds.read" else "type($ptr)"
    for variant in variants.split():
        doc, types = "Load a matrix, transposed.", f"`:` {source_type} `->` type($res)"
        _add(f"{prefix}.{variant}", doc, needs, types, ptr=source, res=result_def(ANY_VECTOR))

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


class PrefetchOp(MemoryOp):
    """Bring a cache line nearer. MLIR 22 calls the cache policy `scope`."""

    @classmethod
    def create(cls, **parts: Any) -> Self:
        properties = parts.get("properties", {})
        parts["properties"] = {{"scope": "cachePolicy"}.get(k, k): v for k, v in properties.items()}
        return super().create(**parts)


for name, space in (("global", GLOBAL), ("flat", FLAT)):
    add_row(
        PrefetchOp,
        f"rocdl.{name}.prefetch",
        REQUIRES=GFX1250,
        SYNTAX=(
            since(Version.EARLY_24, "$ptr `,` $cachePolicy attr-dict `:` type($ptr)"),
            until(Version.MLIR_22, "$ptr `,` `scope` $cachePolicy attr-dict `:` type($ptr)"),
        ),
        ptr=operand_def(pointer(space)),
        cachePolicy=policy_def(GFX12),
    )
