// RUN: nvvm-translate %s --split-input-file --verify-diagnostics --chip sm_80

llvm.func @k() {
  // expected-error @below {{sm_100a}}
  nvvm.tcgen05.wait <load>
  llvm.return
}

// -----

llvm.func @k() {
  // expected-error @below {{sm_90a}}
  nvvm.wgmma.fence.aligned
  llvm.return
}

// -----

llvm.func @k(%shared: !llvm.ptr<3>, %i: i32) {
  // expected-error @below {{sm_90}}
  nvvm.stmatrix %shared, %i {eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>} : !llvm.ptr<3>, i32
  llvm.return
}

// -----

llvm.func @k(%shared: !llvm.ptr<3>) {
  // expected-error @below {{sm_100f}}
  %r = nvvm.ldmatrix %shared {eltType = #nvvm.ld_st_matrix_elt_type<b8>, layout = #nvvm.mma_layout<col>, num = 1 : i32, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
  llvm.return
}

// -----

llvm.func @k(%i: i32, %f: f32) {
  // expected-error @below {{sm_89}}
  %r = nvvm.mma.sync A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f]
    {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e5m2>, shape = #nvvm.shape<m = 16, n = 8, k = 32>}
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @k(%i: i32, %f: f32, %j: i32, %s: i16) {
  // expected-error @below {{sm_120a}}
  %r = nvvm.mma.block_scale A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f] scaleA[%j, %s, %s] scaleB[%j, %s, %s]
    {blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e2m3>, scaleVecSize = #nvvm.scale_vec_size<x1>, shape = #nvvm.shape<m = 16, n = 8, k = 32>}
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}
