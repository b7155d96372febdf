"""Where we differ from upstream on purpose.

A row explains a difference only if all its patterns match, so it cannot hide another.
"""

import re
from typing import NamedTuple

WE_REFUSE, WE_ACCEPT, DIFFERS = "we refuse", "we accept", "differs"


class Departure(NamedTuple):
    kind: str
    op: str  # searched for in the op as the case writes it
    evidence: str  # in our error, in upstream's error, or in the `-theirs` and `+ours` lines
    reason: str
    fails_on: str = ""  # a chip for which llc-22 or ptxas must refuse upstream's output


DEPARTURES: list[Departure] = []


def explain(case, kind, evidence):
    """The reason for this difference, or None if it is a fault."""
    for row in DEPARTURES:
        if (
            row.kind == kind
            and re.search(row.op, case.summary)
            and re.search(row.evidence, evidence)
        ):
            return row.reason
    return None
