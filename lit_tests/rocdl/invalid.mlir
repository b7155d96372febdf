// RUN: nvvm-translate %s --split-input-file --verify-diagnostics --chip gfx942

llvm.func @k() {
  // expected-error @below {{i32}}
  %0 = rocdl.workitem.id.x : i64
  llvm.return
}

// -----

llvm.func @k() {
  // expected-error @below {{the range is over i32, not i64}}
  %0 = rocdl.workitem.id.x range <i64, 0, 64> : i32
  llvm.return
}

// -----

llvm.func @k() {
  // expected-error @below {{did you mean 'ds_read'?}}
  rocdl.sched.barrier ds_reed
  llvm.return
}

// -----

llvm.func @k() {
  // expected-error @below {{gfx1250}}
  rocdl.s.wait.tensorcnt 0
  llvm.return
}

// -----

llvm.func @k(%p: i1) {
  // expected-error @below {{expected i32 or i64, found i16}}
  %0 = rocdl.ballot %p : i16
  llvm.return
}

// -----

llvm.func @k(%i: i32, %j: i32) {
  // expected-error @below {{constant}}
  %0 = rocdl.ds_swizzle %i, %j : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @k(%f: f32) {
  // expected-error @below {{from 0 to 15, found 16}}
  %0 = rocdl.update.dpp %f, %f with 273, 16, 15, true : f32
  llvm.return
}

// -----

llvm.func @k(%rsrc: !llvm.ptr<8>, %lds: !llvm.ptr<3>, %i: i32, %j: i32) {
  %c3_i32 = llvm.mlir.constant(3 : i32) : i32
  %c0_i32 = llvm.mlir.constant(0 : i32) : i32
  // expected-error @below {{the size}}
  rocdl.raw.ptr.buffer.load.lds %rsrc, %lds, %c3_i32, %i, %j, %c0_i32, 0
  llvm.return
}

// -----

llvm.func @k(%v4f16: vector<4xf16>, %v4f32: vector<4xf32>) {
  %c1_i32 = llvm.mlir.constant(1 : i32) : i32
  // expected-error @below {{expected 3 operands with the attributes}}
  %0 = rocdl.mfma.f32.16x16x16f16 %v4f16, %v4f16, %v4f32, %c1_i32 : (vector<4xf16>, vector<4xf16>, vector<4xf32>, i32) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @k(%v8f16: vector<8xf16>, %v4f32: vector<4xf32>) {
  // expected-error @below {{gfx950}}
  %0 = rocdl.mfma.f32.16x16x32.f16 %v8f16, %v8f16, %v4f32, 0, 0, none : (vector<8xf16>, vector<8xf16>, vector<4xf32>) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @k(%i: i32) {
  // expected-error @below {{from 0 to 3, found 4}}
  %0 = rocdl.cvt.f32.fp8 %i[4] : f32
  llvm.return
}

// -----

llvm.func @k(%i: i32) {
  %four = llvm.mlir.constant(4 : i32) : i32
  // expected-error @below {{'byteSel' must be from 0 to 3, not 4}}
  %0 = rocdl.cvt.f32.fp8 %i[%four] : f32
  llvm.return
}

// -----

llvm.func @k(%i: i32) {
  // expected-error @below {{'byteSel' must be a constant}}
  %0 = rocdl.cvt.f32.fp8 %i[%i] : f32
  llvm.return
}

// -----

llvm.func @k(%f: f32, %i: i32) {
  // expected-error @below {{expected a type of 32 bits, found i64}}
  %0 = rocdl.cvt.pk.fp8.f32 %f, %f -> %i[true] : i64
  llvm.return
}

// -----

llvm.func @k(%d: f64) {
  // expected-error @below {{expected f32, f16 or bf16, found f64}}
  %0 = rocdl.sin %d f64 -> f64
  llvm.return
}

// -----

llvm.func @k(%i: i32) {
  // expected-error @below {{vector<2xf16>}}
  %0 = rocdl.fdot2 %i, %i, %i : (i32, i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @k(%a: vector<8xf32>) {
  // expected-error @below {{'a' holds f16, and cannot be vector<8xf32>}}
  %0 = rocdl.wmma.f32.16x16x16.f16 %a, %a, %a : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// -----

llvm.func @k(%a: vector<4xf16>, %b: vector<8xf16>, %c: vector<4xf32>, %i: i32) {
  // expected-error @below {{expected 4 operands with the attributes cbsz, abid, or 6 operands}}
  %0 = rocdl.smfmac.f32.16x16x32.f16 %a, %b, %c, %i : (vector<4xf16>, vector<8xf16>, vector<4xf32>, i32) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @k() {
  // expected-error @below {{did you mean 'tensor'?}}
  rocdl.asyncmark stages = tensors
  llvm.return
}

// -----

llvm.func @k(%p: !llvm.ptr<1>) {
  // expected-error @below {{expected !llvm.ptr<3> or !llvm.ptr<15>}}
  rocdl.s.barrier.join %p : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @k(%p: !llvm.ptr<1>, %l: !llvm.ptr<3>) {
  // expected-error @below {{1, 2, 4, 12 or 16, found 8}}
  rocdl.load.to.lds %p, %l, 8, 0, 0 : <1>
  llvm.return
}
