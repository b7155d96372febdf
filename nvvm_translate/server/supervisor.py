"""The server's first process: it listens, and hands each connection to an idle worker."""

import fcntl
import gc
import os
import select
import signal
import socket
import sys
from contextlib import suppress

from .worker import installed_files, serve_requests, warm_up

IDLE_SECONDS = float(os.environ.get("NVVM_TRANSLATE_IDLE_SECONDS", "600"))
_MOST_IDLE_WORKERS = 2 * (os.cpu_count() or 1)


def supervise(path: str) -> None:
    with open(f"{path}.lock", "ab") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return  # another client started one first
        fingerprint = installed_files()  # before importing, so that no edit can slip between
        warm_up()
        os.chdir("/")
        with suppress(FileNotFoundError):
            os.unlink(path)  # left by a server that was killed
        with socket.create_server(path, family=socket.AF_UNIX, backlog=1024) as listener:
            try:
                _Supervisor(listener, lock.fileno(), fingerprint).run()
            finally:
                os.unlink(path)


class _Supervisor:
    """Talks to each worker over a channel: it sends a connection, and gets a byte when done."""

    def __init__(self, listener: socket.socket, lock: int, fingerprint: object) -> None:
        self.listener, self.lock, self.fingerprint = listener, lock, fingerprint
        self.idle: list[socket.socket] = []
        self.busy: list[socket.socket] = []

    def run(self) -> None:
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        gc.freeze()
        while True:
            ready = select.select([*self.busy, self.listener], [], [], IDLE_SECONDS)[0]
            if not ready and not self.busy:
                return
            for channel in ready:
                if channel is self.listener:
                    with self.listener.accept()[0] as connection:
                        self._hand_over(connection)
                elif self._finished(channel) == b"stop":
                    return

    def _finished(self, channel: socket.socket) -> bytes:
        self.busy.remove(channel)
        word = b""
        with suppress(OSError):
            word = channel.recv(8)
        if word == b"idle" and len(self.idle) < _MOST_IDLE_WORKERS:
            self.idle.append(channel)
        else:
            channel.close()  # which ends the worker
        return word

    def _hand_over(self, connection: socket.socket) -> None:
        """No client waits for another, which might be the very one that feeds its input."""
        with suppress(OSError):  # then the client does the job itself
            channel = self.idle.pop() if self.idle else self._fork(connection)
            socket.send_fds(channel, [b"."], [connection.fileno()])
            self.busy.append(channel)

    def _fork(self, connection: socket.socket) -> socket.socket:
        ours, theirs = socket.socketpair()
        if os.fork():
            theirs.close()
            return ours
        try:
            for inherited in (ours, connection, self.listener, *self.idle, *self.busy):
                inherited.close()
            os.close(self.lock)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            serve_requests(theirs, self.fingerprint)
        finally:
            os._exit(0)


if __name__ == "__main__":
    supervise(sys.argv[1])
