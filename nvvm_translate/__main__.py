"""The command's entry. It imports next to nothing, since it may only have to reach the server."""

import os
import sys

from .server.client import ReplayedSystem, ask_server


def main() -> None:
    system = ReplayedSystem()
    try:
        status = ask_server(sys.argv[1:], system)
        if status is None:
            status = _run_here(system)
    except KeyboardInterrupt:
        status = 130
    os._exit(status)  # everything is flushed, and taking the interpreter apart is slow


def _run_here(system: ReplayedSystem) -> int:
    import gc

    gc.disable()  # imports make many objects and no garbage
    from .cli import run

    system.start_again()
    return run(sys.argv[1:], system)


if __name__ == "__main__":
    main()
