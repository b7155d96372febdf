// RUN: nvvm-translate --split-input-file %s | FileCheck %s

llvm.func @test() {
  llvm.unreachable
^bb1:  // no predecessors
  llvm.return
}
// CHECK: define void @test() {
// CHECK: unreachable
// CHECK: 1:                                                ; No predecessors!
// CHECK: ret void

// -----

llvm.func @test(%arg0: i32, %arg1: f32) {
  llvm.br ^bb1(%arg0, %arg1 : i32, f32)
^bb1(%0: i32, %1: f32):  // pred: ^bb0
  llvm.return
}
// CHECK: define void @test(i32 %0, float %1) {
// CHECK: br label %3
// CHECK: 3:
// CHECK: %4 = phi i32 [ %0, %2 ]
// CHECK: %5 = phi float [ %1, %2 ]
// CHECK: ret void

// -----

llvm.func @test() {
  llvm.return
^bb1(%0: i32):  // no predecessors
  llvm.return
}
// CHECK: define void @test() {
// CHECK: ret void
// CHECK: 1:                                                ; No predecessors!
// CHECK: %2 = phi i32
// CHECK: ret void

// -----

llvm.func @test(%arg0: i32) {
  llvm.return
^bb1:  // no predecessors
  %0 = llvm.add %arg0, %arg0 : i32
  llvm.return
}
// CHECK: define void @test(i32 %0) {
// CHECK: ret void
// CHECK: 2:                                                ; No predecessors!
// CHECK: %3 = add i32 %0, %0
// CHECK: ret void

// -----

llvm.func @test() {
  llvm.br ^bb2
^bb1:  // no predecessors
  llvm.br ^bb2
^bb2:  // 2 preds: ^bb0, ^bb1
  llvm.return
}
// CHECK: define void @test() {
// CHECK: br label %2
// CHECK: 1:                                                ; No predecessors!
// CHECK: br label %2
// CHECK: 2:
// CHECK: ret void

// -----

llvm.func @test(%arg0: i32) {
  llvm.br ^bb2(%arg0 : i32)
^bb1:  // no predecessors
  llvm.br ^bb2(%arg0 : i32)
^bb2(%0: i32):  // 2 preds: ^bb0, ^bb1
  llvm.return
}
// CHECK: define void @test(i32 %0) {
// CHECK: br label %3
// CHECK: 2:                                                ; No predecessors!
// CHECK: br label %3
// CHECK: 3:
// CHECK: %4 = phi i32 [ %0, %2 ], [ %0, %1 ]
// CHECK: ret void

// -----

llvm.func @test(%arg0: i32) {
  llvm.br ^bb2
^bb1:  // pred: ^bb2
  %0 = llvm.add %1, %1 : i32
  llvm.return
^bb2:  // pred: ^bb0
  %1 = llvm.add %arg0, %arg0 : i32
  llvm.br ^bb1
^bb3:  // no predecessors
  llvm.return
}
// CHECK: define void @test(i32 %0) {
// CHECK: br label %4
// CHECK: 2:
// CHECK: %3 = add i32 %5, %5
// CHECK: ret void
// CHECK: 4:
// CHECK: %5 = add i32 %0, %0
// CHECK: br label %2
// CHECK: 6:                                                ; No predecessors!
// CHECK: ret void

// -----

llvm.func @test(%arg0: i1) {
  llvm.cond_br %arg0, ^bb1, ^bb1
^bb1:  // 2 preds: ^bb0, ^bb0
  llvm.return
}
// CHECK: define void @test(i1 %0) {
// CHECK: br i1 %0, label %2, label %2
// CHECK: 2:
// CHECK: ret void

// -----

llvm.func @test(%arg0: i1, %arg1: i32) {
  %0 = llvm.add %arg1, %arg1 : i32
  llvm.cond_br %arg0, ^bb1(%arg1 : i32), ^bb1(%0 : i32)
^bb1(%1: i32):  // 2 preds: ^bb0, ^bb0
  llvm.return
}
// CHECK: define void @test(i1 %0, i32 %1) {
// CHECK: %3 = add i32 %1, %1
// CHECK: br i1 %0, label %4, label %6
// CHECK: 4:
// CHECK: %5 = phi i32 [ %7, %6 ], [ %1, %2 ]
// CHECK: ret void
// CHECK: 6:
// CHECK: %7 = phi i32 [ %3, %2 ]
// CHECK: br label %4

// -----

llvm.func @test(%arg0: i1, %arg1: i32) {
  llvm.cond_br %arg0, ^bb1, ^bb2
^bb1:  // pred: ^bb0
  llvm.br ^bb3(%arg1 : i32)
^bb2:  // pred: ^bb0
  %0 = llvm.add %arg1, %arg1 : i32
  llvm.br ^bb3(%0 : i32)
^bb3(%1: i32):  // 3 preds: ^bb1, ^bb2, ^bb3
  llvm.cond_br %arg0, ^bb3(%1 : i32), ^bb4
^bb4:  // pred: ^bb3
  llvm.return
}
// CHECK: define void @test(i1 %0, i32 %1) {
// CHECK: br i1 %0, label %3, label %4
// CHECK: 3:
// CHECK: br label %6
// CHECK: 4:
// CHECK: %5 = add i32 %1, %1
// CHECK: br label %6
// CHECK: 6:
// CHECK: %7 = phi i32 [ %7, %6 ], [ %5, %4 ], [ %1, %3 ]
// CHECK: br i1 %0, label %6, label %8
// CHECK: 8:
// CHECK: ret void

// -----

llvm.func @test(%arg0: i1) {
  llvm.cond_br %arg0 weights([1, 20]), ^bb1, ^bb2
^bb1:  // pred: ^bb0
  llvm.return
^bb2:  // pred: ^bb0
  llvm.return
}
// CHECK: define void @test(i1 %0) {
// CHECK: br i1 %0, label %2, label %3, !prof !1
// CHECK: 2:
// CHECK: ret void
// CHECK: 3:
// CHECK: ret void
// CHECK: !1 = !{!"branch_weights", i32 1, i32 20}

// -----

llvm.func @test(%arg0: i1) {
  llvm.cond_br %arg0 weights([-1, 2147483647]), ^bb1, ^bb2
^bb1:  // pred: ^bb0
  llvm.return
^bb2:  // pred: ^bb0
  llvm.return
}
// CHECK: define void @test(i1 %0) {
// CHECK: br i1 %0, label %2, label %3, !prof !1
// CHECK: 2:
// CHECK: ret void
// CHECK: 3:
// CHECK: ret void
// CHECK: !1 = !{!"branch_weights", i32 -1, i32 2147483647}

// -----

llvm.func @test(%arg0: i1) {
  llvm.cond_br %arg0 weights([]), ^bb1, ^bb2
^bb1:  // pred: ^bb0
  llvm.return
^bb2:  // pred: ^bb0
  llvm.return
}
// CHECK: define void @test(i1 %0) {
// CHECK: br i1 %0, label %2, label %3
// CHECK: 2:
// CHECK: ret void
// CHECK: 3:
// CHECK: ret void

// -----

llvm.func @test(%arg0: i32) {
  llvm.switch %arg0 : i32, ^bb1 [
  ]
^bb1:  // pred: ^bb0
  llvm.return
}
// CHECK: define void @test(i32 %0) {
// CHECK: switch i32 %0, label %2 [
// CHECK: ]
// CHECK: 2:
// CHECK: ret void

// -----

llvm.func @test(%arg0: i32) {
  llvm.switch %arg0 : i32, ^bb1 [
    1: ^bb2,
    -2: ^bb1
  ]
^bb1:  // 2 preds: ^bb0, ^bb0
  llvm.return
^bb2:  // pred: ^bb0
  llvm.return
}
// CHECK: define void @test(i32 %0) {
// CHECK: switch i32 %0, label %2 [
// CHECK: i32 1, label %3
// CHECK: i32 -2, label %2
// CHECK: ]
// CHECK: 2:
// CHECK: ret void
// CHECK: 3:
// CHECK: ret void

// -----

llvm.func @test(%arg0: i8) {
  llvm.switch %arg0 : i8, ^bb1 [
    -1: ^bb2,
    -128: ^bb2
  ]
^bb1:  // pred: ^bb0
  llvm.return
^bb2:  // 2 preds: ^bb0, ^bb0
  llvm.return
}
// CHECK: define void @test(i8 %0) {
// CHECK: switch i8 %0, label %2 [
// CHECK: i8 -1, label %3
// CHECK: i8 -128, label %3
// CHECK: ]
// CHECK: 2:
// CHECK: ret void
// CHECK: 3:
// CHECK: ret void

// -----

llvm.func @test(%arg0: i1) {
  llvm.switch %arg0 : i1, ^bb1 [
    0: ^bb2,
    -1: ^bb1
  ]
^bb1:  // 2 preds: ^bb0, ^bb0
  llvm.return
^bb2:  // pred: ^bb0
  llvm.return
}
// CHECK: define void @test(i1 %0) {
// CHECK: switch i1 %0, label %2 [
// CHECK: i1 false, label %3
// CHECK: i1 true, label %2
// CHECK: ]
// CHECK: 2:
// CHECK: ret void
// CHECK: 3:
// CHECK: ret void

// -----

llvm.func @test(%arg0: i64) {
  llvm.switch %arg0 : i64, ^bb1 [
    -9223372036854775808: ^bb2
  ]
^bb1:  // pred: ^bb0
  llvm.return
^bb2:  // pred: ^bb0
  llvm.return
}
// CHECK: define void @test(i64 %0) {
// CHECK: switch i64 %0, label %2 [
// CHECK: i64 -9223372036854775808, label %3
// CHECK: ]
// CHECK: 2:
// CHECK: ret void
// CHECK: 3:
// CHECK: ret void

// -----

llvm.func @test(%arg0: i32) {
  llvm.switch %arg0 : i32, ^bb1 [
    1: ^bb2
  ] {branch_weights = array<i32: 3, 4>}
^bb1:  // pred: ^bb0
  llvm.return
^bb2:  // pred: ^bb0
  llvm.return
}
// CHECK: define void @test(i32 %0) {
// CHECK: switch i32 %0, label %2 [
// CHECK: i32 1, label %3
// CHECK: ], !prof !1
// CHECK: 2:
// CHECK: ret void
// CHECK: 3:
// CHECK: ret void
// CHECK: !1 = !{!"branch_weights", i32 3, i32 4}

// -----

llvm.func @test(%arg0: i8, %arg1: i32) {
  llvm.switch %arg1 : i32, ^bb1(%arg0 : i8) [
    1: ^bb2(%arg1 : i32)
  ]
^bb1(%0: i8):  // pred: ^bb0
  llvm.return
^bb2(%1: i32):  // pred: ^bb0
  llvm.return
}
// CHECK: define void @test(i8 %0, i32 %1) {
// CHECK: switch i32 %1, label %3 [
// CHECK: i32 1, label %5
// CHECK: ]
// CHECK: 3:
// CHECK: %4 = phi i8 [ %0, %2 ]
// CHECK: ret void
// CHECK: 5:
// CHECK: %6 = phi i32 [ %1, %2 ]
// CHECK: ret void

// -----

llvm.func @test(%arg0: i8, %arg1: i32) {
  %0 = llvm.add %arg0, %arg0 : i8
  llvm.switch %arg1 : i32, ^bb1(%arg0 : i8) [
    1: ^bb1(%0 : i8),
    2: ^bb1(%arg0 : i8)
  ]
^bb1(%1: i8):  // 3 preds: ^bb0, ^bb0, ^bb0
  llvm.return
}
// CHECK: define void @test(i8 %0, i32 %1) {
// CHECK: %3 = add i8 %0, %0
// CHECK: switch i32 %1, label %4 [
// CHECK: i32 1, label %6
// CHECK: i32 2, label %8
// CHECK: ]
// CHECK: 4:
// CHECK: %5 = phi i8 [ %9, %8 ], [ %7, %6 ], [ %0, %2 ]
// CHECK: ret void
// CHECK: 6:
// CHECK: %7 = phi i8 [ %3, %2 ]
// CHECK: br label %4
// CHECK: 8:
// CHECK: %9 = phi i8 [ %0, %2 ]
// CHECK: br label %4
