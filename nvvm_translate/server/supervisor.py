"""The server's first process: it listens, and hands each connection to an idle process."""

import gc
import os
import select
import signal
import socket
import sys
from contextlib import suppress

from .locking import exclusive
from .service import CURRENT, OUTDATED, Service

_MOST_IDLE_PROCESSES = 2 * (os.cpu_count() or 1)


def main() -> None:
    path, idle_seconds, identity = sys.argv[1], float(sys.argv[2]), os.fsencode(sys.argv[3])
    signal.pthread_sigmask(signal.SIG_SETMASK, ())  # whatever the first client had
    with exclusive(path) as lock:
        if lock is None:
            return  # another client started one first
        service = Service(identity)
        with suppress(FileNotFoundError):
            os.unlink(path)  # left by a server that was killed
        with socket.create_server(path, family=socket.AF_UNIX, backlog=1024) as listener:
            try:
                _Supervisor(listener, lock, service).run(idle_seconds)
            finally:
                for name in (path, f"{path}.runs"):
                    with suppress(FileNotFoundError):
                        os.unlink(name)


class _Supervisor:
    """Talks to each process over a channel: it sends a connection, and gets a word when done."""

    def __init__(self, listener: socket.socket, lock: int, service: Service) -> None:
        self.listener, self.lock, self.service = listener, lock, service
        self.idle: list[socket.socket] = []
        self.busy: list[socket.socket] = []

    def run(self, idle_seconds: float) -> None:
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        gc.freeze()
        while True:
            ready = select.select([*self.busy, self.listener], [], [], idle_seconds)[0]
            if not ready and not self.busy:
                return
            for channel in ready:
                if channel is self.listener:
                    with self.listener.accept()[0] as connection:
                        if self._hand_over(connection) == OUTDATED:
                            return
                elif self._finished(channel) == b"stop":
                    return

    def _finished(self, channel: socket.socket) -> bytes:
        self.busy.remove(channel)
        word = b""
        with suppress(OSError):
            word = channel.recv(8)
        if word == b"idle" and len(self.idle) < _MOST_IDLE_PROCESSES:
            self.idle.append(channel)
        else:
            channel.close()  # which ends the process
        return word

    def _hand_over(self, connection: socket.socket) -> bytes:
        """No client waits for another, which might be the very one that feeds its input."""
        verdict = CURRENT
        with suppress(OSError):  # then the client does the job itself
            channel = self.idle.pop() if self.idle else self._fork(connection)
            socket.send_fds(channel, [b"."], [connection.fileno()])
            self.busy.append(channel)
            verdict = CURRENT if self.service.is_current() else OUTDATED
            channel.sendall(verdict)
        return verdict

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
            self.service.serve(theirs)
        finally:
            os._exit(0)
