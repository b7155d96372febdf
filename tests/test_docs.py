"""The examples in the docs run, and print what the docs say."""

import re
import subprocess
import sys

import pytest

from docs.op_reference import reference
from nvvm_translate.cli.app import command

from .support import ROOT, environment

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = {
    f"{page.stem}-{index}": example
    for page in PAGES
    for index, example in enumerate(
        re.findall(r"(?ms)^```(console|python|mlir)\n(.*?)^```", page.read_text())
    )
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_example(name, tmp_path):
    def run(*argv):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        result = subprocess.run(argv, cwd=tmp_path, env=environment(), text=True, **streams)
        assert result.returncode == 0, result.stdout
        return result.stdout

    kind, text = EXAMPLES[name]
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    if kind == "python":
        run(sys.executable, "-c", text)
    elif kind == "mlir":
        (tmp_path / "test.mlir").write_text(text)
        line = re.match("// RUN: (.*)", text)[1].replace("FileCheck", "filecheck")
        run("bash", "-o", "pipefail", "-c", line.replace("%s", "test.mlir"))
    else:
        for entry in f"\n{text}".split("\n$ ")[1:]:
            line, *shown = entry.strip().split("\n")
            output = run("bash", "-c", line)
            assert [each for each in shown if each not in output] == []


def test_the_op_reference_is_current():
    assert (ROOT / "docs/ops.md").read_text() == reference(), "run `make docs`"


def test_every_option_is_documented():
    documented = set(re.findall(r"-[\w-]+", (ROOT / "docs/command-line.md").read_text()))
    options = {name for each in command().params for name in each.opts if name.startswith("-")}
    assert options - documented == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([\w./-]+)(?:#[\w-]+)?\)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
