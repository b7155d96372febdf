"""The base class of NVVM and ROCDL ops, which carry their own lowering."""

from collections.abc import Iterable
from typing import ClassVar

from .op import DialectOp
from .steps import Immediate, Intrinsic, Results, Value
from .target import Requirement, Target


class TargetOp(DialectOp):
    """One class holds an op's syntax, its verifier, the target it needs and its lowering."""

    REQUIRES: ClassVar[Requirement] = Requirement()
    """What the least demanding form of the op needs."""

    def requirement(self) -> Requirement:
        """What this form of the op needs."""
        return self.REQUIRES

    def immediates(self) -> Iterable[Immediate]:
        return ()

    def lower(self, target: Target) -> Value | Results:
        """The step that gives the op's result. By default, the intrinsic of the op's name."""
        return Intrinsic(self.name, self.operands)
