// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @test(%p: !llvm.ptr) {
  %0 = llvm.mlir.undef : !llvm.ptr
  // expected-error @below {{LLVM refuses this: preallocated operand either requires a preallocated bundle}}
  %1 = llvm.call %p(%0) : !llvm.ptr, (!llvm.ptr {llvm.preallocated = i64}) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @test(%p: !llvm.ptr) {
  %0 = llvm.mlir.undef : i32
  // expected-error @below {{the attribute sret does not suit the type of its argument or result}}
  %1 = llvm.call %p(%0) : !llvm.ptr, (i32 {llvm.sret = i64}) -> i32
  llvm.return
}

// -----

llvm.func @test(%i32: i32, %p: !llvm.ptr) {
  // expected-error @below {{LLVM refuses this: attributes 'noinline and alwaysinline' are incompatible}}
  llvm.call %p(%i32, %i32) {no_inline, always_inline} : !llvm.ptr, (i32, i32) -> ()
  llvm.return
}

// -----

llvm.func @test(%i32: i32) {
  // expected-error @below {{LLVM refuses this: cannot guarantee tail call due to mismatched return types}}
  %0 = llvm.call musttail @f(%i32, %i32) : (i32, i32) -> f32
  llvm.return
}
llvm.func @f(i32, i32) -> f32

// -----

llvm.func @test(%i32: i32) {
  // expected-error @below {{the call has the type !llvm.func<f32 (i32)>, but '@f' has !llvm.func<f32 (i32,}}
  %0 = llvm.call @f(%i32) : (i32) -> f32
  llvm.return
}
// expected-note @below {{it is declared here}}
llvm.func @f(i32, i32) -> f32

// -----

llvm.func @test(%i32: i32) {
  // expected-error @below {{the call has the type !llvm.func<void (i32, i32)>, but '@f' has !llvm.func<f32}}
  llvm.call @f(%i32, %i32) : (i32, i32) -> ()
  llvm.return
}
// expected-note @below {{it is declared here}}
llvm.func @f(i32, i32) -> f32

// -----

llvm.func @test() {
  // expected-error @below {{'@g' is an llvm.mlir.global, where an llvm.func is needed}}
  llvm.call @g() : () -> ()
  llvm.return
}
// expected-note @below {{it is defined here}}
llvm.mlir.global @g() : i32

// -----

llvm.func @test() {
  // expected-error @below {{the call's calling convention is not that of '@quick'}}
  llvm.call @quick() : () -> ()
  llvm.return
}
// expected-note @below {{it is declared here}}
llvm.func fastcc @quick()

// -----

llvm.func @test() {
  // expected-error @below {{a call of a void function has no result: `-> ()`}}
  llvm.call fastcc @quick() : () -> !llvm.void
  llvm.return
}
llvm.func fastcc @quick()

// -----

llvm.func @test(%p: !llvm.ptr) {
  // expected-error @below {{the type in vararg(...) must be variadic}}
  %0 = llvm.call @printf(%p) vararg(!llvm.func<i32 (ptr)>) : (!llvm.ptr) -> i32
  llvm.return
}
llvm.func @printf(!llvm.ptr, ...) -> i32

// -----

llvm.func @test(%p: !llvm.ptr) {
  // expected-error @below {{the call has the type !llvm.func<i32 (...)>, but '@printf' has !llvm.func<i32}}
  %0 = llvm.call @printf(%p) vararg(!llvm.func<i32 (...)>) : (!llvm.ptr) -> i32
  llvm.return
}
// expected-note @below {{it is declared here}}
llvm.func @printf(!llvm.ptr, ...) -> i32

// -----

llvm.func @test(%i64: i64) {
  // expected-error @below {{a call without a callee starts with a pointer operand}}
  llvm.call %i64() : i64, () -> ()
  llvm.return
}

// -----

llvm.func @test() {
  // expected-error @below {{the address of '@g' has the type !llvm.ptr, not !llvm.ptr<1>}}
  %a = llvm.mlir.addressof @g : !llvm.ptr<1>
  llvm.return
}
// expected-note @below {{it is defined here}}
llvm.mlir.global @g() : i32

// -----

llvm.func @test() {
  // expected-error @below {{LLVM refuses this: inline asm with one output cannot return struct}}
  %0 = llvm.inline_asm "", "=r" : () -> !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @test() {
  // expected-error @below {{the constraints '=r,=r' describe 2 outputs, but there are 1}}
  %0 = llvm.inline_asm "", "=r,=r" : () -> i32
  llvm.return
}

// -----

llvm.func @test() {
  // expected-error @below {{the text uses operand $1, of only 1}}
  %0 = llvm.inline_asm "$1", "=r" : () -> i32
  llvm.return
}

// -----

llvm.func @test() {
  // expected-error @below {{unknown constraint '=y'; this target has b, c, h, r, l, N, q, f, d and n}}
  %0 = llvm.inline_asm "", "=y" : () -> i32
  llvm.return
}

// -----

llvm.func @test(%p: !llvm.ptr) {
  // expected-error @below {{LLVM refuses this: operand for indirect constraint must have elementtype}}
  llvm.inline_asm "", "*m" %p : (!llvm.ptr) -> ()
  llvm.return
}
