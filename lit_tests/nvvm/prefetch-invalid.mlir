// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @f(%generic: !llvm.ptr) {
  // expected-error @+1 {{takes either a level or tensormap}}
  nvvm.prefetch %generic : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>) {
  // expected-error @+1 {{a tensormap is in !llvm.ptr or !llvm.ptr<4>}}
  nvvm.prefetch tensormap, %global : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr) {
  // expected-error @+1 {{uniform takes L1 and !llvm.ptr}}
  nvvm.prefetch level = L2 uniform, %generic : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>) {
  // expected-error @+1 {{evict_priority takes L2}}
  nvvm.prefetch level = L1, evict_priority = evict_last, %global : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>) {
  // expected-error @+1 {{must be evict_normal or evict_last}}
  nvvm.prefetch level = L2, evict_priority = evict_first, %global : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %i1: i1) {
  // expected-error @+1 {{need tensormap}}
  nvvm.prefetch level = L1, %generic, predicate = %i1 : !llvm.ptr, i1
  llvm.return
}
