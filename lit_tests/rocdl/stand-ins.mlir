// RUN: nvvm-translate %s --llvm-version 22 | FileCheck %s
// RUN: nvvm-translate %s | FileCheck %s --check-prefix=PLAIN

// 16240 is vmcnt(0).
// CHECK-LABEL: define void @copies(
// CHECK-NEXT: call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 16, i32 8, i32 2)
// CHECK-NEXT: call void @llvm.amdgcn.load.to.lds.p1(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 4, i32 4, i32 4)
// CHECK-NEXT: call void @llvm.donothing()
// CHECK-NEXT: call void @llvm.amdgcn.s.waitcnt(i32 16240)
// CHECK-NEXT: call void @llvm.donothing()
// CHECK-NEXT: call void @llvm.amdgcn.s.waitcnt(i32 16240)
// PLAIN-LABEL: define void @copies(
// PLAIN-NEXT: @llvm.amdgcn.global.load.async.lds(
// PLAIN-NEXT: @llvm.amdgcn.load.async.to.lds.p1(
// PLAIN-NEXT: @llvm.amdgcn.asyncmark()
// PLAIN-NEXT: @llvm.amdgcn.wait.asyncmark(i16 1)
// PLAIN-NEXT: @llvm.amdgcn.asyncmark()
// PLAIN-NEXT: @llvm.amdgcn.wait.asyncmark(i16 2)
llvm.func @copies(%from: !llvm.ptr<1>, %to: !llvm.ptr<3>) {
  %four = llvm.mlir.constant(4 : i32) : i32
  %two = llvm.mlir.constant(2 : i16) : i16
  rocdl.global.load.async.lds %from, %to, 16, 8, 2 : !llvm.ptr<1>, !llvm.ptr<3>
  llvm.call_intrinsic "llvm.amdgcn.load.async.to.lds"(%from, %to, %four, %four, %four)
    : (!llvm.ptr<1>, !llvm.ptr<3>, i32, i32, i32) -> ()
  rocdl.asyncmark
  rocdl.wait.asyncmark 1
  llvm.call_intrinsic "llvm.amdgcn.asyncmark"() : () -> ()
  llvm.call_intrinsic "llvm.amdgcn.wait.asyncmark"(%two) : (i16) -> ()
  llvm.return
}

// CHECK-LABEL: define void @fifth_group(
// CHECK-NEXT: call void @llvm.amdgcn.tensor.load.to.lds(<4 x i32> %0, <8 x i32> %1, <4 x i32> %0, <4 x i32> %0, i32 0)
llvm.func @fifth_group(%a: vector<4xi32>, %b: vector<8xi32>) {
  rocdl.tensor.load.to.lds %a, %b, %a, %a, %b, 0 : vector<4xi32>, vector<8xi32>
  llvm.return
}

// CHECK-LABEL: define void @scalar_load(
// CHECK-NEXT: [[BITS:%[0-9]+]] = ptrtoint ptr addrspace(8) %0 to i128
// CHECK-NEXT: [[WORDS:%[0-9]+]] = bitcast i128 [[BITS]] to <4 x i32>
// CHECK-NEXT: call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> [[WORDS]], i32 %1, i32 1)
// PLAIN-LABEL: define void @scalar_load(
// PLAIN-NEXT: call float @llvm.amdgcn.ptr.s.buffer.load.f32(ptr addrspace(8) %0, i32 %1, i32 1), !invariant.load
llvm.func @scalar_load(%buffer: !llvm.ptr<8>, %offset: i32) {
  %0 = rocdl.ptr.s.buffer.load %buffer, %offset, 1 : f32
  llvm.return
}

// CHECK-LABEL: define void @medians(
// CHECK-COUNT-2: call half @llvm.amdgcn.fmed3.f16(
// PLAIN-LABEL: define void @medians(
// PLAIN-NEXT: call <2 x half> @llvm.amdgcn.fmed3.v2f16(<2 x half> %0, <2 x half> %1, <2 x half> %2)
llvm.func @medians(%a: vector<2xf16>, %b: vector<2xf16>, %c: vector<2xf16>) {
  %0 = rocdl.fmed3 %a, %b, %c : vector<2xf16>
  llvm.return
}
