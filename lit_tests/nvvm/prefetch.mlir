// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: @lines(
llvm.func @lines(%generic: !llvm.ptr, %global: !llvm.ptr<1>, %local: !llvm.ptr<5>) {
  // CHECK-NEXT: call void @llvm.nvvm.prefetch.L1(ptr %0)
  nvvm.prefetch level = L1, %generic : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.prefetchu.L1(ptr %0)
  nvvm.prefetch level = L1 uniform, %generic : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.prefetch.local.L2(ptr addrspace(5) %2)
  nvvm.prefetch level = L2, %local : !llvm.ptr<5>
  // CHECK-NEXT: call void @llvm.nvvm.prefetch.global.L2.evict.last(ptr addrspace(1) %1)
  nvvm.prefetch level = L2, evict_priority = evict_last, %global : !llvm.ptr<1>
  llvm.return
}

// CHECK-LABEL: @tensormaps(
llvm.func @tensormaps(%generic: !llvm.ptr, %constant: !llvm.ptr<4>) {
  // CHECK-NEXT: call void @llvm.nvvm.prefetch.tensormap.p4(ptr addrspace(4) %1)
  nvvm.prefetch tensormap, %constant : !llvm.ptr<4>
  // CHECK-NEXT: addrspacecast ptr %0 to ptr addrspace(101)
  // CHECK-NEXT: call void @llvm.nvvm.prefetch.tensormap.p101(ptr addrspace(101) %{{[0-9]+}})
  nvvm.prefetch tensormap in_param_space, %generic : !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @predicated(
llvm.func @predicated(%map: !llvm.ptr, %p: i1) {
  // CHECK-NEXT: br i1 %1, label %[[THEN:[0-9]+]], label %[[END:[0-9]+]]
  // CHECK: [[THEN]]:
  // CHECK-NEXT: call void @llvm.nvvm.prefetch.tensormap.p0(ptr %0)
  // CHECK-NEXT: br label %[[END]]
  nvvm.prefetch tensormap, %map, predicate = %p : !llvm.ptr, i1
  llvm.return
}
