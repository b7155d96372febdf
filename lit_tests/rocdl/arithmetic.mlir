// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: define void @math(
// CHECK-NEXT: %3 = call float @llvm.amdgcn.exp2.f32(float %0)
// CHECK-NEXT: %4 = call double @llvm.amdgcn.rcp.f64(double %1)
// CHECK-NEXT: %5 = call float @llvm.amdgcn.fmed3.f32(float %0, float %0, float %0)
llvm.func @math(%f: f32, %d: f64) {
  %0 = rocdl.exp2 %f f32 -> f32
  %1 = rocdl.rcp %d f64 -> f64
  %2 = rocdl.fmed3 %f, %f, %f : f32
  llvm.return
}

// CHECK-LABEL: define void @conversions(
// CHECK-NEXT: %6 = call <2 x half> @llvm.amdgcn.cvt.pkrtz(float %0, float %0)
// CHECK-NEXT: %7 = call float @llvm.amdgcn.cvt.f32.bf8(i32 %1, i32 3)
// CHECK-NEXT: %8 = call i32 @llvm.amdgcn.cvt.pk.fp8.f32(float %0, float %0, i32 %1, i1 true)
// CHECK-NEXT: %9 = call <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.fp4(i32 %1, float %0, i32 2)
// CHECK-NEXT: %10 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f16(<2 x i16> %3, <2 x half> %2, float %0, i1 false)
// CHECK-NEXT: %11 = call <8 x float> @llvm.amdgcn.cvt.scale.pk8.f32.fp8(<2 x i32> %4, i32 %1, i32 1)
llvm.func @conversions(%f: f32, %i: i32, %h: vector<2xf16>, %v2i16: vector<2xi16>, %v2i32: vector<2xi32>) {
  %0 = rocdl.cvt.pkrtz %f, %f : vector<2xf16>
  %1 = rocdl.cvt.f32.bf8 %i[3] : f32
  %2 = rocdl.cvt.pk.fp8.f32 %f, %f -> %i[true] : i32
  %3 = rocdl.cvt.scalef32.pk.f16.fp4 %i[2], %f : vector<2xf16>
  %4 = rocdl.cvt.scalef32.pk.fp8.f16 %h, %f -> %v2i16[false] : vector<2xi16>
  %5 = rocdl.cvt.scale.pk8.f32.fp8 %v2i32, %i[1] : vector<8xf32>
  llvm.return
}

// CHECK-LABEL: define void @pair_as_triton_types_it(
// CHECK-NEXT: %2 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %0, i1 true)
// CHECK-NEXT: %3 = bitcast <2 x float> %2 to i64
llvm.func @pair_as_triton_types_it(%i: i32) {
  %0 = rocdl.cvt.pk.f32.fp8 %i[true] : i64
  llvm.return
}

// CHECK-LABEL: define void @exponential(
// CHECK-NEXT: call half @llvm.exp.f16(half %0)
llvm.func @exponential(%h: f16) {
  %0 = rocdl.exp %h f16 -> f16
  llvm.return
}

// CHECK-LABEL: define void @scaled_conversions(
// CHECK-NEXT: call <2 x half> @llvm.amdgcn.cvt.scalef32.f16.fp8(<2 x half> %2, i32 %1, float %0, i32 3, i1 true)
// CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f16(i32 %4, <2 x half> %2, i32 %1, float %0, i32 1)
// CHECK-NEXT: [[PACKED:%[0-9]+]] = call <6 x i32> @llvm.amdgcn.cvt.scalef32.2xpk16.fp6.f32(<16 x float> %3, <16 x float> %3, float %0)
// CHECK-NEXT: call <32 x bfloat> @llvm.amdgcn.cvt.scalef32.pk32.bf16.fp6(<6 x i32> [[PACKED]], float %0)
llvm.func @scaled_conversions(%scale: f32, %i: i32, %h: vector<2xf16>, %v: vector<16xf32>, %old: i32) {
  %0 = rocdl.cvt.scalef32.f16.fp8 %i[3], %scale -> %h[true] : vector<2xf16>
  %1 = rocdl.cvt.scalef32.sr.pk.fp4.f16 %h, %i, %scale -> %old[1] : i32
  %2 = rocdl.cvt.scalef32.2xpk16.fp6.f32 %v, %v, %scale : vector<6xi32>
  %3 = rocdl.cvt.scalef32.pk32.bf16.fp6 %2, %scale : vector<32xbf16>
  llvm.return
}
