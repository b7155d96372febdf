// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @test(%0: !llvm.ptr) {
  // expected-error @below {{an index into a struct is a literal below 2}}
  %r0 = llvm.getelementptr %0[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, array<4 x vector<2xf32>>)>
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr) {
  // expected-error @below {{too many indices: i32 has no members}}
  %r0 = llvm.getelementptr %0[0, 0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, array<4 x vector<2xf32>>)>
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr) {
  // expected-error @below {{a constant index has 32 bits; pass this as an operand}}
  %r0 = llvm.getelementptr %0[4294967296] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, array<4 x vector<2xf32>>)>
  llvm.return
}

// -----

llvm.func @test(%0: vector<2x!llvm.ptr>, %1: vector<4xi32>) {
  // expected-error @below {{the vectors among the operands must be equally long}}
  %r0 = llvm.getelementptr %0[%1] : (vector<2x!llvm.ptr>, vector<4xi32>) -> !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @test(%0: i32) {
  // expected-error @below {{expected a type that can be in memory, found !llvm.void}}
  %r0 = "llvm.alloca"(%0) <{elem_type = !llvm.void}> : (i32) -> (!llvm.ptr)
  llvm.return
}

// -----

llvm.func @test(%0: i32) {
  // expected-error @below {{result 'res': expected a pointer, found i16}}
  %r0 = "llvm.alloca"(%0) <{elem_type = f32, inalloca}> : (i32) -> (i16)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr<1>) {
  // expected-error @below {{only an atomic access has a syncscope}}
  %r0 = "llvm.load"(%0) <{syncscope = "block"}> : (!llvm.ptr<1>) -> (i32)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr<1>) {
  // expected-error @below {{an atomic access needs an alignment}}
  %r0 = "llvm.load"(%0) <{ordering = 1 : i64}> : (!llvm.ptr<1>) -> (i32)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr<1>) {
  // expected-error @below {{expected a value 0, 1, 2, 4, 5, 6 or 7, found 3}}
  %r0 = "llvm.load"(%0) <{ordering = 3 : i64}> : (!llvm.ptr<1>) -> (i32)
  llvm.return
}

// -----

llvm.func @test(%0: i32, %1: !llvm.ptr<1>) {
  // expected-error @below {{the ordering is not_atomic, unordered, monotonic, release or seq_cst, not}}
  "llvm.store"(%0, %1) <{ordering = 4 : i64}> : (i32, !llvm.ptr<1>) -> ()
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr<1>) {
  // expected-error @below {{the ordering is not_atomic, unordered, monotonic, acquire or seq_cst, not}}
  %r0 = "llvm.load"(%0) <{ordering = 5 : i64}> : (!llvm.ptr<1>) -> (i32)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr) {
  // expected-error @below {{80 bits cannot be accessed atomically}}
  %r0 = "llvm.load"(%0) <{ordering = 2 : i64, alignment = 16}> : (!llvm.ptr) -> (f80)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr) {
  // expected-error @below {{the atomic value must be an integer, a float or a pointer, not vector<[2]xf32>}}
  %r0 = "llvm.load"(%0) <{ordering = 2 : i64, alignment = 16}> : (!llvm.ptr) -> (vector<[2]xf32>)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr) {
  // expected-error @below {{only a pointer can be dereferenceable}}
  %r0 = "llvm.load"(%0) <{dereferenceable = #llvm.dereferenceable<bytes = 8>}> : (!llvm.ptr) -> (i32)
  llvm.return
}

// -----

llvm.func @test(%0: i32, %1: !llvm.ptr) {
  // expected-error @below {{expected 0 results, found 1}}
  %r0 = "llvm.store"(%0, %1) : (i32, !llvm.ptr) -> (f64)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr, %1: f16) {
  // expected-error @below {{'fmaximumnum' is newer than LLVM 22, which checks our output}}
  %r0 = "llvm.atomicrmw"(%0, %1) <{bin_op = 21, ordering = 2}> : (!llvm.ptr, f16) -> (f16)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr, %1: i1) {
  // expected-error @below {{expected a value 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,}}
  %r0 = "llvm.atomicrmw"(%0, %1) <{bin_op = 23, ordering = 2}> : (!llvm.ptr, i1) -> (i1)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr<3>, %1: i32, %2: i32) {
  // expected-error @below {{the success ordering is monotonic, acquire, release, acq_rel or seq_cst, not}}
  %r0 = "llvm.cmpxchg"(%0, %1, %2) <{success_ordering = 0, failure_ordering = 0}> : (!llvm.ptr<3>, i32, i32) -> (!llvm.struct<(i32, i1)>)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr<3>, %1: i32) {
  // expected-error @below {{the ordering is monotonic, acquire, release, acq_rel or seq_cst, not not_atomic}}
  %r0 = "llvm.atomicrmw"(%0, %1) <{bin_op = 1, ordering = 0}> : (!llvm.ptr<3>, i32) -> (i32)
  llvm.return
}

// -----

llvm.func @test() {
  // expected-error @below {{the ordering is acquire, release, acq_rel or seq_cst, not not_atomic}}
  "llvm.fence"() <{ordering = 0}> : () -> ()
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr<3>, %1: i32, %2: i32) {
  // expected-error @below {{the failure ordering is monotonic, acquire or seq_cst, not not_atomic}}
  %r0 = "llvm.cmpxchg"(%0, %1, %2) <{success_ordering = 2, failure_ordering = 0}> : (!llvm.ptr<3>, i32, i32) -> (!llvm.struct<(i32, i1)>)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr<3>, %1: i32, %2: i32) {
  // expected-error @below {{this target has no syncscope 'agent'; it has singlethread, block, cluster or}}
  %r0 = "llvm.cmpxchg"(%0, %1, %2) <{weak, success_ordering = 6, failure_ordering = 4, syncscope = "agent", volatile_, alignment = 16}> : (!llvm.ptr<3>, i32, i32) -> (!llvm.struct<(i32, i1)>)
  llvm.return
}
