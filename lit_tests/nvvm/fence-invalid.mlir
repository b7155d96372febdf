// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @f() {
  // expected-error @+1 {{cta, cluster, gpu or sys}}
  nvvm.memory.barrier <device>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-warning @+1 {{the attribute 'aligned' has no effect}}
  nvvm.fence.sc.cluster {aligned}
  llvm.return
}

// -----

llvm.func @f() {
  // expected-warning @+1 {{the attribute 'relaxed' has no effect}}
  nvvm.fence.mbarrier.init {relaxed}
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{order must be acquire or release, not acq_rel}}
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<acq_rel>}
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{kind must be alias, async, async.global or async.shared}}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<tensormap>}
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{async.shared needs a space}}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>}
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{only async.shared takes a space}}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async>, space = #nvvm.shared_space<cta>}
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr) {
  %c64 = llvm.mlir.constant(64 : i32) : i32
  // expected-error @+1 {{the size must be 128, not 64}}
  nvvm.fence.proxy.acquire <gpu> %generic, %c64
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{the size must be a constant}}
  nvvm.fence.proxy.acquire <gpu> %generic, %i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{to_proxy must be tensormap, not async}}
  nvvm.fence.proxy.release <gpu> to_proxy = <async>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{fromProxy must be generic, not alias}}
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<acquire>, fromProxy = #nvvm.proxy_kind<alias>}
  llvm.return
}
