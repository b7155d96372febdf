// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: define void @lanes(
// CHECK-NEXT: %5 = call i64 @llvm.amdgcn.ballot.i64(i1 %0)
// CHECK-NEXT: %6 = call float @llvm.amdgcn.readfirstlane.f32(float %1)
// CHECK-NEXT: %7 = call float @llvm.amdgcn.readlane.f32(float %1, i32 %2)
// CHECK-NEXT: %8 = call i32 @llvm.amdgcn.ds.bpermute(i32 %2, i32 %3)
// CHECK-NEXT: %9 = call i32 @llvm.amdgcn.ds.swizzle(i32 %2, i32 31)
// CHECK-NEXT: %10 = call i32 @llvm.amdgcn.mbcnt.lo(i32 %2, i32 %3)
// CHECK-NEXT: %11 = call float @llvm.amdgcn.update.dpp.f32(float %1, float %1, i32 273, i32 15, i32 10, i1 true)
// CHECK-NEXT: %12 = call float @llvm.amdgcn.permlanex16.f32(float %1, float %1, i32 %2, i32 %3, i1 true, i1 false)
// CHECK-NEXT: %13 = call { i32, i32 } @llvm.amdgcn.permlane32.swap(i32 %2, i32 %3, i1 false, i1 true)
llvm.func @lanes(%p: i1, %f: f32, %i: i32, %j: i32) {
  %c31_i32 = llvm.mlir.constant(31 : i32) : i32
  %0 = rocdl.ballot %p : i64
  %1 = rocdl.readfirstlane %f : f32
  %2 = rocdl.readlane %f, %i : (f32, i32) -> f32
  %3 = rocdl.ds_bpermute %i, %j : (i32, i32) -> i32
  %4 = rocdl.ds_swizzle %i, %c31_i32 : (i32, i32) -> i32
  %5 = rocdl.mbcnt.lo %i, %j : (i32, i32) -> i32
  %6 = rocdl.update.dpp %f, %f with 273, 15, 10, true : f32
  %7 = rocdl.permlanex16 %f, %f, %i, %j, true, false : f32, i32
  %8 = rocdl.permlane32.swap %i, %j, false, true : (i32, i32) -> <(i32, i32)>
  llvm.return
}

// CHECK-LABEL: define void @variable_lanes(
// CHECK-NEXT: call i32 @llvm.amdgcn.permlanex16.var(i32 %0, i32 %1, i32 %2, i1 false, i1 true)
llvm.func @variable_lanes(%old: i32, %value: i32, %lane: i32) {
  %0 = rocdl.permlanex16.var %old, %value, %lane, false, true : (i32, i32, i32) -> i32
  llvm.return
}
