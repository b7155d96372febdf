"""The command's entry. It imports next to nothing, since it may only have to reach the server."""

import os
import sys

from .server.client import ask_server


def main() -> None:
    try:
        status = _run(sys.argv[1:])
    except KeyboardInterrupt:
        status = 130
    os._exit(status)  # everything is flushed, and taking the interpreter apart is slow


def _run(arguments: list[str]) -> int:
    connection = ask_server(arguments)
    from .server.answering import ReplayedSystem, answer_calls  # while the server wakes up

    system = ReplayedSystem()
    if connection and (status := answer_calls(connection, system)) is not None:
        return status
    import gc

    gc.disable()  # imports make many objects and no garbage
    from .cli import run

    system.start_again()
    return run(arguments, system)


if __name__ == "__main__":
    main()
