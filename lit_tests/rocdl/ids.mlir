// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: define void @ids(
// CHECK-NEXT: %1 = call range(i32 0, 64) i32 @llvm.amdgcn.workitem.id.x()
// CHECK-NEXT: %2 = call i32 @llvm.amdgcn.workgroup.id.y()
// CHECK-NEXT: %3 = call i32 @llvm.amdgcn.cluster.id.z()
// CHECK-NEXT: %4 = call i32 @llvm.amdgcn.cluster.workgroup.id.x()
// CHECK-NEXT: %5 = call i32 @llvm.amdgcn.wave.id()
// CHECK-NEXT: %6 = call i32 @llvm.amdgcn.wavefrontsize()
llvm.func @ids() {
  %0 = rocdl.workitem.id.x range <i32, 0, 64> : i32
  %1 = rocdl.workgroup.id.y : i32
  %2 = rocdl.cluster.id.z : i32
  %3 = rocdl.cluster.workgroup.id.x : i32
  %4 = rocdl.wave.id : i32
  %5 = rocdl.wavefrontsize : i32
  llvm.return
}

// CHECK-LABEL: define void @sizes_22(
// CHECK-NEXT: %1 = call range(i64 1, 65) i64 @__ockl_get_local_size(i32 0)
// CHECK-NEXT: %2 = call i64 @__ockl_get_num_groups(i32 2)
llvm.func @sizes_22() {
  %0 = rocdl.workgroup.dim.x range <i32, 1, 65> : i64
  %1 = rocdl.grid.dim.z : i64
  llvm.return
}

// CHECK-LABEL: define void @narrow_size(
// CHECK-NEXT: %1 = call i64 @__ockl_get_local_size(i32 1)
// CHECK-NEXT: %2 = trunc i64 %1 to i32
llvm.func @narrow_size() {
  %0 = rocdl.workgroup.dim.y : i32
  llvm.return
}
