// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @test() -> f16 {
  // expected-error @below {{the constant 65520.0 does not fit in f16}}
  %0 = llvm.mlir.constant(65520.0 : f16) : f16
  llvm.return %0 : f16
}

// -----

llvm.func @test() -> f16 {
  // expected-error @below {{a value of f16 has a decimal point, or is hex bits}}
  %0 = llvm.mlir.constant(1 : f16) : f16
  llvm.return %0 : f16
}

// -----

llvm.func @test() -> f32 {
  // expected-error @below {{a constant of type f64 cannot have the type f32}}
  %0 = llvm.mlir.constant(1.5) : f32
  llvm.return %0 : f32
}

// -----

// expected-error @below {{a function cannot return f8E5M2, which is not a type of LLVM values}}
llvm.func @test() -> f8E5M2 {
  %0 = llvm.mlir.constant(1.0 : f8E5M2) : f8E5M2
  llvm.return %0 : f8E5M2
}

// -----

// expected-error @below {{expected a type of LLVM values, found index}}
llvm.mlir.global @g(1 : index) : index

// -----

llvm.func @test() -> !llvm.array<4 x i8> {
  // expected-error @below {{the string's type is !llvm.array<3 x i8>, not !llvm.array<4 x i8>}}
  %0 = llvm.mlir.constant("abc") : !llvm.array<4 x i8>
  llvm.return %0 : !llvm.array<4 x i8>
}

// -----

llvm.func @test() -> i32 {
  // expected-error @below {{the string's type is !llvm.array<4 x i8>, not i32}}
  %0 = llvm.mlir.constant("abcd") : i32
  llvm.return %0 : i32
}

// -----

// expected-error @below {{a global cannot have the type vector<[4]xi32>}}
llvm.mlir.global @g(dense<1> : vector<[4]xi32>) : vector<[4]xi32>

// -----

llvm.func @test() -> vector<[2]xi32> {
  // expected-error @below {{a scalable vector's elements cannot be listed}}
  %0 = llvm.mlir.constant(dense<[1, 2]> : vector<[2]xi32>) : vector<[2]xi32>
  llvm.return %0 : vector<[2]xi32>
}

// -----

llvm.func @test() -> vector<4xi32> {
  // expected-error @below {{the constant has 2 elements, but vector<4xi32> has 4}}
  %0 = llvm.mlir.constant(dense<[1, 2]> : vector<2xi32>) : vector<4xi32>
  llvm.return %0 : vector<4xi32>
}

// -----

llvm.func @test() -> vector<3xi32> {
  // expected-error @below {{found 2 elements, but the type has 3}}
  %0 = llvm.mlir.constant(dense<[1, 2]> : vector<3xi32>) : vector<3xi32>
  llvm.return %0 : vector<3xi32>
}

// -----

llvm.func @test() -> !llvm.struct<(i32, i32)> {
  // expected-error @below {{the constant's type tensor<2xi32> is not !llvm.struct<(i32, i32)>, nor an array}}
  %0 = llvm.mlir.constant(dense<[1, 2]> : tensor<2xi32>) : !llvm.struct<(i32, i32)>
  llvm.return %0 : !llvm.struct<(i32, i32)>
}

// -----

llvm.func @test() -> !llvm.array<3 x f32> {
  // expected-error @below {{the hex data is not 3 elements of f32}}
  %0 = llvm.mlir.constant(dense<"0x0100807F00"> : tensor<3xf32>) : !llvm.array<3 x f32>
  llvm.return %0 : !llvm.array<3 x f32>
}

// -----

llvm.func @test() -> !llvm.array<2 x i8> {
  // expected-error @below {{expected '0x' and pairs of hex digits}}
  %0 = llvm.mlir.constant(dense<"0x010"> : tensor<2xi8>) : !llvm.array<2 x i8>
  llvm.return %0 : !llvm.array<2 x i8>
}

// -----

llvm.func @test() -> vector<2xi32> {
  // expected-error @below {{1.0 is a float, but the type is i32}}
  %0 = llvm.mlir.constant(dense<1.0> : vector<2xi32>) : vector<2xi32>
  llvm.return %0 : vector<2xi32>
}

// -----

llvm.func @test() -> vector<2xf64> {
  // expected-error @below {{the elements have the type f32, not f64}}
  %0 = llvm.mlir.constant(dense<1.0> : vector<2xf32>) : vector<2xf64>
  llvm.return %0 : vector<2xf64>
}

// -----

llvm.func @test() -> !llvm.array<2 x array<2 x i16>> {
  // expected-error @below {{the rows have different numbers of elements}}
  %0 = llvm.mlir.constant(dense<[[1, 2], [3]]> : tensor<2x2xi16>) : !llvm.array<2 x array<2 x i16>>
  llvm.return %0 : !llvm.array<2 x array<2 x i16>>
}

// -----

llvm.func @test() -> !llvm.struct<(f64, f64)> {
  // expected-error @below {{the constant's type tensor<complex<f64>> is not !llvm.struct<(f64, f64)>, nor}}
  %0 = llvm.mlir.constant(dense<(1.0, 2.0)> : tensor<complex<f64>>) : !llvm.struct<(f64, f64)>
  llvm.return %0 : !llvm.struct<(f64, f64)>
}

// -----

llvm.func @test() -> vector<4xi8> {
  // expected-error @below {{index 4 is outside vector<4xi8>}}
  %0 = llvm.mlir.constant(sparse<[[4]], [1]> : vector<4xi8>) : vector<4xi8>
  llvm.return %0 : vector<4xi8>
}

// -----

llvm.func @test() -> !llvm.array<3 x i32> {
  // expected-error @below {{the resource 'blob' does not hold 3 elements}}
  %0 = llvm.mlir.constant(dense_resource<blob> : tensor<3xi32>) : !llvm.array<3 x i32>
  llvm.return %0 : !llvm.array<3 x i32>
}
{-# dialect_resources: {builtin: {blob: "0x040000000100807F02000000"}} #-}

// -----

llvm.func @test() -> !llvm.array<2 x i32> {
  // expected-error @below {{the file does not define the resource 'missing'}}
  %0 = llvm.mlir.constant(dense_resource<missing> : tensor<2xi32>) : !llvm.array<2 x i32>
  llvm.return %0 : !llvm.array<2 x i32>
}
{-# dialect_resources: {builtin: {blob: "0x040000000100807F02000000"}} #-}

// -----

llvm.func @test() -> !llvm.struct<(i8, i8)> {
  // expected-error @below {{the constant has 1 elements, but its type is !llvm.struct<(i8, i8)>}}
  %0 = llvm.mlir.constant([1 : i8]) : !llvm.struct<(i8, i8)>
  llvm.return %0 : !llvm.struct<(i8, i8)>
}

// -----

// expected-error @below {{'@test' is not defined}}
llvm.mlir.global @g([@test, @test]) : !llvm.array<2 x ptr>
