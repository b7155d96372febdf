"""Where we differ from upstream on purpose. No row can hide another difference.

Each dialect has a module of rows, and a text file of the cases that only we accept.
"""

import re
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

DIALECTS = ("llvm", "nvvm", "rocdl")


class Refused(NamedTuple):
    """Upstream translates the case, and we refuse it with this error."""

    op: str  # searched for in the case's summary
    error: str
    reason: str
    fails_on: str = ""  # a chip for which llc-22 or ptxas must refuse upstream's output


class Differs(NamedTuple):
    """Once `pattern` is replaced in upstream's instructions, they must equal ours.

    For a case that is compared whole, it is replaced in the IR as upstream printed it.
    """

    op: str
    pattern: str
    replacement: str
    reason: str
    fails_on: str = ""


class Accepted(NamedTuple):
    """Upstream refuses the case with this summary, and these are our instructions."""

    summary: str
    instructions: tuple[str, ...]
    reason: str
    fails_on: str = ""


@cache
def all_rows():
    rows = []
    for dialect in DIALECTS:
        rows += import_module(f"{__name__}.{dialect}").ROWS
        rows += _accepted(Path(__file__).with_name(f"{dialect}_accepted.txt").read_text())
    return rows


def _accepted(text):
    """`# reason`, then for each case `> summary` and its instructions."""
    for reason, cases in re.findall(r"(?ms)^# (.*?)\n(.*?)(?=^# |\Z)", text):
        for case in re.split(r"(?m)^> ", cases)[1:]:
            summary, *lines = filter(None, case.split("\n"))
            yield Accepted(summary, tuple(lines), reason)


def rows_for(case, kind):
    if kind is Accepted:
        return [row for row in all_rows() if type(row) is kind and row.summary == case.summary]
    return [row for row in all_rows() if type(row) is kind and re.search(row.op, case.summary)]
