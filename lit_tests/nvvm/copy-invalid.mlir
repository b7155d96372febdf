// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @f(%shared: !llvm.ptr<3>, %global: !llvm.ptr<1>) {
  // expected-error @+1 {{4, 8 or 16, found 12}}
  nvvm.cp.async.shared.global %shared, %global, 12, cache = ca : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %global: !llvm.ptr<1>) {
  // expected-error @+1 {{cg copies 16 bytes}}
  nvvm.cp.async.shared.global %shared, %global, 8, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %global: !llvm.ptr<1>) {
  // expected-error @+1 {{cache must be ca or cg, not cv}}
  nvvm.cp.async.shared.global %shared, %global, 16, cache = cv : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %global: !llvm.ptr<1>) {
  %c16 = llvm.mlir.constant(16 : i32) : i32
  // expected-error @+1 {{from 0 to 8}}
  nvvm.cp.async.shared.global %shared, %global, 8, cache = ca, %c16 : !llvm.ptr<3>, !llvm.ptr<1>, i32
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>) {
  // expected-error @+1 {{found !llvm.ptr<1>}}
  nvvm.cp.async.mbarrier.arrive %global : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-warning @+1 {{the attribute 'read' has no effect}}
  nvvm.cp.async.commit.group {read}
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{from 0 to 2147483647, found -1}}
  nvvm.cp.async.wait.group -1
  llvm.return
}

// -----

llvm.func @f() {
  // expected-warning @+1 {{the attribute 'read' has no effect}}
  nvvm.cp.async.bulk.commit.group {read}
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{from 0 to 2147483647, found -1}}
  nvvm.cp.async.bulk.wait_group -1
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %global: !llvm.ptr<1>, %i32: i32, %i16: i16) {
  // expected-error @+1 {{expected !llvm.ptr<3> or !llvm.ptr<7>, found !llvm.ptr<1>}}
  nvvm.cp.async.bulk.shared.cluster.global %global, %global, %shared, %i32 multicast_mask = %i16 : !llvm.ptr<1>, !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %remote: !llvm.ptr<7>, %i32: i32) {
  // expected-error @+1 {{expected !llvm.ptr<3>, found !llvm.ptr<7>}}
  nvvm.cp.async.bulk.shared.cluster.shared.cta %remote, %remote, %shared, %i32 : !llvm.ptr<7>, !llvm.ptr<7>
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %i32: i32) {
  // expected-error @+1 {{expected !llvm.ptr<1>, found !llvm.ptr}}
  nvvm.cp.async.bulk.global.shared.cta %generic, %shared, %i32 : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %i32: i32) {
  // expected-error @+1 {{expected !llvm.ptr<1>, found !llvm.ptr<3>}}
  nvvm.cp.async.bulk.prefetch %shared, %i32 : !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %i64: i64) {
  // expected-error @+1 {{expected a value 0, found 1}}
  nvvm.st.bulk %shared, size = %i64, init = 1 : !llvm.ptr<3>
  llvm.return
}
