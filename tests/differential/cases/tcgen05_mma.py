"""The two decompress_b ops are in neither reference, so only their lit tests cover them."""

from itertools import product

from ..case import UNIT, Constant, combinations, enums, generic, mistyped, ptr

TMEM = ptr(6)
GROUPS = enums("cta_group", "cta_1 cta_2")
KINDS = enums("tcgen05_mma_kind", "f16 tf32 f8f6f4 i8")
SCALED = "mxf8f6f4 mxf4 mxf4nvf4"
SCALED_KINDS = enums("tcgen05_mma_kind", SCALED)
COLLECTORS = enums("tcgen05_mma_collectorop", "- lastuse fill use")


def plain(name, factors):
    masks = {GROUPS[0]: "vector<4xi32>", GROUPS[1]: "vector<8xi32>"}
    for options in combinations(
        kind=KINDS, ctaGroup=GROUPS, collectorOp=COLLECTORS, aShift=(None, UNIT)
    ):
        for scale, mask in product((None, Constant(3, "i64")), (None, masks[options["ctaGroup"]])):
            yield generic(name, [*factors, scale, mask], segments=True, **options)
    usual = {"segments": True, "kind": KINDS[0], "ctaGroup": GROUPS[0]}
    for scale in (*(Constant(n, "i64") for n in (-1, 0, 15, 16)), "i64", Constant(1)):
        yield generic(name, [*factors, scale, None], **usual)
    for group, length in product(GROUPS, (2, 4, 8)):
        mask = f"vector<{length}xi32>"
        yield generic(name, [*factors, None, mask], **usual | {"ctaGroup": group})
    yield generic(name, [*factors, None, None], **usual | {"kind": SCALED_KINDS[0]})


def block_scaled(name, factors):
    operands = [*factors, TMEM, TMEM]
    blocks = enums("tcgen05_mma_block_scale", "- default block16 block32")
    for options in combinations(
        kind=SCALED_KINDS, ctaGroup=GROUPS, blockScale=blocks, collectorOp=COLLECTORS
    ):
        yield generic(name, operands, **options)
    for options in combinations(kind=enums("block_scale_kind", SCALED), blockScale=blocks):
        yield generic(name, operands, ctaGroup=GROUPS[0], only=22, **options)
    yield generic(name, operands, kind=KINDS[0], ctaGroup=GROUPS[0])


def weight_stationary(name, factors):
    buffers = enums("tcgen05_mma_collectorb", "- b1 b2 b3")
    for options in combinations(kind=KINDS, collectorBBuffer=buffers, collectorOp=COLLECTORS):
        for mask in (None, "i64"):
            yield generic(name, [*factors, mask], **options)
    yield generic(name, factors, kind=SCALED_KINDS[0])


def cases():
    for a, sp in product(("i64", TMEM), ("", ".sp")):
        factors = [TMEM, a, "i64", "i32", "i1", *[TMEM] * bool(sp)]
        yield from plain(f"nvvm.tcgen05.mma{sp}", factors)
        yield from block_scaled(f"nvvm.tcgen05.mma{sp}.block_scale", factors)
        yield from weight_stationary(f"nvvm.tcgen05.mma.ws{sp}", factors)
    factors, usual = [TMEM, "i64", "i64", "i32", "i1"], {"kind": KINDS[0], "ctaGroup": GROUPS[0]}
    yield from mistyped("nvvm.tcgen05.mma", [*factors, None, None], segments=True, **usual)
    usual["kind"] = SCALED_KINDS[0]
    yield from mistyped("nvvm.tcgen05.mma.sp.block_scale", [*factors, TMEM, TMEM, TMEM], **usual)
    yield from mistyped("nvvm.tcgen05.mma.ws", factors, kind=KINDS[0])
