"""The thin client. Each import here is paid for by every run, so there are almost none."""

import _socket
import os
import sys

from ..streams import read_all, write_all
from .protocol import DONE, INPUT, RUN, STOP, installation, receive, send, socket_path

_PATIENCE = 10  # seconds to wait for a server to take a request, or to stop


def ask_server(arguments: list[str]) -> int | None:
    """The command's exit status, or None if it is for this process to run."""
    path = socket_path()
    if path is None or not (sys.stdin and sys.stdout and sys.stderr):
        return None
    try:
        if any(map(_needs_this_process, arguments)):
            return None
    except OSError:  # the working directory is gone
        return None
    connection = _socket.socket(_socket.AF_UNIX)
    try:
        connection.settimeout(_PATIENCE)
        connection.connect(path)
    except OSError:
        _start_server(path)
        return None
    mask = os.umask(0o077)
    os.umask(mask)
    try:
        terminals = [os.isatty(descriptor) for descriptor in range(3)]
        place = (os.getcwdb(), dict(os.environb), mask, terminals, tuple(os.fstat(0)))
        send(connection, RUN, installation(), arguments, *place)
        receive(connection)  # a worker has it, and will take as long as the job needs
        connection.settimeout(None)
        while (answer := receive(connection))[0] != DONE:
            send(connection, INPUT, _take_input())
    except OSError:
        return None
    finally:
        connection.close()
    return _deliver(*answer[1:])


def _needs_this_process(argument: str) -> bool:
    """Its descriptors, its terminal or its cores. A batch pays for starting only once anyway."""
    if not argument.startswith("-"):
        return _names_a_descriptor(argument)
    if argument.lstrip("-").startswith(("output-dir", "stop-server", "h")):
        return True
    return _names_a_descriptor(argument.partition("=")[2] or argument.removeprefix("-o"))


def _names_a_descriptor(path: str) -> bool:
    """As `/dev/stdin` does, or a link to it. In the server it would name another."""
    for _ in range(40):
        folder = os.path.realpath(os.path.dirname(path))
        if folder == "/dev" or folder.startswith(("/dev/fd", "/proc/")):
            return os.path.basename(path) != "null"
        if not os.path.islink(path):
            return False
        path = os.path.join(folder, os.readlink(path))
    return True


def _take_input() -> bytes:
    """Standard input, which is also kept in case this process must do the job after all."""
    from io import BytesIO, TextIOWrapper

    data = read_all(sys.stdin.buffer)
    sys.stdin = TextIOWrapper(BytesIO(data))
    return bytes(data)


def _deliver(status: int, output: bytes, errors: bytes) -> int:
    for descriptor, data in ((2, errors), (1, output)):
        try:
            write_all(descriptor, data)
        except OSError as error:
            if descriptor == 1:
                from ..cli.files import report_failure

                error.filename = "<stdout>"
                report_failure(error)
                return 1
    return status


def _start_server(path: str) -> None:
    """For later runs. It must hold none of our descriptors, or a reader would wait for it."""
    import subprocess

    nothing = subprocess.DEVNULL
    command = [sys.executable, "-P", "-m", f"{__package__}.supervisor", path]
    try:  # noqa: SIM105
        subprocess.Popen(
            command, stdin=nothing, stdout=nothing, stderr=nothing, start_new_session=True
        )
    except OSError:
        pass


def stop_server() -> None:
    """Returns once it has stopped listening. That there is none is no error."""
    import fcntl
    import time

    path = socket_path()
    if path is None:
        return
    deadline = time.monotonic() + _PATIENCE
    with open(f"{path}.lock", "ab") as lock:
        while time.monotonic() < deadline:  # one that is still starting holds the lock already
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return
            except BlockingIOError:
                _request_stop(path)
                time.sleep(0.02)
    raise TimeoutError(0, "the server did not stop", path)


def _request_stop(path: str) -> None:
    connection = _socket.socket(_socket.AF_UNIX)
    try:
        connection.settimeout(1)
        connection.connect(path)
        send(connection, STOP)
    except OSError:
        pass
    finally:
        connection.close()
