// Replaces each value with the sum of its warp's values up to and including its own.
// Launch it with whole warps.
//
// In each round, every lane adds the value of the lane `offset` below it, and the offset doubles:
// 1, 2, 4, 8, 16. The lowest lanes have no such lane, which the shuffle's validity flag tells them.

llvm.func @prefix_sum(%values: !llvm.ptr<1>) attributes {nvvm.kernel} {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %warp_size = llvm.mlir.constant(32 : i32) : i32
  %all_lanes = llvm.mlir.constant(-1 : i32) : i32

  %block = nvvm.read.ptx.sreg.ctaid.x : i32
  %block_size = nvvm.read.ptx.sreg.ntid.x : i32
  %thread = nvvm.read.ptx.sreg.tid.x : i32
  %first = llvm.mul %block, %block_size : i32
  %i = llvm.add %first, %thread : i32
  %address = llvm.getelementptr %values[%i] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i32
  %value = llvm.load %address : !llvm.ptr<1> -> i32
  llvm.br ^round(%value, %one : i32, i32)

^round(%partial: i32, %offset: i32):
  // The last operand is the lowest lane that may be read from.
  %shuffled = nvvm.shfl.sync up %all_lanes, %partial, %offset, %zero {return_value_and_is_valid}
    : i32 -> !llvm.struct<(i32, i1)>
  %below = llvm.extractvalue %shuffled[0] : !llvm.struct<(i32, i1)>
  %exists = llvm.extractvalue %shuffled[1] : !llvm.struct<(i32, i1)>
  %addend = llvm.select %exists, %below, %zero : i1, i32
  %sum = llvm.add %partial, %addend : i32
  %next_offset = llvm.shl %offset, %one : i32
  %more = llvm.icmp "ult" %next_offset, %warp_size : i32
  llvm.cond_br %more, ^round(%sum, %next_offset : i32, i32), ^done

^done:
  llvm.store %sum, %address : i32, !llvm.ptr<1>
  llvm.return
}
