from itertools import product

from ..case import Constant, custom, generic, mistyped, ptr, struct

LDS, GLOBAL, BUFFER = ptr(3), ptr(1), ptr(8)
SHORT, LONG = "vector<4xi32>", "vector<8xi32>"
POLICIES = (
    None,
    1,
    "#rocdl<gfx12_cache_policy nt|scope_sys>",
    "#rocdl<gfx12_atomic_cache_policy nt>",
    "#rocdl<gfx942_cache_policy sc0|sc1>",
    "#rocdl<pre_gfx12_cache_policy glc|slc>",
)
FP8_PAIRS = list(product(("fp8", "bf8"), repeat=2))


def vector(length, element):
    return f"vector<{length}x{element}>" if length > 1 else element


def op(name, *arguments, **properties):
    return generic(f"rocdl.{name}", *arguments, **properties)


def tensors():
    for name in ("tensor.load.to.lds", "tensor.store.from.lds"):
        for policy in POLICIES:
            yield op(name, [SHORT, LONG, SHORT, SHORT, LONG], cachePolicy=policy)
        yield op(name, [SHORT, LONG, SHORT, SHORT], cachePolicy=1, only=22)
        yield op(name, [SHORT, LONG, SHORT], cachePolicy=1)
        yield op(name, [LONG, LONG, SHORT, SHORT, LONG])
        yield op(f"{name}.d2", [SHORT, LONG], cachePolicy=1, only=22)
        yield op(f"{name}.d2", [SHORT, SHORT], cachePolicy=1, only=22)


def ids():
    kinds = ("workitem.id", "workgroup.id", "cluster.id", "cluster.workgroup.id")
    names = [f"{kind}.{axis}" for kind in kinds for axis in "xyz"]
    for bounds in (None, "#llvm.constant_range<i32, 1, 64>"):
        for name in (*names, "wave.id", "wavefrontsize"):
            yield op(name, [], "i32", range=bounds)
        for kind, axis in product(("workgroup", "grid"), "xyz"):
            yield op(f"{kind}.dim.{axis}", [], "i64", range=bounds, only=22)


def synchronisation():
    for text in (
        *("barrier", "s.barrier", "wave.barrier", "asyncmark", "wait.asyncmark 1", "iglp.opt 1"),
        *(f"s.wait.{kind}cnt 2" for kind in ("ds", "load", "store", "exp", "async", "tensor")),
        *("s.waitcnt 49279", "s.sleep 2", "s.nop 1", "s.setprio 3", "s.setprio 70000"),
        *(f"s.barrier.{step} id = -1" for step in ("signal", "wait", "leave")),
        *(f"sched.barrier {mask}" for mask in ("none", "all", "valu|ds_read", "everything")),
        "sched.group.barrier mfma_wmma, 2, 0",
    ):
        yield custom(f"rocdl.{text}")
    yield custom("rocdl.sched.barrier 6", only=22)
    yield custom("rocdl.sched.group.barrier 8, 2, 0", only=22)
    yield op("s.barrier.signal.isfirst", [], "i1", id=-1)
    yield op("s.get.barrier.state", [], "i32", id=1)
    for barrier in (LDS, GLOBAL):
        for name in ("s.barrier.init", "s.barrier.signal.var"):
            yield op(name, [barrier], memberCnt=2)
        for name in ("s.barrier.join", "s.wakeup.barrier", "ds.atomic.async.barrier.arrive.b64"):
            yield op(name, [barrier])
        yield op("s.get.named.barrier.state", [barrier], "i32")
        yield op("ds.atomic.barrier.arrive.rtn.b64", [barrier, "i64"], "i64")


def lanes():
    flags = {"fi": True, "boundControl": False}
    for type in ("i32", "f32", "i64", "vector<2xf16>"):
        yield op("ballot", ["i1"], type)
        yield op("readfirstlane", [type], type)
        yield op("readlane", [type, "i32"], type)
        yield op(
            "update.dpp", [type] * 2, type, dppCtrl=273, rowMask=10, bankMask=15, boundCtrl=True
        )
        yield op("permlanex16", [type, type, "i32", "i32"], type, **flags)
    for name in ("ds_bpermute", "mbcnt.lo", "mbcnt.hi"):
        yield from mistyped(f"rocdl.{name}", ["i32", "i32"], "i32")
    for pattern in (Constant(31), "i32"):
        yield op("ds_swizzle", ["i32", pattern], "i32")
    for width in (16, 32):
        yield op(f"permlane{width}.swap", ["i32", "i32"], struct("i32", "i32"), **flags)


def buffers():
    address, size = [BUFFER, "i32", "i32"], Constant(4)
    yield op("make.buffer.rsrc", [GLOBAL, "i16", "i64", "i32"], BUFFER)
    yield op("make.buffer.rsrc", [ptr(), "i16", "i64", "i32"], ptr(7))
    for name, operands, result in (
        ("load", address, "vector<4xf32>"),
        ("store", ["i8", *address], None),
        ("atomic.cmpswap", ["i32", "i32", *address], "i32"),
        *((f"atomic.{kind}", ["f32", *address], "f32") for kind in ("fadd", "fmax")),
        *((f"atomic.{kind}", ["i32", *address], "i32") for kind in ("smax", "umin")),
        ("load.lds", [BUFFER, LDS, size, "i32", "i32", size], None),
        ("load.async.lds", [BUFFER, LDS, size, "i32", "i32", size], None),
    ):
        for policy in POLICIES:
            yield op(f"raw.ptr.buffer.{name}", operands, result, aux=policy)
        if "async" not in name:
            result = result if name in ("load", "atomic.cmpswap") else None
            yield op(f"raw.ptr.buffer.{name}", [*operands, Constant(1)], result, only=22)


def lds():
    for policy in POLICIES:
        for name in (
            "load.to.lds",
            "load.async.to.lds",
            "global.load.lds",
            "global.load.async.lds",
        ):
            yield op(name, [GLOBAL, LDS], size=4, offset=8, aux=policy)
        for bits in (8, 32, 64, 128):
            for name in ("global.load.async.to.lds", "global.store.async.from.lds"):
                yield op(f"{name}.b{bits}", [GLOBAL, LDS], offset=8, aux=policy)
            yield op(
                f"cluster.load.async.to.lds.b{bits}", [GLOBAL, LDS, "i32"], offset=8, cpol=policy
            )
        yield op("global.prefetch", [GLOBAL], cachePolicy=policy)
        yield op("flat.prefetch", [ptr()], cachePolicy=policy)
    yield op("global.prefetch", [GLOBAL], scope=8, only=22)
    for prefix, source, variants in (
        ("ds.read", LDS, "tr4.b64 tr6.b96 tr8.b64 tr16.b64"),
        ("ds.load", LDS, "tr4.b64 tr6.b96 tr8.b64 tr16.b128"),
        ("global.load", GLOBAL, "tr4.b64 tr6.b96 tr.b64 tr.b128"),
    ):
        for variant in variants.split():
            bits = int(variant.partition(".b")[2])
            halves = variant.startswith("tr16") or bits == 128
            result = vector(bits // 16, "f16") if halves else vector(bits // 32, "i32")
            yield op(f"{prefix}.{variant}", [source], result)


def arithmetic():
    for type in ("f32", "f16"):
        for name in ("cos", "sin", "exp2", "log", "rcp", "rsq", "sqrt", "tanh"):
            yield op(name, [type], type)
        yield op("fmed3", [type] * 3, type)


def conversions():
    yield op("cvt.pkrtz", ["f32", "f32"], "vector<2xf16>")
    for fp8 in ("fp8", "bf8"):
        yield op(f"cvt.f32.{fp8}", ["i32"], "f32", byteSel=3)
        yield op(f"cvt.pk.f32.{fp8}", ["i32"], "vector<2xf32>", wordSel=True)
        yield op(f"cvt.pk.{fp8}.f32", ["f32", "f32", "i32"], "i32", wordSel=True)
        yield op(f"cvt.sr.{fp8}.f32", ["f32", "i32", "i32"], "i32", byteSel=1)
    for narrow, wide in product(("fp8", "bf8", "fp6", "bf6", "fp4"), ("f32", "f16", "bf16")):
        count, words = {"8": (8, 2), "6": (16, 3), "4": (8, 1)}[narrow[-1]]
        packed, unpacked = vector(words, "i32"), vector(count, wide)
        yield op(f"cvt.scale.pk{count}.{wide}.{narrow}", [packed, "i32"], unpacked, scaleSel=1)
        yield op(f"cvt.scalef32.pk{count}.{narrow}.{wide}", [unpacked, "f32"], packed)
        yield op(f"cvt.scalef32.sr.pk{count}.{narrow}.{wide}", [unpacked, "i32", "f32"], packed)
        if count == 8:
            part, select, old = "LoHiSel", True, "vector<2xi16>"
            if narrow == "fp4":
                part, select, old = "SelIndex", 2, "i32"
            pair, name = vector(2, wide), "cvt.scalef32.pk.{}.{}".format
            yield op(name(wide, narrow), ["i32", "f32"], pair, **{f"src{part}": select})
            sources = ["f32", "f32"] if wide == "f32" else [pair]
            yield op(name(narrow, wide), [old, *sources, "f32"], old, **{f"dst{part}": select})


# The type of A and B, the length of C, and the instructions that take them.
MFMA = (
    ("f32", 32, "f32.32x32x1f32"),
    ("f32", 16, "f32.16x16x1f32 f32.32x32x2f32"),
    ("f32", 4, "f32.4x4x1f32 f32.16x16x4f32"),
    ("vector<2xf32>", 16, "f32.32x32x4.xf32"),
    ("vector<2xf32>", 4, "f32.16x16x8.xf32"),
    ("vector<4xf16>", 32, "f32.32x32x4f16"),
    ("vector<4xf16>", 16, "f32.16x16x4f16 f32.32x32x8f16"),
    ("vector<4xf16>", 4, "f32.4x4x4f16 f32.16x16x16f16"),
    ("vector<8xf16>", 16, "f32.32x32x16.f16"),
    ("vector<8xf16>", 4, "f32.16x16x32.f16"),
    ("vector<2xi16>", 32, "f32.32x32x2bf16"),
    ("vector<2xi16>", 16, "f32.16x16x2bf16 f32.32x32x4bf16"),
    ("vector<2xi16>", 4, "f32.4x4x2bf16 f32.16x16x8bf16"),
    ("vector<4xi16>", 32, "f32.32x32x4bf16.1k"),
    ("vector<4xi16>", 16, "f32.16x16x4bf16.1k f32.32x32x8bf16.1k"),
    ("vector<4xi16>", 4, "f32.4x4x4bf16.1k f32.16x16x16bf16.1k"),
    ("vector<8xbf16>", 16, "f32.32x32x16.bf16"),
    ("vector<8xbf16>", 4, "f32.16x16x32.bf16"),
    ("i32", 32, "i32.32x32x4i8"),
    ("i32", 16, "i32.16x16x4i8 i32.32x32x8i8"),
    ("i32", 4, "i32.4x4x4i8 i32.16x16x16i8"),
    ("i64", 16, "i32.32x32x16.i8 " + " ".join(f"f32.32x32x16.{a}.{b}" for a, b in FP8_PAIRS)),
    ("i64", 4, "i32.16x16x32.i8 " + " ".join(f"f32.16x16x32.{a}.{b}" for a, b in FP8_PAIRS)),
    (SHORT, 16, "i32.32x32x32.i8"),
    (SHORT, 4, "i32.16x16x64.i8"),
    ("f64", 4, "f64.16x16x4f64"),
    ("f64", 1, "f64.4x4x4f64"),
)


def mfma():
    for factor, length, names in MFMA:
        for name in names.split():
            c = vector(length, name[:3])
            blgp = "mfma_neg_modifier neg_a|neg_c" if "f64" in c else "mfma_perm_b bcast_first_16"
            operands = [factor, factor, c]
            yield op(f"mfma.{name}", operands, c, cbsz=1, abid=0, blgp=f"#rocdl<{blgp}>")
            yield op(f"mfma.{name}", [*operands, *map(Constant, (1, 0, 2))], c, only=22)
    for shape, length in (("16x16x128", 4), ("32x32x64", 16)):
        name, c = f"mfma.scale.f32.{shape}.f8f6f4", vector(length, "f32")
        formats = {
            "cbsz": "#rocdl<matrix_format fp8_e5m2>",
            "blgp": "#rocdl<matrix_format fp4_e2m1>",
        }
        yield op(name, [LONG, SHORT, c, "i32", "i32"], c, opselA=2, opselB=3, **formats)
        modifiers = [*map(Constant, (1, 4, 2)), "i32", Constant(3), "i32"]
        yield op(name, [LONG, SHORT, c, *modifiers], c, only=22)


def wmma():
    reuse = {"reuseB": True, "modC": "#rocdl<wmma_c_modifier abs>"}
    floats, halves, wide = vector(8, "f32"), vector(16, "f16"), vector(16, "i32")
    brains, shorts, pair = vector(16, "bf16"), vector(16, "i16"), vector(2, "i32")
    for name, factor, c, options in (
        ("f32.16x16x16.f16", halves, floats, {}),
        ("f32.16x16x16.bf16", shorts, floats, {}),
        ("f16.16x16x16.f16", halves, halves, {"opsel": True}),
        ("bf16.16x16x16.bf16", shorts, shorts, {"opsel": True}),
        ("i32.16x16x16.iu8", SHORT, LONG, {"signA": True}),
        ("i32.16x16x16.iu4", pair, LONG, {"clamp": True}),
        ("i32.16x16x32.iu4", pair, LONG, {"signB": True}),
        ("i32.16x16x64.iu8", LONG, LONG, {"signB": True, "reuseA": True}),
        ("f32.16x16x4.f32", vector(2, "f32"), floats, reuse),
        ("f32.16x16x32.f16", halves, floats, reuse),
        ("f32.16x16x32.bf16", brains, floats, reuse),
        ("f16.16x16x32.f16", halves, vector(8, "f16"), reuse),
        ("bf16.16x16x32.bf16", brains, vector(8, "bf16"), reuse),
        *((f"f32.16x16x16.{a}_{b}", pair, floats, {}) for a, b in FP8_PAIRS),
        *(
            (f"{d}.16x16x{k}.{a}_{b}", vector(k // 8, "i32"), vector(8, d), reuse)
            for d, k, (a, b) in product(("f32", "f16"), (64, 128), FP8_PAIRS)
        ),
    ):
        yield op(f"wmma.{name}", [factor, factor, c], c)
        yield op(f"wmma.{name}", [factor, factor, c], c, **options)
    yield op("wmma.bf16f32.16x16x32.bf16", [brains, brains, floats], vector(8, "bf16"), **reuse)
    yield op("wmma.f32.16x16x32.f16", [halves, halves, floats], floats, signA=True, only=22)
    row = {"scaleBType": "#rocdl<wmma_matrix_scale row1>", **reuse}
    for name, scale in (("scale", "i32"), ("scale16", "i64")):
        operands, fmt = [wide, wide, floats, scale, scale], "#rocdl<matrix_format fp8_e5m2>"
        yield op(f"wmma.{name}.f32.16x16x128.f8f6f4", operands, floats, fmtA=fmt, **row)
        c = vector(16, "f32")
        yield op(f"wmma.{name}.f32.32x16x128.f4", [wide, LONG, c, scale, scale], c, **row)


def cases():
    for family in (tensors, ids, synchronisation, lanes, buffers, lds):
        yield from family()
    for family in (arithmetic, conversions, mfma, wmma):
        yield from family()
