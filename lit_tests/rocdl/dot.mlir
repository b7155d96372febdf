// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: define void @floats(
// CHECK-NEXT: call float @llvm.amdgcn.fdot2(<2 x half> %0, <2 x half> %0, float %2, i1 true)
// CHECK-NEXT: call float @llvm.amdgcn.fdot2.f32.bf16(<2 x bfloat> %1, <2 x bfloat> %1, float %2, i1 false)
// CHECK-NEXT: call half @llvm.amdgcn.fdot2.f16.f16(<2 x half> %0, <2 x half> %0, half %3)
llvm.func @floats(%h: vector<2xf16>, %b: vector<2xbf16>, %sum: f32, %half: f16) {
  %0 = rocdl.fdot2 %h, %h, %sum {clamp = true} : (vector<2xf16>, vector<2xf16>, f32) -> f32
  %1 = rocdl.fdot2.f32.bf16 %b, %b, %sum : (vector<2xbf16>, vector<2xbf16>, f32) -> f32
  %2 = rocdl.fdot2.f16.f16 %h, %h, %half : (vector<2xf16>, vector<2xf16>, f16) -> f16
  llvm.return
}

// CHECK-LABEL: define void @packed(
// CHECK-NEXT: call i32 @llvm.amdgcn.udot4(i32 %0, i32 %1, i32 %2, i1 false)
// CHECK-NEXT: call i32 @llvm.amdgcn.sudot8(i1 false, i32 %0, i1 true, i32 %1, i32 %2, i1 true)
// CHECK-NEXT: call float @llvm.amdgcn.dot4.f32.fp8.bf8(i32 %0, i32 %1, float %3)
llvm.func @packed(%a: i32, %b: i32, %c: i32, %sum: f32) {
  %0 = rocdl.udot4 %a, %b, %c : (i32, i32, i32) -> i32
  %1 = rocdl.sudot8 %a, %b, %c <signB = true, clamp = true> : (i32, i32, i32) -> i32
  %2 = rocdl.dot4.f32.fp8.bf8 %a, %b, %sum : (i32, i32, f32) -> f32
  llvm.return
}
