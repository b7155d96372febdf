// RUN: nvvm-translate --split-input-file %s | FileCheck %s

llvm.mlir.global @rounded0(-0.0 : f16) : f16
llvm.mlir.global @rounded1(-0.0 : bf16) : bf16
llvm.mlir.global @rounded2(-0.0 : f32) : f32
llvm.mlir.global @rounded3(-0.0 : f64) : f64
llvm.mlir.global @rounded4(-0.0 : f80) : f80
llvm.mlir.global @rounded5(-0.0 : f128) : f128
llvm.mlir.global @rounded6(0.1 : f16) : f16
llvm.mlir.global @rounded7(0.1 : bf16) : bf16
llvm.mlir.global @rounded8(0.1 : f32) : f32
llvm.mlir.global @rounded9(0.1 : f64) : f64
llvm.mlir.global @rounded10(0.1 : f80) : f80
llvm.mlir.global @rounded11(0.1 : f128) : f128
llvm.mlir.global @rounded12(65504.0 : f16) : f16
llvm.mlir.global @rounded13(65504.0 : bf16) : bf16
llvm.mlir.global @rounded14(65504.0 : f32) : f32
llvm.mlir.global @rounded15(65504.0 : f64) : f64
llvm.mlir.global @rounded16(65504.0 : f80) : f80
llvm.mlir.global @rounded17(65504.0 : f128) : f128
llvm.mlir.global @rounded18(1.0e-7 : f16) : f16
llvm.mlir.global @rounded19(1.0e-7 : bf16) : bf16
llvm.mlir.global @rounded20(1.0e-7 : f32) : f32
llvm.mlir.global @rounded21(1.0e-7 : f64) : f64
llvm.mlir.global @rounded22(1.0e-7 : f80) : f80
llvm.mlir.global @rounded23(1.0e-7 : f128) : f128
llvm.mlir.global @rounded24(1.00048828125 : f16) : f16
llvm.mlir.global @rounded25(1.00048828125 : bf16) : bf16
llvm.mlir.global @rounded26(1.00048828125 : f32) : f32
llvm.mlir.global @rounded27(1.00048828125 : f64) : f64
llvm.mlir.global @rounded28(1.00048828125 : f80) : f80
llvm.mlir.global @rounded29(1.00048828125 : f128) : f128
// CHECK: @rounded0 = global half 0xH8000
// CHECK: @rounded1 = global bfloat 0xR8000
// CHECK: @rounded2 = global float -0.000000e+00
// CHECK: @rounded3 = global double -0.000000e+00
// CHECK: @rounded4 = global x86_fp80 0xK80000000000000000000
// CHECK: @rounded5 = global fp128 0xL00000000000000008000000000000000
// CHECK: @rounded6 = global half 0xH2E66
// CHECK: @rounded7 = global bfloat 0xR3DCD
// CHECK: @rounded8 = global float 0x3FB99999A0000000
// CHECK: @rounded9 = global double 1.000000e-01
// CHECK: @rounded10 = global x86_fp80 0xK3FFBCCCCCCCCCCCCCCCD
// CHECK: @rounded11 = global fp128 0xL999999999999999A3FFB999999999999
// CHECK: @rounded12 = global half 0xH7BFF
// CHECK: @rounded13 = global bfloat 0xR4780
// CHECK: @rounded14 = global float 6.550400e+04
// CHECK: @rounded15 = global double 6.550400e+04
// CHECK: @rounded16 = global x86_fp80 0xK400EFFE0000000000000
// CHECK: @rounded17 = global fp128 0xL0000000000000000400EFFC000000000
// CHECK: @rounded18 = global half 0xH0002
// CHECK: @rounded19 = global bfloat 0xR33D7
// CHECK: @rounded20 = global float 0x3E7AD7F2A0000000
// CHECK: @rounded21 = global double 0x3E7AD7F29ABCAF48
// CHECK: @rounded22 = global x86_fp80 0xK3FE7D6BF94D5E57A42BC
// CHECK: @rounded23 = global fp128 0xL85787A6520EC08D23FE7AD7F29ABCAF4
// CHECK: @rounded24 = global half 0xH3C00
// CHECK: @rounded25 = global bfloat 0xR3F80
// CHECK: @rounded26 = global float 0x3FF0020000000000
// CHECK: @rounded27 = global double 0x3FF0020000000000
// CHECK: @rounded28 = global x86_fp80 0xK3FFF8010000000000000
// CHECK: @rounded29 = global fp128 0xL00000000000000003FFF002000000000

// -----

llvm.mlir.global @bits0(0x7C00 : f16) : f16
llvm.mlir.global @bits1(0xFE00 : f16) : f16
llvm.mlir.global @bits2(0x7C01 : f16) : f16
llvm.mlir.global @bits3(0x7E55 : f16) : f16
llvm.mlir.global @bits4(0x0001 : f16) : f16
llvm.mlir.global @bits5(0xFF80 : bf16) : bf16
llvm.mlir.global @bits6(0x7FC1 : bf16) : bf16
llvm.mlir.global @bits7(0x7F81 : bf16) : bf16
llvm.mlir.global @bits8(0x0001 : bf16) : bf16
llvm.mlir.global @bits9(0x7F800000 : f32) : f32
llvm.mlir.global @bits10(0xFFC00000 : f32) : f32
llvm.mlir.global @bits11(0x7F800001 : f32) : f32
llvm.mlir.global @bits12(0x7FC12345 : f32) : f32
llvm.mlir.global @bits13(0x00000001 : f32) : f32
llvm.mlir.global @bits14(0x0 : f32) : f32
llvm.mlir.global @bits15(0x7FF0000000000000 : f64) : f64
llvm.mlir.global @bits16(0x7FF0000000000001 : f64) : f64
llvm.mlir.global @bits17(0xFFF8000000000123 : f64) : f64
llvm.mlir.global @bits18(0x1 : f64) : f64
llvm.mlir.global @bits19(0x7FFF8000000000000000 : f80) : f80
llvm.mlir.global @bits20(0x3FFF8000000000000800 : f80) : f80
llvm.mlir.global @bits21(0x7FFFC000000000000123 : f80) : f80
llvm.mlir.global @bits22(0x7FFF0000000000000000000000000000 : f128) : f128
llvm.mlir.global @bits23(0x3FFF8000000000000000000000000000 : f128) : f128
llvm.mlir.global @bits24(0xFFFF8000000000000000000000000123 : f128) : f128
llvm.mlir.global @bits25(0x3FFF8000000000000001 : f80) : f80
llvm.mlir.global @bits26(0x3FFF0000000000000000000000000001 : f128) : f128
// CHECK: @bits0 = global half 0xH7C00
// CHECK: @bits1 = global half 0xHFE00
// CHECK: @bits2 = global half 0xH7C01
// CHECK: @bits3 = global half 0xH7E55
// CHECK: @bits4 = global half 0xH0001
// CHECK: @bits5 = global bfloat 0xRFF80
// CHECK: @bits6 = global bfloat 0xR7FC1
// CHECK: @bits7 = global bfloat 0xR7F81
// CHECK: @bits8 = global bfloat 0xR0001
// CHECK: @bits9 = global float 0x7FF0000000000000
// CHECK: @bits10 = global float 0xFFF8000000000000
// CHECK: @bits11 = global float 0x7FF0000020000000
// CHECK: @bits12 = global float 0x7FF82468A0000000
// CHECK: @bits13 = global float 0x36A0000000000000
// CHECK: @bits14 = global float 0.000000e+00
// CHECK: @bits15 = global double 0x7FF0000000000000
// CHECK: @bits16 = global double 0x7FF0000000000001
// CHECK: @bits17 = global double 0xFFF8000000000123
// CHECK: @bits18 = global double 4.940660e-324
// CHECK: @bits19 = global x86_fp80 0xK7FFF8000000000000000
// CHECK: @bits20 = global x86_fp80 0xK3FFF8000000000000800
// CHECK: @bits21 = global x86_fp80 0xK7FFFC000000000000123
// CHECK: @bits22 = global fp128 0xL00000000000000007FFF000000000000
// CHECK: @bits23 = global fp128 0xL00000000000000003FFF800000000000
// CHECK: @bits24 = global fp128 0xL0000000000000123FFFF800000000000
// CHECK: @bits25 = global x86_fp80 0xK3FFF8000000000000001
// CHECK: @bits26 = global fp128 0xL00000000000000013FFF000000000000

// -----

llvm.mlir.global @narrow0(3.14159265358979 : f8E5M2) : i8
llvm.mlir.global @narrow1(3.14159265358979 : f8E4M3) : i8
llvm.mlir.global @narrow2(3.14159265358979 : f8E3M4) : i8
llvm.mlir.global @narrow3(3.14159265358979 : f8E4M3FN) : i8
llvm.mlir.global @narrow4(3.14159265358979 : f8E5M2FNUZ) : i8
llvm.mlir.global @narrow5(3.14159265358979 : f8E4M3FNUZ) : i8
llvm.mlir.global @narrow6(3.14159265358979 : f8E4M3B11FNUZ) : i8
llvm.mlir.global @narrow7(3.14159265358979 : f8E8M0FNU) : i8
llvm.mlir.global @narrow8(1.0 : tf32) : i19
llvm.mlir.global @narrow9(1.5 : f6E2M3FN) : i6
llvm.mlir.global @narrow10(-6.0 : f4E2M1FN) : i4
// CHECK: @narrow0 = global i8 66
// CHECK: @narrow1 = global i8 69
// CHECK: @narrow2 = global i8 73
// CHECK: @narrow3 = global i8 69
// CHECK: @narrow4 = global i8 70
// CHECK: @narrow5 = global i8 77
// CHECK: @narrow6 = global i8 101
// CHECK: @narrow7 = global i8 -127
// CHECK: @narrow8 = global i19 130048
// CHECK: @narrow9 = global i6 12
// CHECK: @narrow10 = global i4 -1

// -----

llvm.mlir.global @integer0(255 : i8) : i8
llvm.mlir.global @integer1(255 : i64) : i64
llvm.mlir.global @integer2(255 : i128) : i128
llvm.mlir.global @integer3(-128 : i8) : i8
llvm.mlir.global @integer4(-128 : i64) : i64
llvm.mlir.global @integer5(-128 : i128) : i128
llvm.mlir.global @integer6(18446744073709551615 : i64) : i64
llvm.mlir.global @integer7(18446744073709551615 : i128) : i128
llvm.mlir.global @integer8(-1267650600228229401496703205376 : i128) : i128
llvm.mlir.global @integer9(true) : i1
llvm.mlir.global @integer10(false) : i1
llvm.mlir.global @integer11(true) : i8
llvm.mlir.global @integer12(-1 : index) : i32
llvm.mlir.global @integer13(255 : ui8) : i32
// CHECK: @integer0 = global i8 -1
// CHECK: @integer1 = global i64 255
// CHECK: @integer2 = global i128 255
// CHECK: @integer3 = global i8 -128
// CHECK: @integer4 = global i64 -128
// CHECK: @integer5 = global i128 -128
// CHECK: @integer6 = global i64 -1
// CHECK: @integer7 = global i128 18446744073709551615
// CHECK: @integer8 = global i128 -1267650600228229401496703205376
// CHECK: @integer9 = global i1 true
// CHECK: @integer10 = global i1 false
// CHECK: @integer11 = global i8 1
// CHECK: @integer12 = global i32 -1
// CHECK: @integer13 = global i32 255

// -----

llvm.mlir.global @text0("") : !llvm.array<0 x i8>
llvm.mlir.global @text1("a\00\"\\\n\t\FFé%^//") : !llvm.array<13 x i8>
llvm.mlir.global @text2("\00\00") : !llvm.array<2 x i8>
// CHECK: @text0 = global [0 x i8] zeroinitializer
// CHECK: @text1 = global [13 x i8] c"a\00\22\\\0A\09\FF\C3\A9%^//"
// CHECK: @text2 = global [2 x i8] zeroinitializer

// -----

llvm.mlir.global @dense0(dense<1> : vector<4xi32>) : vector<4xi32>
llvm.mlir.global @dense1(dense<[1, -2]> : vector<2xi8>) : vector<2xi8>
llvm.mlir.global @dense2(dense<[1, 2]> : vector<2xi32>) : vector<2xi64>
llvm.mlir.global @dense3(dense<[1, 2]> : vector<2xindex>) : vector<2xi32>
llvm.mlir.global @dense4(dense<[1, 2]> : vector<2xindex>) : vector<2xi64>
llvm.mlir.global @dense5(dense<[200, 2]> : tensor<2xui8>) : !llvm.array<2 x i8>
llvm.mlir.global @dense6(dense<[1, 170141183460469231731687303715884105727]> : vector<2xi128>) : vector<2xi128>
llvm.mlir.global @dense7(dense<[1, -2]> : tensor<2xi4>) : !llvm.array<2 x i4>
llvm.mlir.global @dense8(dense<[1, -2]> : tensor<2xi24>) : !llvm.array<2 x i24>
llvm.mlir.global @dense9(dense<[true, false, true]> : vector<3xi1>) : vector<3xi1>
llvm.mlir.global @dense10(dense<true> : tensor<3xi1>) : !llvm.array<3 x i1>
llvm.mlir.global @dense11(dense<[1, 0]> : vector<2xi1>) : vector<2xi1>
llvm.mlir.global @dense12(dense<"0x0100807F"> : tensor<3xf32>) : !llvm.array<3 x f32>
llvm.mlir.global @dense13(dense<"0x003C017C"> : vector<2xf16>) : vector<2xf16>
llvm.mlir.global @dense14(dense<0x7F800000> : vector<2xf32>) : vector<2xf32>
llvm.mlir.global @dense15(dense<[0x7FC00001, -0.0]> : vector<2xf32>) : vector<2xf32>
llvm.mlir.global @dense16(dense<-0.0> : tensor<2xbf16>) : !llvm.array<2 x bf16>
llvm.mlir.global @dense17(dense<[1.0, 0.5]> : vector<2xf8E4M3FN>) : vector<2xi8>
llvm.mlir.global @dense18(dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi16>) : !llvm.array<2 x array<3 x i16>>
llvm.mlir.global @dense19(dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi16>) : !llvm.array<2 x vector<3xi16>>
llvm.mlir.global @dense20(dense<2.5> : vector<2x2x3xf32>) : !llvm.array<2 x array<2 x vector<3xf32>>>
llvm.mlir.global @dense21(dense<7> : tensor<i32>) : !llvm.array<1 x i32>
llvm.mlir.global @dense22(dense<7> : vector<i32>) : vector<1xi32>
llvm.mlir.global @dense23(dense<> : tensor<0xi32>) : !llvm.array<0 x i32>
llvm.mlir.global @dense24(dense<[]> : tensor<0xi32>) : !llvm.array<0 x i32>
llvm.mlir.global @dense25(dense<1> : tensor<0xi32>) : !llvm.array<0 x i32>
llvm.mlir.global @dense26(dense<[[], []]> : tensor<2x0xi32>) : !llvm.array<2 x array<0 x i32>>
llvm.mlir.global @dense27(dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>) : !llvm.array<2 x struct<(f32, f32)>>
llvm.mlir.global @dense28(dense<(1, 2)> : tensor<2xcomplex<i16>>) : !llvm.array<2 x struct<(i16, i16)>>
llvm.mlir.global @dense29(dense<"0x01000200"> : tensor<1xcomplex<i16>>) : !llvm.array<1 x struct<(i16, i16)>>
llvm.mlir.global @dense30(sparse<[[0], [2]], [1.5, 2.5]> : vector<4xf32>) : vector<4xf32>
llvm.mlir.global @dense31(sparse<[[0, 1]], 7> : tensor<2x2xi8>) : !llvm.array<2 x array<2 x i8>>
llvm.mlir.global @dense32(sparse<> : vector<4xi8>) : vector<4xi8>
// CHECK: @dense0 = global <4 x i32> splat (i32 1)
// CHECK: @dense1 = global <2 x i8> <i8 1, i8 -2>
// CHECK: @dense2 = global <2 x i64> <i64 1, i64 2>
// CHECK: @dense3 = global <2 x i32> <i32 1, i32 2>
// CHECK: @dense4 = global <2 x i64> <i64 1, i64 2>
// CHECK: @dense5 = global [2 x i8] c"\C8\02"
// CHECK: @dense6 = global <2 x i128> <i128 1, i128 170141183460469231731687303715884105727>
// CHECK: @dense7 = global [2 x i4] [i4 1, i4 -2]
// CHECK: @dense8 = global [2 x i24] [i24 1, i24 -2]
// CHECK: @dense9 = global <3 x i1> <i1 true, i1 false, i1 true>
// CHECK: @dense10 = global [3 x i1] [i1 true, i1 true, i1 true]
// CHECK: @dense11 = global <2 x i1> <i1 true, i1 false>
// CHECK: @dense12 = global [3 x float] [float 0x7FF0000020000000, float 0x7FF0000020000000, float 0x7FF0000020000000]
// CHECK: @dense13 = global <2 x half> <half 0xH3C00, half 0xH7C01>
// CHECK: @dense14 = global <2 x float> splat (float 0x7FF0000000000000)
// CHECK: @dense15 = global <2 x float> <float 0x7FF8000020000000, float -0.000000e+00>
// CHECK: @dense16 = global [2 x bfloat] [bfloat 0xR8000, bfloat 0xR8000]
// CHECK: @dense17 = global <2 x i8> <i8 56, i8 48>
// CHECK{LITERAL}: @dense18 = global [2 x [3 x i16]] [[3 x i16] [i16 1, i16 2, i16 3], [3 x i16] [i16 4, i16 5, i16 6]]
// CHECK: @dense19 = global [2 x <3 x i16>] [<3 x i16> <i16 1, i16 2, i16 3>, <3 x i16> <i16 4, i16 5, i16 6>]
// CHECK{LITERAL}: @dense20 = global [2 x [2 x <3 x float>]] [[2 x <3 x float>] [<3 x float> splat (float 2.500000e+00), <3 x float> splat (float 2.500000e+00)], [2 x <3 x float>] [<3 x float> splat (float 2.500000e+00), <3 x float> splat (float 2.500000e+00)]]
// CHECK: @dense21 = global [1 x i32] [i32 7]
// CHECK: @dense22 = global <1 x i32> splat (i32 7)
// CHECK: @dense23 = global [0 x i32] zeroinitializer
// CHECK: @dense24 = global [0 x i32] zeroinitializer
// CHECK: @dense25 = global [0 x i32] zeroinitializer
// CHECK: @dense26 = global [2 x [0 x i32]] zeroinitializer
// CHECK: @dense27 = global [2 x { float, float }] [{ float, float } { float 1.000000e+00, float 2.000000e+00 }, { float, float } { float 3.000000e+00, float 4.000000e+00 }]
// CHECK: @dense28 = global [2 x { i16, i16 }] [{ i16, i16 } { i16 1, i16 2 }, { i16, i16 } { i16 1, i16 2 }]
// CHECK: @dense29 = global [1 x { i16, i16 }] [{ i16, i16 } { i16 1, i16 2 }]
// CHECK: @dense30 = global <4 x float> <float 1.500000e+00, float 0.000000e+00, float 2.500000e+00, float 0.000000e+00>
// CHECK{LITERAL}: @dense31 = global [2 x [2 x i8]] [[2 x i8] c"\00\07", [2 x i8] zeroinitializer]
// CHECK: @dense32 = global <4 x i8> zeroinitializer

// -----

// MLIR 22 packs booleans into bits.
llvm.mlir.global @packed0(dense<"0x0502"> : vector<10xi1>) : vector<10xi1>
// CHECK: @packed0 = global <10 x i1> <i1 true, i1 false, i1 true, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 true>

// -----

// MLIR 24 gives each a byte.
llvm.mlir.global @unpacked0(dense<"0x010001"> : vector<3xi1>) : vector<3xi1>
// CHECK: @unpacked0 = global <3 x i1> <i1 true, i1 false, i1 true>

// -----

llvm.mlir.global @zeros0(dense<0> : tensor<100000x4xi32>) : !llvm.array<100000 x array<4 x i32>>
// CHECK: @zeros0 = global [100000 x [4 x i32]] zeroinitializer

// -----

llvm.mlir.global @listed0([1.0 : f32, 2.0 : f32]) : !llvm.struct<(f32, f32)>
llvm.mlir.global @listed1([1 : i8, 2.0 : f64]) : !llvm.struct<"pair", packed (i8, f64)>
llvm.mlir.global @listed2([1 : i8, 2 : i8]) : !llvm.array<2 x i8>
llvm.mlir.global @listed3([]) : !llvm.struct<()>
llvm.mlir.global @listed4([[1 : i8, 2 : i32], #llvm.zero, #llvm.undef]) : !llvm.array<3 x struct<(i8, i32)>>
llvm.mlir.global @listed5([[1 : i8, 2 : i8], 3 : i8]) : !llvm.struct<(struct<(i8, i8)>, i8)>
// CHECK: %pair = type <{ i8, double }>
// CHECK: @listed0 = global { float, float } { float 1.000000e+00, float 2.000000e+00 }
// CHECK: @listed1 = global %pair <{ i8 1, double 2.000000e+00 }>
// CHECK: @listed2 = global [2 x i8] c"\01\02"
// CHECK: @listed3 = global {} zeroinitializer
// CHECK: @listed4 = global [3 x { i8, i32 }] [{ i8, i32 } { i8 1, i32 2 }, { i8, i32 } zeroinitializer, { i8, i32 } undef]
// CHECK: @listed5 = global { { i8, i8 }, i8 } { { i8, i8 } { i8 1, i8 2 }, i8 3 }

// -----

llvm.mlir.global @resource0(dense_resource<blob> : tensor<2xi32>) : !llvm.array<2 x i32>
llvm.mlir.global @resource1(dense_resource<blob> : vector<2xf32>) : vector<2xf32>
{-# dialect_resources: {builtin: {blob: "0x040000000100807F02000000"}} #-}
// CHECK: @resource0 = global [2 x i32] [i32 2139095041, i32 2]
// CHECK: @resource1 = global <2 x float> <float 0x7FF0000020000000, float 0x36B0000000000000>
