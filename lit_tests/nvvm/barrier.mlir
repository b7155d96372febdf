// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: @block(
llvm.func @block(%id: i32, %n: i32) {
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  nvvm.barrier
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 %0)
  nvvm.barrier id = %id
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.aligned.count(i32 0, i32 %1)
  nvvm.barrier number_of_threads = %n
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.count(i32 %0, i32 %1)
  nvvm.barrier id = %id number_of_threads = %n {aligned = false}
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.arrive.aligned.count(i32 0, i32 %1)
  nvvm.barrier.arrive number_of_threads = %n
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.arrive.count(i32 %0, i32 %1)
  nvvm.barrier.arrive id = %id number_of_threads = %n {aligned = false}
  // CHECK-NEXT: call void @llvm.nvvm.bar.warp.sync(i32 %1)
  nvvm.bar.warp.sync %n : i32
  llvm.return
}

// CHECK-LABEL: @reduction(
llvm.func @reduction(%id: i32, %p: i32) {
  // CHECK-NEXT: icmp ne i32 %1, 0
  // CHECK-NEXT: call i32 @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32 0, i1 %{{[0-9]+}})
  %r0 = nvvm.barrier.reduction #nvvm.reduction<popc> %p -> i32
  // CHECK-NEXT: icmp ne i32 %1, 0
  // CHECK-NEXT: call i1 @llvm.nvvm.barrier.cta.red.and.all(i32 %0, i1 %{{[0-9]+}})
  // CHECK-NEXT: zext i1 %{{[0-9]+}} to i32
  %r1 = nvvm.barrier.reduction #nvvm.reduction<and> %p id = %id -> i32 {aligned = false}
  llvm.return
}

// CHECK-LABEL: @mlir_22(
llvm.func @mlir_22(%id: i32, %p: i32) {
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  nvvm.barrier0
  // CHECK-NEXT: icmp ne i32 %1, 0
  // CHECK-NEXT: call i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32 0, i1 %{{[0-9]+}})
  // CHECK-NEXT: zext i1 %{{[0-9]+}} to i32
  %r1 = nvvm.barrier #nvvm.reduction<or> %p -> i32
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 %0)
  "nvvm.barrier"(%id) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
  // CHECK-NEXT: icmp ne i32 %1, 0
  // CHECK-NEXT: call i32 @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32 0, i1 %{{[0-9]+}})
  %r3 = "nvvm.barrier"(%p) <{operandSegmentSizes = array<i32: 0, 0, 1>, reductionOp = #nvvm.reduction<popc>}> : (i32) -> i32
  llvm.return
}
