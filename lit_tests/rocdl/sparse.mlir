// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: define void @smfmac(
// CHECK-NEXT: call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x32.f16(<4 x half> %0, <8 x half> %1, <4 x float> %2, i32 %3, i32 0, i32 2)
llvm.func @smfmac(%a: vector<4xf16>, %b: vector<8xf16>, %c: vector<4xf32>, %index: i32) {
  %0 = rocdl.smfmac.f32.16x16x32.f16 %a, %b, %c, %index, 0, 2
    : (vector<4xf16>, vector<8xf16>, vector<4xf32>, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: define void @swmmac(
// CHECK-NEXT: call <8 x i32> @llvm.amdgcn.swmmac.i32.16x16x32.iu8.v8i32.v2i32.v4i32.i32(i1 true, <2 x i32> %0, i1 false, <4 x i32> %1, <8 x i32> %2, i32 %5, i1 false)
// CHECK-NEXT: call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x128.bf8.fp8.v8f32.v8i32.v16i32.i32(<8 x i32> %2, <16 x i32> %3, <8 x float> %4, i32 %5, i1 false, i1 true)
llvm.func @swmmac(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<8xi32>, %d: vector<16xi32>, %e: vector<8xf32>, %index: i32) {
  %0 = rocdl.swmmac.i32.16x16x32.iu8 %a, %b, %c, %index {signA = true}
    : (vector<2xi32>, vector<4xi32>, vector<8xi32>, i32) -> vector<8xi32>
  %1 = rocdl.swmmac.f32.16x16x128.bf8.fp8 %c, %d, %e, %index <reuseB = true>
    : (vector<8xi32>, vector<16xi32>, vector<8xf32>, i32) -> vector<8xf32>
  llvm.return
}
