"""Prints the tables of docs/performance.md. Name sections to run only those."""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import geometric_mean, median

from tests.support import toolkit_variables

from . import inputs, stresses
from .measuring import (
    OURS,
    OUTPUT,
    UPSTREAM,
    Command,
    Cost,
    Row,
    compare_alone,
    compare_in_a_burst,
    compare_script,
    run,
    run_alone,
    side_by_side,
    within_a_suite,
)

VARIANTS = 12  # of each kernel. A process meets just one, so that it has seen no sibling.
IMPORTS = "import gc, os; gc.disable(); import typer, xdsl.parser"
LLVM_ALONE = "Its floor: only LLVM, which parses, verifies and prints the finished IR"


@cache
def written(make: Callable[[int], str], size: int) -> Path:
    path = inputs.BUILD / f"{make.__name__}-{size}.mlir"
    path.write_text(make(size))
    return path


@cache
def typical_kernel() -> Path:
    """The one of median size."""
    sizes = sorted((inputs.count_ops(path.read_text()), path) for path in inputs.fresh_kernels())
    return sizes[len(sizes) // 2][1]


def in_a_suite(title: str, form: str, ours: Command, theirs: Command, variants: int) -> Row:
    pairs: list[tuple[float, float]] = []
    earlier = [[*ours, path, *OUTPUT] for path in inputs.in_form(form, inputs.earlier_kernels())]
    for variant in range(0, VARIANTS, VARIANTS // variants):
        with within_a_suite(earlier):
            for path in inputs.in_form(form, inputs.fresh_kernels()[variant::VARIANTS]):
                pairs.append((run(*ours, path, *OUTPUT), run(*theirs, path, *OUTPUT)))
    mine, upstream = (Cost(geometric_mean(seconds)) for seconds in zip(*pairs, strict=True))
    return title, mine, upstream


def suite() -> Iterator[Row]:
    yield in_a_suite("The command within a suite, on a kernel never seen", "", OURS, UPSTREAM, 12)
    title = "Its floor: only starting Python"
    yield compare_script(title, ["import os; os._exit(0)"], typical_kernel(), 31)


def ptx() -> Iterator[Row]:
    theirs = ["mlir-opt-22", "--gpu-module-to-binary=format=isa"]
    yield in_a_suite("The same to PTX, with libdevice", "module", [*OURS, "--emit=ptx"], theirs, 6)


def cubin() -> Iterator[Row]:
    theirs = ["mlir-opt-22", "--gpu-module-to-binary=format=bin"]
    ours = [*OURS, "--emit=cubin"]
    yield in_a_suite("The same to a cubin, without locations", "bare_module", ours, theirs, 3)


def whole_run(path: Path) -> float:
    return median(run(*UPSTREAM, path, *OUTPUT) for _ in range(3))


def one_more_part(path: Path) -> float:
    """What the kernel adds to a run that has already translated it once."""
    copies = 11
    (split := inputs.BUILD / "split.mlir").write_text(
        "// -----\n".join([path.read_text()] * copies)
    )
    runs = [partial(run, *UPSTREAM, "--split-input-file", each, *OUTPUT) for each in (split, path)]
    many, one = (min(each() for _ in range(3)) for each in runs)
    return (many - one) / (copies - 1)


def in_process(
    title: str, way: str, form: str, kernels: Sequence[Path], upstream: Callable[[Path], float]
) -> Row:
    ours, theirs = list[float](), list[float]()
    earlier = inputs.in_form(form, inputs.earlier_kernels())
    for variant in range(VARIANTS):
        chosen = [path for path in inputs.fresh_kernels()[variant::VARIANTS] if path in kernels]
        files = [str(len(earlier)), *earlier, *inputs.in_form(form, chosen)]
        command = [sys.executable, "-m", "benchmarks.in_process", way, *files]
        ours += map(float, subprocess.check_output(command, cwd=inputs.ROOT).split())
        # MLIR 22 cannot read the newest syntax, so it gets the same kernels in its own.
        theirs += map(upstream, chosen if form == "newest" else inputs.in_form(form, chosen))
    return title, Cost(geometric_mean(ours)), Cost(geometric_mean(theirs))


def warm() -> Iterator[Row]:
    title = "`translate()`, warm, on a kernel never seen, against one more part"
    yield in_process(title, "text", "", inputs.fresh_kernels(), one_more_part)
    yield in_process(LLVM_ALONE, "llvm_alone", "", inputs.fresh_kernels(), one_more_part)


def thousands() -> Iterator[Row]:
    large = [path for path in inputs.fresh_kernels() if inputs.count_ops(path.read_text()) >= 1000]
    title = f"The same on {len(large)} kernels of 1,000 to 5,000 ops, against a run"
    yield in_process(title, "text", "", large, whole_run)
    yield in_process("The same again, when every shape is known", "again", "", large, whole_run)
    yield in_process(LLVM_ALONE, "llvm_alone", "", large, whole_run)


def batch() -> Iterator[Row]:
    kernels, cores = inputs.fresh_kernels(), len(os.sched_getaffinity(0))

    def upstream() -> float:
        start = time.perf_counter()
        with ThreadPoolExecutor(cores) as pool:
            list(pool.map(lambda path: run(*UPSTREAM, path, "-o", f"{out}/{path.stem}"), kernels))
        return time.perf_counter() - start

    with tempfile.TemporaryDirectory() as out:
        ours = partial(run_alone, *OURS, *kernels, "--output-dir", out)
        mine, theirs = side_by_side(ours, upstream, 7)
        yield f"A batch of {len(kernels)} kernels on {cores} cores", mine, theirs
        with within_a_suite([[*OURS, each, *OUTPUT] for each in inputs.earlier_kernels()]):
            mine, theirs = side_by_side(partial(run, *ours.args), upstream, 7)
        yield "The same within a suite", mine, theirs


def floor_of(path: Path) -> Row:
    run_alone(*OURS, path, "-o", finished := inputs.BUILD / "finished.ll")
    code = f"{IMPORTS}; import sys, nvvm_translate.backend as b"
    code += "; b.verify_and_print(open(sys.argv[1]).read()); os._exit(0)"
    title = "Its floor on one core: only the libraries' imports, and LLVM"
    return compare_script(title, [code, finished], path, 7)


def large() -> Iterator[Row]:
    located, plain = written(inputs.joined, 200_000), inputs.BUILD / "without-locations.mlir"
    run("mlir-opt-22", located, "-o", plain)
    yield compare_alone("200,000 ops, without locations", plain, 7)
    yield compare_in_a_burst("The same, repeated within a suite", plain, 7)
    yield compare_alone("The same alone, with `--jobs 1`", plain, 7, "--jobs", "1")
    yield floor_of(plain)
    yield compare_alone("The same ops with locations, alone", located, 5)


def variables() -> Iterator[Row]:
    path = written(stresses.debug_variables, 10_000)
    yield compare_alone("10,000 debug variables in 200 functions", path, 7)
    yield compare_in_a_burst("The same, repeated within a suite", path, 7)
    yield floor_of(path)


def table() -> Iterator[Row]:
    yield compare_alone("A table of 500,000 floats", written(stresses.float_table, 500_000), 7)
    path = written(stresses.hex_table, 25_000_000)
    yield compare_alone("100 MB of dense data, in hex", path, 1)


def alone() -> Iterator[Row]:
    yield compare_alone("One run alone", typical_kernel(), 31)
    title = "Its floor: only importing typer and xDSL's parser"
    yield compare_script(title, [f"{IMPORTS}; os._exit(0)"], typical_kernel(), 31)


def forms() -> Iterator[Row]:
    kernels = inputs.fresh_kernels()
    for described, way, form in (
        ("generic form", "text", "generic"),
        ("the newest syntax", "text", "newest"),
        ("an xDSL module", "xdsl_module", ""),
    ):
        title = f"`translate()`, warm, {described}, against one more part"
        yield in_process(title, way, form, kernels, one_more_part)


def functions() -> Iterator[Row]:
    yield compare_alone("5,000 functions of ten ops", written(stresses.many_functions, 50_000), 5)
    yield compare_alone("20,000 ops that share no shape", written(stresses.no_repeats, 20_000), 3)


def scaling() -> None:
    print("| Input | Size | Time | At four times the size | Growth |\n|---|---|---|---|---|")
    for make, size in stresses.SCALING.items():
        paths = [written(make, size * factor) for factor in (1, 4)]
        command = [sys.executable, "-m", "benchmarks.in_process", "text", "1", written(make, 16)]
        small, big = (float(subprocess.check_output([*command, path])) for path in paths)
        cells = (make.__name__.replace("_", " "), f"{size:,}", Cost(small), Cost(big))
        print(f"| {' | '.join(map(str, cells))} | {big / small:.1f}x |", flush=True)


def memory() -> None:
    subprocess.run([sys.executable, "-m", "benchmarks.memory"], cwd=inputs.ROOT, check=True)


def code() -> None:
    from . import code_quality

    code_quality.main()


def gpu() -> None:
    from . import on_gpu

    on_gpu.main()


COMPARISONS = (suite, ptx, cubin, warm, thousands, batch, large, variables, table, alone)
COMPARISONS += (forms, functions)


def main(names: list[str]) -> None:
    if not shutil.which(UPSTREAM[0]):
        sys.exit(f"{UPSTREAM[0]} is needed; `make references` installs it")
    os.environ.pop("NVVM_TRANSLATE_SERVER", None)
    os.environ["CUDA_ROOT"] = toolkit_variables()["CUDA_HOME"]  # which both sides read
    for package in ("nvvm_translate", "dialects"):  # as pip does for an installed copy
        compileall.compile_dir(inputs.ROOT / package, quiet=1)
    sections = {each.__name__: each for each in (*COMPARISONS, scaling, memory, code, gpu)}
    if not sections.keys() >= set(names):
        sys.exit(f"the sections are: {', '.join(sections)}")
    chosen = [sections[name] for name in names] or COMPARISONS
    if set(chosen) & set(COMPARISONS):
        print("| Work | Ours | MLIR 22 | Speed-up |\n|---|---|---|---|")
    for section in chosen:
        for title, ours, theirs in section() or ():
            print(f"| {title} | {ours} | {theirs} | {theirs[0] / ours[0]:.2f}x |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
