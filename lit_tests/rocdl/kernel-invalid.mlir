// RUN: nvvm-translate %s --split-input-file --verify-diagnostics

// expected-error @below {{did you mean 'rocdl.kernel'?}}
llvm.func @k() attributes {rocdl.kernal} {
  llvm.return
}

// -----

// expected-error @below {{rocdl.flat_work_group_size is "least,most" within 1 to 1024}}
llvm.func @k() attributes {rocdl.kernel, rocdl.flat_work_group_size = "256,64"} {
  llvm.return
}

// -----

// expected-error @below {{is an integer from 1 to 1024}}
llvm.func @k() attributes {rocdl.kernel, rocdl.max_flat_work_group_size = 2048} {
  llvm.return
}

// -----

// expected-error @below {{rocdl.reqd_work_group_size is array<i32: x, y, z>}}
llvm.func @k() attributes {rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 64, 2>} {
  llvm.return
}

// -----

// expected-error @below {{makes 128 work-items, but the flat work-group size is from 1 to 64}}
llvm.func @k() attributes {rocdl.kernel, rocdl.max_flat_work_group_size = 64, rocdl.reqd_work_group_size = array<i32: 64, 2, 1>} {
  llvm.return
}

// -----

// expected-error @below {{rocdl.unsafe_fp_atomics is true or false}}
llvm.func @k() attributes {rocdl.unsafe_fp_atomics = "true"} {
  llvm.return
}
