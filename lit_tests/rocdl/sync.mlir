// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: define void @barriers(
// CHECK-NEXT: fence syncscope("workgroup") release
// CHECK-NEXT: call void @llvm.amdgcn.s.barrier()
// CHECK-NEXT: fence syncscope("workgroup") acquire
// CHECK-NEXT: call void @llvm.amdgcn.s.barrier()
// CHECK-NEXT: call void @llvm.amdgcn.wave.barrier()
// CHECK-NEXT: call void @llvm.amdgcn.s.barrier.signal(i32 -1)
// CHECK-NEXT: call void @llvm.amdgcn.s.barrier.wait(i16 -1)
// CHECK-NEXT: %1 = call i1 @llvm.amdgcn.s.barrier.signal.isfirst(i32 -1)
// CHECK-NEXT: %2 = call i32 @llvm.amdgcn.s.get.barrier.state(i32 1)
llvm.func @barriers() {
  rocdl.barrier
  rocdl.s.barrier
  rocdl.wave.barrier
  rocdl.s.barrier.signal id = -1
  rocdl.s.barrier.wait id = -1
  %5 = rocdl.s.barrier.signal.isfirst id = -1 -> i1
  %6 = rocdl.s.get.barrier.state id = 1 -> i32
  llvm.return
}

// CHECK-LABEL: define void @named_barriers(
// CHECK-NEXT: call void @llvm.amdgcn.s.barrier.init(ptr addrspace(3) %0, i32 2)
// CHECK-NEXT: call void @llvm.amdgcn.s.barrier.join(ptr addrspace(3) %0)
// CHECK-NEXT: call void @llvm.amdgcn.s.barrier.signal.var(ptr addrspace(3) %0, i32 2)
// CHECK-NEXT: call void @llvm.amdgcn.s.barrier.leave(i16 1)
llvm.func @named_barriers(%lds: !llvm.ptr<3>) {
  rocdl.s.barrier.init %lds member_cnt = 2 : !llvm.ptr<3>
  rocdl.s.barrier.join %lds : !llvm.ptr<3>
  rocdl.s.barrier.signal.var %lds member_cnt = 2 : !llvm.ptr<3>
  rocdl.s.barrier.leave id = 1
  llvm.return
}

// CHECK-LABEL: define void @waits(
// CHECK-NEXT: call void @llvm.amdgcn.s.waitcnt(i32 49279)
// CHECK-NEXT: call void @llvm.amdgcn.s.wait.dscnt(i16 1)
// CHECK-NEXT: call void @llvm.amdgcn.s.wait.tensorcnt(i16 0)
// CHECK-NEXT: call void @llvm.amdgcn.asyncmark()
// CHECK-NEXT: call void @llvm.amdgcn.wait.asyncmark(i16 1)
// CHECK-NEXT: call void @llvm.amdgcn.s.sleep(i32 2)
llvm.func @waits() {
  rocdl.s.waitcnt 49279
  rocdl.s.wait.dscnt 1
  rocdl.s.wait.tensorcnt 0
  rocdl.asyncmark
  rocdl.wait.asyncmark 1
  rocdl.s.sleep 2
  llvm.return
}

// CHECK-LABEL: define void @scheduling(
// CHECK-NEXT: call void @llvm.amdgcn.s.setprio(i16 1)
// CHECK-NEXT: call void @llvm.amdgcn.sched.barrier(i32 258)
// CHECK-NEXT: call void @llvm.amdgcn.sched.group.barrier(i32 8, i32 2, i32 0)
// CHECK-NEXT: call void @llvm.amdgcn.iglp.opt(i32 1)
llvm.func @scheduling() {
  rocdl.s.setprio 1
  rocdl.sched.barrier valu|ds_read
  rocdl.sched.group.barrier mfma_wmma, 2, 0
  rocdl.iglp.opt 1
  llvm.return
}

// CHECK-LABEL: define void @scheduling_22(
// CHECK-NEXT: call void @llvm.amdgcn.sched.barrier(i32 6)
// CHECK-NEXT: call void @llvm.amdgcn.sched.group.barrier(i32 8, i32 2, i32 0)
llvm.func @scheduling_22() {
  rocdl.sched.barrier 6
  rocdl.sched.group.barrier 8, 2, 0
  llvm.return
}
