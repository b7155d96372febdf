// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: @threads(
llvm.func @threads() {
  // CHECK-NEXT: call void @llvm.nvvm.membar.cta()
  nvvm.memory.barrier #nvvm.mem_scope<cta>
  // CHECK-NEXT: call void @llvm.nvvm.fence.sc.cluster()
  nvvm.memory.barrier <cluster>
  // CHECK-NEXT: call void @llvm.nvvm.membar.gl()
  nvvm.memory.barrier <gpu>
  // CHECK-NEXT: call void @llvm.nvvm.membar.sys()
  nvvm.memory.barrier <sys>
  // CHECK-NEXT: call void @llvm.nvvm.fence.sc.cluster()
  nvvm.fence.sc.cluster
  // CHECK-NEXT: call void @llvm.nvvm.fence.mbarrier_init.release.cluster()
  nvvm.fence.mbarrier.init
  // CHECK-NEXT: call void @llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster()
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<acquire>}
  // CHECK-NEXT: call void @llvm.nvvm.fence.release.sync_restrict.space.cta.scope.cluster()
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<release>}
  llvm.return
}

// CHECK-LABEL: @proxies(
llvm.func @proxies() {
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.alias()
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<alias>}
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.async.global()
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.global>}
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.async.shared_cluster()
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cluster>}
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster()
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<release>}
  llvm.return
}

// CHECK-LABEL: @tensormap(
llvm.func @tensormap(%map: !llvm.ptr) {
  %size = llvm.mlir.constant(128 : i32) : i32
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.gpu(ptr %0, i32 128)
  nvvm.fence.proxy.acquire #nvvm.mem_scope<gpu> %map, %size
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.tensormap_generic.release.cta()
  nvvm.fence.proxy.release #nvvm.mem_scope<cta> from_proxy = #nvvm.proxy_kind<generic> to_proxy = #nvvm.proxy_kind<tensormap>
  llvm.return
}
