// FLAGS: --emit ptx --chip sm_80
// EXPECT: ok .u8 k_param_1 | .b8 k_param_1
// PTX has no .u4.
llvm.func @k(%out: !llvm.ptr<1>, %nibble: i4) attributes {nvvm.kernel} {
  %wide = llvm.zext %nibble : i4 to i32
  llvm.store %wide, %out : i32, !llvm.ptr<1>
  llvm.return
}
