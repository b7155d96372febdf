from itertools import product

from ._modules import function, lines, module

MARKERS = (
    "allocalign allocptr dead_on_return dead_on_unwind inreg nest noalias nocapture nofree nonnull"
    " noundef readnone readonly returned signext writable writeonly zeroext immarg noalais"
)
PARAMETER_ATTRIBUTES = [
    *MARKERS.split(),
    *(f"{name} = {size}" for name in ("align", "alignstack") for size in (0, 3, 16)),
    *(f"{name} = {size}" for name in ("dereferenceable", "nofpclass") for size in (0, 3)),
    *(f"{name} = i64" for name in ("byref", "byval", "inalloca", "preallocated", "sret")),
    *(
        "dereferenceable_or_null = 8 : i32",
        "elementtype = i32",
        "byval = 1",
        "align",
        "noalias = 1",
        "dead_on_return = 8",
    ),
    *(
        f"range = #llvm.constant_range<{bounds}>"
        for bounds in ("i32, -1, 7", "i8, 0, 7", "i32, 7, 1")
    ),
]
UNITS = (
    "convergent no_inline always_inline inline_hint no_unwind will_return noreturn returns_twice"
    " hot cold noduplicate no_caller_saved_registers nocallback minsize optsize save_reg_params"
    " builtin nobuiltin optimize_none arm_streaming llvm.emit_c_interface"
)
SHARED = """
    memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = write,
        errnoMem = none, targetMem0 = none, targetMem1 = readwrite>
    memory_effects = #llvm.memory_effects<other = readwrite, argMem = readwrite,
        inaccessibleMem = readwrite, errnoMem = readwrite, targetMem0 = readwrite,
        targetMem1 = readwrite>
    memory_effects = #llvm.memory_effects<other = read, argMem = read, inaccessibleMem = read>
    modular_format = "printf,1,2,a,b"
    zero_call_used_regs = "all"
    trap_func_name = "stop"
    nobuiltins = []
    nobuiltins = ["sin", "cos"]
    allocsize = array<i32: 0>
    allocsize = array<i32: 0, 1>
    allocsize = array<i32: 2>
    allocsize = array<i32>
    default_func_attrs = {a = "b", c, noinline}
    no_inline, always_inline
    no_inline, optimize_none
    convergent = 1
"""
OF_FUNCTIONS = """
    alignment = 16, section = ".text.a", dso_local, garbageCollector = "shadow-stack"
    target_cpu = "sm_90", tune_cpu = "sm_80"
    target_features = #llvm.target_features<["+ptx80", "-a"]>
    target_features = #llvm.target_features<[]>
    target_features = #llvm.target_features<["ptx80"]>
    reciprocal_estimates = "all", prefer_vector_width = "128", fp_contract = "fast"
    instrument_function_entry = "a", instrument_function_exit = "b"
    no_signed_zeros_fp_math = true
    no_signed_zeros_fp_math = false
    use_sample_profile = true
    use_sample_profile = false
    function_entry_count = #llvm.function_entry_count<entry_count = 4>
    function_entry_count = #llvm.function_entry_count<entry_count = 4, count_type = synthetic,
        imports = 7, 2>
    intel_reqd_sub_group_size = 32 : i32, work_group_size_hint = array<i32: 1, 2, 3>,
        reqd_work_group_size = array<i32: 4, 5, 6>
    vec_type_hint = #llvm.vec_type_hint<hint = vector<4xi32>, is_signed = true>
    vec_type_hint = #llvm.vec_type_hint<hint = index>
    vscale_range = #llvm.vscale_range<minRange = 1 : i32, maxRange = 4 : i32>
    personality = @case
    sym_visibility = "private"
    passthrough = ["noinline", "a", ["b", "c"], ["d", ""], "sanitize_alloc_token"]
    passthrough = ["noinline", "noinline", ["a", "1"], ["a", "2"]]
    passthrough = [["alignstack", "16"], ["uwtable", "2"], ["allocsize", "4294967295"]]
    passthrough = [["memory", "1"], ["allockind", "9"], ["vscale_range", "4294967298"]]
    passthrough = [["target-cpu", "sm_70"]], target_cpu = "sm_90"
    passthrough = ["readonly"]
    passthrough = ["noundef"]
    passthrough = ["uwtable"]
    passthrough = [["noinline", "1"]]
    passthrough = [["a"]]
    passthrough = [1]
"""
ONLY_22 = """
    no_infs_fp_math = true, no_nans_fp_math = false
    denormal_fp_math = "ieee", denormal_fp_math_f32 = "preserve-sign"
    function_entry_count = 12
"""
CONVENTIONS = (
    "ccc fastcc coldcc cc_10 cc_11 anyregcc preserve_mostcc preserve_allcc swiftcc cxx_fast_tlscc"
    " tailcc cfguard_checkcc swifttailcc ptx_kernelcc ptx_devicecc spir_funccc spir_kernelcc"
    " amdgpu_vscc amdgpu_gscc amdgpu_pscc amdgpu_cscc amdgpu_kernelcc amdgpu_hscc amdgpu_lscc"
    " amdgpu_escc amdgpu_gfxcc x86_stdcallcc"
)
CALLEES = """llvm.func @f(i32, i32) -> f32
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func fastcc @quick()
llvm.func @llvm.sqrt.f32(f32) -> f32
llvm.mlir.global @g() : i32"""
ASM = "%0 = llvm.inline_asm"
CALLS = rf"""
    %0 = llvm.call @f(%i32, %i32) {{fastmathFlags = #llvm.fastmath<fast>}} : (i32, i32) -> f32
    %0 = llvm.call @f(%i32, %i32) : (i32 {{llvm.signext}}, i32 {{llvm.zeroext}}) -> f32
    %0 = llvm.call tail @f(%i32, %i32) : (i32, i32) -> f32
    %0 = llvm.call notail @f(%i32, %i32) : (i32, i32) -> f32
    %0 = llvm.call musttail @f(%i32, %i32) : (i32, i32) -> f32
    llvm.call musttail @case() : () -> ()
    %0 = llvm.call @f(%i32) : (i32) -> f32
    %0 = llvm.call @f(%i32, %i32) : (i32, i32) -> i32
    llvm.call @f(%i32, %i32) : (i32, i32) -> ()
    llvm.call @f(%i32, %i32) : (i32, i32) -> f32
    llvm.call @missing() : () -> ()
    llvm.call @g() : () -> ()
    llvm.call fastcc tail @quick() : () -> ()
    llvm.call @quick() : () -> ()
    llvm.call fastcc @quick() : () -> !llvm.void
    llvm.call fastcc @quick() {{branch_weights = array<i32: 42>}} : () -> ()
    llvm.call fastcc @quick() ["a"(%i32, %p : i32, !llvm.ptr), "b"()] : () -> ()
    llvm.call fastcc @quick() [] : () -> ()
    %0 = llvm.call @llvm.sqrt.f32(%f32) {{no_unwind}} : (f32) -> f32
    %0 = llvm.call @printf(%p, %f64) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
    %0 = llvm.call @printf(%p) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
    %0 = llvm.call @printf(%p) vararg(!llvm.func<i32 (ptr)>) : (!llvm.ptr) -> i32
    %0 = llvm.call @printf(%p) vararg(!llvm.func<i32 (...)>) : (!llvm.ptr) -> i32
    %0 = llvm.call @printf(%p, %f64) : (!llvm.ptr, f64) -> i32
    %0 = llvm.call %p(%i32) : !llvm.ptr, (i32 {{llvm.inreg}}) -> (i8 {{llvm.signext}})
    llvm.call %p(%i32, %p) vararg(!llvm.func<void (i32, ...)>) : !llvm.ptr, (i32, !llvm.ptr) -> ()
    llvm.call %p1() : !llvm.ptr<1>, () -> ()
    llvm.call %i64() : i64, () -> ()
    %a = llvm.mlir.addressof @f : !llvm.ptr llvm.call %a() : !llvm.ptr, () -> ()
    %a = llvm.mlir.addressof @g : !llvm.ptr<1>
    {ASM} "mov.b32 $0, $1;", "=r,r" %i32 : (i32) -> i32
    {ASM} has_side_effects is_align_stack asm_dialect = intel
        "a\0A\22", "=r,~{{memory}}" : () -> i32
    {ASM} tail_call_kind = <tail> asm_dialect = att "", "=f,0" %f32 : (f32) -> f32
    {ASM} "", "=r,=f" : () -> !llvm.struct<(i32, f32)>
    {ASM} "", "=r" : () -> !llvm.struct<(i32)>
    {ASM} "", "=r,=r" : () -> i32
    {ASM} "", "=r,r" : () -> i32
    {ASM} has_side_effects "$1", "=r" : () -> i32
    {ASM} "", "=y" : () -> i32
    {ASM} "", "" : () -> !llvm.void
    {ASM} "", "=r,n" %i32 : (i32) -> i32
    llvm.inline_asm operand_attrs = [{{elementtype = i32}}] "", "=*m" %p : (!llvm.ptr) -> ()
    llvm.inline_asm operand_attrs = [{{}}, {{elementtype = i8}}] "", "r,*m" %i32, %p
        : (i32, !llvm.ptr) -> ()
    llvm.inline_asm "", "*m" %p : (!llvm.ptr) -> ()
    llvm.inline_asm "", "r,,r" %i32, %i32 : (i32, i32) -> ()
"""
HEADERS = """
    llvm.func @f(...)
    llvm.func @f(%a: i32, ...) { llvm.return }
    llvm.func @f(..., i32)
    llvm.func @f(%a: i32)
    llvm.func @f(i32) { llvm.return }
    llvm.func @f(i32) { ^entry(%a: i32): llvm.return }
    llvm.func @f() -> ()
    llvm.func @f() -> !llvm.void
    llvm.func @f() -> (i32, i32)
    llvm.func @f() -> (!llvm.void {llvm.noundef})
    llvm.func @f() { }
    llvm.func @f() -> i32 { llvm.return }
    llvm.func @f() vscale_range(1, 2)
    llvm.func @f() vscale_range(1)
    llvm.func @f(i32 {tt.divisibility = 16 : i32})
    llvm.func @f(i32 {undotted})
    llvm.func @llvm.sqrt.f32(f64) -> f64
    llvm.func @llvm.unheard.of()
    llvm.func @llvm.trap() { llvm.return }
"""


def cases():
    for attribute, type in product(PARAMETER_ATTRIBUTES, ("!llvm.ptr", "i32", "f32")):
        annotated = f"{type} {{llvm.{attribute}}}"
        yield module("argument", f"llvm.func @case({annotated}) -> {type}")
        yield module("result", f"llvm.func @case() -> ({annotated})")
        call = f"%0 = llvm.mlir.undef : {type} %1 = llvm.call %p(%0) : !llvm.ptr,"
        yield function("call argument", f"{call} ({annotated}) -> {type}")
    shared = [*UNITS.split(), *lines(SHARED)]
    for entries in shared:
        yield function(
            "call", f"llvm.call %p(%i32, %i32) {{{entries}}} : !llvm.ptr, (i32, i32) -> ()"
        )
    for entries in (*shared, *lines(OF_FUNCTIONS), *enumerated(), *lines(ONLY_22)):
        header = f"llvm.func @case(%a: i32, %b: i32) attributes {{{entries}}}"
        only = 22 if entries in lines(ONLY_22) else None
        yield module("definition", f"{header} {{ llvm.return }}")._replace(only=only)
        yield module("declaration", header)._replace(only=only)
    for convention in CONVENTIONS.split():
        yield module("convention", f"llvm.func {convention} @case() {{ llvm.return }}")
    for text in lines(CALLS):
        yield function("call", text, CALLEES)._replace(summary=text)
    for text in lines(HEADERS):
        yield module("header", text)


def enumerated():
    for kind in ("none", '"non-leaf"', "all", "reserved", '"non-leaf-no-reserve"', "some"):
        yield f"frame_pointer = #llvm.framePointerKind<{kind}>"
    for kind in ("none", "sync", "async"):
        yield f"uwtable_kind = #llvm.uwtableKind<{kind}>"
    for default, single in product(("ieee", "preservesign", "dynamic"), ("ieee", "positivezero")):
        yield (
            f"denormal_fpenv = #llvm.denormal_fpenv<default_output_mode = {default}, "
            f"default_input_mode = ieee, float_output_mode = {single}, float_input_mode = ieee>"
        )
