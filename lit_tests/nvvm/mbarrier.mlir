// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: @lifetime(
llvm.func @lifetime(%bar: !llvm.ptr<3>, %generic: !llvm.ptr, %n: i32) {
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) %0, i32 %2)
  nvvm.mbarrier.init %bar, %n : !llvm.ptr<3>, i32
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.init(ptr %1, i32 %2)
  nvvm.mbarrier.init %generic, %n : !llvm.ptr, i32
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.inval.shared(ptr addrspace(3) %0)
  nvvm.mbarrier.inval %bar : !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @arrive(
llvm.func @arrive(%bar: !llvm.ptr<3>, %generic: !llvm.ptr, %remote: !llvm.ptr<7>, %n: i32) {
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.shared(ptr addrspace(3) %0)
  %r0 = nvvm.mbarrier.arrive %bar : !llvm.ptr<3> -> i64
  // CHECK-NEXT: addrspacecast ptr %1 to ptr addrspace(3)
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.scope.cta.space.cta(ptr addrspace(3) %{{[0-9]+}}, i32 %3)
  nvvm.mbarrier.arrive %generic, %n : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cluster(ptr addrspace(7) %2, i32 1)
  nvvm.mbarrier.arrive %remote {scope = #nvvm.mem_scope<cluster>, relaxed = true} : !llvm.ptr<7>
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.drop.shared(ptr addrspace(3) %0)
  %r3 = nvvm.mbarrier.arrive_drop %bar : !llvm.ptr<3> -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.noComplete.shared(ptr addrspace(3) %0, i32 %3)
  %r4 = nvvm.mbarrier.arrive.nocomplete %bar, %n : !llvm.ptr<3>, i32 -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.drop.noComplete(ptr %1, i32 %3)
  %r5 = nvvm.mbarrier.arrive_drop.nocomplete %generic, %n : !llvm.ptr, i32 -> i64
  llvm.return
}

// CHECK-LABEL: @transactions(
llvm.func @transactions(%bar: !llvm.ptr<3>, %remote: !llvm.ptr<7>, %bytes: i32) {
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.expect.tx.scope.cta.space.cta(ptr addrspace(3) %0, i32 %2)
  nvvm.mbarrier.expect_tx %bar, %bytes : !llvm.ptr<3>, i32
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.complete.tx.scope.cluster.space.cluster(ptr addrspace(7) %1, i32 %2)
  nvvm.mbarrier.complete_tx %remote, %bytes {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<7>, i32
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta(ptr addrspace(3) %0, i32 %2)
  %r2 = nvvm.mbarrier.arrive.expect_tx %bar, %bytes : !llvm.ptr<3>, i32 -> i64
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cluster(ptr addrspace(7) %1, i32 %2)
  nvvm.mbarrier.arrive_drop.expect_tx %remote, %bytes {relaxed = true} : !llvm.ptr<7>, i32
  llvm.return
}

// CHECK-LABEL: @wait(
llvm.func @wait(%bar: !llvm.ptr<3>, %state: i64, %parity: i32, %ticks: i32) {
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.test.wait.scope.cta.space.cta(ptr addrspace(3) %0, i64 %1)
  %r0 = nvvm.mbarrier.test.wait %bar, %state : !llvm.ptr<3>, i64 -> i1
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.test.wait.parity.relaxed.scope.cta.space.cta(ptr addrspace(3) %0, i32 %2)
  %r1 = nvvm.mbarrier.test.wait %bar, %parity {relaxed = true} : !llvm.ptr<3>, i32 -> i1
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.try.wait.scope.cta.space.cta(ptr addrspace(3) %0, i64 %1)
  %r2 = nvvm.mbarrier.try_wait %bar, %state : !llvm.ptr<3>, i64 -> i1
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.try.wait.parity.tl.scope.cluster.space.cta(ptr addrspace(3) %0, i32 %2, i32 %3)
  %r3 = nvvm.mbarrier.try_wait %bar, %parity, %ticks {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<3>, i32, i32 -> i1
  // CHECK-NEXT: call void asm sideeffect "{\0A\09.reg .pred       P1; \0A\09LAB_WAIT: \0A\09mbarrier.try_wait.parity.shared.b64 P1, [$0], $1, $2; \0A\09@P1 bra.uni DONE; \0A\09bra.uni     LAB_WAIT; \0A\09DONE: \0A\09}", "r,r,r"(ptr addrspace(3) %0, i32 %2, i32 %3)
  nvvm.mbarrier.try_wait.parity %bar, %parity, %ticks : !llvm.ptr<3>, i32, i32
  llvm.return
}

// CHECK-LABEL: @predicated_init(
llvm.func @predicated_init(%bar: !llvm.ptr<3>, %n: i32, %p: i1) {
  // CHECK-NEXT: br i1 %2, label %[[THEN:[0-9]+]], label %[[END:[0-9]+]]
  // CHECK: [[THEN]]:
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) %0, i32 %1)
  // CHECK-NEXT: br label %[[END]]
  nvvm.mbarrier.init %bar, %n, predicate = %p : !llvm.ptr<3>, i32, i1
  llvm.return
}

// CHECK-LABEL: @predicated_arrive(
llvm.func @predicated_arrive(%bar: !llvm.ptr<3>, %bytes: i32, %p: i1) {
  // CHECK-NEXT: br i1 %2, label %[[THEN:[0-9]+]], label %[[END:[0-9]+]]
  // CHECK: [[THEN]]:
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta(ptr addrspace(3) %0, i32 %1)
  // CHECK-NEXT: br label %[[END]]
  nvvm.mbarrier.arrive.expect_tx %bar, %bytes, predicate = %p : !llvm.ptr<3>, i32, i1
  llvm.return
}
