// RUN: nvvm-translate %s --split-input-file --verify-diagnostics

llvm.func @constant_from_a_sibling(%c: i1) -> i32 {
  llvm.cond_br %c, ^then, ^join
^then:
  // expected-note @below {{defined here}}
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.br ^join
^join:
  // expected-error @below {{does not dominate}}
  llvm.return %one : i32
}

// -----

llvm.func @constant_after_its_use(%a: i32) {
  // expected-error @below {{does not dominate}}
  %b = llvm.add %a, %one : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.return
}

// -----

llvm.func @own_result() {
  // expected-error @below {{dominate}}
  %a = llvm.add %a, %a : i32
  llvm.return
}

// -----

llvm.func @first(%value: i32) {
  llvm.return
}
llvm.func @another_functions_value() -> i32 {
  // expected-error @below {{undefined value '%value'}}
  llvm.return %value : i32
}

// -----

llvm.func @twice(%a: i32) {
  // expected-note @below {{first defined here}}
  %b = llvm.add %a, %a : i32
  // expected-error @below {{redefinition of '%b'}}
  %b = llvm.add %a, %a : i32
  llvm.return
}

// -----

llvm.func @missing_block() {
  // expected-error @below {{undefined block '^exti'; did you mean '^exit'?}}
  llvm.br ^exti
^exit:
  llvm.return
}

// -----

llvm.func @wrong_arguments(%a: i32) {
  // expected-error @below {{'^next' takes the arguments (i64), not (i32)}}
  llvm.br ^next(%a : i32)
^next(%b: i64):
  llvm.return
}

// -----

llvm.func @back_to_the_entry() {
^entry:
  // expected-error @below {{entry block}}
  llvm.br ^entry
}

// -----

llvm.func @no_terminator() {
  // expected-error @below {{without a terminator}}
  nvvm.exit

^next:
  llvm.return
}

// -----

llvm.func @after_the_terminator() {
  llvm.return
  // expected-error @below {{after its block's terminator}}
  nvvm.exit
}

// -----

llvm.func @wrong_result(%a: i32) -> i64 {
  // expected-error @below {{must return i64, not i32}}
  llvm.return %a : i32
}

// -----

llvm.func @both_vendors() {
  rocdl.s.barrier
  // expected-error @below {{needs an NVPTX target}}
  nvvm.exit
  llvm.return
}
