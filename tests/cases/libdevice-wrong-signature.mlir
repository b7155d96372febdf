// FLAGS: --emit ptx --chip sm_80
// EXPECT: error (it concerns: __nv_exp)
llvm.func @__nv_exp(f32) -> f32
llvm.func @k(%out: !llvm.ptr<1>, %x: f32) attributes {nvvm.kernel} {
  %r = llvm.call @__nv_exp(%x) : (f32) -> f32
  llvm.store %r, %out : f32, !llvm.ptr<1>
  llvm.return
}
