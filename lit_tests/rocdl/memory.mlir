// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: define void @buffers(
// CHECK-NEXT: %9 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %0, i16 %1, i64 %2, i32 %3)
// CHECK-NEXT: %10 = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v2i32(ptr addrspace(8) %4, i32 %3, i32 %5, i32 18)
// CHECK-NEXT: call void @llvm.amdgcn.raw.ptr.buffer.store.f32(float %6, ptr addrspace(8) %4, i32 %3, i32 %5, i32 1)
// CHECK-NEXT: %11 = call float @llvm.amdgcn.raw.ptr.buffer.atomic.fadd.f32(float %6, ptr addrspace(8) %4, i32 %3, i32 %5, i32 0)
// CHECK-NEXT: %12 = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap.i32(i32 %3, i32 %5, ptr addrspace(8) %4, i32 %3, i32 %5, i32 0)
// CHECK-NEXT: call void @llvm.amdgcn.raw.ptr.buffer.load.async.lds(ptr addrspace(8) %4, ptr addrspace(3) %7, i32 16, i32 %3, i32 %5, i32 0, i32 0)
llvm.func @buffers(%glob: !llvm.ptr<1>, %s: i16, %l: i64, %i: i32, %rsrc: !llvm.ptr<8>, %j: i32, %f: f32, %lds: !llvm.ptr<3>) {
  %c16_i32 = llvm.mlir.constant(16 : i32) : i32
  %c0_i32 = llvm.mlir.constant(0 : i32) : i32
  %0 = rocdl.make.buffer.rsrc %glob, %s, %l, %i : <1> to <8>
  %1 = rocdl.raw.ptr.buffer.load %rsrc, %i, %j, gfx942<nt|sc1> : vector<2xi32>
  rocdl.raw.ptr.buffer.store %f, %rsrc, %i, %j, 1 : f32
  %3 = rocdl.raw.ptr.buffer.atomic.fadd %f, %rsrc, %i, %j, 0 : f32
  %4 = rocdl.raw.ptr.buffer.atomic.cmpswap %i, %j, %rsrc, %i, %j, 0 : i32
  rocdl.raw.ptr.buffer.load.async.lds %rsrc, %lds, %c16_i32, %i, %j, %c0_i32, 0
  llvm.return
}

// CHECK-LABEL: define void @buffers_22(
// CHECK-NEXT: %4 = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %0, i32 %1, i32 %2, i32 1)
// CHECK-NEXT: %5 = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.smax.i32(i32 %1, ptr addrspace(8) %0, i32 %1, i32 %2, i32 1)
llvm.func @buffers_22(%rsrc: !llvm.ptr<8>, %i: i32, %j: i32) {
  %c1_i32 = llvm.mlir.constant(1 : i32) : i32
  %0 = rocdl.raw.ptr.buffer.load %rsrc, %i, %j, %c1_i32 : f32
  rocdl.raw.ptr.buffer.atomic.smax %i, %rsrc, %i, %j, %c1_i32 : i32
  llvm.return
}

// CHECK-LABEL: define void @lds(
// CHECK-NEXT: call void @llvm.amdgcn.load.to.lds.p1(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 4, i32 0, i32 1)
// CHECK-NEXT: call void @llvm.amdgcn.global.load.async.to.lds.b128(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 16, i32 1)
// CHECK-NEXT: call void @llvm.amdgcn.cluster.load.async.to.lds.b32(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 0, i32 0, i32 %2)
// CHECK-NEXT: %5 = call <4 x half> @llvm.amdgcn.ds.read.tr16.b64.v4f16(ptr addrspace(3) %1)
// CHECK-NEXT: %6 = call i64 @llvm.amdgcn.ds.atomic.barrier.arrive.rtn.b64(ptr addrspace(3) %1, i64 %3)
// CHECK-NEXT: call void @llvm.amdgcn.global.prefetch(ptr addrspace(1) %0, i32 8)
llvm.func @lds(%glob: !llvm.ptr<1>, %lds: !llvm.ptr<3>, %i: i32, %l: i64) {
  rocdl.load.to.lds %glob, %lds, 4, 0, 1 : <1>
  rocdl.global.load.async.to.lds.b128 %glob, %lds, 16, gfx12<nt> : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.cluster.load.async.to.lds.b32 %glob, %lds, 0, 0, %i : !llvm.ptr<1>, !llvm.ptr<3>
  %3 = rocdl.ds.read.tr16.b64 %lds : <3> -> vector<4xf16>
  %4 = rocdl.ds.atomic.barrier.arrive.rtn.b64 %lds, %l : !llvm.ptr<3>, i64 -> i64
  rocdl.global.prefetch %glob, 8 : !llvm.ptr<1>
  llvm.return
}

// CHECK-LABEL: define void @prefetch_22(
// CHECK-NEXT: call void @llvm.amdgcn.flat.prefetch(ptr %0, i32 8)
llvm.func @prefetch_22(%generic: !llvm.ptr) {
  rocdl.flat.prefetch %generic, scope 8 : !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @resource_in_words(
// CHECK-NEXT: call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %0, i32 %1, i32 %2, i32 3)
// CHECK-NEXT: call i32 @llvm.amdgcn.raw.buffer.atomic.cmpswap.i32(i32 %2, i32 %1, <4 x i32> %0, i32 %1, i32 %2, i32 0)
llvm.func @resource_in_words(%rsrc: vector<4xi32>, %i: i32, %j: i32) {
  %0 = rocdl.raw.buffer.load %rsrc, %i, %j, pre_gfx12<glc|slc> : f32
  %1 = rocdl.raw.buffer.atomic.cmpswap(%j, %i, %rsrc, %i, %j, 0) : i32, vector<4xi32>
  llvm.return
}
