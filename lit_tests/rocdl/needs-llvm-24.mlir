// RUN: nvvm-translate %s --llvm-version 22 --verify-diagnostics

llvm.func @named_barrier(%barrier: !llvm.ptr<15>) {
  // expected-error @below {{needs LLVM 24}}
  rocdl.s.barrier.join %barrier : !llvm.ptr<15>
  llvm.return
}
