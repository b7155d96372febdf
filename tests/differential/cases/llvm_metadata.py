from itertools import product

from ._modules import function, lines

ALIASES = """
#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#int, 0>, <#int, 4>}>
#unnamed = #llvm.tbaa_type_desc<id = "a", members = {<#llvm.tbaa_root<>, 0>}>
#tag = #llvm.tbaa_tag<base_type = #pair, access_type = #int, offset = 4>
#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "domain">
#first = #llvm.alias_scope<id = distinct[1]<>, domain = #domain, description = "first">
#second = #llvm.alias_scope<id = distinct[2]<>, domain = #domain>
#named = #llvm.alias_scope<id = "scope", domain = <id = "other">>
#group = #llvm.access_group<id = distinct[3]<>>
#other = #llvm.access_group<id = distinct[4]<>>
#then = #llvm.loop_annotation<mustProgress = true>
"""
ACCESSES = """
    %0 = llvm.load %p {} : !llvm.ptr -> i32
    llvm.store %i32, %p {} : i32, !llvm.ptr
    %0 = llvm.atomicrmw add %p, %i32 monotonic {} : !llvm.ptr, i32
    %0 = llvm.cmpxchg %p, %i32, %i32 acquire monotonic {} : !llvm.ptr, i32
    llvm.call %p() {} : !llvm.ptr, () -> ()
    "llvm.intr.memset"(%p, %i8, %i32) <{isVolatile = false}> {} : (!llvm.ptr, i8, i32) -> ()
    llvm.fence release {}
"""
MARKS = """
    tbaa = [#tag]
    tbaa = []
    tbaa = [#tag, #tag]
    tbaa = [#int]
    tbaa = [#llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0, constant = true>]
    tbaa = [#llvm.tbaa_tag<base_type = #pair, access_type = #int, offset = 2>]
    tbaa = [#llvm.tbaa_tag<base_type = #unnamed, access_type = #unnamed, offset = 0>]
    alias_scopes = [#first, #second], noalias_scopes = [#named]
    alias_scopes = [#first, #first], noalias_scopes = []
    alias_scopes = [#domain]
    access_groups = [#group]
    access_groups = [#group, #other]
    access_groups = []
    llvm.mmra = #llvm.mmra_tag<"a":"b">
    llvm.mmra = [#llvm.mmra_tag<"c":"d">, #llvm.mmra_tag<"a":"b">]
    llvm.mmra = []
    llvm.mmra = 1
"""
# Each group's booleans, counts and follow-ups.
HINTS = {
    "vectorize": ("disable predicateEnable scalableEnable", "width", "Vectorized Epilogue All"),
    "interleave": ("", "count", ""),
    "unroll": ("disable runtimeDisable full", "count", "Unrolled Remainder All"),
    "unrollAndJam": ("disable", "count", "Outer Inner RemainderOuter RemainderInner All"),
    "licm": ("disable versioningDisable", "", ""),
    "distribute": ("disable", "", "Coincident Sequential Fallback All"),
    "pipeline": ("disable", "initiationinterval", ""),
    "peeled": ("", "count", ""),
    "unswitch": ("partialDisable", "", ""),
}
BOOLEANS = ("true", "false")


def annotations():
    yield from ("", "parallelAccesses = #group", "parallelAccesses = #group, #other", "unrol = <>")
    flags = ("disableNonforced", "mustProgress", "isVectorized")
    yield from (f"{flag} = {value}" for flag, value in product(flags, BOOLEANS))
    everything = [f"{flag} = true" for flag in flags]
    for group, (booleans, counts, followups) in HINTS.items():
        fields = [f"{name} = {value}" for name, value in product(booleans.split(), BOOLEANS)]
        fields += [f"{name} = 4 : {type}" for name, type in product(counts.split(), ("i32", "i64"))]
        fields += [f"followup{name} = #then" for name in followups.split()]
        yield from (f"{group} = <{field}>" for field in ("", *fields))
        each_once = {field.split()[0]: field for field in reversed(fields)}
        everything.append(f"{group} = <{', '.join(each_once.values())}>")
    yield ", ".join(everything)


def cases():
    for access, marks in product(lines(ACCESSES), lines(MARKS)):
        yield function("access", access.replace("{}", f"{{{marks}}}"), before=ALIASES)
    for scope in ("#first", "#named", "#domain"):
        yield function(
            "scope", f"llvm.intr.experimental.noalias.scope.decl {scope}", before=ALIASES
        )
    for fields in annotations():
        marks = f"{{loop_annotation = #llvm.loop_annotation<{fields}>}}"
        text = f"llvm.br ^a {marks}\n^a:\nllvm.cond_br %i1, ^a, ^b {marks}\n^b:"
        yield function("loop", text, before=ALIASES)._replace(summary=fields)
