// RUN: nvvm-translate %s --split-input-file --verify-diagnostics

llvm.func @k(%glob: !llvm.ptr<1>, %i: i32) {
  // expected-error @below {{expected !llvm.ptr or !llvm.ptr<3>, found !llvm.ptr<1>}}
  nvvm.tcgen05.alloc %glob, %i : !llvm.ptr<1>, i32
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>) {
  %c48_i32 = llvm.mlir.constant(48 : i32) : i32
  // expected-error @below {{the number of columns}}
  nvvm.tcgen05.dealloc %tmem, %c48_i32 : !llvm.ptr<6>, i32
  llvm.return
}

// -----

llvm.func @k() {
  // expected-warning @below {{the attribute 'ctaGroup' has no effect}}
  nvvm.tcgen05.relinquish_alloc_permit {ctaGroup = #nvvm.cta_group<cta_2>}
  llvm.return
}

// -----

llvm.func @k() {
  // expected-error @below {{(before or after), found 'during'}}
  nvvm.tcgen05.fence <during>
  llvm.return
}

// -----

llvm.func @k() {
  // expected-error @below {{did you mean 'load'?}}
  nvvm.tcgen05.wait <loads>
  llvm.return
}

// -----

llvm.func @k(%shared: !llvm.ptr<3>, %l: i64) {
  // expected-error @below {{expected i16 or i32, found i64}}
  nvvm.tcgen05.commit %shared, multicast_mask = %l : !llvm.ptr<3>, i64
  llvm.return
}

// -----

llvm.func @k(%shared: !llvm.ptr<3>) {
  // expected-error @below {{expected !llvm.ptr<6>, found !llvm.ptr<3>}}
  nvvm.tcgen05.shift %shared : !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>, %l: i64) {
  // expected-error @below {{for shape_32x128b the multicast is warpx4, not none}}
  nvvm.tcgen05.cp %tmem, %l {shape = #nvvm.tcgen05_cp_shape<shape_32x128b>}
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>) {
  // expected-error @below {{shape_16x256b moves 4, 8, 16, 32, 64 or 128 registers, not 2}}
  %r = nvvm.tcgen05.ld %tmem {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<2xi32>
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>, %l: i64) {
  // expected-error @below {{the offset}}
  %r = nvvm.tcgen05.ld %tmem, %l {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<2xi32>
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>, %v2i32: vector<2xi32>) {
  // expected-error @below {{shape_16x32bx2 needs an offset}}
  nvvm.tcgen05.st %tmem, %v2i32 {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<2xi32>
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>, %v2i32: vector<2xi32>) {
  %c8_i64 = llvm.mlir.constant(8 : i64) : i64
  // expected-error @below {{an offset is for shape_16x32bx2}}
  nvvm.tcgen05.st %tmem, %v2i32, %c8_i64 {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<2xi32>
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>) {
  // expected-error @below {{the reduction is min or max, not add}}
  %a, %b = nvvm.tcgen05.ld.red add %tmem {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<2xi32>, i32
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>) {
  // expected-error @below {{abs and nan are for f32}}
  %a, %b = nvvm.tcgen05.ld.red min %tmem {nan, shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<2xi32>, i32
  llvm.return
}

// -----

llvm.func @k(%i: i32, %j: i32, %p: i1, %c: i8) {
  // expected-error @below {{i8}}
  %r = nvvm.tcgen05.mma_smem_desc(%i, %j, %j, %i, %p, %c) : (i32, i32, i32, i32, i1, i8) -> i64
  llvm.return
}
