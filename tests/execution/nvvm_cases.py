"""NVVM's arithmetic with each modifier that the PTX manual gives it. The host has none of them."""

import math
from functools import partial
from itertools import product

from .cases import Case
from .floats import fused, quotient, square_root
from .values import types

# Each op's number of operands, and its result before it is rounded.
_OPS = {
    "addf": (2, lambda mode, a, b: fused(a, 1.0, b, mode)),
    "subf": (2, lambda mode, a, b: fused(b, -1.0, a, mode)),
    "mulf": (2, lambda _, a, b: fused(a, b, -0.0)),
    "fma": (3, lambda mode, a, b, c: fused(a, b, c, mode)),
    "divf": (2, lambda _, a, b: quotient(a, b)),
    "sqrt": (1, lambda _, a: square_root(a)),
}
_MODES = "rn rz rm rp"
# Ops, their types, their rounding modes, their sets of other modifiers, and their first chip.
_FORMS = [
    ("addf subf mulf fma", "f32 2xf32", _MODES, ["", "ftz", "sat", "ftz sat"], 0),
    ("addf subf mulf fma", "f64 2xf64", _MODES, [""], 0),
    ("addf subf mulf fma", "f16 2xf16", "rn", ["", "ftz", "sat", "ftz sat"], 0),
    ("addf subf mulf fma", "bf16 2xbf16", "rn", [""], 90),
    ("fma", "f16 2xf16", "rn", ["relu", "ftz relu"], 80),
    ("fma", "bf16 2xbf16", "rn", ["relu"], 80),
    ("divf sqrt", "f32", _MODES, ["", "ftz"], 0),
    ("divf sqrt", "f64", _MODES, [""], 0),
]
_PROPERTIES = {"ftz": "ftz = true", "sat": "sat = #nvvm.sat_mode<sat>", "relu": "relu = true"}


def nvvm_cases():
    for names, listed, modes, choices, sm in _FORMS:
        for name, type, mode, words in product(
            names.split(), types(listed), modes.split(), choices
        ):
            (count, compute), modifiers = _OPS[name], words.split()
            properties = [f"rnd = #nvvm.fp_rnd_mode<{mode}>", *map(_PROPERTIES.get, modifiers)]
            body = f'%r0 = "nvvm.{name}"({", ".join(["%a", "%b", "%c"][:count])})'
            body += f" <{{{', '.join(properties)}}}> : ({', '.join([str(type)] * count)}) -> {type}"
            yield Case(
                f"nvvm.{name} {mode} {words} {type}",
                [type] * count,
                [type],
                body,
                any_zero="sat" in modifiers or "relu" in modifiers,
                exact=partial(_result, compute, type.format, mode, modifiers),
                least_sm=sm,
            )


def _result(compute, format, mode, modifiers, *operands):
    def flushed(bits):
        return format.value(format.flushed(bits) if "ftz" in modifiers else bits)

    exact = compute(mode, *(flushed(format.bits(each)) for each in operands))
    result = flushed(format.bits(exact, mode))
    if "sat" in modifiers:
        return [0.0 if math.isnan(result) else min(max(result, 0.0), 1.0)]
    return [0.0 if "relu" in modifiers and result < 0 else result]
