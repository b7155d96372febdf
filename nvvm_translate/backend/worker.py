"""A child process to run functions in, so that the caller lives on if LLVM aborts or leaks."""

import gc
import os
import pickle
import re
import signal
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import IO, Any, NoReturn, Self

from xdsl_nvvm.process_lock import lock

_OBJECTS_BEFORE_COLLECTING = 100_000

# The child runs only LLVM and our own code, and each lock that those take is held over the fork.
warnings.filterwarnings("ignore", ".*multi-threaded", DeprecationWarning, re.escape(__name__))


class Crashed(Exception):
    """The child died. The argument is what it wrote to its standard error."""


class Worker:
    """The child starts at the first call, and again after a crash. It ends with the `with` block.

    Functions, their arguments and their results are pickled.
    """

    def __init__(self) -> None:
        self._child: _Child | None = None
        self.said = ""  # what the last call wrote to standard error
        self._options: tuple[str, ...] | None = None  # of LLVM, once the child has some

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        child, self._child, self._options = self._child, None, None
        if child:
            child.stop()

    def prepare_for(self, options: tuple[str, ...]) -> None:
        """The next call sets these options of LLVM. None can be unset, so a child has one set."""
        if self._options not in (None, options):
            self.stop()
        self._options = options

    def call[T](self, function: Callable[..., T], *arguments: object) -> T:
        """Raises what the function raises, or `Crashed`."""
        self.submit(function, *arguments)
        return self.result()

    def submit(self, function: Callable[..., object], *arguments: object) -> None:
        self._child = self._child or (_Forked() if hasattr(os, "fork") else _Spawned())
        with suppress(BrokenPipeError):  # `result` will find that it has died
            pickle.dump((function, arguments), self._child.requests)
            self._child.requests.flush()

    def fork_to(self, function: Callable[[], object]) -> None:
        """As `submit`, but a new child inherits the function, so that large data is not pickled.

        That child takes no further call.
        """
        self.stop()
        self._child = _Forked(function)

    def result(self) -> Any:
        assert self._child is not None
        try:
            value, error = pickle.load(self._child.answers)
        except EOFError, pickle.UnpicklingError:
            said = self._child.take_errors()
            self.stop()
            raise Crashed(said) from None
        self.said = self._child.take_errors()
        if error:
            raise error
        return value


class KeptWorker:
    """In the resident process one worker serves many builds, since a new one is half as fast."""

    _BUILDS = 100  # after which it is replaced, since LLVM leaks
    _owner, _worker, _builds = 0, Worker(), 0

    @classmethod
    def allow(cls) -> None:
        """For a process that has one thread and is ours, but not for its children."""
        cls._owner = os.getpid()

    @classmethod
    @contextmanager
    def or_new_one(cls) -> Iterator[Worker]:
        is_kept = cls._owner == os.getpid()
        worker, may_stay = cls._worker if is_kept else Worker(), False
        try:
            yield worker
            cls._builds += is_kept
            may_stay = is_kept and cls._builds % cls._BUILDS != 0
        finally:
            if not may_stay:
                worker.stop()


def first_ready(workers: list[Worker]) -> Worker:
    """Wait until one of these has a result. Where pipes cannot be waited for, it is the first."""
    if os.name != "posix":
        return workers[0]
    from select import select

    by_stream = {worker._child.answers: worker for worker in workers if worker._child}
    return by_stream[select(list(by_stream), [], [])[0][0]]


class _Child:
    requests: IO[bytes]
    answers: IO[bytes]

    def __init__(self) -> None:
        if hasattr(os, "memfd_create"):  # which needs no directory that can be written
            self.errors: IO[bytes] = open(os.memfd_create("errors"), "w+b", buffering=0)  # noqa: SIM115
        else:
            from tempfile import TemporaryFile

            self.errors = TemporaryFile(buffering=0)  # noqa: SIM115

    def take_errors(self) -> str:
        self.errors.seek(0)
        said = self.errors.read()
        self.errors.seek(0)
        self.errors.truncate()
        return said.decode(errors="replace")

    def kill(self) -> None:
        raise NotImplementedError

    def wait(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        self.kill()
        for stream in (self.requests, self.answers, self.errors):
            with suppress(OSError):
                stream.close()
        self.wait()


class _Forked(_Child):
    def __init__(self, only_call: Callable[[], object] | None = None) -> None:
        super().__init__()
        self._only_call = only_call
        # Another thread's fork must wait, or its child would keep our child's ends of the pipes.
        with lock, _llvmlites_lock():
            (their_requests, requests), (answers, their_answers) = os.pipe(), os.pipe()
            self.requests, self.answers = open(requests, "wb"), open(answers, "rb")  # noqa: SIM115
            try:
                self._id = os.fork()
                if not self._id:
                    self._run(their_requests, their_answers)
            finally:
                os.close(their_requests)
                os.close(their_answers)

    def _run(self, requests: int, answers: int) -> NoReturn:
        try:
            import faulthandler
            import resource

            gc.freeze()  # the caller's garbage must not be finalised a second time
            faulthandler.disable()
            signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops us
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            self.requests.close()
            self.answers.close()
            streams = open(_above_2(requests), "rb"), open(_above_2(answers), "wb")  # noqa: SIM115
            os.dup2(self.errors.fileno(), 2)
            gc.disable()  # it runs between the calls
            if self._only_call:
                _answer(streams[1], self._only_call, ())
            else:
                _serve(*streams)
        finally:
            os._exit(0)

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.kill(self._id, signal.SIGKILL)

    def wait(self) -> None:
        with suppress(ChildProcessError):  # it was reaped, for a caller that ignores SIGCHLD
            os.waitpid(self._id, 0)


def _llvmlites_lock() -> Any:
    """The child uses llvmlite's classes, as another library in the caller may be doing."""
    ffi = sys.modules.get("llvmlite.binding.ffi")
    return ffi.lib._lock._lock if hasattr(ffi, "lib") and ffi else nullcontext()


def _above_2(descriptor: int) -> int:
    """If the caller has closed its standard error, a pipe may have taken that number."""
    while descriptor <= 2:
        descriptor = os.dup(descriptor)
    return descriptor


class _Spawned(_Child):
    """A new interpreter, for a platform without `fork`."""

    def __init__(self) -> None:
        from subprocess import PIPE, Popen

        super().__init__()
        code = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as w; w.serve_parent()"
        command = [sys.executable, "-c", code, *sys.path]
        self._process: Any = Popen(command, stdin=PIPE, stdout=PIPE, stderr=self.errors)
        self.requests, self.answers = self._process.stdin, self._process.stdout

    def kill(self) -> None:
        self._process.kill()

    def wait(self) -> None:
        self._process.wait()


def serve_parent() -> None:
    _serve(sys.stdin.buffer, sys.stdout.buffer)


def _serve(requests: IO[bytes], answers: IO[bytes]) -> None:
    while requests.peek(1):  # pyright: ignore[reportAttributeAccessIssue]
        _answer(answers, *pickle.load(requests))
        if gc.get_count()[0] > _OBJECTS_BEFORE_COLLECTING:
            gc.collect()


def _answer(
    answers: IO[bytes], function: Callable[..., object], arguments: tuple[object, ...]
) -> None:
    try:
        outcome = (function(*arguments), None)
    except Exception as error:
        outcome = (None, error)
    answers.write(pickle.dumps(outcome))
    answers.flush()
