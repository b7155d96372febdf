from itertools import product

from ..case import UNIT, Constant, custom, enum, enums, generic, mistyped, ptr

IDS = (None, "i32", "i64", *map(Constant, (0, 15, 16, -1)))
COUNTS = (None, "i32", "i16", *map(Constant, (0, 32, 48, 1024, 2048, -32)))
REDUCTIONS = enums("reduction", "- popc and or")


def cases():
    yield from block_barriers()
    yield from clusters()


def block_barriers():
    for id, count, aligned in product(IDS, COUNTS, (None, True, False)):
        yield generic("nvvm.barrier", [id, count], segments=True, aligned=aligned)
        yield generic("nvvm.barrier.arrive", [id, count], aligned=aligned)
    for id, kind, aligned in product(IDS, REDUCTIONS, (None, False)):
        options = {"reductionOp": kind, "aligned": aligned}
        yield generic("nvvm.barrier.reduction", [id, "i32"], "i32", **options)
    yield from mistyped("nvvm.barrier.reduction", ["i32"], "i32", reductionOp=REDUCTIONS[1])
    yield from mistyped("nvvm.bar.warp.sync", ["i32"])

    yield from mistyped("nvvm.barrier0", only=22)
    for *operands, result, kind in product(*[(None, "i32")] * 4, REDUCTIONS):
        yield generic("nvvm.barrier", operands, result, segments=True, reductionOp=kind, only=22)
    yield custom("nvvm.barrier -> i32", [], "i32")
    yield custom("nvvm.barrier id = %0 #nvvm.reduction<or> %1 -> i32", ["i32"] * 2, "i32", only=22)


def clusters():
    for name, aligned in product(("arrive", "arrive.relaxed", "wait"), (None, UNIT)):
        yield from mistyped(f"nvvm.cluster.{name}", aligned=aligned)
    for source, result in product((0, 1, 3, 7), repeat=2):
        only = 21 if source == result == 3 else None
        yield generic("nvvm.mapa", [ptr(source), "i32"], ptr(result), only=only)
    yield from mistyped("nvvm.mapa", [ptr(3), "i32"], ptr(7))

    stem = "nvvm.clusterlaunchcontrol"
    for multicast in (None, UNIT):
        yield from mistyped(f"{stem}.try.cancel", [ptr(3), ptr(3)], multicast=multicast)
    queries = ("is_canceled", *(f"get_first_cta_id_{axis}" for axis in "xyz"))
    for query, result in product(queries, ("i1", "i32")):
        query_type = enum("cluster_launch_control_query_type", query)
        yield from mistyped(f"{stem}.query.cancel", ["i128"], result, query_type=query_type)
