// sums[w] = the sum of the 32 values that warp w loads. Launch it with whole warps.
//
// In each round, every lane adds the value of the lane `offset` above it, and the offset halves:
// 16, 8, 4, 2, 1. After five rounds lane 0 holds the sum, with no shared memory and no barrier.

llvm.func @warp_reduce(%values: !llvm.ptr<1>, %sums: !llvm.ptr<1>) attributes {nvvm.kernel} {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %half_warp = llvm.mlir.constant(16 : i32) : i32
  %last_lane = llvm.mlir.constant(31 : i32) : i32
  %warp_size = llvm.mlir.constant(32 : i32) : i32
  %all_lanes = llvm.mlir.constant(-1 : i32) : i32

  %block = nvvm.read.ptx.sreg.ctaid.x : i32
  %block_size = nvvm.read.ptx.sreg.ntid.x : i32
  %thread = nvvm.read.ptx.sreg.tid.x : i32
  %first = llvm.mul %block, %block_size : i32
  %i = llvm.add %first, %thread : i32
  %address = llvm.getelementptr %values[%i] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, f32
  %value = llvm.load %address : !llvm.ptr<1> -> f32
  llvm.br ^round(%value, %half_warp : f32, i32)

// A block's arguments become phis.
^round(%partial: f32, %offset: i32):
  %above = nvvm.shfl.sync down %all_lanes, %partial, %offset, %last_lane : f32 -> f32
  %sum = llvm.fadd %partial, %above : f32
  %next_offset = llvm.lshr %offset, %one : i32
  %more = llvm.icmp "ne" %next_offset, %zero : i32
  llvm.cond_br %more, ^round(%sum, %next_offset : f32, i32), ^reduced

^reduced:
  %lane = nvvm.read.ptx.sreg.laneid : i32
  %is_leader = llvm.icmp "eq" %lane, %zero : i32
  llvm.cond_br %is_leader, ^write, ^done

^write:
  %warp = llvm.udiv %i, %warp_size : i32
  %sum_address = llvm.getelementptr %sums[%warp] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, f32
  llvm.store %sum, %sum_address : f32, !llvm.ptr<1>
  llvm.br ^done

^done:
  llvm.return
}
