// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: define void @ordering(
// CHECK-NEXT: call void @llvm.nvvm.wgmma.fence.sync.aligned()
// CHECK-NEXT: call void @llvm.nvvm.wgmma.commit_group.sync.aligned()
// CHECK-NEXT: call void @llvm.nvvm.wgmma.wait_group.sync.aligned(i64 1)
llvm.func @ordering() {
  nvvm.wgmma.fence.aligned
  nvvm.wgmma.commit.group.sync.aligned
  nvvm.wgmma.wait.group.sync.aligned 1
  llvm.return
}

// CHECK-LABEL: define void @transposed_and_negated(
// CHECK-NEXT: %4 = extractvalue { float, float, float, float } %2, 0
// CHECK-NEXT: %5 = extractvalue { float, float, float, float } %2, 1
// CHECK-NEXT: %6 = extractvalue { float, float, float, float } %2, 2
// CHECK-NEXT: %7 = extractvalue { float, float, float, float } %2, 3
// CHECK-NEXT: %8 = call { float, float, float, float } asm sideeffect "{\0A.reg .pred p;\0Asetp.ne.b32 p, $10, 0;\0Awgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {$0, $1, $2, $3}, $8, $9, p, $11,  $12, $13,  $14;\0A}\0A", "=f,=f,=f,=f,0,1,2,3,l,l,n,n,n,n,n"(float %4, float %5, float %6, float %7, i64 %0, i64 %1, i32 1, i32 -1, i32 1, i32 1, i32 1)
llvm.func @transposed_and_negated(%l: i64, %m: i64, %acc4f32: !llvm.struct<(f32, f32, f32, f32)>) {
  %r = nvvm.wgmma.mma_async %l, %m, %acc4f32, <m = 64, n = 8, k = 16>,
    D[<f32>, <one>], A[<f16>, <neg>, <col>], B[<f16>, <one>, <row>]
    : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// CHECK-LABEL: define void @fp8_into_f16(
// CHECK-NEXT: %4 = extractvalue { <2 x half>, <2 x half> } %2, 0
// CHECK-NEXT: %5 = extractvalue { <2 x half>, <2 x half> } %2, 1
// CHECK-NEXT: %6 = call { <2 x half>, <2 x half> } asm sideeffect "{\0A.reg .pred p;\0Asetp.ne.b32 p, $6, 0;\0Awgmma.mma_async.sync.aligned.m64n8k32.f16.e4m3.e5m2 {$0, $1}, $4, $5, p, $7,  $8;\0A}\0A", "=f,=f,0,1,l,l,n,n,n"(<2 x half> %4, <2 x half> %5, i64 %0, i64 %1, i32 0, i32 1, i32 1)
llvm.func @fp8_into_f16(%l: i64, %m: i64, %acc2f16: !llvm.struct<(vector<2xf16>, vector<2xf16>)>) {
  %r = nvvm.wgmma.mma_async %l, %m, %acc2f16, <m = 64, n = 8, k = 32>,
    D[<f16>, <zero>], A[<e4m3>, <one>, <row>], B[<e5m2>, <one>, <col>]
    : !llvm.struct<(vector<2xf16>, vector<2xf16>)> -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  llvm.return
}

// CHECK-LABEL: define void @saturating(
// CHECK-NEXT: %4 = extractvalue { i32, i32, i32, i32 } %2, 0
// CHECK-NEXT: %5 = extractvalue { i32, i32, i32, i32 } %2, 1
// CHECK-NEXT: %6 = extractvalue { i32, i32, i32, i32 } %2, 2
// CHECK-NEXT: %7 = extractvalue { i32, i32, i32, i32 } %2, 3
// CHECK-NEXT: %8 = call { i32, i32, i32, i32 } asm sideeffect "{\0A.reg .pred p;\0Asetp.ne.b32 p, $10, 0;\0Awgmma.mma_async.sync.aligned.m64n8k32.s32.s8.u8.satfinite {$0, $1, $2, $3}, $8, $9, p;\0A}\0A", "=r,=r,=r,=r,0,1,2,3,l,l,n"(i32 %4, i32 %5, i32 %6, i32 %7, i64 %0, i64 %1, i32 1)
llvm.func @saturating(%l: i64, %m: i64, %acc4i32: !llvm.struct<(i32, i32, i32, i32)>) {
  %r = nvvm.wgmma.mma_async %l, %m, %acc4i32, <m = 64, n = 8, k = 32>,
    D[<s32>, <one>, <satfinite>], A[<s8>, <one>, <row>], B[<u8>, <one>, <col>]
    : !llvm.struct<(i32, i32, i32, i32)> -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

// CHECK-LABEL: define void @bits(
// CHECK-NEXT: extractvalue { i32, i32, i32, i32 } %2, 0
// CHECK-NEXT: extractvalue { i32, i32, i32, i32 } %2, 1
// CHECK-NEXT: extractvalue { i32, i32, i32, i32 } %2, 2
// CHECK-NEXT: extractvalue { i32, i32, i32, i32 } %2, 3
// CHECK-NEXT: wgmma.mma_async.sync.aligned.m64n8k256.s32.b1.b1.and.popc {$0, $1, $2, $3}, $8, $9, p;
llvm.func @bits(%l: i64, %m: i64, %acc4i32: !llvm.struct<(i32, i32, i32, i32)>) {
  %r = nvvm.wgmma.mma_async %l, %m, %acc4i32, <m = 64, n = 8, k = 256>,
    D[<s32>, <one>], A[<b1>, <one>, <row>], B[<b1>, <one>, <col>]
    : !llvm.struct<(i32, i32, i32, i32)> -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}
