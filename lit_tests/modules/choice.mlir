// RUN: not nvvm-translate %s 2>&1 | FileCheck %s --check-prefix=SEVERAL
// RUN: not nvvm-translate %s --module secnd 2>&1 | FileCheck %s --check-prefix=TYPO
// RUN: nvvm-translate %s --module first | FileCheck %s --check-prefix=FIRST
// RUN: nvvm-translate %s --module second | FileCheck %s --check-prefix=SECOND
// RUN: not nvvm-translate %s --module first --chip sm_80 2>&1 | FileCheck %s --check-prefix=CHIP
// RUN: not nvvm-translate %s --module first --features +ptx78 2>&1 \
// RUN:   | FileCheck %s --check-prefix=PTX
// RUN: nvvm-translate %s --module first --triple nvptx-nvidia-cuda \
// RUN:   | FileCheck %s --check-prefix=TRIPLE

// SEVERAL: error: there are several modules (first, second)
// TYPO: error: no module is named 'secnd'; did you mean 'second'?

// FIRST: target triple = "nvptx64-nvidia-cuda"
// FIRST-NOT: @b(
// CHIP: error: nvvm.elect.sync: it needs sm_90+, PTX 8.0, but the chip is sm_80
// PTX: error: nvvm.elect.sync: it needs sm_90+, PTX 8.0, but the features select PTX 7.8
// TRIPLE: target datalayout = "e-p:32:32
gpu.module @first [#nvvm.target<chip = "sm_90", features = "+ptx80">] {
  llvm.func @a() {
    %leader = nvvm.elect.sync -> i1
    llvm.return
  }
}

// SECOND: target triple = "amdgcn-amd-amdhsa"
// SECOND: @b(
gpu.module @second {
  llvm.func @b() {
    rocdl.s.barrier
    llvm.return
  }
}
