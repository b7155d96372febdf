"""Times calls in a process of their own: `python -m benchmarks.in_process WAY FILE...`.

Prints the seconds that each file took, the first time that the process met it.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path

from .inputs import ROOT


def text(path: Path) -> Callable[[], object]:
    from nvvm_translate import translate

    source = path.read_text()
    return lambda: translate(source)


def xdsl_module(path: Path) -> Callable[[], object]:
    from nvvm_translate import parse, translate

    module = parse(path.read_text().replace("nvvm.barrier0", "nvvm.barrier"))
    return lambda: translate(module)


def mlir_24(path: Path) -> Callable[[], object]:
    from triton._C.libtriton import ir, llvm, nvidia

    def run() -> str:
        context = ir.context()
        ir.load_dialects(context)
        nvidia.load_dialects(context)
        llvm_context = llvm.context()
        return str(llvm.to_module(ir.parse_mlir_module(str(own_syntax), context), llvm_context))

    own_syntax = ROOT / "build" / "benchmarks" / "mlir24.mlir"
    own_syntax.write_text(path.read_text().replace("nvvm.barrier0", "nvvm.barrier"))
    return run


def main(way: str, *files: str) -> None:
    prepare = {each.__name__: each for each in (text, xdsl_module, mlir_24)}[way]
    for other in sorted((ROOT / "tests" / "kernels").glob("triton-*.sm_*.mlir")):
        prepare(other)()
    for file in files:
        run, start = prepare(Path(file)), time.perf_counter()
        run()
        print(time.perf_counter() - start)


if __name__ == "__main__":
    main(*sys.argv[1:])
