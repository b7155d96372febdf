"""From a shape to its template: the choice of a rule, and what all rules share."""

from xdsl.ir import Operation
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.literals import FloatLiteral
from xdsl_nvvm.llvm.calls import CallIntrinsicOp, CallOp, InlineAsmOp
from xdsl_nvvm.llvm.constants import FILLERS, AddressOfOp, ConstantOp, FillerOp
from xdsl_nvvm.op import DialectOp
from xdsl_nvvm.target_op import TargetOp
from xdsl_nvvm.types import is_sized

from ...ir import Shape
from ..attributes import stray_attribute_warnings
from ..constants import constant_text, scalar_speller
from . import calls
from .attachments import attach_metadata
from .builder import Builder
from .instructions import effectful_instruction, pure_instruction
from .target_ops import lower_target_op
from .template import LITERAL, Template


def lower_shape(shape: Shape, b: Builder) -> Template:
    op = shape.op
    if op is None:
        for type in map(shape.type_in, shape.defined):
            if not is_sized(type):
                raise VerifyException(f"a block's argument cannot have the type {type}")
        b.define_label()
        return b.finish()
    values = _lower_op(op, b)
    attach_metadata(op, b)
    if isinstance(op, DialectOp) and op.attributes:
        b.warnings += stray_attribute_warnings(op)
    b.define(op.results, values)
    return b.finish()


def _lower_op(op: Operation, b: Builder) -> list[str]:
    """The values of the op's results. Each is an instruction that was emitted, or a constant."""
    match op:
        case TargetOp():
            return lower_target_op(op, b)
        case ConstantOp():
            return [_lower_constant(op, b)]
        case FillerOp():
            return [FILLERS[op.name.removeprefix("llvm.mlir.")]]
        case AddressOfOp():
            return [b.scope().address_of(op.global_name, op.res.type)]
        case CallOp():
            return [calls.lower_call(op, b)]
        case CallIntrinsicOp():
            return [calls.lower_call_intrinsic(op, b)]
        case InlineAsmOp():
            return [calls.lower_inline_asm(op, b)]
        case _:
            b.pure = pure_instruction(op, b)
            instruction = b.pure or effectful_instruction(op, b)
            if instruction is None:
                return [_lower_rare_op(op, b)]
            return [b.emit(instruction.text, has_value=bool(op.results))]


def _lower_constant(op: ConstantOp, b: Builder) -> str:
    if not b.has_literal:
        return constant_text(op.value, op.res.type, b.scope)
    if isinstance(op.value, FloatLiteral):
        b.spell_literal = scalar_speller(op.value.data.type, op.res.type)
    return LITERAL


def _lower_rare_op(op: Operation, b: Builder) -> str:
    """Each of these rules imports a family of ops, which would slow every start of the command."""
    if op.name.startswith("llvm.intr.dbg."):
        from .debug_records import lower_debug_record

        return lower_debug_record(op, b)
    if op.name.startswith("llvm.intr."):
        from .intrinsic_ops import lower_intrinsic_op

        return lower_intrinsic_op(op, b)
    if op.name == "llvm.mlir.metadata_as_value":
        from ..metadata.module_flags import metadata_text

        return metadata_text(op.properties["metadata"], b.scope())
    raise VerifyException("it belongs in a module, not inside a function")
