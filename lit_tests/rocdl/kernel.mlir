// RUN: nvvm-translate %s | FileCheck %s

// CHECK: target triple = "amdgcn-amd-amdhsa"

// CHECK: define amdgpu_kernel void @plain() #[[PLAIN:[0-9]+]]
llvm.func @plain() attributes {rocdl.kernel} {
  llvm.return
}

// CHECK: define amdgpu_kernel void @bounded() #[[BOUNDED:[0-9]+]]
llvm.func @bounded() attributes {
  rocdl.kernel, rocdl.max_flat_work_group_size = 128 : index, rocdl.waves_per_eu = 2 : i32,
  rocdl.uniform_work_group_size = false, rocdl.unsafe_fp_atomics = true
} {
  llvm.return
}

// CHECK: define amdgpu_kernel void @exact() #[[EXACT:[0-9]+]] !reqd_work_group_size ![[SIZE:[0-9]+]]
llvm.func @exact() attributes {rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 64, 2, 1>} {
  llvm.return
}

// CHECK: #[[PLAIN]] = { "amdgpu-flat-work-group-size"="1,256" "uniform-work-group-size"="true" }
// CHECK: #[[BOUNDED]] = { "amdgpu-flat-work-group-size"="1,128" "amdgpu-unsafe-fp-atomics"="true" "amdgpu-waves-per-eu"="2" "uniform-work-group-size"="false" }
// CHECK: #[[EXACT]] = { "amdgpu-flat-work-group-size"="128,128" "uniform-work-group-size"="true" }
// CHECK: ![[SIZE]] = !{i32 64, i32 2, i32 1}
