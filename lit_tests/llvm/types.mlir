// RUN: nvvm-translate --split-input-file %s | FileCheck %s

llvm.func @takes0(i1)
llvm.func @takes1(vector<[4]x!llvm.ptr<1>>)
llvm.func @takes2(!llvm.ptr<0>)
llvm.func @takes3(!llvm.ptr<16777215>)
llvm.func @takes4(!llvm<ptr<3>>)
llvm.func @takes5(!llvm.array<0 x i8>)
llvm.func @takes6(!llvm.array<0x4 x i8>)
llvm.func @takes7(!llvm.array<4294967296 x !llvm.array<2 x ptr<3>>>)
llvm.func @takes8(!llvm.array<2 x vector<[2]xi8>>)
llvm.func @takes9(!llvm.struct<()>)
llvm.func @takes10(!llvm.struct<packed ()>)
llvm.func @takes11(!llvm.struct<packed (i8, struct<(vector<2xf16>)>)>)
llvm.func @takes12(!llvm.struct<"a b\22\FF", (i8)>)
llvm.func @takes13(!llvm.struct<"0", (i8)>)
llvm.func @takes14(!llvm.target<"spirv.Event">)
llvm.func @takes15(!llvm.target<"spirv.Image", i32, struct<"g", (i8)>, 1, 0>)
// CHECK: %"a b\22\FF" = type { i8 }
// CHECK: %"0" = type { i8 }
// CHECK: %g = type { i8 }
// CHECK: declare void @takes0(i1)
// CHECK: declare void @takes1(<vscale x 4 x ptr addrspace(1)>)
// CHECK: declare void @takes2(ptr)
// CHECK: declare void @takes3(ptr addrspace(16777215))
// CHECK: declare void @takes4(ptr addrspace(3))
// CHECK: declare void @takes5([0 x i8])
// CHECK: declare void @takes6([4 x i8])
// CHECK: declare void @takes7([4294967296 x [2 x ptr addrspace(3)]])
// CHECK: declare void @takes8([2 x <vscale x 2 x i8>])
// CHECK: declare void @takes9({})
// CHECK: declare void @takes10(<{}>)
// CHECK: declare void @takes11(<{ i8, { <2 x half> } }>)
// CHECK: declare void @takes12(%"a b\22\FF")
// CHECK: declare void @takes13(%"0")
// CHECK: declare void @takes14(target("spirv.Event"))
// CHECK: declare void @takes15(target("spirv.Image", i32, %g, 1, 0))

// -----

llvm.func @fillers(%p: !llvm.ptr) {
  %zero = llvm.mlir.zero : !llvm.struct<(i8, ptr)>
  llvm.store %zero, %p : !llvm.struct<(i8, ptr)>, !llvm.ptr
  %undef = llvm.mlir.undef : vector<2xf16>
  llvm.store %undef, %p : vector<2xf16>, !llvm.ptr
  %poison = llvm.mlir.poison : i32
  llvm.store %poison, %p : i32, !llvm.ptr
  llvm.return
}
// CHECK: define void @fillers(ptr %0) {
// CHECK: store { i8, ptr } zeroinitializer, ptr %0, align 8
// CHECK: store <2 x half> undef, ptr %0, align 4
// CHECK: store i32 poison, ptr %0, align 4
// CHECK: ret void
