"""Reading inputs, and writing outputs so that none is ever left half-written."""

import errno
import os
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import BinaryIO

from ..diagnostics import Diagnostic, Source, printable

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
    from ..limits import MAX_INPUT_BYTES

    data = bytearray()
    with suppress(OSError):  # not every stream has a size
        if _status(file).st_size > MAX_INPUT_BYTES:
            data = None
    while data is not None and len(data) <= MAX_INPUT_BYTES:
        if not (piece := file.read(1 << 20)):
            return Source.of(data, name)
        data += piece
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
        elif path.startswith(_DESCRIPTORS) or (os.path.exists(path) and not os.path.isfile(path)):
            with open(path, "ab") as device:
                _write_all(device, data)
        else:
            _replace(os.path.realpath(path), data)
    except OSError as error:
        error.filename = "<stdout>" if path == STREAM else path
        raise


def _write_all(file: BinaryIO, data: bytes) -> None:
    rest = memoryview(data)
    while rest:  # an unbuffered stream may take only a part
        rest = rest[file.write(rest) :]
    file.flush()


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
        sys.stderr.buffer.write(f"{text}\n".encode(errors="backslashreplace"))
        sys.stderr.buffer.flush()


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
