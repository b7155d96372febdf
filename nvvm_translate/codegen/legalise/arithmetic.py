"""Rewrites of arithmetic."""

import re

from ..llvm_text import FAST_MATH, VALUE, splat, split_metadata, vector_parts
from .elementwise import Block, OnElements, Value, typed_values
from .rewriter import Rewriter

_FORMATS = {"float": (32, 23), "double": (64, 52)}  # the bits in all, and those of the fraction


def _remainder_function(name: str, type: str) -> str:
    """A float is an integer, its significand, times a power of two.

    So the remainder is that of the two significands, once the first has been shifted left by the
    difference of the exponents. Each turn of the loop shifts it as far as fits in 64 bits.
    """
    width, fraction = _FORMATS[type]
    sign, infinity = 1 << width - 1, (1 << width - 1) - (1 << fraction)
    widen = "zext" if width < 64 else "bitcast"

    def unpack(v: str) -> str:
        return f"""%{v}.bits = bitcast {type} %{v} to i{width}
  %{v}.wide = {widen} i{width} %{v}.bits to i64
  %{v}.abs = and i64 %{v}.wide, {sign - 1}
  %{v}.field = lshr i64 %{v}.abs, {fraction}
  %{v}.is.denormal = icmp eq i64 %{v}.field, 0
  %{v}.field.less = sub i64 %{v}.field, 1
  %{v}.exponent = select i1 %{v}.is.denormal, i64 0, i64 %{v}.field.less
  %{v}.scale = shl i64 %{v}.exponent, {fraction}
  %{v}.significand = sub i64 %{v}.abs, %{v}.scale"""

    return f"""define internal {type} @{name}({type} %x, {type} %y) nounwind memory(none) {{
entry:
  {unpack("x")}
  {unpack("y")}
  %x.is.wild = icmp uge i64 %x.abs, {infinity}
  %y.less = sub i64 %y.abs, 1
  %y.is.wild = icmp uge i64 %y.less, {infinity}
  %is.nan = or i1 %x.is.wild, %y.is.wild
  %is.small = icmp ult i64 %x.abs, %y.abs
  %is.easy = or i1 %is.nan, %is.small
  %easy = select i1 %is.nan, {type} 0x7FF8000000000000, {type} %x
  %distance = sub i64 %x.exponent, %y.exponent
  br i1 %is.easy, label %end, label %divide
divide:
  %rest = phi i64 [%x.significand, %entry], [%next, %divide]
  %left = phi i64 [%distance, %entry], [%still.left, %divide]
  %is.far = icmp ugt i64 %left, {63 - fraction}
  %step = select i1 %is.far, i64 {63 - fraction}, i64 %left
  %shifted = shl i64 %rest, %step
  %next = urem i64 %shifted, %y.significand
  %still.left = sub i64 %left, %step
  br i1 %is.far, label %divide, label %pack
pack:
  %zeros = call i64 @llvm.ctlz.i64(i64 %next, i1 false)
  %to.normal = sub i64 %zeros, {63 - fraction}
  %is.denormal = icmp ugt i64 %to.normal, %y.exponent
  %shift = select i1 %is.denormal, i64 %y.exponent, i64 %to.normal
  %significand = shl i64 %next, %shift
  %exponent = sub i64 %y.exponent, %shift
  %scale = shl i64 %exponent, {fraction}
  %sum = add i64 %significand, %scale
  %is.zero = icmp eq i64 %next, 0
  %abs = select i1 %is.zero, i64 0, i64 %sum
  %sign = xor i64 %x.wide, %x.abs
  %wide = or i64 %abs, %sign
  %bits = {"trunc" if width < 64 else "bitcast"} i64 %wide to i{width}
  %exact = bitcast i{width} %bits to {type}
  br label %end
end:
  %result = phi {type} [%easy, %entry], [%exact, %pack]
  ret {type} %result
}}
"""


def exact_remainder(match: re.Match[str], rewriter: Rewriter) -> str:
    result, type, operands = match.groups()
    values, location = split_metadata(operands)
    wide = "double" if vector_parts(type)[1] == "double" else "float"
    scalar = f"nvvm_translate_remainder_{wide}"
    rewriter.definitions[scalar] = _remainder_function(scalar, wide)

    def compute(block: Block, operands: list[Value]) -> list[Value]:
        return [block.call(wide, scalar, [block.convert(each, wide) for each in operands])]

    call = rewriter.call_elementwise("frem", type, [Value(type, each) for each in values], compute)
    return f"\n  {result} = {call}{location}"


def bf16_multiply_add(match: re.Match[str], rewriter: Rewriter) -> str:
    """An f32 that was rounded to odd still rounds to the right bf16."""
    if (rewriter.target.sm or 0) >= 80:
        return match[0]

    def compute(block: Block, operands: list[Value]) -> list[Value]:
        wide = [block.convert(each, "float") for each in operands]
        down, up, inward = (
            block.call("float", f"llvm.nvvm.fma.{m}.f", wide) for m in ("rm", "rp", "rz")
        )
        is_inexact = block.emit("i1", f"fcmp one {down}, {up.name}")
        sticky = block.emit("i32", f"zext {is_inexact} to i32")
        odd = block.emit(
            "i32", f"or {block.emit('i32', f'bitcast {inward} to i32')}, {sticky.name}"
        )
        return [block.emit("float", f"bitcast {odd} to float")]

    return _by_elements(match, rewriter, "fma", compute)


def fraction_and_whole(match: re.Match[str], rewriter: Rewriter) -> str:
    """Both have the number's sign. The fraction of an infinity is zero."""

    def compute(block: Block, operands: list[Value]) -> list[Value]:
        number, type = operands[0], operands[0].type
        whole = block.call(type, "llvm.trunc", [number])
        is_whole = block.emit("i1", f"fcmp oeq {number}, {whole.name}")
        rest = block.emit(type, f"fsub {number}, {whole.name}")
        fraction = block.emit(type, f"select {is_whole}, {type} 0.0, {rest}")
        return [block.call(type, "llvm.copysign", [fraction, number]), whole]

    return _by_elements(match, rewriter, "modf", compute)


def round_as_f32(match: re.Match[str], rewriter: Rewriter) -> str:
    operation = match[3]

    def compute(block: Block, operands: list[Value]) -> list[Value]:
        return [block.call("i64", f"llvm.{operation}", [block.convert(operands[0], "float")])]

    return _by_elements(match, rewriter, operation, compute)


def on_each_element(match: re.Match[str], rewriter: Rewriter) -> str:
    operation = match[3]

    def compute(block: Block, operands: list[Value]) -> list[Value]:
        return [block.call(operands[0].type, f"llvm.{operation}", operands)]

    return _by_elements(match, rewriter, operation, compute)


def without_fences(match: re.Match[str], rewriter: Rewriter) -> str:
    """In a function whose flags let no two operations be combined, a fence is only a copy."""
    fence = r" = (?:tail )?call [^@\n]*@llvm\.arithmetic\.fence[\w.]*\((.*?)\)(?: #\d+)?(?=,|\n)"
    function, count = re.subn(fence, lambda m: f" = freeze {typed_values(m[1])[0]}", match[0])
    flagged = rf"(\n  {VALUE} = (?:tail )?\w+ ){FAST_MATH}"
    return re.sub(flagged, r"\1", function) if count else function


def mask_shift_amount(match: re.Match[str], rewriter: Rewriter) -> str:
    """A larger amount makes the shift poison anyway, and the mask hides the pattern from LLVM."""
    result, shift, type, operands = match.groups()
    amount = split_metadata(operands)[0][1]
    if amount not in rewriter.find_all(rf"icmp (?:samesign )?u\w\w (?:i64|<\d+ x i64>) ({VALUE}),"):
        return match[0]
    masked, (before, _, after) = rewriter.new_value(), operands.rpartition(f", {amount}")
    mask = f"\n  {masked} = and {type} {amount}, {splat(type, '63')}"
    return f"{mask}\n  {result} = {shift}{type} {before}, {masked}{after}"


def without_signed_wrap(match: re.Match[str], rewriter: Rewriter) -> str:
    return match[0].replace(" nsw ", " ", 1)


def plain_copy(match: re.Match[str], rewriter: Rewriter) -> str:
    [value] = typed_values(match[3])
    return f"\n  {match[1]} = select i1 true, {value}, {value}{split_metadata(match[4])[1]}"


def unconstrained(match: re.Match[str], rewriter: Rewriter) -> str:
    """A GPU has no exception flags, and a rounding mode other than the default has been refused."""
    result, type, operation, arguments, rest = match.groups()
    modes = re.findall(r'metadata !"(\w+)"', arguments)
    values = typed_values(arguments.partition(", metadata")[0])
    if operation in ("fadd", "fsub", "fmul", "fdiv", "frem", "fcmp", "fcmps"):
        opcode = f"fcmp {modes[0]}" if operation.startswith("fcmp") else operation
        instruction = f"{opcode} {values[0]}, {values[1].name}"
    elif operation in ("fpext", "fptrunc", "fptosi", "fptoui", "sitofp", "uitofp"):
        instruction = f"{operation} {values[0]} to {type}"
    else:  # LLVM's parser adds the types to the name
        instruction = f"call {type} @llvm.{operation}({', '.join(map(str, values))})"
    return f"\n  {result} = {instruction}{split_metadata(rest)[1]}"


def _by_elements(match: re.Match[str], rewriter: Rewriter, name: str, compute: OnElements) -> str:
    """`match` is a call. Its groups start with its result and type, and end with its operands."""
    result, type, *_, arguments, rest = match.groups()
    call = rewriter.call_elementwise(name, type, typed_values(arguments), compute)
    return f"\n  {result} = {call}{split_metadata(rest)[1]}"
