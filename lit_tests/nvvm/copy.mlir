// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: @small(
llvm.func @small(%dst: !llvm.ptr<3>, %src: !llvm.ptr<1>, %n: i32) {
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.ca.shared.global.4(ptr addrspace(3) %0, ptr addrspace(1) %1)
  nvvm.cp.async.shared.global %dst, %src, 4, cache = ca : !llvm.ptr<3>, !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.cg.shared.global.16.s(ptr addrspace(3) %0, ptr addrspace(1) %1, i32 %2)
  nvvm.cp.async.shared.global %dst, %src, 16, cache = cg, %n : !llvm.ptr<3>, !llvm.ptr<1>, i32
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.mbarrier.arrive.noinc.shared(ptr addrspace(3) %0)
  nvvm.cp.async.mbarrier.arrive %dst {noinc = true} : !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.commit.group()
  nvvm.cp.async.commit.group
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.wait.group(i32 2)
  nvvm.cp.async.wait.group 2
  llvm.return
}

// CHECK-LABEL: @bulk(
llvm.func @bulk(%shared: !llvm.ptr<3>, %remote: !llvm.ptr<7>, %global: !llvm.ptr<1>, %bar: !llvm.ptr<3>, %n: i32, %mask: i16, %hint: i64) {
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.global.to.shared.cluster(ptr addrspace(7) %1, ptr addrspace(3) %3, ptr addrspace(1) %2, i32 %4, i16 %5, i64 0, i1 true, i1 false)
  nvvm.cp.async.bulk.shared.cluster.global %remote, %global, %bar, %n multicast_mask = %mask : !llvm.ptr<7>, !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.global.to.shared.cta(ptr addrspace(3) %0, ptr addrspace(3) %3, ptr addrspace(1) %2, i32 %4, i64 %6, i1 true)
  nvvm.cp.async.bulk.shared.cluster.global %shared, %global, %bar, %n l2_cache_hint = %hint : !llvm.ptr<3>, !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.shared.cta.to.cluster(ptr addrspace(7) %1, ptr addrspace(3) %3, ptr addrspace(3) %0, i32 %4)
  nvvm.cp.async.bulk.shared.cluster.shared.cta %remote, %shared, %bar, %n : !llvm.ptr<7>, !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.shared.cta.to.global(ptr addrspace(1) %2, ptr addrspace(3) %0, i32 %4, i64 0, i1 false)
  nvvm.cp.async.bulk.global.shared.cta %global, %shared, %n : !llvm.ptr<1>, !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.shared.cta.to.global.bytemask(ptr addrspace(1) %2, ptr addrspace(3) %0, i32 %4, i64 %6, i1 true, i16 %5)
  nvvm.cp.async.bulk.global.shared.cta %global, %shared, %n l2_cache_hint = %hint byte_mask = %mask : !llvm.ptr<1>, !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.prefetch.L2(ptr addrspace(1) %2, i32 %4, i64 0, i1 false)
  nvvm.cp.async.bulk.prefetch %global, %n : !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.commit.group()
  nvvm.cp.async.bulk.commit.group
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.wait.group(i32 0)
  nvvm.cp.async.bulk.wait_group 0
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.wait.group.read(i32 3)
  nvvm.cp.async.bulk.wait_group 3 {read}
  llvm.return
}

// CHECK-LABEL: @fill(
llvm.func @fill(%shared: !llvm.ptr<3>, %generic: !llvm.ptr, %n: i64) {
  // CHECK-NEXT: call void @llvm.nvvm.st.bulk.shared.cta(ptr addrspace(3) %0, i64 %2, i64 0)
  nvvm.st.bulk %shared, size = %n : !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.st.bulk(ptr %1, i64 %2, i64 0)
  nvvm.st.bulk %generic, size = %n, init = 0 : !llvm.ptr
  llvm.return
}
