"""The intrinsics for any target that LLVM 22 lacks, and what stands in for them there.

They take any type, so they have a rule here and not a row in the `.ll` tables.
"""

import re
from functools import partial, reduce
from typing import Any

from xdsl.dialects.builtin import IntegerType, VectorType
from xdsl.ir import Attribute

from xdsl_nvvm.steps import Cast, Compute, Const, Extract, Intrinsic, Value
from xdsl_nvvm.types import is_integer, is_scalable, scalar_of, vector_length
from xdsl_nvvm.versions import OUR_LLVM

from ...backend import IntrinsicSignature
from .conversion import Conversion, IsZero

_INTEGERS = r"((?:<(?:vscale x )?\d+ x )?i\d+>?)"
_FLOAT = "(half|bfloat|float|double|x86_fp80|fp128)"
# For each, a pattern for `result(arguments)`, and which of those types its name spells.
_OVERLOADED = {
    **dict.fromkeys(("pdep", "pext", "smulh", "umulh"), (rf"{_INTEGERS}\(\1, \1\)", (0,))),
    **dict.fromkeys(
        ("vector.reduce.fmaximumnum", "vector.reduce.fminimumnum"),
        (rf"{_FLOAT}\(<(vscale x )?\d+ x \1>\)", (1,)),
    ),
    "vector.repeat": (r"<vscale x (.*)>\(<\1>\)", (0, 1)),
}
_MANGLINGS = {
    **{"<vscale x ": "nxv", "<": "v", " x ": "", ">": "", "half": "f16", "bfloat": "bf16"},
    **{"float": "f32", "double": "f64", "x86_fp80": "f80", "fp128": "f128"},
    **{"ptr addrspace(": "p", ")": "", "ptr": "p0"},
}
_WIDEST_STAND_IN = 128  # that of `pdep` has several instructions for each bit


def overloads(
    name: str, result: str, arguments: tuple[str, ...]
) -> list[IntrinsicSignature] | None:
    """The one with these types, if there is one. None if `name` is none of these intrinsics."""
    base = next((each for each in _OVERLOADED if f"{name}.".startswith(f"llvm.{each}.")), None)
    if base is None:
        return None
    (pattern, spelled), types = _OVERLOADED[base], (result, *arguments)
    if not re.fullmatch(pattern, f"{result}({', '.join(arguments)})"):
        return []
    suffixes = (
        reduce(lambda t, row: t.replace(*row), _MANGLINGS.items(), types[i]) for i in spelled
    )
    return [IntrinsicSignature(".".join(("llvm", base, *suffixes)), result, arguments)]


def _integer_width(call: Intrinsic) -> int | None:
    """Of the result's elements, if the call has two arguments of the result's type."""
    types: list[Any] = [call.type, *(getattr(each, "type", None) for each in call.arguments)]
    element: Any = scalar_of(types[0])
    fits = is_integer(element) and element.bitwidth <= _WIDEST_STAND_IN and types == types[:1] * 3
    return element.bitwidth if fits else None


def _each(number: int, type: Any) -> Const:
    return Const(f"splat ({scalar_of(type)} {number})" if vector_length(type) else number, type)


def _high_half(call: Intrinsic, is_zero: IsZero) -> Value:
    width, type = _integer_width(call), call.type
    if not width or type is None:
        return call
    wide: Attribute = IntegerType(2 * width if width > 1 else 32)  # LLVM fails on narrower ones
    if isinstance(type, VectorType):
        wide = VectorType(wide, type.shape, type.scalable_dims)
    extend = "sext" if call.name.startswith("s") else "zext"
    product = Compute("mul", [Cast(extend, each, wide) for each in call.arguments])
    return Cast("trunc", Compute("lshr", [product, _each(width, wide)]), type)


def _bit_by_bit(call: Intrinsic, is_zero: IsZero) -> Value:
    """A bit's place among the packed ones is the number of the mask's bits below it."""
    width, type = _integer_width(call), call.type
    if not width:
        return call
    (value, mask), bits = call.arguments, list[Value]()
    for position in range(width):
        below = Compute("and", [mask, _each((1 << position) - 1, type)])
        places = _each(position, type), Intrinsic("ctpop", [below], type)
        source, destination = places if call.name.startswith("pext") else places[::-1]
        is_chosen = Compute("and", [Compute("lshr", [mask, places[0]]), _each(1, type)])
        bit = Compute("and", [Compute("lshr", [value, source]), is_chosen])
        bits.append(Compute("shl", [bit, destination]))
    return _combined(partial(Compute, "or"), bits)


def _element_by_element(call: Intrinsic, is_zero: IsZero) -> Value:
    vector: Any = call.arguments[0] if len(call.arguments) == 1 else None
    length = vector_length(vector.type) if hasattr(vector, "type") else None
    if not length or is_scalable(vector.type) or scalar_of(vector.type) != call.type:
        return call
    operation = partial(Intrinsic, call.name.split(".")[2].removeprefix("f"), type=call.type)
    return _combined(operation, [Extract(vector, index) for index in range(length)])


def _combined(operation: Any, values: list[Value]) -> Value:
    """As a tree, which is not deep."""
    half = len(values) // 2
    parts = (values[:half], values[half:])
    return operation([_combined(operation, each) for each in parts]) if half else values[0]


CONVERSIONS = tuple(
    Conversion(rf"{names}(\.\w+)?", convert, until=OUR_LLVM, is_stand_in=True)
    for names, convert in (
        ("[su]mulh", _high_half),
        ("(pdep|pext)", _bit_by_bit),
        (r"vector\.reduce\.f(max|min)imumnum", _element_by_element),
    )
)
