// RUN: nvvm-translate %s --split-input-file | FileCheck %s

// The newest LLVM has given these intrinsics one more argument. A module declares each name once,
// so if one call needs that argument, all get it.

// CHECK-LABEL: @conversions(
// CHECK-NEXT: call <2 x half> @llvm.nvvm.ff2f16x2.rn(float %0, float %0, i1 false)
// CHECK-NEXT: call <2 x half> @llvm.nvvm.ff2f16x2.rn(float %0, float %0, i1 true)
// CHECK-NEXT: call i16 @llvm.nvvm.f16x2.to.e5m2x2.rn(<2 x half> %2, i1 false)
llvm.func @conversions(%x: f32) {
  %a = nvvm.convert.f32x2.to.f16x2 %x, %x rnd = <rn> : vector<2xf16>
  %b = nvvm.convert.f32x2.to.f16x2 %x, %x rnd = <rn> pzo = true : vector<2xf16>
  %c = nvvm.convert.f16x2.to.f8x2 %a : vector<2xf16> -> i16(f8E5M2)
  llvm.return
}

// -----

// CHECK-LABEL: @columns(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.dealloc.cg1(ptr addrspace(6) %0, i32 %1, i1 true)
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.dealloc.cg1(ptr addrspace(6) %0, i32 %1, i1 false)
llvm.func @columns(%tmem: !llvm.ptr<6>, %n: i32) {
  nvvm.tcgen05.dealloc %tmem, %n exclusive = true : !llvm.ptr<6>, i32
  nvvm.tcgen05.dealloc %tmem, %n : !llvm.ptr<6>, i32
  llvm.return
}

// -----

// This one has only gained a kind, which LLVM 22 refuses.
// CHECK-LABEL: @kinds(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.ws.shared(ptr addrspace(6) %0, i64 %1, i64 %1, i32 %2, i1 %3, i32 1, i32 0, i32 0)
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.ws.shared(ptr addrspace(6) %0, i64 %1, i64 %1, i32 %2, i1 %3, i32 4, i32 0, i32 0)
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.shared(ptr addrspace(6) %0, i64 %1, i64 %1, i32 %2, i1 %3, i32 3, i32 2, i32 0, i32 0)
llvm.func @kinds(%tmem: !llvm.ptr<6>, %l: i64, %n: i32, %p: i1) {
  nvvm.tcgen05.mma.ws %tmem, %l, %l, %n, %p kind = tf32 : (!llvm.ptr<6>, i64, i64, i32, i1)
  nvvm.tcgen05.mma.ws %tmem, %l, %l, %n, %p kind = ti16 : (!llvm.ptr<6>, i64, i64, i32, i1)
  nvvm.tcgen05.mma %tmem, %l, %l, %n, %p, kind = i8, cta_group = <cta_2> : (!llvm.ptr<6>, i64, i64, i32, i1)
  llvm.return
}
