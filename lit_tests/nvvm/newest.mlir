// RUN: nvvm-translate %s | FileCheck %s
// RUN: nvvm-translate %s --llvm-version 22 | FileCheck %s --check-prefix=PTX

// What only the newest MLIR has. For LLVM 22, what it has no intrinsic for is inline PTX.

// CHECK-LABEL: @products(
// PTX-LABEL: @products(
llvm.func @products(%x: f32, %y: f32, %h: f16, %g: f16, %pair: vector<2xf16>) {
  // CHECK-NEXT: call float @llvm.nvvm.mul.rz.ftz.f(float %0, float %1)
  // PTX-NEXT: call float @llvm.nvvm.mul.rz.ftz.f(float %0, float %1)
  %r0 = nvvm.mulf %x, %y rnd = <rz> ftz = true : f32
  // CHECK-NEXT: call float @llvm.nvvm.fmul.sat.f32(float %0, float %1, i32 3)
  // PTX-NEXT: call float asm "mul.rm.sat.f32 $0, $1, $2;", "=f,f,f"(float %0, float %1)
  %r1 = nvvm.mulf %x, %y sat = <sat> rnd = <rm> : f32
  // CHECK-NEXT: fmul half %2, %3
  // PTX-NEXT: fmul half %2, %3
  %r2 = nvvm.mulf %h, %g : f16
  // CHECK-NEXT: %[[NEGATED:.*]] = fneg half %3
  // CHECK-NEXT: call half @llvm.nvvm.fadd.ftz.f16(half %2, half %[[NEGATED]], i32 1)
  // PTX-NEXT: call half asm "sub.rn.ftz.f16 $0, $1, $2;", "=h,h,h"(half %2, half %3)
  %r3 = nvvm.subf %h, %g ftz = true : f16
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.ex2.approx.v2f16(<2 x half> %4)
  %r4 = nvvm.ex2 %pair : vector<2xf16>
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.e4m3x2.rz.relu(float %0, float %1, i1 true)
  // PTX: call i16 asm "cvt.rz.satfinite.relu.pzo.e4m3x2.f32 $0, $1, $2;", "=h,f,f"(float %0, float %1)
  %r5 = nvvm.convert.f32x2.to.f8x2 %x, %y rnd = <rz> sat = <satfinite> relu = true pzo = true : i16(f8E4M3FN)
  llvm.return
}

// CHECK-LABEL: @memory(
// PTX-LABEL: @memory(
llvm.func @memory(%global: !llvm.ptr<1>, %shared: !llvm.ptr<3>, %remote: !llvm.ptr<7>, %bar: !llvm.ptr<7>, %n: i32) {
  // CHECK-NEXT: call void @llvm.nvvm.st.async.sys.i32(ptr addrspace(1) %0, i32 %4, i1 true)
  // PTX-NEXT: asm sideeffect "multimem.st.async.release.sys.global.b32 [$0], $1;", "l,r,~{memory}"(ptr addrspace(1) %0, i32 %4)
  nvvm.store.async.global %global, %n scope = sys multimem = true : <1>, i32
  // CHECK-NEXT: call void @llvm.nvvm.st.async.i32(ptr addrspace(7) %2, i32 %4, ptr addrspace(7) %3)
  // PTX-NEXT: "st.async.shared::cluster.mbarrier::complete_tx::bytes.b32 [$0], $1, [$2];", "r,r,r,~{memory}"(ptr addrspace(7) %2, i32 %4, ptr addrspace(7) %3)
  nvvm.store.async.shared %remote, %n, mbarrier = %bar : <7>, i32, <7>
  // CHECK-NEXT: call void @llvm.nvvm.st.bulk.p3.i32(ptr addrspace(3) %1, i32 %4, i64 0)
  // PTX-NEXT: "st.bulk.shared::cta [$0], $1, 0;"
  nvvm.st.bulk %shared, size = %n : !llvm.ptr<3>, i32
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.init.p3(ptr addrspace(3) %1, i32 %4, i32 1)
  // PTX-NEXT: "mbarrier.init.layout::v1.shared.b64 [$0], $1;"
  nvvm.mbarrier.init %shared, %n layout = 1 : !llvm.ptr<3>, i32
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.check_layout.p3(ptr addrspace(3) %1, i32 0)
  // PTX-NEXT: "mbarrier.check_layout.layout::v0.shared.b64 $0, [$1];", "=b,r,~{memory}"
  %is_v0 = nvvm.mbarrier.check_layout %shared : !llvm.ptr<3> -> i1
  // CHECK-NEXT: call void @llvm.nvvm.prefetch.L1.32B.valid_addr.p1(ptr addrspace(1) %0)
  // PTX-NEXT: "prefetch.global.L1::32B.valid_addr [$0];"
  nvvm.prefetch.valid_addr level = L1, %global : !llvm.ptr<1>
  // CHECK-NEXT: call void asm sideeffect "membar.gl;", "~{memory}"()
  nvvm.inline_ptx "membar.gl;" memory_clobber = true
  llvm.return
}

// CHECK-LABEL: @overrides(
// PTX-LABEL: @overrides(
llvm.func @overrides(%map: !llvm.ptr, %src: !llvm.ptr<3>, %base: !llvm.ptr<1>, %x: i32, %y: i32, %size: i16, %low: i32, %high: i16) {
  // CHECK-NEXT: @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.override.addr.1d(ptr addrspace(3) %1, ptr %0, ptr addrspace(1) %2, i32 %3, i64 0, i1 false)
  // PTX-NEXT: "cp.async.bulk.tensor.1d.global.shared::cta.tile.bulk_group.override::global_address [$0, $1, {$2}], [$3];"
  nvvm.cp.async.bulk.tensor.global.shared.cta.override %map, %src, %base, box[%x] : !llvm.ptr, <3>, <1>
  // CHECK-NEXT: @llvm.nvvm.cp.async.bulk.tensor.reduce.tile.override.addr.dim.stride.2d(ptr addrspace(3) %1, ptr %0, ptr addrspace(1) %2, i16 %5, i16 %5, i32 %6, i16 %7, i32 %3, i32 %4, i64 0, i32 2, i1 false)
  // PTX-NEXT: .max.tile.bulk_group.override::global_address.override::global_dim_stride [$0, $1, {$2, $3}, {$4}, $5, {$6, $7}], [$8];"
  nvvm.cp.async.bulk.tensor.reduce.override %map, %src, %base, box[%x, %y] tensor_size[%size, %size]
    lower_stride[%low] upper_stride[%high], reduction = max : !llvm.ptr, <3>, <1>
  // CHECK-NEXT: @llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.w.3d(ptr addrspace(3) %1, ptr %0, i32 %3, i32 %4, i32 %3, i64 0, i1 false)
  // PTX-NEXT: "cp.async.bulk.tensor.3d.global.shared::cta.im2col_no_offs::w.bulk_group [$0, {$1, $2, $3}], [$4];"
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %src, box[%x, %y, %x] mode = im2col_w : !llvm.ptr, <3>
  llvm.return
}

// CHECK-LABEL: @sparse(
// PTX-LABEL: @sparse(
llvm.func @sparse(%how: i32, %dense: vector<8xi8>) {
  // CHECK-NEXT: call { i32, <4 x i8> } @llvm.nvvm.spcompress.i32.v4i8.v8i8(<8 x i8> %1, i32 %0, i32 2, i32 4)
  // PTX: call { i32, i32 } asm "spcompress.b8.b2.sp::2:4.x1 {$0}, {$1}, {$2, $3}, $4;"
  %indices, %kept = nvvm.sparse.compress %how, %dense idx_size = 2 : i32, vector<8xi8> -> i32, vector<4xi8>
  // CHECK: call <8 x i8> @llvm.nvvm.spdecompress.v8i8.i32.v4i8(i32 %4, <4 x i8> %5, i32 2, i32 4)
  // PTX: call { i32, i32 } asm "spdecompress.b8.b2.sp::2:4.x2 {$0, $1}, {$2}, {$3};"
  %again = nvvm.sparse.decompress %indices, %kept idx_size = 2 num_tgt = 4 : i32, vector<4xi8> -> vector<8xi8>
  llvm.return
}

// CHECK-LABEL: @tensor_memory(
// PTX-LABEL: @tensor_memory(
llvm.func @tensor_memory(%tmem: !llvm.ptr<6>, %a: i64, %b: i64, %n: i32, %p: i1, %shared: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.alloc.cg2.p3(ptr addrspace(3) %5, i32 %3, i1 true)
  // PTX-NEXT: "tcgen05.alloc.exclusive.cta_group::2.sync.aligned.shared::cta.b32 [$0], $1;", "r,r,~{memory}"(ptr addrspace(3) %5, i32 %3) #[[TOGETHER:[0-9]+]]
  nvvm.tcgen05.alloc %shared, %n, group = <cta_2> exclusive = true : !llvm.ptr<3>, i32
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.commit.smem.a.read.mc.cg1.p3.i32(ptr addrspace(3) %5, i32 %3)
  // PTX-NEXT: .sync_restrict::shared::read::mma::a.multicast::cluster::32b.b64 [$0], $1;"
  nvvm.tcgen05.commit %shared, multicast_mask = %n smem_a_read = true : !llvm.ptr<3>, i32
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.shared(ptr addrspace(6) %0, i64 %1, i64 %2, i32 %3, i1 %4, i32 0, i32 1, i32 0, i32 2)
  // PTX-NEXT: "tcgen05.mma.cta_group::1.kind::f16.collector::a::discard.collector::b::fill [$0], $1, $2, $3, $4;"
  nvvm.tcgen05.mma %tmem, %a, %b, %n, %p, kind = f16, cta_group = <cta_1> collector_b = fill
    : (!llvm.ptr<6>, i64, i64, i32, i1)
  // CHECK-NEXT: @llvm.nvvm.tcgen05.mma.shared.f8f6f4.decompress_b(
  // PTX-NEXT: "tcgen05.mma.cta_group::2.kind::f8f6f4.decompress::lut::b.collector::a::use.collector::b::discard [$0], $1, $2, [$3], $4, $5;"
  nvvm.tcgen05.mma.decompress_b %tmem, %a, %b, %n, %p, %tmem cta_group = <cta_2> collector_a = use
    : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>)
  llvm.return
}

// PTX: attributes #[[TOGETHER]] = { convergent }
