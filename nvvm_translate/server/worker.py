"""A worker runs one command after another, so the shapes that it has learned stay with it."""

import fcntl
import io
import os
import signal
import socket
import sys
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from typing import Any

from .protocol import DONE, NEED_INPUT, PACKAGE, STOP, installation, receive, send

_LIBRARIES = ("xdsl", "llvmlite", "typer")
_LARGE_OUTPUT = 1 << 24  # after which a worker ends, to give its memory back


@cache
def _watched_paths() -> list[str]:
    """Our files and folders, and each library's `__init__`, which an upgrade replaces."""
    origins = [getattr(find_spec(name), "origin", "") for name in ("xdsl_nvvm", *_LIBRARIES)]
    paths = origins[1:]
    for package in (PACKAGE, os.path.dirname(origins[0])):
        for folder, folders, files in os.walk(package):
            folders[:] = [name for name in folders if name != "__pycache__"]
            paths += (os.path.join(folder, name) for name in files)
    return paths


def installed_files() -> object:
    """Changes when the code does."""
    try:
        return [(s.st_ctime_ns, s.st_size, s.st_ino) for s in map(os.stat, _watched_paths())]
    except OSError:
        return None


def warm_up() -> None:
    from xdsl_nvvm import registry

    from .. import building, translate  # noqa: F401  # pyright: ignore[reportUnusedImport]
    from ..cli import app, expectations, job  # noqa: F401  # pyright: ignore[reportUnusedImport]

    for dialect in registry.DIALECTS:
        registry.load_dialect(dialect)
    app.command()
    translate("llvm.func @warm() {\n  llvm.return\n}")


def serve_requests(channel: socket.socket, fingerprint: object) -> None:
    while descriptors := socket.recv_fds(channel, 1, 1)[1]:
        with socket.socket(fileno=descriptors[0]) as connection:
            word = _serve(connection, fingerprint)
        channel.sendall(word)


def _serve(connection: socket.socket, fingerprint: object) -> bytes:
    """Returns what to tell the supervisor. A client that gets no answer does the job itself."""
    from ..cli import run

    request = receive(connection)
    if request[0] == STOP or installed_files() != fingerprint:
        return b"stop"
    _, theirs, arguments, directory, environment, mask, terminals, input_status = request
    if theirs != _INSTALLATION:
        return b"idle"
    os.chdir(directory)
    os.umask(mask)
    for name in os.environb.keys() - environment.keys():
        del os.environb[name]
    os.environb.update(environment.items() - os.environb.items())
    output, errors = _Stream(terminals[1]), _Stream(terminals[2])
    input = _Input(connection, os.stat_result(input_status))
    streams = [io.TextIOWrapper(stream, "utf-8") for stream in (input, output, errors)]
    sys.stdin, sys.stdout, sys.stderr = streams
    send(connection)
    _end_with_client(connection)
    status = run(arguments)
    signal.signal(signal.SIGIO, signal.SIG_IGN)
    send(connection, DONE, status, output.getvalue(), errors.getvalue())
    os.chdir("/")
    return b"idle" if output.tell() < _LARGE_OUTPUT else b"end"


_INSTALLATION = installation()


def _end_with_client(connection: socket.socket) -> None:
    """A client that is interrupted must not have its output file written after all."""

    def check(*_: object) -> None:
        with suppress(BlockingIOError):
            if not connection.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT):
                raise KeyboardInterrupt

    signal.signal(signal.SIGIO, check)
    fcntl.fcntl(connection, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(connection, fcntl.F_SETFL, os.O_ASYNC)


class _Stream(io.BytesIO):
    def __init__(self, is_terminal: bool = False) -> None:
        super().__init__()
        self.is_terminal = is_terminal

    def isatty(self) -> bool:
        return self.is_terminal


class _Input(_Stream):
    """Fetches the client's standard input when it is first read."""

    def __init__(self, connection: socket.socket, status: os.stat_result) -> None:
        super().__init__()
        self.status = status
        self.connection: socket.socket | None = connection

    def read(self, size: Any = -1, /) -> bytes:
        if self.connection:
            send(self.connection, NEED_INPUT)
            self.write(receive(self.connection)[1])
            self.seek(0)
            self.connection = None
        return super().read(size)
