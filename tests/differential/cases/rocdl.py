"""Ids, synchronisation, lanes and arithmetic."""

from itertools import product

from ..case import Constant, custom, mistyped, struct
from ._rocdl import BARRIER, FP8_PAIRS, GLOBAL, LDS, op, vector

STAGES = (
    "all tensor global_load_async_to_lds global_load_async_to_lds_mcast "
    "global_store_async_from_lds buffer_global_load tensor|buffer_global_load none"
)
SCHEDULED = (
    "none all non_mem_non_sideeffect valu salu mfma_wmma all_vmem vmem_read vmem_write all_ds "
    "ds_read ds_write transcendental ldsdma valu|ds_read everything"
)


def ids():
    kinds = ("workitem.id", "workgroup.id", "cluster.id", "cluster.workgroup.id")
    names = [f"{kind}.{axis}" for kind in kinds for axis in "xyz"]
    for bounds in (None, "#llvm.constant_range<i32, 1, 65>"):
        for name in (*names, "wave.id", "wavefrontsize"):
            yield op(name, [], "i32", range=bounds)
        for kind, axis in product(("workgroup", "grid"), "xyz"):
            yield op(f"{kind}.dim.{axis}", [], "i64", range=bounds, only=22)
    for name in ("workitem.id.x", "workgroup.id.y", "workgroup.dim.z", "grid.dim.x"):
        type = "i64" if "dim" in name else "i32"
        yield custom(f"rocdl.{name} {{range = array<i32: 1, 65>}} : {type}", [], type, only=19)


def synchronisation():
    for text in (
        *("barrier", "s.barrier", "wave.barrier", "asyncmark", "wait.asyncmark 1", "iglp.opt 1"),
        *(f"s.wait.{kind}cnt 2" for kind in ("ds", "load", "store", "exp", "async", "tensor")),
        *("s.waitcnt 49279", "s.sleep 2", "s.nop 1", "s.setprio 3", "s.setprio 70000"),
        *(f"s.barrier.{step} id = -1" for step in ("signal", "wait", "leave")),
        *(f"sched.barrier {mask}" for mask in SCHEDULED.split()),
        "sched.group.barrier mfma_wmma, 2, 0",
        *(f"asyncmark stages = {stages}" for stages in STAGES.split()),
        *(f"wait.asyncmark 2 stages = {stages}" for stages in STAGES.split()),
    ):
        yield custom(f"rocdl.{text}")
    yield op("asyncmark")
    yield op("wait.asyncmark", count="0 : i16")
    for mask in (0, 6):
        yield custom(f"rocdl.sched.barrier {mask}", only=22)
    yield custom("rocdl.sched.group.barrier 8, 2, 0", only=22)
    yield custom("rocdl.waitcnt 49279", only=19)
    for text in ("s.barrier.signal -1", "s.barrier.wait -1", "s.wait.dscnt 3"):
        yield custom(f"rocdl.{text}", only=21)
    yield op("s.barrier.signal.isfirst", [], "i1", id=-1)
    yield op("s.get.barrier.state", [], "i32", id=1)
    for barrier in (LDS, BARRIER, GLOBAL):
        for name in ("s.barrier.init", "s.barrier.signal.var"):
            yield op(name, [barrier], memberCnt=2)
        for name in ("s.barrier.join", "s.wakeup.barrier", "ds.atomic.async.barrier.arrive.b64"):
            yield op(name, [barrier])
        yield op("s.get.named.barrier.state", [barrier], "i32")
        yield op("ds.atomic.barrier.arrive.rtn.b64", [barrier, "i64"], "i64")


def lanes():
    flags = {"fi": True, "boundControl": False}
    masks = {"rowMask": 10, "bankMask": 15, "boundCtrl": True}
    for type in ("i32", "f32", "i64", "f64", "f16", "vector<2xf16>"):
        yield op("ballot", ["i1"], type)
        yield op("readfirstlane", [type], type)
        yield op("readlane", [type, "i32"], type)
        yield op("update.dpp", [type] * 2, type, dppCtrl=0x111, **masks)
        yield op("permlanex16", [type, type, "i32", "i32"], type, **flags)
    # The first and the last control of each kind.
    for control in (
        *(0, 0xFF, 0x101, 0x10F, 0x11F, 0x121, 0x12F, 0x130, 0x134, 0x138, 0x13C),
        *(0x140, 0x141, 0x142, 0x143, 0x150, 0x15F, 0x160, 0x16F),
    ):
        yield op("update.dpp", ["i32"] * 2, "i32", dppCtrl=control, **masks)
    for name in ("ds_bpermute", "mbcnt.lo", "mbcnt.hi"):
        yield from mistyped(f"rocdl.{name}", ["i32", "i32"], "i32")
    yield op("mbcnt.lo", ["i32", "i32"], "i32", res_attrs="[{llvm.noundef}]")
    for pattern in (Constant(31), "i32"):
        yield op("ds_swizzle", ["i32", pattern], "i32")
    for width in (16, 32):
        yield op(f"permlane{width}.swap", ["i32", "i32"], struct("i32", "i32"), **flags)
    for name in ("permlane16.var", "permlanex16.var"):
        yield from mistyped(f"rocdl.{name}", ["i32"] * 3, "i32", **flags)


def arithmetic():
    for type in ("f32", "f16", "bf16", "f64"):
        for name in ("cos", "sin", "exp2", "log", "rcp", "rsq", "sqrt", "tanh"):
            yield op(name, [type], type)
    for type in ("f32", "f16", "f64", "vector<4xf16>", "i32"):
        yield op("fmed3", [type] * 3, type)
    yield op("exp", ["f32"], "f32")


def dot_products():
    halves, brains, shorts = (vector(2, element) for element in ("f16", "bf16", "i16"))
    for name, factor, sum, flags in (
        ("fdot2", halves, "f32", "clamp"),
        ("fdot2.f32.bf16", brains, "f32", "clamp"),
        ("fdot2.f16.f16", halves, "f16", ""),
        ("fdot2.bf16.bf16", brains, "bf16", ""),
        *((f"{sign}dot2", shorts, "i32", "clamp") for sign in "su"),
        *((f"{sign}dot{count}", "i32", "i32", "clamp") for sign in "su" for count in (4, 8)),
        *((f"sudot{count}", "i32", "i32", "signA signB clamp") for count in (4, 8)),
        *((f"dot4.f32.{a}.{b}", "i32", "f32", "") for a, b in FP8_PAIRS),
    ):
        yield from mistyped(f"rocdl.{name}", [factor, factor, sum], sum)
        for flag in flags.split():
            yield op(name, [factor, factor, sum], sum, **{flag: True})


def cases():
    for family in (ids, synchronisation, lanes, arithmetic, dot_products):
        yield from family()
