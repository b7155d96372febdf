// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{undefined location alias '#missing'}}
  %0 = llvm.add %a, %a : i32 loc(#missing)
  llvm.return loc("a.cu":3:4)
} loc(fused<#main>["a.cu":1:1])

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
#callee = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "callee", file = #file, line = 20, subprogramFlags = Definition, type = #signature>
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{the location is in another function; if that was inlined, use callsite}}
  %0 = llvm.add %a, %a : i32 loc(fused<#callee>["b.cu":21:2])
  llvm.return loc("a.cu":3:4)
} loc(fused<#main>["a.cu":1:1])

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected 'at' in this location}}
  %0 = llvm.add %a, %a : i32 loc(callsite("a.cu":3:4))
  llvm.return loc("a.cu":3:4)
} loc(fused<#main>["a.cu":1:1])

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
// expected-error @below {{unknown DWARF constant 'DW_ATE_nonsense'}}
llvm.mlir.global @g(0 : i32) {dbg_exprs = [#llvm.di_global_variable_expression<var = #llvm.di_global_variable<name = "g", file = #file, line = 5, scope = #unit, type = #llvm.di_basic_type<tag = DW_TAG_base_type, encoding = DW_ATE_nonsense>>, expr = <>>]} : i32

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
// expected-error @below {{a debug info node here has no tag, or a DW_TAG_ of another kind of node}}
llvm.mlir.global @g(0 : i32) {dbg_exprs = [#llvm.di_global_variable_expression<var = #llvm.di_global_variable<name = "g", file = #file, line = 5, scope = #unit, type = #llvm.di_basic_type<name = "untagged">>, expr = <>>]} : i32

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
// expected-error @below {{a #llvm.di_composite_type with isRecSelf is outside the one it names}}
llvm.mlir.global @g(0 : i32) {dbg_exprs = [#llvm.di_global_variable_expression<var = #llvm.di_global_variable<name = "g", file = #file, line = 5, scope = #unit, type = #llvm.di_composite_type<recId = distinct[5]<>, isRecSelf = true>>, expr = <>>]} : i32

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
// expected-error @below {{expected llvm.di_null_type, llvm.di_basic_type, llvm.di_composite_type,}}
llvm.mlir.global @g(0 : i32) {dbg_exprs = [#llvm.di_global_variable_expression<var = #llvm.di_global_variable<name = "g", file = #file, line = 5, scope = #unit, type = #llvm.di_file<"a" in "b">>, expr = <>>]} : i32

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
// expected-error @below {{a #llvm.di_compile_unit needs a sourceLanguage}}
llvm.mlir.global @g(0 : i32) {dbg_exprs = [#llvm.di_global_variable_expression<var = #llvm.di_global_variable<name = "g", file = #file, line = 5, scope = #llvm.di_compile_unit<id = distinct[7]<>, file = #file, isOptimized = false, emissionKind = Full>, type = #int>, expr = <>>]} : i32

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#earlier = loc("a.cu":8:9)
// expected-error @below {{the subprogram of a function without a body cannot have the flag Definition}}
llvm.func @test() loc(fused<#llvm.di_subprogram<id = distinct[9]<>, compileUnit = #unit, subprogramFlags = Definition>>[#earlier])

// -----

#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
// expected-error @below {{the subprogram of a function with a body needs the flag Definition}}
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  llvm.return loc("a.cu":3:4)
} loc(fused<#llvm.di_subprogram<name = "declared", subprogramFlags = "Virtual|Deleted", type = #signature>>["a.cu":1:1])

// -----

#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
// expected-error @below {{a subprogram with the flag Definition needs a compileUnit}}
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  llvm.return loc("a.cu":3:4)
} loc(fused<#llvm.di_subprogram<id = distinct[9]<>, subprogramFlags = Definition, type = #signature>>["a.cu":1:1])

// -----

llvm.func @test(%a: i32, %p: !llvm.ptr) {
  llvm.return loc("a.cu":3:4)
// expected-error @below {{unknown flag 'Defined'}}
} loc(fused<#llvm.di_subprogram<subprogramFlags = Defined>>["a.cu":1:1])

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
#callee = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "callee", file = #file, line = 20, subprogramFlags = Definition, type = #signature>
#variable = #llvm.di_local_variable<scope = #main, name = "n", file = #file, line = 3, type = #int>
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{the variable or label is of another subprogram than the op's location}}
  llvm.intr.dbg.value #variable = %a : i32 loc(fused<#callee>["b.cu":21:2])
  llvm.return loc("a.cu":3:4)
} loc(fused<#main>["a.cu":1:1])

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected an attribute of the kind llvm.di_local_variable, found}}
  llvm.intr.dbg.value #int = %a : i32 loc("a.cu":3:4)
  llvm.return loc("a.cu":3:4)
} loc(fused<#main>["a.cu":1:1])

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
#variable = #llvm.di_local_variable<scope = #main, name = "n", file = #file, line = 3, type = #int>
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{operand 'value': expected a pointer, found i32}}
  llvm.intr.dbg.declare #variable = %a : i32 loc("a.cu":3:4)
  llvm.return loc("a.cu":3:4)
} loc(fused<#main>["a.cu":1:1])

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{in a function with debug info, this call needs a location that is not unknown}}
  llvm.call @test(%a, %p) : (i32, !llvm.ptr) -> () loc(unknown)
  llvm.return loc("a.cu":3:4)
} loc(fused<#main>["a.cu":1:1])

// -----

#file = #llvm.di_file<"a.cu" in "/src">
// expected-error @below {{or llvm.di_lexical_block_file, found llvm.di_file}}
#outside_any_function = #llvm.di_lexical_block_file<scope = #file, discriminator = 2>

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, subprogramFlags = Definition>
llvm.func @label_without_a_name() {
  // expected-error @below {{a #llvm.di_label needs a name}}
  llvm.intr.dbg.label #llvm.di_label<scope = #main, file = #file, line = 2> loc("a.cu":3:4)
  llvm.return
} loc(fused<#main>["a.cu":1:1])
