"""The benchmarks' inputs: kernels compiled afresh by Triton, and large modules made of them."""

import os
import re
import subprocess
from collections.abc import Callable, Iterator, Sequence
from functools import partial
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


def earlier_kernels() -> list[Path]:
    """The tests' Triton kernels, which a process translates before those that are timed."""
    (folder := BUILD / "earlier").mkdir(parents=True, exist_ok=True)
    for path in (ROOT / "tests/kernels").glob("triton-*.sm_[89]0.mlir"):
        if "divars" in path.name:  # MLIR 22 cannot read its debug info
            continue
        name = path.name.replace(".sm_", ".sm")
        (folder / name).write_text(for_mlir_22(path.read_text()))
    return sorted(folder.glob("*.mlir"))


def in_form(form: str, kernels: Sequence[Path]) -> list[Path]:
    """Rewritten as one of `_FORMS`, or as they are if the form is empty."""
    (folder := BUILD / form).mkdir(exist_ok=True)
    for path in kernels if form else ():
        if not (folder / path.name).exists():
            (folder / path.name).write_text(_FORMS[form](path))
    return [folder / path.name if form else path for path in kernels]


def _generic(path: Path) -> str:
    printing = ("--mlir-print-op-generic", "--mlir-print-debuginfo")
    return subprocess.check_output(["mlir-opt-22", *printing, path], text=True)


def _newest(path: Path) -> str:
    from tests.differential import spellings, upstream
    from xdsl_nvvm.versions import Version

    text = path.read_text().replace("nvvm.barrier0", "nvvm.barrier")
    text = re.sub(r"\((-?\d+) : index\) : (i\d+)", r"(\1 : \2) : \2", text)  # which it refuses
    generic = upstream.ask(Version.EARLY_24, [re.sub(r"(?m)^module .*", "module {", text)])[0]
    respelled = spellings.respelled(generic.printed[1], Version.NEWEST)
    return upstream.ask(Version.NEWEST, [respelled])[0].printed[0]


def _in_gpu_module(path: Path) -> str:
    """As `gpu-module-to-binary` wants it. Upstream needs to be told the version of PTX."""
    chip = "sm_90a" if "sm90" in path.name else "sm_80"
    target = f'#nvvm.target<O = 3, chip = "{chip}", features = "+ptx84">'
    text = re.sub(r"(?m)^module .*", f"gpu.module @m [{target}] {{", path.read_text())
    return re.sub(r"(?m)^\} loc.*", "}", text)


def _without_locations(path: Path) -> str:
    """Upstream cannot make an optimised cubin that has line tables."""
    return subprocess.check_output(["mlir-opt-22"], input=_in_gpu_module(path), text=True)


_FORMS = {
    "generic": _generic,
    "newest": _newest,
    "module": _in_gpu_module,
    "bare_module": _without_locations,
}


class _Lowered(Exception):
    """Stops Triton once it has the LLVM dialect."""


def triton_jobs(**options: Any) -> Iterator[tuple[str, Callable[[], Any]]]:
    """The name of each variant of each kernel, and a function that has Triton compile it."""
    import triton
    from triton.backends.compiler import GPUTarget

    from .triton_kernels import KERNELS

    for kernel, pointers, blocks in KERNELS:
        names = kernel.arg_names[:-1]
        signature = dict(zip(names, pointers + ["i32"] * len(names), strict=False))
        aligned = {(index,): [["tt.divisibility", 16]] for index in range(len(names))}
        for block, sm, warps in product(blocks, (80, 90), (4, 8)):
            source = triton.compiler.ASTSource(
                kernel, signature | {"BLOCK": "constexpr"}, {"BLOCK": block}, aligned
            )
            settings = {"num_warps": warps, **options}
            job = partial(triton.compile, source, GPUTarget("cuda", sm, 32), settings)
            yield f"{kernel.__name__}.{block}_sm{sm}_w{warps}", job


def _compile_kernels() -> Iterator[tuple[str, str]]:
    from triton._C.libtriton import llvm

    def stop(module: Any, _: Any) -> None:
        raise _Lowered(str(module))

    for name, compile in triton_jobs():
        try:
            with (
                patch.object(llvm, "to_module", stop),
                patch.dict(os.environ, TRITON_ALWAYS_COMPILE="1"),
            ):
                compile()
        except _Lowered as lowered:
            yield name, str(lowered)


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
