// RUN: nvvm-translate %s | FileCheck %s

// Ops as MLIR 19 to 21, and the snapshots between the releases, write them.

// CHECK-LABEL: @renamed(
llvm.func @renamed(%bar: !llvm.ptr<3>, %n: i32, %p: i1, %map: !llvm.ptr, %x: f32) {
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) %0, i32 %1)
  nvvm.mbarrier.init.shared %bar, %n : !llvm.ptr<3>, i32
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.shared(ptr addrspace(3) %0)
  %state = nvvm.mbarrier.arrive.shared %bar : !llvm.ptr<3> -> i64
  // CHECK-NEXT: call i32 @llvm.nvvm.vote.ballot.sync(i32 %1, i1 %2)
  %lanes = nvvm.vote.ballot.sync %n, %p : i32
  // CHECK-NEXT: call void @llvm.nvvm.griddepcontrol.launch.dependents()
  nvvm.griddepcontrol.launch.dependents
  // CHECK-NEXT: call void @llvm.nvvm.prefetch.tensormap.p0(ptr %3)
  nvvm.prefetch.tensormap %map : !llvm.ptr
  // CHECK-NEXT: call i32 @llvm.nvvm.f2tf32.rna(float %4)
  %r0 = nvvm.cvt.float.to.tf32 %x {rnd = #nvvm.fp_rnd_mode<rna>}
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.e3m2x2.rn.satfinite(float %4, float %4)
  %r1 = nvvm.cvt.f32x2.to.f6x2 <e3m2> %x, %x : i16
  // CHECK-NEXT: call void @llvm.nvvm.nanosleep(i32 4000)
  nvvm.nanosleep 4000
  // CHECK-NEXT: call void @llvm.nvvm.nanosleep(i32 0)
  "nvvm.nanosleep"() <{duration = 0 : i32}> : () -> ()
  llvm.return
}

// CHECK-LABEL: @reshaped(
llvm.func @reshaped(%shared: !llvm.ptr<3>, %map: !llvm.ptr, %n: i32, %offset: i16, %global: !llvm.ptr<1>) {
  // CHECK-NEXT: call i32 @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p3(ptr addrspace(3) %0)
  %r0 = nvvm.ldmatrix %shared {layout = #nvvm.mma_layout<row>, num = 1 : i32} : (!llvm.ptr<3>) -> i32
  // CHECK-NEXT: %[[DST:.*]] = addrspacecast ptr addrspace(3) %0 to ptr addrspace(7)
  // CHECK-NEXT: @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.3d(ptr addrspace(7) %[[DST]], ptr addrspace(3) %0, ptr %1, i32 %2, i32 %2, i32 %2, i16 %3,
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %map, %shared, box[%n, %n, %n] im2col[%offset] : !llvm.ptr<3>, !llvm.ptr
  // CHECK-NEXT: @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.1d(ptr addrspace(3) %0, ptr %1, i32 %2, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %shared, box[%n] : !llvm.ptr, !llvm.ptr<3>, i32
  // CHECK-NEXT: call void @llvm.nvvm.prefetch.global.L2.evict.last(ptr addrspace(1) %4)
  nvvm.prefetch level = L2, %global, evict_priority = evict_last : !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.relinq.alloc.permit.cg2()
  nvvm.tcgen05.relinquish_alloc_permit {group = #nvvm.tcgen05_group<cta_2>}
  // CHECK-NEXT: call i32 asm sideeffect "brev.b32 $0, $1;", "=r,r"(i32 %2)
  %r1 = nvvm.inline_ptx "brev.b32 $0, $1;"(%n) : i32 -> i32
  // CHECK-NEXT: call void @llvm.nvvm.st.async.gpu.i32(ptr addrspace(1) %4, i32 %2, i1 false)
  nvvm.store.async.global %global, %n {scope = #nvvm.mem_scope<gpu>} : !llvm.ptr<1>, i32
  // CHECK-NEXT: .reduce.tile.override.addr.1d(ptr addrspace(3) %0, ptr %1, ptr addrspace(1) %4, i32 %2, i64 0, i32 1, i1 false)
  nvvm.cp.async.bulk.tensor.reduce.override %map, %shared, %global, box[%n] {redKind = #nvvm.tma_redux_kind<min>}
    : !llvm.ptr, !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

// CHECK-LABEL: @old_enum_written_in_full
// CHECK: call i32 @llvm.nvvm.redux.sync.add(i32 %0, i32 %1)
llvm.func @old_enum_written_in_full(%value: i32, %mask: i32) {
  %sum = nvvm.redux.sync #nvvm<redux_kind add> %value, %mask : i32 -> i32
  llvm.return
}
