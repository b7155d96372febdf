from itertools import product

from ..case import combinations, enums, generic, mistyped, struct
from ._fragments import BITS, F16X2, shape

TYPES = ("f16", "bf16", "tf32", "s8", "u8", "b1", "e4m3", "e5m2", "f32", "s32")
USUAL = (
    *(("f16", "f16"), ("f16", "f32"), ("bf16", "f32"), ("tf32", "f32")),
    *(("e4m3", "f16"), ("e5m2", "f32"), ("s8", "s32"), ("b1", "s32")),
)
OPTIONS = combinations(
    scaleD=enums("wgmma_scale_out", "one zero"),
    scaleA=enums("wgmma_scale_in", "one neg"),
    scaleB=enums("wgmma_scale_in", "one neg"),
    layoutA=enums("mma_layout", "row col"),
    layoutB=enums("mma_layout", "col row"),
)


def multiply(a, b, d, m=64, n=8, k=None, held=None, result=None, build=generic, **options):
    register = {"f16": F16X2, "s32": "i32"}.get(d, "f32")
    inouts = struct(*(held or [register] * max(1, n // (4 if d == "f16" else 2))))
    types = dict(zip(("typeA", "typeB", "typeD"), enums("wgmma_type", f"{a} {b} {d}"), strict=True))
    properties = {"shape": shape(m, n, k or 256 // BITS[a]), **types, **OPTIONS[0], **options}
    return build("nvvm.wgmma.mma_async", [inouts, "i64", "i64"], result or inouts, **properties)


def cases():
    for a, b, d in product(TYPES, TYPES, ("f16", "f32", "s32", "bf16")):
        yield multiply(a, b, d)
    for a, d in USUAL:
        for options in OPTIONS:
            yield multiply(a, a, d, **options)
        for overflow in enums("mma_int_overflow", "wrapped satfinite"):
            yield multiply(a, a, d, satfinite=overflow)
        for n in (4, 12, 16, 24, 32, 40, 48, 128, 240, 248, 256, 264):
            yield multiply(a, a, d, n=n)
        yield multiply(a, a, d, m=32)
        yield multiply(a, a, d, k=64)
        for register, count in product(("f32", "i32", F16X2, "f16"), (2, 4)):
            yield multiply(a, a, d, held=[register] * count)
    yield multiply("f16", "f16", "f32", held=["f32", "f32", "f32", "i32"])
    yield multiply("f16", "f16", "f32", result=struct(*["i32"] * 4))
    yield from multiply("f16", "f16", "f32", build=mistyped)

    yield from mistyped("nvvm.wgmma.fence.aligned")
    yield from mistyped("nvvm.wgmma.commit.group.sync.aligned")
    for group in ("0 : i64", "7 : i64", "100 : i64", "-1 : i64", "1 : i16", None):
        yield generic("nvvm.wgmma.wait.group.sync.aligned", group=group)
