from itertools import product

from ._modules import LAYOUT, lines, module

LINKAGES = (
    *("", "external", "private", "internal", "available_externally", "linkonce", "linkonce_odr"),
    *("weak", "weak_odr", "common", "appending", "extern_weak"),
)
QUALIFIERS = ("hidden", "protected", "unnamed_addr", "local_unnamed_addr", "thread_local")
ADDRESS = "%0 = llvm.mlir.addressof @target : !llvm.ptr"
TARGET = "llvm.mlir.global @target(dense<1> : tensor<4xi32>) : !llvm.array<4 x i32>"
COMDAT = "llvm.comdat @table { llvm.comdat_selector @g any llvm.comdat_selector @other largest }"
DEFINED = "llvm.func @f() { llvm.return }"

ITEMS = rf"""
    llvm.mlir.global constant @g("text\00")
    llvm.mlir.global @g(1 : i32)
    llvm.mlir.global @"a b\22\FF"(1 : i32) : i32
    llvm.mlir.global @"0"(1 : i32) : i32
    llvm.mlir.global @""(1 : i32) : i32
    llvm.mlir.global @"\01raw"(1 : i32) : i32
    llvm.mlir.global @g(1 : i32) {{alignment = 64, section = ".a", dso_local}} : i32
    llvm.mlir.global @g(1 : i32) {{alignment = 3}} : i32
    llvm.mlir.global @g(1 : i32) {{externally_initialized, addr_space = 1 : i32}} : i32
    llvm.mlir.global @g(1 : i32) {{addr_space = 3 : i32}} : i32
    llvm.mlir.global @g(0 : i32) {{addr_space = 3 : i32}} : i32
    llvm.mlir.global @g(dense<0.0> : vector<2xf32>) {{addr_space = 3 : i32}} : vector<2xf32>
    llvm.mlir.global internal @g() {{addr_space = 3 : i32}} : !llvm.array<4 x i32>
    llvm.mlir.global @g() {{addr_space = -1 : i32}} : i32
    llvm.mlir.global @g() {{addr_space = 1}} : i32
    llvm.mlir.global @g() {{sym_visibility = "private", tt.note = 1}} : i32
    llvm.mlir.global @g(1 : i32) {{target_specific_attrs = ["a", ["b", "c"], "norecurse"]}} : i32
    llvm.mlir.global @g(1 : i32) : i32 llvm.mlir.global @g(1 : i32) : i32
    llvm.mlir.global @g(1 : i32) : i32 llvm.func @g()
    llvm.mlir.global @g(1 : i32) : i32 {{ %0 = llvm.mlir.zero : i32 llvm.return %0 : i32 }}
    llvm.mlir.global @g() : i32 {{ }}
    llvm.mlir.global @g() : i32 {{ llvm.return }}
    llvm.mlir.global @g() : i32 {{ %0 = llvm.mlir.zero : i64 llvm.return %0 : i64 }}
    llvm.mlir.global @g() : !llvm.ptr {{ %0 = llvm.mlir.addressof @g : !llvm.ptr
        llvm.return %0 : !llvm.ptr }}
    {COMDAT} llvm.mlir.global @g(1 : i32) comdat(@table::@g) : i32
    {COMDAT} llvm.mlir.global @g(1 : i32) comdat(@table::@other) {{alignment = 4}} : i32
    {COMDAT} llvm.mlir.global @g(1 : i32) comdat(@table::@missing) : i32
    {COMDAT} llvm.mlir.global @g(1 : i32) comdat(@table) : i32
    {COMDAT} llvm.func @g() comdat(@table::@g) {{ llvm.return }}
    {COMDAT} llvm.func @g() comdat(@table::@g)
    {COMDAT} llvm.comdat @second {{ llvm.comdat_selector @g any }}
    llvm.comdat @table {{ }}
    llvm.comdat @table {{ llvm.func @f() }}
    llvm.comdat_selector @g any
    {DEFINED} llvm.mlir.global_ctors ctors = [@f], priorities = [1 : i32], data = [#llvm.zero]
    {DEFINED} {TARGET}
        llvm.mlir.global_dtors dtors = [@f, @f], priorities = [2 : i32, -1 : i32],
        data = [@target, #llvm.zero]
    {DEFINED} llvm.mlir.global_ctors ctors = [@f], priorities = [1 : i32], data = [#llvm.zero]
        llvm.mlir.global_ctors ctors = [@f], priorities = [0 : i32], data = [#llvm.zero]
    {DEFINED} llvm.mlir.global_ctors ctors = [@f], priorities = [], data = [#llvm.zero]
    llvm.mlir.global_ctors ctors = [@f], priorities = [1 : i32], data = [#llvm.zero]
    llvm.mlir.global_ctors ctors = [], priorities = [], data = []
    {TARGET} llvm.mlir.global appending @llvm.used() {{section = "llvm.metadata"}}
        : !llvm.array<1 x ptr> {{ {ADDRESS} %1 = llvm.mlir.undef : !llvm.array<1 x ptr>
        %2 = llvm.insertvalue %0, %1[0] : !llvm.array<1 x ptr>
        llvm.return %2 : !llvm.array<1 x ptr> }}
    {TARGET} llvm.mlir.alias external @a : i32 {{ {ADDRESS}
        %1 = llvm.getelementptr %0[1] : (!llvm.ptr) -> !llvm.ptr, i32 llvm.return %1 : !llvm.ptr }}
    {TARGET} llvm.mlir.alias external @a : i32 {{ {ADDRESS}
        %1 = llvm.addrspacecast %0 : !llvm.ptr to !llvm.ptr<1> llvm.return %1 : !llvm.ptr<1> }}
        llvm.func @f() -> !llvm.ptr<1> {{ %0 = llvm.mlir.addressof @a : !llvm.ptr<1>
        llvm.return %0 : !llvm.ptr<1> }}
    llvm.func @target() {{ llvm.return }}
        llvm.mlir.alias external @a {{dso_local}} : !llvm.func<void ()> {{ {ADDRESS}
        llvm.return %0 : !llvm.ptr }} llvm.func @f() {{ llvm.call @a() : () -> () llvm.return }}
    llvm.mlir.alias external @target : i32 {{ {ADDRESS} llvm.return %0 : !llvm.ptr }}
    llvm.mlir.alias external @a : i32 {{ %0 = llvm.mlir.zero : i32 llvm.return %0 : i32 }}
    llvm.linker_options ["-la", "-lb"] llvm.linker_options ["-lc"]
    llvm.linker_options []
    llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>,
        #llvm.mlir.module_flag<override, "nvvm-reflect-ftz", 1 : i32>,
        #llvm.mlir.module_flag<warning, "text", "a">, #llvm.mlir.module_flag<max, "b", 2 : i32>,
        #llvm.mlir.module_flag<min, "c", 0 : i32>]
    llvm.module_flags [#llvm.mlir.module_flag<error, "wide", 4 : i64>]
    llvm.module_flags [#llvm.mlir.module_flag<error, "flag", true>]
    llvm.module_flags [#llvm.mlir.module_flag<error, "wide", 4294967296 : i64>]
    llvm.module_flags [#llvm.mlir.module_flag<error, "float", 4.0>]
    llvm.module_flags [#llvm.mlir.module_flag<append, "list", ["a", "b"]>]
    llvm.module_flags [#llvm.mlir.module_flag<append, "a", 1 : i32>]
    llvm.module_flags [#llvm.mlir.module_flag<warning, "Debug Info Version", 3 : i32>]
    llvm.module_flags [#llvm.mlir.module_flag<error, "a", 1 : i32>]
        llvm.module_flags [#llvm.mlir.module_flag<error, "a", 1 : i32>]
    {DEFINED} llvm.module_flags [#llvm.mlir.module_flag<append, "CG Profile",
        [#llvm.cgprofile_entry<from = @f, to = @f, count = 2>, #llvm.cgprofile_entry<count = 1>]>]
    llvm.module_flags [#llvm.mlir.module_flag<error, "ProfileSummary",
        #llvm.profile_summary<format = InstrProf, total_count = 9, max_count = 8,
        max_internal_count = 7, max_function_count = 6, num_counts = 5, num_functions = 4,
        is_partial_profile = 0, partial_profile_ratio = 0.5 : f64,
        detailed_summary = <cut_off = 1, min_count = 2, num_counts = 3>,
        <cut_off = 4, min_count = 5, num_counts = 6>>>]
    {DEFINED} llvm.named_metadata "nvvm.annotations" [#llvm.md_node<#llvm.md_global_value<@f>,
        #llvm.md_string<"maxntidx">, #llvm.md_const<64 : i32>>]
    {TARGET} llvm.named_metadata "a b" [#llvm.md_node<>, #llvm.md_node<#llvm.md_node<
        #llvm.md_global_value<@target>, #llvm.md_const<true>>>] llvm.named_metadata "a b" []
    llvm.named_metadata "a" [#llvm.md_string<"a">]
    llvm.named_metadata "a" [#llvm.md_node<#llvm.md_const<1.0>>]
    llvm.named_metadata "a" [#llvm.md_node<#llvm.md_global_value<@missing>>]
    %0 = llvm.mlir.constant(1 : i32) : i32
    {DEFINED} llvm.mlir.ifunc external @i : !llvm.func<void ()>, !llvm.ptr @f
"""

# The ops of an initialiser, after `ADDRESS` and two constants. The last defines `%r`.
INITIALISERS = """
    %r = llvm.add %c, %c : i32
    %r = llvm.sdiv %c, %z : i32
    %a = llvm.icmp "slt" %z, %c : i32 %r = llvm.select %a, %c, %z : i1, i32
    %a = llvm.sitofp %c : i32 to f32 %r = llvm.fdiv %a, %a : f32
    %a = llvm.sitofp %z : i32 to f32 %r = llvm.fneg %a : f32
    %r = llvm.bitcast %c : i32 to vector<2xf16>
    %r = llvm.inttoptr %c : i32 to !llvm.ptr
    %r = llvm.addrspacecast %0 : !llvm.ptr to !llvm.ptr<1>
    %r = llvm.ptrtoint %0 : !llvm.ptr to i64
    %r = llvm.bitcast %0 : !llvm.ptr to !llvm.ptr
    %a = llvm.ptrtoint %0 : !llvm.ptr to i32 %r = llvm.sub %a, %c overflow<nsw> : i32
    %a = llvm.ptrtoint %0 : !llvm.ptr to i32 %r = llvm.mul %a, %c : i32
    %a = llvm.ptrtoint %0 : !llvm.ptr to i64 %r = llvm.trunc %a : i64 to i32
    %a = llvm.getelementptr inbounds %0[0, %c] : (!llvm.ptr, i32) -> !llvm.ptr,
        !llvm.array<4 x i32> %r = llvm.freeze %a : !llvm.ptr
    %a = llvm.getelementptr inbounds %0[0, %c] : (!llvm.ptr, i32) -> !llvm.ptr,
        !llvm.array<4 x i32> %r = llvm.ptrtoint %a : !llvm.ptr to i64
    %n = llvm.mlir.zero : !llvm.ptr %a = llvm.getelementptr %n[1] : (!llvm.ptr) -> !llvm.ptr, i64
        %r = llvm.ptrtoint %a : !llvm.ptr to i64
    %n = llvm.mlir.zero : !llvm.ptr<3> %r = llvm.addrspacecast %n : !llvm.ptr<3> to !llvm.ptr
    %a = llvm.mlir.poison : vector<2xi32> %b = llvm.insertelement %c, %a[%z : i32] : vector<2xi32>
        %r = llvm.shufflevector %b, %a [0, 0] : vector<2xi32>
    %a = llvm.mlir.zero : vector<2x!llvm.ptr>
        %r = llvm.insertelement %0, %a[%z : i32] : vector<2x!llvm.ptr>
    %a = llvm.mlir.undef : !llvm.struct<(i32, array<2 x ptr>)>
        %r = llvm.insertvalue %0, %a[1, 1] : !llvm.struct<(i32, array<2 x ptr>)>
    %a = llvm.mlir.constant(dense<[1, 2]> : tensor<2xi32>) : !llvm.array<2 x i32>
        %r = llvm.insertvalue %c, %a[1] : !llvm.array<2 x i32>
    %a = llvm.mlir.constant([1 : i32, 2 : i32]) : !llvm.struct<"two", (i32, i32)>
        %r = llvm.insertvalue %c, %a[1] : !llvm.struct<"two", (i32, i32)>
    %a = llvm.mlir.constant("ab") : !llvm.array<2 x i8>
        %b = llvm.extractvalue %a[1] : !llvm.array<2 x i8> %r = llvm.zext %b : i8 to i32
    %r = llvm.load %0 : !llvm.ptr -> i32
    %r = llvm.intr.smax(%c, %z) : (i32, i32) -> i32
"""

MODULE_ATTRIBUTES = """
    llvm.ident = "compiler 1.0", llvm.commandline = "cc -O2"
    llvm.ident = 1
    llvm.module_asm = ["a", "b"]
    llvm.module_asm = "a"
    llvm.dependent_libraries = ["a", "b"]
    llvm.target_triple = "nvptx64-nvidia-cuda", gpu.container_module, tt.other = [1]
    llvm.target_triple = 1
    llvm.unknown = 1
"""

LAYOUT_ENTRIES = """
    "dlti.endianness" = "little", i64 = dense<[32, 64]> : vector<2xi64>
    "dlti.endianness" = "big", index = 32 : i64
    #dlti.dl_entry<index, 32 : i32>
    #dlti.dl_entry<"dlti.stack_alignment", 128 : i64>,
        #dlti.dl_entry<f64, dense<32> : vector<2xi64>>
    !llvm.ptr<3> = dense<[32, 32, 64, 16]> : vector<4xi64>, !llvm.ptr = dense<32> : vector<3xi64>
    "dlti.alloca_memory_space" = 5 : ui64, "dlti.global_memory_space" = 1 : ui64
    "dlti.program_memory_space" = 0 : ui64, "dlti.mangling_mode" = "e"
    "dlti.legal_int_widths" = array<i32: 16, 32, 64>, i1 = dense<8> : vector<2xi64>
    "dlti.function_pointer_alignment" =
        #dlti.function_pointer_alignment<32, function_dependent = true>
    "dlti.default_memory_space" = 1 : ui64
    "dlti.endianness" = "middle"
    i64 = dense<24> : vector<2xi64>
    vector<2xf32> = dense<64> : vector<2xi64>
"""


def cases():
    for qualifier in (*LINKAGES, *QUALIFIERS, "internal hidden", "hidden internal"):
        for value, type in product(("", "0 : i32", "1 : i32"), ("i32",)):
            yield module("global", f"llvm.mlir.global {qualifier} @g({value}) : {type}")
        yield module("global", f'llvm.mlir.global {qualifier} constant @g("a")')
        yield module("global", f"llvm.mlir.global {qualifier} @g() : !llvm.array<2 x i8>")
        for body in ("", "{ llvm.return }"):
            yield module("function", f"llvm.func {qualifier} @f() {body}")
        body = f"{{ {ADDRESS} llvm.return %0 : !llvm.ptr }}"
        yield module("alias", f"{TARGET}\nllvm.mlir.alias {qualifier} @a : i32 {body}")
    for kind in ("any", "exactmatch", "largest", "nodeduplicate", "samesize", "first"):
        table = f"llvm.comdat @table {{ llvm.comdat_selector @g {kind} }}"
        yield module("comdat", f"{table}\nllvm.mlir.global @g(1 : i32) comdat(@table::@g) : i32")
    for text in lines(ITEMS):
        yield module("item", text)
    for ops in lines(INITIALISERS):
        type = max(ops.rpartition(mark) for mark in (" : ", " to ", "-> ", "i1, "))[2]
        constants = "%c = llvm.mlir.constant(3 : i32) : i32 %z = llvm.mlir.zero : i32"
        body = f"{ADDRESS} {constants}\n{ops}\nllvm.return %r : {type}"
        case = module(
            "initialiser body", f"{TARGET}\nllvm.mlir.global @g() : {type} {{\n{body}\n}}"
        )
        yield case._replace(summary=ops)
    for entries in lines(MODULE_ATTRIBUTES):
        yield module("module", "", attributes=f"{LAYOUT}, {entries}")
    load = "llvm.func @case(%p: !llvm.ptr) { %0 = llvm.load %p : !llvm.ptr -> i64 llvm.return }"
    for entries in lines(LAYOUT_ENTRIES):
        spec = f"dlti.dl_spec = #dlti.dl_spec<{entries}>"
        yield module("layout", load, attributes=spec)
        yield module("layout", load, attributes=f"{LAYOUT}, {spec}")
    for layout in ("e-i64:32", "E", "e-i64:24", "nonsense"):
        yield module("layout", load, attributes=f'llvm.data_layout = "{layout}"')
