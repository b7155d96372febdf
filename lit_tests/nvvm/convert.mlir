// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: @from_f32(
llvm.func @from_f32(%a: f32, %b: f32, %random: i32, %scales: i16) {
  // CHECK-NEXT: call i32 @llvm.nvvm.f2tf32.rna(float %0)
  %r0 = nvvm.convert.float.to.tf32 %a {rnd = #nvvm.fp_rnd_mode<rna>}
  // CHECK-NEXT: call i32 @llvm.nvvm.f2tf32.rz.relu.satfinite(float %0)
  %r1 = nvvm.convert.float.to.tf32 %a {rnd = #nvvm.fp_rnd_mode<rz>, sat = #nvvm.sat_mode<satfinite>, relu = true}
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.ff2f16x2.rn.relu(float %0, float %1)
  %r2 = nvvm.convert.f32x2.to.f16x2 %a, %b {rnd = #nvvm.fp_rnd_mode<rn>, relu = true} : vector<2xf16>
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rs.satfinite(float %0, float %1, i32 %2)
  %r3 = nvvm.convert.f32x2.to.bf16x2 %a, %b, %random {rnd = #nvvm.fp_rnd_mode<rs>, sat = #nvvm.sat_mode<satfinite>} : vector<2xbf16>
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.e4m3x2.rn(float %0, float %1)
  %r4 = nvvm.convert.f32x2.to.f8x2 %a, %b {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : i16 (f8E4M3FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.ue8m0x2.rp(float %0, float %1)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %r5 = nvvm.convert.f32x2.to.f8x2 %a, %b {rnd = #nvvm.fp_rnd_mode<rp>} : vector<2xi8> (f8E8M0FNU)
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite(float %0, float %1)
  %r6 = nvvm.convert.f32x2.to.f6x2 %a, %b {relu = true} : i16 (f6E3M2FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.e2m1x2.rn.satfinite(float %0, float %1)
  // CHECK-NEXT: trunc i16 %{{[0-9]+}} to i8
  %r7 = nvvm.convert.f32x2.to.f4x2 %a, %b : i8 (f4E2M1FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.s2f6x2.rn.satfinite.scale.n2.ue8m0(float %0, float %1, i16 %3)
  %r8 = nvvm.convert.f32x2.to.s2f6x2 %a, %b, %scales : i16
  llvm.return
}

// CHECK-LABEL: @stochastic(
llvm.func @stochastic(%v: vector<4xf32>, %random: i32) {
  // CHECK-NEXT: call <4 x i8> @llvm.nvvm.f32x4.to.e5m2x4.rs.satfinite(<4 x float> %0, i32 %1)
  %r0 = nvvm.convert.f32x4.to.f8x4 %v, %random : vector<4xf32> -> vector<4xi8> (f8E5M2)
  // CHECK-NEXT: call <4 x i8> @llvm.nvvm.f32x4.to.e2m3x4.rs.relu.satfinite(<4 x float> %0, i32 %1)
  %r1 = nvvm.convert.f32x4.to.f6x4 %v, %random {relu = true} : vector<4xf32> -> vector<4xi8> (f6E2M3FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite(<4 x float> %0, i32 %1)
  %r2 = nvvm.convert.f32x4.to.f4x4 %v, %random : vector<4xf32> -> i16 (f4E2M1FN)
  llvm.return
}

// CHECK-LABEL: @from_halves(
llvm.func @from_halves(%h: vector<2xf16>, %b: vector<2xbf16>) {
  // CHECK-NEXT: call i16 @llvm.nvvm.f16x2.to.e5m2x2.rn.relu(<2 x half> %0)
  %r0 = nvvm.convert.f16x2.to.f8x2 %h {relu = true} : vector<2xf16> -> i16 (f8E5M2)
  // CHECK-NEXT: call i16 @llvm.nvvm.f16x2.to.e2m3x2.rn.satfinite(<2 x half> %0)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %r1 = nvvm.convert.f16x2.to.f6x2 %h : vector<2xf16> -> vector<2xi8> (f6E2M3FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.f16x2.to.e2m1x2.rn.satfinite(<2 x half> %0)
  // CHECK-NEXT: trunc i16 %{{[0-9]+}} to i8
  %r2 = nvvm.convert.f16x2.to.f4x2 %h : vector<2xf16> -> i8 (f4E2M1FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.e4m3x2.rn.satfinite(<2 x bfloat> %1)
  %r3 = nvvm.convert.bf16x2.to.f8x2 %b {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : vector<2xbf16> -> i16 (f8E4M3FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.ue8m0x2.rz(<2 x bfloat> %1)
  %r4 = nvvm.convert.bf16x2.to.f8x2 %b {rnd = #nvvm.fp_rnd_mode<rz>} : vector<2xbf16> -> i16 (f8E8M0FNU)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.e3m2x2.rn.satfinite(<2 x bfloat> %1)
  %r5 = nvvm.convert.bf16x2.to.f6x2 %b : vector<2xbf16> -> i16 (f6E3M2FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.e2m1x2.rn.relu.satfinite(<2 x bfloat> %1)
  // CHECK-NEXT: trunc i16 %{{[0-9]+}} to i8
  %r6 = nvvm.convert.bf16x2.to.f4x2 %b {relu = true} : vector<2xbf16> -> i8 (f4E2M1FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.s2f6x2.rn.satfinite.scale.n2.ue8m0(<2 x bfloat> %1, i16 32639)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %r7 = nvvm.convert.bf16x2.to.s2f6x2 %b : vector<2xbf16> -> vector<2xi8>
  llvm.return
}

// CHECK-LABEL: @to_halves(
llvm.func @to_halves(%bytes: vector<2xi8>, %nibbles: i8, %scales: i16) {
  // CHECK-NEXT: bitcast <2 x i8> %0 to i16
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.e4m3x2.to.f16x2.rn(i16 %{{[0-9]+}})
  %r0 = nvvm.convert.f8x2.to.f16x2 %bytes : vector<2xi8> (f8E4M3FN) -> vector<2xf16>
  // CHECK-NEXT: bitcast <2 x i8> %0 to i16
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.e2m3x2.to.f16x2.rn.relu(i16 %{{[0-9]+}})
  %r1 = nvvm.convert.f6x2.to.f16x2 %bytes {relu = true} : vector<2xi8> (f6E2M3FN) -> vector<2xf16>
  // CHECK-NEXT: zext i8 %1 to i16
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.e2m1x2.to.f16x2.rn(i16 %{{[0-9]+}})
  %r2 = nvvm.convert.f4x2.to.f16x2 %nibbles : i8 (f4E2M1FN) -> vector<2xf16>
  // CHECK-NEXT: bitcast <2 x i8> %0 to i16
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.ue8m0x2.to.bf16x2(i16 %{{[0-9]+}})
  %r3 = nvvm.convert.f8x2.to.bf16x2 %bytes : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
  // CHECK-NEXT: bitcast <2 x i8> %0 to i16
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.e5m2x2.to.bf16x2.rn.scale.n2.ue8m0(i16 %{{[0-9]+}}, i16 %2)
  %r4 = nvvm.convert.f8x2.to.bf16x2 %bytes, %scales : vector<2xi8> (f8E5M2) -> vector<2xbf16>
  // CHECK-NEXT: bitcast <2 x i8> %0 to i16
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.e3m2x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0(i16 %{{[0-9]+}}, i16 32639)
  %r5 = nvvm.convert.f6x2.to.bf16x2 %bytes {sat = #nvvm.sat_mode<satfinite>} : vector<2xi8> (f6E3M2FN) -> vector<2xbf16>
  // CHECK-NEXT: zext i8 %1 to i16
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.e2m1x2.to.bf16x2.rn.relu.scale.n2.ue8m0(i16 %{{[0-9]+}}, i16 %2)
  %r6 = nvvm.convert.f4x2.to.bf16x2 %nibbles, %scales {relu = true} : i8 (f4E2M1FN) -> vector<2xbf16>
  // CHECK-NEXT: bitcast <2 x i8> %0 to i16
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.s2f6x2.to.bf16x2.rn.scale.n2.ue8m0(i16 %{{[0-9]+}}, i16 32639)
  %r7 = nvvm.convert.s2f6x2.to.bf16x2 %bytes : vector<2xi8> -> vector<2xbf16>
  llvm.return
}
