// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @f() {
  // expected-error @+1 {{did you mean 'aligned'?}}
  nvvm.cluster.arrive {alligned}
  llvm.return
}

// -----

llvm.func @f() {
  // expected-warning @+1 {{the attribute 'release' has no effect}}
  nvvm.cluster.arrive.relaxed {release}
  llvm.return
}

// -----

llvm.func @f() {
  // expected-warning @+1 {{the attribute 'acquire' has no effect}}
  nvvm.cluster.wait {acquire}
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %i32: i32) {
  // expected-error @+1 {{!llvm.ptr<3> maps to !llvm.ptr<7>}}
  %r = nvvm.mapa %shared, %i32 : !llvm.ptr<3> -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %shared: !llvm.ptr<3>) {
  // expected-error @+1 {{expected !llvm.ptr<3>, found !llvm.ptr}}
  "nvvm.clusterlaunchcontrol.try.cancel"(%generic, %shared) : (!llvm.ptr, !llvm.ptr<3>) -> ()
  llvm.return
}

// -----

llvm.func @f(%i128: i128) {
  // expected-error @+1 {{'is_canceled' gives i1}}
  %r = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %i128 : i32
  llvm.return
}
