"""The one rule for NVVM and ROCDL ops: check the target and the operands, then emit the steps."""

from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm import steps
from xdsl_nvvm.constraints import require
from xdsl_nvvm.target import Requirement
from xdsl_nvvm.target_op import TargetOp
from xdsl_nvvm.types import VOID

from ..intrinsics.lookup import require_vendor
from .builder import Builder
from .step_emitter import CallDetails, StepEmitter, call_details


def lower_target_op(op: TargetOp, b: Builder) -> list[str]:
    require_vendor(op.dialect_name(), b.target)
    require_target(op.requirement(), b)
    has_details = not op.properties.keys().isdisjoint(("arg_attrs", "res_attrs", "fastmathFlags"))
    details = call_details(op, op.operands, b) if has_details else CallDetails()
    emitter = StepEmitter(b, op.results[0].type if len(op.results) == 1 else VOID, details)
    for immediate in op.immediates():
        emitter.check(immediate)
    step = op.lower(b.target)
    values, updates = step if isinstance(step, steps.Results) else ([step], ())
    for operand, value in updates:
        is_variable = b.constant(operand) in (None, "undef", "poison")
        require(is_variable, "an operand that is updated cannot be a constant")
        b.update(operand, emitter.emit_result(value))
    return [emitter.emit_result(value) for value in values]


def require_target(requirement: Requirement, b: Builder) -> None:
    if b.target.checks_ops and (lack := requirement.lacking_in(b.target)):
        raise VerifyException(f"it needs {requirement}, but {lack}")
    b.ptx_version = requirement.ptx
