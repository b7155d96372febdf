// RUN: nvvm-translate %s | FileCheck %s --check-prefix=OLD
// RUN: nvvm-translate %s --llvm-version 22 | FileCheck %s --check-prefix=OLD
// RUN: nvvm-translate %s --llvm-version 24 | FileCheck %s --check-prefix=NEW

// OLD-LABEL: @tensors(
// OLD-NEXT: tensor.load.to.lds.d2(<4 x i32> %0, <8 x i32> %1, i32 1)
// OLD-NEXT: tensor.load.to.lds(<4 x i32> %0, <8 x i32> %1, <4 x i32> %0, <4 x i32> %0, i32 2)
// OLD-NEXT: tensor.load.to.lds(<4 x i32> %0, <8 x i32> %1, <4 x i32> %0, <4 x i32> %0, i32 3)
// OLD-NEXT: tensor.store.from.lds(<4 x i32> %0, <8 x i32> %1, <4 x i32> %0, <4 x i32> %0, i32 4)
// NEW-LABEL: @tensors(
// NEW-NEXT: tensor.load.to.lds(<4 x i32> %0, <8 x i32> %1, <4 x i32> zeroinitializer, <4 x i32> zeroinitializer, <8 x i32> zeroinitializer, i32 1)
// NEW-NEXT: tensor.load.to.lds(<4 x i32> %0, <8 x i32> %1, <4 x i32> %0, <4 x i32> %0, <8 x i32> zeroinitializer, i32 2)
// NEW-NEXT: tensor.load.to.lds(<4 x i32> %0, <8 x i32> %1, <4 x i32> %0, <4 x i32> %0, <8 x i32> zeroinitializer, i32 3)
// NEW-NEXT: tensor.store.from.lds(<4 x i32> %0, <8 x i32> %1, <4 x i32> %0, <4 x i32> %0, <8 x i32> zeroinitializer, i32 4)
llvm.func @tensors(%a: vector<4xi32>, %b: vector<8xi32>) {
  %zero = llvm.mlir.constant(dense<0> : vector<8xi32>) : vector<8xi32>
  %policy = llvm.mlir.constant(4 : i32) : i32
  rocdl.tensor.load.to.lds.d2 %a, %b cachepolicy 1 : vector<4xi32>, vector<8xi32>
  rocdl.tensor.load.to.lds %a, %b, %a, %a cachepolicy 2 : vector<4xi32>, vector<8xi32>
  rocdl.tensor.load.to.lds %a, %b, %a, %a, %zero, 3 : vector<4xi32>, vector<8xi32>
  llvm.call_intrinsic "llvm.amdgcn.tensor.store.from.lds"(%a, %b, %a, %a, %zero, %policy)
    : (vector<4xi32>, vector<8xi32>, vector<4xi32>, vector<4xi32>, vector<8xi32>, i32) -> ()
  llvm.return
}

// OLD-LABEL: @wmma(
// OLD-NEXT: wmma.f32.16x16x32.f16.v8f32.v16f16(i1 false, <16 x half> %0, i1 false, <16 x half> %0, i16 1, <8 x float> %1, i1 false, i1 false)
// OLD-NEXT: wmma.f32.16x16x32.f16.v8f32.v16f16(i1 false, <16 x half> %0, i1 false, <16 x half> %0, i16 2, <8 x float> %1, i1 true, i1 true)
// NEW-LABEL: @wmma(
// NEW-NEXT: wmma.f32.16x16x32.f16.v8f32.v16f16(<16 x half> %0, <16 x half> %0, i16 1, <8 x float> %1, i1 false, i1 false)
// NEW-NEXT: wmma.f32.16x16x32.f16.v8f32.v16f16(<16 x half> %0, <16 x half> %0, i16 2, <8 x float> %1, i1 true, i1 true)
llvm.func @wmma(%a: vector<16xf16>, %c: vector<8xf32>) {
  %abs = llvm.mlir.constant(2 : i16) : i16
  %reuse = llvm.mlir.constant(true) : i1
  %x = rocdl.wmma.f32.16x16x32.f16 %a, %a, %c, modC = neg
    : (vector<16xf16>, vector<16xf16>, vector<8xf32>) -> vector<8xf32>
  %y = llvm.call_intrinsic "llvm.amdgcn.wmma.f32.16x16x32.f16"(%a, %a, %abs, %c, %reuse, %reuse)
    : (vector<16xf16>, vector<16xf16>, i16, vector<8xf32>, i1, i1) -> vector<8xf32>
  llvm.return
}
