from itertools import product

from ..case import PREDICATE, UNIT, combinations, enum, enums, generic, mistyped, ptr

TENSOR = "nvvm.cp.async.bulk.tensor"
LOAD = f"{TENSOR}.shared.cluster.global"
LOAD_MODES = enums("tma_load_mode", "- im2col im2col_w im2col_w_128 tile_gather4")
STORE_MODES = enums("tma_store_mode", "- tile im2col tile_scatter4 im2col_w")
REDUCTIONS = enums("tma_redux_kind", "add max min inc dec and or xor")
BOXES = [["i32"] * rank for rank in range(7)]
OFFSETS = [["i16"] * count for count in range(5)]
HINT, GUARD = (None, "i64"), (None, PREDICATE)

TENSORMAP_VALUES = {
    "elemtype": "u8 u16 u32 s32 u64 s64 f16 f32 f32.ftz f64 bf16 tf32 tf32.ftz b4x16 b4x16_p64"
    " b6x16_p32",
    "interleave_layout": "no_interleave b16 b32",
    "swizzle_mode": "no_swizzling b32 b64 b128 b96",
    "swizzle_atomicity": "b16 b32 b32_flip_b8 b64",
    "fill_mode": "zero oob_nan",
}
TENSORMAP_NUMBERS = "global_address rank box_dim global_dim global_stride element_stride"


def cases():
    yield from loads()
    yield from stores()
    yield from overrides()
    yield from tensormaps()
    yield from prefetches()


def loads():
    for mode, box, offsets in product(LOAD_MODES, BOXES, OFFSETS):
        # Until MLIR 21 there was no mode, and offsets meant im2col.
        form = {"segments": True, "mode": mode, "only": 21 if offsets and not mode else None}
        for hint in HINT:
            yield generic(f"{TENSOR}.prefetch", [ptr(), box, offsets, hint], **form)
        for space, guard in ((3, None), (7, None), (7, PREDICATE)):
            operands = [ptr(space), ptr(), box, ptr(3), offsets, None, None, guard]
            yield generic(LOAD, operands, segments=True, mode=mode, isCTAOnly=space == 3)
    variants = combinations(isCTAOnly=(None, True), group=enums("cta_group", "- cta_1 cta_2"))
    shapes = zip(LOAD_MODES, (2, 3, 4, 3, 5), (0, 1, 2, 2, 0), strict=True)
    for (mode, rank, count), space, options in product(shapes, (3, 7), variants):
        for optional in product((None, "i16"), HINT, GUARD):
            operands = [ptr(space), ptr(), BOXES[rank], ptr(3), OFFSETS[count], *optional]
            # The block's own address stood for the cluster's: in MLIR 22, only with a predicate.
            is_old = space == 3 and not (mode or any(options.values()))
            only = 22 if space == 3 and optional[2] else 21 if is_old else None
            yield generic(LOAD, operands, segments=True, mode=mode, only=only, **options)
    everything = [ptr(7), ptr(), "i32", ptr(3), [], "i16", "i64", None]
    yield from mistyped(LOAD, everything, segments=True, mode="#nvvm.tma_load_mode<tile>")
    yield from mistyped(f"{TENSOR}.prefetch", [ptr(), "i32", [], "i64"], segments=True)


def stores():
    store, reduce = f"{TENSOR}.global.shared.cta", f"{TENSOR}.reduce"
    for mode, box, hint in product(STORE_MODES, BOXES, HINT):
        for guard in GUARD:
            yield generic(store, [ptr(), ptr(3), box, hint, guard], segments=True, mode=mode)
        for kind in REDUCTIONS:
            yield generic(
                reduce, [ptr(), ptr(3), box, hint], segments=True, mode=mode, redKind=kind
            )
    yield from mistyped(store, [ptr(), ptr(3), "i32", "i64", None], segments=True)
    yield from mistyped(reduce, [ptr(), ptr(3), "i32", "i64"], segments=True, redKind=REDUCTIONS[0])


def overrides():
    store, reduce = f"{TENSOR}.global.shared.cta.override", f"{TENSOR}.reduce.override"
    pointers = [ptr(), ptr(3), ptr(1)]
    for name, kind in ((store, None), (reduce, REDUCTIONS[1])):
        form = {"segments": True, "redKind": kind}
        for mode, box, hint in product(STORE_MODES, BOXES, HINT):
            rank = len(box)
            for sizes, strides, upper in product(
                {0, rank, rank + 1}, {0, max(rank - 1, 0), rank}, (None, "i16")
            ):
                replaced = [["i16"] * sizes, ["i32"] * strides, upper]
                yield generic(name, [*pointers, box, *replaced, hint], mode=mode, **form)
        yield from mistyped(name, [*pointers, "i32", "i16", [], None, "i64"], **form)
    for kind in REDUCTIONS:
        yield generic(reduce, [*pointers, "i32", [], [], None, None], segments=True, redKind=kind)


def tensormaps():
    name = "nvvm.tensormap.replace"
    values = {field: enums(f"tensormap_{field}", all) for field, all in TENSORMAP_VALUES.items()}
    for field in [*TENSORMAP_NUMBERS.split(), *values]:
        which = {"field": enum("tensormap_field", field)}
        attributes = [None, *values.get(field, ()), values["fill_mode"][0]]
        for space, operand, attribute in product((0, 1, 3), (None, "i32", "i64"), attributes):
            for ord in (None, 0):
                operands = [ptr(space), operand]
                yield generic(name, operands, ord=ord, new_value_attr=attribute, **which)
        for operand, ord in product(("i32", "i64", "f32"), (-1, 4, 5)):
            yield generic(name, [ptr(1), operand], ord=ord, **which)


def prefetches():
    priorities = (None, "evict_normal", "evict_first", "evict_last", "no_allocate")
    for options in combinations(
        cacheLevel=[enum("prefetch_cache_level", level) for level in (None, "L1", "L2")],
        evictPriority=[enum("cache_eviction_priority", priority) for priority in priorities],
        **dict.fromkeys(("tensormap", "uniform", "in_param_space"), (None, UNIT)),
    ):
        for space, guard in product((0, 1, 3, 4, 5), GUARD):
            yield generic("nvvm.prefetch", [ptr(space), guard], **options)
    for level, space in product((None, "L1", "L2"), (0, 1, 3, 4, 5)):
        cache = enum("prefetch_cache_level", level)
        yield generic("nvvm.prefetch.valid_addr", [ptr(space)], cacheLevel=cache)
