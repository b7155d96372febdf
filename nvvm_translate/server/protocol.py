"""Where the server is, and how messages travel. The client imports this, so it stays light."""

import marshal
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _socket import socket
    from typing import Any

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))

# The first item of each message. A client sends RUN or STOP, and answers each CALL of a method of
# its `System` with RETURNED or RAISED. The server accepts with a CALL, and ends with DONE.
RUN, STOP, CALL, RETURNED, RAISED, DONE = range(6)


def identity() -> bytes:
    """Clients share a server only if they would run the same code under the same limits."""
    import resource

    kinds = ("AS", "CPU", "DATA", "FSIZE", "NOFILE", "NPROC", "STACK")
    limits = [resource.getrlimit(getattr(resource, f"RLIMIT_{kind}")) for kind in kinds]
    code = (sys.executable, PACKAGE, os.environ.get("PYTHONPATH", ""))
    cores = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else ()
    return os.fsencode(f"{code} {limits} {cores} {os.nice(0)}")


def socket_path(identity: bytes) -> str | None:
    """None unless it is in a directory that is the user's alone."""
    base = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("TMPDIR") or "/tmp"
    directory = os.path.join(os.path.abspath(base), f"nvvm-translate-{os.getuid()}")
    try:
        try:
            status = os.lstat(directory)
        except FileNotFoundError:
            os.mkdir(directory, 0o700)
            status = os.lstat(directory)
    except OSError:
        return None
    is_private_directory = status.st_mode & 0o170077 == 0o040000
    if status.st_uid != os.getuid() or not is_private_directory:
        return None
    return os.path.join(directory, f"{int.from_bytes(identity) % ((1 << 61) - 1):x}")


def send(connection: socket, *message: object) -> None:
    """If the last item is a large file, it follows as it is, to save copying it on both sides."""
    last = message[-1]
    file = last if isinstance(last, bytes) and len(last) > 1 << 16 else b""
    data = marshal.dumps(message[:-1] if file else message)  # pyright: ignore[reportArgumentType]
    connection.sendall(len(data).to_bytes(8) + len(file).to_bytes(8) + data)
    if file:
        connection.sendall(file)


def receive(connection: socket) -> tuple[Any, ...]:
    """Raises `OSError` if the other side has gone."""
    sizes = _read(connection, 16)
    message = marshal.loads(_read(connection, int.from_bytes(sizes[:8])))
    file_size = int.from_bytes(sizes[8:])
    return (*message, _read(connection, file_size)) if file_size else message


def _read(connection: socket, size: int) -> bytes:
    from _socket import MSG_WAITALL

    pieces: list[bytes] = []
    while size:
        pieces.append(connection.recv(size, MSG_WAITALL))  # which a signal may cut short
        if not pieces[-1]:
            raise ConnectionResetError
        size -= len(pieces[-1])
    return b"".join(pieces)
