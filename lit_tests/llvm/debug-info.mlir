// RUN: nvvm-translate --split-input-file %s | FileCheck %s

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  %0 = llvm.add %a, %a : i32 loc(#later)
  llvm.return loc("a.cu":3:4)
} loc(fused<#main>["a.cu":1:1])
#later = loc("a.cu":6:7)
// CHECK: define void @test(i32 %0, ptr %1) !dbg !3 {
// CHECK: %3 = add i32 %0, %0, !dbg !7
// CHECK: ret void, !dbg !8
// CHECK: !llvm.dbg.cu = !{!0}
// CHECK: !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
// CHECK: !1 = !DIFile(filename: "a.cu", directory: "/src")
// CHECK: !3 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 1, type: !4, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
// CHECK: !4 = !DISubroutineType(cc: DW_CC_normal, types: !5)
// CHECK: !5 = !{!6, !6}
// CHECK: !6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
// CHECK: !7 = !DILocation(line: 6, column: 7, scope: !3)
// CHECK: !8 = !DILocation(line: 3, column: 4, scope: !3)

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  %0 = llvm.add %a, %a : i32 loc(fused["a.cu":3:4, "a.cu":3:8])
  llvm.return loc("a.cu":3:4)
} loc(fused<#main>["a.cu":1:1])
// CHECK: define void @test(i32 %0, ptr %1) !dbg !3 {
// CHECK: %3 = add i32 %0, %0, !dbg !7
// CHECK: ret void, !dbg !8
// CHECK: !llvm.dbg.cu = !{!0}
// CHECK: !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
// CHECK: !1 = !DIFile(filename: "a.cu", directory: "/src")
// CHECK: !3 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 1, type: !4, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
// CHECK: !4 = !DISubroutineType(cc: DW_CC_normal, types: !5)
// CHECK: !5 = !{!6, !6}
// CHECK: !6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
// CHECK: !7 = !DILocation(line: 3, scope: !3)
// CHECK: !8 = !DILocation(line: 3, column: 4, scope: !3)

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
#block = #llvm.di_lexical_block<scope = #main, file = #file, line = 3, column = 4>
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  %0 = llvm.add %a, %a : i32 loc(fused<#llvm.di_lexical_block_file<scope = #block, file = #file, discriminator = 2>>["a.cu":3:4])
  llvm.return loc("a.cu":3:4)
} loc(fused<#main>["a.cu":1:1])
// CHECK: define void @test(i32 %0, ptr %1) !dbg !3 {
// CHECK: %3 = add i32 %0, %0, !dbg !7
// CHECK: ret void, !dbg !10
// CHECK: !llvm.dbg.cu = !{!0}
// CHECK: !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
// CHECK: !1 = !DIFile(filename: "a.cu", directory: "/src")
// CHECK: !3 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 1, type: !4, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
// CHECK: !4 = !DISubroutineType(cc: DW_CC_normal, types: !5)
// CHECK: !5 = !{!6, !6}
// CHECK: !6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
// CHECK: !7 = !DILocation(line: 3, column: 4, scope: !8)
// CHECK: !8 = distinct !DILexicalBlockFile(scope: !9, file: !1, discriminator: 2)
// CHECK: !9 = distinct !DILexicalBlock(scope: !3, file: !1, line: 3, column: 4)
// CHECK: !10 = !DILocation(line: 3, column: 4, scope: !3)

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
#callee = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "callee", file = #file, line = 20, subprogramFlags = Definition, type = #signature>
#earlier = loc("a.cu":8:9)
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  %0 = llvm.add %a, %a : i32 loc(callsite(callsite(fused<#callee>["b.cu":21:2] at fused<#callee>["b.cu":21:2]) at #earlier))
  llvm.return loc("a.cu":3:4)
} loc(fused<#main>["a.cu":1:1])
// CHECK: define void @test(i32 %0, ptr %1) !dbg !3 {
// CHECK: %3 = add i32 %0, %0, !dbg !7
// CHECK: ret void, !dbg !11
// CHECK: !llvm.dbg.cu = !{!0}
// CHECK: !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
// CHECK: !1 = !DIFile(filename: "a.cu", directory: "/src")
// CHECK: !3 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 1, type: !4, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
// CHECK: !4 = !DISubroutineType(cc: DW_CC_normal, types: !5)
// CHECK: !5 = !{!6, !6}
// CHECK: !6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
// CHECK: !7 = !DILocation(line: 21, column: 2, scope: !8, inlinedAt: !9)
// CHECK: !8 = distinct !DISubprogram(name: "callee", scope: !1, file: !1, line: 20, type: !4, spFlags: DISPFlagDefinition, unit: !0)
// CHECK: !9 = !DILocation(line: 21, column: 2, scope: !8, inlinedAt: !10)
// CHECK: !10 = !DILocation(line: 8, column: 9, scope: !3)
// CHECK: !11 = !DILocation(line: 3, column: 4, scope: !3)

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
llvm.mlir.global @g(0 : i32) {dbg_exprs = [#llvm.di_global_variable_expression<var = #llvm.di_global_variable<name = "g", file = #file, line = 5, scope = #unit, type = #llvm.di_derived_type<tag = DW_TAG_member, baseType = #int, flags = BitField, extraData = 8 : i64>>, expr = <>>]} : i32
// CHECK: @g = global i32 0, !dbg !0
// CHECK: !llvm.dbg.cu = !{!2}
// CHECK: !0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
// CHECK: !1 = distinct !DIGlobalVariable(name: "g", scope: !2, file: !3, line: 5, type: !5, isLocal: false, isDefinition: false)
// CHECK: !2 = distinct !DICompileUnit(language: DW_LANG_C, file: !3, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4)
// CHECK: !3 = !DIFile(filename: "a.cu", directory: "/src")
// CHECK: !4 = !{!0}
// CHECK: !5 = !DIDerivedType(tag: DW_TAG_member, baseType: !6, flags: DIFlagBitField, extraData: i64 8)
// CHECK: !6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
llvm.mlir.global @g(0 : i32) {dbg_exprs = [#llvm.di_global_variable_expression<var = #llvm.di_global_variable<name = "g", file = #file, line = 5, scope = #unit, type = #llvm.di_composite_type<recId = distinct[5]<>, tag = DW_TAG_structure_type, name = "outer", elements = #llvm.di_composite_type<recId = distinct[6]<>, tag = DW_TAG_class_type, scope = #llvm.di_composite_type<recId = distinct[5]<>, isRecSelf = true>, baseType = #llvm.di_composite_type<recId = distinct[6]<>, isRecSelf = true>>, #llvm.di_subprogram<scope = #llvm.di_composite_type<recId = distinct[5]<>, isRecSelf = true>, name = "method", subprogramFlags = Optimized, type = #llvm.di_subroutine_type<types = #llvm.di_null_type, #llvm.di_composite_type<recId = distinct[5]<>, isRecSelf = true>>>>>, expr = <>>]} : i32
// CHECK: @g = global i32 0, !dbg !0
// CHECK: !llvm.dbg.cu = !{!2}
// CHECK: !0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
// CHECK: !1 = distinct !DIGlobalVariable(name: "g", scope: !2, file: !3, line: 5, type: !5, isLocal: false, isDefinition: false)
// CHECK: !2 = distinct !DICompileUnit(language: DW_LANG_C, file: !3, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4)
// CHECK: !3 = !DIFile(filename: "a.cu", directory: "/src")
// CHECK: !4 = !{!0}
// CHECK: !5 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "outer", elements: !6)
// CHECK: !6 = !{!7, !8}
// CHECK: !7 = distinct !DICompositeType(tag: DW_TAG_class_type, scope: !5, baseType: !7)
// CHECK: !8 = !DISubprogram(name: "method", scope: !5, type: !9, spFlags: DISPFlagOptimized)
// CHECK: !9 = !DISubroutineType(types: !10)
// CHECK: !10 = !{null, !5}

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
#variable = #llvm.di_local_variable<scope = #main, name = "n", file = #file, line = 3, type = #int>
#global = #llvm.di_global_variable<scope = #unit, name = "g", file = #file, line = 5, type = #int>
llvm.mlir.global @g(0 : i32) {dbg_exprs = [#llvm.di_global_variable_expression<var = #llvm.di_global_variable<name = "g", file = #file, line = 5, scope = #unit, type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #int, elements = #llvm.di_subrange<lowerBound = -1 : i32, upperBound = #global, stride = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_deref]>>, #llvm.di_subrange<count = #variable>, #llvm.di_subrange<>>>, expr = <>>]} : i32
// CHECK: @g = global i32 0, !dbg !0
// CHECK: !llvm.dbg.cu = !{!2}
// CHECK: !0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
// CHECK: !1 = distinct !DIGlobalVariable(name: "g", scope: !2, file: !3, line: 5, type: !5, isLocal: false, isDefinition: false)
// CHECK: !2 = distinct !DICompileUnit(language: DW_LANG_C, file: !3, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4)
// CHECK: !3 = !DIFile(filename: "a.cu", directory: "/src")
// CHECK: !4 = !{!0}
// CHECK: !5 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, elements: !7)
// CHECK: !6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
// CHECK: !7 = !{!8, !10, !15}
// CHECK: !8 = !DISubrange(lowerBound: -1, upperBound: !9, stride: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
// CHECK: !9 = distinct !DIGlobalVariable(name: "g", scope: !2, file: !3, line: 5, type: !6, isLocal: false, isDefinition: false)
// CHECK: !10 = !DISubrange(count: !11)
// CHECK: !11 = !DILocalVariable(name: "n", scope: !12, file: !3, line: 3, type: !6)
// CHECK: !12 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 1, type: !13, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
// CHECK: !13 = !DISubroutineType(cc: DW_CC_normal, types: !14)
// CHECK: !14 = !{!6, !6}
// CHECK: !15 = !DISubrange()

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
#variable = #llvm.di_local_variable<scope = #main, name = "n", file = #file, line = 3, type = #int>
llvm.mlir.global @g(0 : i32) {dbg_exprs = [#llvm.di_global_variable_expression<var = #llvm.di_global_variable<name = "g", file = #file, line = 5, scope = #unit, type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #int, dataLocation = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_deref]>, rank = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_deref]>, allocated = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_deref]>, associated = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_deref]>, elements = #llvm.di_generic_subrange<count = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_deref]>, lowerBound = #variable, stride = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_deref]>>>>, expr = <>>]} : i32
// CHECK: @g = global i32 0, !dbg !0
// CHECK: !llvm.dbg.cu = !{!2}
// CHECK: !0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
// CHECK: !1 = distinct !DIGlobalVariable(name: "g", scope: !2, file: !3, line: 5, type: !5, isLocal: false, isDefinition: false)
// CHECK: !2 = distinct !DICompileUnit(language: DW_LANG_C, file: !3, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4)
// CHECK: !3 = !DIFile(filename: "a.cu", directory: "/src")
// CHECK: !4 = !{!0}
// CHECK: !5 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, elements: !7, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref), associated: !DIExpression(DW_OP_push_object_address, DW_OP_deref), allocated: !DIExpression(DW_OP_push_object_address, DW_OP_deref), rank: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
// CHECK: !6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
// CHECK: !7 = !{!8}
// CHECK: !8 = !DIGenericSubrange(count: !DIExpression(DW_OP_push_object_address, DW_OP_deref), lowerBound: !9, stride: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
// CHECK: !9 = !DILocalVariable(name: "n", scope: !10, file: !3, line: 3, type: !6)
// CHECK: !10 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 1, type: !11, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
// CHECK: !11 = !DISubroutineType(cc: DW_CC_normal, types: !12)
// CHECK: !12 = !{!6, !6}

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
#variable = #llvm.di_local_variable<scope = #main, name = "n", file = #file, line = 3, type = #int>
llvm.mlir.global @g(0 : i32) {dbg_exprs = [#llvm.di_global_variable_expression<var = #llvm.di_global_variable<name = "g", file = #file, line = 5, scope = #unit, type = #llvm.di_string_type<tag = DW_TAG_string_type, name = "s", sizeInBits = 32, alignInBits = 8, stringLength = #variable, stringLengthExp = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_deref]>, stringLocationExp = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_deref]>, encoding = DW_ATE_ASCII>>, expr = <>>]} : i32
// CHECK: @g = global i32 0, !dbg !0
// CHECK: !llvm.dbg.cu = !{!2}
// CHECK: !0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
// CHECK: !1 = distinct !DIGlobalVariable(name: "g", scope: !2, file: !3, line: 5, type: !5, isLocal: false, isDefinition: false)
// CHECK: !2 = distinct !DICompileUnit(language: DW_LANG_C, file: !3, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4)
// CHECK: !3 = !DIFile(filename: "a.cu", directory: "/src")
// CHECK: !4 = !{!0}
// CHECK: !5 = !DIStringType(name: "s", stringLength: !6, stringLengthExpression: !DIExpression(DW_OP_push_object_address, DW_OP_deref), stringLocationExpression: !DIExpression(DW_OP_push_object_address, DW_OP_deref), size: 32, align: 8, encoding: DW_ATE_ASCII)
// CHECK: !6 = !DILocalVariable(name: "n", scope: !7, file: !3, line: 3, type: !10)
// CHECK: !7 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 1, type: !8, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
// CHECK: !8 = !DISubroutineType(cc: DW_CC_normal, types: !9)
// CHECK: !9 = !{!10, !10}
// CHECK: !10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
llvm.mlir.global @g(0 : i32) {dbg_exprs = [#llvm.di_global_variable_expression<var = #llvm.di_global_variable<name = "g", file = #file, line = 5, scope = #llvm.di_namespace<name = "n", scope = #file, exportSymbols = true>, type = #int>, expr = <>>]} : i32
// CHECK: @g = global i32 0, !dbg !0
// CHECK: !0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
// CHECK: !1 = distinct !DIGlobalVariable(name: "g", scope: !2, file: !3, line: 5, type: !4, isLocal: false, isDefinition: false)
// CHECK: !2 = !DINamespace(name: "n", scope: !3, exportSymbols: true)
// CHECK: !3 = !DIFile(filename: "a.cu", directory: "/src")
// CHECK: !4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
llvm.mlir.global @g(0 : i32) {dbg_exprs = [#llvm.di_global_variable_expression<var = #llvm.di_global_variable<name = "g", file = #file, line = 5, scope = #llvm.di_module<file = #file, scope = #unit, name = "m", configMacros = "-DA", includePath = "/i", apinotes = "/n", line = 4, isDecl = true>, type = #int>, expr = <>>]} : i32
// CHECK: @g = global i32 0, !dbg !0
// CHECK: !llvm.dbg.cu = !{!4}
// CHECK: !0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
// CHECK: !1 = distinct !DIGlobalVariable(name: "g", scope: !2, file: !3, line: 5, type: !6, isLocal: false, isDefinition: false)
// CHECK: !2 = !DIModule(scope: !4, name: "m", configMacros: "-DA", includePath: "/i", apinotes: "/n", file: !3, line: 4, isDecl: true)
// CHECK: !3 = !DIFile(filename: "a.cu", directory: "/src")
// CHECK: !4 = distinct !DICompileUnit(language: DW_LANG_C, file: !3, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !5)
// CHECK: !5 = !{!0}
// CHECK: !6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
#global = #llvm.di_global_variable<scope = #unit, name = "g", file = #file, line = 5, type = #int>
llvm.mlir.global @g(0 : i32) {dbg_exprs = [#llvm.di_global_variable_expression<var = #llvm.di_global_variable<name = "g", file = #file, line = 5, scope = #llvm.di_common_block<scope = #main, decl = #global, name = "c", file = #file, line = 3>, type = #int>, expr = <>>]} : i32
// CHECK: @g = global i32 0, !dbg !0
// CHECK: !llvm.dbg.cu = !{!8}
// CHECK: !0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
// CHECK: !1 = distinct !DIGlobalVariable(name: "g", scope: !2, file: !4, line: 5, type: !7, isLocal: false, isDefinition: false)
// CHECK: !2 = !DICommonBlock(scope: !3, declaration: !10, name: "c", file: !4, line: 3)
// CHECK: !3 = distinct !DISubprogram(name: "main", scope: !4, file: !4, line: 1, type: !5, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8)
// CHECK: !4 = !DIFile(filename: "a.cu", directory: "/src")
// CHECK: !5 = !DISubroutineType(cc: DW_CC_normal, types: !6)
// CHECK: !6 = !{!7, !7}
// CHECK: !7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
// CHECK: !8 = distinct !DICompileUnit(language: DW_LANG_C, file: !4, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !9)
// CHECK: !9 = !{!0}
// CHECK: !10 = distinct !DIGlobalVariable(name: "g", scope: !8, file: !4, line: 5, type: !7, isLocal: false, isDefinition: false)

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  llvm.return loc("a.cu":3:4)
} loc(fused<#llvm.di_subprogram<recId = distinct[8]<>, id = distinct[9]<>, compileUnit = #unit, subprogramFlags = Definition, type = #signature, retainedNodes = [#llvm.di_local_variable<scope = #llvm.di_subprogram<recId = distinct[8]<>, isRecSelf = true>, name = "v">, #llvm.di_label<scope = #llvm.di_subprogram<recId = distinct[8]<>, isRecSelf = true>, name = "l", file = #file, line = 2>, #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #llvm.di_subprogram<recId = distinct[8]<>, isRecSelf = true>, entity = #llvm.di_module<name = "m">, file = #file, line = 2, name = "i">]>>["a.cu":1:1])
// CHECK: define void @test(i32 %0, ptr %1) !dbg !3 {
// CHECK: ret void, !dbg !12
// CHECK: !llvm.dbg.cu = !{!0}
// CHECK: !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
// CHECK: !1 = !DIFile(filename: "a.cu", directory: "/src")
// CHECK: !3 = distinct !DISubprogram(scope: null, type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !7)
// CHECK: !4 = !DISubroutineType(cc: DW_CC_normal, types: !5)
// CHECK: !5 = !{!6, !6}
// CHECK: !6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
// CHECK: !7 = !{!8, !9, !10}
// CHECK: !8 = !DILocalVariable(name: "v", scope: !3)
// CHECK: !9 = !DILabel(scope: !3, name: "l", file: !1, line: 2)
// CHECK: !10 = !DIImportedEntity(tag: DW_TAG_imported_module, name: "i", scope: !3, entity: !11, file: !1, line: 2)
// CHECK: !11 = !DIModule(scope: null, name: "m")
// CHECK: !12 = !DILocation(line: 3, column: 4, scope: !3)

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
#block = #llvm.di_lexical_block<scope = #main, file = #file, line = 3, column = 4>
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  llvm.intr.dbg.declare #llvm.di_local_variable<scope = #block, name = "a", arg = 1, alignInBits = 64, flags = "Artificial|ObjectPointer"> = %p : !llvm.ptr loc("a.cu":3:4)
  llvm.return loc("a.cu":3:4)
} loc(fused<#main>["a.cu":1:1])
// CHECK: define void @test(i32 %0, ptr %1) !dbg !3 {
// CHECK: #dbg_declare(ptr %1, !7, !DIExpression(), !9)
// CHECK: ret void, !dbg !9
// CHECK: !llvm.dbg.cu = !{!0}
// CHECK: !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
// CHECK: !1 = !DIFile(filename: "a.cu", directory: "/src")
// CHECK: !3 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 1, type: !4, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
// CHECK: !4 = !DISubroutineType(cc: DW_CC_normal, types: !5)
// CHECK: !5 = !{!6, !6}
// CHECK: !6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
// CHECK: !7 = !DILocalVariable(name: "a", arg: 1, scope: !8, flags: DIFlagArtificial | DIFlagObjectPointer, align: 64)
// CHECK: !8 = distinct !DILexicalBlock(scope: !3, file: !1, line: 3, column: 4)
// CHECK: !9 = !DILocation(line: 3, column: 4, scope: !3)

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
#variable = #llvm.di_local_variable<scope = #main, name = "n", file = #file, line = 3, type = #int>
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  llvm.intr.dbg.value #variable #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_plus_uconst(4), DW_OP_stack_value]> = %a : i32 loc("a.cu":3:4)
  llvm.return loc("a.cu":3:4)
} loc(fused<#main>["a.cu":1:1])
// CHECK: define void @test(i32 %0, ptr %1) !dbg !3 {
// CHECK: #dbg_value(i32 %0, !7, !DIExpression(DW_OP_LLVM_convert, 16, DW_ATE_signed, DW_OP_plus_uconst, 4, DW_OP_stack_value), !8)
// CHECK: ret void, !dbg !8
// CHECK: !llvm.dbg.cu = !{!0}
// CHECK: !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
// CHECK: !1 = !DIFile(filename: "a.cu", directory: "/src")
// CHECK: !3 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 1, type: !4, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
// CHECK: !4 = !DISubroutineType(cc: DW_CC_normal, types: !5)
// CHECK: !5 = !{!6, !6}
// CHECK: !6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
// CHECK: !7 = !DILocalVariable(name: "n", scope: !3, file: !1, line: 3, type: !6)
// CHECK: !8 = !DILocation(line: 3, column: 4, scope: !3)

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  llvm.intr.dbg.label #llvm.di_label<scope = #main, name = "l", file = #file, line = 2> loc("a.cu":3:4)
  llvm.return loc("a.cu":3:4)
} loc(fused<#main>["a.cu":1:1])
// CHECK: define void @test(i32 %0, ptr %1) !dbg !3 {
// CHECK: #dbg_label(!7, !8)
// CHECK: ret void, !dbg !8
// CHECK: !llvm.dbg.cu = !{!0}
// CHECK: !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
// CHECK: !1 = !DIFile(filename: "a.cu", directory: "/src")
// CHECK: !3 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 1, type: !4, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
// CHECK: !4 = !DISubroutineType(cc: DW_CC_normal, types: !5)
// CHECK: !5 = !{!6, !6}
// CHECK: !6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
// CHECK: !7 = !DILabel(scope: !3, name: "l", file: !1, line: 2)
// CHECK: !8 = !DILocation(line: 3, column: 4, scope: !3)

// -----

#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized", type = #signature>
#earlier = loc("a.cu":8:9)
llvm.func @test(%a: i32, %p: !llvm.ptr) {
  llvm.br ^b {loop_annotation = #llvm.loop_annotation<mustProgress = true, startLoc = loc(fused<#main>[#earlier]), endLoc = loc(fused<#main>[#earlier])>} loc("a.cu":3:4)
^b:
  llvm.return loc("a.cu":3:4)
} loc(fused<#main>["a.cu":1:1])
// CHECK: define void @test(i32 %0, ptr %1) !dbg !3 {
// CHECK: br label %3, !dbg !7, !llvm.loop !8
// CHECK: 3:
// CHECK: ret void, !dbg !7
// CHECK: !llvm.dbg.cu = !{!0}
// CHECK: !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
// CHECK: !1 = !DIFile(filename: "a.cu", directory: "/src")
// CHECK: !3 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 1, type: !4, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
// CHECK: !4 = !DISubroutineType(cc: DW_CC_normal, types: !5)
// CHECK: !5 = !{!6, !6}
// CHECK: !6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
// CHECK: !7 = !DILocation(line: 3, column: 4, scope: !3)
// CHECK: !8 = distinct !{!8, !9, !9, !10}
// CHECK: !9 = !DILocation(line: 8, column: 9, scope: !3)
// CHECK: !10 = !{!"llvm.loop.mustprogress"}

// -----

// As --mlir-print-local-scope prints it: no aliases, and no name where a field has only one kind.
llvm.func @inline() {
  llvm.return
} loc(fused<#llvm.di_subprogram<id = distinct[1]<>, compileUnit = <id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = <"a.cu" in "/src">, isOptimized = true, emissionKind = Full>, name = "inline", subprogramFlags = Definition, type = <callingConvention = DW_CC_normal>>>["a.cu":1:1])
// CHECK-LABEL: define void @inline() !dbg
// CHECK: [[UNIT:![0-9]+]] = distinct !DICompileUnit(language: DW_LANG_C,
// CHECK: !DIFile(filename: "a.cu", directory: "/src")
// CHECK: distinct !DISubprogram(name: "inline", {{.*}} unit: [[UNIT]])
// CHECK: !DISubroutineType(cc: DW_CC_normal,
