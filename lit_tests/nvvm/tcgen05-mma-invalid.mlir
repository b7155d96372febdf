// RUN: nvvm-translate %s --split-input-file --verify-diagnostics

llvm.func @k(%tmem: !llvm.ptr<6>, %l: i64, %m: i64, %i: i32, %p: i1) {
  %c16_i64 = llvm.mlir.constant(16 : i64) : i64
  // expected-error @below {{the scale}}
  nvvm.tcgen05.mma %tmem, %l, %m, %i, %p scale = %c16_i64
    {ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<f16>}
    : (!llvm.ptr<6>, i64, i64, i32, i1, i64)
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>, %l: i64, %m: i64, %i: i32, %p: i1) {
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  // expected-error @below {{scale is for the kinds f16 and tf32, not i8}}
  nvvm.tcgen05.mma %tmem, %l, %m, %i, %p scale = %c1_i64
    {ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<i8>}
    : (!llvm.ptr<6>, i64, i64, i32, i1, i64)
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>, %l: i64, %m: i64, %i: i32, %p: i1) {
  // expected-error @below {{aShift needs matrix A in tensor memory}}
  nvvm.tcgen05.mma %tmem, %l, %m, %i, %p
    {aShift, ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<f16>}
    : (!llvm.ptr<6>, i64, i64, i32, i1)
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>, %m: i64, %i: i32, %p: i1, %meta: !llvm.ptr<6>) {
  // expected-error @below {{with aShift, collectorOp is discard or lastuse, not fill}}
  nvvm.tcgen05.mma.sp %tmem, %tmem, %m, %i, %p, %meta
    {aShift, collectorOp = #nvvm.tcgen05_mma_collectorop<fill>, ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<f16>}
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>)
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>, %l: i64, %m: i64, %i: i32, %p: i1, %meta: !llvm.ptr<6>, %v4i32: vector<4xi32>) {
  // expected-error @below {{for cta_2 the mask has 8 words, not 4}}
  nvvm.tcgen05.mma.sp %tmem, %l, %m, %i, %p, %meta mask = %v4i32
    {ctaGroup = #nvvm.cta_group<cta_2>, kind = #nvvm.tcgen05_mma_kind<f16>}
    : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, vector<4xi32>)
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>, %l: i64, %m: i64, %i: i32, %p: i1, %meta: !llvm.ptr<6>) {
  // expected-error @below {{for mxf4nvf4 blockScale is block16 or block32, not default}}
  nvvm.tcgen05.mma.block_scale %tmem, %l, %m, %i, %p, %meta, %meta
    {ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<mxf4nvf4>}
    : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>, %l: i64, %m: i64, %i: i32, %p: i1, %meta: !llvm.ptr<6>) {
  // expected-error @below {{the kind is mxf8f6f4, mxf4 or mxf4nvf4, not f16}}
  nvvm.tcgen05.mma.sp.block_scale %tmem, %l, %m, %i, %p, %meta, %meta, %meta
    {ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<f16>}
    : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>, %l: i64, %m: i64, %i: i32, %p: i1) {
  // expected-error @below {{the kind is f16, tf32, f8f6f4, i8 or ti16, not mxf4}}
  nvvm.tcgen05.mma.ws %tmem, %l, %m, %i, %p
    {kind = #nvvm.tcgen05_mma_kind<mxf4>}
    : (!llvm.ptr<6>, i64, i64, i32, i1)
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>, %i: i32, %m: i64, %p: i1, %meta: !llvm.ptr<6>) {
  // expected-error @below {{expected !llvm.ptr<6> or i64, found i32}}
  nvvm.tcgen05.mma.ws.sp %tmem, %i, %m, %i, %p, %meta
    {kind = #nvvm.tcgen05_mma_kind<f16>}
    : (!llvm.ptr<6>, i32, i64, i32, i1, !llvm.ptr<6>)
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>, %l: i64, %m: i64, %i: i32, %p: i1, %meta: !llvm.ptr<6>, %v8i32: vector<8xi32>) {
  // expected-error @below {{for cta_1 the mask has 4 words, not 8}}
  nvvm.tcgen05.mma.decompress_b %tmem, %l, %m, %i, %p, %meta, mask = %v8i32
    cta_group = <cta_1>
    : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, vector<8xi32>)
  llvm.return
}

// -----

llvm.func @k(%tmem: !llvm.ptr<6>, %l: i64, %m: i64, %i: i32, %p: i1, %meta: !llvm.ptr<6>) {
  // expected-error @below {{block_scale is block32, not block16}}
  nvvm.tcgen05.mma.block_scale.decompress_b %tmem, %l, %m, %i, %p, %meta, %meta, %meta
    cta_group = <cta_1> block_scale = block16
    : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}
