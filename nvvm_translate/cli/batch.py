"""`--output-dir`: many inputs, on all cores."""

import errno
import gc
import os
import signal
import sys
from collections.abc import Generator
from contextlib import closing
from functools import partial
from urllib.parse import quote

import typer

from ..options import SUFFIXES
from .files import STREAM, read_source, report, report_failure, write_output
from .job import Job, Outcome


def translate_all(job: Job, inputs: list[str], directory: str) -> bool:
    """Write NAME.ll for each input, or NAME.MODULE.ll for each of several modules in it."""
    if not inputs or STREAM in inputs:
        raise typer.BadParameter("--output-dir names its outputs after input files, so give some")
    suffix, stems = SUFFIXES[job.options.emit], _stems(inputs)
    # Each path that must not be written, with the file that it is or that it is the output of.
    taken = {os.path.realpath(path): path for path in (*inputs, *job.options.link)}
    reserved = {os.path.join(directory, stem + suffix): path for path, stem in stems.items()}
    os.makedirs(directory, exist_ok=True)
    succeeded, on_terminal = True, sys.stderr is not None and sys.stderr.isatty()
    bar = typer.progressbar(
        length=len(stems), file=sys.stderr, hidden=not on_terminal, show_pos=True
    )
    with closing(_outcomes(job, list(stems))) as outcomes, bar:
        for (input, stem), outcome in zip(stems.items(), outcomes, strict=True):
            if on_terminal and (isinstance(outcome, OSError) or outcome.diagnostics):
                typer.echo("\r\x1b[K", err=True, nl=False)
            try:
                if isinstance(outcome, OSError):
                    raise outcome
                report(outcome.diagnostics)
                succeeded &= outcome.succeeded
                for module, data in outcome.outputs.items() if outcome.succeeded else ():
                    name = (
                        f"{stem}.{quote(module, '', errors='surrogateescape')}" if module else stem
                    )
                    path = os.path.join(directory, name + suffix)
                    other = taken.get(os.path.realpath(path)) or reserved.get(path, input)
                    if other != input or os.path.realpath(path) in taken:
                        raise OSError(errno.EEXIST, f"not written, as it belongs to {other}", path)
                    taken[os.path.realpath(path)] = input
                    write_output(path, data)
            except OSError as error:
                report_failure(error)
                succeeded = False
            bar.update(1)
    return succeeded


def _stems(inputs: list[str]) -> dict[str, str]:
    """Each distinct input, with the name of its output."""
    owners: dict[str, str] = {}
    for path in inputs:
        stem = os.path.splitext(os.path.basename(path))[0]
        if os.path.realpath(owners.setdefault(stem, path)) != os.path.realpath(path):
            raise typer.BadParameter(f"{owners[stem]!r} and {path!r} would have the same output")
    return {path: stem for stem, path in owners.items()}


def _outcomes(job: Job, inputs: list[str]) -> Generator[Outcome | OSError]:
    """In the order of the inputs."""
    workers = min(job.processes, len(inputs))
    job = job._replace(processes=job.processes // workers)
    gc.freeze()  # the command started with the collector off, which only a short run can afford
    gc.enable()
    if workers == 1:
        yield from map(partial(_translate, job), inputs)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    # Forked workers start with everything imported.
    pool = ProcessPoolExecutor(workers, get_context("fork"), _start_worker)
    try:
        yield from pool.map(partial(_translate, job), inputs)
    except BrokenExecutor:
        raise OSError(errno.ECHILD, "a worker process was killed; is memory short?") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """Ctrl-C is the parent's to handle. If the parent is killed, the worker goes too."""
    from multiprocessing import parent_process
    from threading import Thread

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=follow_parent, daemon=True).start()


def _translate(job: Job, path: str) -> Outcome | OSError:
    try:
        return job.run(read_source(path), every_module=True)
    except OSError as error:
        return error
