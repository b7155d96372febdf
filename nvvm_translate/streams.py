"""Reading and writing streams whole, even those that a parent process left non-blocking.

The server's client imports this, so it imports next to nothing.
"""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

MAX_INPUT_BYTES = 1 << 30


def read_all(file: "BinaryIO") -> bytearray:
    """Stops soon after it has more than `MAX_INPUT_BYTES`."""
    data = bytearray()
    while len(data) <= MAX_INPUT_BYTES and (piece := file.read(1 << 20)) != b"":
        if piece is None:
            _wait([file], [])
        else:
            data += piece
    return data


def write_all(descriptor: int, data: bytes) -> None:
    rest = memoryview(data)
    while rest:
        try:
            rest = rest[os.write(descriptor, rest) :]
        except BlockingIOError:
            _wait([], [descriptor])


def _wait(to_read: "list[BinaryIO]", to_write: list[int]) -> None:
    from select import select

    select(to_read, to_write, [])
