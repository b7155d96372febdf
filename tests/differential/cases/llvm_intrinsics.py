from itertools import product

from ..case import UNIT, generic, mistyped, ptr, struct
from ._modules import function, lines, whole

F, I, MASK, POINTERS = "vector<4xf32>", "vector<4xi32>", "vector<4xi1>", f"vector<4x{ptr()}>"  # noqa: E741
WIDE, PAIR = "vector<8xf32>", struct("i32", "i1")
FAST = {"fastmathFlags": "#llvm.fastmath<nnan, afn>"}
ALIGNED = {"alignment": 8}
VOLATILE = {"isVolatile": True}
ANNOTATED = {"arg_attrs": "[{llvm.align = 8}, {llvm.noundef}, {}]"}
MODES = {"roundingmode": "2", "fpExceptionBehavior": "1"}
SHAPE = {"rows": 2, "columns": 2}

# Those whose operands and result have one type, by the number of operands.
UNIFORM = {
    1: "acos asin atan ceil cos cosh exp exp10 exp2 fabs floor log log10 log2 nearbyint rint round"
    " roundeven sin sinh sqrt tan tanh trunc arithmetic.fence bitreverse bswap ctpop ssa.copy"
    " launder.invariant.group strip.invariant.group threadlocal.address",
    2: "atan2 copysign maximum maxnum minimum minnum pow smax smin umax umin sadd.sat sshl.sat"
    " ssub.sat uadd.sat ushl.sat usub.sat expect",
    3: "fma fmuladd fshl fshr",
}


def each(pattern, words):
    return " ".join(map(pattern.format, words.split()))


# Names, operands, result and properties of a valid use.
OTHERS = [
    ("ldexp powi", ["f32", "i32"], "f32", FAST),
    ("ldexp powi", [F, I], F, {}),
    ("frexp", ["f32"], struct("f32", "i32"), FAST),
    ("sincos", [F], struct(F, F), FAST),
    ("llrint llround lrint lround", ["f64"], "i32", {}),
    ("llrint llround lrint lround", [F], I, {}),
    ("is.fpclass", ["f32"], "i1", {"bit": 3}),
    ("is.fpclass", [F], MASK, {"bit": 1024}),
    ("scmp ucmp", ["i32", "i32"], "i8", {}),
    ("abs", [I], I, {"is_int_min_poison": True}),
    ("ctlz cttz", ["i32"], "i32", {"is_zero_poison": False}),
    (each("{}.with.overflow", "sadd smul ssub uadd umul usub"), ["i32", "i32"], PAIR, {}),
    (each("vector.reduce.{}", "add and mul or smax smin umax umin xor"), [I], "i32", {}),
    (each("vector.reduce.{}", "fmax fmaximum fmin fminimum"), [F], "f32", FAST),
    ("vector.reduce.fadd vector.reduce.fmul", ["f32", F], "f32", FAST),
    ("vector.interleave2", [F, F], WIDE, {}),
    ("vector.deinterleave2", [WIDE], struct(F, F), {}),
    *(("vector.extract", [WIDE], F, {"pos": at}) for at in "438"),
    *(("vector.insert", [WIDE, F], WIDE, {"pos": at}) for at in "438"),
    ("stepvector", [], I, {}),
    ("stacksave", [], ptr(), {}),
    ("vscale", [], "i32", {}),
    ("get.active.lane.mask", ["i32", "i32"], MASK, {}),
    ("matrix.column.major.load", [ptr(), "i32"], F, SHAPE | VOLATILE),
    ("matrix.column.major.store", [F, ptr(), "i32"], None, SHAPE | VOLATILE),
    ("matrix.multiply", [F, F], F, {"lhs_rows": 2, "lhs_columns": 2, "rhs_columns": 2}),
    ("matrix.transpose", [F], F, SHAPE),
    ("masked.load", [ptr(), MASK, F], F, ALIGNED | {"nontemporal": UNIT}),
    ("masked.load", [ptr(1), MASK], F, {"alignment": 0}),
    ("masked.gather", [POINTERS, MASK, F], F, ALIGNED),
    ("masked.gather", [POINTERS, MASK], F, {"alignment": 1}),
    ("masked.store", [F, ptr(), MASK], None, ALIGNED),
    ("masked.store", [F, ptr(), MASK], None, ALIGNED | {"nontemporal": UNIT}),
    ("masked.scatter", [F, POINTERS, MASK], None, ALIGNED),
    ("masked.expandload", [ptr(), MASK, F], F, ANNOTATED),
    ("masked.compressstore", [F, ptr(), MASK], None, {"arg_attrs": "[{}, {llvm.align = 8}, {}]"}),
    ("memcpy memmove", [ptr(), ptr(3), "i32"], None, VOLATILE | ANNOTATED),
    ("memset", [ptr(), "i8", "i32"], None, {"isVolatile": False} | ANNOTATED),
    ("memcpy.inline", [ptr(), ptr(3)], None, VOLATILE | {"len": 12}),
    ("memset.inline", [ptr(), "i8"], None, VOLATILE | {"len": "12 : i64"}),
    ("stackrestore vastart vaend lifetime.start", [ptr()], None, {}),
    ("vacopy", [ptr(), ptr()], None, {}),
    ("invariant.start", [ptr(1)], ptr(), {"size": "16"}),
    ("invariant.end", [ptr(), ptr(1)], None, {"size": "-1"}),
    ("prefetch", [ptr()], None, {"rw": 0, "hint": 3, "cache": 1}),
    ("prefetch", [ptr()], None, {"rw": 2, "hint": 3, "cache": 1}),
    ("ptrmask", [ptr(), "i64"], ptr(), {}),
    ("trap debugtrap", [], None, {}),
    ("fake.use", ["i32", ptr()], None, {}),
    ("ubsantrap", [], None, {"failureKind": "200 : i8"}),
    ("is.constant", ["i32"], "i1", {}),
    ("expect.with.probability", ["i32", "i32"], "i32", {"prob": "0.25"}),
    ("annotation", ["i32", ptr(), ptr(), "i32"], "i32", {}),
    ("ptr.annotation", [ptr(1), ptr(), ptr(), "i32", ptr()], ptr(1), {}),
    ("var.annotation", [ptr(1), ptr(), ptr(), "i32", ptr()], None, {}),
    ("experimental.constrained.fpext", ["f16"], "f64", {"fpExceptionBehavior": "2"}),
    ("experimental.constrained.fptrunc", ["f64"], "f16", MODES),
    (each("experimental.constrained.{}", "sitofp uitofp"), ["i32"], "f64", MODES),
    (each("experimental.constrained.{}", "fadd fsub fmul fdiv frem"), [F, F], F, MODES),
    (each("experimental.constrained.{}", "fma fmuladd"), ["f64"] * 3, "f64", MODES),
]

IN_CONTEXT = """
    %0 = llvm.alloca %i32 x f32 : (i32) -> !llvm.ptr
        llvm.intr.lifetime.start %0 : !llvm.ptr llvm.intr.lifetime.end %0 : !llvm.ptr
    llvm.intr.assume %i1 : i1
    llvm.intr.assume %i32 : i32
    %t = llvm.mlir.constant(true) : i1
        llvm.intr.assume %t ["align"(%p, %i32 : !llvm.ptr, i32), "nonnull"(%p : !llvm.ptr)] : i1
    llvm.intr.assume %i1 ["nonsense"()] : i1
    %0 = llvm.mlir.addressof @local : !llvm.ptr
        %1 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
    "llvm.intr.memcpy"(%p, %p, %i32) <{isVolatile = false,
        arg_attrs = [{llvm.align = 4}, {llvm.align = 8}, {}]}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    %0 = llvm.call_intrinsic "llvm.round"(%f32) {fastmathFlags = #llvm.fastmath<nsz>} : (f32) -> f32
    %0 = llvm.call_intrinsic "llvm.round.f32"(%f32) : (f32 {llvm.noundef}) -> (f32 {llvm.noundef})
    %0 = llvm.call_intrinsic "llvm.round.f64"(%f32) : (f32) -> f32
    %0 = llvm.call_intrinsic "llvm.round.fzt"(%f32) : (f32) -> f32
    %0 = llvm.call_intrinsic "llvm.round"(%i32) : (i32) -> i32
    %0 = llvm.call_intrinsic "llvm.rund"(%f32) : (f32) -> f32
    %0 = llvm.call_intrinsic "round"(%f32) : (f32) -> f32
    %0 = llvm.call_intrinsic "llvm."(%f32) : (f32) -> f32
    %0 = llvm.call_intrinsic "llvm.maximumnum"(%f32, %f32) : (f32, f32) -> f32
    %0 = llvm.call_intrinsic "llvm.ctlz"(%i32, %i1) : (i32, i1) -> i32
    %0 = llvm.call_intrinsic "llvm.x86.rdtsc"() : () -> i64
    %0 = llvm.call_intrinsic "llvm.coro.size"() : () -> i64
    %0 = llvm.intr.coro.size : i64
    %0 = "llvm.intr.vp.add"(%vi, %vi, %m, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32)
        -> vector<4xi32>
    llvm.call_intrinsic "llvm.donothing"() : () -> ()
    llvm.call_intrinsic "llvm.fake.use"(%f32, %p) : (f32, !llvm.ptr) -> ()
    llvm.call_intrinsic "llvm.assume"(%i1) ["cold"()] : (i1) -> ()
    %m = llvm.mlir.metadata_as_value #llvm.md_node<#llvm.md_string<"sp">>
        %0 = llvm.call_intrinsic "llvm.read_register"(%m) : (!llvm.metadata) -> i32
    %r = llvm.mlir.metadata_as_value #llvm.md_string<"round.upward">
        %e = llvm.mlir.metadata_as_value #llvm.md_string<"fpexcept.strict">
        %0 = llvm.call_intrinsic "llvm.experimental.constrained.sqrt"(%f32, %r, %e)
        : (f32, !llvm.metadata, !llvm.metadata) -> f32
"""


@whole
def cases():
    types = ("f16", "bf16", "f64", F, "i8", "i32", I, ptr(), PAIR)
    for count, names in UNIFORM.items():
        for name, type in product(names.split(), types):
            yield generic(f"llvm.intr.{name}", [type] * count, type)
        for name in names.split():
            yield generic(f"llvm.intr.{name}", ["f32"] * count, "f32", **FAST)
            yield generic(f"llvm.intr.{name}", ["f32"] * count, "f64")
    for names, operands, result, properties in OTHERS:
        first, *others = names.split()
        yield from mistyped(f"llvm.intr.{first}", operands, result, **properties)
        for name in others:
            yield generic(f"llvm.intr.{name}", operands, result, **properties)
    for rounding, exceptions in product(range(-1, 9), range(4)):
        modes = {"roundingmode": str(rounding), "fpExceptionBehavior": str(exceptions)}
        yield generic("llvm.intr.experimental.constrained.fptrunc", ["f64"], "f32", **modes)
    for text in lines(IN_CONTEXT):
        mask = f"%m = llvm.mlir.undef : {MASK}\n" * (".vp." in text)
        yield function("intrinsic", mask + text, "llvm.mlir.global thread_local @local() : i32")
