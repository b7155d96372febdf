"""The base class of NVVM and ROCDL ops, which carry their own lowering."""

from collections.abc import Iterable
from typing import ClassVar

from xdsl.ir import Operation
from xdsl.irdl import IRDLOperation, traits_def
from xdsl.traits import OpTrait
from xdsl.utils.exceptions import VerifyException

from .op import DialectOp
from .steps import Immediate, Intrinsic, Results, Value
from .suggest import did_you_mean
from .target import Requirement, Target


class NoStrayAttributes(OpTrait):
    """A misspelt attribute would otherwise be ignored, and change what the op does."""

    def verify(self, op: Operation) -> None:
        assert isinstance(op, IRDLOperation)
        for name in op.attributes:
            if "." not in name or name.startswith(f"{op.dialect_name()}."):
                hint = did_you_mean(name, op.get_irdl_definition().properties)
                raise VerifyException(f"unknown attribute '{name}'{hint}")


class TargetOp(DialectOp):
    """One class holds an op's syntax, its verifier, the target it needs and its lowering."""

    REQUIRES: ClassVar[Requirement] = Requirement()
    """What the least demanding form of the op needs."""

    traits = traits_def(NoStrayAttributes())

    def requirement(self) -> Requirement:
        """What this form of the op needs."""
        return self.REQUIRES

    def immediates(self) -> Iterable[Immediate]:
        return ()

    def lower(self, target: Target) -> Value | Results:
        """The step that gives the op's result. By default, the intrinsic of the op's name."""
        return Intrinsic(self.name, self.operands)
