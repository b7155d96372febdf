// RUN: nvvm-translate --split-input-file %s | FileCheck %s

// CHECK-LABEL: define void @integers(
llvm.func @integers(%i32: i32, %i32_b: i32) {
  // CHECK-NEXT: %3 = add i32 %0, %1
  %0 = llvm.add %i32, %i32_b : i32
  // CHECK-NEXT: %4 = sub i32 %0, %1
  %1 = llvm.sub %i32, %i32_b : i32
  // CHECK-NEXT: %5 = mul i32 %0, %1
  %2 = llvm.mul %i32, %i32_b : i32
  // CHECK-NEXT: %6 = shl i32 %0, %1
  %3 = llvm.shl %i32, %i32_b : i32
  // CHECK-NEXT: %7 = sdiv i32 %0, %1
  %4 = llvm.sdiv %i32, %i32_b : i32
  // CHECK-NEXT: %8 = udiv i32 %0, %1
  %5 = llvm.udiv %i32, %i32_b : i32
  // CHECK-NEXT: %9 = lshr i32 %0, %1
  %6 = llvm.lshr %i32, %i32_b : i32
  // CHECK-NEXT: %10 = ashr i32 %0, %1
  %7 = llvm.ashr %i32, %i32_b : i32
  // CHECK-NEXT: %11 = srem i32 %0, %1
  %8 = llvm.srem %i32, %i32_b : i32
  // CHECK-NEXT: %12 = urem i32 %0, %1
  %9 = llvm.urem %i32, %i32_b : i32
  // CHECK-NEXT: %13 = and i32 %0, %1
  %10 = llvm.and %i32, %i32_b : i32
  // CHECK-NEXT: %14 = or i32 %0, %1
  %11 = llvm.or %i32, %i32_b : i32
  // CHECK-NEXT: %15 = xor i32 %0, %1
  %12 = llvm.xor %i32, %i32_b : i32
  // CHECK-NEXT: %16 = add nsw i32 %0, %1
  %13 = llvm.add %i32, %i32_b overflow<nsw> : i32
  // CHECK-NEXT: %17 = add nuw i32 %0, %1
  %14 = llvm.add %i32, %i32_b overflow<nuw> : i32
  // CHECK-NEXT: %18 = add nuw nsw i32 %0, %1
  %15 = llvm.add %i32, %i32_b overflow<nsw, nuw> : i32
  // CHECK-NEXT: %19 = sub nsw i32 %0, %1
  %16 = llvm.sub %i32, %i32_b overflow<nsw> : i32
  // CHECK-NEXT: %20 = sub nuw i32 %0, %1
  %17 = llvm.sub %i32, %i32_b overflow<nuw> : i32
  // CHECK-NEXT: %21 = sub nuw nsw i32 %0, %1
  %18 = llvm.sub %i32, %i32_b overflow<nsw, nuw> : i32
  // CHECK-NEXT: %22 = mul nsw i32 %0, %1
  %19 = llvm.mul %i32, %i32_b overflow<nsw> : i32
  // CHECK-NEXT: %23 = mul nuw i32 %0, %1
  %20 = llvm.mul %i32, %i32_b overflow<nuw> : i32
  // CHECK-NEXT: %24 = mul nuw nsw i32 %0, %1
  %21 = llvm.mul %i32, %i32_b overflow<nsw, nuw> : i32
  // CHECK-NEXT: %25 = shl nsw i32 %0, %1
  %22 = llvm.shl %i32, %i32_b overflow<nsw> : i32
  // CHECK-NEXT: %26 = shl nuw i32 %0, %1
  %23 = llvm.shl %i32, %i32_b overflow<nuw> : i32
  // CHECK-NEXT: %27 = shl nuw nsw i32 %0, %1
  %24 = llvm.shl %i32, %i32_b overflow<nsw, nuw> : i32
  // CHECK-NEXT: %28 = sdiv exact i32 %0, %1
  %25 = llvm.sdiv exact %i32, %i32_b : i32
  // CHECK-NEXT: %29 = udiv exact i32 %0, %1
  %26 = llvm.udiv exact %i32, %i32_b : i32
  // CHECK-NEXT: %30 = lshr exact i32 %0, %1
  %27 = llvm.lshr exact %i32, %i32_b : i32
  // CHECK-NEXT: %31 = ashr exact i32 %0, %1
  %28 = llvm.ashr exact %i32, %i32_b : i32
  // CHECK-NEXT: %32 = or disjoint i32 %0, %1
  %29 = llvm.or disjoint %i32, %i32_b : i32
  llvm.return
}

// -----

// CHECK-LABEL: define void @floats(
llvm.func @floats(%f32: f32, %f32_b: f32, %aggregate: !llvm.struct<(f32, f32)>) {
  // CHECK-NEXT: %4 = fadd float %0, %1
  %0 = llvm.fadd %f32, %f32_b : f32
  // CHECK-NEXT: %5 = fsub float %0, %1
  %1 = llvm.fsub %f32, %f32_b : f32
  // CHECK-NEXT: %6 = fmul float %0, %1
  %2 = llvm.fmul %f32, %f32_b : f32
  // CHECK-NEXT: %7 = fdiv float %0, %1
  %3 = llvm.fdiv %f32, %f32_b : f32
  // CHECK-NEXT: %8 = frem float %0, %1
  %4 = llvm.frem %f32, %f32_b : f32
  // CHECK-NEXT: %9 = fneg float %0
  %5 = llvm.fneg %f32 : f32
  // CHECK-NEXT: %10 = fmul nnan float %0, %1
  %6 = llvm.fmul %f32, %f32_b {fastmathFlags = #llvm.fastmath<nnan>} : f32
  // CHECK-NEXT: %11 = fneg nnan float %0
  %7 = llvm.fneg %f32 {fastmathFlags = #llvm.fastmath<nnan>} : f32
  // CHECK-NEXT: %12 = fmul ninf float %0, %1
  %8 = llvm.fmul %f32, %f32_b {fastmathFlags = #llvm.fastmath<ninf>} : f32
  // CHECK-NEXT: %13 = fneg ninf float %0
  %9 = llvm.fneg %f32 {fastmathFlags = #llvm.fastmath<ninf>} : f32
  // CHECK-NEXT: %14 = fmul nsz float %0, %1
  %10 = llvm.fmul %f32, %f32_b {fastmathFlags = #llvm.fastmath<nsz>} : f32
  // CHECK-NEXT: %15 = fneg nsz float %0
  %11 = llvm.fneg %f32 {fastmathFlags = #llvm.fastmath<nsz>} : f32
  // CHECK-NEXT: %16 = fmul arcp float %0, %1
  %12 = llvm.fmul %f32, %f32_b {fastmathFlags = #llvm.fastmath<arcp>} : f32
  // CHECK-NEXT: %17 = fneg arcp float %0
  %13 = llvm.fneg %f32 {fastmathFlags = #llvm.fastmath<arcp>} : f32
  // CHECK-NEXT: %18 = fmul contract float %0, %1
  %14 = llvm.fmul %f32, %f32_b {fastmathFlags = #llvm.fastmath<contract>} : f32
  // CHECK-NEXT: %19 = fneg contract float %0
  %15 = llvm.fneg %f32 {fastmathFlags = #llvm.fastmath<contract>} : f32
  // CHECK-NEXT: %20 = fmul afn float %0, %1
  %16 = llvm.fmul %f32, %f32_b {fastmathFlags = #llvm.fastmath<afn>} : f32
  // CHECK-NEXT: %21 = fneg afn float %0
  %17 = llvm.fneg %f32 {fastmathFlags = #llvm.fastmath<afn>} : f32
  // CHECK-NEXT: %22 = fmul reassoc float %0, %1
  %18 = llvm.fmul %f32, %f32_b {fastmathFlags = #llvm.fastmath<reassoc>} : f32
  // CHECK-NEXT: %23 = fneg reassoc float %0
  %19 = llvm.fneg %f32 {fastmathFlags = #llvm.fastmath<reassoc>} : f32
  // CHECK-NEXT: %24 = fmul fast float %0, %1
  %20 = llvm.fmul %f32, %f32_b {fastmathFlags = #llvm.fastmath<fast>} : f32
  // CHECK-NEXT: %25 = fneg fast float %0
  %21 = llvm.fneg %f32 {fastmathFlags = #llvm.fastmath<fast>} : f32
  // CHECK-NEXT: %26 = fmul nnan ninf float %0, %1
  %22 = llvm.fmul %f32, %f32_b {fastmathFlags = #llvm.fastmath<nnan, ninf>} : f32
  // CHECK-NEXT: %27 = fneg nnan ninf float %0
  %23 = llvm.fneg %f32 {fastmathFlags = #llvm.fastmath<nnan, ninf>} : f32
  // CHECK-NEXT: %28 = freeze { float, float } %2
  %24 = llvm.freeze %aggregate : !llvm.struct<(f32, f32)>
  llvm.return
}

// -----

// CHECK-LABEL: define void @comparisons(
llvm.func @comparisons(%i32: i32, %i32_b: i32, %f32: f32, %f32_b: f32, %i1: i1,
    %aggregate: !llvm.struct<(f32, f32)>, %aggregate_b: !llvm.struct<(f32, f32)>) {
  // CHECK-NEXT: %8 = icmp eq i32 %0, %1
  %0 = llvm.icmp "eq" %i32, %i32_b : i32
  // CHECK-NEXT: %9 = icmp ne i32 %0, %1
  %1 = llvm.icmp "ne" %i32, %i32_b : i32
  // CHECK-NEXT: %10 = icmp slt i32 %0, %1
  %2 = llvm.icmp "slt" %i32, %i32_b : i32
  // CHECK-NEXT: %11 = icmp sle i32 %0, %1
  %3 = llvm.icmp "sle" %i32, %i32_b : i32
  // CHECK-NEXT: %12 = icmp sgt i32 %0, %1
  %4 = llvm.icmp "sgt" %i32, %i32_b : i32
  // CHECK-NEXT: %13 = icmp sge i32 %0, %1
  %5 = llvm.icmp "sge" %i32, %i32_b : i32
  // CHECK-NEXT: %14 = icmp ult i32 %0, %1
  %6 = llvm.icmp "ult" %i32, %i32_b : i32
  // CHECK-NEXT: %15 = icmp ule i32 %0, %1
  %7 = llvm.icmp "ule" %i32, %i32_b : i32
  // CHECK-NEXT: %16 = icmp ugt i32 %0, %1
  %8 = llvm.icmp "ugt" %i32, %i32_b : i32
  // CHECK-NEXT: %17 = icmp uge i32 %0, %1
  %9 = llvm.icmp "uge" %i32, %i32_b : i32
  // CHECK-NEXT: %18 = fcmp false float %2, %3
  %10 = llvm.fcmp "_false" %f32, %f32_b : f32
  // CHECK-NEXT: %19 = fcmp oeq float %2, %3
  %11 = llvm.fcmp "oeq" %f32, %f32_b : f32
  // CHECK-NEXT: %20 = fcmp ogt float %2, %3
  %12 = llvm.fcmp "ogt" %f32, %f32_b : f32
  // CHECK-NEXT: %21 = fcmp oge float %2, %3
  %13 = llvm.fcmp "oge" %f32, %f32_b : f32
  // CHECK-NEXT: %22 = fcmp olt float %2, %3
  %14 = llvm.fcmp "olt" %f32, %f32_b : f32
  // CHECK-NEXT: %23 = fcmp ole float %2, %3
  %15 = llvm.fcmp "ole" %f32, %f32_b : f32
  // CHECK-NEXT: %24 = fcmp one float %2, %3
  %16 = llvm.fcmp "one" %f32, %f32_b : f32
  // CHECK-NEXT: %25 = fcmp ord float %2, %3
  %17 = llvm.fcmp "ord" %f32, %f32_b : f32
  // CHECK-NEXT: %26 = fcmp ueq float %2, %3
  %18 = llvm.fcmp "ueq" %f32, %f32_b : f32
  // CHECK-NEXT: %27 = fcmp ugt float %2, %3
  %19 = llvm.fcmp "ugt" %f32, %f32_b : f32
  // CHECK-NEXT: %28 = fcmp uge float %2, %3
  %20 = llvm.fcmp "uge" %f32, %f32_b : f32
  // CHECK-NEXT: %29 = fcmp ult float %2, %3
  %21 = llvm.fcmp "ult" %f32, %f32_b : f32
  // CHECK-NEXT: %30 = fcmp ule float %2, %3
  %22 = llvm.fcmp "ule" %f32, %f32_b : f32
  // CHECK-NEXT: %31 = fcmp une float %2, %3
  %23 = llvm.fcmp "une" %f32, %f32_b : f32
  // CHECK-NEXT: %32 = fcmp uno float %2, %3
  %24 = llvm.fcmp "uno" %f32, %f32_b : f32
  // CHECK-NEXT: %33 = fcmp true float %2, %3
  %25 = llvm.fcmp "_true" %f32, %f32_b : f32
  // CHECK-NEXT: %34 = fcmp nnan oeq float %2, %3
  %26 = llvm.fcmp "oeq" %f32, %f32_b {fastmathFlags = #llvm.fastmath<nnan>} : f32
  // CHECK-NEXT: %35 = select i1 %4, { float, float } %5, { float, float } %6
  %27 = llvm.select %i1, %aggregate, %aggregate_b : i1, !llvm.struct<(f32, f32)>
  // CHECK-NEXT: %36 = select nnan i1 %4, { float, float } %5, { float, float } %6
  %28 = llvm.select %i1, %aggregate, %aggregate_b {fastmathFlags = #llvm.fastmath<nnan>} : i1, !llvm.struct<(f32, f32)>
  llvm.return
}

// -----

// LLVM takes fast-math flags on arrays of floats and on a flat struct of them, and on no mixture.
// CHECK-LABEL: @flags_on_aggregates
llvm.func @flags_on_aggregates(%c: i1, %a: !llvm.array<2 x array<2 x f32>>,
    %s: !llvm.struct<(f32, f32)>, %as: !llvm.array<2 x struct<(f32)>>,
    %sa: !llvm.struct<(array<2 x f32>)>, %ss: !llvm.struct<(struct<(f32)>)>) {
  // CHECK: select nnan i1 %0, [2 x [2 x float]]
  %0 = llvm.select %c, %a, %a {fastmathFlags = #llvm.fastmath<nnan>} : i1, !llvm.array<2 x array<2 x f32>>
  // CHECK: select nnan i1 %0, { float, float }
  %1 = llvm.select %c, %s, %s {fastmathFlags = #llvm.fastmath<nnan>} : i1, !llvm.struct<(f32, f32)>
  // CHECK: select i1 %0, [2 x { float }]
  %2 = llvm.select %c, %as, %as {fastmathFlags = #llvm.fastmath<nnan>} : i1, !llvm.array<2 x struct<(f32)>>
  // CHECK: select i1 %0, { [2 x float] }
  %3 = llvm.select %c, %sa, %sa {fastmathFlags = #llvm.fastmath<nnan>} : i1, !llvm.struct<(array<2 x f32>)>
  // CHECK: select i1 %0, { { float } }
  %4 = llvm.select %c, %ss, %ss {fastmathFlags = #llvm.fastmath<nnan>} : i1, !llvm.struct<(struct<(f32)>)>
  llvm.return
}
