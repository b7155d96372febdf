// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: @sums(
llvm.func @sums(%h: f16, %b: vector<2xbf16>, %f: f32, %d: vector<2xf64>) {
  // CHECK-NEXT: call float @llvm.nvvm.add.rn.f(float %2, float %2)
  %r0 = nvvm.addf %f, %f : f32
  // CHECK-NEXT: call float @llvm.nvvm.add.rz.ftz.sat.f(float %2, float %2)
  %r1 = nvvm.addf %f, %f {rnd = #nvvm.fp_rnd_mode<rz>, sat = #nvvm.sat_mode<sat>, ftz = true} : f32
  // CHECK-NEXT: call half @llvm.nvvm.add.rn.sat.f16(half %0, half %0)
  %r2 = nvvm.addf %h, %h {sat = #nvvm.sat_mode<sat>} : f16
  // CHECK-NEXT: fadd <2 x bfloat> %1, %1
  %r3 = nvvm.addf %b, %b : vector<2xbf16>
  // CHECK-NEXT: fneg <2 x double> %3
  // CHECK-NEXT: extractelement <2 x double> %3, i32 0
  // CHECK-NEXT: extractelement <2 x double> %{{[0-9]+}}, i32 0
  // CHECK-NEXT: call double @llvm.nvvm.add.rm.d(double %{{[0-9]+}}, double %{{[0-9]+}})
  // CHECK-NEXT: insertelement <2 x double> poison, double %{{[0-9]+}}, i32 0
  // CHECK-NEXT: extractelement <2 x double> %3, i32 1
  // CHECK-NEXT: extractelement <2 x double> %{{[0-9]+}}, i32 1
  // CHECK-NEXT: call double @llvm.nvvm.add.rm.d(double %{{[0-9]+}}, double %{{[0-9]+}})
  // CHECK-NEXT: insertelement <2 x double> %{{[0-9]+}}, double %{{[0-9]+}}, i32 1
  %r4 = nvvm.subf %d, %d {rnd = #nvvm.fp_rnd_mode<rm>} : vector<2xf64>
  llvm.return
}

// CHECK-LABEL: @fma(
llvm.func @fma(%h: vector<2xf16>, %b: bf16, %f: f32) {
  // CHECK-NEXT: call float @llvm.nvvm.fma.rp.ftz.f(float %2, float %2, float %2)
  %r0 = nvvm.fma %f, %f, %f {rnd = #nvvm.fp_rnd_mode<rp>, ftz = true} : f32
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.fma.rn.relu.f16x2(<2 x half> %0, <2 x half> %0, <2 x half> %0)
  %r1 = nvvm.fma %h, %h, %h {rnd = #nvvm.fp_rnd_mode<rn>, relu = true} : vector<2xf16>
  // CHECK-NEXT: call bfloat @llvm.nvvm.fma.rn.oob.bf16(bfloat %1, bfloat %1, bfloat %1)
  %r2 = nvvm.fma %b, %b, %b {rnd = #nvvm.fp_rnd_mode<rn>, oob = true} : bf16
  llvm.return
}

// CHECK-LABEL: @quotients_and_roots(
llvm.func @quotients_and_roots(%f: f32, %d: f64) {
  // CHECK-NEXT: call double @llvm.nvvm.div.rn.d(double %1, double %1)
  %r0 = nvvm.divf %d, %d {rnd = #nvvm.fp_rnd_mode<rn>} : f64
  // CHECK-NEXT: call float @llvm.nvvm.div.approx.f(float %0, float %0)
  %r1 = nvvm.divf %f, %f {approx = true} : f32
  // CHECK-NEXT: call float @llvm.nvvm.div.full.ftz(float %0, float %0)
  %r2 = nvvm.divf %f, %f {full = true, ftz = true} : f32
  // CHECK-NEXT: call float @llvm.nvvm.rcp.approx.ftz.f(float %0)
  %r3 = nvvm.rcp.approx.ftz.f %f : f32
  // CHECK-NEXT: call double @llvm.nvvm.sqrt.rz.d(double %1)
  %r4 = nvvm.sqrt %d {rnd = #nvvm.fp_rnd_mode<rz>} : f64
  // CHECK-NEXT: call float @llvm.nvvm.sqrt.approx.ftz.f(float %0)
  %r5 = nvvm.sqrt.approx %f {ftz = true} : f32
  // CHECK-NEXT: call double @llvm.nvvm.rsqrt.approx.d(double %1)
  %r6 = nvvm.rsqrt %d : f64
  llvm.return
}

// CHECK-LABEL: @transcendental(
llvm.func @transcendental(%f: f32) {
  // CHECK-NEXT: call float @llvm.nvvm.sin.approx.f(float %0)
  %r0 = nvvm.sin %f : f32
  // CHECK-NEXT: call float @llvm.nvvm.cos.approx.ftz.f(float %0)
  %r1 = nvvm.cos %f {ftz = true} : f32
  // CHECK-NEXT: call float @llvm.nvvm.ex2.approx.ftz.f32(float %0)
  %r2 = nvvm.ex2 %f {ftz = true} : f32
  // CHECK-NEXT: call float @llvm.nvvm.lg2.approx.f(float %0)
  %r3 = nvvm.log2 %f : f32
  llvm.return
}
