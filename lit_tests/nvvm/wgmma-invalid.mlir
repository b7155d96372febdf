// RUN: nvvm-translate %s --split-input-file --verify-diagnostics

llvm.func @k() {
  // expected-warning @below {{the attribute 'aligned' has no effect}}
  nvvm.wgmma.fence.aligned {aligned}
  llvm.return
}

// -----

llvm.func @k() {
  // expected-warning @below {{the attribute 'group' has no effect}}
  nvvm.wgmma.commit.group.sync.aligned {group = 1}
  llvm.return
}

// -----

llvm.func @k() {
  // expected-error @below {{found -1}}
  nvvm.wgmma.wait.group.sync.aligned -1
  llvm.return
}

// -----

llvm.func @k(%l: i64, %m: i64, %acc4f32: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error @below {{for f16, k is 16, not 8}}
  %r = nvvm.wgmma.mma_async %l, %m, %acc4f32, <m = 64, n = 8, k = 8>,
    D[<f32>, <one>], A[<f16>, <one>, <row>], B[<f16>, <one>, <col>]
    : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @k(%l: i64, %m: i64, %acc4f32: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error @below {{D takes 8 registers, not 4}}
  %r = nvvm.wgmma.mma_async %l, %m, %acc4f32, <m = 64, n = 16, k = 16>,
    D[<f32>, <one>], A[<f16>, <one>, <row>], B[<f16>, <one>, <col>]
    : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @k(%l: i64, %m: i64, %acc2f16: !llvm.struct<(vector<2xf16>, vector<2xf16>)>) {
  // expected-error @below {{when A is bf16, D is f32, not f16}}
  %r = nvvm.wgmma.mma_async %l, %m, %acc2f16, <m = 64, n = 8, k = 16>,
    D[<f16>, <one>], A[<bf16>, <one>, <row>], B[<bf16>, <one>, <col>]
    : !llvm.struct<(vector<2xf16>, vector<2xf16>)> -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  llvm.return
}

// -----

llvm.func @k(%l: i64, %m: i64, %acc4f32: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error @below {{only f16 and bf16 can be transposed}}
  %r = nvvm.wgmma.mma_async %l, %m, %acc4f32, <m = 64, n = 8, k = 8>,
    D[<f32>, <one>], A[<tf32>, <one>, <row>], B[<tf32>, <one>, <row>]
    : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @k(%l: i64, %m: i64, %acc4i32: !llvm.struct<(i32, i32, i32, i32)>) {
  // expected-error @below {{integer inputs cannot be negated}}
  %r = nvvm.wgmma.mma_async %l, %m, %acc4i32, <m = 64, n = 8, k = 32>,
    D[<s32>, <one>], A[<s8>, <neg>, <row>], B[<s8>, <one>, <col>]
    : !llvm.struct<(i32, i32, i32, i32)> -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

// -----

llvm.func @k(%l: i64, %m: i64, %acc4f32: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error @below {{satfinite is for s8 and u8, not f16}}
  %r = nvvm.wgmma.mma_async %l, %m, %acc4f32, <m = 64, n = 8, k = 16>,
    D[<f32>, <one>, <satfinite>], A[<f16>, <one>, <row>], B[<f16>, <one>, <col>]
    : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}
