// RUN: nvvm-translate --split-input-file %s | FileCheck %s

// CHECK-LABEL: define void @floats(
llvm.func @floats(%f16: f16, %f32: f32, %f16_b: f16, %f32_b: f32, %f16_c: f16, %f32_c: f32,
    %i32: i32, %v4xf32: vector<4xf32>, %f64: f64) {
  // CHECK-NEXT: %10 = call half @llvm.acos.f16(half %0)
  %0 = llvm.intr.acos(%f16) : (f16) -> f16
  // CHECK-NEXT: %11 = call half @llvm.asin.f16(half %0)
  %1 = llvm.intr.asin(%f16) : (f16) -> f16
  // CHECK-NEXT: %12 = call half @llvm.atan.f16(half %0)
  %2 = llvm.intr.atan(%f16) : (f16) -> f16
  // CHECK-NEXT: %13 = call half @llvm.ceil.f16(half %0)
  %3 = llvm.intr.ceil(%f16) : (f16) -> f16
  // CHECK-NEXT: %14 = call half @llvm.cos.f16(half %0)
  %4 = llvm.intr.cos(%f16) : (f16) -> f16
  // CHECK-NEXT: %15 = call half @llvm.cosh.f16(half %0)
  %5 = llvm.intr.cosh(%f16) : (f16) -> f16
  // CHECK-NEXT: %16 = call half @llvm.exp.f16(half %0)
  %6 = llvm.intr.exp(%f16) : (f16) -> f16
  // CHECK-NEXT: %17 = call half @llvm.exp10.f16(half %0)
  %7 = llvm.intr.exp10(%f16) : (f16) -> f16
  // CHECK-NEXT: %18 = call half @llvm.exp2.f16(half %0)
  %8 = llvm.intr.exp2(%f16) : (f16) -> f16
  // CHECK-NEXT: %19 = call half @llvm.fabs.f16(half %0)
  %9 = llvm.intr.fabs(%f16) : (f16) -> f16
  // CHECK-NEXT: %20 = call half @llvm.floor.f16(half %0)
  %10 = llvm.intr.floor(%f16) : (f16) -> f16
  // CHECK-NEXT: %21 = call half @llvm.log.f16(half %0)
  %11 = llvm.intr.log(%f16) : (f16) -> f16
  // CHECK-NEXT: %22 = call half @llvm.log10.f16(half %0)
  %12 = llvm.intr.log10(%f16) : (f16) -> f16
  // CHECK-NEXT: %23 = call half @llvm.log2.f16(half %0)
  %13 = llvm.intr.log2(%f16) : (f16) -> f16
  // CHECK-NEXT: %24 = call half @llvm.nearbyint.f16(half %0)
  %14 = llvm.intr.nearbyint(%f16) : (f16) -> f16
  // CHECK-NEXT: %25 = call half @llvm.rint.f16(half %0)
  %15 = llvm.intr.rint(%f16) : (f16) -> f16
  // CHECK-NEXT: %26 = call half @llvm.round.f16(half %0)
  %16 = llvm.intr.round(%f16) : (f16) -> f16
  // CHECK-NEXT: %27 = call half @llvm.roundeven.f16(half %0)
  %17 = llvm.intr.roundeven(%f16) : (f16) -> f16
  // CHECK-NEXT: %28 = call half @llvm.sin.f16(half %0)
  %18 = llvm.intr.sin(%f16) : (f16) -> f16
  // CHECK-NEXT: %29 = call half @llvm.sinh.f16(half %0)
  %19 = llvm.intr.sinh(%f16) : (f16) -> f16
  // CHECK-NEXT: %30 = call half @llvm.sqrt.f16(half %0)
  %20 = llvm.intr.sqrt(%f16) : (f16) -> f16
  // CHECK-NEXT: %31 = call half @llvm.tan.f16(half %0)
  %21 = llvm.intr.tan(%f16) : (f16) -> f16
  // CHECK-NEXT: %32 = call half @llvm.tanh.f16(half %0)
  %22 = llvm.intr.tanh(%f16) : (f16) -> f16
  // CHECK-NEXT: %33 = call half @llvm.trunc.f16(half %0)
  %23 = llvm.intr.trunc(%f16) : (f16) -> f16
  // CHECK-NEXT: %34 = call half @llvm.arithmetic.fence.f16(half %0)
  %24 = llvm.intr.arithmetic.fence(%f16) : (f16) -> f16
  // CHECK-NEXT: %35 = call nnan afn float @llvm.acos.f32(float %1)
  %25 = llvm.intr.acos(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %36 = call nnan afn float @llvm.asin.f32(float %1)
  %26 = llvm.intr.asin(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %37 = call nnan afn float @llvm.atan.f32(float %1)
  %27 = llvm.intr.atan(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %38 = call nnan afn float @llvm.ceil.f32(float %1)
  %28 = llvm.intr.ceil(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %39 = call nnan afn float @llvm.cos.f32(float %1)
  %29 = llvm.intr.cos(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %40 = call nnan afn float @llvm.cosh.f32(float %1)
  %30 = llvm.intr.cosh(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %41 = call nnan afn float @llvm.exp.f32(float %1)
  %31 = llvm.intr.exp(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %42 = call nnan afn float @llvm.exp10.f32(float %1)
  %32 = llvm.intr.exp10(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %43 = call nnan afn float @llvm.exp2.f32(float %1)
  %33 = llvm.intr.exp2(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %44 = call nnan afn float @llvm.fabs.f32(float %1)
  %34 = llvm.intr.fabs(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %45 = call nnan afn float @llvm.floor.f32(float %1)
  %35 = llvm.intr.floor(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %46 = call nnan afn float @llvm.log.f32(float %1)
  %36 = llvm.intr.log(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %47 = call nnan afn float @llvm.log10.f32(float %1)
  %37 = llvm.intr.log10(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %48 = call nnan afn float @llvm.log2.f32(float %1)
  %38 = llvm.intr.log2(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %49 = call nnan afn float @llvm.nearbyint.f32(float %1)
  %39 = llvm.intr.nearbyint(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %50 = call nnan afn float @llvm.rint.f32(float %1)
  %40 = llvm.intr.rint(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %51 = call nnan afn float @llvm.round.f32(float %1)
  %41 = llvm.intr.round(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %52 = call nnan afn float @llvm.roundeven.f32(float %1)
  %42 = llvm.intr.roundeven(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %53 = call nnan afn float @llvm.sin.f32(float %1)
  %43 = llvm.intr.sin(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %54 = call nnan afn float @llvm.sinh.f32(float %1)
  %44 = llvm.intr.sinh(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %55 = call nnan afn float @llvm.sqrt.f32(float %1)
  %45 = llvm.intr.sqrt(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %56 = call nnan afn float @llvm.tan.f32(float %1)
  %46 = llvm.intr.tan(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %57 = call nnan afn float @llvm.tanh.f32(float %1)
  %47 = llvm.intr.tanh(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %58 = call nnan afn float @llvm.trunc.f32(float %1)
  %48 = llvm.intr.trunc(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  // CHECK-NEXT: %59 = call half @llvm.atan2.f16(half %0, half %2)
  %49 = llvm.intr.atan2(%f16, %f16_b) : (f16, f16) -> f16
  // CHECK-NEXT: %60 = call half @llvm.copysign.f16(half %0, half %2)
  %50 = llvm.intr.copysign(%f16, %f16_b) : (f16, f16) -> f16
  // CHECK-NEXT: %61 = call half @llvm.maximum.f16(half %0, half %2)
  %51 = llvm.intr.maximum(%f16, %f16_b) : (f16, f16) -> f16
  // CHECK-NEXT: %62 = call half @llvm.maxnum.f16(half %0, half %2)
  %52 = llvm.intr.maxnum(%f16, %f16_b) : (f16, f16) -> f16
  // CHECK-NEXT: %63 = call half @llvm.minimum.f16(half %0, half %2)
  %53 = llvm.intr.minimum(%f16, %f16_b) : (f16, f16) -> f16
  // CHECK-NEXT: %64 = call half @llvm.minnum.f16(half %0, half %2)
  %54 = llvm.intr.minnum(%f16, %f16_b) : (f16, f16) -> f16
  // CHECK-NEXT: %65 = call half @llvm.pow.f16(half %0, half %2)
  %55 = llvm.intr.pow(%f16, %f16_b) : (f16, f16) -> f16
  // CHECK-NEXT: %66 = call nnan afn float @llvm.atan2.f32(float %1, float %3)
  %56 = llvm.intr.atan2(%f32, %f32_b) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32, f32) -> f32
  // CHECK-NEXT: %67 = call nnan afn float @llvm.copysign.f32(float %1, float %3)
  %57 = llvm.intr.copysign(%f32, %f32_b) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32, f32) -> f32
  // CHECK-NEXT: %68 = call nnan afn float @llvm.maximum.f32(float %1, float %3)
  %58 = llvm.intr.maximum(%f32, %f32_b) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32, f32) -> f32
  // CHECK-NEXT: %69 = call nnan afn float @llvm.maxnum.f32(float %1, float %3)
  %59 = llvm.intr.maxnum(%f32, %f32_b) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32, f32) -> f32
  // CHECK-NEXT: %70 = call nnan afn float @llvm.minimum.f32(float %1, float %3)
  %60 = llvm.intr.minimum(%f32, %f32_b) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32, f32) -> f32
  // CHECK-NEXT: %71 = call nnan afn float @llvm.minnum.f32(float %1, float %3)
  %61 = llvm.intr.minnum(%f32, %f32_b) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32, f32) -> f32
  // CHECK-NEXT: %72 = call nnan afn float @llvm.pow.f32(float %1, float %3)
  %62 = llvm.intr.pow(%f32, %f32_b) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32, f32) -> f32
  // CHECK-NEXT: %73 = call half @llvm.fma.f16(half %0, half %2, half %4)
  %63 = llvm.intr.fma(%f16, %f16_b, %f16_c) : (f16, f16, f16) -> f16
  // CHECK-NEXT: %74 = call half @llvm.fmuladd.f16(half %0, half %2, half %4)
  %64 = llvm.intr.fmuladd(%f16, %f16_b, %f16_c) : (f16, f16, f16) -> f16
  // CHECK-NEXT: %75 = call nnan afn float @llvm.fma.f32(float %1, float %3, float %5)
  %65 = llvm.intr.fma(%f32, %f32_b, %f32_c) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32, f32, f32) -> f32
  // CHECK-NEXT: %76 = call nnan afn float @llvm.fmuladd.f32(float %1, float %3, float %5)
  %66 = llvm.intr.fmuladd(%f32, %f32_b, %f32_c) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32, f32, f32) -> f32
  // CHECK-NEXT: %77 = call nnan afn float @llvm.ldexp.f32.i32(float %1, i32 %6)
  %67 = llvm.intr.ldexp(%f32, %i32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32, i32) -> f32
  // CHECK-NEXT: %78 = call float @llvm.ldexp.f32.i32(float %1, i32 %6)
  %68 = llvm.intr.ldexp(%f32, %i32) : (f32, i32) -> f32
  // CHECK-NEXT: %79 = call nnan afn float @llvm.powi.f32.i32(float %1, i32 %6)
  %69 = llvm.intr.powi(%f32, %i32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32, i32) -> f32
  // CHECK-NEXT: %80 = call { float, i32 } @llvm.frexp.f32.i32(float %1)
  %70 = llvm.intr.frexp(%f32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> !llvm.struct<(f32, i32)>
  // CHECK-NEXT: %81 = call { float, i32 } @llvm.frexp.f32.i32(float %1)
  %71 = llvm.intr.frexp(%f32) : (f32) -> !llvm.struct<(f32, i32)>
  // CHECK-NEXT: %82 = call nnan afn { <4 x float>, <4 x float> } @llvm.sincos.v4f32(<4 x float> %7)
  %72 = llvm.intr.sincos(%v4xf32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (vector<4xf32>) -> !llvm.struct<(vector<4xf32>, vector<4xf32>)>
  // CHECK-NEXT: %83 = call { <4 x float>, <4 x float> } @llvm.sincos.v4f32(<4 x float> %7)
  %73 = llvm.intr.sincos(%v4xf32) : (vector<4xf32>) -> !llvm.struct<(vector<4xf32>, vector<4xf32>)>
  // CHECK-NEXT: %84 = call i32 @llvm.llrint.i32.f32(float %1)
  %74 = llvm.intr.llrint(%f32) : (f32) -> i32
  // CHECK-NEXT: %85 = call i32 @llvm.llround.i32.f64(double %8)
  %75 = llvm.intr.llround(%f64) : (f64) -> i32
  // CHECK-NEXT: %86 = call i32 @llvm.lrint.i32.f64(double %8)
  %76 = llvm.intr.lrint(%f64) : (f64) -> i32
  // CHECK-NEXT: %87 = call i32 @llvm.lround.i32.f64(double %8)
  %77 = llvm.intr.lround(%f64) : (f64) -> i32
  // CHECK-NEXT: %88 = call i1 @llvm.is.fpclass.f32(float %1, i32 3)
  %78 = "llvm.intr.is.fpclass"(%f32) <{bit = 3 : i32}> : (f32) -> i1
  // CHECK-NEXT: call void (...) @llvm.fake.use(i32 %6, float %1)
  llvm.intr.fake.use %i32, %f32 : i32, f32
  llvm.return
}

// -----

// CHECK-LABEL: define void @integers(
llvm.func @integers(%i32: i32, %i32_b: i32, %i32_c: i32, %v4xi32: vector<4xi32>) {
  // CHECK-NEXT: %5 = call i32 @llvm.bitreverse.i32(i32 %0)
  %0 = llvm.intr.bitreverse(%i32) : (i32) -> i32
  // CHECK-NEXT: %6 = call i32 @llvm.bswap.i32(i32 %0)
  %1 = llvm.intr.bswap(%i32) : (i32) -> i32
  // CHECK-NEXT: %7 = call i32 @llvm.ctpop.i32(i32 %0)
  %2 = llvm.intr.ctpop(%i32) : (i32) -> i32
  // CHECK-NEXT: %8 = call i32 @llvm.ssa.copy.i32(i32 %0)
  %3 = llvm.intr.ssa.copy %i32 : i32
  // CHECK-NEXT: %9 = call i32 @llvm.smax.i32(i32 %0, i32 %1)
  %4 = llvm.intr.smax(%i32, %i32_b) : (i32, i32) -> i32
  // CHECK-NEXT: %10 = call i32 @llvm.smin.i32(i32 %0, i32 %1)
  %5 = llvm.intr.smin(%i32, %i32_b) : (i32, i32) -> i32
  // CHECK-NEXT: %11 = call i32 @llvm.umax.i32(i32 %0, i32 %1)
  %6 = llvm.intr.umax(%i32, %i32_b) : (i32, i32) -> i32
  // CHECK-NEXT: %12 = call i32 @llvm.umin.i32(i32 %0, i32 %1)
  %7 = llvm.intr.umin(%i32, %i32_b) : (i32, i32) -> i32
  // CHECK-NEXT: %13 = call i32 @llvm.sadd.sat.i32(i32 %0, i32 %1)
  %8 = llvm.intr.sadd.sat(%i32, %i32_b) : (i32, i32) -> i32
  // CHECK-NEXT: %14 = call i32 @llvm.sshl.sat.i32(i32 %0, i32 %1)
  %9 = llvm.intr.sshl.sat(%i32, %i32_b) : (i32, i32) -> i32
  // CHECK-NEXT: %15 = call i32 @llvm.ssub.sat.i32(i32 %0, i32 %1)
  %10 = llvm.intr.ssub.sat(%i32, %i32_b) : (i32, i32) -> i32
  // CHECK-NEXT: %16 = call i32 @llvm.uadd.sat.i32(i32 %0, i32 %1)
  %11 = llvm.intr.uadd.sat(%i32, %i32_b) : (i32, i32) -> i32
  // CHECK-NEXT: %17 = call i32 @llvm.ushl.sat.i32(i32 %0, i32 %1)
  %12 = llvm.intr.ushl.sat(%i32, %i32_b) : (i32, i32) -> i32
  // CHECK-NEXT: %18 = call i32 @llvm.usub.sat.i32(i32 %0, i32 %1)
  %13 = llvm.intr.usub.sat(%i32, %i32_b) : (i32, i32) -> i32
  // CHECK-NEXT: %19 = call i32 @llvm.expect.i32(i32 %0, i32 %1)
  %14 = llvm.intr.expect %i32, %i32_b : i32
  // CHECK-NEXT: %20 = call i32 @llvm.fshl.i32(i32 %0, i32 %1, i32 %2)
  %15 = llvm.intr.fshl(%i32, %i32_b, %i32_c) : (i32, i32, i32) -> i32
  // CHECK-NEXT: %21 = call i32 @llvm.fshr.i32(i32 %0, i32 %1, i32 %2)
  %16 = llvm.intr.fshr(%i32, %i32_b, %i32_c) : (i32, i32, i32) -> i32
  // CHECK-NEXT: %22 = call i8 @llvm.scmp.i8.i32(i32 %0, i32 %1)
  %17 = llvm.intr.scmp(%i32, %i32_b) : (i32, i32) -> i8
  // CHECK-NEXT: %23 = call i8 @llvm.ucmp.i8.i32(i32 %0, i32 %1)
  %18 = llvm.intr.ucmp(%i32, %i32_b) : (i32, i32) -> i8
  // CHECK-NEXT: %24 = call <4 x i32> @llvm.abs.v4i32(<4 x i32> %3, i1 true)
  %19 = "llvm.intr.abs"(%v4xi32) <{is_int_min_poison = true}> : (vector<4xi32>) -> vector<4xi32>
  // CHECK-NEXT: %25 = call i32 @llvm.ctlz.i32(i32 %0, i1 false)
  %20 = "llvm.intr.ctlz"(%i32) <{is_zero_poison = false}> : (i32) -> i32
  // CHECK-NEXT: %26 = call i32 @llvm.cttz.i32(i32 %0, i1 false)
  %21 = "llvm.intr.cttz"(%i32) <{is_zero_poison = false}> : (i32) -> i32
  // CHECK-NEXT: %27 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %0, i32 %1)
  %22 = "llvm.intr.sadd.with.overflow"(%i32, %i32_b) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK-NEXT: %28 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %0, i32 %1)
  %23 = "llvm.intr.smul.with.overflow"(%i32, %i32_b) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK-NEXT: %29 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %0, i32 %1)
  %24 = "llvm.intr.ssub.with.overflow"(%i32, %i32_b) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK-NEXT: %30 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %0, i32 %1)
  %25 = "llvm.intr.uadd.with.overflow"(%i32, %i32_b) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK-NEXT: %31 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %0, i32 %1)
  %26 = "llvm.intr.umul.with.overflow"(%i32, %i32_b) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK-NEXT: %32 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %0, i32 %1)
  %27 = "llvm.intr.usub.with.overflow"(%i32, %i32_b) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK-NEXT: call void @llvm.trap()
  llvm.intr.trap
  // CHECK-NEXT: call void @llvm.debugtrap()
  llvm.intr.debugtrap
  // CHECK-NEXT: call void (...) @llvm.fake.use(i32 %0)
  llvm.intr.fake.use %i32 : i32
  // CHECK-NEXT: call void @llvm.ubsantrap(i8 -56)
  llvm.intr.ubsantrap <{failureKind = -56 : i8}>
  // CHECK-NEXT: %33 = call i1 @llvm.is.constant.i32(i32 %0)
  %28 = "llvm.intr.is.constant"(%i32) : (i32) -> i1
  // CHECK-NEXT: %34 = call i32 @llvm.expect.with.probability.i32(i32 %0, i32 %1, double 2.500000e-01)
  %29 = llvm.intr.expect.with.probability %i32, %i32_b, 2.500000e-01 : i32
  llvm.return
}

// -----

// CHECK-LABEL: define void @memory(
llvm.func @memory(%ptr: !llvm.ptr, %ptr3: !llvm.ptr<3>, %i32: i32, %i8: i8, %ptr_b: !llvm.ptr,
    %ptr1: !llvm.ptr<1>, %i64: i64, %f64: f64, %i32_b: i32, %ptr_c: !llvm.ptr) {
  // CHECK-NEXT: %11 = call ptr @llvm.launder.invariant.group.p0(ptr %0)
  %0 = llvm.intr.launder.invariant.group %ptr : !llvm.ptr
  // CHECK-NEXT: %12 = call ptr @llvm.strip.invariant.group.p0(ptr %0)
  %1 = llvm.intr.strip.invariant.group %ptr : !llvm.ptr
  // CHECK-NEXT: %13 = call ptr @llvm.stacksave.p0()
  %2 = llvm.intr.stacksave : !llvm.ptr
  // CHECK-NEXT: call void @llvm.memcpy.p0.p3.i32(ptr align 8 %0, ptr addrspace(3) noundef %1, i32 %2, i1 true)
  "llvm.intr.memcpy"(%ptr, %ptr3, %i32) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.noundef}, {}], isVolatile = true}> : (!llvm.ptr, !llvm.ptr<3>, i32) -> ()
  // CHECK-NEXT: call void @llvm.memcpy.p0.p3.i32(ptr %0, ptr addrspace(3) %1, i32 %2, i1 true)
  "llvm.intr.memcpy"(%ptr, %ptr3, %i32) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr<3>, i32) -> ()
  // CHECK-NEXT: call void @llvm.memmove.p0.p3.i32(ptr align 8 %0, ptr addrspace(3) noundef %1, i32 %2, i1 true)
  "llvm.intr.memmove"(%ptr, %ptr3, %i32) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.noundef}, {}], isVolatile = true}> : (!llvm.ptr, !llvm.ptr<3>, i32) -> ()
  // CHECK-NEXT: call void @llvm.memset.p0.i32(ptr align 8 %0, i8 noundef %3, i32 %2, i1 false)
  "llvm.intr.memset"(%ptr, %i8, %i32) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.noundef}, {}], isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  // CHECK-NEXT: call void @llvm.memset.p0.i32(ptr %0, i8 %3, i32 %2, i1 false)
  "llvm.intr.memset"(%ptr, %i8, %i32) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  // CHECK-NEXT: call void @llvm.memcpy.inline.p0.p3.i32(ptr %0, ptr addrspace(3) %1, i32 12, i1 true)
  "llvm.intr.memcpy.inline"(%ptr, %ptr3) <{isVolatile = true, len = 12 : i32}> : (!llvm.ptr, !llvm.ptr<3>) -> ()
  // CHECK-NEXT: call void @llvm.memset.inline.p0.i64(ptr %0, i8 %3, i64 12, i1 true)
  "llvm.intr.memset.inline"(%ptr, %i8) <{isVolatile = true, len = 12 : i64}> : (!llvm.ptr, i8) -> ()
  // CHECK-NEXT: call void @llvm.stackrestore.p0(ptr %0)
  llvm.intr.stackrestore %ptr : !llvm.ptr
  // CHECK-NEXT: call void @llvm.va_end.p0(ptr %0)
  llvm.intr.vaend %ptr : !llvm.ptr
  // CHECK-NEXT: call void @llvm.va_copy.p0(ptr %4, ptr %0)
  llvm.intr.vacopy %ptr to %ptr_b : !llvm.ptr, !llvm.ptr
  // CHECK-NEXT: %14 = call ptr @llvm.invariant.start.p1(i64 16, ptr addrspace(1) %5)
  %3 = llvm.intr.invariant.start 16, %ptr1 : !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.invariant.end.p1(ptr %0, i64 -1, ptr addrspace(1) %5)
  llvm.intr.invariant.end %ptr, -1, %ptr1 : !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.prefetch.p0(ptr %0, i32 0, i32 3, i32 1)
  "llvm.intr.prefetch"(%ptr) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
  // CHECK-NEXT: %15 = call ptr @llvm.ptrmask.p0.i64(ptr %0, i64 %6)
  %4 = llvm.intr.ptrmask %ptr, %i64 : (!llvm.ptr, i64) -> !llvm.ptr
  // CHECK-NEXT: call void (...) @llvm.fake.use(i32 %2, ptr %0, double %7)
  llvm.intr.fake.use %i32, %ptr, %f64 : i32, !llvm.ptr, f64
  // CHECK-NEXT: %16 = call i32 @llvm.annotation.i32.p0(i32 %2, ptr %0, ptr %4, i32 %8)
  %5 = "llvm.intr.annotation"(%i32, %ptr, %ptr_b, %i32_b) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
  // CHECK-NEXT: %17 = call ptr addrspace(1) @llvm.ptr.annotation.p1.p0(ptr addrspace(1) %5, ptr %0, ptr %4, i32 %2, ptr %9)
  %6 = "llvm.intr.ptr.annotation"(%ptr1, %ptr, %ptr_b, %i32, %ptr_c) : (!llvm.ptr<1>, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.var.annotation.p1.p0(ptr addrspace(1) %5, ptr %0, ptr %4, i32 %2, ptr %9)
  "llvm.intr.var.annotation"(%ptr1, %ptr, %ptr_b, %i32, %ptr_c) : (!llvm.ptr<1>, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
  llvm.return
}

// -----

// CHECK-LABEL: define void @vectors(
llvm.func @vectors(%v4xi32: vector<4xi32>, %v4xf32: vector<4xf32>, %f32: f32,
    %v4xf32_b: vector<4xf32>, %v8xf32: vector<8xf32>, %i32: i32, %i32_b: i32, %ptr: !llvm.ptr,
    %v4xi1: vector<4xi1>, %v4xptr: vector<4x!llvm.ptr>) {
  // CHECK-NEXT: %11 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %0)
  %0 = "llvm.intr.vector.reduce.add"(%v4xi32) : (vector<4xi32>) -> i32
  // CHECK-NEXT: %12 = call i32 @llvm.vector.reduce.and.v4i32(<4 x i32> %0)
  %1 = "llvm.intr.vector.reduce.and"(%v4xi32) : (vector<4xi32>) -> i32
  // CHECK-NEXT: %13 = call i32 @llvm.vector.reduce.mul.v4i32(<4 x i32> %0)
  %2 = "llvm.intr.vector.reduce.mul"(%v4xi32) : (vector<4xi32>) -> i32
  // CHECK-NEXT: %14 = call i32 @llvm.vector.reduce.or.v4i32(<4 x i32> %0)
  %3 = "llvm.intr.vector.reduce.or"(%v4xi32) : (vector<4xi32>) -> i32
  // CHECK-NEXT: %15 = call i32 @llvm.vector.reduce.smax.v4i32(<4 x i32> %0)
  %4 = "llvm.intr.vector.reduce.smax"(%v4xi32) : (vector<4xi32>) -> i32
  // CHECK-NEXT: %16 = call i32 @llvm.vector.reduce.smin.v4i32(<4 x i32> %0)
  %5 = "llvm.intr.vector.reduce.smin"(%v4xi32) : (vector<4xi32>) -> i32
  // CHECK-NEXT: %17 = call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %0)
  %6 = "llvm.intr.vector.reduce.umax"(%v4xi32) : (vector<4xi32>) -> i32
  // CHECK-NEXT: %18 = call i32 @llvm.vector.reduce.umin.v4i32(<4 x i32> %0)
  %7 = "llvm.intr.vector.reduce.umin"(%v4xi32) : (vector<4xi32>) -> i32
  // CHECK-NEXT: %19 = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %0)
  %8 = "llvm.intr.vector.reduce.xor"(%v4xi32) : (vector<4xi32>) -> i32
  // CHECK-NEXT: %20 = call nnan afn float @llvm.vector.reduce.fmax.v4f32(<4 x float> %1)
  %9 = llvm.intr.vector.reduce.fmax(%v4xf32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (vector<4xf32>) -> f32
  // CHECK-NEXT: %21 = call float @llvm.vector.reduce.fmax.v4f32(<4 x float> %1)
  %10 = llvm.intr.vector.reduce.fmax(%v4xf32) : (vector<4xf32>) -> f32
  // CHECK-NEXT: %22 = call nnan afn float @llvm.vector.reduce.fmaximum.v4f32(<4 x float> %1)
  %11 = llvm.intr.vector.reduce.fmaximum(%v4xf32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (vector<4xf32>) -> f32
  // CHECK-NEXT: %23 = call nnan afn float @llvm.vector.reduce.fmin.v4f32(<4 x float> %1)
  %12 = llvm.intr.vector.reduce.fmin(%v4xf32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (vector<4xf32>) -> f32
  // CHECK-NEXT: %24 = call nnan afn float @llvm.vector.reduce.fminimum.v4f32(<4 x float> %1)
  %13 = llvm.intr.vector.reduce.fminimum(%v4xf32) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (vector<4xf32>) -> f32
  // CHECK-NEXT: %25 = call nnan afn float @llvm.vector.reduce.fadd.v4f32(float %2, <4 x float> %1)
  %14 = "llvm.intr.vector.reduce.fadd"(%f32, %v4xf32) <{fastmathFlags = #llvm.fastmath<nnan, afn>}> : (f32, vector<4xf32>) -> f32
  // CHECK-NEXT: %26 = call float @llvm.vector.reduce.fadd.v4f32(float %2, <4 x float> %1)
  %15 = "llvm.intr.vector.reduce.fadd"(%f32, %v4xf32) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
  // CHECK-NEXT: %27 = call nnan afn float @llvm.vector.reduce.fmul.v4f32(float %2, <4 x float> %1)
  %16 = "llvm.intr.vector.reduce.fmul"(%f32, %v4xf32) <{fastmathFlags = #llvm.fastmath<nnan, afn>}> : (f32, vector<4xf32>) -> f32
  // CHECK-NEXT: %28 = call <8 x float> @llvm.vector.interleave2.v8f32(<4 x float> %1, <4 x float> %3)
  %17 = "llvm.intr.vector.interleave2"(%v4xf32, %v4xf32_b) : (vector<4xf32>, vector<4xf32>) -> vector<8xf32>
  // CHECK-NEXT: %29 = call { <4 x float>, <4 x float> } @llvm.vector.deinterleave2.v8f32(<8 x float> %4)
  %18 = "llvm.intr.vector.deinterleave2"(%v8xf32) : (vector<8xf32>) -> !llvm.struct<(vector<4xf32>, vector<4xf32>)>
  // CHECK-NEXT: %30 = call <4 x float> @llvm.vector.extract.v4f32.v8f32(<8 x float> %4, i64 4)
  %19 = llvm.intr.vector.extract %v8xf32[4] : vector<4xf32> from vector<8xf32>
  // CHECK-NEXT: %31 = call <8 x float> @llvm.vector.insert.v8f32.v4f32(<8 x float> %4, <4 x float> %1, i64 4)
  %20 = llvm.intr.vector.insert %v4xf32, %v8xf32[4] : vector<4xf32> into vector<8xf32>
  // CHECK-NEXT: %32 = call <4 x i32> @llvm.stepvector.v4i32()
  %21 = llvm.intr.stepvector : vector<4xi32>
  // CHECK-NEXT: %33 = call i32 @llvm.vscale.i32()
  %22 = "llvm.intr.vscale"() : () -> i32
  // CHECK-NEXT: %34 = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 %5, i32 %6)
  %23 = llvm.intr.get.active.lane.mask %i32, %i32_b : i32, i32 to vector<4xi1>
  // CHECK-NEXT: %35 = call <4 x float> @llvm.matrix.column.major.load.v4f32.i32(ptr align 4 %7, i32 %5, i1 true, i32 2, i32 2)
  %24 = llvm.intr.matrix.column.major.load %ptr, <stride = %i32> {columns = 2 : i32, isVolatile = true, rows = 2 : i32} : vector<4xf32> from !llvm.ptr stride i32
  // CHECK-NEXT: call void @llvm.matrix.column.major.store.v4f32.i32(<4 x float> %1, ptr align 4 %7, i32 %5, i1 true, i32 2, i32 2)
  llvm.intr.matrix.column.major.store %v4xf32, %ptr, <stride = %i32> {columns = 2 : i32, isVolatile = true, rows = 2 : i32} : vector<4xf32> to !llvm.ptr stride i32
  // CHECK-NEXT: %36 = call <4 x float> @llvm.matrix.multiply.v4f32.v4f32.v4f32(<4 x float> %1, <4 x float> %3, i32 2, i32 2, i32 2)
  %25 = llvm.intr.matrix.multiply %v4xf32, %v4xf32_b {lhs_columns = 2 : i32, lhs_rows = 2 : i32, rhs_columns = 2 : i32} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  // CHECK-NEXT: %37 = call <4 x float> @llvm.matrix.transpose.v4f32(<4 x float> %1, i32 2, i32 2)
  %26 = llvm.intr.matrix.transpose %v4xf32 {columns = 2 : i32, rows = 2 : i32} : vector<4xf32> into vector<4xf32>
  // CHECK-NEXT: %38 = call <4 x float> @llvm.masked.load.v4f32.p0(ptr align 8 %7, <4 x i1> %8, <4 x float> %1), !nontemporal !1
  %27 = llvm.intr.masked.load %ptr, %v4xi1, %v4xf32 {alignment = 8 : i32, nontemporal} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  // CHECK-NEXT: %39 = call <4 x float> @llvm.masked.load.v4f32.p0(ptr align 8 %7, <4 x i1> %8, <4 x float> poison), !nontemporal !1
  %28 = llvm.intr.masked.load %ptr, %v4xi1 {alignment = 8 : i32, nontemporal} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
  // CHECK-NEXT: %40 = call <4 x float> @llvm.masked.load.v4f32.p0(ptr align 8 %7, <4 x i1> %8, <4 x float> %1)
  %29 = llvm.intr.masked.load %ptr, %v4xi1, %v4xf32 {alignment = 8 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  // CHECK-NEXT: %41 = call <4 x float> @llvm.masked.gather.v4f32.v4p0(<4 x ptr> align 8 %9, <4 x i1> %8, <4 x float> %1)
  %30 = llvm.intr.masked.gather %v4xptr, %v4xi1, %v4xf32 {alignment = 8 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  // CHECK-NEXT: %42 = call <4 x float> @llvm.masked.gather.v4f32.v4p0(<4 x ptr> align 8 %9, <4 x i1> %8, <4 x float> poison)
  %31 = llvm.intr.masked.gather %v4xptr, %v4xi1 {alignment = 8 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
  // CHECK-NEXT: %43 = call <4 x float> @llvm.masked.gather.v4f32.v4p0(<4 x ptr> align 1 %9, <4 x i1> %8, <4 x float> poison)
  %32 = llvm.intr.masked.gather %v4xptr, %v4xi1 {alignment = 1 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
  // CHECK-NEXT: call void @llvm.masked.store.v4f32.p0(<4 x float> %1, ptr align 8 %7, <4 x i1> %8)
  llvm.intr.masked.store %v4xf32, %ptr, %v4xi1 {alignment = 8 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
  // CHECK-NEXT: call void @llvm.masked.store.v4f32.p0(<4 x float> %1, ptr align 8 %7, <4 x i1> %8), !nontemporal !1
  llvm.intr.masked.store %v4xf32, %ptr, %v4xi1 {alignment = 8 : i32, nontemporal} : vector<4xf32>, vector<4xi1> into !llvm.ptr
  // CHECK-NEXT: call void @llvm.masked.scatter.v4f32.v4p0(<4 x float> %1, <4 x ptr> align 8 %9, <4 x i1> %8)
  llvm.intr.masked.scatter %v4xf32, %v4xptr, %v4xi1 {alignment = 8 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
  // CHECK-NEXT: %44 = call <4 x float> @llvm.masked.expandload.v4f32(ptr align 8 %7, <4 x i1> noundef %8, <4 x float> %1)
  %33 = "llvm.intr.masked.expandload"(%ptr, %v4xi1, %v4xf32) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.noundef}, {}]}> : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  // CHECK-NEXT: %45 = call <4 x float> @llvm.masked.expandload.v4f32(ptr %7, <4 x i1> %8, <4 x float> %1)
  %34 = "llvm.intr.masked.expandload"(%ptr, %v4xi1, %v4xf32) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  // CHECK-NEXT: call void @llvm.masked.compressstore.v4f32(<4 x float> %1, ptr align 8 %7, <4 x i1> %8)
  "llvm.intr.masked.compressstore"(%v4xf32, %ptr, %v4xi1) <{arg_attrs = [{}, {llvm.align = 8 : i64}, {}]}> : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  // CHECK-NEXT: call void @llvm.masked.compressstore.v4f32(<4 x float> %1, ptr %7, <4 x i1> %8)
  "llvm.intr.masked.compressstore"(%v4xf32, %ptr, %v4xi1) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  llvm.return
}

// -----

// CHECK-LABEL: define void @constrained(
llvm.func @constrained(%f32: f32, %i32: i32, %v4xf32: vector<4xf32>, %v4xf32_b: vector<4xf32>,
    %f64: f64, %f64_b: f64, %f64_c: f64) {
  // CHECK-NEXT: %8 = call double @llvm.experimental.constrained.fpext.f64.f32(float %0, metadata !"fpexcept.strict")
  %0 = llvm.intr.experimental.constrained.fpext %f32 strict : f32 to f64
  // CHECK-NEXT: %9 = call half @llvm.experimental.constrained.fptrunc.f16.f32(float %0, metadata !"round.upward", metadata !"fpexcept.maytrap")
  %1 = llvm.intr.experimental.constrained.fptrunc %f32 upward maytrap : f32 to f16
  // CHECK-NEXT: %10 = call float @llvm.experimental.constrained.sitofp.f32.i32(i32 %1, metadata !"round.upward", metadata !"fpexcept.maytrap")
  %2 = llvm.intr.experimental.constrained.sitofp %i32 upward maytrap : i32 to f32
  // CHECK-NEXT: %11 = call double @llvm.experimental.constrained.uitofp.f64.i32(i32 %1, metadata !"round.upward", metadata !"fpexcept.maytrap")
  %3 = llvm.intr.experimental.constrained.uitofp %i32 upward maytrap : i32 to f64
  // CHECK-NEXT: %12 = call <4 x float> @llvm.experimental.constrained.fadd.v4f32(<4 x float> %2, <4 x float> %3, metadata !"round.upward", metadata !"fpexcept.maytrap")
  %4 = llvm.intr.experimental.constrained.fadd %v4xf32, %v4xf32_b upward maytrap : vector<4xf32>
  // CHECK-NEXT: %13 = call <4 x float> @llvm.experimental.constrained.fsub.v4f32(<4 x float> %2, <4 x float> %3, metadata !"round.upward", metadata !"fpexcept.maytrap")
  %5 = llvm.intr.experimental.constrained.fsub %v4xf32, %v4xf32_b upward maytrap : vector<4xf32>
  // CHECK-NEXT: %14 = call <4 x float> @llvm.experimental.constrained.fmul.v4f32(<4 x float> %2, <4 x float> %3, metadata !"round.upward", metadata !"fpexcept.maytrap")
  %6 = llvm.intr.experimental.constrained.fmul %v4xf32, %v4xf32_b upward maytrap : vector<4xf32>
  // CHECK-NEXT: %15 = call <4 x float> @llvm.experimental.constrained.fdiv.v4f32(<4 x float> %2, <4 x float> %3, metadata !"round.upward", metadata !"fpexcept.maytrap")
  %7 = llvm.intr.experimental.constrained.fdiv %v4xf32, %v4xf32_b upward maytrap : vector<4xf32>
  // CHECK-NEXT: %16 = call <4 x float> @llvm.experimental.constrained.frem.v4f32(<4 x float> %2, <4 x float> %3, metadata !"round.upward", metadata !"fpexcept.maytrap")
  %8 = llvm.intr.experimental.constrained.frem %v4xf32, %v4xf32_b upward maytrap : vector<4xf32>
  // CHECK-NEXT: %17 = call double @llvm.experimental.constrained.fma.f64(double %4, double %5, double %6, metadata !"round.upward", metadata !"fpexcept.maytrap")
  %9 = llvm.intr.experimental.constrained.fma %f64, %f64_b, %f64_c upward maytrap : f64
  // CHECK-NEXT: %18 = call double @llvm.experimental.constrained.fmuladd.f64(double %4, double %5, double %6, metadata !"round.upward", metadata !"fpexcept.maytrap")
  %10 = llvm.intr.experimental.constrained.fmuladd %f64, %f64_b, %f64_c upward maytrap : f64
  // CHECK-NEXT: %19 = call float @llvm.experimental.constrained.fptrunc.f32.f64(double %4, metadata !"round.towardzero", metadata !"fpexcept.ignore")
  %11 = llvm.intr.experimental.constrained.fptrunc %f64 towardzero ignore : f64 to f32
  // CHECK-NEXT: %20 = call float @llvm.experimental.constrained.fptrunc.f32.f64(double %4, metadata !"round.downward", metadata !"fpexcept.ignore")
  %12 = llvm.intr.experimental.constrained.fptrunc %f64 downward ignore : f64 to f32
  // CHECK-NEXT: %21 = call float @llvm.experimental.constrained.fptrunc.f32.f64(double %4, metadata !"round.dynamic", metadata !"fpexcept.ignore")
  %13 = llvm.intr.experimental.constrained.fptrunc %f64 dynamic ignore : f64 to f32
  llvm.return
}
