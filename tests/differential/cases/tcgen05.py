from itertools import product

from ..case import UNIT, Constant, combinations, enum, enums, generic, mistyped, ptr

TMEM = ptr(6)
GROUPS = enums("cta_group", "- cta_1 cta_2")
SHAPES = enums(
    "tcgen05_ldst_shape", "shape_16x64b shape_16x128b shape_16x256b shape_32x32b shape_16x32bx2"
)
OFFSET = Constant(4, "i64")
FLAG = (None, False, True)


def management():
    for group in GROUPS:
        for space in (0, 1, 3, 6):
            counts = ("i32", *map(Constant, (32, 96, 512, 48)))
            for verb, columns, exclusive in product(("alloc", "dealloc"), counts, FLAG):
                options = {"group": group, "isExclusive": exclusive}
                yield generic(f"nvvm.tcgen05.{verb}", [ptr(space), columns], **options)
            for mask, read in product((None, "i16", "i32", "i64"), FLAG):
                options = {"group": group, "smem_a_read": read}
                yield generic("nvvm.tcgen05.commit", [ptr(space), mask], **options)
            yield generic("nvvm.tcgen05.shift", [ptr(space)], group=group)
        yield from mistyped("nvvm.tcgen05.relinquish_alloc_permit", group=group)
    for kind in enums("tcgen05_fence", "before after"):
        yield from mistyped("nvvm.tcgen05.fence", kind=kind)
    for kind in enums("tcgen05_wait", "load store"):
        yield from mistyped("nvvm.tcgen05.wait", kind=kind)
    shapes = "shape_128x256b shape_4x256b shape_128x128b shape_64x128b shape_32x128b"
    copies = combinations(
        shape=enums("tcgen05_cp_shape", shapes),
        group=GROUPS,
        multicast=enums("tcgen05_cp_multicast", "- none warpx2_02_13 warpx2_01_23 warpx4"),
        srcFormat=enums("tcgen05_cp_src_fmt", "- b6x16_p32 b4x16_p64"),
    )
    for copy in copies:
        yield generic("nvvm.tcgen05.cp", [TMEM, "i64"], **copy)
    yield from mistyped("nvvm.tcgen05.cp", [TMEM, "i64"], **copies[0])
    yield from mistyped("nvvm.tcgen05.alloc", [ptr(3), "i32"])
    fields = ["i32", "i32", "i32", "i8", "i1", "i8"]
    yield from mistyped("nvvm.tcgen05.mma_smem_desc", fields, "i64")


def transfers():
    vectors = [f"vector<{length}xi32>" for length in (1, 2, 3, 4, 8, 16, 32, 64, 128, 256)]
    for shape, data, packed in product(SHAPES, ["i32", *vectors, "vector<2xf32>"], (None, UNIT)):
        right = OFFSET if "x2" in shape else None
        wrong = [None if right else OFFSET, "i64"] if data == vectors[3] else []
        form = {"shape": shape, "only": 22 if data == "i32" else None}
        for offset in (right, *wrong):
            yield generic("nvvm.tcgen05.ld", [TMEM, offset], data, pack=packed, **form)
            yield generic("nvvm.tcgen05.st", [TMEM, data, offset], unpack=packed, **form)
    yield from mistyped("nvvm.tcgen05.ld", [TMEM], vectors[1], shape=SHAPES[0])
    yield from mistyped("nvvm.tcgen05.st", [TMEM, vectors[1]], shape=SHAPES[0])


def reductions():
    name, least = "nvvm.tcgen05.ld.red", enum("reduction_kind", "min")
    for shape, element in product(SHAPES, ("i32", "f32")):
        operands = [TMEM, OFFSET if "x2" in shape else None]
        for length in (1, 2, 3, 4, 8, 16, 32, 64, 128, 256):
            results = [f"vector<{length}x{element}>", element]
            yield generic(name, operands, results, shape=shape, op=least)
        results = [f"vector<4x{element}>", element]
        kinds = [enum("reduction_kind", kind) for kind in ("min", "max", "add", "umin", "fmax")]
        for options in combinations(op=kinds, abs=(None, UNIT), nan=(None, UNIT)):
            yield generic(name, operands, results, shape=shape, **options)
        for offset in (None, OFFSET, "i64"):
            yield generic(name, [TMEM, offset], results, shape=shape, op=least)
    yield from mistyped(name, [TMEM], ["vector<2xi32>", "i32"], shape=SHAPES[3], op=least)


def cases():
    yield from management()
    yield from transfers()
    yield from reductions()
