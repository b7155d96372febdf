// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: @load(
llvm.func @load(%dst: !llvm.ptr<7>, %own: !llvm.ptr<3>, %map: !llvm.ptr, %bar: !llvm.ptr<3>, %x: i32, %o: i16, %hint: i64) {
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d(ptr addrspace(7) %0, ptr addrspace(3) %3, ptr %2, i32 %4, i32 %4, i16 0, i64 0, i1 false, i1 false, i32 0)
  nvvm.cp.async.bulk.tensor.shared.cluster.global %dst, %map, %bar, box[%x, %x] : !llvm.ptr<7>, !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.3d(ptr addrspace(7) %0, ptr addrspace(3) %3, ptr %2, i32 %4, i32 %4, i32 %4, i16 %5, i16 %5, i64 %6, i1 true, i1 true, i32 2)
  nvvm.cp.async.bulk.tensor.shared.cluster.global %dst, %map, %bar, box[%x, %x, %x] im2col[%o] multicast_mask = %o l2_cache_hint = %hint {mode = #nvvm.tma_load_mode<im2col>, group = #nvvm.cta_group<cta_2>} : !llvm.ptr<7>, !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.gather4.2d(ptr addrspace(3) %1, ptr addrspace(3) %3, ptr %2, i32 %4, i32 %4, i32 %4, i32 %4, i32 %4, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.shared.cluster.global %own, %map, %bar, box[%x, %x, %x, %x, %x] {mode = #nvvm.tma_load_mode<tile_gather4>, isCTAOnly = true} : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @store(
llvm.func @store(%map: !llvm.ptr, %src: !llvm.ptr<3>, %x: i32, %hint: i64) {
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.1d(ptr addrspace(3) %1, ptr %0, i32 %2, i64 %3, i1 true)
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %src, box[%x] l2_cache_hint = %hint : !llvm.ptr, !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.scatter4.2d(ptr addrspace(3) %1, ptr %0, i32 %2, i32 %2, i32 %2, i32 %2, i32 %2, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %src, box[%x, %x, %x, %x, %x] {mode = #nvvm.tma_store_mode<tile_scatter4>} : !llvm.ptr, !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.reduce.max.im2col.3d(ptr addrspace(3) %1, ptr %0, i32 %2, i32 %2, i32 %2, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.reduce %map, %src, box[%x, %x, %x] {redKind = #nvvm.tma_redux_kind<max>, mode = #nvvm.tma_store_mode<im2col>} : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @prefetch(
llvm.func @prefetch(%map: !llvm.ptr, %x: i32, %o: i16, %hint: i64) {
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.1d(ptr %0, i32 %1, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x] : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.4d(ptr %0, i32 %1, i32 %1, i32 %1, i32 %1, i16 %2, i16 %2, i64 %3, i1 true)
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %x, %x, %x] im2col[%o, %o] l2_cache_hint = %hint {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.3d(ptr %0, i32 %1, i32 %1, i32 %1, i16 %2, i16 %2, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %x, %x] im2col[%o, %o] {mode = #nvvm.tma_load_mode<im2col_w>} : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d(ptr %0, i32 %1, i32 %1, i32 %1, i16 %2, i16 %2, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %x, %x] im2col[%o, %o] {mode = #nvvm.tma_load_mode<im2col_w_128>} : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d(ptr %0, i32 %1, i32 %1, i32 %1, i32 %1, i32 %1, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %x, %x, %x, %x] {mode = #nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @predicated_load(
llvm.func @predicated_load(%dst: !llvm.ptr<7>, %map: !llvm.ptr, %bar: !llvm.ptr<3>, %x: i32, %p: i1) {
  // CHECK-NEXT: br i1 %4, label %[[THEN:[0-9]+]], label %[[END:[0-9]+]]
  // CHECK: [[THEN]]:
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.1d(ptr addrspace(7) %0, ptr addrspace(3) %2, ptr %1, i32 %3, i16 0, i64 0, i1 false, i1 false, i32 0)
  // CHECK-NEXT: br label %[[END]]
  nvvm.cp.async.bulk.tensor.shared.cluster.global %dst, %map, %bar, box[%x] predicate = %p : !llvm.ptr<7>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @predicated_store(
llvm.func @predicated_store(%map: !llvm.ptr, %src: !llvm.ptr<3>, %x: i32, %p: i1) {
  // CHECK-NEXT: br i1 %3, label %[[THEN:[0-9]+]], label %[[END:[0-9]+]]
  // CHECK: [[THEN]]:
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.1d(ptr addrspace(3) %1, ptr %0, i32 %2, i64 0, i1 false)
  // CHECK-NEXT: br label %[[END]]
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %src, box[%x], predicate = %p : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}
