// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: define void @shared(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.shared(ptr addrspace(6) %0, i64 %1, i64 %2, i32 %3, i1 %4, i32 3, i32 2, i32 0)
llvm.func @shared(%tmem: !llvm.ptr<6>, %l: i64, %m: i64, %i: i32, %p: i1) {
  nvvm.tcgen05.mma %tmem, %l, %m, %i, %p
    {ctaGroup = #nvvm.cta_group<cta_2>, kind = #nvvm.tcgen05_mma_kind<i8>}
    : (!llvm.ptr<6>, i64, i64, i32, i1)
  llvm.return
}

// CHECK-LABEL: define void @every_option(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift(ptr addrspace(6) %0, ptr addrspace(6) %0, i64 %1, i32 %2, i1 %3, i64 3, <8 x i32> %4, i32 1, i32 1)
llvm.func @every_option(%tmem: !llvm.ptr<6>, %m: i64, %i: i32, %p: i1, %v8i32: vector<8xi32>) {
  %c3_i64 = llvm.mlir.constant(3 : i64) : i64
  nvvm.tcgen05.mma %tmem, %tmem, %m, %i, %p scale = %c3_i64 mask = %v8i32
    {aShift, collectorOp = #nvvm.tcgen05_mma_collectorop<lastuse>, ctaGroup = #nvvm.cta_group<cta_2>, kind = #nvvm.tcgen05_mma_kind<tf32>}
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, i64, vector<8xi32>)
  llvm.return
}

// CHECK-LABEL: define void @sparse(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg1(ptr addrspace(6) %0, i64 %1, i64 %2, i32 %3, i1 %4, ptr addrspace(6) %5, <4 x i32> %6, i32 2, i32 2)
llvm.func @sparse(%tmem: !llvm.ptr<6>, %l: i64, %m: i64, %i: i32, %p: i1, %meta: !llvm.ptr<6>, %v4i32: vector<4xi32>) {
  nvvm.tcgen05.mma.sp %tmem, %l, %m, %i, %p, %meta mask = %v4i32
    {collectorOp = #nvvm.tcgen05_mma_collectorop<fill>, ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<f8f6f4>}
    : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, vector<4xi32>)
  llvm.return
}

// CHECK-LABEL: define void @scaled(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block16(ptr addrspace(6) %0, i64 %1, i64 %2, i32 %3, i1 %4, ptr addrspace(6) %5, ptr addrspace(6) %5, i32 1, i32 0)
llvm.func @scaled(%tmem: !llvm.ptr<6>, %l: i64, %m: i64, %i: i32, %p: i1, %meta: !llvm.ptr<6>) {
  nvvm.tcgen05.mma.block_scale %tmem, %l, %m, %i, %p, %meta, %meta
    {blockScale = #nvvm.tcgen05_mma_block_scale<block16>, ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<mxf4nvf4>}
    : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}

// CHECK-LABEL: define void @scaled_22(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.tensor.mxf4.block_scale(ptr addrspace(6) %0, ptr addrspace(6) %0, i64 %1, i32 %2, i1 %3, ptr addrspace(6) %4, ptr addrspace(6) %4, i32 2, i32 0)
llvm.func @scaled_22(%tmem: !llvm.ptr<6>, %m: i64, %i: i32, %p: i1, %meta: !llvm.ptr<6>) {
  nvvm.tcgen05.mma.block_scale %tmem, %tmem, %m, %i, %p, %meta, %meta
    {ctaGroup = #nvvm.cta_group<cta_2>, kind = #nvvm.block_scale_kind<mxf4>}
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}

// CHECK-LABEL: define void @sparse_scaled(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale(ptr addrspace(6) %0, ptr addrspace(6) %0, i64 %1, i32 %2, i1 %3, ptr addrspace(6) %4, ptr addrspace(6) %4, ptr addrspace(6) %4, i32 1, i32 3)
llvm.func @sparse_scaled(%tmem: !llvm.ptr<6>, %m: i64, %i: i32, %p: i1, %meta: !llvm.ptr<6>) {
  nvvm.tcgen05.mma.sp.block_scale %tmem, %tmem, %m, %i, %p, %meta, %meta, %meta
    {collectorOp = #nvvm.tcgen05_mma_collectorop<use>, ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<mxf8f6f4>}
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}

// CHECK-LABEL: define void @weight_stationary(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.ws.shared.zero_col_mask(ptr addrspace(6) %0, i64 %1, i64 %2, i32 %3, i1 %4, i64 %1, i32 0, i32 2, i32 2)
llvm.func @weight_stationary(%tmem: !llvm.ptr<6>, %l: i64, %m: i64, %i: i32, %p: i1) {
  nvvm.tcgen05.mma.ws %tmem, %l, %m, %i, %p, %l
    {collectorBBuffer = #nvvm.tcgen05_mma_collectorb<b2>, collectorOp = #nvvm.tcgen05_mma_collectorop<fill>, kind = #nvvm.tcgen05_mma_kind<f16>}
    : (!llvm.ptr<6>, i64, i64, i32, i1, i64)
  llvm.return
}

// CHECK-LABEL: define void @weight_stationary_sparse(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.ws.sp.tensor(ptr addrspace(6) %0, ptr addrspace(6) %0, i64 %1, i32 %2, i1 %3, ptr addrspace(6) %4, i32 1, i32 0, i32 0)
llvm.func @weight_stationary_sparse(%tmem: !llvm.ptr<6>, %m: i64, %i: i32, %p: i1, %meta: !llvm.ptr<6>) {
  nvvm.tcgen05.mma.ws.sp %tmem, %tmem, %m, %i, %p, %meta
    {kind = #nvvm.tcgen05_mma_kind<tf32>}
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>)
  llvm.return
}

// CHECK-LABEL: define void @decompress(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.shared.f8f6f4.decompress_b(ptr addrspace(6) %0, i64 %1, i64 %2, i32 %3, i1 %4, ptr addrspace(6) %5, i32 2, i32 2, i32 0)
llvm.func @decompress(%tmem: !llvm.ptr<6>, %l: i64, %m: i64, %i: i32, %p: i1, %meta: !llvm.ptr<6>) {
  nvvm.tcgen05.mma.decompress_b %tmem, %l, %m, %i, %p, %meta
    cta_group = <cta_2> collector_a = fill
    : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>)
  llvm.return
}

// CHECK-LABEL: define void @decompress_masked(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.tensor.f8f6f4.disable_output_lane.cg1.decompress_b(ptr addrspace(6) %0, ptr addrspace(6) %0, i64 %1, i32 %2, i1 %3, ptr addrspace(6) %4, <4 x i32> %5, i32 1, i32 3)
llvm.func @decompress_masked(%tmem: !llvm.ptr<6>, %m: i64, %i: i32, %p: i1, %meta: !llvm.ptr<6>, %v4i32: vector<4xi32>) {
  nvvm.tcgen05.mma.decompress_b %tmem, %tmem, %m, %i, %p, %meta, mask = %v4i32
    cta_group = <cta_1> collector_b = use collector_a = lastuse
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, vector<4xi32>)
  llvm.return
}

// CHECK-LABEL: define void @decompress_masked_pair(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.shared.f8f6f4.disable_output_lane.cg2.decompress_b(ptr addrspace(6) %0, i64 %1, i64 %2, i32 %3, i1 %4, ptr addrspace(6) %5, <8 x i32> %6, i32 0, i32 0)
llvm.func @decompress_masked_pair(%tmem: !llvm.ptr<6>, %l: i64, %m: i64, %i: i32, %p: i1, %meta: !llvm.ptr<6>, %v8i32: vector<8xi32>) {
  nvvm.tcgen05.mma.decompress_b %tmem, %l, %m, %i, %p, %meta, mask = %v8i32
    cta_group = <cta_2>
    : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, vector<8xi32>)
  llvm.return
}

// CHECK-LABEL: define void @decompress_scaled(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale.block32.decompress_b(ptr addrspace(6) %0, i64 %1, i64 %2, i32 %3, i1 %4, ptr addrspace(6) %0, ptr addrspace(6) %0, ptr addrspace(6) %5, i32 1, i32 0, i32 1)
llvm.func @decompress_scaled(%tmem: !llvm.ptr<6>, %l: i64, %m: i64, %i: i32, %p: i1, %meta: !llvm.ptr<6>) {
  nvvm.tcgen05.mma.block_scale.decompress_b %tmem, %l, %m, %i, %p, %tmem, %tmem, %meta
    cta_group = <cta_1> block_scale = block32 collector_b = lastuse
    : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}

// CHECK-LABEL: define void @decompress_scaled_tensor(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale.block32.decompress_b(ptr addrspace(6) %0, ptr addrspace(6) %0, i64 %1, i32 %2, i1 %3, ptr addrspace(6) %0, ptr addrspace(6) %0, ptr addrspace(6) %4, i32 2, i32 0, i32 0)
llvm.func @decompress_scaled_tensor(%tmem: !llvm.ptr<6>, %m: i64, %i: i32, %p: i1, %meta: !llvm.ptr<6>) {
  nvvm.tcgen05.mma.block_scale.decompress_b %tmem, %tmem, %m, %i, %p, %tmem, %tmem, %meta
    cta_group = <cta_2>
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}
