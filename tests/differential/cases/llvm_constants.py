from itertools import product

from ._modules import lines, module

FLOATS = ("f16", "bf16", "f32", "f64", "f80", "f128")
SMALL_FLOATS = "f8E5M2 f8E4M3 f8E3M4 f8E4M3FN f8E5M2FNUZ f8E4M3FNUZ f8E4M3B11FNUZ f8E8M0FNU"
DECIMALS = "0.0 -0.0 1.0 -2.5 0.1 3.14159265358979 448.0 65504.0 65520.0 1.0e-7 1.0e-40 4.9e-324"
DECIMALS += " 3.4028235e38 1.0e39 1.0e400 1.00048828125 1.e0 1"
# Upstream reads a decimal through a double, so wider values here are those of doubles.
BITS = {
    "f16": "0x7C00 0xFE00 0x7C01 0x7E55 0x0001 0x10000",
    "bf16": "0xFF80 0x7FC1 0x7F81 0x0001",
    "f32": "0x7F800000 0xFFC00000 0x7F800001 0x7FC12345 0x00000001 0x0 -0x1 0x1FFFFFFFF",
    "f64": "0x7FF0000000000000 0x7FF0000000000001 0xFFF8000000000123 0x1",
    "f80": "0x7FFF8000000000000000 0x3FFF8000000000000800 0x7FFFC000000000000123",
    "f128": f"0x7FFF{'0' * 28} 0x3FFF8{'0' * 27} 0xFFFF8{'0' * 24}123",
}
INTEGERS = (0, 1, -1, 127, 128, 255, 256, -128, -129, 1 << 63, (1 << 64) - 1, -(1 << 100), "0xFF")

# A literal, then ` as ` and the type that it is given.
LITERALS = r"""
    true as i1
    false as i1
    true as i8
    1 as i64
    1 as i32
    1.5 as f64
    1.5 as f32
    1 : i32 as f32
    1.0 : f32 as i32
    1.0 : f32 as i64
    1.0 : f32 as f64
    1.0 : f16 as i16
    1.0 : bf16 as f16
    1.0 : tf32 as i19
    1.5 : f6E2M3FN as i6
    -6.0 : f4E2M1FN as i4
    1.0 : f8E5M2 as f8E5M2
    -1 : index as i32
    4294967295 : index as i32
    4294967296 : index as i32
    -1 : i8 as i32
    255 : ui8 as i32
    200 : ui8 as i8
    -1 : si8 as i32
    300 : i32 as i8
    0 : i64 as !llvm.ptr
    1 : i32 as vector<4xi32>
    0.0 : f32 as !llvm.array<2 x f32>
    1 : index as index
    unit as i1
    i32 as i32
    {} as i32
    array<i32: 1, 2> as !llvm.array<2 x i32>
    "" as !llvm.array<0 x i8>
    "a\00\"\\\n\t\FFé%^//" as !llvm.array<13 x i8>
    "\00\00" as !llvm.array<2 x i8>
    "abc" as !llvm.array<4 x i8>
    "abc" as vector<3xi8>
    "abcd" as i32
    dense<1> : vector<4xi32> as vector<4xi32>
    dense<1> : vector<[4]xi32> as vector<[4]xi32>
    dense<0.0> : vector<[4]xf32> as vector<[4]xf32>
    dense<[1, 2]> : vector<[2]xi32> as vector<[2]xi32>
    dense<[1, -2]> : vector<2xi8> as vector<2xi8>
    dense<[1, 2]> : vector<2xi32> as vector<2xi64>
    dense<[1, 2]> : vector<2xindex> as vector<2xi32>
    dense<[1, 2]> : vector<2xindex> as vector<2xi64>
    dense<[1, 2]> : vector<2xi32> as vector<4xi32>
    dense<[1, 2]> : vector<3xi32> as vector<3xi32>
    dense<[1, 2]> : tensor<2xi32> as vector<2xi32>
    dense<[1, 2]> : vector<2xi32> as !llvm.array<2 x i32>
    dense<[1, 2]> : tensor<2xi32> as !llvm.struct<(i32, i32)>
    dense<[200, 2]> : tensor<2xui8> as !llvm.array<2 x i8>
    dense<[1, 170141183460469231731687303715884105727]> : vector<2xi128> as vector<2xi128>
    dense<[1, -2]> : tensor<2xi4> as !llvm.array<2 x i4>
    dense<[1, -2]> : tensor<2xi24> as !llvm.array<2 x i24>
    dense<[true, false, true]> : vector<3xi1> as vector<3xi1>
    dense<true> : tensor<3xi1> as !llvm.array<3 x i1>
    dense<[1, 0]> : vector<2xi1> as vector<2xi1>
    dense<"0x0502"> : vector<10xi1> as vector<10xi1>
    dense<"0x010001"> : vector<3xi1> as vector<3xi1>
    dense<"0xFF"> : vector<16xi1> as vector<16xi1>
    dense<"0x01000000FEFFFFFF"> : tensor<2xi32> as !llvm.array<2 x i32>
    dense<"0x0100807F"> : tensor<3xf32> as !llvm.array<3 x f32>
    dense<"0x0100807F00"> : tensor<3xf32> as !llvm.array<3 x f32>
    dense<"0x010"> : tensor<2xi8> as !llvm.array<2 x i8>
    dense<"0x003C017C"> : vector<2xf16> as vector<2xf16>
    dense<0x7F800000> : vector<2xf32> as vector<2xf32>
    dense<[0x7FC00001, -0.0]> : vector<2xf32> as vector<2xf32>
    dense<-0.0> : tensor<2xbf16> as !llvm.array<2 x bf16>
    dense<1> : vector<2xf32> as vector<2xf32>
    dense<1.0> : vector<2xi32> as vector<2xi32>
    dense<1.0> : vector<2xf32> as vector<2xf64>
    dense<1.0> : vector<2xf32> as vector<2xi32>
    dense<1.0> : vector<2xf16> as vector<2xi16>
    dense<[1.0, 0.5]> : vector<2xf8E4M3FN> as vector<2xi8>
    dense<[1.0, 0.1]> : tensor<2xf80> as !llvm.array<2 x f80>
    dense<[1.0, 0.1]> : tensor<2xf128> as !llvm.array<2 x f128>
    dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi16> as !llvm.array<2 x array<3 x i16>>
    dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi16> as !llvm.array<3 x array<2 x i16>>
    dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi16> as !llvm.array<6 x i16>
    dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi16> as !llvm.array<2 x vector<3xi16>>
    dense<[[1, 2], [3]]> : tensor<2x2xi16> as !llvm.array<2 x array<2 x i16>>
    dense<2.5> : vector<2x2x3xf32> as !llvm.array<2 x array<2 x vector<3xf32>>>
    dense<0> : tensor<100000x4xi32> as !llvm.array<100000 x array<4 x i32>>
    dense<7> : tensor<i32> as !llvm.array<1 x i32>
    dense<7> : tensor<i32> as i32
    dense<7> : vector<i32> as vector<1xi32>
    dense<7> : tensor<1xi32> as !llvm.array<4 x i32>
    dense<> : tensor<0xi32> as !llvm.array<0 x i32>
    dense<[]> : tensor<0xi32> as !llvm.array<0 x i32>
    dense<1> : tensor<0xi32> as !llvm.array<0 x i32>
    dense<[[], []]> : tensor<2x0xi32> as !llvm.array<2 x array<0 x i32>>
    dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>> as !llvm.array<2 x struct<(f32, f32)>>
    dense<(1, 2)> : tensor<2xcomplex<i16>> as !llvm.array<2 x struct<(i16, i16)>>
    dense<"0x01000200"> : tensor<1xcomplex<i16>> as !llvm.array<1 x struct<(i16, i16)>>
    dense<(1.0, 2.0)> : tensor<complex<f64>> as !llvm.struct<(f64, f64)>
    sparse<[[0], [2]], [1.5, 2.5]> : vector<4xf32> as vector<4xf32>
    sparse<[[0, 1]], 7> : tensor<2x2xi8> as !llvm.array<2 x array<2 x i8>>
    sparse<[[4]], [1]> : vector<4xi8> as vector<4xi8>
    sparse<> : vector<4xi8> as vector<4xi8>
    dense_resource<blob> : tensor<2xi32> as !llvm.array<2 x i32>
    dense_resource<blob> : vector<2xf32> as vector<2xf32>
    dense_resource<blob> : tensor<2x2xf16> as !llvm.array<2 x array<2 x f16>>
    dense_resource<blob> : vector<2x4xi8> as !llvm.array<2 x vector<4xi8>>
    dense_resource<blob> : tensor<3xi32> as !llvm.array<3 x i32>
    dense_resource<missing> : tensor<2xi32> as !llvm.array<2 x i32>
    [1.0 : f32, 2.0 : f32] as !llvm.struct<(f32, f32)>
    [1 : i8, 2.0 : f64] as !llvm.struct<"pair", packed (i8, f64)>
    [1 : i8] as !llvm.struct<(i8, i8)>
    [1 : i8, 2 : i8] as !llvm.array<2 x i8>
    [1 : i8, 2 : i8] as vector<2xi8>
    [] as !llvm.struct<()>
    [[1 : i8, 2 : i32], #llvm.zero, #llvm.undef] as !llvm.array<3 x struct<(i8, i32)>>
    [#llvm.poison] as !llvm.array<1 x struct<(i8)>>
    [[1 : i8, 2 : i8], 3 : i8] as !llvm.struct<(struct<(i8, i8)>, i8)>
    [@case, @case] as !llvm.array<2 x ptr>
    @case as !llvm.ptr
    #llvm.zero as !llvm.struct<(i8, ptr)>
    #llvm.undef as i32
"""
RESOURCES = '{-# dialect_resources: {builtin: {blob: "0x040000000100807F02000000"}} #-}'

TYPES = r"""
    i1
    i0
    i8388608
    si32
    index
    tf32
    f8E4M3FN
    none
    complex<f32>
    tensor<2xf32>
    memref<2xf32>
    vector<f32>
    vector<2x2xf32>
    vector<0xf32>
    vector<[4]x!llvm.ptr<1>>
    vector<2xindex>
    (i32) -> i32
    !llvm.void
    !llvm.label
    !llvm.metadata
    !llvm.token
    token
    !llvm.byte<8>
    !llvm.ppc_fp128
    !llvm.x86_amx
    !llvm.ptr<0>
    !llvm.ptr<16777215>
    !llvm.ptr<16777216>
    !llvm.ptr<-1>
    !llvm.ptr<i8>
    !llvm<ptr<3>>
    !llvm.func<void ()>
    !llvm.array<0 x i8>
    !llvm.array<0x4 x i8>
    !llvm.array<4xi8>
    !llvm.array<4294967296 x !llvm.array<2 x ptr<3>>>
    !llvm.array<2 x void>
    !llvm.array<2 x index>
    !llvm.array<2 x vector<[2]xi8>>
    !llvm.array<? x i8>
    !llvm.array<2 x 2 x i8>
    !llvm.struct<()>
    !llvm.struct<packed ()>
    !llvm.struct<packed (i8, struct<(vector<2xf16>)>)>
    !llvm.struct<(func<void ()>)>
    !llvm.struct<"a", opaque>
    !llvm.struct<"a b\22\FF", (i8)>
    !llvm.struct<"0", (i8)>
    !llvm.struct<"", (i8)>
    !llvm.struct<"a", (struct<"b", packed (i8)>, struct<"b", packed (i8)>)>
    !llvm.struct<"c", (struct<"d", (i8)>, struct<"d", (i16)>)>
    !llvm.struct<"f">
    !llvm.target<"spirv.Event">
    !llvm.target<"spirv.Image", i32, struct<"g", (i8)>, 1, 0>
    !llvm.target<"spirv.Image", 1, i32>
"""


def literals():
    for value, type in product(DECIMALS.split(), FLOATS):
        yield f"{value} : {type}", type
    for value, type in product([*DECIMALS.split()[:10], "0x7F", "0x80"], SMALL_FLOATS.split()):
        yield f"{value} : {type}", "i8"
    for type, patterns in BITS.items():
        yield from ((f"{bits} : {type}", type) for bits in patterns.split())
    for value, type in product(INTEGERS, ("i1", "i8", "i64", "i128")):
        yield f"{value} : {type}", type
    yield from (line.split(" as ") for line in lines(LITERALS))


def returning(kind, op, type, after=""):
    text = f"llvm.func @case() -> {type} {{\n%0 = {op} : {type}\nllvm.return %0 : {type}\n}}"
    return module(kind, text, after=after)


def cases():
    for value, type in literals():
        after = RESOURCES * ("resource" in value)
        yield returning("constant", f"llvm.mlir.constant({value})", type, after)
        if not type.startswith(("f", "bf")) or not value.endswith(type):
            yield module("initialiser", f"llvm.mlir.global @g({value}) : {type}", after=after)
    for index, type in enumerate(lines(TYPES)):
        # MLIR 24 remembers a named struct's body from one case to the next.
        type = type.replace('struct<"a"', f'struct<"a{index}"')
        yield module("type", f"llvm.func @case({type})")
        yield module("type", f"llvm.mlir.global external @g() : {type}")
        for filler in ("zero", "undef", "poison", "none"):
            yield returning("type", f"llvm.mlir.{filler}", type)
