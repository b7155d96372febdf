// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @f(%f32: f32) {
  // expected-error @+1 {{rnd must be rn, rz or rna, not none}}
  %r = nvvm.convert.float.to.tf32 %f32
  llvm.return
}

// -----

llvm.func @f(%f32: f32) {
  // expected-error @+1 {{relu takes rnd rn or rz}}
  %r = nvvm.convert.float.to.tf32 %f32 {rnd = #nvvm.fp_rnd_mode<rna>, relu = true}
  llvm.return
}

// -----

llvm.func @f(%f32: f32) {
  // expected-error @+1 {{rnd rs and the operand of random bits go together}}
  %r = nvvm.convert.f32x2.to.f16x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xf16>
  llvm.return
}

// -----

llvm.func @f(%f32: f32) {
  // expected-error @+1 {{rnd must be rn, rz or rs, not rm}}
  %r = nvvm.convert.f32x2.to.bf16x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rm>} : vector<2xbf16>
  llvm.return
}

// -----

llvm.func @f(%f32: f32) {
  // expected-error @+1 {{for f8E5M2, sat must be satfinite}}
  %r = nvvm.convert.f32x2.to.f8x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rn>} : i16 (f8E5M2)
  llvm.return
}

// -----

llvm.func @f(%f32: f32) {
  // expected-error @+1 {{takes no relu}}
  %r = nvvm.convert.f32x2.to.f8x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rz>, relu = true} : i16 (f8E8M0FNU)
  llvm.return
}

// -----

llvm.func @f(%f32: f32) {
  // expected-error @+1 {{expected f6E2M3FN or f6E3M2FN, found f8E5M2}}
  %r = nvvm.convert.f32x2.to.f6x2 %f32, %f32 : i16 (f8E5M2)
  llvm.return
}

// -----

llvm.func @f(%f32: f32) {
  // expected-error @+1 {{expected f4E2M1FN, found f6E2M3FN}}
  %r = nvvm.convert.f32x2.to.f4x2 %f32, %f32 : i8 (f6E2M3FN)
  llvm.return
}

// -----

llvm.func @f(%f32: f32) {
  // expected-error @+1 {{expected i16 or vector<2xi8>, found i8}}
  %r = nvvm.convert.f32x2.to.s2f6x2 %f32, %f32 : i8
  llvm.return
}

// -----

llvm.func @f(%floats: vector<4xf32>, %i32: i32) {
  // expected-error @+1 {{expected f8E4M3FN or f8E5M2}}
  %r = nvvm.convert.f32x4.to.f8x4 %floats, %i32 : vector<4xf32> -> vector<4xi8> (f8E8M0FNU)
  llvm.return
}

// -----

llvm.func @f(%floats: vector<4xf32>, %i32: i32) {
  // expected-error @+1 {{expected f6E2M3FN or f6E3M2FN}}
  %r = nvvm.convert.f32x4.to.f6x4 %floats, %i32 : vector<4xf32> -> vector<4xi8> (f4E2M1FN)
  llvm.return
}

// -----

llvm.func @f(%floats: vector<4xf32>, %i32: i32) {
  // expected-error @+1 {{expected f4E2M1FN, found f16}}
  %r = nvvm.convert.f32x4.to.f4x4 %floats, %i32 : vector<4xf32> -> i16 (f16)
  llvm.return
}

// -----

llvm.func @f(%halves: vector<2xf16>) {
  // expected-error @+1 {{expected f8E4M3FN or f8E5M2}}
  %r = nvvm.convert.f16x2.to.f8x2 %halves : vector<2xf16> -> i16 (f8E8M0FNU)
  llvm.return
}

// -----

llvm.func @f(%halves: vector<2xf16>) {
  // expected-error @+1 {{expected i16 or vector<2xi8>, found i32}}
  %r = nvvm.convert.f16x2.to.f6x2 %halves : vector<2xf16> -> i32 (f6E2M3FN)
  llvm.return
}

// -----

llvm.func @f(%halves: vector<2xf16>) {
  // expected-error @+1 {{expected f4E2M1FN}}
  %r = nvvm.convert.f16x2.to.f4x2 %halves : vector<2xf16> -> i8 (f8E5M2)
  llvm.return
}

// -----

llvm.func @f(%bfloats: vector<2xbf16>) {
  // expected-error @+1 {{for f8E8M0FNU, rnd must be rz or rp, not rn}}
  %r = nvvm.convert.bf16x2.to.f8x2 %bfloats {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xbf16> -> i16 (f8E8M0FNU)
  llvm.return
}

// -----

llvm.func @f(%bfloats: vector<2xbf16>) {
  // expected-error @+1 {{expected f6E2M3FN or f6E3M2FN}}
  %r = nvvm.convert.bf16x2.to.f6x2 %bfloats : vector<2xbf16> -> i16 (f4E2M1FN)
  llvm.return
}

// -----

llvm.func @f(%bfloats: vector<2xbf16>) {
  // expected-error @+1 {{rnd must be rn or rz, not rp}}
  %r = nvvm.convert.bf16x2.to.f4x2 %bfloats {rnd = #nvvm.fp_rnd_mode<rp>} : vector<2xbf16> -> i8 (f4E2M1FN)
  llvm.return
}

// -----

llvm.func @f(%bfloats: vector<2xbf16>) {
  // expected-error @+1 {{expected i16 or vector<2xi8>, found i32}}
  %r = nvvm.convert.bf16x2.to.s2f6x2 %bfloats : vector<2xbf16> -> i32
  llvm.return
}

// -----

llvm.func @f(%bytes: vector<2xi8>) {
  // expected-error @+1 {{expected f8E4M3FN or f8E5M2}}
  %r = nvvm.convert.f8x2.to.f16x2 %bytes : vector<2xi8> (f8E8M0FNU) -> vector<2xf16>
  llvm.return
}

// -----

llvm.func @f(%bytes: vector<2xi8>) {
  // expected-error @+1 {{expected f6E2M3FN or f6E3M2FN}}
  %r = nvvm.convert.f6x2.to.f16x2 %bytes : vector<2xi8> (f8E5M2) -> vector<2xf16>
  llvm.return
}

// -----

llvm.func @f(%i8: i8) {
  // expected-error @+1 {{expected f4E2M1FN}}
  %r = nvvm.convert.f4x2.to.f16x2 %i8 : i8 (f6E2M3FN) -> vector<2xf16>
  llvm.return
}

// -----

llvm.func @f(%bytes: vector<2xi8>, %i16: i16) {
  // expected-error @+1 {{f8E8M0FNU takes no scale, sat or relu}}
  %r = nvvm.convert.f8x2.to.bf16x2 %bytes, %i16 : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
  llvm.return
}

// -----

llvm.func @f(%bytes: vector<2xi8>) {
  // expected-error @+1 {{sat must be none or satfinite, not sat}}
  %r = nvvm.convert.f6x2.to.bf16x2 %bytes {sat = #nvvm.sat_mode<sat>} : vector<2xi8> (f6E2M3FN) -> vector<2xbf16>
  llvm.return
}

// -----

llvm.func @f(%i8: i8) {
  // expected-error @+1 {{expected f4E2M1FN, found bf16}}
  %r = nvvm.convert.f4x2.to.bf16x2 %i8 : i8 (bf16) -> vector<2xbf16>
  llvm.return
}

// -----

llvm.func @f(%bytes: vector<2xi8>) {
  // expected-error @+1 {{sat must be none or satfinite, not sat}}
  %r = nvvm.convert.s2f6x2.to.bf16x2 %bytes {sat = #nvvm.sat_mode<sat>} : vector<2xi8> -> vector<2xbf16>
  llvm.return
}
