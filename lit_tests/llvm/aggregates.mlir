// RUN: nvvm-translate --split-input-file %s | FileCheck %s

// CHECK-LABEL: define void @aggregates(
llvm.func @aggregates(%aggregate: !llvm.struct<(i32, array<2 x struct<packed (i32, ptr)>>)>,
    %i32: i32, %v4xf32: vector<4xf32>, %f32: f32, %v4xf32_b: vector<4xf32>) {
  // CHECK-NEXT: %6 = extractvalue { i32, [2 x <{ i32, ptr }>] } %0, 0
  %0 = llvm.extractvalue %aggregate[0] : !llvm.struct<(i32, array<2 x struct<packed (i32, ptr)>>)> 
  // CHECK-NEXT: %7 = insertvalue { i32, [2 x <{ i32, ptr }>] } %0, i32 %1, 0
  %1 = llvm.insertvalue %i32, %aggregate[0] : !llvm.struct<(i32, array<2 x struct<packed (i32, ptr)>>)> 
  // CHECK-NEXT: %8 = extractvalue { i32, [2 x <{ i32, ptr }>] } %0, 1, 1, 0
  %2 = llvm.extractvalue %aggregate[1, 1, 0] : !llvm.struct<(i32, array<2 x struct<packed (i32, ptr)>>)> 
  // CHECK-NEXT: %9 = insertvalue { i32, [2 x <{ i32, ptr }>] } %0, i32 %1, 1, 1, 0
  %3 = llvm.insertvalue %i32, %aggregate[1, 1, 0] : !llvm.struct<(i32, array<2 x struct<packed (i32, ptr)>>)> 
  // CHECK-NEXT: %10 = insertvalue { i32, [2 x <{ i32, ptr }>] } %0, i32 %1, 0
  %4 = llvm.insertvalue %i32, %aggregate[0] : !llvm.struct<(i32, array<2 x struct<packed (i32, ptr)>>)> 
  // CHECK-NEXT: %11 = extractelement <4 x float> %2, i32 %1
  %5 = llvm.extractelement %v4xf32[%i32 : i32] : vector<4xf32>
  // CHECK-NEXT: %12 = insertelement <4 x float> %2, float %3, i32 %1
  %6 = llvm.insertelement %f32, %v4xf32[%i32 : i32] : vector<4xf32>
  // CHECK-NEXT: %13 = shufflevector <4 x float> %2, <4 x float> %4, <1 x i32> zeroinitializer
  %7 = llvm.shufflevector %v4xf32, %v4xf32_b [0] : vector<4xf32> 
  // CHECK-NEXT: %14 = shufflevector <4 x float> %2, <4 x float> %4, <2 x i32> zeroinitializer
  %8 = llvm.shufflevector %v4xf32, %v4xf32_b [0, 0] : vector<4xf32> 
  // CHECK-NEXT: %15 = shufflevector <4 x float> %2, <4 x float> %4, <3 x i32> <i32 7, i32 poison, i32 3>
  %9 = llvm.shufflevector %v4xf32, %v4xf32_b [7, -1, 3] : vector<4xf32> 
  // CHECK-NEXT: %16 = shufflevector <4 x float> %2, <4 x float> %4, <2 x i32> poison
  %10 = llvm.shufflevector %v4xf32, %v4xf32_b [-1, -1] : vector<4xf32> 
  // CHECK-NEXT: %17 = shufflevector <4 x float> %2, <4 x float> %4, <5 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4>
  %11 = llvm.shufflevector %v4xf32, %v4xf32_b [0, 1, 2, 3, 4] : vector<4xf32> 
  llvm.return
}
