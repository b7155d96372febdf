// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: define void @five_groups(
// CHECK-NEXT: call void @llvm.amdgcn.tensor.load.to.lds(<4 x i32> %0, <8 x i32> %1, <4 x i32> %0, <4 x i32> %0, <8 x i32> %1, i32 0)
// CHECK-NEXT: call void @llvm.amdgcn.tensor.store.from.lds(<4 x i32> %0, <8 x i32> %1, <4 x i32> %0, <4 x i32> %0, <8 x i32> %1, i32 9)
llvm.func @five_groups(%v4i32: vector<4xi32>, %v8i32: vector<8xi32>) {
  rocdl.tensor.load.to.lds %v4i32, %v8i32, %v4i32, %v4i32, %v8i32, 0 : vector<4xi32>, vector<8xi32>
  rocdl.tensor.store.from.lds %v4i32, %v8i32, %v4i32, %v4i32, %v8i32, gfx12<nt|scope_se> : vector<4xi32>, vector<8xi32>
  llvm.return
}
