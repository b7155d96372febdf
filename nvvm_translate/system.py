"""Everything that the program asks of the operating system: files, streams and other programs.

In the resident process a stand-in passes each call to the client, so that only the client ever
touches what it names. The client imports this module on every run, so it imports next to nothing.
"""

import errno
import os
import stat
import sys

MAX_INPUT_BYTES = 1 << 30
STREAM = "-"  # as a path, standard input or standard output


class System:
    """Arguments and results are plain values, which `marshal` can carry. Failures are `OSError`."""

    is_remote = False

    def read(self, path: str) -> bytes:
        if path == STREAM:
            return _read_all(_descriptor_of(sys.stdin, "<stdin>"), "<stdin>")
        with open(path, "rb", buffering=0) as file:
            return _read_all(file.fileno(), path)

    def write(self, path: str, data: bytes) -> None:
        """A file is never left half written."""
        try:
            if path == STREAM:
                _write_all(_descriptor_of(sys.stdout, "<stdout>"), data)
            elif _is_written_in_place(path):
                with open(path, "ab", buffering=0) as device:
                    _write_all(device.fileno(), data)
            else:
                _replace(os.path.realpath(path), data)
        except OSError as error:
            error.filename = "<stdout>" if path == STREAM else path
            raise

    def say(self, text: str) -> None:
        """Write to standard error. If there is none, the exit status still tells."""
        try:  # noqa: SIM105
            _write_all(_descriptor_of(sys.stderr, ""), text.encode(errors="backslashreplace"))
        except OSError:
            pass

    def shows_on_terminal(self) -> bool:
        return sys.stderr is not None and sys.stderr.isatty()

    def would_overwrite(self, input: str, output: str) -> bool:
        try:
            read = os.fstat(0) if input == STREAM else os.stat(input)
            return stat.S_ISREG(read.st_mode) and os.path.samestat(read, os.stat(output))
        except OSError, ValueError:
            return False

    def real_paths(self, paths: list[str]) -> list[str]:
        return list(map(os.path.realpath, paths))

    def existing_files(self, paths: list[str]) -> list[str]:
        return list(filter(os.path.isfile, paths))

    def subdirectories(self, paths: list[str]) -> list[str]:
        """What is in those of these directories that exist."""
        found: list[str] = []
        for path in paths:
            try:  # noqa: SIM105
                found += [os.path.join(path, name) for name in sorted(os.listdir(path))]
            except OSError:
                pass
        return found

    def make_directory(self, path: str) -> None:
        os.makedirs(path, exist_ok=True)

    def variables(self, *names: str) -> list[str]:
        return [os.environ.get(name, "") for name in names]

    def python_path(self) -> list[str]:
        return sys.path

    def cores(self) -> int:
        has_affinity = hasattr(os, "sched_getaffinity")
        return len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1

    def run(self, command: list[str], input: bytes) -> tuple[int, str, bytes]:
        """Run a program on the file `input` in a new directory, where it should write `output`.

        Returns its exit status, what it printed, and that file's contents.
        """
        import subprocess
        import tempfile

        with tempfile.TemporaryDirectory(prefix="nvvm-translate-") as directory:
            _replace(os.path.join(directory, "input"), input)
            ended = subprocess.run(
                [os.path.abspath(command[0]), *command[1:]],
                cwd=directory,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
            output = b"" if ended.returncode else self.read(os.path.join(directory, "output"))
        return ended.returncode, ended.stdout.decode(errors="replace"), output


def _descriptor_of(stream: object, name: str) -> int:
    """Python sets a standard stream to None if its descriptor was closed at the start."""
    if stream is None:
        raise OSError(errno.EBADF, os.strerror(errno.EBADF), name)
    return stream.fileno()  # pyright: ignore[reportAttributeAccessIssue]


def _read_all(descriptor: int, name: str) -> bytes:
    """Also from a stream that a parent process has left non-blocking."""
    pieces, total, size = list[bytes](), 0, os.fstat(descriptor).st_size
    while max(size, total) <= MAX_INPUT_BYTES:
        try:
            piece = os.read(descriptor, max(size - total, 1 << 16))
        except BlockingIOError:
            _wait([descriptor], [])
            continue
        except OSError as error:
            error.filename = name
            raise
        if not piece:
            return b"".join(pieces)
        pieces.append(piece)
        total += len(piece)
    raise OSError(errno.EFBIG, f"the input is too large: over {MAX_INPUT_BYTES >> 20} MiB", name)


def _write_all(descriptor: int, data: bytes) -> None:
    rest = memoryview(data)
    while rest:
        try:
            rest = rest[os.write(descriptor, rest) :]
        except BlockingIOError:
            _wait([], [descriptor])


def _wait(to_read: list[int], to_write: list[int]) -> None:
    from select import select

    select(to_read, to_write, [])


def _is_written_in_place(path: str) -> bool:
    """A device, a pipe or an open descriptor. So is a directory, which then fails as it should."""
    if path.endswith("/") or (os.path.exists(path) and not os.path.isfile(path)):
        return True
    for _ in range(40):  # the kernel's own limit on symbolic links
        if not os.path.islink(path):
            break
        directory = os.path.realpath(os.path.dirname(path))
        if directory.startswith(("/proc/", "/dev/")) and directory.endswith("/fd"):
            return True
        path = os.path.join(directory, os.readlink(path))
    return path.startswith("/dev/fd/")


def _replace(path: str, data: bytes) -> None:
    exists = os.path.exists(path)
    if exists and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    temporary = os.path.join(os.path.dirname(path), f".nvvm-translate-{os.urandom(6).hex()}")
    try:
        with open(temporary, "xb") as file:
            if exists:
                os.chmod(temporary, stat.S_IMODE(os.stat(path).st_mode))
            _reserve(file.fileno(), len(data))
            file.write(data)
        os.replace(temporary, path)
    except BaseException:
        if os.path.lexists(temporary):
            os.unlink(temporary)
        raise


def _reserve(descriptor: int, size: int) -> None:
    """Otherwise ext4 finds room for the data during the rename, which is several times slower."""
    if size and hasattr(os, "posix_fallocate"):
        try:  # noqa: SIM105
            os.posix_fallocate(descriptor, 0, size)
        except OSError:  # if the disk is full, the write will say so
            pass
