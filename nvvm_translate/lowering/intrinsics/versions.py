"""Writing a call for the version of LLVM that is asked for."""

import re

from xdsl_nvvm.amd_chips import is_outside
from xdsl_nvvm.steps import Intrinsic, Value
from xdsl_nvvm.target import Target
from xdsl_nvvm.versions import OUR_LLVM

from ...memo import memoised
from . import amdgcn, generic, nvvm
from .conversion import Conversion, IsZero

_CONVERSIONS = {"nvvm": nvvm.CONVERSIONS, "amdgcn": amdgcn.CONVERSIONS}


def convert_call(call: Intrinsic, target: Target, is_zero: IsZero) -> Value:
    """Without a version, for the oldest that can express it. Often that is `call` itself."""
    for row in _rows_for(call.name, target.llvm_version, target.chip):
        if (converted := row.convert(call, is_zero)) is not call:
            return converted
    return call


@memoised
def _rows_for(name: str, llvm_version: int | None, chip: str) -> list[Conversion]:
    return [
        row
        for row in _CONVERSIONS.get(name.partition(".")[0], generic.CONVERSIONS)
        if row.since <= (llvm_version or OUR_LLVM) <= row.until
        and (llvm_version or not row.is_stand_in)
        and (not row.chips or (chip and not is_outside(chip, row.chips)))
        and re.fullmatch(row.names, name)
    ]
