from itertools import product

from ..case import UNIT, custom, generic, mistyped, ptr, struct
from ._modules import function, lines, whole

FLOATS = ("f16", "bf16", "f32", "f64", "f80", "f128", "vector<2xf16>", "vector<[2]xf32>")
INTEGERS = ("i1", "i7", "i32", "i128", "vector<4xi8>", "vector<[2]xi32>")
OTHERS = (ptr(), ptr(3), f"vector<2x{ptr()}>", struct("f32", "f32"), "!llvm.array<2 x f32>")
TYPES = (*FLOATS, *INTEGERS, *OTHERS)
FLAGS = "none nnan ninf nsz arcp contract afn reassoc fast nnan,ninf fast,nsz quick"
FAST_MATH = [f"#llvm.fastmath<{flags}>" for flags in FLAGS.split()]


@whole
def cases():
    for group in (arithmetic, comparisons, casts, aggregates, addresses, accesses, atomics):
        yield from group()
    for text in lines(CONTROL):
        yield function("control", text)


def arithmetic():
    integer = "add sub mul shl sdiv udiv lshr ashr srem urem and or xor"
    for name, type in product(f"{integer} fadd fsub fmul fdiv frem".split(), TYPES):
        yield generic(f"llvm.{name}", [type, type], type)
    for name in integer.split():
        for keyword in ("exact", "disjoint"):
            yield custom(f"llvm.{name} {keyword} %0, %1 : i32", ["i32"] * 2, "i32")
        for flags in ("nsw", "nuw", "nsw, nuw", "nuw, nsw", "none", "", "exact"):
            yield custom(f"llvm.{name} %0, %1 overflow<{flags}> : i32", ["i32"] * 2, "i32")
    for flags in (0, 1, 2, 3, 4, "#llvm.overflow<nsw>"):
        yield generic("llvm.add", ["i32"] * 2, "i32", overflowFlags=flags)
    for flags in FAST_MATH:
        yield generic("llvm.fmul", ["f32"] * 2, "f32", fastmathFlags=flags)
        yield generic("llvm.fneg", ["f32"], "f32", fastmathFlags=flags)
    for name, type in product(("llvm.fneg", "llvm.freeze"), TYPES):
        yield generic(name, [type], type)
    yield from mistyped("llvm.add", ["i32"] * 2, "i32")


def comparisons():
    for name, type, count in (("llvm.icmp", "i32", 11), ("llvm.fcmp", "f32", 17)):
        for predicate in range(-1, count):
            yield generic(name, [type] * 2, "i1", predicate=f"{predicate} : i64")
        for other, result in product(TYPES, ("i1", "vector<2xi1>", "vector<[2]xi1>")):
            yield generic(name, [other] * 2, result, predicate="1 : i64")
    yield generic("llvm.fcmp", ["f32"] * 2, "i1", predicate="1", fastmathFlags=FAST_MATH[1])
    conditions = ("i1", "i8", "vector<2xi1>", "vector<[2]xi1>")
    for condition, type, flags in product(conditions, TYPES, (None, FAST_MATH[1])):
        yield generic("llvm.select", [condition, type, type], type, fastmathFlags=flags)


def casts():
    integers, floats = ("i16", "i32", "i64", "vector<2xi16>", "vector<2xi64>"), FLOATS[:4]
    floats += ("vector<2xf16>", "vector<2xf32>", "vector<1xf32>")
    pointers = (*OTHERS[:3], f"vector<1x{ptr()}>")
    for names, sources, results in (
        ("trunc zext sext", integers, integers),
        ("fptrunc fpext", floats, floats),
        ("fptosi fptoui", floats, integers),
        ("sitofp uitofp", integers, floats),
        ("ptrtoint ptrtoaddr", pointers, integers),
        ("inttoptr", integers, pointers),
        ("addrspacecast", pointers, pointers),
        ("bitcast", *[(*integers, *floats, *pointers, struct("i32"), "vector<[2]xi16>")] * 2),
    ):
        for name, source, result in product(names.split(), sources, results):
            yield generic(f"llvm.{name}", [source], result)
        for name in names.split():
            yield from mistyped(f"llvm.{name}", [sources[1]], results[0])
    for text in lines(CASTS):
        yield function("cast", f"%0 = {text}")


CASTS = """
    llvm.trunc %i32 overflow<nsw, nuw> : i32 to i8
    llvm.zext nneg %i32 : i32 to i64
    llvm.sext nneg %i32 : i32 to i64
    llvm.uitofp nneg %i32 : i32 to f32
    llvm.fpext %f32 fastmath<nnan, afn> : f32 to f64
    llvm.fptrunc %f32 fastmath<fast> : f32 to f16
    llvm.fptrunc %f32 {fastmathFlags = #llvm.fastmath<nsz>} : f32 to f16
    llvm.inttoptr %i64 dereferenceable<bytes = 4> : i64 to !llvm.ptr
    llvm.inttoptr %i64 dereferenceable<bytes = 4, mayBeNull = true> : i64 to !llvm.ptr
"""


def aggregates():
    nested = f"!llvm.struct<(i32, array<2 x struct<packed (i32, {ptr()})>>)>"
    for position in ("", "0", "2", "-1", "0, 0", "1, 1, 0", "1, 2, 0", "1, 1, 0, 0"):
        yield custom(f"llvm.extractvalue %0[{position}] : {nested}", [nested], "i32")
        yield custom(f"llvm.insertvalue %0, %1[{position}] : {nested}", ["i32", nested], nested)
    vector, first = "vector<4xf32>", "array<i64: 0>"
    yield from mistyped("llvm.extractvalue", [nested], "i32", position=first)
    yield from mistyped("llvm.insertvalue", [nested, "i32"], nested, position=first)
    yield generic("llvm.extractvalue", [vector], "f32", position=first)
    yield from mistyped("llvm.extractelement", [vector, "i32"], "f32")
    yield from mistyped("llvm.insertelement", [vector, "f32", "i32"], vector)
    masks = ("0", "0, 0", "7, -1, 3", "8", "-2", "-1, -1", "0, 1, 2, 3, 4")
    for mask, size in product(masks, ("{}", "[{}]")):
        source, result = (f"vector<{size.format(n)}xf32>" for n in (4, mask.count(",") + 1))
        yield custom(f"llvm.shufflevector %0, %1 [{mask}] : {source}", [source] * 2, result)


def addresses():
    element = "!llvm.struct<(i32, array<4 x vector<2xf32>>)>"
    constants = ("", "1", "-1, 0", "0, 2", "0, 1, 9, 1", "0, 0, 0", "268435455", "2147483647")
    for indices in (*constants, "4294967296"):
        text = f"llvm.getelementptr %0[{indices}] : ({ptr()}) -> {ptr()}, {element}"
        yield custom(text, [ptr()], ptr())
    for indices in ("%1", "0, %1", "0, 1, %1"):
        text = f"llvm.getelementptr %0[{indices}] : ({ptr()}, i16) -> {ptr()}, {element}"
        yield custom(text, [ptr(), "i16"], ptr())
    for flags in ("inbounds", "nusw", "nuw", "inbounds|nuw", "nusw|nuw", "none", "inbounds_flag"):
        yield custom(f"llvm.getelementptr {flags} %0[1] : ({ptr()}) -> {ptr()}, i8", [ptr()], ptr())
    indices = ("i8", "f32", "vector<2xi32>", "vector<4xi32>")
    for base, index, result in product(OTHERS[:3], indices, OTHERS[:3]):
        text = f"llvm.getelementptr %0[%1] : ({base}, {index}) -> {result}, f32"
        yield custom(text, [base, index], result)
    for type, alignment in product((*TYPES, "!llvm.void", "index"), (None, "0", "16", "3")):
        yield generic("llvm.alloca", ["i32"], ptr(), elem_type=type, alignment=alignment)
    yield from mistyped("llvm.alloca", ["i32"], ptr(), elem_type="f32", inalloca=UNIT)
    yield from mistyped("llvm.va_arg", [ptr()], "i32")


def accesses():
    orderings = [None, *(f"{number} : i64" for number in range(8))]
    options = [
        {"ordering": ordering, "alignment": alignment, "syncscope": scope}
        for ordering, alignment, scope in product(orderings, (None, "8"), (None, '"block"'))
    ]
    options += [{flag: UNIT} for flag in ("volatile_", "nontemporal", "invariantGroup")]
    options += [{"alignment": str(size)} for size in (0, 1, 3, -4, 1 << 32, 1 << 33)]
    for each in options:
        yield generic("llvm.load", [ptr(1)], "i32", **each)
        yield generic("llvm.store", ["i32", ptr(1)], **each)
    for type, each in product(TYPES, ({}, {"ordering": "2 : i64", "alignment": "16"})):
        yield generic("llvm.load", [ptr()], type, **each)
        yield generic("llvm.store", [type, ptr()], **each)
    for type in ("i32", ptr()):
        yield generic("llvm.load", [ptr()], type, invariant=UNIT)
        yield generic(
            "llvm.load", [ptr()], type, dereferenceable="#llvm.dereferenceable<bytes = 8>"
        )
    yield from mistyped("llvm.load", [ptr()], "i32")
    yield from mistyped("llvm.store", ["i32", ptr()])


def atomics():
    types = (
        "i1",
        "i8",
        "i24",
        "i64",
        "i128",
        "f16",
        "f64",
        ptr(),
        "vector<2xf16>",
        "vector<2xi32>",
    )
    for operation, type in product(range(24), types):
        yield generic("llvm.atomicrmw", [ptr(), type], type, bin_op=str(operation), ordering="2")
    for type in types:
        orderings = {"success_ordering": "2", "failure_ordering": "2"}
        yield generic("llvm.cmpxchg", [ptr(), type, type], struct(type, "i1"), **orderings)
    operands, result = [ptr(3), "i32", "i32"], struct("i32", "i1")
    for first, second in product(map(str, range(8)), repeat=2):
        orderings = {"success_ordering": first, "failure_ordering": second}
        yield generic("llvm.cmpxchg", operands, result, **orderings)
        yield generic("llvm.atomicrmw", operands[:2], "i32", bin_op="1", ordering=first)
        yield generic("llvm.fence", ordering=first)
    for scope in ('""', '"singlethread"', '"block"', '"cluster"', '"device"', '"agent"'):
        common = {"syncscope": scope, "volatile_": UNIT, "alignment": "16"}
        orderings = {"success_ordering": "6", "failure_ordering": "4"}
        yield generic("llvm.cmpxchg", operands, result, weak=UNIT, **orderings, **common)
        yield generic("llvm.atomicrmw", operands[:2], "i32", bin_op="1", ordering="7", **common)
        yield generic("llvm.fence", ordering="7", syncscope=scope)


CONTROL = """
    llvm.br ^a ^a:
    llvm.unreachable ^a:
    llvm.br ^a(%i32, %f32 : i32, f32) ^a(%x: i32, %y: f32):
    llvm.br ^a(%i32 : i32) ^a(%x: f32):
    llvm.br ^a ^a(%x: i32):
    llvm.br ^missing ^a:
    llvm.br ^a ^a: llvm.br ^a ^a:
    llvm.return ^a(%x: i32):
    llvm.return ^a: %x = llvm.add %i32, %i32 : i32
    llvm.br ^b ^dead: llvm.br ^b ^b:
    llvm.br ^b(%i32 : i32) ^dead: llvm.br ^b(%i32 : i32) ^b(%x: i32):
    llvm.br ^b ^a: %y = llvm.add %x, %x : i32 llvm.return
        ^b: %x = llvm.add %i32, %i32 : i32 llvm.br ^a ^c:
    llvm.cond_br %i1, ^a, ^b ^a: %x = llvm.add %i32, %i32 : i32 llvm.br ^b
        ^b: %y = llvm.add %x, %x : i32
    llvm.cond_br %i1, ^a, ^a ^a:
    llvm.cond_br %i8, ^a, ^a ^a:
    %x = llvm.add %i32, %i32 : i32 llvm.cond_br %i1, ^a(%i32 : i32), ^a(%x : i32) ^a(%y: i32):
    llvm.cond_br %i1, ^a, ^b ^a: llvm.br ^c(%i32 : i32) ^b: %x = llvm.add %i32, %i32 : i32
        llvm.br ^c(%x : i32) ^c(%y: i32): llvm.cond_br %i1, ^c(%y : i32), ^d ^d:
    llvm.cond_br %i1 weights([1, 20]), ^a, ^b ^a: llvm.return ^b:
    llvm.cond_br %i1 weights([0, 0]), ^a, ^b ^a: llvm.return ^b:
    llvm.cond_br %i1 weights([-1, 2147483647]), ^a, ^b ^a: llvm.return ^b:
    llvm.cond_br %i1 weights([1]), ^a, ^b ^a: llvm.return ^b:
    llvm.cond_br %i1 weights([]), ^a, ^b ^a: llvm.return ^b:
    llvm.switch %i32 : i32, ^a [] ^a:
    llvm.switch %i32 : i32, ^a [1: ^b, -2: ^a] ^a: llvm.return ^b:
    llvm.switch %i32 : i32, ^a [1: ^b, 1: ^a] ^a: llvm.return ^b:
    llvm.switch %i8 : i8, ^a [255: ^b, -128: ^b] ^a: llvm.return ^b:
    llvm.switch %i8 : i8, ^a [256: ^b] ^a: llvm.return ^b:
    llvm.switch %i1 : i1, ^a [0: ^b, 1: ^a] ^a: llvm.return ^b:
    llvm.switch %i64 : i64, ^a [-9223372036854775808: ^b] ^a: llvm.return ^b:
    llvm.switch %f32 : f32, ^a [] ^a:
    llvm.switch %i32 : i32, ^a [1: ^b] {branch_weights = array<i32: 3, 4>} ^a: llvm.return ^b:
    llvm.switch %i32 : i32, ^a [1: ^b] {branch_weights = array<i32: 3>} ^a: llvm.return ^b:
    llvm.switch %i32 : i32, ^a(%i8 : i8) [1: ^b(%i32 : i32)] ^a(%x: i8): llvm.return ^b(%y: i32):
    %x = llvm.add %i8, %i8 : i8
        llvm.switch %i32 : i32, ^a(%i8 : i8) [1: ^a(%x : i8), 2: ^a(%i8 : i8)] ^a(%y: i8):
    llvm.return %i32 : i32 ^a:
"""
