from itertools import product

from ..case import PREDICATE, Constant, combinations, enums, generic, mistyped, ptr

ADDRESSES = [ptr(space) for space in (0, 1, 3, 7)]
SCOPES = enums("mem_scope", "- cta cluster gpu sys")
ORDERINGS = combinations(scope=SCOPES, relaxed=(None, False, True))
COUNTS = [Constant(count) for count in (-1, 0, 1, 2**20 - 1, 2**20)]
STATE = (None, "i64")
LAYOUTS = combinations(layout=(None, 0, 1, 2))

# What may follow the address, the results to try, and the properties.
FORMS = {
    "init": ([["i32"], ["i32", PREDICATE]], [None], LAYOUTS),
    "check_layout": ([[]], ["i1"], LAYOUTS),
    "inval": ([[]], [None], [{}]),
    "expect_tx": ([["i32"]], [None], combinations(scope=SCOPES)),
    "complete_tx": ([["i32"]], [None], combinations(scope=SCOPES)),
    "arrive": ([["i32"], []], STATE, ORDERINGS),
    "arrive_drop": ([["i32"], []], STATE, ORDERINGS),
    "arrive.nocomplete": ([["i32"]], STATE, [{}]),
    "arrive_drop.nocomplete": ([["i32"]], STATE, [{}]),
    "arrive.expect_tx": ([["i32"], ["i32", PREDICATE]], STATE, ORDERINGS),
    "arrive_drop.expect_tx": ([["i32"]], STATE, ORDERINGS),
    "test.wait": ([["i32"], ["i64"]], ["i1"], ORDERINGS),
    "try_wait": ([["i32", "i32"], ["i64", "i32"], ["i32"], ["i64"]], ["i1"], ORDERINGS),
    "try_wait.parity": ([["i32", "i32"]], [None], [{}]),
}


def cases():
    for suffix, (tails, results, variants) in FORMS.items():
        name = f"nvvm.mbarrier.{suffix}"
        for address, tail, result, options in product(ADDRESSES, tails, results, variants):
            yield generic(name, [address, *tail], result, **options)
        yield from mistyped(name, [ptr(3), *tails[0]], results[-1])
        for count in COUNTS if tails[0] else ():
            yield generic(name, [ptr(3), count, *tails[0][1:]], results[-1])
