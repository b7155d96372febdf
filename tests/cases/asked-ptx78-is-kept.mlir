// FLAGS: --emit ptx --chip sm_80 --features +ptx78
// EXPECT: ok .version 7.8
// ptxas 11.8 takes this `.satfinite` at 7.8.
llvm.func @k(%out: !llvm.ptr<1>, %x: i32) attributes {nvvm.kernel} {
  %r = llvm.inline_asm has_side_effects "mma.sync.aligned.m8n8k16.row.col.satfinite.s32.s8.s8.s32 {$0, $1}, {$2}, {$2}, {$2, $2};", "=r,=r,r" %x : (i32) -> !llvm.struct<(i32, i32)>
  llvm.store %r, %out : !llvm.struct<(i32, i32)>, !llvm.ptr<1>
  llvm.return
}
