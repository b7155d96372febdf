// EXPECT: error (it concerns: call sites)
#f = #llvm.di_file<"a.cu" in "/">
#cu = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #f, isOptimized = true, emissionKind = Full>
#sp = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #cu, scope = #f, name = "k", file = #f, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>
#l0 = loc(fused<#sp>["a":1:1])
#l1 = loc(callsite(#l0 at #l0))
#l2 = loc(callsite(#l1 at #l1))
#l3 = loc(callsite(#l2 at #l2))
#l4 = loc(callsite(#l3 at #l3))
#l5 = loc(callsite(#l4 at #l4))
#l6 = loc(callsite(#l5 at #l5))
#l7 = loc(callsite(#l6 at #l6))
#l8 = loc(callsite(#l7 at #l7))
#l9 = loc(callsite(#l8 at #l8))
#l10 = loc(callsite(#l9 at #l9))
#l11 = loc(callsite(#l10 at #l10))
#l12 = loc(callsite(#l11 at #l11))
#l13 = loc(callsite(#l12 at #l12))
#l14 = loc(callsite(#l13 at #l13))
#l15 = loc(callsite(#l14 at #l14))
#l16 = loc(callsite(#l15 at #l15))
llvm.func @k() {
  llvm.return loc(#l16)
} loc(#l0)
