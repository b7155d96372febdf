// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @test() -> i1 {
  // expected-error @below {{only a token can be none}}
  %0 = llvm.mlir.none : i1
  llvm.return %0 : i1
}

// -----

// expected-error @below {{a function argument cannot be si32, which is not a type of LLVM values;}}
llvm.func @test(si32)

// -----

// expected-error @below {{expected an op, found '->'}}
llvm.func @test() -> (i32) -> i32 {
  %0 = llvm.mlir.zero : (i32) -> i32
  llvm.return %0 : (i32) -> i32
}

// -----

llvm.func @test() {
  // expected-error @below {{result 'res': expected a type of LLVM values, found !llvm.void}}
  %0 = llvm.mlir.zero : !llvm.void
  llvm.return
}

// -----

// expected-error @below {{'!llvm.label' is out of scope: computed branches do not occur in GPU device code}}
llvm.func @test(!llvm.label)

// -----

llvm.func @test() {
  // expected-error @below {{there is no constant of type !llvm.metadata}}
  %0 = llvm.mlir.zero : !llvm.metadata
  llvm.return
}

// -----

// expected-error @below {{'!llvm.byte' is newer than LLVM 22, which checks our output; use an integer type}}
llvm.func @test(!llvm.byte<8>)

// -----

// expected-error @below {{'!llvm.ppc_fp128' is out of scope: it is another processor's type}}
llvm.func @test(!llvm.ppc_fp128)

// -----

// expected-error @below {{an address space is a 24-bit number, not 16777216}}
llvm.func @test(!llvm.ptr<16777216>)

// -----

// expected-error @below {{pointers have no element type: write !llvm.ptr or !llvm.ptr<N>}}
llvm.func @test(!llvm.ptr<i8>)

// -----

// expected-error @below {{expected 'x', found 'xi8'}}
llvm.func @test(!llvm.array<4xi8>)

// -----

// expected-error @below {{an array element cannot be !llvm.void, which is not a type of LLVM values}}
llvm.func @test(!llvm.array<2 x void>)

// -----

// expected-error @below {{expected an integer literal, found '?'}}
llvm.func @test(!llvm.array<? x i8>)

// -----

// expected-error @below {{expected a type, found '2'}}
llvm.func @test(!llvm.array<2 x 2 x i8>)

// -----

// expected-error @below {{a struct field cannot be !llvm.func<void ()>, which is not a type of LLVM values}}
llvm.func @test(!llvm.struct<(func<void ()>)>)

// -----

llvm.func @test() -> !llvm.struct<"a45", opaque> {
  // expected-error @below {{there is no constant of type !llvm.struct<"a45", opaque>}}
  %0 = llvm.mlir.zero : !llvm.struct<"a45", opaque>
  llvm.return %0 : !llvm.struct<"a45", opaque>
}

// -----

// expected-error @below {{the struct 'd' already has another body}}
llvm.func @test(!llvm.struct<"c", (struct<"d", (i8)>, struct<"d", (i16)>)>)

// -----

// expected-error @below {{struct 'f' has no body here; a struct cannot be recursive, except through}}
llvm.func @test(!llvm.struct<"f">)

// -----

llvm.func @test() -> !llvm.target<"spirv.Image", i32, struct<"g", (i8)>, 1, 0> {
  %0 = llvm.mlir.zero : !llvm.target<"spirv.Image", i32, struct<"g", (i8)>, 1, 0>
  // expected-error @below {{LLVM refuses this: invalid type for null constant}}
  llvm.return %0 : !llvm.target<"spirv.Image", i32, struct<"g", (i8)>, 1, 0>
}

// -----

// expected-error @below {{LLVM refuses this: expected uint32 param}}
llvm.func @test(!llvm.target<"spirv.Image", 1, i32>)

// -----

// A memref may hold any dialect's type, so the advice is about the memref.
!tokens = memref<*x!gpu.async.token>
// expected-error @below {{run mlir-opt --finalize-memref-to-llvm}}
llvm.func @memref_of_pointers(memref<4x!llvm.ptr>)
