// RUN: nvvm-translate %s --split-input-file --verify-diagnostics

llvm.func @k(%shared: !llvm.ptr<3>) {
  // expected-error @below {{the result is !llvm.struct<(i32, i32)>, not i32}}
  %r = nvvm.ldmatrix %shared {eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<row>, num = 2 : i32, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>} : (!llvm.ptr<3>) -> i32
  llvm.return
}

// -----

llvm.func @k(%shared: !llvm.ptr<3>) {
  // expected-error @below {{1, 2 or 4, found 3}}
  %r = nvvm.ldmatrix %shared {eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<row>, num = 3 : i32, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32, i32)>
  llvm.return
}

// -----

llvm.func @k(%glob: !llvm.ptr<1>) {
  // expected-error @below {{expected !llvm.ptr<3>, found !llvm.ptr<1>}}
  %r = nvvm.ldmatrix %glob {eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<row>, num = 1 : i32, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>} : (!llvm.ptr<1>) -> i32
  llvm.return
}

// -----

llvm.func @k(%shared: !llvm.ptr<3>) {
  // expected-error @below {{for m16n16 the layout is col, not row}}
  %r = nvvm.ldmatrix %shared {eltType = #nvvm.ld_st_matrix_elt_type<b8>, layout = #nvvm.mma_layout<row>, num = 1 : i32, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
  llvm.return
}

// -----

llvm.func @k(%shared: !llvm.ptr<3>, %i: i32) {
  // expected-error @below {{the matrix count is 1, 2 or 4, not 3}}
  nvvm.stmatrix %shared, %i, %i, %i {eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>} : !llvm.ptr<3>, i32, i32, i32
  llvm.return
}

// -----

llvm.func @k(%shared: !llvm.ptr<3>, %i: i32) {
  // expected-error @below {{the shape is m8n8 or m16n8, not m8n16}}
  nvvm.stmatrix %shared, %i {eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>} : !llvm.ptr<3>, i32
  llvm.return
}

// -----

llvm.func @k(%i: i32) {
  // expected-error @below {{for m8n8 the eltType is b16, not b8}}
  %r = nvvm.movmatrix %i {eltType = #nvvm.ld_st_matrix_elt_type<b8>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>} : i32
  llvm.return
}
