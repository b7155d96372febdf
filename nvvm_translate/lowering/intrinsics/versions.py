"""Writing a call for the version of LLVM that is asked for."""

import re

from xdsl_nvvm.steps import Intrinsic, Value
from xdsl_nvvm.versions import OUR_LLVM

from ...memo import memoised
from . import amdgcn, generic, nvvm
from .conversion import Conversion, IsZero

_CONVERSIONS = {"nvvm": nvvm.CONVERSIONS, "amdgcn": amdgcn.CONVERSIONS}


def convert_call(call: Intrinsic, llvm_version: int | None, is_zero: IsZero) -> Value:
    """Without a version, for the oldest that can express it. Often that is `call` itself."""
    for row in _rows_for(call.name, llvm_version):
        if (converted := row.convert(call, is_zero)) is not call:
            return converted
    return call


@memoised
def _rows_for(name: str, llvm_version: int | None) -> list[Conversion]:
    return [
        row
        for row in _CONVERSIONS.get(name.partition(".")[0], generic.CONVERSIONS)
        if row.since <= (llvm_version or OUR_LLVM) <= row.until
        and (llvm_version or not row.is_stand_in)
        and re.fullmatch(row.names, name)
    ]
