"""AMD's intrinsics whose signatures differ between the versions of LLVM, and stand-ins."""

import re
from functools import partial
from typing import Any

from xdsl.dialects.builtin import IntegerType, VectorType, i16, i32, i64

from xdsl_nvvm.constraints import require
from xdsl_nvvm.steps import Cast, Const, Extract, InOrder, Intrinsic, Pack, Value, flag
from xdsl_nvvm.types import VOID, vector
from xdsl_nvvm.versions import Version

from .conversion import Conversion, IsZero

# vmcnt(0), with the other counters at their limits. gfx9 and gfx10 both read these bits so.
_NO_VECTOR_MEMORY_PENDING = 0x3F70


def _with_five_groups(call: Intrinsic, is_zero: IsZero) -> Value:
    """From four groups, or from two as `.d2`. Unused groups are zero."""
    groups, policy = call.arguments[:-1], call.arguments[-1:]
    if len(groups) != (2 if call.name.endswith(".d2") else 4):
        return call
    zeros = [Const("zeroinitializer", vector(length, i32)) for length in (4, 8, 4, 4, 8)]
    arguments = [*groups, *zeros[len(groups) :], *policy]
    return call._replace(name=call.name.removesuffix(".d2"), arguments=arguments)


def _with_four_groups(call: Intrinsic, is_zero: IsZero) -> Value:
    match call.arguments:
        case [a, b, c, d, fifth, policy] if getattr(fifth, "type", None) == vector(8, i32):
            return call._replace(arguments=[a, b, c, d, policy]) if is_zero(fifth) else call
        case _:
            return call


def _without_negation_flags(call: Intrinsic, is_zero: IsZero) -> Value:
    if len(call.arguments) != 8:
        return call
    negate_a, a, negate_b, b, *rest = call.arguments
    require(
        is_zero(negate_a) and is_zero(negate_b),
        "in LLVM 24 this instruction cannot negate A or B; negate the operand with llvm.fneg",
    )
    return call._replace(arguments=[a, b, *rest])


def _with_negation_flags(call: Intrinsic, is_zero: IsZero) -> Value:
    if len(call.arguments) != 6:
        return call
    a, b, *rest = call.arguments
    return call._replace(arguments=[flag(False), a, flag(False), b, *rest])


def _with_clamp(count: int, call: Intrinsic, is_zero: IsZero) -> Value:
    """Triton 3.6 calls it from before it had this last flag."""
    lacks_clamp = len(call.arguments) == count - 1
    return call._replace(arguments=[*call.arguments, flag(False)]) if lacks_clamp else call


def _without_suffixes(call: Intrinsic, is_zero: IsZero) -> Value:
    """Triton 3.5 writes types that LLVM lacks, such as `v16iu8`, and LLVM ignores them."""
    return call._replace(name=re.sub(rf"({_NARROW_WMMA})\..*", r"\1", call.name))


def _with_64_bit_size(call: Intrinsic, is_zero: IsZero) -> Value:
    """It has 32 bits up to LLVM 21, and any number in the newest, which widens it with zeros."""
    type = getattr(call.arguments[2], "type", None) if len(call.arguments) == 4 else None
    if not isinstance(type, IntegerType) or type == i64:
        return call
    base, stride, size, flags = call.arguments
    widened = Cast("zext" if type.bitwidth < 64 else "trunc", size, i64)
    return call._replace(arguments=[base, stride, widened, flags])


def _has_stages(call: Intrinsic) -> bool:
    return len(call.arguments) == (2 if ".wait." in call.name else 1)


def _without_stages(call: Intrinsic, is_zero: IsZero) -> Value:
    """No bit means every stage, which is all that an earlier LLVM can say."""
    is_for_all = _has_stages(call) and is_zero(call.arguments[-1])
    return call._replace(arguments=call.arguments[:-1]) if is_for_all else call


def _with_stages(call: Intrinsic, is_zero: IsZero) -> Value:
    return call if _has_stages(call) else call._replace(arguments=[*call.arguments, Const(0)])


def _without_fifth_group(call: Intrinsic, is_zero: IsZero) -> Value:
    """The group is reserved for a later chip, and the newest back end ignores it too."""
    return _with_four_groups(call, lambda _: True)


def _tracked_copy(call: Intrinsic, is_zero: IsZero) -> Value:
    """The same instruction. LLVM 22 also waits for it wherever it sees its bytes used."""
    return call._replace(name=call.name.replace(".async", ""))


def _in_place_of_mark(steps: list[Intrinsic], call: Intrinsic, is_zero: IsZero) -> Value:
    """Each wait is for all copies, however many it may leave pending, so no mark is needed."""
    count = len(call.arguments) - (".wait." in call.name)
    return InOrder(steps) if count in (0, 1) and call.type == VOID else call


def _for_each_element(call: Intrinsic, is_zero: IsZero) -> Value:
    """No back end splits this intrinsic's vectors."""
    type = call.type
    if not isinstance(type, VectorType):
        return call
    columns = ([Extract(each, i) for each in call.arguments] for i in range(type.element_count()))
    return Pack(type, [Intrinsic(call.name, column, type.element_type) for column in columns])


def _stand_in(names: str, convert: Any) -> Conversion:
    return Conversion(names, convert, until=Version.MLIR_22, is_stand_in=True)


_TYPES = r"(\..+)?"  # the suffixes of an overloaded name
_TENSOR_COPY = r"amdgcn\.tensor\.(load\.to|store\.from)\.lds(\.d2)?"
_FLOAT_WMMA = rf"amdgcn\.wmma\.\w+\.16x16x(4\.f32|32\.b?f16){_TYPES}"
_NARROW_WMMA = r"amdgcn\.wmma\.\w+\.16x16x(16|32)\.(iu[48]|(fp|bf)8\.(fp|bf)8)"
_MARK, _WAIT = r"amdgcn\.asyncmark", r"amdgcn\.wait\.asyncmark"
_WAIT_FOR_LOADS = Intrinsic("amdgcn.s.waitcnt", [Const(_NO_VECTOR_MEMORY_PENDING)])
_WAITS_FOR_COPIES = [
    Intrinsic(f"amdgcn.s.wait.{n}cnt", [Const(0, i16)]) for n in ("async", "tensor")
]

CONVERSIONS = (
    _stand_in(_TENSOR_COPY, _without_fifth_group),
    _stand_in(rf"amdgcn\.(load\.async\.to|.*\.load\.async)\.lds{_TYPES}", _tracked_copy),
    _stand_in(_MARK, partial(_in_place_of_mark, [Intrinsic("donothing")])),
    _stand_in(_WAIT, partial(_in_place_of_mark, _WAITS_FOR_COPIES))._replace(chips="gfx125x"),
    _stand_in(_WAIT, partial(_in_place_of_mark, [_WAIT_FOR_LOADS])),
    _stand_in(rf"amdgcn\.fmed3{_TYPES}", _for_each_element),
    Conversion(_TENSOR_COPY, _with_four_groups, until=Version.MLIR_22),
    Conversion(_TENSOR_COPY, _with_five_groups, since=Version.EARLY_24),
    Conversion(_FLOAT_WMMA, _with_negation_flags, until=Version.MLIR_22),
    Conversion(_FLOAT_WMMA, _without_negation_flags, since=Version.EARLY_24),
    Conversion(f"{_MARK}|{_WAIT}", _without_stages, until=Version.EARLY_24),
    Conversion(f"{_MARK}|{_WAIT}", _with_stages, since=Version.NEWEST),
    Conversion(rf"{_NARROW_WMMA}\..*v\d+(iu[48]|fp8|bf8)", _without_suffixes),
    Conversion(rf"amdgcn\.make\.buffer\.rsrc{_TYPES}", _with_64_bit_size),
    Conversion(rf"amdgcn\.wmma\.i32\.16x16x64\.iu8{_TYPES}", partial(_with_clamp, 8)),
    Conversion(rf"amdgcn\.swmmac\.i32\.16x16x128\.iu8{_TYPES}", partial(_with_clamp, 9)),
)
