"""The client's side of a job that the server has taken."""

import os

from ..system import STREAM, System
from .protocol import CALL, RAISED, RETURNED, receive, send

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _socket import socket


class ReplayedSystem(System):
    """If the server fails in the middle of a job, the job is run again on this same system.

    What cannot be done twice is then not done again: reading a pipe, and writing to a stream.
    """

    def __init__(self) -> None:
        self._pipes: dict[str, bytes] = {}
        self._effects = self._effects_done = 0
        self._failures: dict[int, OSError] = {}  # by the number of the effect

    def start_again(self) -> None:
        self._effects = 0

    def read(self, path: str) -> bytes:
        if path not in self._pipes:
            content = super().read(path)
            if os.path.isfile(path) and path != STREAM:
                return content
            self._pipes[path] = content
        return self._pipes[path]

    def write(self, path: str, data: bytes) -> None:
        if self._is_new_effect():
            try:
                super().write(path, data)
            except OSError as error:
                self._failures[self._effects] = error
        if self._effects in self._failures:
            raise self._failures[self._effects]

    def say(self, text: str) -> None:
        if self._is_new_effect():
            super().say(text)

    def _is_new_effect(self) -> bool:
        self._effects += 1
        if self._effects <= self._effects_done:
            return False
        self._effects_done = self._effects
        return True


def answer_calls(connection: socket, system: System) -> int | None:
    """Until the job ends. Its exit status, or None if it is for this process to run after all."""
    try:
        message = receive(connection)
        connection.settimeout(None)  # the job takes as long as it takes
        while message[0] == CALL:
            try:
                answer = (RETURNED, getattr(system, message[1])(*message[2:]))
            except OSError as error:
                answer = (RAISED, (error.errno, error.strerror or str(error), error.filename))
            send(connection, *answer)
            message = receive(connection)
        return message[1]
    except OSError, ValueError, EOFError:
        return None
    finally:
        connection.close()
