// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.mlir.global @target(dense<1> : tensor<4xi32>) : !llvm.array<4 x i32>
// expected-error @below {{LLVM refuses this: available_externally alias must point to}}
llvm.mlir.alias available_externally @a : i32 {
  %0 = llvm.mlir.addressof @target : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{LLVM refuses this: 'common' global must have a zero initializer}}
llvm.mlir.global common @g(1 : i32) : i32

// -----

llvm.mlir.global @target(dense<1> : tensor<4xi32>) : !llvm.array<4 x i32>
// expected-error @below {{an alias cannot be common}}
llvm.mlir.alias common @a : i32 {
  %0 = llvm.mlir.addressof @target : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{only an array can be appending}}
llvm.mlir.global appending @g() : i32

// -----

// expected-error @below {{an extern_weak global is defined elsewhere, so has no initialiser}}
llvm.mlir.global extern_weak @g(0 : i32) : i32

// -----

// expected-error @below {{a local symbol cannot be hidden or protected}}
llvm.mlir.global internal hidden @g() : i32

// -----

llvm.comdat @table {
  // expected-error @below {{expected a keyword (any, exactmatch, largest, nodeduplicate or samesize), found}}
  llvm.comdat_selector @g first
}
llvm.mlir.global @g(1 : i32) comdat(@table::@g) : i32

// -----

// expected-error @below {{expected ':' and a type, which only a string may leave out}}
llvm.mlir.global @g(1 : i32)

// -----

// expected-error @below {{a symbol's name cannot be empty or hold a NUL}}
llvm.mlir.global @""(1 : i32) : i32

// -----

// expected-error @below {{an alignment is a power of two up to 2^32, not 3}}
llvm.mlir.global @g(1 : i32) {alignment = 3} : i32

// -----

// expected-error @below {{shared memory cannot have an initialiser}}
llvm.mlir.global @g(1 : i32) {addr_space = 3 : i32} : i32

// -----

// expected-error @below {{expected a value from 0 to 16777215, found -1}}
llvm.mlir.global @g() {addr_space = -1 : i32} : i32

// -----

// expected-error @below {{expected an integer of type i32, found 1 : i64}}
llvm.mlir.global @g() {addr_space = 1} : i32

// -----

// expected-note @below {{it is first defined here}}
llvm.mlir.global @g(1 : i32) : i32
// expected-error @below {{redefinition of symbol '@g'}}
llvm.mlir.global @g(1 : i32) : i32

// -----

// expected-error @below {{it cannot have both a value and a body}}
llvm.mlir.global @g(1 : i32) : i32 {
  %0 = llvm.mlir.zero : i32
  llvm.return %0 : i32
}

// -----

llvm.mlir.global @g() : i32 {
  // expected-error @below {{it must return i32, not !llvm.void}}
  llvm.return
}

// -----

llvm.comdat @table {
  llvm.comdat_selector @g any
  llvm.comdat_selector @other largest
}
// expected-error @below {{@table::@missing is not a comdat selector}}
llvm.mlir.global @g(1 : i32) comdat(@table::@missing) : i32

// -----

llvm.comdat @table {
  llvm.comdat_selector @g any
  llvm.comdat_selector @other largest
}
// expected-error @below {{@table is not a comdat selector}}
llvm.mlir.global @g(1 : i32) comdat(@table) : i32

// -----

llvm.comdat @table {
  llvm.comdat_selector @g any
  llvm.comdat_selector @other largest
}
// expected-error @below {{LLVM refuses this: declaration may not be in a Comdat}}
llvm.func @g() comdat(@table::@g)

// -----

llvm.comdat @table {
  llvm.comdat_selector @g any
  llvm.comdat_selector @other largest
}
// expected-error @below {{LLVM refuses this: redefinition of comdat '$g'}}
llvm.comdat @second {
  llvm.comdat_selector @g any
}

// -----

// expected-error @below {{it holds only llvm.comdat_selector ops}}
llvm.comdat @table {
  llvm.func @f() }

// -----

// expected-error @below {{it must be inside an llvm.comdat}}
llvm.comdat_selector @g any

// -----

llvm.func @f() {
  llvm.return
}
// expected-error @below {{the functions, priorities and data must be equally many}}
llvm.mlir.global_ctors ctors = [@f], priorities = [], data = [#llvm.zero]

// -----

// expected-error @below {{'@target' is an alias of itself}}
llvm.mlir.alias external @target : i32 {
  %0 = llvm.mlir.addressof @target : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{an alias needs a body that returns a pointer}}
llvm.mlir.alias external @a : i32 {
  %0 = llvm.mlir.zero : i32
  llvm.return %0 : i32
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.ifunc' is out of scope: features of a CPU's dynamic linker do not}}
  llvm.return } llvm.mlir.ifunc external @i : !llvm.func<void ()>, !llvm.ptr @f

// -----

llvm.mlir.global @target(dense<1> : tensor<4xi32>) : !llvm.array<4 x i32>
llvm.mlir.global @g() : i32 {
  %0 = llvm.mlir.addressof @target : !llvm.ptr
  %c = llvm.mlir.constant(3 : i32) : i32
  %z = llvm.mlir.zero : i32
  %a = llvm.ptrtoint %0 : !llvm.ptr to i32
  // expected-error @below {{an initialiser must be constant, and this is not}}
  %r = llvm.mul %a, %c : i32
  llvm.return %r : i32
}

// -----

// expected-error @below {{'@first' is an alias of itself}}
llvm.mlir.alias external @first : i32 {
  %0 = llvm.mlir.addressof @second : !llvm.ptr
  %1 = llvm.getelementptr %0[1] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return %1 : !llvm.ptr
}
llvm.mlir.alias external @second : i32 {
  %0 = llvm.mlir.addressof @first : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
