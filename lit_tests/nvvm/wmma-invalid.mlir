// RUN: nvvm-translate %s --split-input-file --verify-diagnostics

llvm.func @k(%shared: !llvm.ptr<3>, %i: i32) {
  // expected-error @below {{for tf32 the shape is m16n16k8, not m16n16k16}}
  %r = nvvm.wmma.load %shared, %i {eltype = #nvvm.mma_type<tf32>, frag = #nvvm.mma_frag<a>, k = 16 : i32, layout = #nvvm.mma_layout<row>, m = 16 : i32, n = 16 : i32}
    : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

// -----

llvm.func @k(%shared: !llvm.ptr<3>, %i: i32) {
  // expected-error @below {{fragment a holds f16, s8, u8, tf32 or f64, not f32}}
  %r = nvvm.wmma.load %shared, %i {eltype = #nvvm.mma_type<f32>, frag = #nvvm.mma_frag<a>, k = 16 : i32, layout = #nvvm.mma_layout<row>, m = 16 : i32, n = 16 : i32}
    : (!llvm.ptr<3>) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @k(%shared: !llvm.ptr<3>, %i: i32) {
  // expected-error @below {{the result is !llvm.struct<(f64, f64)>, not f64}}
  %r = nvvm.wmma.load %shared, %i {eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<c>, k = 4 : i32, layout = #nvvm.mma_layout<row>, m = 8 : i32, n = 8 : i32}
    : (!llvm.ptr<3>) -> f64
  llvm.return
}

// -----

llvm.func @k(%glob: !llvm.ptr<1>, %i: i32, %f: f32) {
  // expected-error @below {{the fragment is 8 x f32, not 4 x f32}}
  nvvm.wmma.store %glob, %i, %f, %f, %f, %f {eltype = #nvvm.mma_type<f32>, k = 16 : i32, layout = #nvvm.mma_layout<col>, m = 16 : i32, n = 16 : i32}
    : !llvm.ptr<1>, f32, f32, f32, f32
  llvm.return
}

// -----

llvm.func @k(%d: f64, %f: f32) {
  // expected-error @below {{for f64, eltypeB is f64, not f32}}
  %r = nvvm.wmma.mma %d, %d, %f, %f
    {eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f32>, k = 4 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, m = 8 : i32, n = 8 : i32}
    : (f64, f64, f32, f32) -> !llvm.struct<(f32, f32)>
  llvm.return
}

// -----

llvm.func @k(%d: f64) {
  // expected-error @below {{the operand list is 4 x f64, not 3 x f64}}
  %r = nvvm.wmma.mma %d, %d, %d
    {eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>, k = 4 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, m = 8 : i32, n = 8 : i32}
    : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  llvm.return
}
