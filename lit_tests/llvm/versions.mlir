// RUN: nvvm-translate --split-input-file %s | FileCheck %s
// What the newest MLIR prints, and what MLIR 19 to 21 did.

// CHECK: @slot = external thread_local(initialexec) global i32, !associated
llvm.mlir.global external thread_local(initialexec) @slot() {associated = @newest} : i32
// CHECK-LABEL: @newest(
llvm.func @newest(%p: !llvm.ptr, %x: f32, %n: i32, %mask: vector<2xi1>) {
  // CHECK: load i32, ptr %0, align 16, !range [[RANGE:![0-9]+]], !nontemporal {{![0-9]+}}, !noundef
  %0 = llvm.load %p noundef range<i32, 0, 5> <alignment = 16, nontemporal> : !llvm.ptr -> i32
  // CHECK: fmul nnan contract float %1, %1
  %1 = llvm.fmul %x, %x fastmath<nnan, contract> : f32
  // CHECK: atomicrmw fadd ptr %0, float %1 monotonic, align 4, !atomic.ignore.denormal.mode
  %2 = llvm.atomicrmw ignore_denormal_mode fadd %p, %x monotonic : !llvm.ptr, f32
  // CHECK: call i32 @llvm.umulh.i32(i32 %2, i32 %2)
  %3 = llvm.intr.umulh(%n, %n) : (i32, i32) -> i32
  // CHECK: @llvm.masked.load.v2f32.p0(ptr align 8 %0, <2 x i1> %3, <2 x float> poison)
  %4 = llvm.intr.masked.load(%p, %mask), alignment(8) : (!llvm.ptr, vector<2xi1>) -> vector<2xf32>
  // CHECK: call void asm sideeffect "bar.sync 1;", ""() [[CONVERGENT:#[0-9]+]]
  llvm.inline_asm has_side_effects convergent "bar.sync 1;", "" : () -> ()
  // CHECK: br label {{%[0-9]+}}, !llvm.loop
  llvm.br ^next loop_annotation = <mustProgress = true>
^next:
  llvm.return
}
// CHECK: attributes [[CONVERGENT]] = { convergent }
// CHECK: [[RANGE]] = !{i32 0, i32 5}

// -----

// CHECK: @llvm.global_ctors = appending global {{.*}} { i32 7, ptr @old, ptr null }
llvm.mlir.global_ctors {ctors = [@old], priorities = [7 : i32]}
// CHECK: declare void @gather(<4 x ptr addrspace(1)>, ptr addrspace(3))
llvm.func @gather(!llvm.vec<4 x ptr<1>>, !ptr.ptr<#llvm.address_space<3>>)
llvm.func @old() attributes {unsafe_fp_math = true} {
  %one = llvm.mlir.constant(1 : i32) : i32
  %p = llvm.alloca %one x f32 : (i32) -> !llvm.ptr
  // CHECK: call void @llvm.lifetime.start.p0(ptr %1)
  llvm.intr.lifetime.start 4, %p : !llvm.ptr
  // CHECK: call void %1()
  "llvm.call"(%p) : (!llvm.ptr) -> ()
  llvm.return
}
// CHECK: "unsafe-fp-math"="true"
