// FLAGS: --emit asm --chip gfx90a
// EXPECT: error (it concerns: addrspace(5))
llvm.func @k(%i: i32, %v: i8) attributes {rocdl.kernel} {
  %n = llvm.mlir.constant(256 : i32) : i32
  %buffer = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  %slot = llvm.getelementptr %buffer[%i] : (!llvm.ptr, i32) -> !llvm.ptr, i8
  llvm.store volatile %v, %slot : i8, !llvm.ptr
  llvm.return
}
