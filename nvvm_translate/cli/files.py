"""Reading inputs, and writing outputs so that none is ever left half-written."""

import errno
import os
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO
from typing import BinaryIO

from ..diagnostics import Diagnostic, Source, printable
from ..streams import MAX_INPUT_BYTES, read_all, write_all

STREAM = "-"
_DESCRIPTORS = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/")


def read_source(path: str) -> Source:
    if path == STREAM:
        if sys.stdin is None:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF), "<stdin>")
        return _read(sys.stdin.buffer, "<stdin>")
    with open(path, "rb") as file:
        return _read(file, path)


def _read(file: BinaryIO, name: str) -> Source:
    size = 0
    with suppress(OSError):  # not every stream has a size
        size = _status(file).st_size
    if size <= MAX_INPUT_BYTES and len(data := read_all(file)) <= MAX_INPUT_BYTES:
        return Source.of(data, name)
    raise OSError(errno.EFBIG, f"the input is too large: over {MAX_INPUT_BYTES >> 20} MiB", name)


def _status(file: BinaryIO) -> os.stat_result:
    """The server's standard input stands for a client's, whose status it carries."""
    return getattr(file, "status", None) or os.fstat(file.fileno())


def is_same_file(first: str, second: str) -> bool:
    """Whether writing `second` would destroy the regular file `first`."""
    try:
        read = _status(sys.stdin.buffer) if first == STREAM else os.stat(first)
        return stat.S_ISREG(read.st_mode) and os.path.samestat(read, os.stat(second))
    except (OSError, AttributeError):
        return False


def write_output(path: str, data: bytes) -> None:
    try:
        if path == STREAM:
            if sys.stdout is None:
                raise OSError(errno.EBADF, os.strerror(errno.EBADF))
            _write_all(sys.stdout.buffer, data)
        elif _is_written_in_place(path):
            with open(path, "ab") as device:
                _write_all(device, data)
        else:
            _replace(os.path.realpath(path), data)
    except OSError as error:
        error.filename = "<stdout>" if path == STREAM else path
        raise


def _is_written_in_place(path: str) -> bool:
    """A device, a pipe or a descriptor. So is a directory, which then fails as it should."""
    is_special = os.path.exists(path) and not os.path.isfile(path)
    return is_special or path.endswith("/") or path.startswith(_DESCRIPTORS)


def _write_all(file: BinaryIO, data: bytes) -> None:
    if isinstance(file, BytesIO):  # the server's, which stands for a client's
        file.write(data)
    else:
        write_all(file.fileno(), data)


def _replace(path: str, data: bytes) -> None:
    exists = os.path.exists(path)
    if exists and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    temporary = os.path.join(os.path.dirname(path), f".nvvm-translate-{os.urandom(6).hex()}")
    try:
        with open(temporary, "xb") as file:
            if exists:
                os.chmod(temporary, stat.S_IMODE(os.stat(path).st_mode))
            file.write(data)
        os.replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(temporary)
        raise


def _say(text: str) -> None:
    with suppress(OSError, AttributeError):  # with no standard error, the status still tells
        sys.stderr.flush()
        _write_all(sys.stderr.buffer, f"{text}\n".encode(errors="backslashreplace"))


def report(diagnostics: Iterable[Diagnostic]) -> None:
    on_terminal = sys.stderr is not None and sys.stderr.isatty()
    color = on_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    for diagnostic in diagnostics:
        _say(diagnostic.render(color))


def report_failure(error: OSError) -> None:
    """A reader that has closed the pipe wants no more, and no message."""
    if error.errno != errno.EPIPE:
        where = f"{os.fsdecode(error.filename)}: " if error.filename else ""
        _say(printable(f"nvvm-translate: error: {where}{error.strerror or error}"))
