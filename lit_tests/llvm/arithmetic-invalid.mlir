// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @test(%0: f16, %1: f16) {
  // expected-error @below {{operand 'lhs': expected an integer or a vector of them, found f16}}
  %r0 = "llvm.add"(%0, %1) : (f16, f16) -> (f16)
  llvm.return
}

// -----

llvm.func @test(%0: i1, %1: i1) {
  // expected-error @below {{operand 'lhs': expected a float or a vector of them, found i1}}
  %r0 = "llvm.fadd"(%0, %1) : (i1, i1) -> (i1)
  llvm.return
}

// -----

llvm.func @test(%0: i32, %1: i32) {
  // expected-error @below {{expected an operand, found 'exact'}}
  %r0 = llvm.add exact %0, %1 : i32
  llvm.return
}

// -----

llvm.func @test(%0: i32, %1: i32) {
  // expected-error @below {{expected a flag (nuw, nsw or none), found '>'}}
  %r0 = llvm.add %0, %1 overflow<> : i32
  llvm.return
}

// -----

llvm.func @test(%0: i16, %1: i32) {
  // expected-error @below {{operand 'rhs': expected i16 as elsewhere in the op, found i32}}
  %r0 = "llvm.add"(%0, %1) : (i16, i32) -> (i32)
  llvm.return
}

// -----

llvm.func @test(%0: i32, %1: i32) {
  // expected-error @below {{result 'res': expected i32 as elsewhere in the op, found i16}}
  %r0 = "llvm.add"(%0, %1) : (i32, i32) -> (i16)
  llvm.return
}

// -----

llvm.func @test(%0: i32) {
  // expected-error @below {{expected 2 operands, found 1}}
  %r0 = "llvm.add"(%0) : (i32) -> (i32)
  llvm.return
}

// -----

llvm.func @test(%0: i32, %1: i32) {
  // expected-error @below {{expected 1 result, found 0}}
  "llvm.add"(%0, %1) : (i32, i32) -> ()
  llvm.return
}

// -----

llvm.func @test(%0: i32, %1: i32) {
  // expected-error @below {{expected a value 0, 1, 2, 3, 4, 5, 6, 7, 8 or 9, found -1}}
  %r0 = "llvm.icmp"(%0, %1) <{predicate = -1 : i64}> : (i32, i32) -> (i1)
  llvm.return
}

// -----

llvm.func @test(%0: f16, %1: f16) {
  // expected-error @below {{operand 'lhs': expected an integer, a pointer or a vector of them, found f16}}
  %r0 = "llvm.icmp"(%0, %1) <{predicate = 1 : i64}> : (f16, f16) -> (i1)
  llvm.return
}

// -----

llvm.func @test(%0: i1, %1: i1) {
  // expected-error @below {{the result is i1, not vector<2xi1>}}
  %r0 = "llvm.icmp"(%0, %1) <{predicate = 1 : i64}> : (i1, i1) -> (vector<2xi1>)
  llvm.return
}

// -----

llvm.func @test(%0: f32, %1: f32) {
  // expected-error @below {{expected a value 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14 or 15, found}}
  %r0 = "llvm.fcmp"(%0, %1) <{predicate = -1 : i64}> : (f32, f32) -> (i1)
  llvm.return
}

// -----

llvm.func @test(%0: i8, %1: f16, %2: f16) {
  // expected-error @below {{operand 'condition': expected i1 or a vector of them, found i8}}
  %r0 = "llvm.select"(%0, %1, %2) : (i8, f16, f16) -> (f16)
  llvm.return
}

// -----

llvm.func @test(%0: vector<2xi1>, %1: f16, %2: f16) {
  // expected-error @below {{vector<2xi1> cannot choose among f16}}
  %r0 = "llvm.select"(%0, %1, %2) : (vector<2xi1>, f16, f16) -> (f16)
  llvm.return
}
