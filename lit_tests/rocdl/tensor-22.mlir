// RUN: nvvm-translate %s | FileCheck %s
// RUN: nvvm-translate %s --chip gfx942 --features +tdm-insts | FileCheck %s

// CHECK-LABEL: define void @four_groups_22(
// CHECK-NEXT: call void @llvm.amdgcn.tensor.load.to.lds(<4 x i32> %0, <8 x i32> %1, <4 x i32> %0, <4 x i32> %0, i32 0)
// CHECK-NEXT: call void @llvm.amdgcn.tensor.store.from.lds(<4 x i32> %0, <8 x i32> %1, <4 x i32> %0, <4 x i32> %0, i32 1)
llvm.func @four_groups_22(%v4i32: vector<4xi32>, %v8i32: vector<8xi32>) {
  rocdl.tensor.load.to.lds %v4i32, %v8i32, %v4i32, %v4i32 cachepolicy 0 : vector<4xi32>, vector<8xi32>
  rocdl.tensor.store.from.lds %v4i32, %v8i32, %v4i32, %v4i32 cachepolicy 1 : vector<4xi32>, vector<8xi32>
  llvm.return
}

// CHECK-LABEL: define void @two_groups_22(
// CHECK-NEXT: call void @llvm.amdgcn.tensor.load.to.lds.d2(<4 x i32> %0, <8 x i32> %1, i32 0)
// CHECK-NEXT: call void @llvm.amdgcn.tensor.store.from.lds.d2(<4 x i32> %0, <8 x i32> %1, i32 1)
llvm.func @two_groups_22(%v4i32: vector<4xi32>, %v8i32: vector<8xi32>) {
  rocdl.tensor.load.to.lds.d2 %v4i32, %v8i32 cachepolicy 0 : vector<4xi32>, vector<8xi32>
  rocdl.tensor.store.from.lds.d2 %v4i32, %v8i32 cachepolicy 1 : vector<4xi32>, vector<8xi32>
  llvm.return
}
