"""Showing diagnostics and failures on standard error."""

import errno
import os
from collections.abc import Sequence

from ..diagnostics import Diagnostic, printable
from ..system import System


def report(system: System, diagnostics: Sequence[Diagnostic]) -> None:
    if diagnostics:
        no_color, terminal = system.variables("NO_COLOR", "TERM")
        color = system.shows_on_terminal() and not no_color and terminal != "dumb"
        system.say("".join(f"{diagnostic.render(color)}\n" for diagnostic in diagnostics))


def report_failure(system: System, error: OSError) -> None:
    """A reader that has closed the pipe wants no more, and no message."""
    if error.errno != errno.EPIPE:
        where = f"{os.fsdecode(error.filename)}: " if error.filename else ""
        system.say(printable(f"nvvm-translate: error: {where}{error.strerror or error}") + "\n")
