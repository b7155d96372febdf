"""AMD's intrinsics whose signatures differ between the versions of LLVM."""

from xdsl.dialects.builtin import i32

from xdsl_nvvm.constraints import require
from xdsl_nvvm.steps import Const, Intrinsic, Value, flag
from xdsl_nvvm.types import vector
from xdsl_nvvm.versions import Version

from .conversion import Conversion, IsZero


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


_TENSOR_COPY = r"amdgcn\.tensor\.(load\.to|store\.from)\.lds(\.d2)?"
_FLOAT_WMMA = r"amdgcn\.wmma\.\w+\.16x16x(4\.f32|32\.b?f16)(\..+)?"

CONVERSIONS = (
    Conversion(_TENSOR_COPY, _with_four_groups, until=Version.MLIR_22),
    Conversion(_TENSOR_COPY, _with_five_groups, since=Version.EARLY_24),
    Conversion(_FLOAT_WMMA, _with_negation_flags, until=Version.MLIR_22),
    Conversion(_FLOAT_WMMA, _without_negation_flags, since=Version.EARLY_24),
)
