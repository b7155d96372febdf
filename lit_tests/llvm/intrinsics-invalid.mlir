// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @test(%0: i8) {
  // expected-error @below {{the intrinsic 'llvm.acos' cannot have the type (i8) -> i8}}
  %r0 = "llvm.intr.acos"(%0) : (i8) -> (i8)
  llvm.return
}

// -----

llvm.func @test(%0: i8) {
  // expected-error @below {{LLVM refuses this: bswap must be an even number of bytes}}
  %r0 = "llvm.intr.bswap"(%0) : (i8) -> (i8)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr) {
  // expected-error @below {{LLVM refuses this: llvm.threadlocal.address first argument must be a GlobalValue}}
  %r0 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> (!llvm.ptr)
  llvm.return
}

// -----

llvm.func @test(%0: f32) {
  // expected-error @below {{it has no property 'fastmathFlags'}}
  %r0 = "llvm.intr.arithmetic.fence"(%0) <{fastmathFlags = #llvm.fastmath<nnan, afn>}> : (f32) -> (f32)
  llvm.return
}

// -----

llvm.func @test(%0: f32, %1: i32) {
  // expected-error @below {{expected an attribute of the kind llvm.fastmath, found "text"}}
  %r0 = "llvm.intr.ldexp"(%0, %1) <{fastmathFlags = "text"}> : (f32, i32) -> (f32)
  llvm.return
}

// -----

llvm.func @test(%0: vector<4xf32>) {
  // expected-error @below {{LLVM refuses this: llvm.llrint.i16.v4f32: argument and result disagree on}}
  %r0 = "llvm.intr.llrint"(%0) : (vector<4xf32>) -> (i16)
  llvm.return
}

// -----

llvm.func @test(%0: f32) {
  // expected-error @below {{LLVM refuses this: llvm.llrint.v4i32.f32: argument and result disagree on}}
  %r0 = "llvm.intr.llrint"(%0) : (f32) -> (vector<4xi32>)
  llvm.return
}

// -----

llvm.func @test(%0: vector<4xf32>) {
  // expected-error @below {{LLVM refuses this: unsupported bits for llvm.is.fpclass test mask}}
  %r0 = "llvm.intr.is.fpclass"(%0) <{bit = 1024 : i32}> : (vector<4xf32>) -> (vector<4xi1>)
  llvm.return
}

// -----

llvm.func @test(%0: vector<8xf32>) {
  // expected-error @below {{LLVM refuses this: vector_extract index must be a constant multiple of the}}
  %r0 = "llvm.intr.vector.extract"(%0) <{pos = 3}> : (vector<8xf32>) -> (vector<4xf32>)
  llvm.return
}

// -----

llvm.func @test(%0: vector<8xf32>) {
  // expected-error @below {{LLVM refuses this: vector_extract would overrun}}
  %r0 = "llvm.intr.vector.extract"(%0) <{pos = 8}> : (vector<8xf32>) -> (vector<4xf32>)
  llvm.return
}

// -----

llvm.func @test(%0: vector<8xf32>, %1: vector<4xf32>) {
  // expected-error @below {{LLVM refuses this: vector_insert index must be a constant multiple of the}}
  %r0 = "llvm.intr.vector.insert"(%0, %1) <{pos = 3}> : (vector<8xf32>, vector<4xf32>) -> (vector<8xf32>)
  llvm.return
}

// -----

llvm.func @test(%0: vector<8xf32>, %1: vector<4xf32>) {
  // expected-error @below {{LLVM refuses this: subvector operand of vector_insert would overrun the vector}}
  %r0 = "llvm.intr.vector.insert"(%0, %1) <{pos = 8}> : (vector<8xf32>, vector<4xf32>) -> (vector<8xf32>)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr, %1: vector<4xi1>, %2: vector<4xf32>, %3: f64) {
  // expected-error @below {{expected 2 or 3 operands, found 4}}
  %r0 = "llvm.intr.masked.load"(%0, %1, %2, %3) <{alignment = 8 : i32, nontemporal}> : (!llvm.ptr, vector<4xi1>, vector<4xf32>, f64) -> (vector<4xf32>)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr, %1: vector<4xi1>, %2: vector<4xf32>) {
  // expected-error @below {{expected an array of dictionaries, found "text"}}
  %r0 = "llvm.intr.masked.expandload"(%0, %1, %2) <{arg_attrs = "text"}> : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> (vector<4xf32>)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr, %1: i16, %2: i32) {
  // expected-error @below {{operand 'value': expected i8, found i16}}
  "llvm.intr.memset"(%0, %1, %2) <{isVolatile = false, arg_attrs = [{llvm.align = 8}, {llvm.noundef}, {}]}> : (!llvm.ptr, i16, i32) -> ()
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr, %1: !llvm.ptr<3>) {
  // expected-error @below {{expected an integer, found "text"}}
  "llvm.intr.memcpy.inline"(%0, %1) <{isVolatile = true, len = "text"}> : (!llvm.ptr, !llvm.ptr<3>) -> ()
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr) {
  // expected-error @below {{LLVM refuses this: va_start called in a non-varargs function}}
  "llvm.intr.vastart"(%0) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr) {
  // expected-error @below {{LLVM refuses this: llvm.lifetime.start/end can only be used on alloca or poison}}
  "llvm.intr.lifetime.start"(%0) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr<1>) {
  // expected-error @below {{result 'res': expected !llvm.ptr, found i16}}
  %r0 = "llvm.intr.invariant.start"(%0) <{size = 16}> : (!llvm.ptr<1>) -> (i16)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr) {
  // expected-error @below {{LLVM refuses this: rw argument to llvm.prefetch must be 0-1}}
  "llvm.intr.prefetch"(%0) <{rw = 2 : i32, hint = 3 : i32, cache = 1 : i32}> : (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.ptr, %1: i16) {
  // expected-error @below {{LLVM refuses this: llvm.ptrmask intrinsic second argument bitwidth must match}}
  %r0 = "llvm.intr.ptrmask"(%0, %1) : (!llvm.ptr, i16) -> (!llvm.ptr)
  llvm.return
}

// -----

llvm.func @test(%0: i32, %1: i32) {
  // expected-error @below {{expected an f64, found "text"}}
  %r0 = "llvm.intr.expect.with.probability"(%0, %1) <{prob = "text"}> : (i32, i32) -> (i32)
  llvm.return
}

// -----

llvm.func @test(%0: f64) {
  // expected-error @below {{expected a value 0, 1, 2, 3, 4 or 7, found -1}}
  %r0 = "llvm.intr.experimental.constrained.fptrunc"(%0) <{roundingmode = -1, fpExceptionBehavior = 0}> : (f64) -> (f32)
  llvm.return
}

// -----

llvm.func @test(%0: f64) {
  // expected-error @below {{expected a value 0, 1 or 2, found 3}}
  %r0 = "llvm.intr.experimental.constrained.fptrunc"(%0) <{roundingmode = 0, fpExceptionBehavior = 3}> : (f64) -> (f32)
  llvm.return
}

// -----

llvm.func @test(%i1: i1) {
  // expected-error @below {{LLVM refuses this: assume with operand bundles must have i1 true condition}}
  llvm.intr.assume %i1 ["nonsense"()] : i1
  llvm.return
}

// -----

llvm.func @test(%f32: f32) {
  // expected-error @below {{unknown intrinsic 'llvm.round.fzt': '.fzt' is no part of 'llvm.round.f32'}}
  %0 = llvm.call_intrinsic "llvm.round.fzt"(%f32) : (f32) -> f32
  llvm.return
}

// -----

llvm.func @test(%f32: f32) {
  // expected-error @below {{an intrinsic's name starts with 'llvm.'}}
  %0 = llvm.call_intrinsic "round"(%f32) : (f32) -> f32
  llvm.return
}

// -----

llvm.func @test(%i1: i1, %i32: i32) {
  // expected-error @below {{argument 2 of 'llvm.ctlz' must be a constant}}
  %0 = llvm.call_intrinsic "llvm.ctlz"(%i32, %i1) : (i32, i1) -> i32
  llvm.return
}

// -----

llvm.func @test() {
  // expected-error @below {{'llvm.x86.rdtsc' is out of scope, as are all other processors' intrinsics}}
  %0 = llvm.call_intrinsic "llvm.x86.rdtsc"() : () -> i64
  llvm.return
}

// -----

llvm.func @test() {
  // expected-error @below {{'llvm.coro.size' is out of scope, as are all coroutines}}
  %0 = llvm.call_intrinsic "llvm.coro.size"() : () -> i64
  llvm.return
}

// -----

llvm.func @test() {
  // expected-error @below {{'llvm.intr.coro.size' is out of scope: coroutines do not occur in GPU device}}
  %0 = llvm.intr.coro.size : i64
  llvm.return
}

// -----

llvm.func @test(%i32: i32, %vi: vector<4xi32>) {
  %m = llvm.mlir.undef : vector<4xi1>
  // expected-error @below {{'llvm.intr.vp.add' is out of scope: vector-predicated intrinsics do not occur}}
  %0 = "llvm.intr.vp.add"(%vi, %vi, %m, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  llvm.return
}

// -----

llvm.func @overloaded_on_a_token() {
  %0 = llvm.mlir.none : token
  // expected-error @below {{cannot have the type (token) -> i1}}
  %1 = "llvm.intr.is.constant"(%0) : (token) -> i1
  llvm.return
}

// -----

// LLVM's complaint does not say which call is wrong.
llvm.func @second_of_two_calls(%f: f32) {
  %0 = "llvm.intr.is.fpclass"(%f) <{bit = 3 : i32}> : (f32) -> i1
  // expected-error @below {{unsupported bits for llvm.is.fpclass test mask}}
  %1 = "llvm.intr.is.fpclass"(%f) <{bit = 1024 : i32}> : (f32) -> i1
  %2 = "llvm.intr.is.fpclass"(%f) <{bit = 4 : i32}> : (f32) -> i1
  llvm.return
}

// -----

llvm.func @half_of_an_odd_length(%v: vector<2xf32>) {
  // expected-error @below {{cannot have the type (<2 x float>, <2 x float>) -> <5 x float>}}
  %0 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<2xf32>, vector<2xf32>) -> vector<5xf32>
  llvm.return
}

// -----

llvm.func @debug_intrinsic_by_name() {
  %0 = llvm.mlir.metadata_as_value #llvm.md_node<>
  // expected-error @below {{use the llvm.intr.dbg ops}}
  llvm.call_intrinsic "llvm.dbg.value"(%0, %0, %0) : (!llvm.metadata, !llvm.metadata, !llvm.metadata) -> ()
  llvm.return
}
