// RUN: nvvm-translate %s | FileCheck %s --check-prefix=OLD
// RUN: nvvm-translate %s --llvm-version 22 | FileCheck %s --check-prefix=OLD
// RUN: nvvm-translate %s --llvm-version 24 | FileCheck %s --check-prefix=NEW

// OLD-LABEL: @vector(
// OLD-NEXT: %2 = call i32 @llvm.nvvm.tcgen05.ld.32x32b.x1(ptr addrspace(6) %0, i1 false)
// OLD-NEXT: %3 = bitcast i32 %2 to <1 x i32>
// OLD-NEXT: %4 = bitcast <1 x i32> %3 to i32
// OLD-NEXT: call void @llvm.nvvm.tcgen05.st.16x64b.x1(ptr addrspace(6) %0, i32 %4, i1 true)
// NEW-LABEL: @vector(
// NEW-NEXT: %2 = call <1 x i32> @llvm.nvvm.tcgen05.ld.32x32b.x1(ptr addrspace(6) %0, i1 false)
// NEW-NEXT: call void @llvm.nvvm.tcgen05.st.16x64b.x1(ptr addrspace(6) %0, <1 x i32> %2, i1 true)
llvm.func @vector(%tmem: !llvm.ptr<6>) {
  %r = nvvm.tcgen05.ld %tmem {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<1xi32>
  nvvm.tcgen05.st %tmem, %r unpack {shape = #nvvm.tcgen05_ldst_shape<shape_16x64b>} : vector<1xi32>
  llvm.return
}

// OLD-LABEL: @scalar_by_name(
// OLD-NEXT: %2 = call i32 @llvm.nvvm.tcgen05.ld.16x32bx2.x1(ptr addrspace(6) %0, i64 2, i1 false)
// OLD-NEXT: call void @llvm.nvvm.tcgen05.st.16x32bx2.x1(ptr addrspace(6) %0, i64 2, i32 %2, i1 false)
// NEW-LABEL: @scalar_by_name(
// NEW-NEXT: %2 = call <1 x i32> @llvm.nvvm.tcgen05.ld.16x32bx2.x1(ptr addrspace(6) %0, i64 2, i1 false)
// NEW-NEXT: %3 = bitcast <1 x i32> %2 to i32
// NEW-NEXT: %4 = bitcast i32 %3 to <1 x i32>
// NEW-NEXT: call void @llvm.nvvm.tcgen05.st.16x32bx2.x1(ptr addrspace(6) %0, i64 2, <1 x i32> %4, i1 false)
llvm.func @scalar_by_name(%tmem: !llvm.ptr<6>) {
  %offset = llvm.mlir.constant(2 : i64) : i64
  %no = llvm.mlir.constant(false) : i1
  %r = llvm.call_intrinsic "llvm.nvvm.tcgen05.ld.16x32bx2.x1"(%tmem, %offset, %no)
    : (!llvm.ptr<6>, i64, i1) -> i32
  llvm.call_intrinsic "llvm.nvvm.tcgen05.st.16x32bx2.x1"(%tmem, %offset, %r, %no)
    : (!llvm.ptr<6>, i64, i32, i1) -> ()
  llvm.return
}
