"""What each PTX instruction computes, from the bits of its operands to the bits of its result."""

import math
import operator
import re

from .floats import FORMATS, fused, quotient, square_root

_TYPE = re.compile(r"[bsuf]\d+(x2)?|bf16(x2)?|pred")


def width_of(type):
    return 1 if type == "pred" else int(re.search(r"\d+", type)[0]) * (1 + type.endswith("x2"))


def signed(bits, width):
    return (bits & (1 << width) - 1) - ((bits >> width - 1 & 1) << width)


def integer(bits, type):
    return signed(bits, width_of(type)) if type[0] == "s" else bits % (1 << width_of(type))


def types_in(words):
    return [word for word in words if _TYPE.fullmatch(word)]


def compute(name, words, operands):
    types = types_in(words)
    type = types[-1]
    if name == "cvt":
        return _convert(words, *types, operands)
    if types[0] == "f32" != type:  # all operands but the last are narrower than the result
        widened = [_convert([], "f32", type, [each]) for each in operands[:-1]]
        return _float(name, words, "f32", [*widened, operands[-1]])
    if type.endswith("x2"):  # two lanes, each like the scalar instruction
        half, scalar = width_of(type) // 2, [word.removesuffix("x2") for word in words]
        low, high = (
            compute(name, scalar, [each >> shift & (1 << half) - 1 for each in operands])
            for shift in (0, half)
        )
        return (low, high) if name == "setp" else low % (1 << half) | high << half
    if name == "selp":
        return operands[0] if operands[2] else operands[1]
    if type in FORMATS:
        return _float(name, words, type, operands)
    return _integer(name, words, type, operands)


_COMPARISONS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}
_COMPARISONS |= {"lo": operator.lt, "ls": operator.le, "hi": operator.gt, "hs": operator.ge}


def _truncated(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1) if b else -1


_INTEGER_OPERATIONS = {
    **{name: getattr(operator, name) for name in ("add", "sub", "neg", "xor", "abs")},
    "and": operator.and_,
    "or": operator.or_,
    "not": operator.invert,
    "min": min,
    "max": max,
    "div": _truncated,
    "rem": lambda a, b: a - _truncated(a, b) * b,
    "popc": int.bit_count,
    "sad": lambda a, b, c: abs(a - b) + c,
}


def _integer(name, words, type, operands):
    width, values = width_of(type), [integer(each, type) for each in operands]
    match name:
        case "setp":
            return int(_COMPARISONS[words[0]](*values))
        case "mul" | "mad":
            product = values[0] * values[1] >> (width if "hi" in words else 0)
            return product + (operands[2] if name == "mad" else 0)
        case "shl" | "shr":
            amount = min(operands[1] % (1 << 32), width)
            return values[0] << amount if name == "shl" else values[0] >> amount
        case "shf":
            amount = min(values[2], 32) if "clamp" in words else values[2] % 32
            both = values[1] << 32 | values[0]
            return both << amount >> 32 if "l" in words else both >> amount
        case "clz":
            return width - values[0].bit_length()
        case "brev":
            return int(f"{values[0]:0{width}b}"[::-1], 2)
        case "bfe":
            start, length = operands[1] & 0xFF, operands[2] & 0xFF
            field = values[0] >> start & (1 << length) - 1
            return signed(field, length) if type[0] == "s" and length else field
        case "bfi":
            start, length = operands[2] & 0xFF, operands[3] & 0xFF
            mask = (1 << length) - 1 << start
            return values[1] & ~mask | values[0] << start & mask
        case "prmt" if words == ["b32"]:
            return _permute(values[1] << 32 | values[0], values[2])
        case "min" | "max" if "relu" in words:
            return max(0, _INTEGER_OPERATIONS[name](*values))
        case _:
            return _INTEGER_OPERATIONS[name](*values)


def _permute(source, selectors):
    result = 0
    for position in range(4):
        selector = selectors >> 4 * position & 15
        byte = source >> 8 * (selector & 7) & 0xFF
        result |= ((byte >> 7) * 0xFF if selector & 8 else byte) << 8 * position
    return result


def _extreme(choose, keeps_nan, *values):
    numbers = [value for value in values if value == value]
    if not numbers or (keeps_nan and len(numbers) < len(values)):
        return math.nan
    return choose(numbers, key=lambda value: (value, math.copysign(1, value)))


def _logarithm(a):
    return math.log2(a) if a > 0 else -math.inf if a == 0 else math.nan


# The approximate instructions are taken as exact, which is within their bounds.
_FLOAT_OPERATIONS = {
    "add": lambda a, b, *mode: fused(a, 1.0, b, *mode),
    "sub": lambda a, b, *mode: fused(a, 1.0, -b, *mode),
    "mul": lambda a, b: fused(a, b, -0.0),
    "fma": fused,
    "div": quotient,
    "rcp": lambda a: quotient(1.0, a),
    "sqrt": square_root,
    "rsqrt": lambda a: quotient(1.0, float(square_root(a))),
    "ex2": lambda a: math.inf if a > 1000 else 2.0**a,
    "lg2": _logarithm,
    "sin": lambda a: math.sin(a) if math.isfinite(a) else math.nan,
    "cos": lambda a: math.cos(a) if math.isfinite(a) else math.nan,
    "tanh": math.tanh,
}


def _float(name, words, type, operands):
    format, flushes = FORMATS[type], "ftz" in words
    operands = [each % (1 << format.width) for each in operands]
    operands = list(map(format.flushed, operands)) if flushes else operands
    values = list(map(format.value, operands))
    match name:
        case "setp":
            is_unordered, comparison = any(map(math.isnan, values)), words[0]
            if comparison in ("nan", "num"):
                return int(is_unordered == (comparison == "nan"))
            return int(
                comparison.endswith("u") if is_unordered else _COMPARISONS[comparison[:2]](*values)
            )
        case "neg":
            return operands[0] ^ format.sign
        case "abs":
            return operands[0] & ~format.sign
        case "testp" if "infinite" in words:
            return int(math.isinf(values[0]))
        case "copysign":
            return operands[0] & format.sign | operands[1] & ~format.sign
        case "min" | "max":
            value = _extreme(min if name == "min" else max, "NaN" in words, *values)
        case _:
            mode = ["rm"] if "rm" in words and name in ("add", "sub", "fma") else []
            value = _FLOAT_OPERATIONS[name](*values, *mode)
    bits = _rounded(value, format, words)
    return format.flushed(bits) if flushes else bits


def _rounded(value, format, words):
    if "sat" in words:
        value = min(max(value, 0.0), 1.0) if value == value else 0.0
    if "relu" in words and value == value:
        value = max(0.0, value)
    bits = format.bits(value, next((word for word in words if word in ("rz", "rm", "rp")), "rn"))
    return format.flushed(bits) if "ftz" in words and format is FORMATS["f32"] else bits


_TO_INTEGER = {"rni": round, "rzi": math.trunc, "rmi": math.floor, "rpi": math.ceil}


def _convert(words, result, source, operands):
    if result.endswith("x2"):
        high, low = (_convert(words, result[:-2], source, [each]) for each in operands)
        return high << 16 | low
    if source not in FORMATS:
        value = integer(operands[0], source)
        return (
            _rounded(value, FORMATS[result], words) if result in FORMATS else integer(value, result)
        )
    format, bits = FORMATS[source], operands[0] % (1 << width_of(source))
    value = format.value(format.flushed(bits) if "ftz" in words and source == "f32" else bits)
    whole = next((_TO_INTEGER[word] for word in words if word in _TO_INTEGER), None)
    if result in FORMATS:
        if whole and math.isfinite(value):
            value = math.copysign(whole(value), value)
        return _rounded(value, FORMATS[result], words)
    width, is_signed = width_of(result), result[0] == "s"
    least, most = (-(1 << width - 1), (1 << width - 1) - 1) if is_signed else (0, (1 << width) - 1)
    if value != value:
        return 1 << width - 1 if width == 64 or source == "f64" else 0
    return max(least, min(most, whole(value) if math.isfinite(value) else value))
