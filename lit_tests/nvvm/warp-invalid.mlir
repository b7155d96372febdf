// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @f(%i32: i32, %f32: f32) {
  // expected-error @+1 {{without return_value_and_is_valid the result is f32}}
  %r = nvvm.shfl.sync down %i32, %f32, %i32, %i32 : f32 -> !llvm.struct<(f32, i1)>
  llvm.return
}

// -----

llvm.func @f(%i32: i32, %i64: i64) {
  // expected-error @+1 {{expected i32 or f32, found i64}}
  %r = nvvm.shfl.sync down %i32, %i64, %i32, %i32 : i64 -> i64
  llvm.return
}

// -----

llvm.func @f(%i32: i32) {
  // expected-error @+1 {{did you mean 'down'?}}
  %r = nvvm.shfl.sync dwon %i32, %i32, %i32, %i32 : i32 -> i32
  llvm.return
}

// -----

llvm.func @f(%i32: i32, %i1: i1) {
  // expected-error @+1 {{'ballot' gives i32, not i1}}
  %r = nvvm.vote.sync ballot %i32, %i1 -> i1
  llvm.return
}

// -----

llvm.func @f(%i32: i32) {
  // expected-error @+1 {{'all' gives !llvm.struct<(i32, i1)>, not i32}}
  %r = nvvm.match.sync all %i32, %i32 : i32 -> i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-warning @+1 {{the attribute 'mask' has no effect}}
  %r = nvvm.elect.sync {mask = 1} -> i1
  llvm.return
}

// -----

llvm.func @f(%i32: i32) {
  // expected-error @+1 {{'fmin' takes and gives f32}}
  %r = nvvm.redux.sync fmin %i32, %i32 : i32 -> i32
  llvm.return
}

// -----

llvm.func @f(%i32: i32) {
  // expected-error @+1 {{abs and nan are for fmin and fmax}}
  %r = nvvm.redux.sync add %i32, %i32 {abs = true} : i32 -> i32
  llvm.return
}

// -----

llvm.func @kind_of_another_op(%mask: i32, %p: i1) {
  // expected-error @below {{expected an attribute of the kind nvvm.vote_sync_kind}}
  %0 = nvvm.vote.ballot.sync %mask, %p {kind = #nvvm.mma_kind<f8f6f4>} : i32
  llvm.return
}
