// FLAGS: --emit ptx
// EXPECT: error (it concerns: link)
gpu.module @m [#nvvm.target<chip = "sm_80", link = [@library]>] {
  llvm.func @k() attributes {nvvm.kernel} {
    llvm.return
  }
}
