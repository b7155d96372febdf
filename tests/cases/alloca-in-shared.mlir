// FLAGS: --emit ptx --chip sm_90
// EXPECT: error (it concerns: the stack is in address space)
llvm.func @k(%i: i32, %v: f32) attributes {nvvm.kernel} {
  %n = llvm.mlir.constant(32 : i32) : i32
  %tile = llvm.alloca %n x f32 : (i32) -> !llvm.ptr<3>
  %slot = llvm.getelementptr %tile[%i] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, f32
  llvm.store volatile %v, %slot : f32, !llvm.ptr<3>
  llvm.return
}
