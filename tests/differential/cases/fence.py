from itertools import product

from ..case import Constant, combinations, enums, generic, mistyped, ptr

SCOPES = enums("mem_scope", "- cta cluster gpu sys")
PROXIES = enums("proxy_kind", "- alias async async.global async.shared tensormap generic")
ORDERS = enums("mem_order", "- weak relaxed acquire release acq_rel sc mmio volatile")


def cases():
    yield from mistyped("nvvm.fence.sc.cluster")
    yield from mistyped("nvvm.fence.mbarrier.init")
    for scope in SCOPES:
        yield generic("nvvm.memory.barrier", scope=scope)
    for options in combinations(kind=PROXIES, space=enums("shared_space", "- cta cluster")):
        yield generic("nvvm.fence.proxy", **options)

    directions = combinations(fromProxy=PROXIES, toProxy=PROXIES)
    for scope, direction in product(SCOPES, directions):
        yield generic("nvvm.fence.proxy.release", scope=scope, **direction)
        yield generic("nvvm.fence.proxy.acquire", [ptr(), Constant(128)], scope=scope, **direction)
    for space, size in product((0, 1), ("i32", Constant(64), Constant(128), Constant(128, "i64"))):
        yield generic("nvvm.fence.proxy.acquire", [ptr(space), size], scope=SCOPES[1])

    for order in ORDERS:
        yield generic("nvvm.fence.sync_restrict", order=order)
        for direction in directions:
            yield generic("nvvm.fence.proxy.sync_restrict", order=order, **direction)
