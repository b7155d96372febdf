// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: @thread(
llvm.func @thread(%n: i32) {
  // CHECK-NEXT: call void @llvm.nvvm.nanosleep(i32 %0)
  nvvm.nanosleep %n
  // CHECK-NEXT: call void @llvm.debugtrap()
  nvvm.breakpoint
  // CHECK-NEXT: call void @llvm.nvvm.pm.event.mask(i16 -32768)
  nvvm.pmevent id = 15
  // CHECK-NEXT: call void @llvm.nvvm.pm.event.mask(i16 5)
  nvvm.pmevent mask = 5
  // CHECK-NEXT: call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 256)
  nvvm.setmaxregister increase 256
  // CHECK-NEXT: call void @llvm.nvvm.setmaxnreg.dec.sync.aligned.u32(i32 24)
  nvvm.setmaxregister decrease 24
  // CHECK-NEXT: call void @llvm.nvvm.exit()
  nvvm.exit
  llvm.return
}

// CHECK-LABEL: @grid(
llvm.func @grid() {
  // CHECK-NEXT: call void @llvm.nvvm.griddepcontrol.wait()
  nvvm.griddepcontrol wait
  // CHECK-NEXT: call void @llvm.nvvm.griddepcontrol.launch.dependents()
  nvvm.griddepcontrol launch_dependents
  llvm.return
}
