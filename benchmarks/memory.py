"""Shows that memory levels off in a process that translates ever new kernels."""

import os
from pathlib import Path

from nvvm_translate import translate

KERNELS = 50_000
# Each has symbols, types, strings, constants, folds and locations of its own.
KERNEL = """
#f = #llvm.di_file<"k{n}.py" in ".">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #f,
  producer = "p{n}", isOptimized = true, emissionKind = Full>
#k = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "k{n}",
  subprogramFlags = Definition>
llvm.mlir.global @t{n}() : !llvm.struct<"s{n}", (i32, array<{n} x i8>)>
llvm.mlir.global @p{n}() : !llvm.ptr {{
  %0 = llvm.mlir.addressof @t{n} : !llvm.ptr
  %1 = llvm.getelementptr %0[{n}] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %1 : !llvm.ptr
}}
llvm.func @k{n}(%p: !llvm.ptr, %v: i{width}) attributes {{nvvm.kernel}} {{
  %a = llvm.mlir.constant({n} : i32) : i32
  %b = llvm.urem %a, %a : i32 loc("k{n}.py":{n}:1)
  nvvm.barrier id = %b
  %c = llvm.intr.ctpop(%v) : (i{width}) -> i{width}
  %d = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<{n} x f32>
  llvm.inline_asm has_side_effects "// {n}", "" : () -> ()
  llvm.return
}} loc(fused<#k>["k{n}.py":1:1])
"""


def resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def main() -> None:
    print("| Kernels | Resident memory |\n|---|---|")
    for number in range(1, KERNELS + 1):
        translate(KERNEL.format(n=number, width=number))
        if number == 1 or number % (KERNELS // 5) == 0:
            print(f"| {number:,} | {resident_megabytes():.0f} MB |", flush=True)


if __name__ == "__main__":
    main()
