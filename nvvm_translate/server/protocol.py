"""Where the server is, and how messages travel. The client imports this, so it stays light."""

import marshal
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _socket import socket
    from typing import Any

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))

# The first item of each message.
RUN, STOP, NEED_INPUT, INPUT, DONE = range(5)


def socket_path() -> str | None:
    """One for each user and installation. None if its directory is not the user's alone."""
    base = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("TMPDIR") or "/tmp"
    directory = os.path.join(os.path.abspath(base), f"nvvm-translate-{os.getuid()}")
    try:
        try:
            status = os.lstat(directory)
        except FileNotFoundError:
            os.makedirs(directory, 0o700, exist_ok=True)
            status = os.lstat(directory)
    except OSError:
        return None
    is_private_directory = status.st_mode & 0o170077 == 0o040000
    if status.st_uid != os.getuid() or not is_private_directory:
        return None
    return os.path.join(directory, f"{int.from_bytes(installation()) % ((1 << 61) - 1):x}")


def installation() -> bytes:
    """What decides which code runs. The server itself checks that the files have not changed."""
    return os.fsencode("\n".join((sys.executable, PACKAGE, os.environ.get("PYTHONPATH", ""))))


def send(connection: "socket", *message: object) -> None:
    data = marshal.dumps(message)  # pyright: ignore[reportArgumentType]
    connection.sendall(len(data).to_bytes(8) + data)


def receive(connection: "socket") -> "tuple[Any, ...]":
    """Raises `OSError` if the other side has gone."""
    return marshal.loads(_read(connection, int.from_bytes(_read(connection, 8))))


def _read(connection: "socket", size: int) -> bytearray:
    data = bytearray(size)
    rest = memoryview(data)
    while rest:
        count = connection.recv_into(rest)
        if not count:
            raise ConnectionResetError
        rest = rest[count:]
    return data
