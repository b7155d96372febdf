// RUN: nvvm-translate %s | FileCheck %s

// The newest MLIR writes clauses where the others have a dictionary.

// CHECK-LABEL: @clauses(
llvm.func @clauses(%x: f32, %n: i32, %shared: !llvm.ptr<3>, %p: i1, %map: !llvm.ptr) {
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.all(i32 %1)
  nvvm.barrier id = %n aligned = false
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cluster.arrive.aligned()
  nvvm.cluster.arrive aligned
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.async.shared_cluster()
  nvvm.fence.proxy <async.shared>, space = <cluster>
  // CHECK-NEXT: call void @llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster()
  nvvm.fence.sync_restrict <acquire>
  // CHECK-NEXT: call float @llvm.nvvm.fma.rz.ftz.f(float %0, float %0, float %0)
  %r0 = nvvm.fma %x, %x, %x, rnd = <rz> ftz = true {some.note} : f32
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.ff2f16x2.rs(float %0, float %0, i32 %1)
  %r1 = nvvm.convert.f32x2.to.f16x2 %x, %x random_bits = %n rnd = <rs> : vector<2xf16>
  // CHECK-NEXT: call i32 @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.trans.b16.p3(ptr addrspace(3) %2)
  %r2 = nvvm.ldmatrix %shared, num = 1, layout = <col>, shape = <m = 8, n = 8>, element_type = <b16> : (!llvm.ptr<3>) -> i32
  // CHECK-NEXT: br i1 %3
  // CHECK: call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.1d(ptr addrspace(3) %2, ptr %4, i32 %1, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %shared, box[%n] predicate = %p : !llvm.ptr, <3>
  llvm.return
}
