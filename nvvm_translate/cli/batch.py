"""`--output-dir`: many inputs, on all cores."""

import errno
import os
from collections import deque
from collections.abc import Generator
from contextlib import ExitStack, closing
from urllib.parse import quote

import typer

from ..backend import Crashed, Worker, first_ready
from ..diagnostics import Source
from ..options import SUFFIXES
from ..system import STREAM, System
from .job import Job, Outcome, show
from .messages import report_failure

_CLEAR_LINE = "\r\x1b[K"


def translate_all(job: Job, system: System, inputs: list[str], directory: str) -> bool:
    """Write NAME.ll for each input, or NAME.MODULE.ll for each of several modules in it."""
    if not inputs or STREAM in inputs:
        raise typer.BadParameter("--output-dir names its outputs after input files, so give some")
    outputs = _Outputs(job, system, inputs, directory)
    system.make_directory(directory)
    succeeded, shows_progress, total = True, system.shows_on_terminal(), len(outputs.stems)
    with closing(_outcomes(job, system, list(outputs.stems))) as outcomes:
        for done, (input, outcome) in enumerate(zip(outputs.stems, outcomes, strict=True), 1):
            if shows_progress:
                system.say(_CLEAR_LINE)
            try:
                if isinstance(outcome, OSError):
                    raise outcome
                show(system, outcome, job.options)
                succeeded &= outcome.succeeded
                for module, data in outcome.outputs.items() if outcome.succeeded else ():
                    system.write(outputs.claim(input, module), data)
            except OSError as error:
                report_failure(system, error)
                succeeded = False
            if shows_progress:
                system.say(f"{done}/{total}" + "\n" * (done == total))
    return succeeded


class _Outputs:
    """Gives each output a path, and makes sure that it overwrites no input and no other output."""

    def __init__(self, job: Job, system: System, inputs: list[str], directory: str) -> None:
        self._system, self._directory = system, directory
        self._suffix, read = SUFFIXES[job.options.emit], [*inputs, *job.options.link]
        real_paths = dict(zip(read, system.real_paths(read), strict=True))
        self._taken = {real: path for path, real in real_paths.items()}  # with whose each is
        owners: dict[str, str] = {}
        for path in inputs:
            stem = os.path.splitext(os.path.basename(path))[0]
            if real_paths[owners.setdefault(stem, path)] != real_paths[path]:
                message = f"{owners[stem]!r} and {path!r} would have the same output"
                raise typer.BadParameter(message)
        self._owners = owners
        self.stems = {path: stem for stem, path in owners.items()}  # of each distinct input

    def claim(self, input: str, module: str) -> str:
        stem = self.stems[input]
        name = f"{stem}.{quote(module, '', errors='surrogateescape')}" if module else stem
        path = os.path.join(self._directory, name + self._suffix)
        [real] = self._system.real_paths([path])
        other = self._taken.get(real) or self._owners.get(name, input)
        if other != input or real in self._taken:
            raise OSError(errno.EEXIST, f"not written, as it belongs to {other}", path)
        self._taken[real] = input
        return path


def _outcomes(job: Job, system: System, inputs: list[str]) -> Generator[Outcome | OSError]:
    """In the order of the inputs. A file that kills its worker stops no other."""
    count = min(job.processes, len(inputs))
    job = job._replace(processes=job.processes // count)
    waiting, ready = deque(enumerate(inputs)), dict[int, Outcome | OSError]()
    with ExitStack() as workers:
        idle = [workers.enter_context(Worker()) for _ in range(count)]
        busy: dict[Worker, int] = {}
        for wanted in range(len(inputs)):
            while True:
                while idle and waiting:
                    index, path = waiting.popleft()
                    try:
                        idle[-1].submit(_translate, job, system.read(path), path)
                        busy[idle.pop()] = index
                    except OSError as error:
                        ready[index] = error
                if wanted in ready:
                    break
                worker = first_ready(list(busy))
                index = busy.pop(worker)
                ready[index] = _outcome_of(worker, inputs[index])
                idle.append(worker)
            yield ready.pop(wanted)


def _outcome_of(worker: Worker, path: str) -> Outcome | OSError:
    try:
        return worker.result()
    except Crashed:
        return OSError(errno.ECHILD, "the process that translated it died; is memory short?", path)
    except OSError as error:
        return error


def _translate(job: Job, content: bytes, path: str) -> Outcome:
    return job.run(Source.of(content, path), System(), every_module=True)
