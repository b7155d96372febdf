"""The lock that lets only one server listen at a path."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def exclusive(path: str) -> Iterator[int | None]:
    """Gives the lock's descriptor, or None if another process has the lock."""
    with open(f"{path}.lock", "ab") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            # Its last holder may have removed the file after we opened it.
            is_ours = os.path.samestat(os.fstat(file.fileno()), os.stat(file.name))
        except BlockingIOError, FileNotFoundError:
            is_ours = False
        try:
            yield file.fileno() if is_ours else None
        finally:
            if is_ours:
                with suppress(FileNotFoundError):
                    os.unlink(file.name)


def is_locked(path: str) -> bool:
    with exclusive(path) as descriptor:
        return descriptor is None
