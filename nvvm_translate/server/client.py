"""The thin client. Each import here is paid for by every run, so there are almost none."""

import os
import sys

from .protocol import RUN, STOP, identity, send, socket_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _socket import socket

_PATIENCE = 2  # seconds to wait for a server to take a request
_BURST_RUNS, _BURST_SECONDS = 3, 10
_IDLE_SECONDS = {"": "30", "1": "600"}  # by NVVM_TRANSLATE_SERVER
# Otherwise glibc returns each large buffer to the kernel, and the next job waits for its pages.
_KEEP_MEMORY = (
    f"glibc.malloc.mmap_threshold={32 << 20}:glibc.malloc.trim_threshold={256 << 20}"
    ":glibc.malloc.hugetlb=1"
)


def ask_server(arguments: list[str]) -> socket | None:
    """The connection over which the command was sent, or None if it is for this process to run."""
    mode = os.environ.get("NVVM_TRANSLATE_SERVER", "")
    if mode not in _IDLE_SECONDS or not hasattr(os, "fork") or any(map(_is_no_job, arguments)):
        return None
    import _socket

    own = identity()
    path = socket_path(own)
    if path is None:
        return None
    connection = _socket.socket(_socket.AF_UNIX)
    try:
        connection.settimeout(_PATIENCE)
        try:
            connection.connect(path)
        except FileNotFoundError, ConnectionRefusedError:
            if mode == "1" or _is_in_burst(path):
                _start_server(
                    path, os.environ.get("NVVM_TRANSLATE_IDLE_SECONDS", _IDLE_SECONDS[mode])
                )
            raise
        send(connection, RUN, own, arguments)
        return connection
    except OSError, ValueError:
        connection.close()
        return None


def _is_no_job(argument: str) -> bool:
    return argument.lstrip("-") in ("h", "help", "version", "stop-server") and argument[0] == "-"


def _is_in_burst(path: str) -> bool:
    """Each run that finds no server adds its time to a file, which holds the last few."""
    from time import time

    now = int(time())
    with open(f"{path}.runs", "a+b") as file:
        file.seek(0)
        times = [int(each) for each in file.read().split() if each.isdigit()]
        recent = [each for each in times if 0 <= now - each <= _BURST_SECONDS] + [now]
        is_burst = len(recent) >= _BURST_RUNS
        file.truncate(0)
        file.write(b"" if is_burst else b"".join(b"%d\n" % each for each in recent))
    return is_burst


def _start_server(path: str, idle_seconds: str) -> None:
    """For later runs. It gets no descriptor of ours, and only the variables that find code."""
    import subprocess

    kept = ("PYTHONHOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONPYCACHEPREFIX", "HOME")
    environment = {name: os.environ[name] for name in kept if name in os.environ}
    environment["GLIBC_TUNABLES"] = _KEEP_MEMORY
    code = f"import sys; sys.path[:] = sys.argv[4:]; import {__package__}.supervisor as s; s.main()"
    search_path = list(map(os.path.abspath, sys.path))
    nothing = subprocess.DEVNULL
    subprocess.Popen(
        [sys.executable, "-c", code, path, idle_seconds, identity(), *search_path],
        stdin=nothing,
        stdout=nothing,
        stderr=nothing,
        cwd="/",
        env=environment,
        start_new_session=True,
    )


def stop_server() -> None:
    """Returns once it has stopped listening. That there is none is no error."""
    if not hasattr(os, "fork"):
        return
    import _socket
    import time

    from .locking import is_locked

    path = socket_path(identity())
    deadline = time.monotonic() + 10
    while path and is_locked(path):  # one that is still starting holds the lock already
        if time.monotonic() > deadline:
            raise TimeoutError(0, "the server did not stop", path)
        connection = _socket.socket(_socket.AF_UNIX)
        try:
            connection.settimeout(1)
            connection.connect(path)
            send(connection, STOP)
        except OSError:
            pass
        finally:
            connection.close()
        time.sleep(0.02)
