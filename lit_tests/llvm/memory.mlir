// RUN: nvvm-translate --split-input-file %s | FileCheck %s

// CHECK-LABEL: define void @addresses(
llvm.func @addresses(%ptr: !llvm.ptr, %i8: i8, %i16: i16, %i32: i32) {
  // CHECK-NEXT: %5 = getelementptr i8, ptr %0, i32 1
  %0 = llvm.getelementptr %ptr[1] : (!llvm.ptr) -> !llvm.ptr, i8
  // CHECK-NEXT: %6 = getelementptr { i32, [4 x <2 x float>] }, ptr %0, i32 -1, i32 0
  %1 = llvm.getelementptr %ptr[-1, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, array<4 x vector<2xf32>>)>
  // CHECK-NEXT: %7 = getelementptr { i32, [4 x <2 x float>] }, ptr %0, i32 0, i32 1, i32 9, i32 1
  %2 = llvm.getelementptr %ptr[0, 1, 9, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, array<4 x vector<2xf32>>)>
  // CHECK-NEXT: %8 = getelementptr { i32, [4 x <2 x float>] }, ptr %0, i32 268435455
  %3 = llvm.getelementptr %ptr[268435455] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, array<4 x vector<2xf32>>)>
  // CHECK-NEXT: %9 = getelementptr { i32, [4 x <2 x float>] }, ptr %0, i32 2147483647
  %4 = llvm.getelementptr %ptr[2147483647] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, array<4 x vector<2xf32>>)>
  // CHECK-NEXT: %10 = getelementptr float, ptr %0, i8 %1
  %5 = llvm.getelementptr %ptr[%i8] : (!llvm.ptr, i8) -> !llvm.ptr, f32
  // CHECK-NEXT: %11 = getelementptr { i32, [4 x <2 x float>] }, ptr %0, i32 0, i32 1, i16 %2
  %6 = llvm.getelementptr %ptr[0, 1, %i16] : (!llvm.ptr, i16) -> !llvm.ptr, !llvm.struct<(i32, array<4 x vector<2xf32>>)>
  // CHECK-NEXT: %12 = getelementptr inbounds i8, ptr %0, i32 1
  %7 = llvm.getelementptr inbounds %ptr[1] : (!llvm.ptr) -> !llvm.ptr, i8
  // CHECK-NEXT: %13 = getelementptr nusw i8, ptr %0, i32 1
  %8 = llvm.getelementptr nusw %ptr[1] : (!llvm.ptr) -> !llvm.ptr, i8
  // CHECK-NEXT: %14 = getelementptr nuw i8, ptr %0, i32 1
  %9 = llvm.getelementptr nuw %ptr[1] : (!llvm.ptr) -> !llvm.ptr, i8
  // CHECK-NEXT: %15 = getelementptr inbounds nuw i8, ptr %0, i32 1
  %10 = llvm.getelementptr inbounds|nuw %ptr[1] : (!llvm.ptr) -> !llvm.ptr, i8
  // CHECK-NEXT: %16 = getelementptr nusw nuw i8, ptr %0, i32 1
  %11 = llvm.getelementptr nusw|nuw %ptr[1] : (!llvm.ptr) -> !llvm.ptr, i8
  // CHECK-NEXT: %17 = alloca float, i32 %3, align 4
  %12 = llvm.alloca %i32 x f32 : (i32) -> !llvm.ptr
  // CHECK-NEXT: %18 = alloca float, i32 %3, align 16
  %13 = llvm.alloca %i32 x f32 {alignment = 16 : i64} : (i32) -> !llvm.ptr
  // CHECK-NEXT: %19 = alloca { float, float }, i32 %3, align 8
  %14 = llvm.alloca %i32 x !llvm.struct<(f32, f32)> : (i32) -> !llvm.ptr
  // CHECK-NEXT: %20 = alloca inalloca float, i32 %3, align 4
  %15 = llvm.alloca inalloca %i32 x f32 : (i32) -> !llvm.ptr
  // CHECK-NEXT: %21 = va_arg ptr %0, i32
  %16 = llvm.va_arg %ptr : (!llvm.ptr) -> i32
  llvm.return
}

// -----

// CHECK-LABEL: define void @accesses(
llvm.func @accesses(%ptr: !llvm.ptr, %aggregate: !llvm.struct<(f32, f32)>, %ptr1: !llvm.ptr<1>,
    %i32: i32, %f32: f32) {
  // CHECK-NEXT: %6 = load { float, float }, ptr %0, align 4
  %0 = llvm.load %ptr : !llvm.ptr -> !llvm.struct<(f32, f32)>
  // CHECK-NEXT: store { float, float } %1, ptr %0, align 4
  llvm.store %aggregate, %ptr : !llvm.struct<(f32, f32)>, !llvm.ptr
  // CHECK-NEXT: %7 = load i32, ptr addrspace(1) %2, align 8
  %1 = llvm.load %ptr1 {alignment = 8 : i64} : !llvm.ptr<1> -> i32
  // CHECK-NEXT: store i32 %3, ptr addrspace(1) %2, align 8
  llvm.store %i32, %ptr1 {alignment = 8 : i64} : i32, !llvm.ptr<1>
  // CHECK-NEXT: %8 = load atomic i32, ptr addrspace(1) %2 unordered, align 8
  %2 = llvm.load %ptr1 atomic unordered {alignment = 8 : i64} : !llvm.ptr<1> -> i32
  // CHECK-NEXT: store atomic i32 %3, ptr addrspace(1) %2 unordered, align 8
  llvm.store %i32, %ptr1 atomic unordered {alignment = 8 : i64} : i32, !llvm.ptr<1>
  // CHECK-NEXT: %9 = load atomic i32, ptr addrspace(1) %2 syncscope("block") unordered, align 8
  %3 = llvm.load %ptr1 atomic syncscope("block") unordered {alignment = 8 : i64} : !llvm.ptr<1> -> i32
  // CHECK-NEXT: store atomic i32 %3, ptr addrspace(1) %2 syncscope("block") unordered, align 8
  llvm.store %i32, %ptr1 atomic syncscope("block") unordered {alignment = 8 : i64} : i32, !llvm.ptr<1>
  // CHECK-NEXT: %10 = load atomic i32, ptr addrspace(1) %2 monotonic, align 8
  %4 = llvm.load %ptr1 atomic monotonic {alignment = 8 : i64} : !llvm.ptr<1> -> i32
  // CHECK-NEXT: store atomic i32 %3, ptr addrspace(1) %2 monotonic, align 8
  llvm.store %i32, %ptr1 atomic monotonic {alignment = 8 : i64} : i32, !llvm.ptr<1>
  // CHECK-NEXT: %11 = load atomic i32, ptr addrspace(1) %2 syncscope("block") monotonic, align 8
  %5 = llvm.load %ptr1 atomic syncscope("block") monotonic {alignment = 8 : i64} : !llvm.ptr<1> -> i32
  // CHECK-NEXT: store atomic i32 %3, ptr addrspace(1) %2 syncscope("block") monotonic, align 8
  llvm.store %i32, %ptr1 atomic syncscope("block") monotonic {alignment = 8 : i64} : i32, !llvm.ptr<1>
  // CHECK-NEXT: %12 = load atomic i32, ptr addrspace(1) %2 acquire, align 8
  %6 = llvm.load %ptr1 atomic acquire {alignment = 8 : i64} : !llvm.ptr<1> -> i32
  // CHECK-NEXT: %13 = load atomic i32, ptr addrspace(1) %2 syncscope("block") acquire, align 8
  %7 = llvm.load %ptr1 atomic syncscope("block") acquire {alignment = 8 : i64} : !llvm.ptr<1> -> i32
  // CHECK-NEXT: store atomic i32 %3, ptr addrspace(1) %2 release, align 8
  llvm.store %i32, %ptr1 atomic release {alignment = 8 : i64} : i32, !llvm.ptr<1>
  // CHECK-NEXT: store atomic i32 %3, ptr addrspace(1) %2 syncscope("block") release, align 8
  llvm.store %i32, %ptr1 atomic syncscope("block") release {alignment = 8 : i64} : i32, !llvm.ptr<1>
  // CHECK-NEXT: %14 = load atomic i32, ptr addrspace(1) %2 seq_cst, align 8
  %8 = llvm.load %ptr1 atomic seq_cst {alignment = 8 : i64} : !llvm.ptr<1> -> i32
  // CHECK-NEXT: store atomic i32 %3, ptr addrspace(1) %2 seq_cst, align 8
  llvm.store %i32, %ptr1 atomic seq_cst {alignment = 8 : i64} : i32, !llvm.ptr<1>
  // CHECK-NEXT: %15 = load atomic i32, ptr addrspace(1) %2 syncscope("block") seq_cst, align 8
  %9 = llvm.load %ptr1 atomic syncscope("block") seq_cst {alignment = 8 : i64} : !llvm.ptr<1> -> i32
  // CHECK-NEXT: store atomic i32 %3, ptr addrspace(1) %2 syncscope("block") seq_cst, align 8
  llvm.store %i32, %ptr1 atomic syncscope("block") seq_cst {alignment = 8 : i64} : i32, !llvm.ptr<1>
  // CHECK-NEXT: %16 = load volatile i32, ptr addrspace(1) %2, align 4
  %10 = llvm.load volatile %ptr1 : !llvm.ptr<1> -> i32
  // CHECK-NEXT: store volatile i32 %3, ptr addrspace(1) %2, align 4
  llvm.store volatile %i32, %ptr1 : i32, !llvm.ptr<1>
  // CHECK-NEXT: %17 = load i32, ptr addrspace(1) %2, align 4, !nontemporal !1
  %11 = llvm.load %ptr1 {nontemporal} : !llvm.ptr<1> -> i32
  // CHECK-NEXT: store i32 %3, ptr addrspace(1) %2, align 4, !nontemporal !1
  llvm.store %i32, %ptr1 {nontemporal} : i32, !llvm.ptr<1>
  // CHECK-NEXT: %18 = load i32, ptr addrspace(1) %2, align 4, !invariant.group !2
  %12 = llvm.load %ptr1 invariant_group : !llvm.ptr<1> -> i32
  // CHECK-NEXT: store i32 %3, ptr addrspace(1) %2, align 4, !invariant.group !2
  llvm.store %i32, %ptr1 invariant_group : i32, !llvm.ptr<1>
  // CHECK-NEXT: %19 = load i32, ptr addrspace(1) %2, align 1
  %13 = llvm.load %ptr1 {alignment = 1 : i64} : !llvm.ptr<1> -> i32
  // CHECK-NEXT: store i32 %3, ptr addrspace(1) %2, align 1
  llvm.store %i32, %ptr1 {alignment = 1 : i64} : i32, !llvm.ptr<1>
  // CHECK-NEXT: %20 = load atomic float, ptr %0 monotonic, align 16
  %14 = llvm.load %ptr atomic monotonic {alignment = 16 : i64} : !llvm.ptr -> f32
  // CHECK-NEXT: store atomic float %4, ptr %0 monotonic, align 16
  llvm.store %f32, %ptr atomic monotonic {alignment = 16 : i64} : f32, !llvm.ptr
  // CHECK-NEXT: %21 = load i32, ptr %0, align 4, !invariant.load !2
  %15 = llvm.load %ptr invariant : !llvm.ptr -> i32
  // CHECK-NEXT: %22 = load ptr, ptr %0, align 8, !dereferenceable !3
  %16 = llvm.load %ptr dereferenceable<bytes = 8> : !llvm.ptr -> !llvm.ptr
  llvm.return
}

// -----

// CHECK-LABEL: define void @atomics(
llvm.func @atomics(%ptr: !llvm.ptr, %i8: i8, %ptr3: !llvm.ptr<3>, %i32: i32, %f16: f16, %i32_b: i32) {
  // CHECK-NEXT: %7 = atomicrmw xchg ptr %0, i8 %1 monotonic, align 1
  %0 = llvm.atomicrmw xchg %ptr, %i8 monotonic : !llvm.ptr, i8
  // CHECK-NEXT: %8 = atomicrmw add ptr addrspace(3) %2, i32 %3 monotonic, align 4
  %1 = llvm.atomicrmw add %ptr3, %i32 monotonic : !llvm.ptr<3>, i32
  // CHECK-NEXT: %9 = atomicrmw sub ptr %0, i8 %1 monotonic, align 1
  %2 = llvm.atomicrmw sub %ptr, %i8 monotonic : !llvm.ptr, i8
  // CHECK-NEXT: %10 = atomicrmw and ptr %0, i8 %1 monotonic, align 1
  %3 = llvm.atomicrmw _and %ptr, %i8 monotonic : !llvm.ptr, i8
  // CHECK-NEXT: %11 = atomicrmw nand ptr %0, i8 %1 monotonic, align 1
  %4 = llvm.atomicrmw nand %ptr, %i8 monotonic : !llvm.ptr, i8
  // CHECK-NEXT: %12 = atomicrmw or ptr %0, i8 %1 monotonic, align 1
  %5 = llvm.atomicrmw _or %ptr, %i8 monotonic : !llvm.ptr, i8
  // CHECK-NEXT: %13 = atomicrmw xor ptr %0, i8 %1 monotonic, align 1
  %6 = llvm.atomicrmw _xor %ptr, %i8 monotonic : !llvm.ptr, i8
  // CHECK-NEXT: %14 = atomicrmw max ptr %0, i8 %1 monotonic, align 1
  %7 = llvm.atomicrmw max %ptr, %i8 monotonic : !llvm.ptr, i8
  // CHECK-NEXT: %15 = atomicrmw min ptr %0, i8 %1 monotonic, align 1
  %8 = llvm.atomicrmw min %ptr, %i8 monotonic : !llvm.ptr, i8
  // CHECK-NEXT: %16 = atomicrmw umax ptr %0, i8 %1 monotonic, align 1
  %9 = llvm.atomicrmw umax %ptr, %i8 monotonic : !llvm.ptr, i8
  // CHECK-NEXT: %17 = atomicrmw umin ptr %0, i8 %1 monotonic, align 1
  %10 = llvm.atomicrmw umin %ptr, %i8 monotonic : !llvm.ptr, i8
  // CHECK-NEXT: %18 = atomicrmw fadd ptr %0, half %4 monotonic, align 2
  %11 = llvm.atomicrmw fadd %ptr, %f16 monotonic : !llvm.ptr, f16
  // CHECK-NEXT: %19 = atomicrmw fsub ptr %0, half %4 monotonic, align 2
  %12 = llvm.atomicrmw fsub %ptr, %f16 monotonic : !llvm.ptr, f16
  // CHECK-NEXT: %20 = atomicrmw fmax ptr %0, half %4 monotonic, align 2
  %13 = llvm.atomicrmw fmax %ptr, %f16 monotonic : !llvm.ptr, f16
  // CHECK-NEXT: %21 = atomicrmw fmin ptr %0, half %4 monotonic, align 2
  %14 = llvm.atomicrmw fmin %ptr, %f16 monotonic : !llvm.ptr, f16
  // CHECK-NEXT: %22 = atomicrmw uinc_wrap ptr %0, i8 %1 monotonic, align 1
  %15 = llvm.atomicrmw uinc_wrap %ptr, %i8 monotonic : !llvm.ptr, i8
  // CHECK-NEXT: %23 = atomicrmw udec_wrap ptr %0, i8 %1 monotonic, align 1
  %16 = llvm.atomicrmw udec_wrap %ptr, %i8 monotonic : !llvm.ptr, i8
  // CHECK-NEXT: %24 = atomicrmw usub_cond ptr %0, i8 %1 monotonic, align 1
  %17 = llvm.atomicrmw usub_cond %ptr, %i8 monotonic : !llvm.ptr, i8
  // CHECK-NEXT: %25 = atomicrmw usub_sat ptr %0, i8 %1 monotonic, align 1
  %18 = llvm.atomicrmw usub_sat %ptr, %i8 monotonic : !llvm.ptr, i8
  // CHECK-NEXT: %26 = atomicrmw fmaximum ptr %0, half %4 monotonic, align 2
  %19 = llvm.atomicrmw fmaximum %ptr, %f16 monotonic : !llvm.ptr, f16
  // CHECK-NEXT: %27 = atomicrmw fminimum ptr %0, half %4 monotonic, align 2
  %20 = llvm.atomicrmw fminimum %ptr, %f16 monotonic : !llvm.ptr, f16
  // CHECK-NEXT: %28 = cmpxchg ptr addrspace(3) %2, i32 %3, i32 %5 monotonic monotonic, align 4
  %21 = llvm.cmpxchg %ptr3, %i32, %i32_b monotonic monotonic : !llvm.ptr<3>, i32
  // CHECK-NEXT: %29 = atomicrmw add ptr addrspace(3) %2, i32 %3 acquire, align 4
  %22 = llvm.atomicrmw add %ptr3, %i32 acquire : !llvm.ptr<3>, i32
  // CHECK-NEXT: fence acquire
  llvm.fence acquire
  // CHECK-NEXT: %30 = cmpxchg ptr addrspace(3) %2, i32 %3, i32 %5 acquire monotonic, align 4
  %23 = llvm.cmpxchg %ptr3, %i32, %i32_b acquire monotonic : !llvm.ptr<3>, i32
  // CHECK-NEXT: %31 = atomicrmw add ptr addrspace(3) %2, i32 %3 release, align 4
  %24 = llvm.atomicrmw add %ptr3, %i32 release : !llvm.ptr<3>, i32
  // CHECK-NEXT: fence release
  llvm.fence release
  // CHECK-NEXT: %32 = cmpxchg ptr addrspace(3) %2, i32 %3, i32 %5 release monotonic, align 4
  %25 = llvm.cmpxchg %ptr3, %i32, %i32_b release monotonic : !llvm.ptr<3>, i32
  // CHECK-NEXT: %33 = atomicrmw add ptr addrspace(3) %2, i32 %3 acq_rel, align 4
  %26 = llvm.atomicrmw add %ptr3, %i32 acq_rel : !llvm.ptr<3>, i32
  // CHECK-NEXT: fence acq_rel
  llvm.fence acq_rel
  // CHECK-NEXT: %34 = cmpxchg ptr addrspace(3) %2, i32 %3, i32 %5 acq_rel monotonic, align 4
  %27 = llvm.cmpxchg %ptr3, %i32, %i32_b acq_rel monotonic : !llvm.ptr<3>, i32
  // CHECK-NEXT: %35 = atomicrmw add ptr addrspace(3) %2, i32 %3 seq_cst, align 4
  %28 = llvm.atomicrmw add %ptr3, %i32 seq_cst : !llvm.ptr<3>, i32
  // CHECK-NEXT: fence seq_cst
  llvm.fence seq_cst
  // CHECK-NEXT: %36 = cmpxchg ptr addrspace(3) %2, i32 %3, i32 %5 seq_cst monotonic, align 4
  %29 = llvm.cmpxchg %ptr3, %i32, %i32_b seq_cst monotonic : !llvm.ptr<3>, i32
  // CHECK-NEXT: %37 = cmpxchg weak volatile ptr addrspace(3) %2, i32 %3, i32 %5 acq_rel acquire, align 16
  %30 = llvm.cmpxchg weak volatile %ptr3, %i32, %i32_b syncscope("") acq_rel acquire {alignment = 16 : i64} : !llvm.ptr<3>, i32
  // CHECK-NEXT: %38 = atomicrmw volatile add ptr addrspace(3) %2, i32 %3 seq_cst, align 16
  %31 = llvm.atomicrmw volatile add %ptr3, %i32 syncscope("") seq_cst {alignment = 16 : i64} : !llvm.ptr<3>, i32
  // CHECK-NEXT: fence seq_cst
  llvm.fence syncscope("") seq_cst
  // CHECK-NEXT: %39 = cmpxchg weak volatile ptr addrspace(3) %2, i32 %3, i32 %5 syncscope("singlethread") acq_rel acquire, align 16
  %32 = llvm.cmpxchg weak volatile %ptr3, %i32, %i32_b syncscope("singlethread") acq_rel acquire {alignment = 16 : i64} : !llvm.ptr<3>, i32
  // CHECK-NEXT: %40 = atomicrmw volatile add ptr addrspace(3) %2, i32 %3 syncscope("singlethread") seq_cst, align 16
  %33 = llvm.atomicrmw volatile add %ptr3, %i32 syncscope("singlethread") seq_cst {alignment = 16 : i64} : !llvm.ptr<3>, i32
  // CHECK-NEXT: fence syncscope("singlethread") seq_cst
  llvm.fence syncscope("singlethread") seq_cst
  // CHECK-NEXT: %41 = cmpxchg weak volatile ptr addrspace(3) %2, i32 %3, i32 %5 syncscope("block") acq_rel acquire, align 16
  %34 = llvm.cmpxchg weak volatile %ptr3, %i32, %i32_b syncscope("block") acq_rel acquire {alignment = 16 : i64} : !llvm.ptr<3>, i32
  // CHECK-NEXT: %42 = atomicrmw volatile add ptr addrspace(3) %2, i32 %3 syncscope("block") seq_cst, align 16
  %35 = llvm.atomicrmw volatile add %ptr3, %i32 syncscope("block") seq_cst {alignment = 16 : i64} : !llvm.ptr<3>, i32
  // CHECK-NEXT: fence syncscope("block") seq_cst
  llvm.fence syncscope("block") seq_cst
  // CHECK-NEXT: %43 = cmpxchg weak volatile ptr addrspace(3) %2, i32 %3, i32 %5 syncscope("cluster") acq_rel acquire, align 16
  %36 = llvm.cmpxchg weak volatile %ptr3, %i32, %i32_b syncscope("cluster") acq_rel acquire {alignment = 16 : i64} : !llvm.ptr<3>, i32
  // CHECK-NEXT: %44 = atomicrmw volatile add ptr addrspace(3) %2, i32 %3 syncscope("cluster") seq_cst, align 16
  %37 = llvm.atomicrmw volatile add %ptr3, %i32 syncscope("cluster") seq_cst {alignment = 16 : i64} : !llvm.ptr<3>, i32
  // CHECK-NEXT: fence syncscope("cluster") seq_cst
  llvm.fence syncscope("cluster") seq_cst
  // CHECK-NEXT: %45 = cmpxchg weak volatile ptr addrspace(3) %2, i32 %3, i32 %5 syncscope("device") acq_rel acquire, align 16
  %38 = llvm.cmpxchg weak volatile %ptr3, %i32, %i32_b syncscope("device") acq_rel acquire {alignment = 16 : i64} : !llvm.ptr<3>, i32
  // CHECK-NEXT: %46 = atomicrmw volatile add ptr addrspace(3) %2, i32 %3 syncscope("device") seq_cst, align 16
  %39 = llvm.atomicrmw volatile add %ptr3, %i32 syncscope("device") seq_cst {alignment = 16 : i64} : !llvm.ptr<3>, i32
  // CHECK-NEXT: fence syncscope("device") seq_cst
  llvm.fence syncscope("device") seq_cst
  llvm.return
}
