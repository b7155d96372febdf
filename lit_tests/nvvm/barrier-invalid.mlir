// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @f() {
  %c16 = llvm.mlir.constant(16 : i32) : i32
  // expected-error @+1 {{the barrier id must be from 0 to 15, not 16}}
  nvvm.barrier id = %c16
  llvm.return
}

// -----

llvm.func @f(%i32: i32) {
  %c48 = llvm.mlir.constant(48 : i32) : i32
  // expected-error @+1 {{in steps of 32}}
  nvvm.barrier id = %i32 number_of_threads = %c48
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{only a barrier with a reduction has a result}}
  %r = nvvm.barrier -> i32
  llvm.return
}

// -----

llvm.func @f() {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  // expected-error @+1 {{number_of_threads must be from 32}}
  nvvm.barrier.arrive number_of_threads = %c0
  llvm.return
}

// -----

llvm.func @f(%i32: i32) {
  %c16 = llvm.mlir.constant(16 : i32) : i32
  // expected-error @+1 {{the barrier id must be from 0 to 15, not 16}}
  %r = nvvm.barrier.reduction #nvvm.reduction<and> %i32 id = %c16 -> i32
  llvm.return
}

// -----

llvm.func @f(%i32: i32) {
  // expected-error @+1 {{popc, and or or}}
  %r = nvvm.barrier.reduction #nvvm.reduction<xor> %i32 -> i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{unknown attribute 'alined'; did you mean 'aligned'?}}
  nvvm.barrier0 {alined = false}
  llvm.return
}

// -----

llvm.func @f(%i64: i64) {
  // expected-error @+1 {{expected i32, found i64}}
  nvvm.bar.warp.sync %i64 : i64
  llvm.return
}
