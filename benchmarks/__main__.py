"""Prints the tables of docs/performance.md. Name sections to run only those."""

import compileall
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from statistics import geometric_mean, median
from typing import NamedTuple

from . import inputs

OURS = [str(Path(sys.executable).with_name("nvvm-translate"))]
UPSTREAM = ["mlir-translate-22", "--mlir-to-llvmir"]
OUTPUT = ["-o", str(inputs.BUILD / "out.ll")]


class Cost(NamedTuple):
    seconds: float
    megabytes: float = 0

    def __str__(self) -> str:
        time = f"{self.seconds:.2f} s" if self.seconds > 0.5 else f"{self.seconds * 1e3:.1f} ms"
        return time + (f", {self.megabytes:.0f} MB" if self.megabytes else "")


Row = tuple[str, Cost, Cost]  # what was done, our cost, upstream's


def run(*command: str | Path) -> Cost:
    start = time.perf_counter()
    if subprocess.run(command, stdout=subprocess.DEVNULL).returncode:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return Cost(time.perf_counter() - start)


def peak_megabytes(*command: str | Path) -> float:
    """Of a command and its children together. Sampling is slow, so it has a run of its own."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(OSError):  # one of them has just ended
                children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text()
                ids = (process.pid, *children.split())
                usage = "".join(Path(f"/proc/{id}/smaps_rollup").read_text() for id in ids)
                peak = max(peak, sum(map(int, re.findall(r"\nPss: +(\d+)", usage))))
            time.sleep(0.002)
    return peak / 1024


def side_by_side(ours: Callable[[], Cost], theirs: Callable[[], Cost], times: int) -> list[Cost]:
    """The median of each, taken in turns so that both meet the same noise."""
    pairs = [(ours().seconds, theirs().seconds) for _ in range(times)]
    return [Cost(median(seconds)) for seconds in zip(*pairs, strict=True)]


def compare(title: str, path: Path, times: int, *options: str) -> Row:
    commands = ([*OURS, *options, path, *OUTPUT], [*UPSTREAM, path, *OUTPUT])
    ours, theirs = side_by_side(partial(run, *commands[0]), partial(run, *commands[1]), times)
    if ours.seconds > 0.5:
        ours = Cost(ours.seconds, peak_megabytes(*commands[0]))
        theirs = Cost(theirs.seconds, peak_megabytes(*commands[1]))
    return title, ours, theirs


@cache
def written(make: Callable[[int], str], ops: int) -> Path:
    path = inputs.BUILD / f"{make.__name__}-{ops}.mlir"
    path.write_text(make(ops))
    return path


@cache
def typical_kernel() -> tuple[Path, str]:
    """The one of median size."""
    sizes = sorted((inputs.count_ops(path.read_text()), path) for path in inputs.fresh_kernels())
    ops, path = sizes[len(sizes) // 2]
    return path, f"a typical kernel ({ops:,} ops)"


@cache
def upstream_seconds(path: Path) -> float:
    return median(run(*UPSTREAM, path, *OUTPUT).seconds for _ in range(3))


def unseen(title: str, way: str, kernels: Sequence[Path]) -> Row:
    """Each process meets one variant of each kernel, so that none has seen a sibling."""
    ours: list[float] = []
    for variant in range(12):
        command = [sys.executable, "-m", "benchmarks.in_process", way, *kernels[variant::12]]
        ours += map(float, subprocess.check_output(command, cwd=inputs.ROOT).split())
    return title, Cost(geometric_mean(ours)), Cost(geometric_mean(map(upstream_seconds, kernels)))


def warm() -> Iterator[Row]:
    yield unseen("`translate()`, warm, on a kernel never seen", "text", inputs.fresh_kernels())


def batch() -> Iterator[Row]:
    kernels, cores = inputs.fresh_kernels(), len(os.sched_getaffinity(0))

    def upstream() -> Cost:
        start = time.perf_counter()
        with ThreadPoolExecutor(cores) as pool:
            list(
                pool.map(lambda path: run(*UPSTREAM, path, "-o", f"{out}/{path.stem}.ll"), kernels)
            )
        return Cost(time.perf_counter() - start)

    with tempfile.TemporaryDirectory() as out:
        ours, theirs = side_by_side(lambda: run(*OURS, *kernels, "--output-dir", out), upstream, 5)
    yield f"`--output-dir`, cold, {len(kernels)} kernels on {cores} cores", ours, theirs


def server() -> Iterator[Row]:
    small, (typical, described) = inputs.ROOT / "examples" / "saxpy.mlir", typical_kernel()
    os.environ["NVVM_TRANSLATE_SERVER"] = "1"
    try:
        run(*OURS, small, *OUTPUT)
        time.sleep(3)  # for the server to start
        yield compare("the command with the server, a lit-sized file", small, 41)
        yield compare(f"the command with the server, {described}", typical, 41)
    finally:
        run(*OURS, "--stop-server")
        del os.environ["NVVM_TRANSLATE_SERVER"]


def large() -> Iterator[Row]:
    path, plain = written(inputs.joined, 200_000), inputs.BUILD / "without-locations.mlir"
    run("mlir-opt-22", path, "-o", plain)
    yield compare("the command, cold, 200,000 ops of kernels", path, 7)
    yield compare("the same with `--jobs 1`", path, 7, "--jobs", "1")
    yield compare("the same ops without locations, on all cores", plain, 7)


def cold() -> Iterator[Row]:
    path, described = typical_kernel()
    yield compare(f"the command, cold, {described}", path, 21)


def floors() -> Iterator[Row]:
    """What the cold rows would cost if none of our own code ran, or if it split perfectly."""
    (typical, described), large = typical_kernel(), written(inputs.joined, 200_000)
    imports = "import gc, os, sys; gc.disable(); import typer, xdsl.parser, llvmlite.binding as b"
    imports += "; b.set_option('', '--disable-auto-upgrade-debug-info')"
    llvm = "m = b.parse_assembly(open(sys.argv[1]).read()); m.verify(); print(m)"
    run(*OURS, large, "-o", ir := inputs.BUILD / "large.ll")
    for title, code, path in (
        (f"floor: importing the libraries, against {described}", imports, typical),
        ("floor: that, and LLVM on the finished IR of 200,000 ops", f"{imports}; {llvm}", large),
    ):
        python = partial(run, sys.executable, "-c", f"{code}; os._exit(0)", ir)
        ours, theirs = side_by_side(python, partial(run, *UPSTREAM, path, *OUTPUT), 7)
        yield title, ours, theirs
    cores = len(os.sched_getaffinity(0))
    share = written(inputs.joined, 200_000 // cores)

    def split() -> Cost:
        with ThreadPoolExecutor(cores) as pool:
            return max(pool.map(lambda _: run(*OURS, "--jobs", "1", share), range(cores)))

    ours, theirs = side_by_side(split, partial(run, *UPSTREAM, large, *OUTPUT), 7)
    yield f"floor: 200,000 ops as {cores} modules at once, never joined", ours, theirs


def others() -> Iterator[Row]:
    kernels, generic = inputs.fresh_kernels(), inputs.BUILD / "generic"
    generic.mkdir(exist_ok=True)
    for path in kernels:
        printing = ("--mlir-print-op-generic", "--mlir-print-debuginfo")
        run("mlir-opt-22", *printing, path, "-o", generic / path.name)
    yield unseen("`translate()`, warm, generic form", "text", sorted(generic.glob("*.mlir")))
    yield unseen("`translate()`, warm, an xDSL module", "xdsl_module", kernels)
    yield unseen("(MLIR 24 in process, through Triton's bindings)", "mlir_24", kernels)
    path = written(inputs.no_repeats, 20_000)
    yield compare("the command, cold, 20,000 ops that share no shape", path, 3)
    yield compare(
        "the command, cold, 20,000 debug variables", written(inputs.many_variables, 20_000), 3
    )


def scaling() -> Iterator[Row]:
    for make in inputs.STRESSES:
        for ops in (200_000, 2_000_000):
            title = f"{make.__name__.replace('_', ' ')}, {ops:,} ops"
            yield compare(title, written(make, ops), 1)


def main(names: list[str]) -> None:
    if not shutil.which(UPSTREAM[0]):
        sys.exit(f"{UPSTREAM[0]} is needed; Debian has it in mlir-22-tools")
    os.environ.pop("NVVM_TRANSLATE_SERVER", None)
    for package in ("nvvm_translate", "dialects"):  # as pip does for an installed copy
        compileall.compile_dir(inputs.ROOT / package, quiet=1)
    sections = {f.__name__: f for f in (warm, batch, server, large, cold, floors, others, scaling)}
    print("| Way in | Ours | mlir-translate-22 | Speed-up |\n|---|---|---|---|")
    for name in names or [name for name in sections if name != "scaling"]:
        if name not in sections:
            sys.exit(f"the sections are: {', '.join(sections)}")
        for title, ours, theirs in sections[name]():
            print(f"| {title} | {ours} | {theirs} | {theirs[0] / ours[0]:.2f}x |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
