"""Rewrites of conversions. Each match has the result, the opcode, the two types and the value."""

import re

from ..llvm_text import splat, vector_parts
from .elementwise import Block, Value
from .rewriter import Rewriter

_SINGLE, _DOUBLE = ("float", 23, 127), ("double", 52, 1023)  # the fraction's bits, and the bias
_F32_DIGITS = 24


def pattern(opcodes: str, source: str, result: str) -> str:
    """For elements of these types, as scalars or in vectors."""
    source, result = (rf"(?:<\d+ x )?(?:{type})>?" for type in (source, result))
    return rf" = ({opcodes}) (?:n\w+ )*({source}) (.*) to ({result})((?:, !.*)?)(?=\n)"


def _rewritten(match: re.Match[str], instruction: str) -> str:
    return f"\n  {match[1]} = {instruction}{match[6]}"


def float_to_boolean(match: re.Match[str], rewriter: Rewriter) -> str:
    """The only values that fit are 0 and 1, or 0 and -1."""
    _, opcode, type, value, _, _ = match.groups()
    comparison, bound = ("ole", "-1.0") if opcode == "fptosi" else ("oge", "1.0")
    return _rewritten(match, f"fcmp {comparison} {type} {value}, {splat(type, bound)}")


def boolean_to_float(match: re.Match[str], rewriter: Rewriter) -> str:
    _, _, source, value, type, _ = match.groups()
    choices = f"{type} {splat(type, '-1.0')}, {type} zeroinitializer"
    return _rewritten(match, f"select {source} {value}, {choices}")


def truncate_to_booleans(match: re.Match[str], rewriter: Rewriter) -> str:
    _, _, source, value, type, _ = match.groups()
    if not vector_parts(type)[0]:
        return match[0]

    def compute(block: Block, operands: list[Value]) -> list[Value]:
        lowest = block.emit(operands[0].type, f"and {operands[0]}, 1")
        return [block.emit("i1", f"icmp ne {lowest}, 0")]

    return _rewritten(
        match, rewriter.call_elementwise("trunc", type, [Value(source, value)], compute)
    )


def integer_to_bf16(match: re.Match[str], rewriter: Rewriter) -> str:
    """The integer is first rounded to odd at an f32's precision, which makes that step exact."""
    _, opcode, source, value, type, _ = match.groups()
    width = int(vector_parts(source)[1][1:])
    if width <= _F32_DIGITS or (width <= 64 and (rewriter.target.sm or 0) >= 90):
        return match[0]

    def compute(block: Block, operands: list[Value]) -> list[Value]:
        number, integer, no = operands[0], operands[0].type, Value("i1", "false")

        def emit(opcode: str, first: Value, second: object) -> Value:
            return block.emit(integer, f"{opcode} {first}, {getattr(second, 'name', second)}")

        magnitude = block.call(integer, "llvm.abs", [number, no]) if opcode == "sitofp" else number
        zeros = block.call(integer, "llvm.ctlz", [emit("or", magnitude, 1 << _F32_DIGITS - 1), no])
        below = emit("lshr", Value(integer, str((1 << width - _F32_DIGITS) - 1)), zeros)
        # Adding to the bits below carries into the last bit that is kept, unless they are all 0.
        sticky = emit("add", emit("and", magnitude, below), below)
        odd = emit("and", emit("or", magnitude, sticky), emit("xor", below, -1))
        single = block.emit("float", f"uitofp {odd} to float")
        return [_negated_if_negative(block, number, single) if opcode == "sitofp" else single]

    return _rewritten(
        match, rewriter.call_elementwise(opcode, type, [Value(source, value)], compute)
    )


def wide_integer_to_float(match: re.Match[str], rewriter: Rewriter) -> str:
    """Its 64 leading bits are converted, with the last one set if any bit after it is."""
    _, opcode, source, value, type, _ = match.groups()
    real, fraction_bits, bias = _DOUBLE if vector_parts(type)[1] == "double" else _SINGLE
    as_integer = "i64" if real == "double" else "i32"

    def compute(block: Block, operands: list[Value]) -> list[Value]:
        emit, number, no = block.emit, operands[0], Value("i1", "false")
        if number.type != "i128":
            number = emit("i128", f"{'sext' if opcode == 'sitofp' else 'zext'} {number} to i128")
        magnitude = block.call("i128", "llvm.abs", [number, no]) if opcode == "sitofp" else number
        high = emit("i64", f"trunc {emit('i128', f'lshr {magnitude}, 64')} to i64")
        dropped = emit("i64", f"sub i64 64, {block.call('i64', 'llvm.ctlz', [high, no]).name}")
        amount = emit("i128", f"zext {dropped} to i128").name
        leading = emit("i128", f"lshr {magnitude}, {amount}")
        is_inexact = emit(
            "i1", f"icmp ne {emit('i128', f'shl {leading}, {amount}')}, {magnitude.name}"
        )
        sticky = emit("i64", f"zext {is_inexact} to i64")
        odd = emit("i64", f"or {sticky}, {emit('i64', f'trunc {leading} to i64').name}")
        exponent = block.convert(emit("i64", f"add {dropped}, {bias}"), as_integer)
        scale = emit(
            real, f"bitcast {emit(as_integer, f'shl {exponent}, {fraction_bits}')} to {real}"
        )
        result = emit(real, f"fmul {emit(real, f'uitofp {odd} to {real}')}, {scale.name}")
        return [_negated_if_negative(block, number, result) if opcode == "sitofp" else result]

    call = rewriter.call_elementwise(f"wide_{opcode}", type, [Value(source, value)], compute)
    return _rewritten(match, call)


def float_to_wide_integer(match: re.Match[str], rewriter: Rewriter) -> str:
    """Each half is converted apart. Every step is exact."""
    _, opcode, source, value, type, _ = match.groups()

    def compute(block: Block, operands: list[Value]) -> list[Value]:
        emit, number = block.emit, block.convert(operands[0], "double")
        magnitude = block.call("double", "llvm.fabs", [number])
        high = emit("i64", f"fptoui {emit('double', f'fdiv {magnitude}, {2**64}.0')} to i64")
        above = emit("double", f"fmul {emit('double', f'uitofp {high} to double')}, {2**64}.0")
        low = emit("i64", f"fptoui {emit('double', f'fsub {magnitude}, {above.name}')} to i64")
        upper = emit("i128", f"shl {emit('i128', f'zext {high} to i128')}, 64")
        whole = emit("i128", f"or {upper}, {emit('i128', f'zext {low} to i128').name}")
        is_negative = emit("i1", f"fcmp olt {number}, 0.0")
        negated = emit("i128", f"sub i128 0, {whole.name}")
        return [emit("i128", f"select {is_negative}, {negated}, {whole}")]

    call = rewriter.call_elementwise(f"wide_{opcode}", type, [Value(source, value)], compute)
    return _rewritten(match, call)


def _negated_if_negative(block: Block, integer: Value, real: Value) -> Value:
    is_negative = block.emit("i1", f"icmp slt {integer}, 0")
    negated = block.emit(real.type, f"fneg {real}")
    return block.emit(real.type, f"select {is_negative}, {negated}, {real}")
