// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

// expected-error @below {{a function without a body has external or extern_weak linkage}}
llvm.func private @f()

// -----

// expected-error @below {{only a global can be common}}
llvm.func common @f()

// -----

// expected-error @below {{an extern_weak function cannot have a body}}
llvm.func extern_weak @f() {
  llvm.return
}

// -----

// expected-error @below {{expected @name, found 'thread_local'}}
llvm.func thread_local @f()

// -----

// expected-error @below {{the attribute allocalign does not suit the type of its argument or result}}
llvm.func @test(!llvm.ptr {llvm.allocalign}) -> !llvm.ptr

// -----

// expected-error @below {{a result has an attribute of arguments}}
llvm.func @test() -> (!llvm.ptr {llvm.allocalign})

// -----

// expected-error @below {{the attribute allocptr does not suit the type of its argument or result}}
llvm.func @test(i32 {llvm.allocptr}) -> i32

// -----

// expected-error @below {{the attribute dead_on_return does not suit the type of its argument or result}}
llvm.func @test(i32 {llvm.dead_on_return}) -> i32

// -----

// expected-error @below {{the attribute dead_on_unwind does not suit the type of its argument or result}}
llvm.func @test(i32 {llvm.dead_on_unwind}) -> i32

// -----

// expected-error @below {{the attribute nest does not suit the type of its argument or result}}
llvm.func @test(i32 {llvm.nest}) -> i32

// -----

// expected-error @below {{the attribute noalias does not suit the type of its argument or result}}
llvm.func @test(i32 {llvm.noalias}) -> i32

// -----

// expected-error @below {{the attribute captures does not suit the type of its argument or result}}
llvm.func @test(i32 {llvm.nocapture}) -> i32

// -----

// expected-error @below {{the attribute nonnull does not suit the type of its argument or result}}
llvm.func @test(i32 {llvm.nonnull}) -> i32

// -----

// expected-error @below {{the attribute readnone does not suit the type of its argument or result}}
llvm.func @test(i32 {llvm.readnone}) -> i32

// -----

// expected-error @below {{the attribute readonly does not suit the type of its argument or result}}
llvm.func @test(i32 {llvm.readonly}) -> i32

// -----

// expected-error @below {{the attribute signext does not suit the type of its argument or result}}
llvm.func @test(!llvm.ptr {llvm.signext}) -> !llvm.ptr

// -----

// expected-error @below {{the attribute writable does not suit the type of its argument or result}}
llvm.func @test(i32 {llvm.writable}) -> i32

// -----

// expected-error @below {{the attribute zeroext does not suit the type of its argument or result}}
llvm.func @test(!llvm.ptr {llvm.zeroext}) -> !llvm.ptr

// -----

// expected-error @below {{unknown argument attribute 'llvm.immarg'; did you mean 'llvm.inreg'?}}
llvm.func @test(!llvm.ptr {llvm.immarg}) -> !llvm.ptr

// -----

// expected-error @below {{'llvm.align' is a power of two that LLVM can hold, not 3}}
llvm.func @test(!llvm.ptr {llvm.align = 3}) -> !llvm.ptr

// -----

// expected-error @below {{the attribute align does not suit the type of its argument or result}}
llvm.func @test(i32 {llvm.align = 16}) -> i32

// -----

// expected-error @below {{the attribute dereferenceable does not suit the type of its argument or result}}
llvm.func @test(i32 {llvm.dereferenceable = 3}) -> i32

// -----

// expected-error @below {{the attribute nofpclass does not suit the type of its argument or result}}
llvm.func @test(!llvm.ptr {llvm.nofpclass = 3}) -> !llvm.ptr

// -----

// expected-error @below {{the attribute byref does not suit the type of its argument or result}}
llvm.func @test(i32 {llvm.byref = i64}) -> i32

// -----

// expected-error @below {{the attribute byval does not suit the type of its argument or result}}
llvm.func @test(i32 {llvm.byval = i64}) -> i32

// -----

// expected-error @below {{the attribute inalloca does not suit the type of its argument or result}}
llvm.func @test(i32 {llvm.inalloca = i64}) -> i32

// -----

// expected-error @below {{the attribute preallocated does not suit the type of its argument or result}}
llvm.func @test(i32 {llvm.preallocated = i64}) -> i32

// -----

// expected-error @below {{LLVM refuses this: functions with 'sret' argument must return void}}
llvm.func @test(!llvm.ptr {llvm.sret = i64}) -> !llvm.ptr

// -----

// expected-error @below {{the attribute dereferenceable_or_null does not suit the type of its argument or}}
llvm.func @test(i32 {llvm.dereferenceable_or_null = 8 : i32}) -> i32

// -----

// expected-error @below {{LLVM refuses this: attribute 'elementtype' can only be applied to intrinsics}}
llvm.func @test(!llvm.ptr {llvm.elementtype = i32}) -> !llvm.ptr

// -----

// expected-error @below {{'llvm.byval' takes a sized type}}
llvm.func @test(!llvm.ptr {llvm.byval = 1}) -> !llvm.ptr

// -----

// expected-error @below {{'llvm.align' takes a number that is not negative}}
llvm.func @test(!llvm.ptr {llvm.align}) -> !llvm.ptr

// -----

// expected-error @below {{the attribute range does not suit the type of its argument or result}}
llvm.func @test(!llvm.ptr {llvm.range = #llvm.constant_range<i32, -1, 7>}) -> !llvm.ptr

// -----

// expected-error @below {{optimize_none needs no_inline}}
llvm.func @test(%a: i32, %b: i32) attributes {optimize_none} {
  llvm.return
}

// -----

// expected-error @below {{Arm's attributes are out of scope}}
llvm.func @test(%a: i32, %b: i32) attributes {arm_streaming} {
  llvm.return
}

// -----

// expected-error @below {{allocsize gives the positions of integer arguments, counted from 0}}
llvm.func @test(%a: i32, %b: i32) attributes {allocsize = array<i32: 2>} {
  llvm.return
}

// -----

// expected-error @below {{expected array<i32: size> or array<i32: size, count>, found array<i32>}}
llvm.func @test(%a: i32, %b: i32) attributes {allocsize = array<i32>} {
  llvm.return
}

// -----

// expected-error @below {{no_inline contradicts always_inline}}
llvm.func @test(%a: i32, %b: i32) attributes {no_inline, always_inline} {
  llvm.return
}

// -----

// expected-error @below {{expected an attribute of the kind unit, found 1 : i64}}
llvm.func @test(%a: i32, %b: i32) attributes {convergent = 1} {
  llvm.return
}

// -----

// expected-error @below {{a target feature is '+name' or '-name', not 'ptx80'}}
llvm.func @test(%a: i32, %b: i32) attributes {target_features = #llvm.target_features<["ptx80"]>} {
  llvm.return
}

// -----

// expected-error @below {{a vec_type_hint cannot be index}}
llvm.func @test(%a: i32, %b: i32) attributes {vec_type_hint = #llvm.vec_type_hint<hint = index>} {
  llvm.return
}

// -----

// expected-error @below {{exceptions are out of scope, so no personality}}
llvm.func @test(%a: i32, %b: i32) attributes {personality = @test} {
  llvm.return
}

// -----

// expected-error @below {{'noundef' is an attribute of arguments, not of functions}}
llvm.func @test(%a: i32, %b: i32) attributes {passthrough = ["noundef"]} {
  llvm.return
}

// -----

// expected-error @below {{the attribute 'uwtable' takes a number}}
llvm.func @test(%a: i32, %b: i32) attributes {passthrough = ["uwtable"]} {
  llvm.return
}

// -----

// expected-error @below {{the LLVM attribute 'noinline' takes no value}}
llvm.func @test(%a: i32, %b: i32) attributes {passthrough = [["noinline", "1"]]} {
  llvm.return
}

// -----

// expected-error @below {{a passthrough attribute is "name" or ["name", "value"]}}
llvm.func @test(%a: i32, %b: i32) attributes {passthrough = [["a"]]} {
  llvm.return
}

// -----

// expected-error @below {{expected a llvm.framePointerKind (none, non-leaf, all, reserved or}}
llvm.func @test(%a: i32, %b: i32) attributes {frame_pointer = #llvm.framePointerKind<some>} {
  llvm.return
}

// -----

// expected-error @below {{the calling convention 'amdgpu_pscc' is unknown, or out of scope; did you mean}}
llvm.func amdgpu_pscc @test() {
  llvm.return
}

// -----

// expected-error @below {{the calling convention 'x86_stdcallcc' is unknown, or out of scope}}
llvm.func x86_stdcallcc @test() {
  llvm.return
}

// -----

// expected-error @below {{expected ')' after '...'}}
llvm.func @f(..., i32)

// -----

// expected-error @below {{the entry block's arguments must be the function's: name them all}}
llvm.func @f(i32) {
  llvm.return
}

// -----

// expected-error @below {{a function has at most one result; return a struct}}
llvm.func @f() -> (i32, i32)

// -----

// expected-error @below {{'res_attrs' has more than 0 dictionaries}}
llvm.func @f() -> (!llvm.void {llvm.noundef})

// -----

// expected-error @below {{vscale_range takes a least and a greatest value}}
llvm.func @f() vscale_range(1)

// -----

// expected-error @below {{unknown intrinsic 'llvm.unheard.of'}}
llvm.func @llvm.unheard.of()

// -----

// expected-error @below {{an intrinsic cannot be given a body}}
llvm.func @llvm.trap() {
  llvm.return
}

// -----

// expected-error @below {{'allocsize': expected array<i32: size> or array<i32: size, count>, found array<i128>}}
llvm.func @wide_array(i32) attributes {allocsize = array<i128>}

// -----

// expected-error @below {{'alignstack' is 1, 2, 4, 8, 16, 32, 64, 128 or 256, not 2147483648}}
llvm.func @huge_stack_alignment() attributes {passthrough = [["alignstack", "2147483648"]]}

// -----

// expected-error @below {{'uwtable' is 1 or 2, not 16}}
llvm.func @unknown_table() attributes {passthrough = [["uwtable", "16"]]}

// -----

// expected-error @below {{not 9223372036854775808}}
llvm.func @huge_range() attributes {passthrough = [["vscale_range", "9223372036854775808"]]}

// -----

// expected-error @below {{the value of 'line' is a string}}
llvm.func @number_for_a_string() attributes {default_func_attrs = {line = 13}}

// -----

// expected-error @below {{'llvm.dead_on_unwind' takes no value}}
llvm.func @number_for_a_marker(!llvm.ptr {llvm.dead_on_unwind = 16 : i64})
