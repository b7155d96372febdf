"""NVIDIA's intrinsics whose signatures differ between the versions of LLVM."""

from functools import partial

from xdsl.dialects.builtin import i32
from xdsl.ir import Attribute

from xdsl_nvvm.steps import Cast, Const, Intrinsic, Value, flag
from xdsl_nvvm.types import vector
from xdsl_nvvm.versions import Version

from .conversion import Conversion, IsZero


def _register_as(wanted: Attribute, other: Attribute, call: Intrinsic, is_zero: IsZero) -> Value:
    if call.type == other:
        return Cast("bitcast", call._replace(type=wanted), other)
    match call.arguments:
        case [*address, stored, unpack] if getattr(stored, "type", None) == other:
            return call._replace(arguments=[*address, Cast("bitcast", stored, wanted), unpack])
        case _:
            return call


def _with_argument(last: Const, count: int, call: Intrinsic) -> Value:
    """The newest LLVM has added this argument to the `count` that there were."""
    is_old = len(call.arguments) == count
    return call._replace(arguments=[*call.arguments, last]) if is_old else call


def _with_signed_zeros(call: Intrinsic, is_zero: IsZero) -> Value:
    return _with_argument(flag(False), 2 if call.name.startswith("nvvm.ff") else 1, call)


def _not_exclusive(call: Intrinsic, is_zero: IsZero) -> Value:
    return _with_argument(flag(False), 2, call)


def _discarding_b(call: Intrinsic, is_zero: IsZero) -> Value:
    """A lane mask comes in place of the CTA group, and the block scales in place of the kind."""
    words = call.name.split(".")
    count = 8 + sum(word in words for word in ("sp", "scale_d", "block_scale"))
    return _with_argument(Const(0), count, call)


def _with_any_kind(call: Intrinsic, is_zero: IsZero) -> Value:
    return call._replace(since=Version.NEWEST)


_NARROWING = r"nvvm\.((ff|b?f16x2)\.to\.e\dm\dx2|ff2b?f16x2)\.r[nz](\.relu)?(\.satfinite)?"
_MULTIPLICATION = r"nvvm\.tcgen05\.mma(\.sp)?\.(shared|tensor)(?!.*decompress_b).*"
_ONE_REGISTER = r"nvvm\.tcgen05\.(ld|st)\.(16x64b|32x32b|16x32bx2)\.x1"

CONVERSIONS = (
    Conversion(_ONE_REGISTER, partial(_register_as, i32, vector(1, i32)), until=Version.MLIR_22),
    Conversion(_ONE_REGISTER, partial(_register_as, vector(1, i32), i32), since=Version.EARLY_24),
    Conversion(_NARROWING, _with_signed_zeros, since=Version.NEWEST),
    Conversion(r"nvvm\.tcgen05\.dealloc\.cg[12]", _not_exclusive, since=Version.NEWEST),
    Conversion(_MULTIPLICATION, _discarding_b, since=Version.NEWEST),
    Conversion(r"nvvm\.tcgen05\.mma\.ws\..*", _with_any_kind, since=Version.NEWEST),
)
