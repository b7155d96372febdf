// RUN: nvvm-translate --split-input-file %s | FileCheck %s

llvm.mlir.global external @linked0() {addr_space = 0 : i32} : i32
llvm.mlir.global external @linked1(1 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global external @linked2() {addr_space = 0 : i32} : i32
llvm.mlir.global external @linked3(1 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global private @linked4() {addr_space = 0 : i32} : i32
llvm.mlir.global private @linked5(1 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global internal @linked6() {addr_space = 0 : i32} : i32
llvm.mlir.global internal @linked7(1 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global available_externally @linked8() {addr_space = 0 : i32} : i32
llvm.mlir.global available_externally @linked9(1 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global linkonce @linked10() {addr_space = 0 : i32} : i32
llvm.mlir.global linkonce @linked11(1 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global linkonce_odr @linked12() {addr_space = 0 : i32} : i32
llvm.mlir.global linkonce_odr @linked13(1 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global weak @linked14() {addr_space = 0 : i32} : i32
llvm.mlir.global weak @linked15(1 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global weak_odr @linked16() {addr_space = 0 : i32} : i32
llvm.mlir.global weak_odr @linked17(1 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global extern_weak @linked18() {addr_space = 0 : i32} : i32
llvm.mlir.global external hidden @linked19() {addr_space = 0 : i32} : i32
llvm.mlir.global external hidden @linked20(1 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global external protected @linked21() {addr_space = 0 : i32} : i32
llvm.mlir.global external protected @linked22(1 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global external unnamed_addr @linked23() {addr_space = 0 : i32} : i32
llvm.mlir.global external unnamed_addr @linked24(1 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global external local_unnamed_addr @linked25() {addr_space = 0 : i32} : i32
llvm.mlir.global external local_unnamed_addr @linked26(1 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global external thread_local @linked27() {addr_space = 0 : i32} : i32
llvm.mlir.global external thread_local @linked28(1 : i32) {addr_space = 0 : i32} : i32
// CHECK: @linked0 = external global i32
// CHECK: @linked1 = global i32 1
// CHECK: @linked2 = external global i32
// CHECK: @linked3 = global i32 1
// CHECK: @linked4 = private global i32 undef
// CHECK: @linked5 = private global i32 1
// CHECK: @linked6 = internal global i32 undef
// CHECK: @linked7 = internal global i32 1
// CHECK: @linked8 = available_externally global i32 undef
// CHECK: @linked9 = available_externally global i32 1
// CHECK: @linked10 = linkonce global i32 undef
// CHECK: @linked11 = linkonce global i32 1
// CHECK: @linked12 = linkonce_odr global i32 undef
// CHECK: @linked13 = linkonce_odr global i32 1
// CHECK: @linked14 = weak global i32 undef
// CHECK: @linked15 = weak global i32 1
// CHECK: @linked16 = weak_odr global i32 undef
// CHECK: @linked17 = weak_odr global i32 1
// CHECK: @linked18 = extern_weak global i32
// CHECK: @linked19 = external hidden global i32
// CHECK: @linked20 = hidden global i32 1
// CHECK: @linked21 = external protected global i32
// CHECK: @linked22 = protected global i32 1
// CHECK: @linked23 = external unnamed_addr global i32
// CHECK: @linked24 = unnamed_addr global i32 1
// CHECK: @linked25 = external local_unnamed_addr global i32
// CHECK: @linked26 = local_unnamed_addr global i32 1
// CHECK: @linked27 = external thread_local global i32
// CHECK: @linked28 = thread_local global i32 1

// -----

llvm.mlir.global external constant @g("text\00") {addr_space = 0 : i32}
// CHECK: @g = constant [5 x i8] c"text\00"

// -----

llvm.mlir.global external @"a b\22\C3\A9"(1 : i32) {addr_space = 0 : i32} : i32
// CHECK: @"a b\22\C3\A9" = global i32 1

// -----

llvm.mlir.global external @"0"(1 : i32) {addr_space = 0 : i32} : i32
// CHECK: @"0" = global i32 1

// -----

llvm.mlir.global external @"\01raw"(1 : i32) {addr_space = 0 : i32} : i32
// CHECK: @"\01raw" = global i32 1

// -----

llvm.mlir.global external @g(1 : i32) {addr_space = 0 : i32, alignment = 64 : i64, dso_local, section = ".a"} : i32
// CHECK: @g = dso_local global i32 1, section ".a", align 64

// -----

llvm.mlir.global external @g(1 : i32) {addr_space = 1 : i32, externally_initialized} : i32
// CHECK: @g = addrspace(1) externally_initialized global i32 1

// -----

llvm.mlir.global external @g(0 : i32) {addr_space = 3 : i32} : i32
// CHECK: @g = addrspace(3) global i32 0

// -----

llvm.mlir.global external @g(dense<0.000000e+00> : vector<2xf32>) {addr_space = 3 : i32} : vector<2xf32>
// CHECK: @g = addrspace(3) global <2 x float> zeroinitializer

// -----

llvm.mlir.global internal @g() {addr_space = 3 : i32} : !llvm.array<4 x i32>
// CHECK: @g = internal addrspace(3) global [4 x i32] undef

// -----

llvm.mlir.global external @g() {addr_space = 0 : i32, sym_visibility = "private", tt.note = 1 : i64} : i32
// CHECK: @g = external global i32

// -----

llvm.mlir.global external @g(1 : i32) {addr_space = 0 : i32, target_specific_attrs = ["a", ["b", "c"], "norecurse"]} : i32
// CHECK: @g = global i32 1 #0
// CHECK: attributes #0 = { norecurse "a" "b"="c" }

// -----

llvm.mlir.global external @g() {addr_space = 0 : i32} : i32
// CHECK: @g = external global i32

// -----

llvm.mlir.global external @g() {addr_space = 0 : i32} : !llvm.ptr {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// CHECK: @g = global ptr @g

// -----

llvm.comdat @table {
  llvm.comdat_selector @g any
  llvm.comdat_selector @other largest
}
llvm.mlir.global external @g(1 : i32) comdat(@table::@g) {addr_space = 0 : i32} : i32
// CHECK: $g = comdat any
// CHECK: @g = global i32 1, comdat

// -----

llvm.comdat @table {
  llvm.comdat_selector @g any
  llvm.comdat_selector @other largest
}
llvm.mlir.global external @g(1 : i32) comdat(@table::@other) {addr_space = 0 : i32, alignment = 4 : i64} : i32
// CHECK: $other = comdat largest
// CHECK: @g = global i32 1, comdat($other), align 4

// -----

llvm.comdat @table {
  llvm.comdat_selector @g any
  llvm.comdat_selector @other largest
}
llvm.func @g() comdat(@table::@g) {
  llvm.return
}
// CHECK: $g = comdat any
// CHECK: define void @g() comdat {
// CHECK: ret void

// -----

llvm.func @f() {
  llvm.return
}
llvm.mlir.global_ctors ctors = [@f], priorities = [1 : i32], data = [#llvm.zero]
// CHECK: @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @f, ptr null }]
// CHECK: define void @f() {
// CHECK: ret void

// -----

llvm.func @f() {
  llvm.return
}
llvm.mlir.global_ctors ctors = [@f], priorities = [1 : i32], data = [#llvm.zero]
llvm.mlir.global_ctors ctors = [@f], priorities = [0 : i32], data = [#llvm.zero]
// CHECK: @llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @f, ptr null }, { i32, ptr, ptr } { i32 0, ptr @f, ptr null }]
// CHECK: define void @f() {
// CHECK: ret void

// -----

llvm.mlir.global_ctors ctors = [], priorities = [], data = []
// CHECK: @llvm.global_ctors = appending global [0 x { i32, ptr, ptr }] zeroinitializer

// -----

llvm.mlir.global external @target(dense<1> : tensor<4xi32>) {addr_space = 0 : i32} : !llvm.array<4 x i32>
llvm.mlir.global appending @llvm.used() {addr_space = 0 : i32, section = "llvm.metadata"} : !llvm.array<1 x ptr> {
  %0 = llvm.mlir.addressof @target : !llvm.ptr
  %1 = llvm.mlir.undef : !llvm.array<1 x ptr>
  %2 = llvm.insertvalue %0, %1[0] : !llvm.array<1 x ptr> 
  llvm.return %2 : !llvm.array<1 x ptr>
}
// CHECK: @target = global [4 x i32] [i32 1, i32 1, i32 1, i32 1]
// CHECK: @llvm.used = appending global [1 x ptr] [ptr @target], section "llvm.metadata"

// -----

llvm.mlir.global external @target(dense<1> : tensor<4xi32>) {addr_space = 0 : i32} : !llvm.array<4 x i32>
llvm.mlir.alias external @a : i32 {
  %0 = llvm.mlir.addressof @target : !llvm.ptr
  %1 = llvm.getelementptr %0[1] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return %1 : !llvm.ptr
}
// CHECK: @target = global [4 x i32] [i32 1, i32 1, i32 1, i32 1]
// CHECK: @a = alias i32, getelementptr inbounds nuw (i8, ptr @target, i64 4)

// -----

llvm.mlir.global external @target(dense<1> : tensor<4xi32>) {addr_space = 0 : i32} : !llvm.array<4 x i32>
llvm.mlir.alias external @a : i32 {
  %0 = llvm.mlir.addressof @target : !llvm.ptr
  %1 = llvm.addrspacecast %0 : !llvm.ptr to !llvm.ptr<1>
  llvm.return %1 : !llvm.ptr<1>
}
llvm.func @f() -> !llvm.ptr<1> {
  %0 = llvm.mlir.addressof @a : !llvm.ptr<1>
  llvm.return %0 : !llvm.ptr<1>
}
// CHECK: @target = global [4 x i32] [i32 1, i32 1, i32 1, i32 1]
// CHECK: @a = alias i32, addrspacecast (ptr @target to ptr addrspace(1))
// CHECK: define ptr addrspace(1) @f() {
// CHECK: ret ptr addrspace(1) @a

// -----

llvm.mlir.global external @target(dense<1> : tensor<4xi32>) {addr_space = 0 : i32} : !llvm.array<4 x i32>
llvm.mlir.global external @g() {addr_space = 0 : i32} : i32 {
  %0 = llvm.mlir.addressof @target : !llvm.ptr
  %1 = llvm.mlir.constant(3 : i32) : i32
  %2 = llvm.mlir.zero : i32
  %3 = llvm.icmp "slt" %2, %1 : i32
  %4 = llvm.select %3, %1, %2 : i1, i32
  llvm.return %4 : i32
}
// CHECK: @target = global [4 x i32] [i32 1, i32 1, i32 1, i32 1]
// CHECK: @g = global i32 3

// -----

llvm.mlir.global external @target(dense<1> : tensor<4xi32>) {addr_space = 0 : i32} : !llvm.array<4 x i32>
llvm.mlir.global external @g() {addr_space = 0 : i32} : f32 {
  %0 = llvm.mlir.addressof @target : !llvm.ptr
  %1 = llvm.mlir.constant(3 : i32) : i32
  %2 = llvm.mlir.zero : i32
  %3 = llvm.sitofp %2 : i32 to f32
  %4 = llvm.fneg %3 : f32
  llvm.return %4 : f32
}
// CHECK: @target = global [4 x i32] [i32 1, i32 1, i32 1, i32 1]
// CHECK: @g = global float -0.000000e+00

// -----

llvm.mlir.global external @target(dense<1> : tensor<4xi32>) {addr_space = 0 : i32} : !llvm.array<4 x i32>
llvm.mlir.global external @g() {addr_space = 0 : i32} : !llvm.ptr {
  %0 = llvm.mlir.addressof @target : !llvm.ptr
  %1 = llvm.mlir.constant(3 : i32) : i32
  %2 = llvm.mlir.zero : i32
  %3 = llvm.inttoptr %1 : i32 to !llvm.ptr
  llvm.return %3 : !llvm.ptr
}
// CHECK: @target = global [4 x i32] [i32 1, i32 1, i32 1, i32 1]
// CHECK: @g = global ptr inttoptr (i32 3 to ptr)

// -----

llvm.mlir.global external @target(dense<1> : tensor<4xi32>) {addr_space = 0 : i32} : !llvm.array<4 x i32>
llvm.mlir.global external @g() {addr_space = 0 : i32} : i64 {
  %0 = llvm.mlir.addressof @target : !llvm.ptr
  %1 = llvm.mlir.constant(3 : i32) : i32
  %2 = llvm.mlir.zero : i32
  %3 = llvm.ptrtoint %0 : !llvm.ptr to i64
  llvm.return %3 : i64
}
// CHECK: @target = global [4 x i32] [i32 1, i32 1, i32 1, i32 1]
// CHECK: @g = global i64 ptrtoint (ptr @target to i64)

// -----

llvm.mlir.global external @target(dense<1> : tensor<4xi32>) {addr_space = 0 : i32} : !llvm.array<4 x i32>
llvm.mlir.global external @g() {addr_space = 0 : i32} : i32 {
  %0 = llvm.mlir.addressof @target : !llvm.ptr
  %1 = llvm.mlir.constant(3 : i32) : i32
  %2 = llvm.mlir.zero : i32
  %3 = llvm.ptrtoint %0 : !llvm.ptr to i32
  %4 = llvm.sub %3, %1 overflow<nsw> : i32
  llvm.return %4 : i32
}
// CHECK: @target = global [4 x i32] [i32 1, i32 1, i32 1, i32 1]
// CHECK: @g = global i32 sub (i32 ptrtoint (ptr @target to i32), i32 3)

// -----

llvm.mlir.global external @target(dense<1> : tensor<4xi32>) {addr_space = 0 : i32} : !llvm.array<4 x i32>
llvm.mlir.global external @g() {addr_space = 0 : i32} : i64 {
  %0 = llvm.mlir.addressof @target : !llvm.ptr
  %1 = llvm.mlir.constant(3 : i32) : i32
  %2 = llvm.mlir.zero : i32
  %3 = llvm.getelementptr inbounds %0[0, %1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<4 x i32>
  %4 = llvm.ptrtoint %3 : !llvm.ptr to i64
  llvm.return %4 : i64
}
// CHECK: @target = global [4 x i32] [i32 1, i32 1, i32 1, i32 1]
// CHECK: @g = global i64 ptrtoint (ptr getelementptr inbounds nuw (i8, ptr @target, i64 12) to i64)

// -----

llvm.mlir.global external @target(dense<1> : tensor<4xi32>) {addr_space = 0 : i32} : !llvm.array<4 x i32>
llvm.mlir.global external @g() {addr_space = 0 : i32} : !llvm.ptr {
  %0 = llvm.mlir.addressof @target : !llvm.ptr
  %1 = llvm.mlir.constant(3 : i32) : i32
  %2 = llvm.mlir.zero : i32
  %3 = llvm.mlir.zero : !llvm.ptr<3>
  %4 = llvm.addrspacecast %3 : !llvm.ptr<3> to !llvm.ptr
  llvm.return %4 : !llvm.ptr
}
// CHECK: @target = global [4 x i32] [i32 1, i32 1, i32 1, i32 1]
// CHECK: @g = global ptr addrspacecast (ptr addrspace(3) null to ptr)

// -----

llvm.mlir.global external @target(dense<1> : tensor<4xi32>) {addr_space = 0 : i32} : !llvm.array<4 x i32>
llvm.mlir.global external @g() {addr_space = 0 : i32} : vector<2x!llvm.ptr> {
  %0 = llvm.mlir.addressof @target : !llvm.ptr
  %1 = llvm.mlir.constant(3 : i32) : i32
  %2 = llvm.mlir.zero : i32
  %3 = llvm.mlir.zero : vector<2x!llvm.ptr>
  %4 = llvm.insertelement %0, %3[%2 : i32] : vector<2x!llvm.ptr>
  llvm.return %4 : vector<2x!llvm.ptr>
}
// CHECK: @target = global [4 x i32] [i32 1, i32 1, i32 1, i32 1]
// CHECK: @g = global <2 x ptr> <ptr @target, ptr null>

// -----

llvm.mlir.global external @target(dense<1> : tensor<4xi32>) {addr_space = 0 : i32} : !llvm.array<4 x i32>
llvm.mlir.global external @g() {addr_space = 0 : i32} : !llvm.array<2 x i32> {
  %0 = llvm.mlir.addressof @target : !llvm.ptr
  %1 = llvm.mlir.constant(3 : i32) : i32
  %2 = llvm.mlir.zero : i32
  %3 = llvm.mlir.constant(dense<[1, 2]> : tensor<2xi32>) : !llvm.array<2 x i32>
  %4 = llvm.insertvalue %1, %3[1] : !llvm.array<2 x i32> 
  llvm.return %4 : !llvm.array<2 x i32>
}
// CHECK: @target = global [4 x i32] [i32 1, i32 1, i32 1, i32 1]
// CHECK: @g = global [2 x i32] [i32 1, i32 3]

// -----

llvm.mlir.global external @target(dense<1> : tensor<4xi32>) {addr_space = 0 : i32} : !llvm.array<4 x i32>
llvm.mlir.global external @g() {addr_space = 0 : i32} : i32 {
  %0 = llvm.mlir.addressof @target : !llvm.ptr
  %1 = llvm.mlir.constant(3 : i32) : i32
  %2 = llvm.mlir.zero : i32
  %3 = llvm.mlir.constant("ab") : !llvm.array<2 x i8>
  %4 = llvm.extractvalue %3[1] : !llvm.array<2 x i8> 
  %5 = llvm.zext %4 : i8 to i32
  llvm.return %5 : i32
}
// CHECK: @target = global [4 x i32] [i32 1, i32 1, i32 1, i32 1]
// CHECK: @g = global i32 98
