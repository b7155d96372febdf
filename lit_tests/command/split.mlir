// RUN: not nvvm-translate %s --split-input-file --output-split-marker "; next" 2>/dev/null \
// RUN:   | FileCheck %s

// CHECK: declare void @same()
// CHECK: ; next
// CHECK-NEXT: ; next
// CHECK: declare i32 @same()
llvm.func @same()
// ------------ a rule, not a marker
// -----
llvm.func @broken(
// -----
llvm.func @same() -> i32
