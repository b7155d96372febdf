// RUN: nvvm-translate %s --split-input-file --verify-diagnostics --chip gfx942

llvm.func @k(%i: i32, %c: vector<4xi32>) {
  // expected-error @below {{it needs gfx908 or gfx90a, but the chip is gfx942}}
  %0 = rocdl.mfma.i32.16x16x16i8 %i, %i, %c, 0, 0, none : (i32, i32, vector<4xi32>) -> vector<4xi32>
  llvm.return
}

// -----

llvm.func @k(%a: vector<16xf16>, %c: vector<8xf32>) {
  // expected-error @below {{it needs gfx110x or gfx115x,}}
  %0 = rocdl.wmma.f32.16x16x16.f16 %a, %a, %c : (vector<16xf16>, vector<16xf16>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// -----

llvm.func @k(%a: vector<8xf16>, %c: vector<8xf32>) {
  // expected-error @below {{it needs gfx117x or gfx120x,}}
  %0 = rocdl.wmma.f32.16x16x16.f16 %a, %a, %c : (vector<8xf16>, vector<8xf16>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// -----

llvm.func @k(%i: i32) {
  // expected-error @below {{it needs the feature dot8-insts (gfx11+), but the chip is gfx942}}
  %0 = rocdl.sudot4 %i, %i, %i : (i32, i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @k(%i: i32) {
  // expected-error @below {{it needs gfx10+,}}
  %0 = rocdl.update.dpp %i, %i with 353, 15, 15, true : i32
  llvm.return
}

// -----

llvm.func @k(%b: bf16) {
  // expected-error @below {{(gfx125x)}}
  %0 = rocdl.sqrt %b bf16 -> bf16
  llvm.return
}

// -----

llvm.func @k() {
  // expected-error @below {{(gfx125x)}}
  %0 = rocdl.cluster.id.x : i32
  llvm.return
}

// -----

llvm.func @k(%p: !llvm.ptr<1>, %l: !llvm.ptr<3>) {
  // expected-error @below {{(gfx950)}}
  rocdl.load.to.lds %p, %l, 16, 0, 0 : <1>
  llvm.return
}

// -----

llvm.func @k(%f: f32, %r: !llvm.ptr<8>, %i: i32) {
  // expected-error @below {{it needs gfx6, gfx7 or gfx10+,}}
  %0 = rocdl.raw.ptr.buffer.atomic.fmax %f, %r, %i, %i, 0 : f32
  llvm.return
}

// -----

llvm.func @k(%r: !llvm.ptr<8>, %i: i32) {
  // expected-error @below {{the cache policy gfx12<nt> is for gfx12+, but the chip is gfx942}}
  %0 = rocdl.raw.ptr.buffer.load %r, %i, %i, gfx12<nt> : f32
  llvm.return
}
