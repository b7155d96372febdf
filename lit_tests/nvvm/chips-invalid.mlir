// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

gpu.module @device [#nvvm.target<chip = "sm_75", features = "+ptx80">] {
  llvm.func @f(%bar: !llvm.ptr<3>, %n: i32) {
    // expected-error @+1 {{it needs sm_80+, PTX 7.0, but the chip is sm_75}}
    nvvm.mbarrier.init %bar, %n : !llvm.ptr<3>, i32
    llvm.return
  }
}

// -----

gpu.module @device [#nvvm.target<chip = "sm_80", features = "+ptx80">] {
  llvm.func @f(%bar: !llvm.ptr<3>, %n: i32) {
    // expected-error @+1 {{it needs sm_90+}}
    nvvm.mbarrier.arrive %bar, %n : !llvm.ptr<3>
    llvm.return
  }
}

// -----

gpu.module @device [#nvvm.target<chip = "sm_80", features = "+ptx80">] {
  llvm.func @f() {
    // expected-error @+1 {{it needs sm_90+}}
    %rank = nvvm.read.ptx.sreg.cluster.ctarank : i32
    llvm.return
  }
}

// -----

gpu.module @device [#nvvm.target<chip = "sm_90", features = "+ptx80">] {
  llvm.func @f() {
    // expected-error @+1 {{it needs sm_90a,}}
    nvvm.setmaxregister increase 128
    llvm.return
  }
}

// -----

gpu.module @device [#nvvm.target<chip = "sm_90a", features = "+ptx80">] {
  llvm.func @f(%bar: !llvm.ptr<3>) {
    // expected-error @+1 {{PTX 8.6, but the features select PTX 8.0}}
    nvvm.mbarrier.arrive %bar {relaxed = true} : !llvm.ptr<3>
    llvm.return
  }
}

// -----

gpu.module @device [#nvvm.target<chip = "sm_89", features = "+ptx80">] {
  llvm.func @f(%h: vector<2xf16>) {
    // expected-error @+1 {{it needs sm_89+, PTX 8.1 (or sm_90+, PTX 7.8)}}
    %r = nvvm.convert.f16x2.to.f8x2 %h : vector<2xf16> -> i16 (f8E5M2)
    llvm.return
  }
}

// -----

gpu.module @device [#nvvm.target<chip = "sm_100f", features = "+ptx88">] {
  llvm.func @f(%v: vector<4xf32>, %random: i32) {
    // expected-error @+1 {{but the chip is sm_100f}}
    %r = nvvm.convert.f32x4.to.f4x4 %v, %random : vector<4xf32> -> i16 (f4E2M1FN)
    llvm.return
  }
}

// -----

gpu.module @device [#nvvm.target<chip = "sm_120a", features = "+ptx88">] {
  llvm.func @f(%x: f32, %mask: i32) {
    // expected-error @+1 {{it needs sm_100f}}
    %r = nvvm.redux.sync fmax %x, %mask : f32 -> f32
    llvm.return
  }
}

// -----

gpu.module @device [#nvvm.target<chip = "sm_90a", features = "+ptx88">] {
  llvm.func @f(%map: !llvm.ptr, %x: i32) {
    // expected-error @+1 {{but the chip is sm_90a}}
    nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %x, %x, %x, %x] {mode = #nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr
    llvm.return
  }
}
