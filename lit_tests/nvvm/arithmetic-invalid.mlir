// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @f(%f64: f64) {
  // expected-error @+1 {{ftz is for f16 and f32}}
  %r = nvvm.addf %f64, %f64 {ftz = true} : f64
  llvm.return
}

// -----

llvm.func @f(%f16: f16) {
  // expected-error @+1 {{f16 rounds only by rn}}
  %r = nvvm.mulf %f16, %f16 rnd = <rz> : f16
  llvm.return
}

// -----

llvm.func @f(%f32: f32) {
  // expected-error @+1 {{sat must be none or sat}}
  %r = nvvm.addf %f32, %f32 {sat = #nvvm.sat_mode<satfinite>} : f32
  llvm.return
}

// -----

llvm.func @f(%f16: f16) {
  // expected-error @+1 {{f16 rounds only by rn}}
  %r = nvvm.subf %f16, %f16 {rnd = #nvvm.fp_rnd_mode<rz>} : f16
  llvm.return
}

// -----

llvm.func @f(%f32: f32, %f64: f64) {
  // expected-error @+1 {{the operands must have the result's type, f32}}
  %r = "nvvm.subf"(%f32, %f64) : (f32, f64) -> f32
  llvm.return
}

// -----

llvm.func @f(%f32: f32) {
  // expected-error @+1 {{relu and oob are for f16 and bf16}}
  %r = nvvm.fma %f32, %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rn>, relu = true} : f32
  llvm.return
}

// -----

llvm.func @f(%f32: f32) {
  // expected-error @+1 {{rnd must be rn, rm, rp or rz}}
  %r = nvvm.fma %f32, %f32, %f32 {rnd = #nvvm.fp_rnd_mode<none>} : f32
  llvm.return
}

// -----

llvm.func @f(%f32: f32) {
  // expected-error @+1 {{takes exactly one of rnd, approx and full}}
  %r = nvvm.divf %f32, %f32 : f32
  llvm.return
}

// -----

llvm.func @f(%f64: f64) {
  // expected-error @+1 {{approx and full are for f32}}
  %r = nvvm.divf %f64, %f64 {approx = true} : f64
  llvm.return
}

// -----

llvm.func @f(%f32: f32) {
  // expected-error @+1 {{rnd must be rn, rm, rp or rz, not rna}}
  %r = nvvm.sqrt %f32 {rnd = #nvvm.fp_rnd_mode<rna>} : f32
  llvm.return
}

// -----

llvm.func @f(%f16: f16) {
  // expected-error @+1 {{expected f32 or f64, found f16}}
  %r = nvvm.rsqrt %f16 : f16
  llvm.return
}

// -----

llvm.func @f(%f64: f64) {
  // expected-error @+1 {{expected f32, found f64}}
  %r = nvvm.sqrt.approx %f64 : f64
  llvm.return
}

// -----

llvm.func @f(%f64: f64) {
  // expected-error @+1 {{expected f32, found f64}}
  %r = nvvm.sin %f64 : f64
  llvm.return
}

// -----

llvm.func @f(%f64: f64) {
  // expected-error @+1 {{expected f32, found f64}}
  %r = nvvm.cos %f64 : f64
  llvm.return
}

// -----

llvm.func @f(%f16: f16) {
  // expected-error @+1 {{vector<2xf16> or vector<2xbf16>, found f16}}
  %r = nvvm.ex2 %f16 : f16
  llvm.return
}

// -----

llvm.func @f(%f64: f64) {
  // expected-error @+1 {{expected f32, found f64}}
  %r = nvvm.log2 %f64 : f64
  llvm.return
}

// -----

llvm.func @f(%f64: f64) {
  // expected-error @+1 {{expected f32, found f64}}
  %r = nvvm.rcp.approx.ftz.f %f64 : f64
  llvm.return
}
