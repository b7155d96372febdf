// RUN: nvvm-translate %s -split-input-file -verify-diagnostics

llvm.func @left_over(%a: i32) {
  %b = arith.addi %a, %a : i32  // expected-error {{run mlir-opt --convert-arith-to-llvm}}
}

// -----

llvm.func @typo() {
  // expected-error @+1 {{did you mean 'nvvm.read.ptx.sreg.tid.x'?}}
  %t = nvvm.read.ptx.sreg.tidx : i32
}

// -----

llvm.func @old_op(%m: i32) {
  %r = nvvm.shfl.sync.down %m, %m, %m, %m : i32
  // expected-error @above {{write nvvm.shfl.sync down}}
}

// -----

llvm.func @old_type(!llvm.i32)
// expected-error-re @-1 {{obsolete {{[a-z]+}}; write i32}}

// -----

// expected-error @below {{obsolete spelling}}
llvm.func @quoted_type(!llvm<"{ float, i1 }">)

// -----

llvm.func @no_colon(%a: i32) {
  // expected-error @below {{expected ':', found 'i32'}}
  %b = llvm.add %a, %a i32
}

// -----

// expected-error @below {{no closing quote}}
llvm.mlir.global @open("text)

// -----

llvm.func @no_such_location() {
  // expected-error @below {{undefined location alias '#lost'}}
  llvm.return loc(#lost)
}

// -----

// expected-error @below {{never closed}}
func.func @host() {
gpu.module @device {}

// -----

// expected-error @below {{unexpected character '$'}}
llvm.func @stray_character_after_a_size(vector<2$f32>)

// -----

// expected-error @below {{unexpected character '$'}}
llvm.func @stray_character_for_a_size(tensor<2x$xf32>)
