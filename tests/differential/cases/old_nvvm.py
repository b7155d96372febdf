"""NVVM ops as MLIR 19 to 21 have them, where later versions have another name or form."""

from itertools import product

from ..case import PREDICATE, UNIT, combinations, enum, enums, generic, ptr
from .matrix import words
from .tma import BOXES, GUARD, HINT, LOAD, OFFSETS, TENSOR

# What follows the address, and the result.
SHARED_TWINS = {
    "mbarrier.init": ([["i32"], ["i32", PREDICATE]], None),
    "mbarrier.inval": ([[]], None),
    "mbarrier.arrive": ([[]], "i64"),
    "mbarrier.arrive.nocomplete": ([["i32"]], "i64"),
    "mbarrier.arrive.expect_tx": ([["i32"], ["i32", PREDICATE]], None),
    "mbarrier.test.wait": ([["i64"]], "i1"),
    "mbarrier.try_wait.parity": ([["i32", "i32"]], None),
    "cp.async.mbarrier.arrive": ([[]], None),
}


def old(name, *parts, only=21, **properties):
    return generic(f"nvvm.{name.removeprefix('nvvm.')}", *parts, only=only, **properties)


def renamed():
    for name, (tails, result) in SHARED_TWINS.items():
        for tail in (*tails, [*tails[0], "f32"]):
            yield old(f"{name}.shared", [ptr(3), *tail], result)
    yield old("cp.async.mbarrier.arrive.shared", [ptr(3)], noinc=True)
    for name, operands in product(("wait", "launch.dependents"), ([], ["i32"])):
        yield old(f"griddepcontrol.{name}", operands)
    for guard in (*GUARD, "i32"):
        yield old("prefetch.tensormap", [ptr(), guard])
    for operands in (["i32", "i1"], ["i32"]):
        yield old("vote.ballot.sync", operands, "i32", only=20)
    roundings = enums("fp_rnd_mode", "- rn rz rna")
    saturating = {"rnd": roundings[-1], "sat": "#nvvm.sat_mode<satfinite>"}
    for options in (*combinations(rnd=roundings, relu=(None, True)), saturating):
        yield old("cvt.float.to.tf32", ["f32"], "i32", only=20, **options)


def conversions():
    roundings = {"rnd": enums("fp_rnd_mode", "- rn rp"), "sat": enums("sat_mode", "- satfinite")}
    fp6, fp8 = enums("convert_fp6_type", "e2m3 e3m2"), enums("convert_fp8_type", "e4m3 e5m2 ue8m0")
    relu = (None, True)
    for name, operands, variants in (
        ("f32x2.to.f6x2", ["f32", "f32"], combinations(type=[*fp6, fp8[0]], relu=relu)),
        ("f32x2.to.f8x2", ["f32", "f32"], combinations(type=fp8, relu=relu, **roundings)),
        ("f16x2.to.f8x2", ["vector<2xf16>"], combinations(type=fp8, relu=relu)),
        ("bf16x2.to.f8x2", ["vector<2xbf16>"], combinations(type=fp8[2:], **roundings)),
    ):
        for options, result in product(variants, ("i16", "vector<2xi8>")):
            yield old(f"convert.{name}", operands, result, **options)


def copies():
    for box, guard in product(BOXES, GUARD):
        for descriptor in (ptr(), ptr(1)):
            operands = [descriptor, ptr(3), box, guard]
            yield old(f"{TENSOR}.global.shared.cta", operands, segments=True)
        for offsets, mask, hint in product(OFFSETS, (None, "i16"), HINT):
            yield old(LOAD, [ptr(3), ptr(), box, ptr(3), offsets, mask, hint, guard], segments=True)
    yield old(LOAD, [ptr(3), ptr(1), "i32", ptr(3), [], None, None, None], segments=True)
    for hint in HINT:
        operands = [ptr(1), ptr(3), "i32", hint]
        yield old("cp.async.bulk.global.shared.cta", operands, only=20)
    for level, space in product(("L1", "L2"), (0, 1, 5)):
        cache = enum("prefetch_cache_level", level)
        last = enum("cache_eviction_priority", "evict_last")
        for options in ({}, {"uniform": UNIT}, {"evictPriority": last}):
            yield old("prefetch", [ptr(space)], cacheLevel=cache, **options)


def tensor_cores():
    for count, layout in product((1, 2, 3, 4), enums("mma_layout", "row col")):
        yield old("ldmatrix", [ptr(3)], words(count), num=count, layout=layout)
        yield old("stmatrix", [ptr(3), ["i32"] * count], layout=layout)
    for count in (0, 3):
        yield old("wgmma.wait.group.sync.aligned", group=count, only=19)
    shape = "#nvvm.tcgen05_cp_shape<shape_128x256b>"
    for group in enums("tcgen05_group", "cta_1 cta_2"):
        yield old("tcgen05.alloc", [ptr(3), "i32"], group=group)
        yield old("tcgen05.dealloc", [ptr(6), "i32"], group=group)
        yield old("tcgen05.relinquish_alloc_permit", group=group)
        yield old("tcgen05.commit", [ptr(3), "i16"], group=group)
        yield old("tcgen05.shift", [ptr(6)], group=group)
        yield old("tcgen05.cp", [ptr(6), "i64"], group=group, shape=shape)


def inline_ptx():
    for text, reads, result in (
        ("bar.sync $0;", ["i32"], None),
        ("st.u32 [$0], $1;", [ptr(), "i32"], None),
        ("ex2.approx.ftz.f32 $0, $1;", ["f32"], "f32"),
    ):
        for guard in (None, "i1"):
            yield old("inline_ptx", [reads, guard], result, segments=True, ptxCode=f'"{text}"')


def cases():
    yield from renamed()
    yield from conversions()
    yield from copies()
    yield from tensor_cores()
    yield from inline_ptx()
