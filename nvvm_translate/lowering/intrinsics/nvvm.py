"""NVIDIA's intrinsics whose signatures differ between the versions of LLVM."""

from functools import partial

from xdsl.dialects.builtin import i32
from xdsl.ir import Attribute

from xdsl_nvvm.steps import Cast, Intrinsic, Value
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


_ONE_REGISTER = r"nvvm\.tcgen05\.(ld|st)\.(16x64b|32x32b|16x32bx2)\.x1"

CONVERSIONS = (
    Conversion(_ONE_REGISTER, partial(_register_as, i32, vector(1, i32)), until=Version.MLIR_22),
    Conversion(_ONE_REGISTER, partial(_register_as, vector(1, i32), i32), since=Version.EARLY_24),
)
