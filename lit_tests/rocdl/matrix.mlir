// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: define void @mfma(
// CHECK-NEXT: %8 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %0, <4 x half> %0, <4 x float> %1, i32 1, i32 0, i32 1)
// CHECK-NEXT: %9 = call double @llvm.amdgcn.mfma.f64.4x4x4f64(double %2, double %2, double %2, i32 0, i32 0, i32 5)
// CHECK-NEXT: %10 = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v4i32(<8 x i32> %3, <4 x i32> %4, <4 x float> %1, i32 1, i32 4, i32 2, i32 %5, i32 3, i32 %6)
llvm.func @mfma(%v4f16: vector<4xf16>, %v4f32: vector<4xf32>, %d: f64, %v8i32: vector<8xi32>, %v4i32: vector<4xi32>, %i: i32, %j: i32) {
  %0 = rocdl.mfma.f32.16x16x16f16 %v4f16, %v4f16, %v4f32, 1, 0, bcast_first_32 : (vector<4xf16>, vector<4xf16>, vector<4xf32>) -> vector<4xf32>
  %1 = rocdl.mfma.f64.4x4x4f64 %d, %d, %d, 0, 0, neg_a|neg_c : (f64, f64, f64) -> f64
  %2 = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %v8i32, %v4i32, %v4f32, fp8_e5m2, fp4_e2m1, 2, %i, 3, %j : (vector<8xi32>, vector<4xi32>, vector<4xf32>, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: define void @mfma_22(
// CHECK-NEXT: %3 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %0, <4 x half> %0, <4 x float> %1, i32 1, i32 0, i32 1)
llvm.func @mfma_22(%v4f16: vector<4xf16>, %v4f32: vector<4xf32>) {
  %c1_i32 = llvm.mlir.constant(1 : i32) : i32
  %c0_i32 = llvm.mlir.constant(0 : i32) : i32
  %0 = rocdl.mfma.f32.16x16x16f16 %v4f16, %v4f16, %v4f32, %c1_i32, %c0_i32, %c1_i32 : (vector<4xf16>, vector<4xf16>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: define void @wmma(
// CHECK-NEXT: %3 = call <8 x i32> @llvm.amdgcn.wmma.i32.16x16x64.iu8.v8i32.v8i32(i1 false, <8 x i32> %0, i1 true, <8 x i32> %0, <8 x i32> %0, i1 false, i1 false, i1 false)
// CHECK-NEXT: %4 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.v8f32.v8i32(<8 x i32> %0, <8 x i32> %0, i16 2, <8 x float> %1, i1 true, i1 false)
llvm.func @wmma(%v8i32: vector<8xi32>, %v8f32: vector<8xf32>) {
  %0 = rocdl.wmma.i32.16x16x64.iu8 %v8i32, %v8i32, %v8i32 {signB = true} : (vector<8xi32>, vector<8xi32>, vector<8xi32>) -> vector<8xi32>
  %1 = rocdl.wmma.f32.16x16x64.fp8_bf8 %v8i32, %v8i32, %v8f32, modC = abs {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: define void @wmma_22(
// CHECK-NEXT: %3 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x4.f32.v8f32.v2f32(i1 true, <2 x float> %0, i1 false, <2 x float> %0, i16 1, <8 x float> %1, i1 false, i1 false)
llvm.func @wmma_22(%v2f32: vector<2xf32>, %v8f32: vector<8xf32>) {
  %0 = rocdl.wmma.f32.16x16x4.f32 %v2f32, %v2f32, %v8f32 {signA = true, modC = 1 : i16} : (vector<2xf32>, vector<2xf32>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}
