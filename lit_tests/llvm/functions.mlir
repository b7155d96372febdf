// RUN: nvvm-translate --split-input-file %s | FileCheck %s

llvm.func @argument0(i32 {llvm.allocalign}) -> i32
llvm.func @argument1(!llvm.ptr {llvm.allocptr}) -> !llvm.ptr
llvm.func @argument2(!llvm.ptr {llvm.dead_on_unwind}) -> !llvm.ptr
llvm.func @argument3(!llvm.ptr {llvm.inreg}) -> !llvm.ptr
llvm.func @argument4(!llvm.ptr {llvm.nest}) -> !llvm.ptr
llvm.func @argument5(!llvm.ptr {llvm.noalias}) -> !llvm.ptr
llvm.func @argument6(!llvm.ptr {llvm.nocapture}) -> !llvm.ptr
llvm.func @argument7(!llvm.ptr {llvm.nofree}) -> !llvm.ptr
llvm.func @argument8(!llvm.ptr {llvm.nonnull}) -> !llvm.ptr
llvm.func @argument9(!llvm.ptr {llvm.noundef}) -> !llvm.ptr
llvm.func @argument10(!llvm.ptr {llvm.readnone}) -> !llvm.ptr
llvm.func @argument11(!llvm.ptr {llvm.readonly}) -> !llvm.ptr
llvm.func @argument12(!llvm.ptr {llvm.returned}) -> !llvm.ptr
llvm.func @argument13(i32 {llvm.signext}) -> i32
llvm.func @argument14(!llvm.ptr {llvm.writable}) -> !llvm.ptr
llvm.func @argument15(!llvm.ptr {llvm.writeonly}) -> !llvm.ptr
llvm.func @argument16(i32 {llvm.zeroext}) -> i32
llvm.func @argument17(!llvm.ptr {llvm.align = 16 : i64}) -> !llvm.ptr
llvm.func @argument18(!llvm.ptr {llvm.alignstack = 16 : i64}) -> !llvm.ptr
llvm.func @argument19(!llvm.ptr {llvm.dereferenceable = 3 : i64}) -> !llvm.ptr
llvm.func @argument20(f32 {llvm.nofpclass = 3 : i64}) -> f32
llvm.func @argument21(!llvm.ptr {llvm.byref = i64}) -> !llvm.ptr
llvm.func @argument22(!llvm.ptr {llvm.byval = i64}) -> !llvm.ptr
llvm.func @argument23(!llvm.ptr {llvm.inalloca = i64}) -> !llvm.ptr
llvm.func @argument24(!llvm.ptr {llvm.preallocated = i64}) -> !llvm.ptr
llvm.func @argument25(!llvm.ptr {llvm.dereferenceable_or_null = 8 : i32}) -> !llvm.ptr
llvm.func @argument26(i32 {llvm.range = #llvm.constant_range<i32, -1, 7>}) -> i32
// CHECK: declare i32 @argument0(i32 allocalign)
// CHECK: declare ptr @argument1(ptr allocptr)
// CHECK: declare ptr @argument2(ptr dead_on_unwind)
// CHECK: declare ptr @argument3(ptr inreg)
// CHECK: declare ptr @argument4(ptr nest)
// CHECK: declare ptr @argument5(ptr noalias)
// CHECK: declare ptr @argument6(ptr captures(none))
// CHECK: declare ptr @argument7(ptr nofree)
// CHECK: declare ptr @argument8(ptr nonnull)
// CHECK: declare ptr @argument9(ptr noundef)
// CHECK: declare ptr @argument10(ptr readnone)
// CHECK: declare ptr @argument11(ptr readonly)
// CHECK: declare ptr @argument12(ptr returned)
// CHECK: declare i32 @argument13(i32 signext)
// CHECK: declare ptr @argument14(ptr writable)
// CHECK: declare ptr @argument15(ptr writeonly)
// CHECK: declare i32 @argument16(i32 zeroext)
// CHECK: declare ptr @argument17(ptr align 16)
// CHECK: declare ptr @argument18(ptr alignstack(16))
// CHECK: declare ptr @argument19(ptr dereferenceable(3))
// CHECK: declare float @argument20(float nofpclass(nan))
// CHECK: declare ptr @argument21(ptr byref(i64))
// CHECK: declare ptr @argument22(ptr byval(i64))
// CHECK: declare ptr @argument23(ptr inalloca(i64))
// CHECK: declare ptr @argument24(ptr preallocated(i64))
// CHECK: declare ptr @argument25(ptr dereferenceable_or_null(8))
// CHECK: declare i32 @argument26(i32 range(i32 -1, 7))

// -----

llvm.func @result0() -> (!llvm.ptr {llvm.noundef})
llvm.func @result1() -> (i32 {llvm.noundef})
llvm.func @result2() -> (f32 {llvm.noundef})
llvm.func @result3() -> (i32 {llvm.signext})
llvm.func @result4() -> (i32 {llvm.range = #llvm.constant_range<i32, -1, 7>})
llvm.func @result5() -> (i32 {llvm.range = #llvm.constant_range<i32, 7, 1>})
// CHECK: declare noundef ptr @result0()
// CHECK: declare noundef i32 @result1()
// CHECK: declare noundef float @result2()
// CHECK: declare signext i32 @result3()
// CHECK: declare range(i32 -1, 7) i32 @result4()
// CHECK: declare range(i32 7, 1) i32 @result5()

// -----

llvm.func fastcc @convention0()
llvm.func coldcc @convention1()
llvm.func ptx_kernelcc @convention2()
llvm.func ptx_devicecc @convention3()
llvm.func spir_funccc @convention4()
// CHECK: declare fastcc void @convention0()
// CHECK: declare coldcc void @convention1()
// CHECK: declare ptx_kernel void @convention2()
// CHECK: declare ptx_device void @convention3()
// CHECK: declare spir_func void @convention4()

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = write, errnoMem = none, targetMem0 = none, targetMem1 = readwrite>} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { memory(argmem: read, inaccessiblemem: write, target_mem1: readwrite) }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {modular_format = "printf,1,2,a,b"} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { "modular-format"="printf,1,2,a,b" }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {zero_call_used_regs = "all"} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { "zero-call-used-regs"="all" }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {trap_func_name = "stop"} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) {
// CHECK: ret void

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {nobuiltins = []} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { "no-builtins" }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {allocsize = array<i32: 0>} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { allocsize(0) }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {default_func_attrs = {a = "b", c, noinline}} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { "a"="b" "c" "noinline" }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {alignment = 16 : i64, dso_local, garbageCollector = "shadow-stack", section = ".text.a"} {
  llvm.return
}
// CHECK: define dso_local void @test(i32 %0, i32 %1) section ".text.a" align 16 gc "shadow-stack" {
// CHECK: ret void

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {target_cpu = "sm_90", tune_cpu = "sm_80"} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { "target-cpu"="sm_90" "tune-cpu"="sm_80" }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {target_features = #llvm.target_features<["+ptx80", "-a"]>} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { "target-features"="+ptx80,-a" }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {fp_contract = "fast", prefer_vector_width = "128", reciprocal_estimates = "all"} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { "fp-contract"="fast" "prefer-vector-width"="128" "reciprocal-estimates"="all" }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {instrument_function_entry = "a", instrument_function_exit = "b"} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { "instrument-function-entry"="a" "instrument-function-exit"="b" }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {no_signed_zeros_fp_math = true} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { "no-signed-zeros-fp-math"="true" }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {use_sample_profile = true} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { "use-sample-profile" }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {function_entry_count = #llvm.function_entry_count<entry_count = 4>} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) !prof !1 {
// CHECK: ret void
// CHECK: !1 = !{!"function_entry_count", i64 4}

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {intel_reqd_sub_group_size = 32 : i32, reqd_work_group_size = array<i32: 4, 5, 6>, work_group_size_hint = array<i32: 1, 2, 3>} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) !work_group_size_hint !1 !reqd_work_group_size !2 !intel_reqd_sub_group_size !3 {
// CHECK: ret void
// CHECK: !1 = !{i32 1, i32 2, i32 3}
// CHECK: !2 = !{i32 4, i32 5, i32 6}
// CHECK: !3 = !{i32 32}

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {vec_type_hint = #llvm.vec_type_hint<hint = vector<4xi32>, is_signed = true>} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) !vec_type_hint !1 {
// CHECK: ret void
// CHECK: !1 = !{<4 x i32> undef, i32 1}

// -----

llvm.func @test(%arg0: i32, %arg1: i32) vscale_range(1, 4) {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { vscale_range(1,4) }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {sym_visibility = "private"} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) {
// CHECK: ret void

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {passthrough = ["noinline", "a", ["b", "c"], ["d", ""], "sanitize_alloc_token"]} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { noinline sanitize_alloc_token "a" "b"="c" "d" }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {passthrough = ["noinline", "noinline", ["a", "1"], ["a", "2"]]} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { noinline "a"="2" }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {passthrough = [["alignstack", "16"], ["uwtable", "2"], ["allocsize", "4294967295"]]} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { allocsize(0) alignstack=16 uwtable }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {passthrough = [["memory", "1"], ["allockind", "9"], ["vscale_range", "4294967298"]]} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { allockind("alloc,uninitialized") memory(argmem: read) vscale_range(1,2) }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {passthrough = [["target-cpu", "sm_70"]], target_cpu = "sm_90"} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { "target-cpu"="sm_90" }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {frame_pointer = #llvm.framePointerKind<none>} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { "frame-pointer"="none" }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {uwtable_kind = #llvm.uwtableKind<none>} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) {
// CHECK: ret void

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {denormal_fpenv = #llvm.denormal_fpenv<default_output_mode = ieee, default_input_mode = ieee, float_output_mode = ieee, float_input_mode = ieee>} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { "denormal-fp-math"="ieee,ieee" }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {no_infs_fp_math = true, no_nans_fp_math = false} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { "no-infs-fp-math"="true" "no-nans-fp-math"="false" }

// -----

llvm.func @test(%arg0: i32, %arg1: i32) attributes {denormal_fp_math = "ieee", denormal_fp_math_f32 = "preserve-sign"} {
  llvm.return
}
// CHECK: define void @test(i32 %0, i32 %1) #0 {
// CHECK: ret void
// CHECK: attributes #0 = { "denormal-fp-math"="ieee" "denormal-fp-math-f32"="preserve-sign" }

// -----

llvm.func @flags() attributes {cold, convergent, inline_hint, minsize, no_unwind, nocallback, noduplicate, noreturn, optsize, will_return}
// CHECK: declare void @flags() #0
// CHECK: attributes #0 = { cold convergent inlinehint minsize nocallback noduplicate noreturn nounwind optsize willreturn }
