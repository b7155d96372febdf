"""What only the newest MLIR has, and what only MLIR 19 to 21 have."""

from itertools import product

from xdsl_nvvm.versions import Version

from ..case import generic, mistyped, struct
from ._modules import function, lines, module, whole

FAST = "#llvm.fastmath<nnan, contract>"
UNIT = """#f = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = {}, file = #f,
  isOptimized = true, emissionKind = Full>
#s = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "f", file = #f,
  subprogramFlags = Definition, type = <>>
"""

NEWEST_OPS = """
    %0 = llvm.load %p noundef : !llvm.ptr -> f32
    %0 = llvm.load volatile %p invariant invariant_group noundef range<i32, 0, 5>
        <alignment = 4, nontemporal> : !llvm.ptr -> i32
    %0 = llvm.load %p range<i8, -3, 5> : !llvm.ptr -> vector<2xi8>
    %0 = llvm.load %p range<i32, 0, 5> : !llvm.ptr -> i64
    %0 = llvm.load %p range<i32, 0, 5> : !llvm.ptr -> f32
    %0 = llvm.load %p range<i32, -1, -1> : !llvm.ptr -> i32
    %0 = llvm.load %p dereferenceable<bytes = 4> noundef : !llvm.ptr -> !llvm.ptr
    %0 = llvm.atomicrmw volatile ignore_denormal_mode fadd %p, %f32 monotonic : !llvm.ptr, f32
    %0 = llvm.atomicrmw ignore_denormal_mode add %p, %i32 monotonic : !llvm.ptr, i32
    llvm.inline_asm has_side_effects convergent "bar.sync $0;", "r" %i32 : (i32) -> ()
    llvm.call %p() {uniform_work_group_size} : !llvm.ptr, () -> ()
    %m = llvm.mlir.poison : vector<4xi1> %0 = llvm.intr.masked.load(%p, %m), alignment(8)
        <alias_scopes = [#llvm.alias_scope<id = "a", domain = <id = "d">>]>
        : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
    %m = llvm.mlir.poison : vector<4xi1> llvm.intr.masked.scatter(%vf, %vp, %m)
        <access_groups = [#llvm.access_group<id = distinct[0]<>>]>
        : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
    llvm.br ^a loop_annotation = #llvm.loop_annotation<mustProgress = true, align = 16> ^a:
    llvm.br ^a loop_annotation = <mustProgress = true> ^a:
    llvm.br ^a loop_annotation = #llvm.loop_annotation<id = distinct[0]<>> ^a:
        llvm.br ^b loop_annotation = #llvm.loop_annotation<id = distinct[1]<>> ^b:
"""
NEWEST_ITEMS = """
    llvm.mlir.global @g(1.00000005960464477539062500001 : f32) : f32
    llvm.mlir.global @g(1.000000059604644775390625 : f32) : f32
    llvm.mlir.global external thread_local(initialexec) local_unnamed_addr constant @g() : i32
    llvm.mlir.global external thread_local(localdynamic) @g() : i32
    llvm.mlir.global external thread_local(localexec) @g() : i32
    llvm.mlir.global external thread_local(far) @g() : i32
    llvm.mlir.global @t() : i32 llvm.mlir.alias external thread_local(localexec) @a : i32 {
        %0 = llvm.mlir.addressof @t : !llvm.ptr llvm.return %0 : !llvm.ptr }
    llvm.mlir.global @t() : i32 llvm.mlir.global @g(1 : i32) {associated = @t} : i32
    llvm.mlir.global @g(1 : i32) {associated = @missing} : i32
    llvm.mlir.global @g() {absolute_symbol = [0, 100]} : i32
    llvm.mlir.global @g() {absolute_symbol = [0]} : i32
    llvm.comdat "private" @c { llvm.comdat_selector "private" @g any }
    llvm.func @f() attributes {disable_tail_calls = true, uniform_work_group_size,
        sample_profile_suffix_elision_policy = "selected"} { llvm.return }
    llvm.func @f() attributes {disable_tail_calls = false, uniform_work_group_size} { llvm.return }
    llvm.func @f() attributes {disable_tail_calls = true, uniform_work_group_size}
    llvm.func @f() attributes {function_metadata = [#llvm.func_metadata<"a b", <#llvm.md_null<1>,
        #llvm.md_addrspacecast<#llvm.md_global_value<@f>, 1>>>]} { llvm.return }
    llvm.func @f() attributes {function_metadata = [#llvm.func_metadata<"a", <>>,
        #llvm.func_metadata<"a", <#llvm.md_string<"again">>>]}
    llvm.func @f(!llvm.ptr {llvm.nofreeobj})
    llvm.mlir.global @t() : i64 llvm.mlir.global @g() : !llvm.ptr {
        %0 = llvm.mlir.addressof @t : !llvm.ptr
        %1 = llvm.getelementptr inrange <i64, -4, 8> %0[4] : (!llvm.ptr) -> !llvm.ptr, i8
        llvm.return %1 : !llvm.ptr }
"""
OLD_ITEMS = {
    Version.MLIR_19: """
    llvm.func @f(!llvm.vec<4 x ptr>, !llvm.array<2 x vec<2 x ptr<3>>>, !llvm.vec<? x 4 x ptr<1>>)
    llvm.func @f() attributes {memory = #llvm.memory_effects<other = none, argMem = read,
        inaccessibleMem = none>}
    llvm.mlir.global @g() {dbg_expr = #llvm.di_global_variable_expression<var = <name = "g",
        file = <"a" in "b">, line = 1, type = #llvm.di_composite_type<tag = DW_TAG_structure_type,
        recId = distinct[3]<>, elements = #llvm.di_derived_type<tag = DW_TAG_member,
        baseType = #llvm.di_composite_type<tag = DW_TAG_null, recId = distinct[3]<>>>>>, expr = <>>}
        : i32
    """,
    Version.MLIR_21: """
    llvm.func @f() attributes {unsafe_fp_math = true, approx_func_fp_math = false} { llvm.return }
    llvm.func @f(%n: i32) { %p = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
        llvm.intr.lifetime.start 4, %p : !llvm.ptr llvm.intr.lifetime.end -1, %p : !llvm.ptr
        llvm.return }
    """,
    Version.MLIR_22: """
    llvm.func @f(!ptr.ptr<#llvm.address_space<3>>) -> !ptr.ptr<#llvm.address_space<0>>
    llvm.func @f(!ptr.ptr<#nvvm.memory_space<shared>>, !ptr.ptr<#nvvm.memory_space<global>>)
    llvm.func @f(!ptr.ptr<#nvvm.memory_space<generic>>, !ptr.ptr<#nvvm.memory_space<local>>)
    llvm.func @f(!ptr.ptr<#nvvm.memory_space<constant>>, !ptr.ptr<#nvvm.memory_space<tensor>>)
    llvm.func @f(!ptr.ptr<#nvvm.memory_space<shared_cluster>>)
    llvm.func @f(!ptr.ptr<#ptr.generic_space>)
    """,
}
CONSTRAINED_EXACTLY = """
    ceil floor round roundeven trunc lround llround fptosi fptoui maximum maxnum minimum minnum
    fcmp fcmps
""".split()
CONSTRAINED = {
    "acos asin atan cos cosh exp exp2 log log10 log2 nearbyint rint sin sinh sqrt tan tanh": [
        "f32"
    ],
    "ceil floor round roundeven trunc lrint llrint lround llround fptosi fptoui": ["f32"],
    "atan2 pow maximum maxnum minimum minnum fadd fcmp fcmps": ["f32", "f32"],
    "ldexp powi": ["f32", "i32"],
}


@whole
def cases():
    yield from (function("newest op", text) for text in lines(NEWEST_OPS))
    yield from (module("newest item", text) for text in lines(NEWEST_ITEMS))
    for version, texts in OLD_ITEMS.items():
        yield from (module("old item", text)._replace(only=version) for text in lines(texts))
    for language in (
        "language = DW_LANG_C",
        "language = DW_LANG_C, dialect = DW_LLVM_LANG_DIALECT_tile",
        "name = DW_LNAME_C, version = 201112",
        "name = DW_LNAME_C, language = DW_LANG_C",
    ):
        before = UNIT.format(f"#llvm.di_source_language_name<{language}>")
        text = 'llvm.func @f() { llvm.return loc("a":2:1) } loc(fused<#s>["a":1:1])'
        yield module("source language", text, before=before)._replace(summary=language)
    yield from intrinsics()


def intrinsics():
    for name, type in product("clmul pdep pext smulh umulh".split(), ("i64", "vector<2xi8>")):
        yield from mistyped(f"llvm.intr.{name}", [type, type], type)
    for which, flags in product(("maximumnum", "minimumnum"), (None, FAST)):
        yield from mistyped(f"llvm.intr.{which}", ["f64", "f64"], "f64", fastmathFlags=flags)
        reduce = f"llvm.intr.vector.reduce.f{which}"
        yield from mistyped(reduce, ["vector<3xf16>"], "f16", fastmathFlags=flags)
    yield from mistyped("llvm.intr.modf", ["f32"], struct("f32", "f32"))
    yield generic("llvm.intr.vector.repeat", ["vector<2xf32>"], "vector<[2]xf32>")
    for names, operands in CONSTRAINED.items():
        for name, result, flags in product(names.split(), ("f32", "i64", "i1"), (None, FAST)):
            rounds = name not in CONSTRAINED_EXACTLY
            yield generic(
                f"llvm.intr.experimental.constrained.{name}",
                operands,
                result,
                roundingmode="2" if rounds else None,
                fpExceptionBehavior="1",
                predicate="9" if "cmp" in name else None,
                fastmathFlags=flags if result == "f32" else None,
            )
