// RUN: nvvm-translate %s | FileCheck %s

// CHECK: target triple = "amdgcn-amd-amdhsa"
// CHECK-DAG: !{i32 7, !"amdgpu.buffer.oob.mode", i32 1}
// CHECK-DAG: !{i32 7, !"amdgpu.tbuffer.oob.mode", i32 2}
// CHECK-DAG: !{i32 1, !"amdgpu.sramecc", i32 0}
// CHECK-DAG: !{i32 1, !"amdgpu.xnack", i32 1}
module attributes {
  llvm.target_triple = "amdgpu9.42-amd-amdhsa", rocdl.sramecc = false, rocdl.xnack = true
} {
  llvm.module_flags [
    #rocdl.buffer_oob_mode_flag<relaxed>,
    #llvm.mlir.module_flag<max, "amdgpu.tbuffer.oob.mode", #rocdl.buffer_oob_mode<strict>>
  ]
}
