"""Timing commands side by side, and measuring their memory."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from . import inputs

Command = Sequence[str | Path]

OURS = [str(Path(sys.executable).with_name("nvvm-translate"))]
UPSTREAM = ["mlir-translate-22", "--mlir-to-llvmir"]
OUTPUT = ["-o", str(inputs.BUILD / "output")]


class Cost(NamedTuple):
    seconds: float
    megabytes: float = 0

    def __str__(self) -> str:
        time = f"{self.seconds:.2f} s" if self.seconds > 0.5 else f"{self.seconds * 1e3:.1f} ms"
        return time + (f", {self.megabytes:.0f} MB" if self.megabytes else "")


Row = tuple[str, Cost, Cost]  # what was done, our cost, upstream's


def run(*command: str | Path) -> float:
    """The seconds that it takes."""
    start = time.perf_counter()
    if subprocess.run(command, stdout=subprocess.DEVNULL).returncode:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return time.perf_counter() - start


@contextmanager
def no_earlier_runs() -> Iterator[Path]:
    """As on a machine where the command has not run yet. Nothing else is configured."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_RUNTIME_DIR"] = folder
        try:
            yield Path(folder)
        finally:
            if any(path.suffix == ".lock" for path in Path(folder).glob("*/*")):
                run(*OURS, "--stop-server")


def run_alone(*command: str | Path) -> float:
    with no_earlier_runs():
        return run(*command)


@contextmanager
def within_a_suite(earlier: Sequence[Command]) -> Iterator[None]:
    """After these runs, which make the resident process start by itself."""
    with no_earlier_runs() as folder:
        for command in earlier:
            run(*command)
        while not any(path.is_socket() for path in folder.glob("*/*")):
            run(*earlier[0])
        for command in earlier:
            run(*command)
        yield


def peak_megabytes(*command: str | Path) -> float:
    """Of a command and its children together. Sampling is slow, so it has a run of its own."""
    peak = 0
    with no_earlier_runs(), subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(OSError):  # one of them has just ended
                children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text()
                ids = (process.pid, *children.split())
                usage = "".join(Path(f"/proc/{id}/smaps_rollup").read_text() for id in ids)
                peak = max(peak, sum(map(int, re.findall(r"\nPss: +(\d+)", usage))))
            time.sleep(0.002)
    return peak / 1024


def side_by_side(ours: Callable[[], float], theirs: Callable[[], float], times: int) -> list[Cost]:
    """The median of each, taken in turns so that both meet the same noise."""
    pairs = [(ours(), theirs()) for _ in range(times)]
    return [Cost(median(seconds)) for seconds in zip(*pairs, strict=True)]


def compare_in_a_burst(title: str, path: Path, times: int) -> Row:
    """With the resident process that some runs on other kernels have started."""
    with within_a_suite([[*OURS, each, *OUTPUT] for each in inputs.earlier_kernels()]):
        commands = (partial(run, *program, path, *OUTPUT) for program in (OURS, UPSTREAM))
        ours, theirs = side_by_side(*commands, times)
    return title, ours, theirs


def compare_alone(title: str, path: Path, times: int, *options: str) -> Row:
    """A run of each command with no resident process."""
    commands = ([*OURS, *options, path, *OUTPUT], [*UPSTREAM, path, *OUTPUT])
    ours, theirs = side_by_side(partial(run_alone, *commands[0]), partial(run, *commands[1]), times)
    if ours.seconds > 0.5:
        ours = Cost(ours.seconds, peak_megabytes(*commands[0]))
        theirs = Cost(theirs.seconds, peak_megabytes(*commands[1]))
    return title, ours, theirs


def compare_script(title: str, script: Command, path: Path, times: int) -> Row:
    """`script` is the code for `python -c`, and its arguments. Upstream translates `path`."""
    commands = ([sys.executable, "-c", *script], [*UPSTREAM, path, *OUTPUT])
    ours, theirs = side_by_side(partial(run, *commands[0]), partial(run, *commands[1]), times)
    return title, ours, theirs
