// EXPECT: ok declare %handle @make()
// mlir-translate-22 writes this declaration, and opt-22 verifies it.
llvm.func @make() -> !llvm.struct<"handle", opaque>
