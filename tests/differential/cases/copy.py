from itertools import product

from ..case import UNIT, Constant, combinations, enum, enums, generic, mistyped, ptr

BULK = "nvvm.cp.async.bulk"
SPACES = [ptr(space) for space in (0, 1, 3, 7)]
SIZES = [Constant(size) for size in (-16, 0, 8, 16, 17, 1 << 20)]
MASK, HINT = (None, "i16"), (None, "i64")


def cases():
    yield from small_copies()
    yield from bulk_copies()
    yield from stores()


def small_copies():
    name = "nvvm.cp.async.shared.global"
    modifiers = [enum("load_cache_modifier", cache) for cache in ("ca", "cg", "cs", "lu", "cv")]
    for options in combinations(size=(0, 2, 4, 8, 16, 32), modifier=modifiers):
        for source_size in (None, "i32"):
            yield generic(name, [ptr(3), ptr(1), source_size], **options)
    for source_size in SIZES:
        yield generic(name, [ptr(3), ptr(1), source_size], size=8, modifier=modifiers[0])
    yield from mistyped(name, [ptr(3), ptr(1), "i32"], size=4, modifier=modifiers[0])
    for address, noinc in product(SPACES, (None, False, True)):
        yield generic("nvvm.cp.async.mbarrier.arrive", [address], noinc=noinc)
    yield from mistyped("nvvm.cp.async.commit.group")
    yield from mistyped(f"{BULK}.commit.group")
    for count in (None, -1, 0, 7, 2**31 - 1, "1 : i64"):
        yield generic("nvvm.cp.async.wait.group", n=count)
        for read in (None, UNIT):
            yield generic(f"{BULK}.wait_group", group=count, read=read)


def bulk_copies():
    forms = (  # a valid form up to the size, then each optional operand's choices
        ("shared.cluster.global", [ptr(7), ptr(1), ptr(3)], [MASK, HINT]),
        ("shared.cluster.shared.cta", [ptr(7), ptr(3), ptr(3)], []),
        ("global.shared.cta", [ptr(1), ptr(3)], [HINT, MASK]),
        ("prefetch", [ptr(1)], [HINT]),
    )
    for suffix, pointers, optional in forms:
        name, segments = f"{BULK}.{suffix}", len(optional) > 1
        for operands in product(*[SPACES] * len(pointers), ["i32"], *optional):
            # Until MLIR 20 the cluster's memory was in address space 3.
            is_old = "cluster" in suffix and operands[0] == ptr(3)
            is_old &= not optional or "i16" in operands
            yield generic(name, operands, segments=segments, only=20 if is_old else None)
        for size in SIZES:
            yield generic(name, [*pointers, size, *[None] * len(optional)], segments=segments)
        everything = [*pointers, "i32", *(choices[1] for choices in optional)]
        yield from mistyped(name, everything, segments=segments)

    sizes = [
        "i64",
        "i32",
        "i16",
        Constant(8),
        *(Constant(size, "i64") for size in (-8, 0, 8, 12, 2**24, 2**24 + 8)),
    ]
    for address, size, value in product(SPACES, sizes, (None, "0 : i64", "1 : i64")):
        yield generic("nvvm.st.bulk", [address, size], initVal=value)


def stores():
    values = ("i8", "i16", "i32", "i64", "i128", "f32")
    flags = dict.fromkeys(("multimem", "mmio"), (None, False, True))
    variants = combinations(scope=enums("mem_scope", "- cta cluster gpu sys"), **flags)
    for value, options in product(values, variants):
        yield generic("nvvm.store.async.global", [ptr(1), value], **options)
    yield from mistyped("nvvm.store.async.global", [ptr(1), "i32"], scope="#nvvm.mem_scope<gpu>")
    for operands in product(SPACES, values, SPACES):
        yield generic("nvvm.store.async.shared", operands)
    yield from mistyped("nvvm.store.async.shared", [ptr(7), "i32", ptr(7)])
