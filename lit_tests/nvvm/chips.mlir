// RUN: nvvm-translate %s --llvm-version 22 --chip sm_75 | FileCheck %s --check-prefix SM75
// RUN: nvvm-translate %s --llvm-version 22 --chip sm_90a | FileCheck %s --check-prefix SM90
// RUN: nvvm-translate %s --chip sm_75 | FileCheck %s --check-prefix SM90

// LLVM 22 selects these intrinsics only for later chips than PTX has the instructions on.
// SM75: call void asm sideeffect "prefetch.global.L2 [$0];", "l"(ptr addrspace(1) %0)
// SM75-NEXT: asm "mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.xor.popc {$0, $1}, {$2}, {$3}, {$4, $5};", "=r,=r,r,r,r,r"(i32 %1, i32 %2, i32 %3, i32 %3)
// SM90: call void @llvm.nvvm.prefetch.global.L2(ptr addrspace(1) %0)
// SM90-NEXT: @llvm.nvvm.mma.xor.popc.m8n8k128.row.col.b1(i32 %1, i32 %2, i32 %3, i32 %3)
llvm.func @early_chips(%global: !llvm.ptr<1>, %a: i32, %b: i32, %c: i32) {
  nvvm.prefetch level = L2, %global : !llvm.ptr<1>
  %d = nvvm.mma.sync A[%a] B[%b] C[%c, %c] shape = <m = 8, n = 8, k = 128>, b1_op = xor_popc,
    layout_a = row, layout_b = col, multiplicand_a_ptx_type = b1, multiplicand_b_ptx_type = b1
    : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  llvm.return
}
