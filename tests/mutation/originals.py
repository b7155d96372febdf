"""The inputs that mutants are made from."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
FOLDERS = ("lit_tests", "examples", "tests/kernels")
_DEFINITION = re.compile(
    r"(?ms)^llvm\.func [^\n@]*(@[\w.$]+)(?:[^\n]|\n  +[%)])*\{\n.*?^\}[^\n]*\n"
)


class Original(NamedTuple):
    name: str
    text: str


@cache
def originals():
    found = []
    for path in sorted(path for folder in FOLDERS for path in (ROOT / folder).rglob("*.mlir")):
        for part in path.read_text().split("// -----\n"):
            text = re.sub(r"(?m)^\s*//.*\n", "", part).lstrip("\n")
            found += [Original(str(path.relative_to(ROOT)), piece) for piece in _by_function(text)]
    return [original for original in found if original.text.strip()]


def _by_function(text):
    """A copy for each function, without the others that it can do without.

    A function where we differ from upstream on purpose then keeps only itself from being compared.
    """
    unused = [match for match in _DEFINITION.finditer(text) if text.count(match[1]) == 1]
    if len(unused) < 2:
        return [text]
    copies = []
    for kept in unused:
        copy = text
        for other in unused:
            copy = copy if other is kept else copy.replace(other[0], "")
        copies.append(copy)
    return copies
