// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @test(%i32: i32) {
  // expected-error @below {{'^a' takes the arguments (f32), not (i32)}}
  llvm.br ^a(%i32 : i32)
// expected-note @below {{the block is defined here}}
^a(%x: f32):
  llvm.return
}

// -----

llvm.func @test() {
  // expected-error @below {{use of undefined block '^missing'}}
  llvm.br ^missing
^a:
  llvm.return
}

// -----

llvm.func @test() {
  llvm.br ^a
// expected-note @below {{it is first defined here}}
^a:
  llvm.br ^a
// expected-error @below {{redefinition of '^a'}}
^a:
  llvm.return
}

// -----

llvm.func @test(%i1: i1, %i32: i32) {
  llvm.cond_br %i1, ^a, ^b
^a:
  // expected-note @below {{it is defined here}}
  %x = llvm.add %i32, %i32 : i32
  llvm.br ^b
^b:
  // expected-error @below {{the definition of '%x' does not dominate this use}}
  %y = llvm.add %x, %x : i32
  llvm.return
}

// -----

// expected-note @below {{it is defined here}}
llvm.func @test(%i8: i8) {
  // expected-error @below {{'%i8' has the type i8, but is used as i1}}
  llvm.cond_br %i8, ^a, ^a
^a:
  llvm.return
}

// -----

llvm.func @test(%i1: i1) {
  // expected-error @below {{expected 2 weights, found 1}}
  llvm.cond_br %i1 weights([1]), ^a, ^b
^a:
  llvm.return
^b:
  llvm.return
}

// -----

llvm.func @test(%i32: i32) {
  // expected-error @below {{duplicate case 1}}
  llvm.switch %i32 : i32, ^a [1: ^b, 1: ^a]
^a:
  llvm.return
^b:
  llvm.return
}

// -----

llvm.func @test(%i8: i8) {
  // expected-error @below {{integer value 256 is out of range for type i8 which supports values in the}}
  llvm.switch %i8 : i8, ^a [256: ^b]
^a:
  llvm.return
^b:
  llvm.return
}

// -----

llvm.func @test(%f32: f32) {
  // expected-error @below {{a switch is on an integer, not f32}}
  llvm.switch %f32 : f32, ^a []
^a:
  llvm.return
}

// -----

llvm.func @test(%i32: i32) {
  // expected-error @below {{it must return !llvm.void, not i32}}
  llvm.return %i32 : i32
^a:
  llvm.return
}

// -----

llvm.func @boolean_case(%i: i32) {
  // expected-error @below {{found 'true'}}
  llvm.switch %i : i32, ^end [true: ^end]
^end:
  llvm.return
}

// -----

llvm.func @token_argument() {
  llvm.return
// expected-error @below {{a block's argument cannot have the type !llvm.token}}
^unreached(%t: token):
  llvm.return
}
