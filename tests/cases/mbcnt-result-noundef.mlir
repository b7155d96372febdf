// EXPECT: ok call noundef range(i32 0, 32) i32 @llvm.amdgcn.mbcnt.lo(
// Upstream keeps every one of `res_attrs`.
llvm.func @lane(%mask: i32, %base: i32) -> i32 {
  %n = rocdl.mbcnt.lo %mask, %base {res_attrs = [{llvm.range = #llvm.constant_range<i32, 0, 32>, llvm.noundef}]} : (i32, i32) -> i32
  llvm.return %n : i32
}
