// RUN: nvvm-translate %s --llvm-version 24 --verify-diagnostics

llvm.func @negated(%a: vector<2xf32>, %c: vector<8xf32>) {
  // expected-error @below {{in LLVM 24 this instruction cannot negate A or B}}
  %x = rocdl.wmma.f32.16x16x4.f32 %a, %a, %c {signA = true}
    : (vector<2xf32>, vector<2xf32>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}
