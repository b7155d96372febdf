// EXPECT: ok retainedNodes:
// EXPECT: ok !DIImportedEntity(
// A subprogram that holds only a recId stands for the enclosing one that has it.
#file = #llvm.di_file<"k.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C_plus_plus, file = #file, isOptimized = true, emissionKind = Full>
#space = #llvm.di_namespace<name = "cg", exportSymbols = false>
#back = #llvm.di_subprogram<recId = distinct[1]<>>
#using = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #back, entity = #space, file = #file, line = 4>
#type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal>
#k = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "k", file = #file, subprogramFlags = Definition, type = #type, retainedNodes = #using>
llvm.func @k() {
  llvm.return loc("k.cu":5:1)
} loc(fused<#k>["k.cu":3:1])
