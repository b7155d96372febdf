from itertools import product

from ..case import UNIT, Constant, combinations, custom, enums, generic, mistyped, struct
from ._fragments import BITS, F16X2, fragment, mma_type, shape

ROW, COL = enums("mma_layout", "row col")
OVERFLOWS = enums("mma_int_overflow", "- wrapped satfinite")
F8F6F4 = ("e4m3", "e5m2", "e3m2", "e2m3", "e2m1")
KIN = (("s8", "u8"), ("s4", "u4"), F8F6F4)
PAIRS = [
    *((a, b) for a in BITS for b in next((kin for kin in KIN if a in kin), [a])),
    *(("bf16", "tf32"), ("s8", "s4"), ("e4m3", "s8")),
]
SCALES = ["i32", "i16", "i16"] * 2


def accumulators(a):
    return ["f64"] if a == "f64" else ["s32"] if a[0] in "su" or a == "b1" else ["f16", "f32"]


def depths(a, *bits):
    return sorted({max(1, total // BITS[a]) for total in bits})


def mma(name, m, k, a, b, c, d=None, extra=(), bits=None, **properties):
    """Volta's m8n8k4 with f16 runs four multiplications at once, so it holds four times as much."""
    copies = 4 if (m, k, a) == (8, 4, "f16") else 1
    kept = 2 if ".sp." in name else 1
    operands = [
        fragment(a, copies * m * k // kept, bits),
        fragment(b, copies * 8 * k, bits),
        fragment(c, copies * m * 8),
        *extra,
    ]
    return generic(
        name,
        operands,
        struct(*fragment(d or c, copies * m * 8)),
        segments=True,
        shape=shape(m, 8, k),
        multiplicandAPtxType=mma_type(a),
        multiplicandBPtxType=mma_type(b),
        **properties,
    )


def dense():
    name, plain = "nvvm.mma.sync", {"layoutA": ROW, "layoutB": COL}
    for (a, b), m in product(PAIRS, (8, 16)):
        sizes = (256, 512, 1024) if a == "f64" else (64, 128, 256, 512)
        for k, c in product(depths(a, *sizes), accumulators(a)):
            for options in combinations(
                intOverflowBehavior=OVERFLOWS if c == "s32" or a == b == "f16" else [None],
                b1Op=enums("mma_b1op", "- none xor_popc and_popc" if a == "b1" else "-"),
            ):
                yield mma(name, m, k, a, b, c, **plain, **options)
    for (m, k), c, d in product(((8, 4), (16, 8)), ("f16", "f32"), ("f16", "f32")):
        for layouts in combinations(layoutA=(ROW, COL), layoutB=(ROW, COL)):
            yield mma(name, m, k, "f16", "f16", c, d, **layouts)
    for operation in enums("mma_b1op", "none xor_popc"):
        yield mma(name, 16, 8, "f16", "f16", "f32", b1Op=operation, **plain)
    yield mma(name, 8, 4, "f64", "f64", "f64", layoutA=COL, layoutB=COL)
    for a, c, d in (("bf16", "s32", "s32"), ("e4m3", "f16", "f32"), ("f16", "f64", "f64")):
        yield mma(name, 16, 16, a, a, c, d, **plain)

    attributes = f"{{layoutA = {ROW}, layoutB = {COL}, shape = {shape(16, 8, 8)}}}"
    for a, count, result in product((F16X2, "i32"), (1, 2, 3), (struct(F16X2, F16X2), F16X2)):
        text = f"{name} A[{', '.join(['%0'] * count)}] B[%0] C[%1, %1] {attributes}"
        yield custom(f"{text} : ({a}, {a}, {F16X2}) -> {result}", [a, F16X2], result)


def sparse():
    name, first = "nvvm.mma.sp.sync", ["i32", Constant(0)]
    for a, b in PAIRS:
        for k, c in product(depths(a, 256, 512), accumulators(a)):
            for options in combinations(
                intOverflowBehavior=OVERFLOWS if c == "s32" or a == b == "f16" else [None],
                orderedMetadata=(None, UNIT),
                kind=enums("mma_kind", "- f8f6f4" if a in F8F6F4 or a == b == "f16" else "-"),
            ):
                yield mma(name, 16, k, a, b, c, extra=first, **options)
            if a == b and c != "f16":
                overflow = OVERFLOWS[c == "s32"]
                for selector in (*map(Constant, (-1, 1, 2, 3, 4)), "i32"):
                    extra = ["i32", selector]
                    yield mma(name, 16, k, a, b, c, extra=extra, intOverflowBehavior=overflow)
    yield mma(name, 8, 4, "f16", "f16", "f32", extra=first)
    yield mma(name, 16, 16, "f16", "f16", "f16", "f32", extra=first)


def block_scaled():
    for name, factor, extra, flags in (
        ("nvvm.mma.block_scale", 1, SCALES, {}),
        ("nvvm.mma.sp.block_scale", 2, ["i32", Constant(0), *SCALES], {"orderedMetadata": UNIT}),
    ):
        everything = combinations(
            kind=enums("block_scale_kind", "mxf8f6f4 mxf4 mxf4nvf4"),
            scaleVecSize=enums("scale_vec_size", "x1 x2 x4"),
            blockScaleFormat=enums("block_scale_format", "ue8m0 ue4m3"),
        )
        for options, (k, bits), a in product(everything, ((32, 8), (64, 4)), ("e2m1", "e4m3")):
            yield mma(name, 16, k * factor, a, a, "f32", None, extra, bits, **options, **flags)
        usual = everything[0] | flags
        for a, b in [*product(F8F6F4, F8F6F4), ("s8", "s8"), ("e4m3", "s8")]:
            yield mma(name, 16, 32 * factor, a, b, "f32", extra=extra, **usual)
        yield mma(name, 16, 32 * factor, "e4m3", "e4m3", "f16", extra=extra, **usual)
        yield mma(name, 16, 32 * factor, "e4m3", "e4m3", "f32", extra=extra, **everything[0])
        for index in range(len(extra)):
            for wrong in ("i64", Constant(1), Constant(1, "i16"), Constant(4, "i16")):
                changed = [*extra[:index], wrong, *extra[index + 1 :]]
                yield mma(name, 16, 32 * factor, "e4m3", "e4m3", "f32", extra=changed, **usual)


def cases():
    yield from dense()
    yield from sparse()
    yield from block_scaled()
    yield from mistyped(
        "nvvm.mma.sync",
        ["f64", "f64", ["f64"] * 2],
        struct("f64", "f64"),
        segments=True,
        shape=shape(8, 8, 4),
        layoutA=ROW,
        layoutB=COL,
        multiplicandAPtxType=mma_type("f64"),
        multiplicandBPtxType=mma_type("f64"),
    )
