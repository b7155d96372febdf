"""Matrix multiply-accumulate on RDNA chips and gfx1250, dense and sparse."""

from itertools import product

from ..case import Constant
from ._rocdl import FP8_PAIRS, named, op, vector, words

FLOATS, TRUE, FALSE = vector(8, "f32"), Constant(1, "i1"), Constant(0, "i1")
SIGNED, REUSE = "signA signB clamp", "reuseA reuseB"


def with_each_flag(name, operands, result, flags, **properties):
    yield op(name, operands, result, **properties)
    for flag in flags.split():
        yield op(name, operands, result, **properties, **{flag: True})


def rdna():
    """Each lane of gfx11 holds a whole row of A. In gfx12 the lanes of a wave share it."""
    for row, sums, narrow_sums in ((16, 8, 16), (16, 4, 8), (8, 8, 8), (4, 4, 4)):
        for element, written in (("f16", "f16"), ("bf16", "i16")):
            a, c, d = vector(row, written), vector(sums, "f32"), vector(narrow_sums, written)
            name = f"wmma.{element}.16x16x16.{element}"
            yield op(f"wmma.f32.16x16x16.{element}", [a, a, c], c)
            yield from with_each_flag(name, [a, a, d], d, "opsel" * (row == 16))
            yield op(name, [a, a, d, TRUE if row == 16 else FALSE], d, only=21)
        shapes = [("16x16x16.iu8", row // 4), ("16x16x16.iu4", row // 8)]
        for shape, size in shapes + [("16x16x32.iu4", row // 4)] * (row < 16):
            name, a, c = f"wmma.i32.{shape}", words(size), words(sums)
            yield from with_each_flag(name, [a, a, c], c, SIGNED)
            yield op(name, [TRUE, a, FALSE, a, c, TRUE], c, only=21)
        for first, second in FP8_PAIRS * (row < 16):
            a, c = words(row // 4), vector(sums, "f32")
            yield op(f"wmma.f32.16x16x16.{first}_{second}", [a, a, c], c)
    halves = vector(16, "f16")
    yield op("wmma.f32.16x16x16.f16", [halves, halves, words(8)], words(8))
    yield op("wmma.f32.16x16x16.f16", [words(8), words(8), FLOATS], FLOATS)
    yield op("wmma.f32.16x16x16.f16", [FLOATS, FLOATS, FLOATS], FLOATS)
    yield op("wmma.f16.16x16x16.f16", [halves, halves, FLOATS], FLOATS)


def gfx1250():
    halves, brains = vector(16, "f16"), vector(16, "bf16")
    yield from with_each_flag(
        "wmma.i32.16x16x64.iu8", [words(8)] * 3, words(8), f"{SIGNED} {REUSE}"
    )
    for name, factor, c in (
        ("f32.16x16x4.f32", vector(2, "f32"), FLOATS),
        ("f32.16x16x32.f16", halves, FLOATS),
        ("f32.16x16x32.bf16", brains, FLOATS),
        ("f16.16x16x32.f16", halves, vector(8, "f16")),
        ("bf16.16x16x32.bf16", brains, vector(8, "bf16")),
        ("bf16f32.16x16x32.bf16", brains, FLOATS),
        *(
            (f"{d}.16x16x{k}.{a}_{b}", words(k // 8), vector(8, d))
            for d, k, (a, b) in product(("f32", "f16"), (64, 128), FP8_PAIRS)
        ),
    ):
        operands, result = [factor, factor, c], vector(8, "bf16") if "bf16f32" in name else c
        yield op(f"wmma.{name}", operands, result)
        yield op(
            f"wmma.{name}", operands, result, reuseB=True, modC=named("wmma_c_modifier", "abs")
        )
        yield op(f"wmma.{name}", operands, result, reuseA=True, modC="1 : i16", only=22)
    name, operands = "wmma.f32.16x16x32.f16", [halves, halves, FLOATS]
    for case in ("none", "neg", "neg_abs"):
        yield op(name, operands, FLOATS, modC=named("wmma_c_modifier", case))
    yield op(name, operands, FLOATS, signA=True, only=22)
    yield op(name, operands, FLOATS, signB=True, modC="3 : i16", reuseA=True, only=22)


def scaled():
    choices = {
        "fmtA": ("matrix_format", "fp8_e5m2"),
        "fmtB": ("matrix_format", "fp8_e5m2"),
        "modC": ("wmma_c_modifier", "neg"),
        "scaleAType": ("wmma_matrix_scale", "row1"),
        "scaleBType": ("wmma_matrix_scale", "row1"),
    }
    for prefix, scale in (("scale", "i32"), ("scale16", "i64")):
        for shape, b, c in (
            ("16x16x128.f8f6f4", words(16), FLOATS),
            ("32x16x128.f4", words(8), vector(16, "f32")),
        ):
            name, operands = f"wmma.{prefix}.f32.{shape}", [words(16), b, c, scale, scale]
            yield from with_each_flag(name, operands, c, REUSE)
            yield op(name, operands, c, scaleBType=1, modC="2 : i16", only=22)
            for key, choice in choices.items():
                if "f8" in shape or not key.startswith("fmt"):
                    yield op(name, operands, c, **{key: named(*choice)})
        for format in ("e5m3", "e4m3"):
            each = named("wmma_matrix_scale_format", format)
            yield op(name, operands, c, fmtScaleA=each, fmtScaleB=each)
        for format, size in (("fp6_e2m3", 12), ("fp6_e3m2", 12), ("fp4_e2m1", 8)):
            operands = [words(size), words(16), FLOATS, scale, scale]
            name = f"wmma.{prefix}.f32.16x16x128.f8f6f4"
            yield op(name, operands, FLOATS, fmtA=named("matrix_format", format))


def sparse():
    def each(name, length, element, c, flags=""):
        a, b = vector(max(length, 1), element), vector(2 * length, element)
        return with_each_flag(f"swmmac.{name}", [a, b, c, "i32"], c, flags)

    for sums in (8, 4):  # in waves of 32 and of 64
        floats, integers = vector(sums, "f32"), words(sums)
        for element, written in (("f16", "f16"), ("bf16", "i16")):
            yield from each(f"f32.16x16x32.{element}", sums, written, floats)
            yield from each(f"{element}.16x16x32.{element}", sums, written, vector(sums, written))
        for shape, size in (("32.iu8", sums // 4), ("32.iu4", sums // 8), ("64.iu4", sums // 4)):
            yield from each(f"i32.16x16x{shape}", size, "i32", integers, SIGNED)
        for a, b in FP8_PAIRS:
            yield from each(f"f32.16x16x32.{a}.{b}", sums // 4, "i32", floats)
    for output, element in product(("f32", "f16", "bf16"), ("f16", "bf16")):
        if output in ("f32", element):
            name, c = f"{output}.16x16x64.{element}", vector(8, output)
            yield from each(name, 16, element, c, f"signA signB {REUSE}")
    for c in (vector(8, "bf16"), FLOATS):
        yield from each("bf16f32.16x16x64.bf16", 16, "bf16", c)
    for output, (a, b) in product(("f32", "f16"), FP8_PAIRS):
        yield from each(f"{output}.16x16x128.{a}.{b}", 8, "i32", vector(8, output), REUSE)
    yield from each("i32.16x16x128.iu8", 8, "i32", words(8), f"{SIGNED} {REUSE}")
    operands = [vector(8, "f16"), vector(16, "f16"), FLOATS]
    yield op("swmmac.f32.16x16x32.f16", [*operands, "i16"], FLOATS)
    yield op("swmmac.f32.16x16x32.bf16", [*operands, "i32"], FLOATS)


def cases():
    for family in (rdna, gfx1250, scaled, sparse):
        yield from family()
