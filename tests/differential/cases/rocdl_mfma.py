"""Matrix multiply-accumulate on CDNA chips, dense and sparse."""

from ..case import Constant
from ._rocdl import FP8_PAIRS, named, op, vector, words

# The type of A and B, the length of C, and the instructions that take them.
MFMA = (
    ("f32", 32, "f32.32x32x1f32"),
    ("f32", 16, "f32.16x16x1f32 f32.32x32x2f32"),
    ("f32", 4, "f32.4x4x1f32 f32.16x16x4f32"),
    ("vector<2xf32>", 16, "f32.32x32x4.xf32"),
    ("vector<2xf32>", 4, "f32.16x16x8.xf32"),
    ("vector<4xf16>", 32, "f32.32x32x4f16"),
    ("vector<4xf16>", 16, "f32.16x16x4f16 f32.32x32x8f16"),
    ("vector<4xf16>", 4, "f32.4x4x4f16 f32.16x16x16f16"),
    ("vector<8xf16>", 16, "f32.32x32x16.f16"),
    ("vector<8xf16>", 4, "f32.16x16x32.f16"),
    ("vector<2xi16>", 32, "f32.32x32x2bf16"),
    ("vector<2xi16>", 16, "f32.16x16x2bf16 f32.32x32x4bf16"),
    ("vector<2xi16>", 4, "f32.4x4x2bf16 f32.16x16x8bf16"),
    ("vector<4xi16>", 32, "f32.32x32x4bf16.1k"),
    ("vector<4xi16>", 16, "f32.16x16x4bf16.1k f32.32x32x8bf16.1k"),
    ("vector<4xi16>", 4, "f32.4x4x4bf16.1k f32.16x16x16bf16.1k"),
    ("vector<8xbf16>", 16, "f32.32x32x16.bf16"),
    ("vector<8xbf16>", 4, "f32.16x16x32.bf16"),
    ("i32", 32, "i32.32x32x4i8"),
    ("i32", 16, "i32.16x16x4i8 i32.32x32x8i8"),
    ("i32", 4, "i32.4x4x4i8 i32.16x16x16i8"),
    ("i64", 16, "i32.32x32x16.i8 " + " ".join(f"f32.32x32x16.{a}.{b}" for a, b in FP8_PAIRS)),
    ("i64", 4, "i32.16x16x32.i8 " + " ".join(f"f32.16x16x32.{a}.{b}" for a, b in FP8_PAIRS)),
    (words(4), 16, "i32.32x32x32.i8"),
    (words(4), 4, "i32.16x16x64.i8"),
    ("f64", 4, "f64.16x16x4f64"),
    ("f64", 1, "f64.4x4x4f64"),
)
# The length and element of A, which B has twice as many of, the output, and the depth of 16x16.
SPARSE = (
    (4, "f16", "f32", 32, "f16"),
    (4, "i16", "f32", 32, "bf16"),
    (8, "f16", "f32", 64, "f16"),
    (8, "bf16", "f32", 64, "bf16"),
    *((length, "i32", "i32", 32 * length, "i8") for length in (2, 4)),
    *((length, "i32", "f32", 32 * length, f"{a}.{b}") for length in (2, 4) for a, b in FP8_PAIRS),
)
PERMUTATIONS = (
    "none bcast_first_32 bcast_second_32 rotate_16_right "
    "bcast_first_16 bcast_second_16 bcast_third_16 bcast_fourth_16"
)
FORMATS = {"fp8_e4m3": 8, "fp8_e5m2": 8, "fp6_e2m3": 6, "fp6_e3m2": 6, "fp4_e2m1": 4}  # and words


def dense():
    negated, permuted = ("mfma_neg_modifier", "neg_a|neg_c"), ("mfma_perm_b", "bcast_first_16")
    for factor, length, names in MFMA:
        for name in names.split():
            c = vector(length, name[:3])
            operands, blgp = [factor, factor, c], named(*negated if "f64" in c else permuted)
            yield op(f"mfma.{name}", operands, c, cbsz=1, abid=0, blgp=blgp)
            yield op(f"mfma.{name}", [*operands, *map(Constant, (1, 0, 2))], c, only=22)
    name, c = "mfma.f32.4x4x1f32", vector(4, "f32")
    for case in PERMUTATIONS.split():
        yield op(name, ["f32", "f32", c], c, cbsz=2, abid=3, blgp=named("mfma_perm_b", case))
    yield op(name, ["f32", "f32", c], c, cbsz=0, abid=0, blgp=named(*negated))
    yield op(name, ["f32", "f32", c], c, cbsz=0, abid=0)
    yield op(name, ["f16", "f16", c], c, cbsz=0, abid=0, blgp=named(*permuted))


def scaled():
    for shape, length in (("16x16x128", 4), ("32x32x64", 16)):
        name, c = f"mfma.scale.f32.{shape}.f8f6f4", vector(length, "f32")
        for format, size in FORMATS.items():
            formats = {"cbsz": named("matrix_format", format)}
            formats["blgp"] = named("matrix_format", "fp4_e2m1")
            operands = [words(size), words(4), c, "i32", "i32"]
            yield op(name, operands, c, opselA=2, opselB=3, **formats)
        modifiers = [*map(Constant, (1, 4, 2)), "i32", Constant(3), "i32"]
        yield op(name, [words(8), words(4), c, *modifiers], c, only=22)


def sparse():
    for length, element, output, depth, inputs in SPARSE:
        for shape, size in ((f"16x16x{depth}", 4), (f"32x32x{depth // 2}", 16)):
            name, c = f"smfmac.{output}.{shape}.{inputs}", vector(size, output)
            a, b = vector(length, element), vector(2 * length, element)
            yield op(name, [a, b, c, "i32"], c, cbsz=0, abid=1)
            yield op(name, [b, b, c, "i32"], c, cbsz=0, abid=1)
            yield op(name, [a, b, c, "i32", Constant(0), Constant(1)], c, only=22)


def cases():
    for family in (dense, scaled, sparse):
        yield from family()
