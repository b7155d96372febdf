// Each block, of one thread, arrives at a barrier of its own if its flag is set, and then replaces
// the flag with whether the barrier's first phase is over.
llvm.mlir.global internal @barrier() {addr_space = 3 : i32, alignment = 8} : i64

llvm.func @predicated_arrive(%flags: !llvm.ptr<1>) attributes {nvvm.kernel} {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %barrier = llvm.mlir.addressof @barrier : !llvm.ptr<3>
  %block = nvvm.read.ptx.sreg.ctaid.x : i32
  %address = llvm.getelementptr %flags[%block] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i32
  %flag = llvm.load %address : !llvm.ptr<1> -> i32
  %arrives = llvm.icmp "ne" %flag, %zero : i32
  nvvm.mbarrier.init %barrier, %one : !llvm.ptr<3>, i32
  nvvm.mbarrier.arrive.expect_tx %barrier, %zero, predicate = %arrives : !llvm.ptr<3>, i32, i1
  %is_over = nvvm.mbarrier.test.wait %barrier, %zero : !llvm.ptr<3>, i32 -> i1
  %result = llvm.zext %is_over : i1 to i32
  llvm.store %result, %address : i32, !llvm.ptr<1>
  llvm.return
}
