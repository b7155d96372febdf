// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: @shuffle(
llvm.func @shuffle(%mask: i32, %n: i32, %x: f32) {
  // CHECK-NEXT: call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 %0, i32 %1, i32 %1, i32 %1)
  %r0 = nvvm.shfl.sync bfly %mask, %n, %n, %n : i32 -> i32
  // CHECK-NEXT: call float @llvm.nvvm.shfl.sync.up.f32(i32 %0, float %2, i32 %1, i32 %1)
  %r1 = nvvm.shfl.sync up %mask, %x, %n, %n : f32 -> f32
  // CHECK-NEXT: call { i32, i1 } @llvm.nvvm.shfl.sync.idx.i32p(i32 %0, i32 %1, i32 %1, i32 %1)
  %r2 = nvvm.shfl.sync idx %mask, %n, %n, %n {return_value_and_is_valid} : i32 -> !llvm.struct<(i32, i1)>
  // CHECK-NEXT: call { float, i1 } @llvm.nvvm.shfl.sync.down.f32p(i32 %0, float %2, i32 %1, i32 %1)
  %r3 = nvvm.shfl.sync down %mask, %x, %n, %n {return_value_and_is_valid} : f32 -> !llvm.struct<(f32, i1)>
  llvm.return
}

// CHECK-LABEL: @vote(
llvm.func @vote(%mask: i32, %p: i1) {
  // CHECK-NEXT: call i1 @llvm.nvvm.vote.any.sync(i32 %0, i1 %1)
  %r0 = nvvm.vote.sync any %mask, %p -> i1
  // CHECK-NEXT: call i1 @llvm.nvvm.vote.all.sync(i32 %0, i1 %1)
  %r1 = nvvm.vote.sync all %mask, %p -> i1
  // CHECK-NEXT: call i1 @llvm.nvvm.vote.uni.sync(i32 %0, i1 %1)
  %r2 = nvvm.vote.sync uni %mask, %p -> i1
  // CHECK-NEXT: call i32 @llvm.nvvm.vote.ballot.sync(i32 %0, i1 %1)
  %r3 = nvvm.vote.sync ballot %mask, %p -> i32
  // CHECK-NEXT: call { i32, i1 } @llvm.nvvm.elect.sync(i32 -1)
  // CHECK-NEXT: extractvalue { i32, i1 } %{{[0-9]+}}, 1
  %r4 = nvvm.elect.sync -> i1
  // CHECK-NEXT: call { i32, i1 } @llvm.nvvm.elect.sync(i32 %0)
  // CHECK-NEXT: extractvalue { i32, i1 } %{{[0-9]+}}, 1
  %r5 = nvvm.elect.sync %mask -> i1
  llvm.return
}

// CHECK-LABEL: @match(
llvm.func @match(%mask: i32, %wide: i64) {
  // CHECK-NEXT: call i32 @llvm.nvvm.match.any.sync.i32(i32 %0, i32 %0)
  %r0 = nvvm.match.sync any %mask, %mask : i32 -> i32
  // CHECK-NEXT: call { i32, i1 } @llvm.nvvm.match.all.sync.i64p(i32 %0, i64 %1)
  %r1 = nvvm.match.sync all %mask, %wide : i64 -> !llvm.struct<(i32, i1)>
  llvm.return
}

// CHECK-LABEL: @redux(
llvm.func @redux(%n: i32, %x: f32, %mask: i32) {
  // CHECK-NEXT: call i32 @llvm.nvvm.redux.sync.add(i32 %0, i32 %2)
  %r0 = nvvm.redux.sync add %n, %mask : i32 -> i32
  // CHECK-NEXT: call i32 @llvm.nvvm.redux.sync.umax(i32 %0, i32 %2)
  %r1 = nvvm.redux.sync umax %n, %mask : i32 -> i32
  // CHECK-NEXT: call float @llvm.nvvm.redux.sync.fmin.abs.NaN(float %1, i32 %2)
  %r2 = nvvm.redux.sync fmin %x, %mask {abs = true, nan = true} : f32 -> f32
  llvm.return
}

// CHECK-LABEL: @redux_mlir_22(
llvm.func @redux_mlir_22(%n: i32, %mask: i32) {
  // CHECK-NEXT: call i32 @llvm.nvvm.redux.sync.xor(i32 %0, i32 %1)
  %r0 = "nvvm.redux.sync"(%n, %mask) <{kind = #nvvm<redux_kind xor>}> : (i32, i32) -> i32
  llvm.return
}
