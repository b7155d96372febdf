// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: define void @load_one(
// CHECK-NEXT: %2 = call i32 @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p3(ptr addrspace(3) %0)
llvm.func @load_one(%shared: !llvm.ptr<3>) {
  %r = nvvm.ldmatrix %shared {eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<row>, num = 1 : i32, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>} : (!llvm.ptr<3>) -> i32
  llvm.return
}

// CHECK-LABEL: define void @load_transposed(
// CHECK-NEXT: %2 = call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16.p3(ptr addrspace(3) %0)
llvm.func @load_transposed(%shared: !llvm.ptr<3>) {
  %r = nvvm.ldmatrix %shared {eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<col>, num = 4 : i32, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

// CHECK-LABEL: define void @load_padded(
// CHECK-NEXT: %2 = call { i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32.p3(ptr addrspace(3) %0)
llvm.func @load_padded(%shared: !llvm.ptr<3>) {
  %r = nvvm.ldmatrix %shared {eltType = #nvvm.ld_st_matrix_elt_type<b8x16.b6x16_p32>, layout = #nvvm.mma_layout<row>, num = 2 : i32, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
  llvm.return
}

// CHECK-LABEL: define void @load_16x16(
// CHECK-NEXT: %2 = call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8.p3(ptr addrspace(3) %0)
llvm.func @load_16x16(%shared: !llvm.ptr<3>) {
  %r = nvvm.ldmatrix %shared {eltType = #nvvm.ld_st_matrix_elt_type<b8>, layout = #nvvm.mma_layout<col>, num = 2 : i32, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

// CHECK-LABEL: define void @store(
// CHECK-NEXT: call void @llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.b16.p3(ptr addrspace(3) %0, i32 %1, i32 %1)
llvm.func @store(%shared: !llvm.ptr<3>, %i: i32) {
  nvvm.stmatrix %shared, %i, %i {eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>} : !llvm.ptr<3>, i32, i32
  llvm.return
}

// CHECK-LABEL: define void @store_bytes(
// CHECK-NEXT: call void @llvm.nvvm.stmatrix.sync.aligned.m16n8.x4.trans.b8.p3(ptr addrspace(3) %0, i32 %1, i32 %1, i32 %1, i32 %1)
llvm.func @store_bytes(%shared: !llvm.ptr<3>, %i: i32) {
  nvvm.stmatrix %shared, %i, %i, %i, %i {eltType = #nvvm.ld_st_matrix_elt_type<b8>, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>} : !llvm.ptr<3>, i32, i32, i32, i32
  llvm.return
}

// CHECK-LABEL: define void @transpose(
// CHECK-NEXT: %2 = call i32 @llvm.nvvm.movmatrix.sync.aligned.m8n8.trans.b16(i32 %0)
llvm.func @transpose(%i: i32) {
  %r = nvvm.movmatrix %i {eltType = #nvvm.ld_st_matrix_elt_type<b16>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>} : i32
  llvm.return
}
