from itertools import product

from ..case import UNIT, combinations, enum, generic, mistyped, struct

FLAG = (None, False, True)
REDUCTIONS = ("add", "and", "max", "min", "or", "umax", "umin", "xor", "fmin", "fmax")


def cases():
    scalars = ("i1", "i32", "i64", "f32")
    results = (*scalars, *(struct(type, "i1") for type in scalars[1:]), struct("i32", "i32"))
    for kind, type, result, flag in product(
        ("bfly", "up", "down", "idx"), scalars[1:], results, (None, UNIT)
    ):
        options = {"kind": enum("shfl_kind", kind), "return_value_and_is_valid": flag}
        yield generic("nvvm.shfl.sync", ["i32", type, "i32", "i32"], result, **options)
    yield from mistyped("nvvm.shfl.sync", ["i32"] * 4, "i32", kind=enum("shfl_kind", "up"))

    for kind, result in product(("any", "all", "ballot", "uni"), scalars):
        yield generic("nvvm.vote.sync", ["i32", "i1"], result, kind=enum("vote_sync_kind", kind))
    yield from mistyped("nvvm.vote.sync", ["i32", "i1"], "i1", kind=enum("vote_sync_kind", "any"))

    for kind, type, result in product(("any", "all"), scalars, results):
        yield generic("nvvm.match.sync", ["i32", type], result, kind=enum("match_sync_kind", kind))
    yield from mistyped("nvvm.match.sync", ["i32"] * 2, "i32", kind=enum("match_sync_kind", "any"))

    for kind, type, flags in product(REDUCTIONS, scalars[1:], combinations(abs=FLAG, nan=FLAG)):
        for name, only in (("reduction_kind", None), ("redux_kind", 22)):
            options = {"kind": enum(name, kind), "only": only, **flags}
            yield generic("nvvm.redux.sync", [type, "i32"], type, **options)
    yield from mistyped("nvvm.redux.sync", ["i32"] * 2, "i32", kind=enum("reduction_kind", "add"))

    yield from mistyped("nvvm.elect.sync", ["i32"], "i1")
