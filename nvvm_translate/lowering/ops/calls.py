"""The rules for calls: of functions, of intrinsics by name, and of inline assembly."""

from collections.abc import Sequence

from xdsl.dialects.builtin import DictionaryAttr
from xdsl.ir import Attribute, Operation

from xdsl_nvvm import steps
from xdsl_nvvm.constraints import require
from xdsl_nvvm.llvm.calls import CallIntrinsicOp, CallOp, InlineAsmOp
from xdsl_nvvm.llvm.functions import FuncOp
from xdsl_nvvm.target import Feature
from xdsl_nvvm.types import VOID, FunctionType, Signature

from ...ir.errors import RelatedError
from ...strings import quoted
from ..attributes import calling_convention, parameter_attributes
from ..llvm_syntax import symbol, takes_fast_math
from ..scope import is_intrinsic
from .builder import Builder
from .inline_asm import argument_constraints, check_inline_asm
from .step_emitter import CallDetails, StepEmitter, call_details, tail_marker
from .target_ops import require_target


def _result_type(op: Operation) -> Attribute:
    return op.results[0].type if op.results else VOID


def call_intrinsic(
    op: Operation, name: str, arguments: Sequence[steps.Value], details: CallDetails, b: Builder
) -> str:
    if name.startswith("amdgcn.tensor."):
        require_target(Feature("tdm-insts"), b)
    type = _result_type(op)
    return StepEmitter(b, type, details).emit_result(steps.Intrinsic(name, arguments, type))


def lower_call_intrinsic(op: CallIntrinsicOp, b: Builder) -> str:
    arguments, name = tuple(op.arguments), op.intrin.data.removeprefix("llvm.")
    return call_intrinsic(op, name, arguments, call_details(op, arguments, b), b)


def lower_call(op: CallOp, b: Builder) -> str:
    arguments, result = tuple(op.arguments)[0 if op.callee else 1 :], _result_type(op)
    given = Signature(result, tuple(argument.type for argument in arguments))
    type, details = op.var_callee_type or FunctionType(given), call_details(op, arguments, b)
    fixed = given.inputs[: len(type.data.inputs)]
    require((result, fixed) == type.data[:2], "the arguments and result do not match vararg(...)")
    if op.callee is None:
        callee, space = b.value(op.arguments[0]), b.type(op.arguments[0].type)[4:]
    else:
        item, name = (
            b.scope().find(op.callee, FuncOp.name, "llvm.mlir.alias"),
            op.callee.root_reference.data,
        )
        declared = item.op.properties.get("function_type") or item.op.properties["alias_type"]
        if declared != type:
            advice = ", which a call repeats in vararg(...)" if "..." in str(declared) else ""
            message = f"the call has the type {type}, but '@{name}' has {declared}{advice}"
            raise RelatedError(message, item.position, "it is declared here")
        if item.is_kernel:
            message = f"'@{name}' is a kernel, which can be launched but not called"
            raise RelatedError(message, item.position, "it is defined here")
        if is_intrinsic(item.op):
            return call_intrinsic(op, name.removeprefix("llvm."), arguments, details, b)
        if isinstance(item.op, FuncOp) and calling_convention(op) != calling_convention(item.op):
            message = f"the call's calling convention is not that of '@{name}'"
            raise RelatedError(message, item.position, "it is declared here")
        callee, space = symbol(name), ""
    listed = ", ".join(
        f"{b.type(argument.type)} {details.argument_attributes[id(argument)]}{b.value(argument)}"
        for argument in arguments
    )
    flags = (details.fast_math if takes_fast_math(result) else "") + calling_convention(op)
    head = f"{details.marker}call {flags}{details.result_attributes}{space} {b.type(type)}"
    return b.emit(f"{head} {callee}({listed}){details.suffix}", result != VOID)


def lower_inline_asm(op: InlineAsmOp, b: Builder) -> str:
    text, constraints, result = op.asm_string.data, op.constraints.data, _result_type(op)
    check_inline_asm(text, constraints, len(op.arguments), result, b.target)
    b.assembly.append(text)
    dictionaries = op.operand_attrs.data if op.operand_attrs else ()
    arguments = []
    for index, (argument, constraint) in enumerate(
        zip(op.arguments, argument_constraints(constraints), strict=True)
    ):
        entries = dictionaries[index] if index < len(dictionaries) else None
        pointee = entries.data.get("elementtype") if isinstance(entries, DictionaryAttr) else None
        attribute = parameter_attributes({"llvm.elementtype": pointee}, b.type) if pointee else ""
        # Other values may yet become constants, once LLVM has inlined and optimised.
        folded = b.constant(argument) if constraint in ("n", "i") else None
        arguments.append(f"{b.type(argument.type)} {attribute}{folded or b.value(argument)}")
    words = {
        "sideeffect ": op.has_side_effects,
        "alignstack ": op.is_align_stack,
        "inteldialect ": op.asm_dialect and op.asm_dialect.value.data,
    }
    asm = f"asm {''.join(word for word, on in words.items() if on)}{quoted(text)}"
    call = f"call {b.type(result)} {asm}, {quoted(constraints)}({', '.join(arguments)})"
    call = f"{tail_marker(op, 'tail_call_kind')}{call}{' convergent' * bool(op.convergent)}"
    return b.emit(call, result != VOID) or "poison"
