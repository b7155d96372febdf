// RUN: nvvm-translate %s --llvm-version 22 | FileCheck %s

// LLVM 22 prints the intrinsic's mask as a signed number, and ptxas refuses a negative one.
// CHECK-LABEL: @highest_event(
llvm.func @highest_event() {
  // CHECK-NEXT: call void asm sideeffect "pmevent.mask 32768;", ""()
  nvvm.pmevent id = 15
  // CHECK-NEXT: call void @llvm.nvvm.pm.event.mask(i16 16384)
  nvvm.pmevent id = 14
  llvm.return
}
