// RUN: nvvm-translate %s --split-input-file --verify-diagnostics --chip gfx1250 --features=-tdm-insts

llvm.func @k(%v4i32: vector<4xi32>, %v8i32: vector<8xi32>) {
  // expected-error @below {{tdm-insts}}
  rocdl.tensor.load.to.lds %v4i32, %v8i32, %v4i32, %v4i32, %v8i32, 0 : vector<4xi32>, vector<8xi32>
  llvm.return
}

// -----

llvm.func @k(%v4i32: vector<4xi32>, %v8i32: vector<8xi32>) {
  // expected-error @below {{tdm-insts}}
  rocdl.tensor.store.from.lds.d2 %v4i32, %v8i32 cachepolicy 0 : vector<4xi32>, vector<8xi32>
  llvm.return
}

// -----

llvm.func @k(%v4i32: vector<4xi32>, %v8i32: vector<8xi32>) {
  // expected-error @below {{expected a cache policy (gfx12), found 'gfx942'}}
  rocdl.tensor.store.from.lds %v4i32, %v8i32, %v4i32, %v4i32, %v8i32, gfx942<nt> : vector<4xi32>, vector<8xi32>
  llvm.return
}

// -----

llvm.func @k(%v4i32: vector<4xi32>) {
  // expected-error @below {{vector<8xi32>}}
  rocdl.tensor.load.to.lds.d2 %v4i32, %v4i32 cachepolicy 0 : vector<4xi32>, vector<4xi32>
  llvm.return
}
