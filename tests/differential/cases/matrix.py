from ..case import combinations, enums, generic, mistyped, ptr, struct

ELEMENTS = enums("ld_st_matrix_elt_type", "b16 b8 b8x16.b6x16_p32 b8x16.b4x16_p64")
ROW, COL = enums("mma_layout", "row col")
SHAPES = [
    f"#nvvm.ld_st_matrix_shape<m = {m}, n = {n}>"
    for m, n in ((8, 8), (8, 16), (16, 8), (16, 16), (8, 32))
]


def words(count):
    return "i32" if count == 1 else struct(*["i32"] * count)


def cases():
    for form in combinations(shape=SHAPES, eltType=ELEMENTS, layout=(ROW, COL)):
        for count in (1, 2, 3, 4):
            for registers in (count, 2 * count):
                yield generic("nvvm.ldmatrix", [ptr(3)], words(registers), num=count, **form)
            yield generic("nvvm.stmatrix", [ptr(3), ["i32"] * count], **form)
        yield generic("nvvm.movmatrix", ["i32"], "i32", **form)
    plain = {"shape": SHAPES[0], "eltType": ELEMENTS[0], "layout": COL}
    yield generic("nvvm.ldmatrix", [ptr(3)], struct("i32"), num=1, **plain)
    yield from mistyped("nvvm.ldmatrix", [ptr(3)], "i32", num=1, **plain)
    yield from mistyped("nvvm.stmatrix", [ptr(3), "i32"], **plain)
    yield from mistyped("nvvm.movmatrix", ["i32"], "i32", **plain)
