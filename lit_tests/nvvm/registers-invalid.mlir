// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @f() {
  // expected-error @+1 {{the range from 7 up to 7 is empty}}
  %r = nvvm.read.ptx.sreg.laneid range <i32, 7, 7> : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{does not fit in i32}}
  %r = nvvm.read.ptx.sreg.tid.x range <i32, 0, 4294967297> : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{the range must be over i32}}
  %r = nvvm.read.ptx.sreg.tid.x range <i64, 0, 32> : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.aggr.smem.size : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.clock : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i64, found i32}}
  %r = nvvm.read.ptx.sreg.clock64 : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.cluster.ctaid.x : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.cluster.ctaid.y : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.cluster.ctaid.z : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.cluster.ctarank : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.cluster.nctaid.x : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.cluster.nctaid.y : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.cluster.nctaid.z : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.cluster.nctarank : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.clusterid.x : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.clusterid.y : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.clusterid.z : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.ctaid.x : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.ctaid.y : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.ctaid.z : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.dynamic.smem.size : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg0 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg1 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg2 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg3 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg4 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg5 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg6 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg7 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg8 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg9 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg10 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg11 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg12 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg13 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg14 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg15 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg16 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg17 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg18 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg19 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg20 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg21 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg22 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg23 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg24 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg25 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg26 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg27 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg28 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg29 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg30 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.envreg31 : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i64, found i32}}
  %r = nvvm.read.ptx.sreg.globaltimer : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.globaltimer.lo : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.gridid : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.laneid : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.lanemask.eq : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.lanemask.ge : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.lanemask.gt : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.lanemask.le : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.lanemask.lt : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.nclusterid.x : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.nclusterid.y : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.nclusterid.z : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.nctaid.x : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.nctaid.y : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.nctaid.z : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.nsmid : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.ntid.x : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.ntid.y : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.ntid.z : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.nwarpid : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.smid : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.tid.x : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.tid.y : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.tid.z : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.total.smem.size : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.warpid : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected i32, found i64}}
  %r = nvvm.read.ptx.sreg.warpsize : i64
  llvm.return
}
