// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: @registers(
llvm.func @registers(%n: i32, %x: f64, %shared: !llvm.ptr<3>, %global: !llvm.ptr<1>, %p: i1) {
  // CHECK-NEXT: call i32 asm sideeffect "add.s32 $0, $1, %laneid;", "=r,r"(i32 %0)
  %r0 = nvvm.inline_ptx "add.s32 {$w0}, {$r0}, %laneid;" ro(%n : i32) -> i32
  // CHECK-NEXT: call float asm sideeffect "ld.shared.f32 $0, [$1];", "=f,r"(ptr addrspace(3) %2)
  %r1 = nvvm.inline_ptx "ld.shared.f32 $0, [%1];" ro(%shared : !llvm.ptr<3>) -> f32
  // CHECK-NEXT: call void asm sideeffect "@$2 st.global.f64 [$0], $1;", "l,d,b"(ptr addrspace(1) %3, double %1, i1 %4)
  nvvm.inline_ptx "st.global.f64 [{$r0}], {$r1};" ro(%global, %x : !llvm.ptr<1>, f64), predicate = %p
  // CHECK-NEXT: call { i32, i32 } asm sideeffect "mov.b64 {$0, $1}, $2;", "=r,=r,d"(double %1)
  // CHECK-NEXT: extractvalue { i32, i32 } %{{[0-9]+}}, 0
  // CHECK-NEXT: extractvalue { i32, i32 } %{{[0-9]+}}, 1
  %lo, %hi = nvvm.inline_ptx "mov.b64 {{$w0}, {$w1}}, {$r0};" ro(%x : f64) -> i32, i32
  llvm.return
}

// CHECK-LABEL: @immediate(
llvm.func @immediate() {
  %two = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call void asm sideeffect "cp.async.wait_group $0;", "n"(i32 2)
  nvvm.inline_ptx "cp.async.wait_group {$r0};" ro(%two : i32)
  llvm.return
}

// An updated operand is tied to an output, and later ops see its new value. Its input comes last,
// where its constraint stands; upstream passes it first.
// CHECK-LABEL: @update(
llvm.func @update(%sum: f32, %n: i32) -> f32 {
  // CHECK-NEXT: %[[NEW:[0-9]+]] = call float asm sideeffect "cvt.rn.f32.s32 $0, $1;", "=f,r,0"(i32 %1, float %0)
  nvvm.inline_ptx "cvt.rn.f32.s32 {$rw0}, {$r0};" ro(%n : i32) rw(%sum : f32)
  // CHECK-NEXT: ret float %[[NEW]]
  llvm.return %sum : f32
}

// A PTX guard covers one instruction, so the predicate of several becomes a branch.
// CHECK-LABEL: @predicated_sequence(
llvm.func @predicated_sequence(%p: i1) {
  // CHECK-NEXT: asm sideeffect "{\0A@!$0 bra INLINE_PTX_END;\0Amembar.gl; exit;\0AINLINE_PTX_END:\0A}", "b"(i1 %0)
  nvvm.inline_ptx "membar.gl; exit;", predicate = %p
  llvm.return
}
