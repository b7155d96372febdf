// RUN: nvvm-translate --split-input-file %s | FileCheck %s

llvm.linker_options ["-la", "-lb"]
llvm.linker_options ["-lc"]
// CHECK: !llvm.linker.options = !{!0, !1}
// CHECK: !0 = !{!"-la", !"-lb"}
// CHECK: !1 = !{!"-lc"}

// -----

llvm.linker_options []
// CHECK: !llvm.linker.options = !{!0}
// CHECK: !0 = !{}

// -----

llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>, #llvm.mlir.module_flag<override, "nvvm-reflect-ftz", 1 : i32>, #llvm.mlir.module_flag<warning, "text", "a">, #llvm.mlir.module_flag<max, "b", 2 : i32>, #llvm.mlir.module_flag<min, "c", 0 : i32>]
// CHECK: !0 = !{i32 1, !"wchar_size", i32 4}
// CHECK: !1 = !{i32 4, !"nvvm-reflect-ftz", i32 1}
// CHECK: !2 = !{i32 2, !"text", !"a"}
// CHECK: !3 = !{i32 7, !"b", i32 2}
// CHECK: !4 = !{i32 8, !"c", i32 0}

// -----

llvm.module_flags [#llvm.mlir.module_flag<error, "wide", 4 : i64>]
// CHECK: !0 = !{i32 1, !"wide", i32 4}

// -----

llvm.module_flags [#llvm.mlir.module_flag<append, "list", ["a", "b"]>]
// CHECK: !0 = !{i32 5, !"list", !1}
// CHECK: !1 = !{!"a", !"b"}

// -----

llvm.module_flags [#llvm.mlir.module_flag<warning, "Debug Info Version", 3 : i32>]


// -----

llvm.func @f() {
  llvm.return
}
llvm.module_flags [#llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @f, to = @f, count = 2>, #llvm.cgprofile_entry<count = 1>]>]
// CHECK: define void @f() {
// CHECK: ret void
// CHECK: !0 = !{i32 5, !"CG Profile", !1}
// CHECK: !1 = distinct !{!2, !3}
// CHECK: !2 = !{ptr @f, ptr @f, i64 2}
// CHECK: !3 = !{null, null, i64 1}

// -----

llvm.module_flags [#llvm.mlir.module_flag<error, "ProfileSummary", #llvm.profile_summary<format = InstrProf, total_count = 9, max_count = 8, max_internal_count = 7, max_function_count = 6, num_counts = 5, num_functions = 4, is_partial_profile = 0, partial_profile_ratio = 5.000000e-01 : f64, detailed_summary = <cut_off = 1, min_count = 2, num_counts = 3>, <cut_off = 4, min_count = 5, num_counts = 6>>>]
// CHECK: !0 = !{i32 1, !"ProfileSummary", !1}
// CHECK: !1 = !{!2, !3, !4, !5, !6, !7, !8, !9, !10, !11}
// CHECK: !2 = !{!"ProfileFormat", !"InstrProf"}
// CHECK: !3 = !{!"TotalCount", i64 9}
// CHECK: !4 = !{!"MaxCount", i64 8}
// CHECK: !5 = !{!"MaxInternalCount", i64 7}
// CHECK: !6 = !{!"MaxFunctionCount", i64 6}
// CHECK: !7 = !{!"NumCounts", i64 5}
// CHECK: !8 = !{!"NumFunctions", i64 4}
// CHECK: !9 = !{!"IsPartialProfile", i64 0}
// CHECK: !10 = !{!"PartialProfileRatio", double 5.000000e-01}
// CHECK: !11 = !{!"DetailedSummary", !12}
// CHECK: !12 = !{!13, !14}
// CHECK: !13 = !{i64 1, i64 2, i64 3}
// CHECK: !14 = !{i64 4, i64 5, i64 6}

// -----

llvm.func @f() {
  llvm.return
}
llvm.named_metadata "nvvm.annotations" [#llvm.md_node<#llvm.md_global_value<@f>, #llvm.md_string<"maxntidx">, #llvm.md_const<64 : i32>>]
// CHECK: define void @f() #0 {
// CHECK: ret void
// CHECK: attributes #0 = { "nvvm.maxntid"="64" }
// CHECK: !nvvm.annotations = !{}

// -----

llvm.mlir.global external @target(dense<1> : tensor<4xi32>) {addr_space = 0 : i32} : !llvm.array<4 x i32>
llvm.named_metadata "a b" [#llvm.md_node<>, #llvm.md_node<#llvm.md_node<#llvm.md_global_value<@target>, #llvm.md_const<true>>>]
llvm.named_metadata "a b" []
// CHECK: @target = global [4 x i32] [i32 1, i32 1, i32 1, i32 1]
// CHECK: !a\20b = !{!0, !1}
// CHECK: !0 = !{}
// CHECK: !1 = !{!2}
// CHECK: !2 = !{ptr @target, i1 true}

// -----

module attributes {llvm.commandline = "cc -O2", llvm.ident = "compiler 1.0"} {
}
// CHECK-DAG: !llvm.ident = !{!{{[0-9]+}}{{.}}
// CHECK-DAG: !llvm.commandline = !{!{{[0-9]+}}{{.}}
// CHECK-DAG: !{{[0-9]+}} = !{!"compiler 1.0"}
// CHECK-DAG: !{{[0-9]+}} = !{!"cc -O2"}

// -----

module attributes {llvm.module_asm = ["a", "b"]} {
}
// CHECK: module asm "a"
// CHECK: module asm "b"

// -----

module attributes {llvm.dependent_libraries = ["a", "b"]} {
}
// CHECK: !llvm.dependent-libraries = !{!0, !1}
// CHECK: !0 = !{!"a"}
// CHECK: !1 = !{!"b"}

// -----

module attributes {llvm.unknown = 1 : i64} {
}


// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little", i64 = dense<[32, 64]> : vector<2xi64>>} {
  llvm.func @test(%arg0: !llvm.ptr) {
    %0 = llvm.load %arg0 : !llvm.ptr -> i64
    llvm.return
  }
}
// CHECK: target datalayout = "e-i64:32:64"
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i64, ptr %0, align 4
// CHECK: ret void

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big", index = 32 : i64>} {
  llvm.func @test(%arg0: !llvm.ptr) {
    %0 = llvm.load %arg0 : !llvm.ptr -> i64
    llvm.return
  }
}
// CHECK: target datalayout = "E"
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i64, ptr %0, align 4
// CHECK: ret void

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.stack_alignment" = 128 : i64, f64 = dense<32> : vector<2xi64>>} {
  llvm.func @test(%arg0: !llvm.ptr) {
    %0 = llvm.load %arg0 : !llvm.ptr -> i64
    llvm.return
  }
}
// CHECK: target datalayout = "S128-f64:32"
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i64, ptr %0, align 4
// CHECK: ret void

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<3> = dense<[32, 32, 64, 16]> : vector<4xi64>, !llvm.ptr = dense<32> : vector<3xi64>>} {
  llvm.func @test(%arg0: !llvm.ptr) {
    %0 = llvm.load %arg0 : !llvm.ptr -> i64
    llvm.return
  }
}
// CHECK: target datalayout = "p3:32:32:64:16-p0:32:32:32:32"
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i64, ptr %0, align 4
// CHECK: ret void

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.alloca_memory_space" = 5 : ui64, "dlti.global_memory_space" = 1 : ui64>} {
  llvm.func @test(%arg0: !llvm.ptr) {
    %0 = llvm.load %arg0 : !llvm.ptr -> i64
    llvm.return
  }
}
// CHECK: target datalayout = "A5-G1"
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i64, ptr %0, align 4
// CHECK: ret void

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.program_memory_space" = 0 : ui64, "dlti.mangling_mode" = "e">} {
  llvm.func @test(%arg0: !llvm.ptr) {
    %0 = llvm.load %arg0 : !llvm.ptr -> i64
    llvm.return
  }
}
// CHECK: target datalayout = "m:e"
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i64, ptr %0, align 4
// CHECK: ret void

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.legal_int_widths" = array<i32: 16, 32, 64>, i1 = dense<8> : vector<2xi64>>} {
  llvm.func @test(%arg0: !llvm.ptr) {
    %0 = llvm.load %arg0 : !llvm.ptr -> i64
    llvm.return
  }
}
// CHECK: target datalayout = "n16:32:64-i1:8"
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i64, ptr %0, align 4
// CHECK: ret void

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>>} {
  llvm.func @test(%arg0: !llvm.ptr) {
    %0 = llvm.load %arg0 : !llvm.ptr -> i64
    llvm.return
  }
}
// CHECK: target datalayout = "Fn32"
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i64, ptr %0, align 4
// CHECK: ret void

// -----

module attributes {llvm.data_layout = "e-i64:32"} {
  llvm.func @test(%arg0: !llvm.ptr) {
    %0 = llvm.load %arg0 : !llvm.ptr -> i64
    llvm.return
  }
}
// CHECK: target datalayout = "e-i64:32"
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i64, ptr %0, align 4
// CHECK: ret void

// -----

module attributes {llvm.data_layout = "E"} {
  llvm.func @test(%arg0: !llvm.ptr) {
    %0 = llvm.load %arg0 : !llvm.ptr -> i64
    llvm.return
  }
}
// CHECK: target datalayout = "E"
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i64, ptr %0, align 4
// CHECK: ret void
