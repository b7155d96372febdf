"""Turning the steps that an op lowers to (`xdsl_nvvm.steps`) into instructions."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from xdsl.dialects.builtin import VectorType, i1
from xdsl.ir import Attribute, Operation, SSAValue
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm import steps
from xdsl_nvvm.constraints import describe_choices, require
from xdsl_nvvm.llvm.calls import HasBundles
from xdsl_nvvm.llvm.signatures import annotations_of
from xdsl_nvvm.types import VOID, FunctionType, Signature, is_integer, struct_fields

from ...backend import IntrinsicSignature
from ...strings import quoted
from ..attributes import function_attributes, parameter_attributes
from ..constants import ZERO, integer_value
from ..intrinsics.lookup import Declaration, find_intrinsic
from ..intrinsics.versions import convert_call
from ..llvm_syntax import range_attribute, symbol, takes_fast_math
from .builder import Builder
from .inline_asm import check_inline_asm
from .instructions import fast_math

_ONLY_COMPUTES = " nounwind willreturn memory(none)"


class Emitted(NamedTuple):
    type: Attribute
    text: str


class CallDetails(NamedTuple):
    """What an op's properties add to the call that it makes. Each part is LLVM text."""

    marker: str = ""  # `tail `
    fast_math: str = ""
    result_attributes: str = ""
    argument_attributes: Mapping[int, str] = {}  # by the operand's id
    suffix: str = ""  # function attributes and operand bundles


def call_details(op: Operation, arguments: Sequence[SSAValue], b: Builder) -> CallDetails:
    dictionaries = annotations_of(op, "arg_attrs", len(arguments))
    suffix = "".join(f" {attribute}" for attribute in function_attributes(op.properties))
    if isinstance(op, HasBundles) and op.op_bundle_tags:
        bundles = (f"{quoted(tag)}({b.typed(*values)})" for tag, values in op.bundles())
        suffix += f" [{', '.join(bundles)}]"
    return CallDetails(
        tail_marker(op, "TailCallKind"),
        fast_math(op),
        parameter_attributes(annotations_of(op, "res_attrs", 1)[0], b.type),
        {
            id(argument): parameter_attributes(entries, b.type)
            for argument, entries in zip(arguments, dictionaries, strict=False)
        },
        suffix,
    )


def tail_marker(op: Operation, name: str) -> str:
    kind = getattr(op.properties.get(name), "data", "none")
    return "" if kind == "none" else f"{kind} "


class StepEmitter:
    """Emits each step once, after the steps that it uses. `result` is the type of the op."""

    def __init__(self, builder: Builder, result: Attribute, details: CallDetails) -> None:
        self.builder, self.result, self.details = builder, result, details
        # By the step's id. Each step is kept too, so that its id is not reused.
        self._emitted: dict[int, tuple[steps.Value, Emitted]] = {}
        self._is_converting = False

    def check(self, immediate: steps.Immediate) -> None:
        operand, what, allowed, required = immediate
        if operand is None:
            return
        text = self.builder.constant(operand)
        value = integer_value(text, operand.type) if text else None
        if value is None and required:
            raise VerifyException(f"{what} must be a constant")
        if value is not None and allowed is not None and value not in allowed:
            raise VerifyException(f"{what} must be {describe_choices(allowed)}, not {value}")
        if text and required:
            self._emitted[id(operand)] = operand, Emitted(operand.type, text)

    def emit_result(self, step: steps.Value) -> str:
        """An op's result must be an instruction of its own, even when it is just an operand."""
        type, text = self.emit(step)
        if text and not text.startswith("%") and not isinstance(step, steps.Const):
            return self.builder.emit(f"select i1 true, {self._typed(step)}, {self._typed(step)}")
        return text if type != VOID else "poison"

    def emit(self, step: steps.Value) -> Emitted:
        if id(step) not in self._emitted:
            self._emitted[id(step)] = step, self._emit(step)
        return self._emitted[id(step)][1]

    def _typed(self, step: steps.Value) -> str:
        type, text = self.emit(step)
        return f"{self.builder.type(type)} {text}"

    def _instruction(self, type: Attribute, text: str) -> Emitted:
        return Emitted(type, self.builder.emit(text, has_value=type != VOID))

    def _emit(self, step: steps.Value) -> Emitted:
        spell = self.builder.type
        match step:
            case SSAValue():
                return Emitted(step.type, self.builder.value(step))
            case steps.Const(value, type):
                return Emitted(type, str(int(value) if isinstance(value, bool) else value))
            case steps.Intrinsic():
                return self._call(step._replace(type=step.type or self.result))
            case steps.Call():
                return self._library_call(step)
            case steps.Fence(scope, ordering):
                return self._instruction(VOID, f"fence syncscope({quoted(scope)}) {ordering}")
            case steps.InlineAsm():
                return self._inline_asm(step)
            case steps.Cast(opcode, value, type):
                if self.emit(value).type == type:
                    return self.emit(value)
                return self._instruction(type, f"{opcode} {self._typed(value)} to {spell(type)}")
            case steps.Compute(opcode, arguments):
                first, *others = [self.emit(argument) for argument in arguments]
                text = ", ".join((self._typed(arguments[0]), *(other.text for other in others)))
                return self._instruction(i1 if "cmp " in opcode else first.type, f"{opcode} {text}")
            case steps.Extract(container, position):
                type, typed = self.emit(container).type, self._typed(container)
                if isinstance(type, VectorType):
                    text = f"extractelement {typed}, i32 {position}"
                    return self._instruction(type.element_type, text)
                member = (struct_fields(type) or ())[position]
                return self._instruction(member, f"extractvalue {typed}, {position}")
            case steps.Pack(type, members, start):
                whole = Emitted(type, start)
                form = (
                    "insertelement {}, i32 {}"
                    if isinstance(type, VectorType)
                    else "insertvalue {}, {}"
                )
                for position, member in enumerate(members):
                    operands = f"{spell(type)} {whole.text}, {self._typed(member)}"
                    whole = self._instruction(type, form.format(operands, position))
                return whole
            case steps.InOrder(sequence):
                return [self.emit(each) for each in sequence][-1]
            case steps.Guarded(predicate, inner):
                if predicate is None:
                    return self.emit(inner)
                self.builder.emit_guarded(self._typed(predicate), lambda: self.emit(inner))
                return Emitted(VOID, "")

    def _library_call(self, call: steps.Call) -> Emitted:
        builder, inputs = self.builder, tuple(self.emit(each).type for each in call.arguments)
        result = builder.type(call.type)
        if item := builder.scope().symbols.get(call.name):
            expected = FunctionType(Signature(call.type, inputs))
            declared = item.op.properties.get("function_type")
            require(declared == expected, f"it calls '@{call.name}', which must be {expected}")
        else:
            signature = IntrinsicSignature(call.name, result, tuple(map(builder.type, inputs)))
            builder.declarations.append(Declaration(signature))
        bounds = range_attribute(call.range) if call.range else ""
        listed = ", ".join(map(self._typed, call.arguments))
        return self._instruction(call.type, f"call {bounds}{result} {symbol(call.name)}({listed})")

    def _constant(self, value: steps.Value) -> str | None:
        if isinstance(value, steps.Const):
            return self.emit(value).text
        return self.builder.constant(value) if isinstance(value, SSAValue) else None

    def _inline_asm(self, asm: steps.InlineAsm) -> Emitted:
        builder, constraints = self.builder, self._with_immediates(asm)
        type, listed = asm.type or self.result, ", ".join(map(self._typed, asm.arguments))
        check_inline_asm(asm.text, constraints, len(asm.arguments), type, builder.target)
        builder.assembly.append(asm.text)
        callee = f"asm {'sideeffect ' * asm.side_effects}{quoted(asm.text)}, {quoted(constraints)}"
        attributes = " convergent" * asm.convergent + _ONLY_COMPUTES * (not asm.side_effects)
        return self._instruction(type, f"call {builder.type(type)} {callee}({listed}){attributes}")

    def _with_immediates(self, asm: steps.InlineAsm) -> str:
        """Its constraints, where each integer constant that may be an immediate is one."""
        constraints = asm.constraints.split(",")
        first = sum(constraint.startswith("=") for constraint in constraints)
        for index in asm.immediates:
            argument = asm.arguments[index]
            type, text = self.emit(argument).type, self._constant(argument)
            if text and is_integer(type) and integer_value(text, type) is not None:
                constraints[first + index] = "n"
                self._emitted[id(argument)] = argument, Emitted(type, text)
        return ",".join(constraints)

    def _is_zero(self, value: steps.Value) -> bool:
        return self._constant(value) in ("0", "false", ZERO)

    def _call(self, call: steps.Intrinsic) -> Emitted:
        builder, details = self.builder, self.details
        if not self._is_converting:
            converted = convert_call(call, builder.target, self._is_zero)
            if converted is not call:
                self._is_converting = True
                emitted = self.emit(converted)
                self._is_converting = False
                return emitted
        assert call.type is not None
        arguments = [self.emit(argument) for argument in call.arguments]
        types = tuple(builder.type(argument.type) for argument in arguments)
        result, name = builder.type(call.type), f"llvm.{call.name}"
        declaration = find_intrinsic(name, result, types, builder.target)
        if call.since > declaration.since:
            declaration = declaration._replace(since=call.since)
        builder.declarations.append(declaration)
        texts = [argument.text for argument in arguments]
        for index in declaration.signature.immediates:
            texts[index] = self._constant(call.arguments[index]) or "undef"
            if texts[index] in ("undef", "poison") or "@" in texts[index]:
                raise VerifyException(f"argument {index + 1} of '{name}' must be a constant")
        listed = ", ".join(
            f"{type} {details.argument_attributes.get(id(argument), '')}{text}"
            for argument, type, text in zip(call.arguments, types, texts, strict=True)
        )
        flags = details.fast_math if takes_fast_math(call.type) else ""
        flags += details.result_attributes + (range_attribute(call.range) if call.range else "")
        if declaration.signature.variadic:
            result += f" ({declaration.signature.parameter_list()})"
        text = (
            f"{details.marker}call {flags}{result} {declaration.callee}({listed}){details.suffix}"
        )
        return self._instruction(call.type, text)
