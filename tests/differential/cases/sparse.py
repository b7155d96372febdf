from itertools import product

from ..case import generic, mistyped

POWERS = [1 << exponent for exponent in range(8)]


def vector(length, bits):
    return f"vector<{length}xi{bits}>"


def metadata(indices, bits):
    """The registers that hold the indices, in each way to write them, and then too many."""
    count = -(-indices * bits // 32)
    return [*["i32"] * (count == 1), vector(count, 32), vector(count + 1, 32)]


def cases():
    for bits, size, length in product((8, 16), (2, 4), (2, 4, 12, *(8 * n for n in POWERS))):
        for indices in metadata(length // 2, size):
            results = [indices, vector(length // 2, bits)]
            yield generic(
                "nvvm.sparse.compress", ["i32", vector(length, bits)], results, idxSize=size
            )
    for bits, size, kept, group, groups in product(
        (8, 16), (2, 4), (1, 2, 3, 4, 8), (2, 4, 8, 16), (3, *POWERS)
    ):
        for indices in metadata(kept * groups, size):
            operands, result = [indices, vector(kept * groups, bits)], vector(group * groups, bits)
            yield generic("nvvm.sparse.decompress", operands, result, idxSize=size, numTgt=group)

    dense = vector(8, 8)
    for kept in (vector(4, 8), vector(4, 16), vector(2, 8), vector(5, 8), "vector<4xf16>"):
        for size in (2, 3):
            yield from mistyped("nvvm.sparse.compress", ["i32", dense], ["i32", kept], idxSize=size)
        for group in (4, 6):
            sizes = {"idxSize": 2, "numTgt": group}
            yield from mistyped("nvvm.sparse.decompress", ["i32", kept], dense, **sizes)
