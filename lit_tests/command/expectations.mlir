// RUN: not nvvm-translate %s --split-input-file --verify-diagnostics 2>&1 | FileCheck %s

// CHECK: expectations.mlir:5:1: error: unexpected error: unknown op 'llvm.fnuc'

llvm.fnuc @unexpected()

// -----

// CHECK: expectations.mlir:11:4: error: expected warning "never" was not produced

// expected-warning @below {{never}}
llvm.func @unmet()

// -----

// CHECK: error: unexpected error: unknown op 'llvm.fnuc'
// CHECK: error: expected error "unknown op" was not produced

// expected-error @+2 {{unknown op}}
llvm.fnuc @wrong_line()

// -----

// CHECK: error: expected error "unknown .p" was not produced

// expected-error-re @below {{unknown .p}}
llvm.fnuc @only_braces_make_a_pattern()
