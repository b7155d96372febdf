import re

from ._modules import lines, module

ALIASES = """
#file = #llvm.di_file<"a.cu" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file,
  producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32,
  encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main",
  file = #file, line = 1, scopeLine = 2, subprogramFlags = "Definition|Optimized",
  type = #signature>
#callee = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file,
  name = "callee", file = #file, line = 20, subprogramFlags = Definition, type = #signature>
#block = #llvm.di_lexical_block<scope = #main, file = #file, line = 3, column = 4>
#variable = #llvm.di_local_variable<scope = #main, name = "n", file = #file, line = 3, type = #int>
#global = #llvm.di_global_variable<scope = #unit, name = "g", file = #file, line = 5, type = #int>
#earlier = loc("a.cu":8:9)
"""
INLINED = 'fused<#callee>["b.cu":21:2]'
LOCATIONS = f"""
    unknown
    "a.cu":3:4
    "a.cu":3
    "a.cu":0:0
    "a.cu":3:4 to :9
    "a.cu":3:4 to 5:6
    "a.cu":3:70000
    "a.cu":4294967295:1
    "other.cu":3:4
    "name"
    "name"("a.cu":3:4)
    #earlier
    #later
    #missing
    fused[]
    fused<#block>[]
    fused<#block>[unknown]
    fused<#block>["a.cu":3:4]
    fused<"note">["a.cu":3:4]
    fused<#file>["a.cu":3:4]
    fused["a.cu":3:4, "a.cu":3:4]
    fused["a.cu":3:4, "a.cu":3:8]
    fused["a.cu":3:4, "a.cu":5:4]
    fused["a.cu":3:4, unknown]
    fused[unknown, "a.cu":3:4]
    fused["name", "a.cu":3:4]
    fused["a.cu":3:4, "name"]
    fused[fused<#block>["a.cu":3:4], "a.cu":3:4]
    fused<#llvm.di_lexical_block_file<scope = #block, file = #file, discriminator = 2>>["a.cu":3:4]
    {INLINED}
    callsite({INLINED} at "a.cu":3:4)
    callsite({INLINED} at unknown)
    callsite("b.cu":21:2 at "a.cu":3:4)
    callsite(unknown at "a.cu":3:4)
    callsite({INLINED} at callsite({INLINED} at #earlier))
    callsite(callsite({INLINED} at {INLINED}) at #earlier)
    fused[callsite({INLINED} at #earlier), callsite({INLINED} at "a.cu":8:1)]
    fused[callsite({INLINED} at #earlier), "a.cu":8:9]
    fused[callsite({INLINED} at #earlier), callsite(fused<#callee>["b.cu":21:7] at #earlier)]
    callsite("a.cu":3:4)
"""
SELF = "#llvm.di_composite_type<recId = distinct[5]<>, isRecSelf = true>"
ARRAY = "composite_type<tag = DW_TAG_array_type, baseType = #int"
EXPRESSION = "#llvm.di_expression<[DW_OP_push_object_address, DW_OP_deref]>"
TYPES = f"""
    null_type
    basic_type<tag = DW_TAG_unspecified_type, name = "decltype(nullptr)">
    basic_type<tag = DW_TAG_base_type, name = "a\\22\\FF", sizeInBits = 0, encoding = DW_ATE_float>
    basic_type<tag = DW_TAG_base_type, encoding = DW_ATE_nonsense>
    basic_type<tag = DW_TAG_nonsense>
    basic_type<name = "untagged">
    derived_type<tag = DW_TAG_pointer_type, baseType = #int, sizeInBits = 64, alignInBits = 32,
        offsetInBits = 8, dwarfAddressSpace = 0>
    derived_type<tag = DW_TAG_pointer_type>
    derived_type<tag = DW_TAG_typedef, name = "t", file = #file, line = 2, scope = #file,
        baseType = #int, flags = "Public|Artificial">
    derived_type<tag = DW_TAG_ptr_to_member_type, baseType = #int, extraData = #int>
    derived_type<tag = DW_TAG_member, baseType = #int, flags = BitField, extraData = 8 : i64>
    composite_type<tag = DW_TAG_structure_type, name = "s", file = #file, line = 2, scope = #unit,
        flags = "TypePassByValue|NonTrivial", sizeInBits = 64, alignInBits = 32, elements =
        #llvm.di_derived_type<tag = DW_TAG_member, name = "a", baseType = #int, offsetInBits = 32>>
    composite_type<tag = DW_TAG_class_type, name = "c", flags = FwdDecl, identifier = "_ZTS1c">
    composite_type<tag = DW_TAG_union_type>
    composite_type<tag = DW_TAG_enumeration_type, name = "e", baseType = #int, flags = EnumClass>
    composite_type<tag = DW_TAG_variant_part, discriminator = #llvm.di_derived_type<
        tag = DW_TAG_member, baseType = #int>>
    composite_type<recId = distinct[5]<>, tag = DW_TAG_structure_type, name = "list", elements =
        #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = {SELF}>>
    composite_type<recId = distinct[5]<>, tag = DW_TAG_array_type, baseType = {SELF}>
    composite_type<recId = distinct[5]<>, tag = DW_TAG_structure_type, name = "outer", elements =
        #llvm.di_composite_type<recId = distinct[6]<>, tag = DW_TAG_class_type, scope = {SELF},
        baseType = #llvm.di_composite_type<recId = distinct[6]<>, isRecSelf = true>>,
        #llvm.di_subprogram<scope = {SELF}, name = "method", subprogramFlags = Optimized,
        type = #llvm.di_subroutine_type<types = #llvm.di_null_type, {SELF}>>>
    composite_type<recId = distinct[5]<>, isRecSelf = true>
    {ARRAY}, flags = Vector, elements = #llvm.di_subrange<count = 4 : i64>>
    {ARRAY}, elements = #llvm.di_subrange<lowerBound = -1 : i32, upperBound = #global,
        stride = {EXPRESSION}>, #llvm.di_subrange<count = #variable>, #llvm.di_subrange<>>
    {ARRAY}, dataLocation = {EXPRESSION}, rank = {EXPRESSION}, allocated = {EXPRESSION},
        associated = {EXPRESSION}, elements = #llvm.di_generic_subrange<count = {EXPRESSION},
        lowerBound = #variable, stride = {EXPRESSION}>>
    string_type<tag = DW_TAG_string_type, name = "s", sizeInBits = 32, alignInBits = 8,
        stringLength = #variable, stringLengthExp = {EXPRESSION},
        stringLocationExp = {EXPRESSION}, encoding = DW_ATE_ASCII>
    string_type<tag = DW_TAG_string_type>
    subroutine_type<>
    subroutine_type<types = #llvm.di_null_type>
    subroutine_type<callingConvention = DW_CC_nocall, types = #llvm.di_null_type, #int>
    file<"a" in "b">
"""
SCOPES = """
    namespace<name = "n", scope = #file, exportSymbols = true>
    namespace<exportSymbols = false>
    module<file = #file, scope = #unit, name = "m", configMacros = "-DA", includePath = "/i",
        apinotes = "/n", line = 4, isDecl = true>
    module<name = "m">
    common_block<scope = #main, decl = #global, name = "c", file = #file, line = 3>
    file<"" in "">
    compile_unit<id = distinct[7]<>, sourceLanguage = DW_LANG_C_plus_plus_14, file = #file,
        isOptimized = false, emissionKind = None, nameTableKind = GNU, splitDebugFilename = "a.dwo">
    compile_unit<id = distinct[7]<>, sourceLanguage = DW_LANG_Rust, file = #file,
        isOptimized = false, emissionKind = DebugDirectivesOnly, isDebugInfoForProfiling = true,
        nameTableKind = None>
    compile_unit<id = distinct[7]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false,
        emissionKind = LineTablesOnly, importedEntities = #llvm.di_imported_entity<
        tag = DW_TAG_imported_declaration, scope = #file, entity = #int>>
    compile_unit<id = distinct[7]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false>
    compile_unit<id = distinct[7]<>, file = #file, isOptimized = false, emissionKind = Full>
"""
ITSELF = "#llvm.di_subprogram<recId = distinct[8]<>, isRecSelf = true>"
DEFINITION = "id = distinct[9]<>, compileUnit = #unit, subprogramFlags = Definition"
SUBPROGRAMS = f"""
    {DEFINITION}
    {DEFINITION}, name = "f", linkageName = "_Z1fv", type = #signature
    {DEFINITION}, type = #signature, annotations = #llvm.di_annotation<name = "a", value = "b">
    recId = distinct[8]<>, {DEFINITION}, type = #signature, retainedNodes =
        #llvm.di_local_variable<scope = {ITSELF}, name = "v">,
        #llvm.di_label<scope = {ITSELF}, name = "l", file = #file, line = 2>,
        #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = {ITSELF},
        entity = #llvm.di_module<name = "m">, file = #file, line = 2, name = "i">
    id = distinct[9]<>, compileUnit = #unit, type = #signature,
        subprogramFlags = "LocalToUnit|Definition|Pure|Elemental|Recursive|MainSubprogram"
    compileUnit = #unit, subprogramFlags = Definition, type = #signature
    name = "declared", subprogramFlags = "Virtual|Deleted", type = #signature
    name = "declared", type = #signature
    id = distinct[9]<>, subprogramFlags = Definition, type = #signature
    subprogramFlags = Defined
"""
HERE = 'loc("a.cu":3:4)'
LOOP = "#llvm.loop_annotation<mustProgress = true, startLoc = {0}, endLoc = {0}>"
BODIES = f"""
    llvm.intr.dbg.value #variable = %a : i32 {HERE}
    llvm.intr.dbg.value #variable = %a : i32 loc(unknown)
    llvm.intr.dbg.value #variable = %a : i32
    llvm.intr.dbg.value #variable = %a : i32 loc({INLINED})
    llvm.intr.dbg.value #int = %a : i32 {HERE}
    %c = llvm.mlir.constant(1.5 : f32) : f32 llvm.intr.dbg.value #variable = %c : f32 {HERE}
    llvm.intr.dbg.declare #variable = %p : !llvm.ptr {HERE}
    llvm.intr.dbg.declare #variable = %a : i32 {HERE}
    llvm.intr.dbg.declare #llvm.di_local_variable<scope = #block, name = "a", arg = 1,
        alignInBits = 64, flags = "Artificial|ObjectPointer"> = %p : !llvm.ptr {HERE}
    llvm.intr.dbg.value #variable #llvm.di_expression<[DW_OP_LLVM_fragment(0, 16)]>
        = %a : i32 {HERE}
    llvm.intr.dbg.value #variable #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed),
        DW_OP_plus_uconst(4), DW_OP_stack_value]> = %a : i32 {HERE}
    llvm.intr.dbg.value #variable #llvm.di_expression<[DW_OP_consts(18446744073709551615)]> = %a
        : i32 {HERE}
    llvm.intr.dbg.value #variable #llvm.di_expression<> = %a : i32 {HERE}
    llvm.intr.dbg.value #variable #llvm.di_expression<[DW_OP_nonsense]> = %a : i32 {HERE}
    llvm.intr.dbg.label #llvm.di_label<scope = #main, name = "l", file = #file, line = 2> {HERE}
    llvm.intr.dbg.label #llvm.di_label<scope = #block, name = "l"> {HERE}
    %0 = llvm.add %a, %a : i32 llvm.call @case(%0, %p) : (i32, !llvm.ptr) -> ()
    llvm.call @case(%a, %p) : (i32, !llvm.ptr) -> () loc(unknown)
    llvm.br ^b(%a : i32) {HERE} ^b(%x: i32 loc("a.cu":5:6)):
    llvm.br ^b(%a, %a : i32, i32) ^b(%x: i32, %y: i32):
    llvm.br ^b {{loop_annotation = {LOOP.format("loc(fused<#main>[#earlier])")}}} {HERE} ^b:
    llvm.br ^b {{loop_annotation = {LOOP.format("loc(fused<#file>[#earlier])")}}} {HERE} ^b:
"""


def defined(kind, summary, body, subprogram="#main"):
    text = (
        f"llvm.func @case(%a: i32, %p: !llvm.ptr) {{\n{body}\nllvm.return {HERE}\n}}"
        f' loc(fused<{subprogram}>["a.cu":1:1])'
    )
    case = module(kind, text, before=ALIASES, after='#later = loc("a.cu":6:7)')
    return case._replace(summary=summary)


def described(kind, summary, fields):
    variable = f'#llvm.di_global_variable<name = "g", file = #file, line = 5, {fields}>'
    expression = f"#llvm.di_global_variable_expression<var = {variable}, expr = <>>"
    text = f"llvm.mlir.global @g(0 : i32) {{dbg_exprs = [{expression}]}} : i32"
    return module(kind, text, before=ALIASES)._replace(summary=summary)


def cases():
    for place in lines(LOCATIONS):
        yield defined("location", place, f"%0 = llvm.add %a, %a : i32 loc({place})")
        text = f"llvm.func @case() {{\nllvm.return loc({place})\n}}"
        yield module("location", text, before=ALIASES, after="#later = loc(unknown)")
        text = f"llvm.func @case() {{\nllvm.return {HERE}\n}} loc({place})"
        yield module("location", text, before=ALIASES, after="#later = loc(fused<#main>[#earlier])")
    for type in lines(TYPES):
        yield described("debug type", type, f"scope = #unit, type = #llvm.di_{type}")
    for scope in lines(SCOPES):
        yield described("debug scope", scope, f"scope = #llvm.di_{scope}, type = #int")
    for fields, only in (
        ('linkageName = "_g", isLocalToUnit = true, isDefined = true, alignInBits = 8', None),
        ("scope = #main", 22),  # LLVM 24 lists a function's static variables in the function
    ):
        yield described("debug global", fields, f"{fields}, type = #int")._replace(only=only)
    for fields in lines(SUBPROGRAMS):
        # MLIR 24 puts the retained nodes in brackets.
        for spelled in (fields, re.sub("retainedNodes = (.*)", r"retainedNodes = [\1]", fields)):
            subprogram = f"#llvm.di_subprogram<{spelled}>"
            yield defined("subprogram", spelled, "", subprogram)
            text = f"llvm.func @case() loc(fused<{subprogram}>[#earlier])"
            yield module("subprogram", text, before=ALIASES)
    for body in lines(BODIES):
        yield defined("debug op", body, body)
