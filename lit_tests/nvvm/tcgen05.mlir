// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: define void @allocation(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.alloc.cg1(ptr %0, i32 %1)
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.alloc.shared.cg2(ptr addrspace(3) %2, i32 64)
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.relinq.alloc.permit.cg2()
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.dealloc.cg1(ptr addrspace(6) %3, i32 %1)
llvm.func @allocation(%generic: !llvm.ptr, %i: i32, %shared: !llvm.ptr<3>, %tmem: !llvm.ptr<6>) {
  %c64_i32 = llvm.mlir.constant(64 : i32) : i32
  nvvm.tcgen05.alloc %generic, %i : !llvm.ptr, i32
  nvvm.tcgen05.alloc %shared, %c64_i32 {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<3>, i32
  nvvm.tcgen05.relinquish_alloc_permit {group = #nvvm.cta_group<cta_2>}
  nvvm.tcgen05.dealloc %tmem, %i : !llvm.ptr<6>, i32
  llvm.return
}

// CHECK-LABEL: define void @ordering(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.fence.before.thread.sync()
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.fence.after.thread.sync()
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.wait.ld()
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.wait.st()
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.commit.cg1(ptr %0)
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.commit.mc.shared.cg2(ptr addrspace(3) %1, i16 %2)
llvm.func @ordering(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %s: i16) {
  nvvm.tcgen05.fence <before>
  nvvm.tcgen05.fence #nvvm.tcgen05_fence<after>
  nvvm.tcgen05.wait <load>
  nvvm.tcgen05.wait <store>
  nvvm.tcgen05.commit %generic : !llvm.ptr
  nvvm.tcgen05.commit %shared, multicast_mask = %s {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<3>, i16
  llvm.return
}

// CHECK-LABEL: define void @shift(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.shift.down.cg1(ptr addrspace(6) %0)
llvm.func @shift(%tmem: !llvm.ptr<6>) {
  nvvm.tcgen05.shift %tmem : !llvm.ptr<6>
  llvm.return
}

// CHECK-LABEL: define void @copy(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.cp.128x256b.cg1(ptr addrspace(6) %0, i64 %1)
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg2(ptr addrspace(6) %0, i64 %1)
llvm.func @copy(%tmem: !llvm.ptr<6>, %l: i64) {
  nvvm.tcgen05.cp %tmem, %l {shape = #nvvm.tcgen05_cp_shape<shape_128x256b>}
  nvvm.tcgen05.cp %tmem, %l {group = #nvvm.cta_group<cta_2>, multicast = #nvvm.tcgen05_cp_multicast<warpx2_01_23>, shape = #nvvm.tcgen05_cp_shape<shape_64x128b>, srcFormat = #nvvm.tcgen05_cp_src_fmt<b4x16_p64>}
  llvm.return
}

// CHECK-LABEL: define void @load(
// CHECK-NEXT: %2 = call <8 x i32> @llvm.nvvm.tcgen05.ld.16x256b.x2(ptr addrspace(6) %0, i1 false)
// CHECK-NEXT: %3 = call <2 x i32> @llvm.nvvm.tcgen05.ld.16x32bx2.x2(ptr addrspace(6) %0, i64 8, i1 true)
llvm.func @load(%tmem: !llvm.ptr<6>) {
  %c8_i64 = llvm.mlir.constant(8 : i64) : i64
  %a = nvvm.tcgen05.ld %tmem {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<8xi32>
  %b = nvvm.tcgen05.ld %tmem, %c8_i64 pack {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<2xi32>
  llvm.return
}

// CHECK-LABEL: define void @load_scalar_22(
// CHECK-NEXT: %2 = call i32 @llvm.nvvm.tcgen05.ld.32x32b.x1(ptr addrspace(6) %0, i1 false)
llvm.func @load_scalar_22(%tmem: !llvm.ptr<6>) {
  %r = nvvm.tcgen05.ld %tmem {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : i32
  llvm.return
}

// CHECK-LABEL: define void @store(
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.st.16x128b.x2(ptr addrspace(6) %0, <4 x i32> %1, i1 false)
// CHECK-NEXT: call void @llvm.nvvm.tcgen05.st.16x32bx2.x4(ptr addrspace(6) %0, i64 8, <4 x i32> %1, i1 true)
llvm.func @store(%tmem: !llvm.ptr<6>, %v4i32: vector<4xi32>) {
  %c8_i64 = llvm.mlir.constant(8 : i64) : i64
  nvvm.tcgen05.st %tmem, %v4i32 {shape = #nvvm.tcgen05_ldst_shape<shape_16x128b>} : vector<4xi32>
  nvvm.tcgen05.st %tmem, %v4i32, %c8_i64 unpack {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<4xi32>
  llvm.return
}

// CHECK-LABEL: define void @load_least(
// CHECK-NEXT: %2 = call { <2 x i32>, i32 } @llvm.nvvm.tcgen05.ld.red.32x32b.x2.i32(ptr addrspace(6) %0, i32 0)
// CHECK-NEXT: %3 = extractvalue { <2 x i32>, i32 } %2, 0
// CHECK-NEXT: %4 = extractvalue { <2 x i32>, i32 } %2, 1
llvm.func @load_least(%tmem: !llvm.ptr<6>) {
  %data, %least = nvvm.tcgen05.ld.red min %tmem {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<2xi32>, i32
  llvm.return
}

// CHECK-LABEL: define void @load_greatest(
// CHECK-NEXT: %2 = call { <4 x float>, float } @llvm.nvvm.tcgen05.ld.red.16x32bx2.x4.f32(ptr addrspace(6) %0, i64 8, i32 1, i1 true, i1 false)
// CHECK-NEXT: %3 = extractvalue { <4 x float>, float } %2, 0
// CHECK-NEXT: %4 = extractvalue { <4 x float>, float } %2, 1
llvm.func @load_greatest(%tmem: !llvm.ptr<6>) {
  %c8_i64 = llvm.mlir.constant(8 : i64) : i64
  %data, %greatest = nvvm.tcgen05.ld.red max %tmem, %c8_i64 {abs, shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<4xf32>, f32
  llvm.return
}

// CHECK-LABEL: define void @descriptor(
// CHECK-NEXT: %5 = and i32 %0, 16383
// CHECK-NEXT: %6 = zext i32 %5 to i64
// CHECK-NEXT: %7 = shl i64 %6, 0
// CHECK-NEXT: %8 = or i64 0, %7
// CHECK-NEXT: %9 = and i32 %1, 16383
// CHECK-NEXT: %10 = zext i32 %9 to i64
// CHECK-NEXT: %11 = shl i64 %10, 16
// CHECK-NEXT: %12 = or i64 %8, %11
// CHECK-NEXT: %13 = and i32 %1, 16383
// CHECK-NEXT: %14 = zext i32 %13 to i64
// CHECK-NEXT: %15 = shl i64 %14, 32
// CHECK-NEXT: %16 = or i64 %12, %15
// CHECK-NEXT: %17 = or i64 %16, 70368744177664
// CHECK-NEXT: %18 = zext i8 %2 to i32
// CHECK-NEXT: %19 = and i32 %18, 7
// CHECK-NEXT: %20 = zext i32 %19 to i64
// CHECK-NEXT: %21 = shl i64 %20, 49
// CHECK-NEXT: %22 = or i64 %17, %21
// CHECK-NEXT: %23 = zext i1 %3 to i32
// CHECK-NEXT: %24 = and i32 %23, 1
// CHECK-NEXT: %25 = zext i32 %24 to i64
// CHECK-NEXT: %26 = shl i64 %25, 52
// CHECK-NEXT: %27 = or i64 %22, %26
// CHECK-NEXT: %28 = zext i8 %2 to i32
// CHECK-NEXT: %29 = and i32 %28, 7
// CHECK-NEXT: %30 = zext i32 %29 to i64
// CHECK-NEXT: %31 = shl i64 %30, 61
// CHECK-NEXT: %32 = or i64 %27, %31
llvm.func @descriptor(%i: i32, %j: i32, %c: i8, %p: i1) {
  %r = nvvm.tcgen05.mma_smem_desc(%i, %j, %j, %c, %p, %c) : (i32, i32, i32, i8, i1, i8) -> i64
  llvm.return
}
