// RUN: nvvm-translate %s | FileCheck %s

// The forms that only the newest MLIR prints.

// CHECK-LABEL: define void @buffer_size(
// CHECK-NEXT: [[SIZE:%[0-9]+]] = zext i32 %2 to i64
// CHECK-NEXT: call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1) %0, i16 %1, i64 [[SIZE]], i32 %2)
llvm.func @buffer_size(%base: !llvm.ptr<1>, %stride: i16, %i: i32) {
  %0 = rocdl.make.buffer.rsrc %base, %stride, %i, %i : <1>, i32 to <7>
  llvm.return
}

// One mark has stages, so all take the form that has them.
// CHECK-LABEL: define void @stages(
// CHECK-NEXT: call void @llvm.amdgcn.asyncmark(i32 0)
// CHECK-NEXT: call void @llvm.amdgcn.asyncmark(i32 33)
// CHECK-NEXT: call void @llvm.amdgcn.wait.asyncmark(i16 1, i32 8)
llvm.func @stages() {
  rocdl.asyncmark
  "rocdl.asyncmark"() <{stages = #rocdl.async_stages<tensor|buffer_global_load>}> : () -> ()
  rocdl.wait.asyncmark 1 stages = global_store_async_from_lds
  llvm.return
}

// CHECK-LABEL: define void @named_barrier(
// CHECK-NEXT: call void @llvm.amdgcn.s.barrier.init(ptr addrspace(15) %0, i32 4)
llvm.func @named_barrier(%barrier: !llvm.ptr<15>) {
  rocdl.s.barrier.init %barrier member_cnt = 4 : !llvm.ptr<15>
  llvm.return
}
