"""Intrinsics whose signature differs between LLVM 22 and 24."""

import re
from collections.abc import Callable

from xdsl.dialects.builtin import i32

from xdsl_nvvm.constraints import require
from xdsl_nvvm.steps import Cast, Const, Intrinsic, Value, flag
from xdsl_nvvm.types import vector

IsZero = Callable[[Value], bool]


def convert_call(call: Intrinsic, llvm_version: int | None, is_zero: IsZero) -> Value:
    """The same call for this version of LLVM, or by default for the oldest that can express it.

    `call.type` is set. The calls in what is returned are not converted again. A call that fits
    neither version is returned as it is, to be refused with the others.
    """
    for prefix, rest, convert in _CHANGES:
        if call.name.startswith(prefix) and re.fullmatch(rest, call.name.removeprefix(prefix)):
            return convert(call, llvm_version == 24, is_zero)
    return call


def _one_register_transfer(call: Intrinsic, newer: bool, is_zero: IsZero) -> Value:
    """The register is an `i32` in LLVM 22, and a `<1 x i32>` in 24."""
    wanted, other = (vector(1, i32), i32) if newer else (i32, vector(1, i32))
    if call.type == other:
        return Cast("bitcast", call._replace(type=wanted), other)
    match call.arguments:
        case [*address, stored, unpack] if getattr(stored, "type", None) == other:
            return call._replace(arguments=[*address, Cast("bitcast", stored, wanted), unpack])
        case _:
            return call


def _tensor_copy(call: Intrinsic, newer: bool, is_zero: IsZero) -> Value:
    """LLVM 22 takes four groups, or two as `.d2`. LLVM 24 takes five, and unused ones are zero."""
    groups, policy = call.arguments[:-1], call.arguments[-1:]
    if newer and len(groups) == (2 if call.name.endswith(".d2") else 4):
        zeros = [Const("zeroinitializer", vector(length, i32)) for length in (4, 8, 4, 4, 8)]
        arguments = [*groups, *zeros[len(groups) :], *policy]
        return call._replace(name=call.name.removesuffix(".d2"), arguments=arguments)
    if not newer and len(groups) == 5:
        fifth = groups[4]
        if getattr(fifth, "type", None) == vector(8, i32) and is_zero(fifth):
            return call._replace(arguments=[*groups[:4], *policy])
    return call


def _float_wmma(call: Intrinsic, newer: bool, is_zero: IsZero) -> Value:
    """LLVM 22 has a flag before A and one before B, to negate them. LLVM 24 has neither."""
    if newer and len(call.arguments) == 8:
        negate_a, a, negate_b, b, *rest = call.arguments
        require(
            is_zero(negate_a) and is_zero(negate_b),
            "in LLVM 24 this instruction cannot negate A or B; negate the operand with llvm.fneg",
        )
        return call._replace(arguments=[a, b, *rest])
    if not newer and len(call.arguments) == 6:
        a, b, *rest = call.arguments
        return call._replace(arguments=[flag(False), a, flag(False), b, *rest])
    return call


# How a name begins, a pattern for the rest of it, and the conversion.
_CHANGES = (
    ("nvvm.tcgen05.", r"(ld|st)\.(16x64b|32x32b|16x32bx2)\.x1", _one_register_transfer),
    ("amdgcn.tensor.", r"(load\.to|store\.from)\.lds(\.d2)?", _tensor_copy),
    ("amdgcn.wmma.", r"\w+\.16x16x(4\.f32|32\.b?f16)(\..+)?", _float_wmma),
)
