from itertools import pairwise, product

from ..case import UNIT, Constant, combinations, enums, generic, mistyped, ptr

TMEM = ptr(6)
GROUPS = enums("cta_group", "cta_1 cta_2")
KINDS = enums("tcgen05_mma_kind", "f16 tf32 f8f6f4 i8 ti16")
SCALED = "mxf8f6f4 mxf4 mxf4nvf4"
SCALED_KINDS = enums("tcgen05_mma_kind", SCALED)
COLLECTORS = enums("tcgen05_mma_collectorop", "- lastuse fill use")
BLOCKS = enums("tcgen05_mma_block_scale", "- default block16 block32")
MASKS = {GROUPS[0]: "vector<4xi32>", GROUPS[1]: "vector<8xi32>"}
# Every use of A's buffer, then every use of B's with some of A's.
BOTH_COLLECTORS = [
    *combinations(collectorOp=COLLECTORS),
    *({"collectorOp": a, "collectorOpB": b} for a, b in pairwise(COLLECTORS)),
]


def plain(name, factors):
    variants = combinations(kind=KINDS, ctaGroup=GROUPS, aShift=(None, UNIT))
    for options, collectors in product(variants, BOTH_COLLECTORS):
        for scale, mask in product((None, Constant(3, "i64")), (None, MASKS[options["ctaGroup"]])):
            yield generic(name, [*factors, scale, mask], segments=True, **options, **collectors)
    usual = {"segments": True, "kind": KINDS[0], "ctaGroup": GROUPS[0]}
    for scale in (*(Constant(n, "i64") for n in (-1, 0, 15, 16)), "i64", Constant(1)):
        yield generic(name, [*factors, scale, None], **usual)
    for group, length in product(GROUPS, (2, 4, 8)):
        mask = f"vector<{length}xi32>"
        yield generic(name, [*factors, None, mask], **usual | {"ctaGroup": group})
    yield generic(name, [*factors, None, None], **usual | {"kind": SCALED_KINDS[0]})


def block_scaled(name, factors):
    operands = [*factors, TMEM, TMEM]
    variants = combinations(kind=SCALED_KINDS, ctaGroup=GROUPS, blockScale=BLOCKS)
    for options, collectors in product(variants, BOTH_COLLECTORS):
        yield generic(name, operands, **options, **collectors)
    for options in combinations(kind=enums("block_scale_kind", SCALED), blockScale=BLOCKS):
        yield generic(name, operands, ctaGroup=GROUPS[0], only=22, **options)
    yield generic(name, operands, kind=KINDS[0], ctaGroup=GROUPS[0])


def weight_stationary(name, factors):
    buffers = enums("tcgen05_mma_collectorb", "- b1 b2 b3")
    for options in combinations(kind=KINDS, collectorBBuffer=buffers, collectorOp=COLLECTORS):
        for mask in (None, "i64"):
            yield generic(name, [*factors, mask], **options)
    yield generic(name, factors, kind=SCALED_KINDS[0])


def decompressing(factors):
    name, scaled = "nvvm.tcgen05.mma.decompress_b", "nvvm.tcgen05.mma.block_scale.decompress_b"
    for options in combinations(ctaGroup=GROUPS, collectorOpA=COLLECTORS, collectorOpB=COLLECTORS):
        for mask in (None, *MASKS.values()):
            yield generic(name, [*factors, TMEM, mask], **options)
        for block in BLOCKS:
            yield generic(scaled, [*factors, TMEM, TMEM, TMEM], blockScale=block, **options)
    yield from mistyped(name, [*factors, TMEM], ctaGroup=GROUPS[0])
    yield from mistyped(scaled, [*factors, TMEM, TMEM, TMEM], ctaGroup=GROUPS[0])


def cases():
    for a, sp in product(("i64", TMEM), ("", ".sp")):
        factors = [TMEM, a, "i64", "i32", "i1", *[TMEM] * bool(sp)]
        yield from plain(f"nvvm.tcgen05.mma{sp}", factors)
        yield from block_scaled(f"nvvm.tcgen05.mma{sp}.block_scale", factors)
        yield from weight_stationary(f"nvvm.tcgen05.mma.ws{sp}", factors)
        yield from () if sp else decompressing(factors)
    factors, usual = [TMEM, "i64", "i64", "i32", "i1"], {"kind": KINDS[0], "ctaGroup": GROUPS[0]}
    yield from mistyped("nvvm.tcgen05.mma", [*factors, None, None], segments=True, **usual)
    usual["kind"] = SCALED_KINDS[0]
    yield from mistyped("nvvm.tcgen05.mma.sp.block_scale", [*factors, TMEM, TMEM, TMEM], **usual)
    yield from mistyped("nvvm.tcgen05.mma.ws", factors, kind=KINDS[0])
