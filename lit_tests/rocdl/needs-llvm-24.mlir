// RUN: nvvm-translate %s --llvm-version 22 --verify-diagnostics

llvm.func @fifth_group(%a: vector<4xi32>, %b: vector<8xi32>) {
  // expected-error @below {{needs LLVM 24}}
  rocdl.tensor.load.to.lds %a, %b, %a, %a, %b, 0 : vector<4xi32>, vector<8xi32>
  llvm.return
}
