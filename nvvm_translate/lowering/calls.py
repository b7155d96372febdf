"""The rules for calls: of functions, of inline assembly, and of intrinsics by name or by op."""

from typing import Any

from xdsl.dialects.builtin import DictionaryAttr, IntegerAttr, SymbolRefAttr
from xdsl.ir import Attribute, Operation, SSAValue
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm import steps
from xdsl_nvvm.constraints import Keyword, require
from xdsl_nvvm.literals import FloatLiteral, bit_width
from xdsl_nvvm.llvm.calls import CallIntrinsicOp, CallOp, HasBundles, InlineAsmOp
from xdsl_nvvm.llvm.functions import FuncOp
from xdsl_nvvm.llvm.signatures import annotations_of
from xdsl_nvvm.target import Feature
from xdsl_nvvm.types import VOID, FunctionType, MetadataType, Signature, scalar_of

from ..reading import Item
from .attributes import calling_convention, function_attributes, parameter_attributes
from .constants import constant_text
from .inline_asm import argument_constraints, check_inline_asm
from .instructions import fast_math
from .scope import RelatedError, is_intrinsic, is_kernel
from .spelling import quoted, symbol
from .steps import CallDetails, StepEmitter, meet, takes_fast_math
from .template import Builder

_METADATA = MetadataType(None)
_MODE_PREFIXES = {"roundingmode": "round", "fpExceptionBehavior": "fpexcept"}


def _result_type(op: Operation) -> Attribute:
    return op.results[0].type if op.results else VOID


def _tail_marker(op: Operation, name: str) -> str:
    kind = getattr(op.properties.get(name), "data", "none")
    return "" if kind == "none" else f"{kind} "


def _details(op: Operation, arguments: tuple[SSAValue, ...], b: Builder) -> CallDetails:
    dictionaries = annotations_of(op, "arg_attrs", len(arguments))
    suffix = "".join(f" {attribute}" for attribute in function_attributes(op.properties))
    if isinstance(op, HasBundles) and op.op_bundle_tags:
        bundles = (f"{quoted(tag)}({b.typed(*values)})" for tag, values in op.bundles())
        suffix += f" [{', '.join(bundles)}]"
    return CallDetails(
        _tail_marker(op, "TailCallKind"),
        fast_math(op),
        parameter_attributes(annotations_of(op, "res_attrs", 1)[0], b.type),
        {
            id(argument): parameter_attributes(entries, b.type)
            for argument, entries in zip(arguments, dictionaries, strict=False)
        },
        suffix,
    )


def _call_intrinsic(
    op: Operation, name: str, arguments: Any, details: CallDetails, b: Builder
) -> str:
    if name.startswith("amdgcn.tensor."):
        meet(Feature("tdm-insts"), b)
    type = _result_type(op)
    return StepEmitter(b, type, details).emit_result(steps.Intrinsic(name, arguments, type))


def lower_call_intrinsic(op: CallIntrinsicOp, b: Builder) -> str:
    arguments, name = tuple(op.arguments), op.intrin.data.removeprefix("llvm.")
    return _call_intrinsic(op, name, arguments, _details(op, arguments, b), b)


def _find_callee(name: SymbolRefAttr, b: Builder) -> Item:
    return b.scope().find(name, FuncOp.name, "llvm.mlir.alias")


def lower_call(op: CallOp, b: Builder) -> str:
    arguments, result = tuple(op.arguments)[0 if op.callee else 1 :], _result_type(op)
    given = Signature(result, tuple(argument.type for argument in arguments))
    type, details = op.var_callee_type or FunctionType(given), _details(op, arguments, b)
    fixed = given.inputs[: len(type.data.inputs)]
    require((result, fixed) == type.data[:2], "the arguments and result do not match vararg(...)")
    if op.callee is None:
        callee, space = b.value(op.arguments[0]), b.type(op.arguments[0].type)[4:]
    else:
        item, name = _find_callee(op.callee, b), op.callee.root_reference.data
        declared = item.op.properties.get("function_type") or item.op.properties["alias_type"]
        if declared != type:
            advice = ", which a call repeats in vararg(...)" if "..." in str(declared) else ""
            message = f"the call has the type {type}, but '@{name}' has {declared}{advice}"
            raise RelatedError(message, item.position, "it is declared here")
        if is_kernel(item.op):
            message = f"'@{name}' is a kernel, which can be launched but not called"
            raise RelatedError(message, item.position, "it is defined here")
        if is_intrinsic(item.op):
            return _call_intrinsic(op, name.removeprefix("llvm."), arguments, details, b)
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
    check_inline_asm(text, constraints, len(op.arguments), result, b.machine)
    b.template.has_users_asm = True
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
    return b.emit(_tail_marker(op, "tail_call_kind") + call, result != VOID) or "poison"


def lower_intrinsic_op(op: Any, b: Builder) -> str:
    """An `llvm.intr.*` op, by its row in the dialect's table."""
    arguments: list[steps.Value] = []
    for name in op.ARGUMENTS:
        value = getattr(op, name)
        if isinstance(value, Attribute):
            arguments.append(_property_argument(op, name, value, b))
        elif value is None:  # a masked load's `pass_thru`
            arguments.append(steps.Const("poison", op.res.type))
        else:
            arguments += [value] if isinstance(value, SSAValue) else value
    details = _details(op, tuple(op.operands), b)
    if alignment := _data_alignment(op):
        details = details._replace(argument_attributes={id(op.data): f"align {alignment} "})
    if ".constrained." in op.name:
        details = details._replace(suffix=" strictfp")
    return _call_intrinsic(op, op.INTRINSIC, arguments, details, b)


def _data_alignment(op: Any) -> int:
    """Of the address in a masked access or a matrix's, or 0."""
    if ".column.major." in op.name:
        matrix = op.results[0] if op.results else op.matrix
        width = bit_width(scalar_of(matrix.type))
        return width // 8 if width in (8, 16, 32, 64) else 0
    return op.alignment.value.data if "alignment" in op.properties else 0


def _property_argument(op: Any, name: str, value: Attribute, b: Builder) -> steps.Const:
    constraint = op.get_irdl_definition().properties[name].constr
    if isinstance(constraint, Keyword) and isinstance(value, IntegerAttr):
        return steps.Const(f'!"{_MODE_PREFIXES[name]}.{constraint.word(value)}"', _METADATA)
    if isinstance(value, IntegerAttr | FloatLiteral):
        type = value.type if isinstance(value, IntegerAttr) else value.data.type
        return steps.Const(constant_text(value, type, b.scope), type)
    if value.name != "llvm.alias_scope":
        raise VerifyException(f"'{name}' cannot be {value}")
    metadata = b.scope().metadata
    return steps.Const(metadata.tuple([metadata.alias_scope(value)]), _METADATA)
