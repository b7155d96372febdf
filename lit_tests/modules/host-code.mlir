// RUN: nvvm-translate %s 2>&1 | FileCheck %s

// CHECK: note: host code outside gpu.module is left out
// CHECK: target triple = "nvptx64-nvidia-cuda"
// CHECK-NOT: @launch
// CHECK: define ptx_kernel void @kernel()
// CHECK-NOT: @launch
#map = affine_map<(i) -> (i + 1)>
!token = !other.token<"}">
module attributes {gpu.container_module, llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  func.func @launch(%m: memref<?xf32>) {
    // gpu.module @commented {
    "other.op"() {text = "gpu.module @quoted { ] )"} : () -> ()
    scf.for %i = %a to %b step %c { }
    return
  }
  gpu.module @device [#nvvm.target<chip = "sm_80">] {
    llvm.func @kernel() attributes {gpu.kernel, nvvm.kernel} {
      llvm.return
    }
  }
}
