"""The command's entry. It imports next to nothing, since it may only have to reach the server."""

import os
import sys


def main() -> None:
    try:
        status = None
        if os.environ.get("NVVM_TRANSLATE_SERVER") == "1":
            from .server.client import ask_server

            status = ask_server(sys.argv[1:])
        if status is None:
            import gc

            gc.disable()  # imports make many objects and no garbage
            from .cli import run

            status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = 130
    os._exit(status)  # everything is flushed, and taking the interpreter apart is slow


if __name__ == "__main__":
    main()
