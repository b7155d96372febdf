"""Running what may abort or exit inside LLVM in a child process, so that the caller lives."""

import faulthandler
import os
import pickle
import resource
import signal
import warnings
from collections.abc import Callable
from tempfile import TemporaryFile
from typing import TypeVar

from llvmlite.binding import ffi

T = TypeVar("T")


class Crashed(Exception):
    """The child died. The argument is what it wrote to its standard error."""


def isolated(work: Callable[[], T]) -> tuple[T, str]:
    """What `work` returns, and what it wrote to standard error. Raises what it raises."""
    with TemporaryFile() as answer, TemporaryFile() as errors:
        # With llvmlite's lock held, no other thread is inside LLVM when its memory is copied.
        with ffi.lib._lock, warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)
            child = os.fork()
        if not child:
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
        try:
            os.waitpid(child, 0)
        except ChildProcessError:
            pass  # it has ended, and was reaped for a caller that ignores SIGCHLD
        except BaseException:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            raise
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
