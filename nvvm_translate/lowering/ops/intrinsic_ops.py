"""The rule for the `llvm.intr.*` ops, which follows their rows in the dialect's table."""

from xdsl.dialects.builtin import IntegerAttr
from xdsl.ir import Attribute, Operation, SSAValue
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm import steps
from xdsl_nvvm.constraints import Keyword
from xdsl_nvvm.literals import FloatLiteral, bit_width
from xdsl_nvvm.llvm.intrinsics import IntrinsicOp
from xdsl_nvvm.types import MetadataType, scalar_of

from ..constants import constant_text
from ..metadata.alias_analysis import alias_scope
from .builder import Builder
from .calls import call_intrinsic
from .step_emitter import call_details

_METADATA = MetadataType(None)
_MODE_PREFIXES = {"roundingmode": "round.", "fpExceptionBehavior": "fpexcept.", "predicate": ""}


def lower_intrinsic_op(op: Operation, b: Builder) -> str:
    assert isinstance(op, IntrinsicOp)
    arguments: list[steps.Value] = []
    for name in op.ARGUMENTS:
        value = getattr(op, name)
        if isinstance(value, Attribute):
            arguments.append(_property_argument(op, name, value, b))
        elif value is None:  # a masked load's `pass_thru`
            arguments.append(steps.Const("poison", op.results[0].type))
        else:
            arguments += [value] if isinstance(value, SSAValue) else value
    details = call_details(op, tuple(op.operands), b)
    if alignment := _data_alignment(op):
        address = op.operands[0 if op.results else 1]
        details = details._replace(argument_attributes={id(address): f"align {alignment} "})
    if ".constrained." in op.name:
        details = details._replace(suffix=" strictfp")
    return call_intrinsic(op, op.INTRINSIC, arguments, details, b)


def _data_alignment(op: IntrinsicOp) -> int:
    """Of the address in a masked access or a matrix's, or 0."""
    if ".column.major." in op.name:
        matrix = op.results[0] if op.results else op.operands[0]
        width = bit_width(scalar_of(matrix.type))
        return width // 8 if width in (8, 16, 32, 64) else 0
    alignment = op.properties.get("alignment")
    return alignment.value.data if isinstance(alignment, IntegerAttr) else 0


def _property_argument(op: IntrinsicOp, name: str, value: Attribute, b: Builder) -> steps.Const:
    constraint = op.get_irdl_definition().properties[name].constr
    if isinstance(constraint, Keyword) and isinstance(value, IntegerAttr):
        return steps.Const(f'!"{_MODE_PREFIXES[name]}{constraint.word(value)}"', _METADATA)
    if isinstance(value, IntegerAttr | FloatLiteral):
        type = value.type if isinstance(value, IntegerAttr) else value.data.type
        return steps.Const(constant_text(value, type, b.scope), type)
    if value.name != "llvm.alias_scope":
        raise VerifyException(f"'{name}' cannot be {value}")
    metadata = b.scope().metadata
    return steps.Const(metadata.tuple([alias_scope(value, metadata)]), _METADATA)
