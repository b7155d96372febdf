// D += A * B for one m64n8 tile. A's 2,048 bytes and B's 256 are given as shared memory holds them,
// and D as each thread's fragment.
!number = f32
!d = !llvm.struct<(!number, !number, !number, !number)>

llvm.mlir.global internal @tiles() {addr_space = 3 : i32, alignment = 128} : !llvm.array<2304 x i8>

llvm.func @wgmma(%given: !llvm.ptr<1>, %ds: !llvm.ptr<1>) attributes {nvvm.kernel} {
  %tiles = llvm.mlir.addressof @tiles : !llvm.ptr<3>
  %size = llvm.mlir.constant(2304 : i32) : i32
  "llvm.intr.memcpy"(%tiles, %given, %size) <{isVolatile = false}>
    : (!llvm.ptr<3>, !llvm.ptr<1>, i32) -> ()
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async>}
  nvvm.barrier

  // A descriptor counts in units of 16 bytes. Core matrices are 8 apart along K, and 16 along M.
  %four = llvm.mlir.constant(4 : i64) : i64
  %strides = llvm.mlir.constant(0x1000080000 : i64) : i64
  %size_of_a = llvm.mlir.constant(128 : i64) : i64
  %address = llvm.ptrtoint %tiles : !llvm.ptr<3> to i64
  %start = llvm.lshr %address, %four : i64
  %a = llvm.or %start, %strides : i64
  %b = llvm.add %a, %size_of_a : i64

  %thread = nvvm.read.ptx.sreg.tid.x : i32
  %at = llvm.getelementptr %ds[%thread] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, !d
  %c = llvm.load %at : !llvm.ptr<1> -> !d
  nvvm.wgmma.fence.aligned
  %d = nvvm.wgmma.mma_async %a, %b, %c, <m = 64, n = 8, k = 16>,
    D[<f32>, <one>], A[<f16>, <one>, <row>], B[<f16>, <one>, <col>] : !d -> !d
  nvvm.wgmma.commit.group.sync.aligned
  nvvm.wgmma.wait.group.sync.aligned 0
  llvm.store %d, %at : !d, !llvm.ptr<1>
  llvm.return
}
