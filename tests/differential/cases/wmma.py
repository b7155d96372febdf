from itertools import product

from ..case import combinations, enums, generic, mistyped, ptr, struct
from ._fragments import fragment, mma_type

LAYOUTS = enums("mma_layout", "row col")
SHAPES = ((16, 16, 16), (32, 8, 16), (8, 32, 16), (16, 16, 8), (8, 8, 4), (8, 8, 32), (8, 8, 128))
ELEMENTS = ("f16", "f32", "tf32", "bf16", "s8", "u8", "s32", "s4", "b1", "f64")


def registers(frag, element, m, n, k):
    """An f16 A or B always takes eight registers, as it did on Volta."""
    count = {"a": m * k, "b": k * n, "c": m * n}[frag]
    return fragment(element, 512 if element == "f16" and frag != "c" else count)


def cases():
    for (m, n, k), element in product(SHAPES, ELEMENTS):
        size = {"m": m, "n": n, "k": k}
        for layout, space in [*product(LAYOUTS, [0]), (LAYOUTS[0], 1), (LAYOUTS[1], 3)]:
            form = {**size, "layout": layout, "eltype": mma_type(element)}
            for frag in "abc":
                held = registers(frag, element, m, n, k)
                result = "f64" if held == ["f64"] else struct(*held)
                which = f"#nvvm.mma_frag<{frag}>"
                yield generic("nvvm.wmma.load", [ptr(space), "i32"], result, frag=which, **form)
            held = registers("c", element, m, n, k)
            yield generic("nvvm.wmma.store", [ptr(space), held, "i32"], **form)
        for output in ("f16", "f32", "s32", "f64"):
            held = registers("c", output, m, n, k)
            inputs = registers("a", element, m, n, k) + registers("b", element, m, n, k) + held
            types = {"eltypeA": mma_type(element), "eltypeB": mma_type(output)}
            for layouts in combinations(layoutA=LAYOUTS, layoutB=LAYOUTS):
                yield generic("nvvm.wmma.mma", [inputs], struct(*held), **size, **types, **layouts)

    size, f64, pair = {"m": 8, "n": 8, "k": 4}, mma_type("f64"), struct("f64", "f64")
    form = {**size, "layout": LAYOUTS[0], "eltype": f64}
    yield from mistyped("nvvm.wmma.load", [ptr(1), "i32"], pair, frag="#nvvm.mma_frag<c>", **form)
    yield generic("nvvm.wmma.load", [ptr(), "i32"], struct("f64"), frag="#nvvm.mma_frag<a>", **form)
    yield from mistyped("nvvm.wmma.store", [ptr(1), "f64", "f64", "i32"], **form)
    form = {**size, "layoutA": LAYOUTS[0], "layoutB": LAYOUTS[1], "eltypeA": f64, "eltypeB": f64}
    yield from mistyped("nvvm.wmma.mma", ["f64"] * 4, pair, **form)
