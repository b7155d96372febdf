// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @f() {
  // expected-warning @+1 {{the attribute 'code' has no effect}}
  nvvm.exit {code = 1}
  llvm.return
}

// -----

llvm.func @f() {
  // expected-warning @+1 {{the attribute 'id' has no effect}}
  nvvm.breakpoint {id = 1}
  llvm.return
}

// -----

llvm.func @f(%i64: i64) {
  // expected-error @+1 {{expected i32, found i64}}
  "nvvm.nanosleep"(%i64) : (i64) -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{from 0 to 15, found 16}}
  nvvm.pmevent id = 16
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{takes either an id or a mask}}
  nvvm.pmevent id = 1 mask = 1
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{wait or launch_dependents}}
  nvvm.griddepcontrol launch
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{from 24 to 256, in steps of 8, found 100}}
  nvvm.setmaxregister increase 100
  llvm.return
}
