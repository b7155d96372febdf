"""Running clients' commands, one after another, so that the shapes that were learned stay."""

import fcntl
import gc
import os
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from importlib.util import find_spec
from typing import Any

from ..system import System
from .protocol import CALL, DONE, PACKAGE, RAISED, STOP, receive, send
from .warm_up import warm_up

_LIBRARIES = ("xdsl", "llvmlite", "typer")
_LARGE_INPUT = 1 << 26  # after which a process ends, to give its memory back
_READING = (
    "cores",
    "would_overwrite",
    "read",
)  # the calls before a translation, which change nothing

CURRENT, OUTDATED = b"y", b"n"
"""What the supervisor sends after each connection, once it has looked at the installed code."""


class _Abandoned(BaseException):
    """The job must end. Nothing on the way may take this for a fault of the input."""


class _ClientSystem(System):
    """Has each method run by the client."""

    is_remote = True

    def __init__(self, connection: socket.socket, is_current: Callable[[], bool]) -> None:
        self._connection, self._is_current = connection, is_current
        self.bytes_received = 0
        for name, member in vars(System).items():
            if callable(member) and not name.startswith("_"):
                setattr(self, name, partial(self._call, name))

    def _call(self, name: str, *arguments: object) -> Any:
        if name not in _READING and not self._is_current():
            raise _Abandoned
        try:
            send(self._connection, CALL, name, *arguments)
            kind, value = receive(self._connection)
        except OSError:
            raise _Abandoned from None
        if kind == RAISED:
            raise OSError(*value)
        self.bytes_received += len(value) if isinstance(value, bytes) else 0
        return value


class Service:
    def __init__(self, identity: bytes) -> None:
        self._identity = identity
        self._watched = _code_paths()
        # It is taken before importing, so that no edit slips in between.
        self._fingerprint = self._installed_code()
        warm_up()

    def serve(self, channel: socket.socket) -> None:
        """Take connections from the supervisor, until it closes the channel."""
        from ..backend import KeptWorker

        KeptWorker.allow()
        gc.disable()  # it runs between the jobs
        while descriptors := socket.recv_fds(channel, 1, 1)[1]:
            # That look takes a quarter as long as a small job, so the two run side by side.
            is_current = cache(lambda: channel.recv(1) == CURRENT)
            with socket.socket(fileno=descriptors[0]) as connection:
                try:
                    word = self._serve_one(connection, is_current)
                finally:
                    with suppress(OSError):  # a worker that was forked meanwhile has it open too
                        connection.shutdown(socket.SHUT_RDWR)
            if not is_current():
                return
            channel.sendall(word)
            gc.collect(1 if gc.get_count()[2] < 100 else 2)

    def _serve_one(self, connection: socket.socket, is_current: Callable[[], bool]) -> bytes:
        """Returns what to tell the supervisor. A client that gets no status does the job itself."""
        from ..cli.app import NeedsLocalSystem, run

        request = receive(connection)
        if request[0] == STOP:
            return b"stop"
        if request[1] != self._identity:
            return b"idle"
        system = _ClientSystem(connection, is_current)
        try:
            _end_with_client(connection)
            status = run(request[2], system)
        except NeedsLocalSystem:
            return b"idle"
        finally:
            signal.signal(signal.SIGIO, signal.SIG_IGN)
        if status in (0, 1) and is_current():  # a wrong command line is for the client to explain
            send(connection, DONE, status)
        return b"idle" if system.bytes_received < _LARGE_INPUT else b"end"

    def is_current(self) -> bool:
        """Whether the code that is installed is still the code that was imported."""
        return self._installed_code() == self._fingerprint

    def _installed_code(self) -> object:
        try:
            return [(s.st_ctime_ns, s.st_size, s.st_ino) for s in map(os.stat, self._watched)]
        except OSError:
            return None


def _code_paths() -> list[str]:
    """Our files, and each library's `__init__`, which an upgrade replaces."""
    origins = [getattr(find_spec(name), "origin", "") for name in ("xdsl_nvvm", *_LIBRARIES)]
    paths = origins[1:]
    for package in (PACKAGE, os.path.dirname(origins[0])):
        for folder, folders, files in os.walk(package):
            folders[:] = [name for name in folders if name != "__pycache__"]
            paths += (os.path.join(folder, name) for name in files)
    return paths


def _end_with_client(connection: socket.socket) -> None:
    """A job whose client was interrupted should not go on taking a core."""

    def check(*_: object) -> None:
        with suppress(BlockingIOError):
            if not connection.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT):
                raise _Abandoned

    signal.signal(signal.SIGIO, check)
    fcntl.fcntl(connection, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(connection, fcntl.F_SETFL, os.O_ASYNC)
