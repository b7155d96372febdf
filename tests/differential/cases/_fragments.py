"""Fragment sizes worked out from the widths of the elements, apart from the dialect's tables."""

F16X2 = "vector<2xf16>"
BITS = {"f64": 64, "f32": 32, "s32": 32, "tf32": 32, "f16": 16, "bf16": 16, "b1": 1}
BITS |= dict.fromkeys(("s8", "u8", "e4m3", "e5m2", "e3m2", "e2m3", "e2m1"), 8) | {"s4": 4, "u4": 4}


def fragment(element, count, bits=None):
    """The registers in which each of 32 lanes holds its share of `count` elements."""
    register = {"f16": F16X2, "f32": "f32", "f64": "f64"}.get(element, "i32")
    width = 64 if element == "f64" else 32
    return [register] * max(1, count * (bits or BITS[element]) // (32 * width))


def shape(m, n, k):
    return f"#nvvm.shape<m = {m}, n = {n}, k = {k}>"


def mma_type(element):
    return element and f"#nvvm.mma_type<{element}>"
