// RUN: nvvm-translate %s --chip sm_80 | FileCheck %s --check-prefix SM80
// RUN: nvvm-translate %s --chip sm_90 | FileCheck %s --check-prefix SM90

// The scoped intrinsic takes a count, which sm_80 lacks.
// SM80: call i64 @llvm.nvvm.mbarrier.arrive.drop.shared(ptr addrspace(3) %0)
// SM90: call i64 @llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cta(ptr addrspace(3) %0, i32 1)
llvm.func @arrive_drop(%bar: !llvm.ptr<3>) {
  %state = nvvm.mbarrier.arrive_drop %bar : !llvm.ptr<3> -> i64
  llvm.return
}
