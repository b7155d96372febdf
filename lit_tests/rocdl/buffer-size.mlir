// RUN: nvvm-translate %s | FileCheck %s

// The size is an i32 up to MLIR 21 and an i64 after it, in the same syntax.
// CHECK-LABEL: define void @either(
// CHECK-NEXT: @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %0, i16 %1, i64 %3, i32 %2)
// CHECK-NEXT: [[SIZE:%[0-9]+]] = zext i32 %2 to i64
// CHECK-NEXT: @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %0, i16 %1, i64 [[SIZE]], i32 %2)
// CHECK-NEXT: @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %0, i16 %1, i64 %3, i32 %2)
llvm.func @either(%base: !llvm.ptr<1>, %stride: i16, %narrow: i32, %wide: i64) {
  %0 = rocdl.make.buffer.rsrc %base, %stride, %wide, %narrow : <1> to <8>
  %1 = rocdl.make.buffer.rsrc %base, %stride, %narrow, %narrow : <1> to <8>
  %2 = rocdl.make.buffer.rsrc %base, %stride, %wide, %narrow : <1> to <8>
  llvm.return
}
