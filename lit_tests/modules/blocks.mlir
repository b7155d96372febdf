// RUN: nvvm-translate %s | FileCheck %s

// Two edges to one block with different values need a block between.
// CHECK-LABEL: @repeated_successor(
// CHECK-NEXT: br i1 %0, label %4, label %6
// CHECK: %5 = phi i32 [ %7, %6 ], [ %1, %3 ]
// CHECK: %7 = phi i32 [ %2, %3 ]
// CHECK-NEXT: br label %4
llvm.func @repeated_successor(%c: i1, %a: i32, %b: i32) -> i32 {
  llvm.cond_br %c, ^join(%a : i32), ^join(%b : i32)
^join(%chosen: i32):
  llvm.return %chosen : i32
}

// A predicate splits its block, so the phi's edge comes from the last part.
// CHECK-LABEL: @phi_after_predicate(
// CHECK-NEXT: br i1 %2, label %4, label %5
// CHECK: phi i32 [ %1, %5 ]
llvm.func @phi_after_predicate(%bar: !llvm.ptr<3>, %n: i32, %c: i1) -> i32 {
  nvvm.mbarrier.init %bar, %n, predicate = %c : !llvm.ptr<3>, i32, i1
  llvm.br ^next(%n : i32)
^next(%same: i32):
  llvm.return %same : i32
}

// CHECK-LABEL: @constant_defined_further_down(
// CHECK: ret i32 7
llvm.func @constant_defined_further_down() -> i32 {
  llvm.br ^first
^second:
  llvm.return %seven : i32
^first:
  %seven = llvm.mlir.constant(7 : i32) : i32
  llvm.br ^second
}
