// EXPECT: ok convergent
// Only the newest MLIR has this property.
llvm.func @k() {
  "llvm.inline_asm"() <{asm_string = "bar.sync 1;", constraints = "", has_side_effects, convergent}> : () -> ()
  llvm.return
}
