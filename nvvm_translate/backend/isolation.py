"""Running work in a child process: beside the caller, or so that it lives if LLVM aborts."""

import faulthandler
import os
import pickle
import resource
import signal
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryFile
from typing import IO, NoReturn, TypeVar

from llvmlite.binding import ffi

T = TypeVar("T")


class Crashed(Exception):
    """The child died. The argument is what it wrote to its standard error."""


def isolated(work: Callable[[], T]) -> tuple[T, str]:
    """What `work` returns, and what it wrote to standard error. Raises what it raises."""
    with started(work) as result:
        return result()


@contextmanager
def started(work: Callable[[], T]) -> Iterator[Callable[[], tuple[T, str]]]:
    """Gives a function that waits for the result. A child that is not waited for is killed."""
    with TemporaryFile() as answer, TemporaryFile() as errors:
        # With llvmlite's lock held, no other thread is inside LLVM when its memory is copied.
        with ffi.lib._lock, warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)
            child = os.fork()
        if not child:
            _run_child(work, answer, errors)
        has_ended = False

        def wait() -> None:
            nonlocal has_ended
            with suppress(ChildProcessError):  # it was reaped for a caller that ignores SIGCHLD
                os.waitpid(child, 0)
            has_ended = True

        def result() -> tuple[T, str]:
            wait()
            answer.seek(0)
            errors.seek(0)
            said = errors.read().decode(errors="replace")
            try:
                value, raised = pickle.load(answer)
            except (EOFError, pickle.UnpicklingError):
                raise Crashed(said) from None
            if raised:
                raise raised
            return value, said

        try:
            yield result
        finally:
            if not has_ended:
                with suppress(ProcessLookupError):
                    os.kill(child, signal.SIGKILL)
                wait()


def _run_child(work: Callable[[], object], answer: IO[bytes], errors: IO[bytes]) -> NoReturn:
    try:
        os.dup2(errors.fileno(), 2)
        faulthandler.disable()
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        try:
            outcome = (work(), None)
        except Exception as error:
            outcome = (None, error)
        pickle.dump(outcome, answer)
        answer.flush()
    finally:
        os._exit(0)
