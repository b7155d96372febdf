"""The benchmarks' inputs: kernels compiled afresh by Triton, and large modules made of them."""

import re
from collections.abc import Iterator
from itertools import cycle, product
from pathlib import Path
from typing import Any
from unittest.mock import patch

ROOT = Path(__file__).parent.parent
BUILD = ROOT / "build" / "benchmarks"


def for_mlir_22(text: str) -> str:
    """mlir-translate-22 cannot read a plain `nvvm.barrier`, so both sides get the old op."""
    return re.sub(r"(?m)nvvm\.barrier(?= loc|$)", "nvvm.barrier0", text)


def count_ops(text: str) -> int:
    return len(re.findall(r'(?m)^ *(?:%\S+ = )?"?(?:llvm|nvvm)\.', text))


def fresh_kernels() -> list[Path]:
    """96 files, named KERNEL.VARIANT.mlir. They are compiled once, and kept."""
    folder = BUILD / "kernels"
    if not (folder / "done").exists():
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in _compile_kernels():
            (folder / f"{name}.mlir").write_text(for_mlir_22(text))
        (folder / "done").touch()
    return sorted(folder.glob("*.mlir"))


class _Lowered(Exception):
    """Stops Triton once it has the LLVM dialect."""


def _compile_kernels() -> Iterator[tuple[str, str]]:
    import triton
    from triton._C.libtriton import llvm
    from triton.backends.compiler import GPUTarget

    from .triton_kernels import KERNELS

    def stop(module: Any, _: Any) -> None:
        raise _Lowered(str(module))

    for kernel, pointers, blocks in KERNELS:
        names = kernel.arg_names[:-1]
        signature = dict(zip(names, pointers + ["i32"] * len(names), strict=False))
        aligned = {(index,): [["tt.divisibility", 16]] for index in range(len(names))}
        for block, sm, warps in product(blocks, (80, 90), (4, 8)):
            source = triton.compiler.ASTSource(
                kernel, signature | {"BLOCK": "constexpr"}, {"BLOCK": block}, aligned
            )
            try:
                with patch.object(llvm, "to_module", stop):
                    triton.compile(source, GPUTarget("cuda", sm, 32), {"num_warps": warps})
            except _Lowered as lowered:
                yield f"{kernel.__name__}.{block}_sm{sm}_w{warps}", str(lowered)


def joined(ops: int) -> str:
    """One module of at least `ops` ops: the kernels over and over."""
    chosen, kernels = [], cycle(path.read_text() for path in fresh_kernels())
    while ops > 0:
        chosen.append(next(kernels))
        ops -= count_ops(chosen[-1])
    return join_modules(chosen)


def join_modules(texts: list[str]) -> str:
    """Triton's modules as one, each under names of its own."""
    before, bodies, after, shared = [], [], [], {}
    for number, text in enumerate(texts):
        text = re.sub(r"#(loc|di_|loop_)", rf"#k{number}_\1", text)
        text = re.sub(r"distinct\[(\d+)\]", rf"distinct[{number + 1}00\1]", text)
        text = re.sub(r"(llvm\.func @\w+)(\(%)", rf"\1_{number}\2", text)
        head, body, tail = re.split(r"(?m)^module .*\n|^\} loc.*\n", text)
        declaration = r'(?m)^  llvm\.(?:mlir\.global \w+|func) (@[\w."]+)\((?!%).*\n'
        shared |= {match[1]: match[0] for match in re.finditer(declaration, body)}
        before.append(head)
        bodies.append(re.sub(declaration, "", body))
        after.append(tail)
    return "".join((*before, "module {\n", *shared.values(), *bodies, "}\n", *after))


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


def many_variables(ops: int) -> str:
    """Full debug info: each op describes a variable of its own."""
    variable = (
        '#v{0} = #llvm.di_local_variable<scope = #k, name = "v{0}", file = #file, line = 1>\n'
    )
    aliases = '#loc = loc("k.py":1:1)\n' + "".join(map(variable.format, range(ops)))
    lines = [f"  llvm.intr.dbg.value #v{i} = %v0 : i64 loc(#loc)" for i in range(ops)]
    return _function(lines, _SUBPROGRAM + aliases, " loc(fused<#k>[#loc])")


def no_repeats(ops: int) -> str:
    """Each op has a shape of its own."""
    types = "(!llvm.ptr) -> !llvm.ptr, !llvm.array<{} x f32>"
    return _function(
        [f"  %g{i} = llvm.getelementptr %p[1] : {types.format(i)}" for i in range(ops)]
    )


STRESSES = (one_function, many_functions, many_blocks, many_constants, many_floats, many_locations)
