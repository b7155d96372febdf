"""Memory access through a buffer resource, which the hardware checks against its bounds."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from xdsl.dialects.builtin import (
    IntegerAttr,
    IntegerType,
    UnitAttr,
    bf16,
    f16,
    f32,
    f64,
    i16,
    i32,
    i64,
    i128,
)
from xdsl.ir import Attribute, SSAValue
from xdsl.irdl import (
    irdl_op_definition,
    operand_def,
    opt_operand_def,
    opt_result_def,
    prop_def,
    result_def,
)
from xdsl.printer import Printer

from ..constraints import ANY_INTEGER, ANY_POINTER, ANY_VALUE, one_of, pointer, require
from ..op import add_row
from ..steps import Cast, Immediate, Intrinsic, Value
from ..syntax import compile_syntax
from ..target import Gfx, Requirement, Target
from ..types import vector
from ..versions import Version, since, until
from .base import (
    ANY_CHIP,
    BUFFER,
    FAT_BUFFER,
    LDS,
    SAME_TYPE,
    STRIDED_BUFFER,
    MemoryOp,
    PureROCDLOp,
    Short,
    listed,
)
from .cache_policy import (
    BEFORE_GFX12,
    BUFFER_ACCESS,
    BUFFER_ATOMIC,
    CachePolicy,
    check_generation,
    policy_def,
)
from .lds import COPIES_TO_LDS, LDS_COPY_SIZES

_I32, _VALUE, _RESULT = operand_def(i32), operand_def(SAME_TYPE), result_def(SAME_TYPE)
_LOADED, _STORED = "`:` type($res)", "`:` type($vdata)"
_BASE, _TO = "operands attr-dict `:` custom<Short>(type($base))", "`to` custom<Short>(type($res))"
_RESOURCE, _SIZED_RESOURCE = f"{_BASE} {_TO}", f"{_BASE} `,` type($numRecords) {_TO}"

_ASSUMED_I64 = IntegerType(64)  # an object of its own, so that it can be told from a written i64

# The chips that have each operation, by the type. gfx908 adds, but cannot give the old value.
_FLOAT_ATOMICS = {
    "fadd": {
        f32: Gfx("gfx908 gfx90a gfx94x gfx950 gfx11+"),
        f64: Gfx("gfx90a gfx94x gfx950 gfx125x"),
        vector(2, f16): Gfx("gfx908 gfx90a gfx94x gfx950 gfx12+"),
        vector(2, bf16): Gfx("gfx950 gfx12+"),
    },
    "fmax": {
        f32: Gfx("gfx6 gfx7 gfx10+"),
        f64: Gfx("gfx6 gfx7 gfx90a gfx94x gfx950 gfx10 gfx125x"),
    },
}


@irdl_op_definition
class MakeBufferRsrcOp(PureROCDLOp):
    """Describe `numRecords` bytes at `base` as a buffer."""

    name = "rocdl.make.buffer.rsrc"
    SYNTAX: ClassVar = until(Version.EARLY_24, _RESOURCE), since(Version.NEWEST, _SIZED_RESOURCE)
    custom_directives = (Short,)

    base = operand_def(ANY_POINTER)
    stride = operand_def(i16)
    numRecords = operand_def(ANY_INTEGER)
    flags = operand_def(i32)
    res = result_def(pointer(FAT_BUFFER, BUFFER, STRIDED_BUFFER))

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Attribute]
    ) -> Mapping[str, Attribute]:
        return {"numRecords": _ASSUMED_I64}

    @property
    def assumed_operand(self) -> SSAValue | None:
        """The size, if the text left out its type. Up to MLIR 21, the same text meant an i32."""
        return self.numRecords if self.numRecords.type is _ASSUMED_I64 else None

    def print(self, printer: Printer) -> None:
        if self.numRecords.type == i64:
            return super().print(printer)
        compile_syntax(_SIZED_RESOURCE, self.get_irdl_definition()).print(printer, self)


class BufferOp(MemoryOp):
    """The cache policy is the property `aux` in MLIR 24, and a last operand before that."""

    def verify_(self) -> None:
        is_plain = self.properties["aux"] == IntegerAttr(0, i32)
        require(is_plain or not self._has_policy_operand, "the cache policy is given twice")

    @property
    def _has_policy_operand(self) -> bool:
        return getattr(self, "aux_operand", None) is not None

    def arguments(self) -> list[Value]:
        return list(self.operands) if self._has_policy_operand else super().arguments()

    def lower(self, target: Target) -> Intrinsic:
        check_generation(self.properties["aux"], target)
        return Intrinsic(self.intrinsic, self.arguments())


class BufferAtomicOp(BufferOp):
    """It gives the old value in MLIR 24, and nothing before that."""

    BY_TYPE: ClassVar[Mapping[Attribute, Requirement]] = {}

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Attribute]
    ) -> Mapping[str, Attribute]:
        return {"res": types["vdata"]} if "aux" in properties else {}

    def requirement(self) -> Requirement:
        return self.BY_TYPE.get(self.operands[0].type, self.REQUIRES)

    def lower(self, target: Target) -> Intrinsic:
        return super().lower(target)._replace(type=self.operands[0].type)


class BufferToLdsOp(BufferOp):
    REQUIRES: ClassVar = COPIES_TO_LDS

    def immediates(self) -> Iterable[Immediate]:
        return [Immediate(self.operands[2], "the size", LDS_COPY_SIZES, required=True)]


@irdl_op_definition
class PtrSBufferLoadOp(BufferOp):
    """Load through the scalar cache, from a buffer that does not change."""

    name = "rocdl.ptr.s.buffer.load"
    ARGUMENTS: ClassVar = "rsrc offset aux"
    SYNTAX: ClassVar = f"$rsrc `,` $offset `,` $aux attr-dict {_LOADED}"

    rsrc = operand_def(pointer(BUFFER))
    offset = operand_def(i32)
    res = result_def(ANY_VALUE)
    aux = policy_def(BUFFER_ACCESS)
    invariant = prop_def(UnitAttr, default_value=UnitAttr())  # upstream implies it

    def lower(self, target: Target) -> Intrinsic:
        call = super().lower(target)
        if not target.is_llvm_22:
            return call
        # LLVM 22 takes the resource as four words. Its load is always invariant, so it can stand
        # in for this op, but not for the newer intrinsic as such.
        words = Cast("bitcast", Cast("ptrtoint", self.rsrc, i128), vector(4, i32))
        return Intrinsic("amdgcn.s.buffer.load", [words, *call.arguments[1:]])


def _add(
    base: type[BufferOp],
    name: str,
    doc: str,
    operands: dict[str, Any],
    policy: CachePolicy,
    types: str = "",
    form: str = "{} attr-dict",
    **more: Any,
) -> None:
    new, old = (form.format(listed([*operands, last])) for last in ("aux", "aux_operand"))
    syntax = since(Version.EARLY_24, f"{new} {types}"), until(Version.MLIR_22, f"{old} {types}")
    fields = {**operands, "aux_operand": opt_operand_def(i32), "aux": policy_def(policy)}
    add_row(base, f"rocdl.{name}", doc, SYNTAX=syntax, **fields, **more)


def _add_accesses(prefix: str, resource: Any, swap_types: str, swap_form: str) -> None:
    address = {"rsrc": operand_def(resource), "offset": _I32, "soffset": _I32}
    write, pair = {"vdata": _VALUE, **address}, {"src": _VALUE, "cmp": _VALUE, **address}
    doc = "Load from a buffer."
    _add(BufferOp, f"{prefix}.load", doc, address, BUFFER_ACCESS, _LOADED, res=_RESULT)
    _add(BufferOp, f"{prefix}.store", "Store to a buffer.", write, BUFFER_ACCESS, _STORED)
    name, doc = f"{prefix}.atomic.cmpswap", "Store `src` if it finds `cmp`, and give the old value."
    _add(BufferOp, name, doc, pair, BUFFER_ATOMIC, swap_types, swap_form, res=_RESULT)
    for operation in ("fadd", "fmax", "smax", "umin"):
        by_type = _FLOAT_ATOMICS.get(operation, {})
        _add(
            BufferAtomicOp,
            f"{prefix}.atomic.{operation}",
            f"Apply {operation} to a buffer's element atomically.",
            write,
            BUFFER_ATOMIC,
            _STORED,
            res=opt_result_def(SAME_TYPE),
            REQUIRES=by_type.get(f32, ANY_CHIP),
            BY_TYPE=by_type,
        )


_add_accesses("raw.ptr.buffer", pointer(BUFFER), _LOADED, "{} attr-dict")
# These take the resource as its four words.
_add_accesses(
    "raw.buffer", one_of(vector(4, i32)), f"{_LOADED} `,` type($rsrc)", "attr-dict `(` {} `)`"
)

_TO_LDS = {"rsrc": operand_def(pointer(BUFFER)), "ldsPtr": operand_def(pointer(LDS))}
_TO_LDS |= dict.fromkeys(("size", "voffset", "soffset", "offset"), _I32)
for name, doc, policy in (
    ("load.lds", "Copy from a buffer to LDS.", BUFFER_ACCESS),
    ("load.async.lds", "Start a copy from a buffer to LDS.", BEFORE_GFX12),
):
    _add(BufferToLdsOp, f"raw.ptr.buffer.{name}", doc, _TO_LDS, policy)
