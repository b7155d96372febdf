"""A row of the tables that say how a call is written for some versions of LLVM."""

from collections.abc import Callable
from typing import NamedTuple

from xdsl_nvvm.steps import Intrinsic, Value
from xdsl_nvvm.versions import OUR_LLVM, Version

IsZero = Callable[[Value], bool]


class Conversion(NamedTuple):
    """`convert` gives the call in the form that the versions from `since` to `until` have.

    The call's `type` is set. One that is in that form already, or that the form cannot express, is
    returned as it is. The calls in what is returned are not converted again.
    """

    names: str  # a pattern for the whole name, without `llvm.`
    convert: Callable[[Intrinsic, IsZero], Value]
    since: Version = OUR_LLVM
    until: Version = Version.NEWEST
    is_stand_in: bool = False  # not the same intrinsic, so used only if the version is demanded
    chips: str = ""  # AMD's, in the words of `amd_chips`, if the row is only for those
