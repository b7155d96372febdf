// RUN: nvvm-translate --split-input-file %s | FileCheck %s

// CHECK-LABEL: define void @casts(
llvm.func @casts(%i32: i32, %i16: i16, %f32: f32, %f16: f16, %ptr: !llvm.ptr, %i64: i64) {
  // CHECK-NEXT: %7 = trunc i32 %0 to i16
  %0 = llvm.trunc %i32 : i32 to i16
  // CHECK-NEXT: %8 = zext i16 %1 to i32
  %1 = llvm.zext %i16 : i16 to i32
  // CHECK-NEXT: %9 = sext i16 %1 to i32
  %2 = llvm.sext %i16 : i16 to i32
  // CHECK-NEXT: %10 = fptrunc float %2 to half
  %3 = llvm.fptrunc %f32 : f32 to f16
  // CHECK-NEXT: %11 = fpext half %3 to float
  %4 = llvm.fpext %f16 : f16 to f32
  // CHECK-NEXT: %12 = fptosi float %2 to i32
  %5 = llvm.fptosi %f32 : f32 to i32
  // CHECK-NEXT: %13 = fptoui float %2 to i32
  %6 = llvm.fptoui %f32 : f32 to i32
  // CHECK-NEXT: %14 = sitofp i32 %0 to float
  %7 = llvm.sitofp %i32 : i32 to f32
  // CHECK-NEXT: %15 = uitofp i32 %0 to float
  %8 = llvm.uitofp %i32 : i32 to f32
  // CHECK-NEXT: %16 = ptrtoint ptr %4 to i32
  %9 = llvm.ptrtoint %ptr : !llvm.ptr to i32
  // CHECK-NEXT: %17 = ptrtoaddr ptr %4 to i64
  %10 = llvm.ptrtoaddr %ptr : !llvm.ptr to i64
  // CHECK-NEXT: %18 = inttoptr i32 %0 to ptr
  %11 = llvm.inttoptr %i32 : i32 to !llvm.ptr
  // CHECK-NEXT: %19 = addrspacecast ptr %4 to ptr addrspace(3)
  %12 = llvm.addrspacecast %ptr : !llvm.ptr to !llvm.ptr<3>
  // CHECK-NEXT: %20 = bitcast i32 %0 to float
  %13 = llvm.bitcast %i32 : i32 to f32
  // CHECK-NEXT: %21 = trunc nuw nsw i32 %0 to i8
  %14 = llvm.trunc %i32 overflow<nsw, nuw> : i32 to i8
  // CHECK-NEXT: %22 = zext nneg i32 %0 to i64
  %15 = llvm.zext nneg %i32 : i32 to i64
  // CHECK-NEXT: %23 = uitofp nneg i32 %0 to float
  %16 = llvm.uitofp nneg %i32 : i32 to f32
  // CHECK-NEXT: %24 = fpext nnan afn float %2 to double
  %17 = llvm.fpext %f32 fastmath<nnan, afn> : f32 to f64
  // CHECK-NEXT: %25 = fptrunc fast float %2 to half
  %18 = llvm.fptrunc %f32 fastmath<fast> : f32 to f16
  // CHECK-NEXT: %26 = fptrunc nsz float %2 to half
  %19 = llvm.fptrunc %f32 fastmath<nsz> : f32 to f16
  // CHECK-NEXT: %27 = inttoptr i64 %5 to ptr, !dereferenceable !1
  %20 = llvm.inttoptr %i64 dereferenceable<bytes = 4> : i64 to !llvm.ptr
  // CHECK-NEXT: %28 = inttoptr i64 %5 to ptr, !dereferenceable_or_null !1
  %21 = llvm.inttoptr %i64 dereferenceable<bytes = 4, mayBeNull = true> : i64 to !llvm.ptr
  llvm.return
}
