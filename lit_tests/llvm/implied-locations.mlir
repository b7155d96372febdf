// RUN: nvvm-translate %s | FileCheck %s

// In a function with debug info, what has no loc(...) is located where it stands in this file.

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, subprogramFlags = Definition>
llvm.func @main(%a: i32) {
  %0 = llvm.add %a, %a : i32
  llvm.call @main(%0) : (i32) -> ()
  llvm.br ^end(%0 : i32) loc("a.cu":70:1)
^end(%b: i32):
  llvm.return loc(unknown)
} loc(fused<#main>["a.cu":1:1])

// CHECK: add i32 %0, %0, !dbg ![[ADD:[0-9]+]]
// CHECK: call void @main(i32 %2), !dbg ![[CALL:[0-9]+]]
// CHECK: br label %3, !dbg ![[BRANCH:[0-9]+]]
// CHECK: phi i32 [ %2, %1 ], !dbg ![[PHI:[0-9]+]]
// CHECK: ret void{{$}}
// CHECK: ![[ADD]] = !DILocation(line: 9, column: 8,
// CHECK: ![[CALL]] = !DILocation(line: 10, column: 3,
// CHECK: ![[BRANCH]] = !DILocation(line: 70, column: 1,
// CHECK: ![[PHI]] = !DILocation(line: 12, column: 6,
