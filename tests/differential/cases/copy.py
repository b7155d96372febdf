from itertools import product

from ..case import UNIT, Constant, combinations, enum, generic, mistyped, ptr

BULK = "nvvm.cp.async.bulk"
SPACES = [ptr(space) for space in (0, 1, 3, 7)]
SIZES = [Constant(size) for size in (-16, 0, 8, 16, 17, 1 << 20)]
MASK, HINT = (None, "i16"), (None, "i64")


def cases():
    yield from small_copies()
    yield from bulk_copies()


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
            yield generic(name, operands, segments=segments)
        for size in SIZES:
            yield generic(name, [*pointers, size, *[None] * len(optional)], segments=segments)
        everything = [*pointers, "i32", *(choices[1] for choices in optional)]
        yield from mistyped(name, everything, segments=segments)

    sizes = ["i64", "i32", *(Constant(size, "i64") for size in (-8, 0, 8, 12, 2**24, 2**24 + 8))]
    for address, size, value in product(SPACES, sizes, (None, "0 : i64", "1 : i64")):
        yield generic("nvvm.st.bulk", [address, size], initVal=value)
