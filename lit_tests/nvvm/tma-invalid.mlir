// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @f(%generic: !llvm.ptr) {
  // expected-error @+1 {{tile takes 1, 2, 3, 4 or 5 coordinates, not 0}}
  nvvm.cp.async.bulk.tensor.prefetch %generic, box[] : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %i32: i32, %i16: i16) {
  // expected-error @+1 {{im2col takes 3, 4 or 5 coordinates, not 2}}
  nvvm.cp.async.bulk.tensor.prefetch %generic, box[%i32, %i32] im2col[%i16] {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %i32: i32, %i16: i16) {
  // expected-error @+1 {{takes 2 im2col offsets, not 1}}
  nvvm.cp.async.bulk.tensor.prefetch %generic, box[%i32, %i32, %i32] im2col[%i16] {mode = #nvvm.tma_load_mode<im2col_w>} : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %generic: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{the destination is !llvm.ptr<7>, unless isCTAOnly is true}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %generic, %shared, box[%i32] group = cta_2 : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%remote: !llvm.ptr<7>, %generic: !llvm.ptr, %shared: !llvm.ptr<3>, %i32: i32) {
  // expected-error @+1 {{with isCTAOnly the destination is !llvm.ptr<3>}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %remote, %generic, %shared, box[%i32] {isCTAOnly = true} : !llvm.ptr<7>, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %generic: !llvm.ptr, %i32: i32, %i16: i16) {
  // expected-error @+1 {{isCTAOnly rules out multicast_mask}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %generic, %shared, box[%i32] multicast_mask = %i16 {isCTAOnly = true} : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %i32: i32) {
  // expected-error @+1 {{tile_scatter4 takes 5 coordinates, not 1}}
  nvvm.cp.async.bulk.tensor.global.shared.cta %generic, %shared, box[%i32] {mode = #nvvm.tma_store_mode<tile_scatter4>} : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %i32: i32, %i64: i64, %i1: i1) {
  // expected-error @+1 {{a predicate rules out l2_cache_hint}}
  nvvm.cp.async.bulk.tensor.global.shared.cta %generic, %shared, box[%i32] l2_cache_hint = %i64, predicate = %i1 : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @f(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %i32: i32) {
  // expected-error @+1 {{mode must be tile, im2col or im2col_w}}
  nvvm.cp.async.bulk.tensor.reduce %generic, %shared, box[%i32] {redKind = #nvvm.tma_redux_kind<add>, mode = #nvvm.tma_store_mode<tile_scatter4>} : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}
