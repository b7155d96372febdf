"""Buffers, copies to and from LDS, and tensors."""

from ..case import Constant, custom, ptr
from ._rocdl import BUFFER, GLOBAL, LDS, named, op, vector, words

SHORT, LONG = words(4), words(8)
POLICIES = (
    None,
    1,
    named("gfx12_cache_policy", "nt|scope_sys"),
    named("gfx12_atomic_cache_policy", "nt"),
    named("gfx942_cache_policy", "sc0|sc1"),
    named("pre_gfx12_cache_policy", "glc|slc"),
)
POLICY_WORDS = {
    "pre_gfx12": "none glc slc dlc swz scc all volatile",
    "gfx942": "none sc0 nt swz sc1 volatile",
    "gfx12": "none nt ht lu nt_rt rt_nt nt_ht nt_wb scope_se scope_dev nv swz scal volatile",
    "gfx12_atomic": "none return cascade scope_se scope_dev scope_sys nv volatile",
}


def tensors():
    for name in ("tensor.load.to.lds", "tensor.store.from.lds"):
        for policy in POLICIES:
            yield op(name, [SHORT, LONG, SHORT, SHORT, LONG], cachePolicy=policy)
        yield op(name, [SHORT, LONG, SHORT, SHORT], cachePolicy=1, only=22)
        yield op(name, [SHORT, LONG, SHORT], cachePolicy=1)
        yield op(name, [LONG, LONG, SHORT, SHORT, LONG])
        yield op(f"{name}.d2", [SHORT, LONG], cachePolicy=1, only=22)
        yield op(f"{name}.d2", [SHORT, SHORT], cachePolicy=1, only=22)


def resources():
    for count in ("i64", "i32", "i45", "i128", "f32"):
        yield op("make.buffer.rsrc", [GLOBAL, "i16", count, "i32"], BUFFER)
    for result in (ptr(7), ptr(9)):
        yield op("make.buffer.rsrc", [ptr(), "i16", "i64", "i32"], result)
    for version in (19, 20, 21):
        yield op("make.buffer.rsrc", [ptr(), "i16", "i32", "i32"], BUFFER, only=version)


def _accesses(address):
    return (
        ("load", address, "vector<4xf32>"),
        ("store", ["i8", *address], None),
        *(("atomic.cmpswap", [type, type, *address], type) for type in ("i32", "i64")),
        *(
            (f"atomic.{kind}", [type, *address], type)
            for kind, types in (
                ("fadd", ("f32", "f64", vector(2, "f16"), vector(2, "bf16"))),
                ("fmax", ("f32", "f64")),
                ("smax", ("i32", "i64")),
                ("umin", ("i32",)),
            )
            for type in types
        ),
    )


def buffers():
    for prefix, resource in (("raw.ptr.buffer", BUFFER), ("raw.buffer", SHORT)):
        for name, operands, result in _accesses([resource, "i32", "i32"]):
            for policy in POLICIES:
                yield op(f"{prefix}.{name}", operands, result, aux=policy)
            result = result if name in ("load", "atomic.cmpswap") else None
            yield op(f"{prefix}.{name}", [*operands, Constant(1)], result, only=22)
    yield op("raw.ptr.buffer.load", [SHORT, "i32", "i32"], "f32")
    for policy in POLICIES:
        for type in ("i32", vector(4, "f32")):
            yield op("ptr.s.buffer.load", [BUFFER, "i32"], type, aux=policy)
    for generation, listed in POLICY_WORDS.items():
        for word in listed.split():
            policy, address = named(f"{generation}_cache_policy", word), [BUFFER, "i32", "i32"]
            if "atomic" in generation:
                yield op("raw.ptr.buffer.atomic.smax", ["i32", *address], "i32", aux=policy)
            else:
                yield op("raw.ptr.buffer.load", address, "i32", aux=policy)


def copies_to_lds():
    for size, policy in (*((4, each) for each in POLICIES), *((n, 0) for n in (1, 2, 12, 16))):
        for name in ("load.to", "load.async.to", "global.load", "global.load.async"):
            yield op(f"{name}.lds", [GLOBAL, LDS], size=size, offset=8, aux=policy)
        operands = [BUFFER, LDS, Constant(size), "i32", "i32", Constant(8)]
        for name in ("load", "load.async"):
            yield op(f"raw.ptr.buffer.{name}.lds", operands, aux=policy)
    for name in ("load.to.lds", "load.async.to.lds"):
        yield op(name, [ptr(7), LDS], size=4, offset=0, aux=0)
    operands = [BUFFER, LDS, Constant(4), "i32", "i32", Constant(8), Constant(1)]
    yield op("raw.ptr.buffer.load.lds", operands, only=22)
    yield op("global.load.lds", [GLOBAL, LDS, *map(Constant, (4, 8, 1))], only=20)
    yield op("global.load.lds", [GLOBAL, LDS, *map(Constant, (4, 8))], only=20)


def asynchronous_copies():
    for policy in POLICIES:
        for bits in (8, 32, 64, 128):
            for name in ("global.load.async.to.lds", "global.store.async.from.lds"):
                yield op(f"{name}.b{bits}", [GLOBAL, LDS], offset=8, aux=policy)
            yield op(
                f"cluster.load.async.to.lds.b{bits}", [GLOBAL, LDS, "i32"], offset=8, cpol=policy
            )
        yield op("global.prefetch", [GLOBAL], cachePolicy=policy)
        yield op("flat.prefetch", [ptr()], cachePolicy=policy)
    for name, type in (("global", GLOBAL), ("flat", ptr())):
        yield custom(f"rocdl.{name}.prefetch %0, scope 8 : {type}", [type], only=22)


def transposing_loads():
    for prefix, source, variants in (
        ("ds.read", LDS, "tr4.b64 tr6.b96 tr8.b64 tr16.b64"),
        ("ds.load", LDS, "tr4.b64 tr6.b96 tr8.b64 tr16.b128"),
        ("global.load", GLOBAL, "tr4.b64 tr6.b96 tr.b64 tr.b128"),
    ):
        for variant in variants.split():
            bits = int(variant.partition(".b")[2])
            if variant.startswith("tr16") or bits == 128:
                for element in ("f16", "bf16", "i16"):
                    yield op(f"{prefix}.{variant}", [source], vector(bits // 16, element))
            else:
                yield op(f"{prefix}.{variant}", [source], words(bits // 32))
    # A wave of 64 has half as much in each lane.
    yield op("global.load.tr.b64", [GLOBAL], "i32")
    yield op("global.load.tr.b128", [GLOBAL], vector(4, "f16"))


def cases():
    for family in (tensors, resources, buffers):
        yield from family()
    for family in (copies_to_lds, asynchronous_copies, transposing_loads):
        yield from family()
