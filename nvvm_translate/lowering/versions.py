"""Intrinsics whose signature differs between LLVM 22 and 24."""

from collections.abc import Callable

from xdsl_nvvm.steps import Intrinsic, Value


def respell(call: Intrinsic, llvm_version: int | None, is_zero: Callable[[Value], bool]) -> Value:
    """The same call for this version of LLVM, or by default for the oldest that can express it.

    `call.type` is set. The calls in what is returned are not respelled again.
    """
    return call
