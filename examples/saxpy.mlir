// y[i] = a * x[i] + y[i], with one thread for each element.
//
//   nvvm-translate examples/saxpy.mlir | llc -mcpu=sm_80

// `nvvm.kernel` makes a function an entry point. `!llvm.ptr<1>` points into global memory.
llvm.func @saxpy(%n: i32, %a: f32, %x: !llvm.ptr<1>, %y: !llvm.ptr<1>) attributes {nvvm.kernel} {
  // i = blockIdx.x * blockDim.x + threadIdx.x
  %block = nvvm.read.ptx.sreg.ctaid.x : i32
  %block_size = nvvm.read.ptx.sreg.ntid.x : i32
  %thread = nvvm.read.ptx.sreg.tid.x : i32
  %first = llvm.mul %block, %block_size : i32
  %i = llvm.add %first, %thread : i32

  // The last block may have more threads than there are elements left.
  %in_range = llvm.icmp "slt" %i, %n : i32
  llvm.cond_br %in_range, ^update, ^done

^update:
  %x_address = llvm.getelementptr %x[%i] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, f32
  %y_address = llvm.getelementptr %y[%i] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, f32
  %x_i = llvm.load %x_address : !llvm.ptr<1> -> f32
  %y_i = llvm.load %y_address : !llvm.ptr<1> -> f32
  %result = llvm.intr.fma(%a, %x_i, %y_i) : (f32, f32, f32) -> f32
  llvm.store %result, %y_address : f32, !llvm.ptr<1>
  llvm.br ^done

^done:
  llvm.return
}
