// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @test(%0: i16) {
  // expected-error @below {{cannot convert i16 to i32: the result must be narrower}}
  %r0 = "llvm.trunc"(%0) : (i16) -> (i32)
  llvm.return
}

// -----

llvm.func @test(%0: i32) {
  // expected-error @below {{result 'res': expected an integer or a vector of them, found f32}}
  %r0 = "llvm.trunc"(%0) : (i32) -> (f32)
  llvm.return
}

// -----

llvm.func @test() {
  // expected-error @below {{expected 1 operand, found 0}}
  %r0 = "llvm.trunc"() : () -> (i16)
  llvm.return
}

// -----

llvm.func @test(%0: bf16) {
  // expected-error @below {{result 'res': expected a float or a vector of them, found i16}}
  %r0 = "llvm.fptrunc"(%0) : (bf16) -> (i16)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr) {
  // expected-error @below {{LLVM refuses this: ptrToAddr result must be address width}}
  %r0 = "llvm.ptrtoaddr"(%0) : (!llvm.ptr) -> (i16)
  llvm.return
}

// -----

llvm.func @test(%0: i16) {
  // expected-error @below {{operand 'arg': expected a pointer or a vector of them, found i16}}
  %r0 = "llvm.ptrtoint"(%0) : (i16) -> (i16)
  llvm.return
}

// -----

llvm.func @test(%0: i32) {
  // expected-error @below {{result 'res': expected a pointer or a vector of them, found i16}}
  %r0 = "llvm.inttoptr"(%0) : (i32) -> (i16)
  llvm.return
}

// -----

llvm.func @test(%0: i16) {
  // expected-error @below {{result 'res': expected an integer, a float, a pointer or a vector of them,}}
  %r0 = "llvm.bitcast"(%0) : (i16) -> (!llvm.struct<(i32)>)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.struct<(i32)>) {
  // expected-error @below {{operand 'arg': expected an integer, a float, a pointer or a vector of them,}}
  %r0 = "llvm.bitcast"(%0) : (!llvm.struct<(i32)>) -> (i16)
  llvm.return
}
