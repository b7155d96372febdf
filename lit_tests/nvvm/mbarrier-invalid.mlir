// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @f(%remote: !llvm.ptr<7>, %i32: i32) {
  // expected-error @+1 {{found !llvm.ptr<7>}}
  nvvm.mbarrier.init %remote, %i32 : !llvm.ptr<7>, i32
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %i32: i32) {
  %c2 = llvm.mlir.constant(2 : i32) : i32
  // expected-error @+1 {{0 or 1}}
  nvvm.mbarrier.try_wait.parity %shared, %c2, %i32 : !llvm.ptr<3>, i32, i32
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>) {
  // expected-error @+1 {{expected !llvm.ptr or !llvm.ptr<3>, found !llvm.ptr<1>}}
  nvvm.mbarrier.inval %global : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{expected !llvm.ptr<3> or !llvm.ptr<7>}}
  nvvm.mbarrier.expect_tx %generic, %i32 : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %i32: i32) {
  // expected-error @+1 {{scope must be cta or cluster, not gpu}}
  nvvm.mbarrier.complete_tx %shared, %i32 {scope = #nvvm.mem_scope<gpu>} : !llvm.ptr<3>, i32
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>) {
  // expected-error @+1 {{did you mean 'relaxed'?}}
  %r = nvvm.mbarrier.arrive %shared {relaxd = true} : !llvm.ptr<3> -> i64
  llvm.return
}

// -----

llvm.func @f(%remote: !llvm.ptr<7>) {
  // expected-error @+1 {{an mbarrier in !llvm.ptr<7> gives no result}}
  %r = nvvm.mbarrier.arrive_drop %remote : !llvm.ptr<7> -> i64
  llvm.return
}

// -----

llvm.func @f(%remote: !llvm.ptr<7>, %i32: i32) {
  // expected-error @+1 {{found !llvm.ptr<7>}}
  %r = nvvm.mbarrier.arrive.nocomplete %remote, %i32 : !llvm.ptr<7>, i32 -> i64
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>, %i32: i32) {
  // expected-error @+1 {{found !llvm.ptr<1>}}
  %r = nvvm.mbarrier.arrive_drop.nocomplete %global, %i32 : !llvm.ptr<1>, i32 -> i64
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %i32: i32, %i1: i1) {
  // expected-error @+1 {{with a predicate there is no result}}
  %r = nvvm.mbarrier.arrive.expect_tx %shared, %i32, predicate = %i1 : !llvm.ptr<3>, i32, i1 -> i64
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %i32: i32, %i1: i1) {
  // expected-error @+1 {{a predicate rules out relaxed}}
  nvvm.mbarrier.arrive.expect_tx %shared, %i32, predicate = %i1 {relaxed = true} : !llvm.ptr<3>, i32, i1
  llvm.return
}

// -----

llvm.func @f(%remote: !llvm.ptr<7>, %i32: i32) {
  // expected-error @+1 {{gives no result}}
  %r = nvvm.mbarrier.arrive_drop.expect_tx %remote, %i32 : !llvm.ptr<7>, i32 -> i64
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %i16: i16) {
  // expected-error @+1 {{expected i64 or i32, found i16}}
  %r = nvvm.mbarrier.test.wait %shared, %i16 : !llvm.ptr<3>, i16 -> i1
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %i64: i64) {
  // expected-error @+1 {{scope must be cta or cluster, not sys}}
  %r = nvvm.mbarrier.try_wait %shared, %i64 {scope = #nvvm.mem_scope<sys>} : !llvm.ptr<3>, i64 -> i1
  llvm.return
}

// -----

llvm.func @f(%remote: !llvm.ptr<7>, %i32: i32) {
  // expected-error @+1 {{found !llvm.ptr<7>}}
  nvvm.mbarrier.try_wait.parity %remote, %i32, %i32 : !llvm.ptr<7>, i32, i32
  llvm.return
}
