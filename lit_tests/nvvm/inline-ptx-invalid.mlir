// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @f(%i32: i32) {
  // expected-error @+1 {{{$r1} is out of range}}
  %r = nvvm.inline_ptx "add.s32 {$w0}, {$r0}, {$r1};" ro(%i32 : i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i32: i32) {
  // expected-error @+1 {{$2 is out of range}}
  %r = nvvm.inline_ptx "mov.b32 $0, $2;" ro(%i32 : i32) -> i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{write `$$` for the sign}}
  nvvm.inline_ptx "bra $done;"
  llvm.return
}

// -----

llvm.func @f(%i8: i8) {
  // expected-error @+1 {{or a struct of them, found i8}}
  nvvm.inline_ptx "st.b8 [0], {$r0};" ro(%i8 : i8)
  llvm.return
}
