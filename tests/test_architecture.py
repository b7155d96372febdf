"""Imports run one way, as docs/architecture.md says, and xDSL's private names stay in one file."""

import ast
import re
from pathlib import Path

import pytest
import xdsl

from .support import ROOT

PACKAGE = ROOT / "nvvm_translate"
SOURCES = sorted([*PACKAGE.rglob("*.py"), *(ROOT / "dialects").rglob("*.py")])


def documented_layers():
    """Each row of the table has some parts, and the parts that they may import."""
    page = (ROOT / "docs/architecture.md").read_text().partition("## What may import what")[2]
    rows = re.findall(r"(?m)^\| (`.*?) \| (.*?) \|$", page.partition("\n## ")[0])
    names = [[re.findall(r"`(\w+)", cell) for cell in row] for row in rows]
    return {part: {*names[0][0], *allowed} for parts, allowed in names for part in parts}


def imports_of(path):
    package = list(path.relative_to(ROOT).parent.parts)
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else []
            module = node.module.split(".") if node.module else []
            yield from ([*base, *module, alias.name] for alias in node.names)


def part_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py") if PACKAGE in path.parents else ""


def test_each_part_imports_only_what_the_table_allows():
    layers, wrong = documented_layers(), set()
    assert set(layers) == set(map(part_of, SOURCES)) - {""}
    for path in SOURCES:
        part = part_of(path)
        for top, second, *_ in (name for name in imports_of(path) if name[1:]):
            second = "__init__" if second == "__version__" else second
            if top == "nvvm_translate" and second not in {part, *layers.get(part, ())}:
                wrong.add((str(path.relative_to(ROOT)), second))
    assert wrong == set()


def test_only_the_backend_imports_llvmlite():
    users = {
        part_of(path) for path in SOURCES for name in imports_of(path) if name[0] == "llvmlite"
    }
    assert users == {"backend"}


@pytest.fixture(scope="module")
def private_names():
    """Those that xDSL's parser, builder and op definitions have."""
    folder = Path(xdsl.__file__).parent
    paths = [folder / "builder.py"]
    paths += [path for part in ("parser", "irdl", "ir") for path in (folder / part).glob("*.py")]
    text = "".join(path.read_text() for path in paths)
    return set(re.findall(r"(?m)(?:def |self\.|^)(_[a-z]\w+)(?= ?[(:=])", text))


def test_only_one_module_uses_private_names_of_xdsl(private_names):
    assert {"_parser_state", "_resume_from", "_current_builder"} <= private_names
    users = {}
    for path in SOURCES:
        text = path.read_text()
        # A class that does not derive from one of xDSL's may have any private names of its own.
        derives = re.search(r"(?m)^class \w+\(\w*(Parser|Printer|Directive)\)", text)
        pattern = r"(?:\.|    def )(_[a-z]\w+)" if derives else r"(?<!self)\.(_[a-z]\w+)"
        if used := set(re.findall(pattern, text)) & private_names - {"_name"}:
            users[path.name] = used
    assert list(users) == ["xdsl_internals.py"], users
