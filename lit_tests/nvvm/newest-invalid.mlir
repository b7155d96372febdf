// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @f(%x: f32) {
  // expected-error @+1 {{found 'rnb'}}
  %r = nvvm.addf %x, %x rnb = <rz> : f32
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @+1 {{'ftz' is given twice}}
  %r = nvvm.addf %x, %x ftz = true {ftz = false} : f32
  llvm.return
}

// -----

llvm.func @f(%x: f32, %n: i32) {
  // expected-error @+1 {{'random_bits' is given twice}}
  %r = nvvm.convert.f32x2.to.f16x2 %x, %x, %n random_bits = %n rnd = <rs> : vector<2xf16>
  llvm.return
}

// -----

llvm.func @f(%x: f32, %n: i32) {
  // expected-error @+1 {{pzo takes rnd rn or rz}}
  %r = nvvm.convert.f32x2.to.f16x2 %x, %x random_bits = %n rnd = <rs> pzo = true : vector<2xf16>
  llvm.return
}

// -----

llvm.func @f(%pair: vector<2xbf16>) {
  // expected-error @+1 {{bf16 needs ftz}}
  %r = nvvm.ex2 %pair : vector<2xbf16>
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>, %n: i32) {
  // expected-error @+1 {{with mmio, scope must be sys, not gpu}}
  nvvm.store.async.global %global, %n scope = gpu mmio = true : <1>, i32
  llvm.return
}

// -----

llvm.func @f(%remote: !llvm.ptr<7>, %n: i16) {
  // expected-error @+1 {{expected i32, i64 or i128, found i16}}
  nvvm.store.async.shared %remote, %n, mbarrier = %remote : <7>, i16, <7>
  llvm.return
}

// -----

llvm.func @f(%bar: !llvm.ptr<3>) {
  // expected-error @+1 {{'layout': expected a value 0 or 1, found 2}}
  %r = nvvm.mbarrier.check_layout %bar layout = 2 : !llvm.ptr<3> -> i1
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>) {
  // expected-error @+1 {{level must be L1, not L2}}
  nvvm.prefetch.valid_addr level = L2, %global : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%map: !llvm.ptr, %src: !llvm.ptr<3>, %base: !llvm.ptr<1>, %x: i32, %size: i16) {
  // expected-error @+1 {{2 coordinates take 2 sizes, not 1}}
  nvvm.cp.async.bulk.tensor.global.shared.cta.override %map, %src, %base, box[%x, %x] tensor_size[%size] : !llvm.ptr, <3>, <1>
  llvm.return
}

// -----

llvm.func @f(%map: !llvm.ptr, %src: !llvm.ptr<3>, %base: !llvm.ptr<1>, %x: i32, %size: i16) {
  // expected-error @+1 {{strides need tensor_size}}
  nvvm.cp.async.bulk.tensor.reduce.override %map, %src, %base, box[%x, %x] lower_stride[%x], reduction = add : !llvm.ptr, <3>, <1>
  llvm.return
}

// -----

llvm.func @f(%how: i32, %dense: vector<8xi8>) {
  // expected-error @+1 {{8 elements are compressed to 4, not 2}}
  %i, %k = nvvm.sparse.compress %how, %dense idx_size = 2 : i32, vector<8xi8> -> i32, vector<2xi8>
  llvm.return
}

// -----

llvm.func @f(%indices: i32, %kept: vector<2xi8>) {
  // expected-error @+1 {{a group of 8 needs idx_size 4}}
  %r = nvvm.sparse.decompress %indices, %kept idx_size = 2 num_tgt = 8 : i32, vector<2xi8> -> vector<8xi8>
  llvm.return
}

// -----

llvm.func @f(%tmem: !llvm.ptr<6>, %l: i64, %n: i32, %p: i1) {
  // expected-error @+1 {{no chip has both i8 and a collector for B}}
  nvvm.tcgen05.mma %tmem, %l, %l, %n, %p, kind = i8, cta_group = <cta_1> collector_b = use : (!llvm.ptr<6>, i64, i64, i32, i1)
  llvm.return
}

// -----

gpu.module @device [#nvvm.target<chip = "sm_107f">] {
  llvm.func @f(%how: i32, %dense: vector<8xi8>) {
    // expected-error @+1 {{it needs sm_107a, PTX 9.4, but the chip is sm_107f}}
    %i, %k = nvvm.sparse.compress %how, %dense idx_size = 2 : i32, vector<8xi8> -> i32, vector<4xi8>
    llvm.return
  }
}
