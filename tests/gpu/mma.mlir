// D = A * B for one m16n8k16 tile. Each array holds lane 0's fragment, then lane 1's, and so on.
!pair = vector<2xf16>
!a = !llvm.array<4 x !pair>
!b = !llvm.array<2 x !pair>
!d = !llvm.struct<(f32, f32, f32, f32)>

llvm.func @mma(%as: !llvm.ptr, %bs: !llvm.ptr, %ds: !llvm.ptr) attributes {nvvm.kernel} {
  %zero = llvm.mlir.constant(0.0 : f32) : f32
  %lane = nvvm.read.ptx.sreg.laneid : i32
  %a_address = llvm.getelementptr %as[%lane] : (!llvm.ptr, i32) -> !llvm.ptr, !a
  %b_address = llvm.getelementptr %bs[%lane] : (!llvm.ptr, i32) -> !llvm.ptr, !b
  %d_address = llvm.getelementptr %ds[%lane] : (!llvm.ptr, i32) -> !llvm.ptr, !d
  %a = llvm.load %a_address : !llvm.ptr -> !a
  %b = llvm.load %b_address : !llvm.ptr -> !b
  %a0 = llvm.extractvalue %a[0] : !a
  %a1 = llvm.extractvalue %a[1] : !a
  %a2 = llvm.extractvalue %a[2] : !a
  %a3 = llvm.extractvalue %a[3] : !a
  %b0 = llvm.extractvalue %b[0] : !b
  %b1 = llvm.extractvalue %b[1] : !b
  %d = nvvm.mma.sync A[%a0, %a1, %a2, %a3] B[%b0, %b1] C[%zero, %zero, %zero, %zero]
    {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
     shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (!pair, !pair, f32) -> !d
  llvm.store %d, %d_address : !d, !llvm.ptr
  llvm.return
}
