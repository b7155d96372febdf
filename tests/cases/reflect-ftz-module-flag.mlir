// FLAGS: --emit ptx --chip sm_80
// EXPECT: ok cvt.rmi.ftz.f32.f32
// This flag is how a module asks libdevice to flush denormals.
llvm.module_flags [#llvm.mlir.module_flag<override, "nvvm-reflect-ftz", 1 : i32>]
llvm.func @__nv_floorf(f32) -> f32
llvm.func @k(%out: !llvm.ptr<1>, %x: f32) attributes {nvvm.kernel} {
  %r = llvm.call @__nv_floorf(%x) : (f32) -> f32
  llvm.store %r, %out : f32, !llvm.ptr<1>
  llvm.return
}
