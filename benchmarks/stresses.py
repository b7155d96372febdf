"""Synthetic inputs, each of which has a great deal of one thing."""

from array import array
from random import Random


def _function(lines: list[str], aliases: str = "", location: str = "") -> str:
    body = "\n".join(lines)
    return (
        f"{aliases}llvm.func @k(%v0: i64, %p: !llvm.ptr) {{\n{body}\n  llvm.return\n}}{location}\n"
    )


def one_function(ops: int) -> str:
    return _function([f"  %v{i + 1} = llvm.add %v{i}, %v0 : i64" for i in range(ops)])


def many_functions(ops: int) -> str:
    return "".join(one_function(9).replace("@k", f"@k{i}") for i in range(ops // 10))


def many_blocks(ops: int) -> str:
    block = "  llvm.br ^b{0}(%v{1} : i64)\n^b{0}(%w{0}: i64):\n  %v{0} = llvm.add %w{0}, %v0 : i64"
    return _function([block.format(i + 1, i) for i in range(ops // 2)])


def many_constants(ops: int) -> str:
    pair = "  %c{0} = llvm.mlir.constant({0} : i64) : i64\n  %v{0} = llvm.add %v{1}, %c{0} : i64"
    return _function([pair.format(i + 1, i) for i in range(ops // 2)])


def many_floats(ops: int) -> str:
    text = many_constants(ops).replace(" : i64)", ".5 : i64)")
    return text.replace("i64", "f32").replace("llvm.add", "llvm.fadd")


_SUBPROGRAM = (
    '#file = #llvm.di_file<"k.py" in ".">\n'
    "#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, "
    "file = #file, isOptimized = true, emissionKind = LineTablesOnly>\n"
    '#k = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "k", '
    "file = #file, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>\n"
)


def many_locations(ops: int) -> str:
    aliases = "".join(f'#loc{i} = loc("k.py":{i + 1}:1)\n' for i in range(ops))
    lines = [f"  %v{i + 1} = llvm.add %v{i}, %v0 : i64 loc(#loc{i})" for i in range(ops)]
    return _function(lines, _SUBPROGRAM + aliases, " loc(fused<#k>[#loc0])")


def debug_variables(count: int) -> str:
    """Full debug info: functions of fifty ops, each of which has a variable and a line."""
    aliases = [_SUBPROGRAM.replace("LineTablesOnly", "Full").partition("#k = ")[0].rstrip()]
    aliases.append('#long = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "long">')
    functions = []
    for first in range(0, count, 50):
        aliases.append(
            f"#k{first} = #llvm.di_subprogram<id = distinct[{first + 1}]<>, compileUnit = #unit, "
            f'scope = #file, name = "k{first}", file = #file, line = {first + 1}, '
            "subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>"
        )
        lines = []
        for i in range(first, first + 50):
            aliases.append(
                f'#v{i} = #llvm.di_local_variable<scope = #k{first}, name = "v{i}", file = #file, '
                f'line = {i + 1}, type = #long>\n#loc{i} = loc("k.py":{i + 1}:1)'
            )
            lines.append(f"  %w{i} = llvm.add %v0, %v0 : i64 loc(#loc{i})")
            lines.append(f"  llvm.intr.dbg.value #v{i} = %w{i} : i64 loc(#loc{i})")
        function = _function(lines, "", f" loc(fused<#k{first}>[#loc{first}])")
        functions.append(function.replace("@k", f"@k{first}"))
    return "\n".join((*aliases, *functions))


def _table(count: int, data: str) -> str:
    types = f"tensor<{count}xf32>) {{addr_space = 1 : i32}} : !llvm.array<{count} x f32>"
    return f"llvm.mlir.global constant @table(dense<{data}> : {types}\n"


def float_table(count: int) -> str:
    numbers = Random(0)
    return _table(count, f"[{', '.join(f'{numbers.gauss():e}' for _ in range(count))}]")


def hex_table(count: int) -> str:
    """As MLIR prints any table of over a hundred numbers."""
    numbers = Random(0)
    return _table(
        count, f'"0x{array("f", (numbers.gauss() for _ in range(count))).tobytes().hex()}"'
    )


def no_repeats(ops: int) -> str:
    """Each op has a shape of its own."""
    types = "(!llvm.ptr) -> !llvm.ptr, !llvm.array<{} x f32>"
    return _function(
        [f"  %g{i} = llvm.getelementptr %p[1] : {types.format(i)}" for i in range(ops)]
    )


def _repeated(text: str, count: int) -> str:
    return "".join(text.format(i=index, j=index + 1) + "\n" for index in range(count))


def comdats(count: int) -> str:
    selectors = _repeated("  llvm.comdat_selector @f{i} any", count)
    user = "llvm.func linkonce_odr @f{i}() comdat(@c::@f{i}) {{\n  llvm.return\n}}"
    return f"llvm.comdat @c {{\n{selectors}}}\n{_repeated(user, count)}"


def alias_chain(count: int) -> str:
    body = "%0 = llvm.mlir.addressof @a{i} : !llvm.ptr\n  llvm.return %0 : !llvm.ptr"
    alias = f"llvm.mlir.alias external @a{{j}} : i32 {{{{\n  {body}\n}}}}"
    return f"llvm.mlir.global @a0(1 : i32) : i32\n{_repeated(alias, count)}"


def folds_beside_named_structs(count: int) -> str:
    return _repeated(
        """llvm.mlir.global @t{i}() : !llvm.struct<"s{i}", (i32, i32)>
llvm.mlir.global @p{i}() : !llvm.ptr {{
  %0 = llvm.mlir.addressof @t{i} : !llvm.ptr
  %1 = llvm.getelementptr %0[4] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %1 : !llvm.ptr
}}""",
        count,
    )


def bits_of_an_integer(count: int) -> str:
    return f"llvm.mlir.global @g(0x7{'A' * (count // 4 - 1)} : i{count}) : i{count}"


def insertions_into_a_dense_constant(count: int) -> str:
    type = f"!llvm.array<{count} x i32>"
    return f"""llvm.mlir.global @g() : {type} {{
  %c = llvm.mlir.constant(7 : i32) : i32
  %v0 = llvm.mlir.constant(dense<1> : tensor<{count}xi32>) : {type}
{_repeated(f"  %v{{j}} = llvm.insertvalue %c, %v{{i}}[{{i}}] : {type}", count)}
  llvm.return %v{count} : {type}
}}"""


def undominated_uses(count: int) -> str:
    """An error, which must be as quick as a translation."""
    uses = _repeated("  %u{i} = llvm.add %w{i}, %v0 : i64\n  llvm.br ^b{i}\n^b{i}:", count)
    return _function([uses, _repeated("  %w{i} = llvm.add %v0, %v0 : i64", count)])


# Each with the smaller of the two sizes at which it is timed.
SCALING = {
    **dict.fromkeys((one_function, many_functions, many_blocks, many_constants), 100_000),
    **dict.fromkeys((many_floats, many_locations), 100_000),
    **dict.fromkeys((debug_variables, comdats, insertions_into_a_dense_constant), 10_000),
    **dict.fromkeys((alias_chain, folds_beside_named_structs), 2000),
    **dict.fromkeys((bits_of_an_integer, float_table), 1_000_000),
    undominated_uses: 20_000,
}
