// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: define void @mlir_19(
// CHECK-NEXT: call range(i32 0, 64) i32 @llvm.amdgcn.workitem.id.x()
// CHECK-NEXT: call void @llvm.amdgcn.s.waitcnt(i32 49279)
// CHECK-NEXT: call float @llvm.amdgcn.cvt.f32.fp8(i32 %0, i32 2)
llvm.func @mlir_19(%bytes: i32) {
  %two = llvm.mlir.constant(2 : i32) : i32
  %0 = rocdl.workitem.id.x {range = array<i32: 0, 64>} : i32
  rocdl.waitcnt 49279
  %1 = rocdl.cvt.f32.fp8 %bytes[%two] : f32
  llvm.return
}

// CHECK-LABEL: define void @mlir_21(
// CHECK-NEXT: call <8 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu8.v8i32.v4i32(i1 true, <4 x i32> %0, i1 false, <4 x i32> %0, <8 x i32> %1, i1 false)
// CHECK-NEXT: call void @llvm.amdgcn.s.barrier.signal(i32 -1)
// CHECK-NEXT: call void @llvm.amdgcn.s.wait.dscnt(i16 3)
llvm.func @mlir_21(%a: vector<4xi32>, %c: vector<8xi32>) {
  %yes = llvm.mlir.constant(true) : i1
  %no = llvm.mlir.constant(false) : i1
  %0 = rocdl.wmma.i32.16x16x16.iu8 %yes, %a, %no, %a, %c, %no
    : (i1, vector<4xi32>, i1, vector<4xi32>, vector<8xi32>, i1) -> vector<8xi32>
  rocdl.s.barrier.signal -1
  "rocdl.s.wait.dscnt"() <{id = 3 : i16}> : () -> ()
  llvm.return
}

// CHECK-LABEL: define void @between_21_and_22(
// CHECK-NEXT: call void @llvm.amdgcn.s.barrier.init(ptr addrspace(3) %0, i32 2)
// CHECK-NEXT: call void @llvm.amdgcn.s.barrier.join(ptr addrspace(3) %0)
// CHECK-NEXT: call i32 @llvm.amdgcn.s.get.barrier.state(i32 1)
llvm.func @between_21_and_22(%barrier: !llvm.ptr<3>) {
  rocdl.s.barrier.init %barrier, 2
  rocdl.s.barrier.join %barrier
  %0 = rocdl.s.get.barrier.state 1 : i32
  llvm.return
}

// CHECK-LABEL: define void @triton_3_3(
// CHECK-NEXT: call <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.bf8(i32 %0, float %1, i1 true)
// CHECK-NEXT: call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %2, ptr addrspace(3) %3, i32 4, i32 0, i32 0)
llvm.func @triton_3_3(%bytes: i32, %scale: f32, %from: !llvm.ptr<1>, %to: !llvm.ptr<3>) {
  %high = llvm.mlir.constant(true) : i1
  %size = llvm.mlir.constant(4 : i32) : i32
  %zero = llvm.mlir.constant(0 : i32) : i32
  %0 = rocdl.cvt.scalef32.pk.f32.bf8 %bytes[%high], %scale : vector<2xf32>
  rocdl.global.load.lds %from, %to, %size, %zero, %zero
  llvm.return
}

// Triton names another type for the result, and later casts it as if it had that type.
// CHECK-LABEL: define void @triton_3_4(
// CHECK-NEXT: [[BYTES:%[0-9]+]] = call i32 @llvm.amdgcn.cvt.pk.fp8.f32(float %0, float %0, i32 %1, i1 false)
// CHECK-NEXT: bitcast i32 [[BYTES]] to <2 x i16>
llvm.func @triton_3_4(%f: f32, %old: i32) {
  %0 = rocdl.cvt.pk.fp8.f32 %f, %f -> %old[false] : vector<2xi16>
  llvm.return
}

// CHECK-LABEL: define void @triton_3_5(
// CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.v8f32.v2i32(<2 x i32> %0, <2 x i32> %0, <8 x float> %1)
// CHECK-NEXT: call <8 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu8.v8i32.v2i32(i1 true, <2 x i32> %0, i1 true, <2 x i32> %0, <8 x i32> %2, i1 true)
llvm.func @triton_3_5(%a: vector<2xi32>, %f: vector<8xf32>, %i: vector<8xi32>) {
  %yes = llvm.mlir.constant(true) : i1
  %0 = llvm.call_intrinsic "llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.bf8.v8f32.v8fp8"(%a, %a, %f)
    : (vector<2xi32>, vector<2xi32>, vector<8xf32>) -> vector<8xf32>
  %1 = llvm.call_intrinsic "llvm.amdgcn.wmma.i32.16x16x16.iu8.v8i32.v8iu8"(%yes, %a, %yes, %a, %i, %yes)
    : (i1, vector<2xi32>, i1, vector<2xi32>, vector<8xi32>, i1) -> vector<8xi32>
  llvm.return
}

// CHECK-LABEL: define void @triton_3_6(
// CHECK-NEXT: @llvm.amdgcn.wmma.i32.16x16x64.iu8.v8i32.v8i32(i1 true, <8 x i32> %0, i1 true, <8 x i32> %0, <8 x i32> %0, i1 true, i1 true, i1 false)
llvm.func @triton_3_6(%a: vector<8xi32>) {
  %yes = llvm.mlir.constant(true) : i1
  %0 = llvm.call_intrinsic "llvm.amdgcn.wmma.i32.16x16x64.iu8"(%yes, %a, %yes, %a, %a, %yes, %yes)
    : (i1, vector<8xi32>, i1, vector<8xi32>, vector<8xi32>, i1, i1) -> vector<8xi32>
  llvm.return
}

// CHECK-LABEL: define void @triton_3_8(
// CHECK-NEXT: call void @llvm.amdgcn.tensor.load.to.lds(<4 x i32> %0, <8 x i32> %1, <4 x i32> %0, <4 x i32> %0, <8 x i32> %1, i32 1)
// CHECK-NEXT: call <4 x float> @llvm.amdgcn.mfma.f32.4x4x1f32(float %2, float %2, <4 x float> %3, i32 1, i32 2, i32 3)
llvm.func @triton_3_8(%a: vector<4xi32>, %b: vector<8xi32>, %f: f32, %c: vector<4xf32>) {
  rocdl.tensor.load.to.lds %a, %b, %a, %a, %b cachepolicy 1 : vector<4xi32>, vector<8xi32>
  %0 = rocdl.mfma.f32.4x4x1f32 %f, %f, %c, 1, 2, 3 : (f32, f32, vector<4xf32>) -> vector<4xf32>
  llvm.return
}
