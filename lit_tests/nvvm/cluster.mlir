// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: @barrier(
llvm.func @barrier() {
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cluster.arrive()
  nvvm.cluster.arrive
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cluster.arrive.aligned()
  nvvm.cluster.arrive {aligned}
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cluster.arrive.relaxed()
  nvvm.cluster.arrive.relaxed
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cluster.wait.aligned()
  nvvm.cluster.wait {aligned}
  llvm.return
}

// CHECK-LABEL: @mapa(
llvm.func @mapa(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %rank: i32) {
  // CHECK-NEXT: call ptr @llvm.nvvm.mapa(ptr %0, i32 %2)
  %r0 = nvvm.mapa %generic, %rank : !llvm.ptr -> !llvm.ptr
  // CHECK-NEXT: call ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) %1, i32 %2)
  %r1 = nvvm.mapa %shared, %rank : !llvm.ptr<3> -> !llvm.ptr<7>
  llvm.return
}

// CHECK-LABEL: @launch_control(
llvm.func @launch_control(%slot: !llvm.ptr<3>, %bar: !llvm.ptr<3>, %response: i128) {
  // CHECK-NEXT: call void @llvm.nvvm.clusterlaunchcontrol.try_cancel.async.shared(ptr addrspace(3) %0, ptr addrspace(3) %1)
  nvvm.clusterlaunchcontrol.try.cancel %slot, %bar
  // CHECK-NEXT: call void @llvm.nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared(ptr addrspace(3) %0, ptr addrspace(3) %1)
  nvvm.clusterlaunchcontrol.try.cancel multicast, %slot, %bar
  // CHECK-NEXT: call i1 @llvm.nvvm.clusterlaunchcontrol.query_cancel.is_canceled(i128 %2)
  %r2 = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %response : i1
  // CHECK-NEXT: call i32 @llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y(i128 %2)
  %r3 = nvvm.clusterlaunchcontrol.query.cancel query = get_first_cta_id_y, %response : i32
  llvm.return
}
