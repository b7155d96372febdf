from itertools import product

from ..case import combinations, enums, generic, mistyped

SCALARS = ("f16", "bf16", "f32", "f64")
TYPES = (*SCALARS, *(f"vector<2x{type}>" for type in SCALARS))
ROUNDINGS = enums("fp_rnd_mode", "- none rn rm rp rz rna rs")
SATURATIONS = enums("sat_mode", "- sat satfinite")
FLAG = (None, True)

SUM = {"rnd": ROUNDINGS, "sat": SATURATIONS, "ftz": FLAG}
APPROXIMATE = ("sin", "cos", "ex2", "log2", "rsqrt", "sqrt.approx")
# How many operands, and each property's choices.
FORMS = {
    "addf": (2, SUM),
    "subf": (2, SUM),
    "mulf": (2, SUM),
    "fma": (3, {**SUM, "relu": FLAG, "oob": FLAG}),
    "divf": (2, {"rnd": ROUNDINGS, "ftz": FLAG, "approx": FLAG, "full": FLAG}),
    "sqrt": (1, {"rnd": ROUNDINGS, "ftz": FLAG}),
    "rcp.approx.ftz.f": (1, {}),
    **dict.fromkeys(APPROXIMATE, (1, {"ftz": (None, False, True)})),
}


def cases():
    for suffix, (count, choices) in FORMS.items():
        name = f"nvvm.{suffix}"
        for type, options in product(TYPES, combinations(**choices)):
            yield generic(name, [type] * count, type, **options)
        for ftz in FLAG if suffix == "ex2" else ():
            yield generic(name, ["vector<1xf32>"], "vector<1xf32>", ftz=ftz)
        nearest = {"rnd": ROUNDINGS[2]} if "rnd" in choices else {}
        for type in ("i32", "f128", "vector<1xf32>", "vector<4xf16>"):
            yield generic(name, [type] * count, type, **nearest)
        yield from mistyped(name, ["f32"] * count, "f32", **nearest)
        yield generic(name, ["f32"] * count, "f64", **nearest)

    for mode, count in product(enums("permute_mode", "default f4e b4e rc8 ecl ecr rc16"), (2, 3)):
        yield generic("nvvm.prmt", ["i32"] * count, "i32", mode=mode)
    yield from mistyped("nvvm.prmt", ["i32"] * 3, "i32", mode="#nvvm.permute_mode<default>")

    signs = enums("dot_accumulate_type", "signed unsigned")
    for options in combinations(a_type=signs, b_type=signs):
        operands = ["vector<4xi8>", "vector<4xi8>", "i32"]
        yield from mistyped("nvvm.dot.accumulate.4way", operands, "i32", **options)
        for high in (False, True):
            operands = ["vector<2xi16>", "vector<4xi8>", "i32"]
            yield from mistyped("nvvm.dot.accumulate.2way", operands, "i32", b_hi=high, **options)
