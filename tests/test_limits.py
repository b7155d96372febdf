"""Input past a limit is refused, at its op. Just below the limit, LLVM must survive it."""

import pytest

from nvvm_translate import limits, translate

from .support import command, function, refusal

DEEP = 20_000
DOUBLING = "".join(f"!t{i + 1} = !llvm.struct<(!t{i}, !t{i})>\n" for i in range(60))
LIMITS = {
    "types": (f"llvm.func @f(!llvm.{'array<1 x ' * DEEP}i8{'>' * DEEP})", "nest"),
    "attributes": (f"#a = {'[' * DEEP}{']' * DEEP}", "nest"),
    "dictionaries": (f"#a = {'{a = ' * DEEP}1{'}' * DEEP}", "nest"),
    "dense rows": (f"#a = dense<{'[' * DEEP}1{']' * DEEP}> : tensor<1xi8>", "nest"),
    "modules": ("module {" * DEEP + "}" * DEEP, "nest"),
    "locations": (f"#l = loc({'fused[' * DEEP}{']' * DEEP})", "nest"),
    "a cycle of locations": ("#l = loc(#l)\n" + function("  nvvm.exit loc(#l)"), "themselves"),
    "doubling types": (f"!t0 = i8\n{DOUBLING}", "too large"),
    "doubling arrays": (
        "#a0 = 1\n" + "".join(f"#a{i + 1} = [#a{i}, #a{i}]\n" for i in range(60)),
        "too large",
    ),
    "doubling metadata": (
        "#n0 = #llvm.md_node<>\n"
        + "".join(f"#n{i + 1} = #llvm.md_node<#n{i}, #n{i}>\n" for i in range(60))
        + "llvm.unknown",
        "unknown op",
    ),
    "digits": (f"#a = {'9' * 100_000}", "too large"),
    "bytecode": (b"ML\xefR\x0dMLIR22\x00", "bytecode"),
    "UTF-16": ("llvm.func @f()".encode("utf-16"), "UTF-8"),
}


@pytest.mark.parametrize("name", LIMITS)
def test_input_past_a_limit_is_refused(name):
    source, cause = LIMITS[name]
    assert cause in refusal(source).message


@pytest.mark.parametrize("opening", ["array<1 x ", "!llvm.array<1 x "])
def test_types_nest_to_the_limit_and_no_further(opening):
    def source(depth):
        return f"llvm.func @f(!llvm.array<1 x {opening * (depth - 1)}i8{'>' * depth})"

    assert translate(source(100)).count("[1 x") == 100
    assert "nest" in refusal(source(101)).message


UNIT = """#f = #llvm.di_file<"a.cu" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #f,
  isOptimized = true, emissionKind = Full>
#s = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #f, name = "k", file = #f,
  subprogramFlags = Definition, type = <>>
#l0 = loc(fused<#s>["a":1:1])
"""


def chain(line, count):
    return "".join(line.format(old=index, new=index + 1) + "\n" for index in range(count))


def located(body, arguments=""):
    return f"llvm.func @k({arguments}) {{\n{body}\n  llvm.return loc(#l0)\n}} loc(#l0)\n"


def call_sites(count):
    sites = chain("#l{new} = loc(callsite(#l0 at #l{old}))", count)
    return UNIT + sites + located(f"  nvvm.exit loc(#l{count})")


def constant_expression(count):
    steps = chain(
        "%x{old} = llvm.xor %v{old}, %c : i64 %v{new} = llvm.add %x{old}, %c : i64", count // 2
    )
    return f"""llvm.mlir.global @t() : i32
    llvm.mlir.global @g() : i64 {{
      %a = llvm.mlir.addressof @t : !llvm.ptr
      %c = llvm.mlir.constant(1 : i64) : i64
      %v0 = llvm.ptrtoint %a : !llvm.ptr to i64
      {steps} llvm.return %v{count // 2} : i64
    }}"""


def debug_types(count):
    types = '#t0 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int">\n'
    types += chain(
        "#t{new} = #llvm.di_derived_type<tag = DW_TAG_const_type, baseType = #t{old}>", count
    )
    variable = f'#v = #llvm.di_local_variable<scope = #s, name = "x", type = #t{count}>\n'
    return UNIT + types + variable + located("  llvm.intr.dbg.value #v = %x : i64", "%x: i64")


def debug_scopes(count):
    scopes = chain("#b{new} = #llvm.di_lexical_block<scope = #b{old}, line = {new}>", count)
    return f"{UNIT}#b0 = #s\n{scopes}" + located(f'  nvvm.exit loc(fused<#b{count}>["a":1:1])')


def metadata_nodes(count):
    nodes = "#n0 = #llvm.md_node<>\n" + chain("#n{new} = #llvm.md_node<#n{old}>", count)
    return f'{nodes}llvm.named_metadata "all" [#n{count}]'


def aliases(count):
    body = "{{ %0 = llvm.mlir.addressof @a{old} : !llvm.ptr llvm.return %0 : !llvm.ptr }}"
    return "llvm.mlir.global @a0(1 : i32) : i32\n" + chain(
        f"llvm.mlir.alias external @a{{new}} : i32 {body}", count
    )


CHAINS = {
    call_sites: limits.MAX_INLINING_DEPTH,
    constant_expression: limits.MAX_EXPRESSION_DEPTH,
    debug_types: limits.MAX_CHAIN,
    debug_scopes: limits.MAX_CHAIN,
    metadata_nodes: limits.MAX_CHAIN,
    aliases: limits.MAX_CHAIN,
}


@pytest.mark.parametrize("source", CHAINS, ids=lambda source: source.__name__)
def test_a_long_chain_is_translated_or_refused(source):
    limit = CHAINS[source]
    below, above = (command(stdin=source(limit + step).encode()) for step in (-10, 10))
    assert (below.returncode, below.stderr) == (0, b"")
    assert (above.returncode, f"{limit:,}".encode() in above.stderr) == (1, True), above.stderr
