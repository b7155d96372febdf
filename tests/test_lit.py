"""The FileCheck tests, and what they must cover."""

import re
import subprocess
from io import StringIO

import pytest
from xdsl.printer import Printer

from nvvm_translate import TranslationError, parse, translate
from xdsl_nvvm import registry

from .support import BIN, ROOT, environment

FILES = sorted((ROOT / "lit_tests").rglob("*.mlir"))
VALID = [path for path in FILES if "--verify-diagnostics" not in path.read_text()]
DIALECT_FILES = [path for path in VALID if path.parent.name in ("llvm", "nvvm", "rocdl")]


@pytest.mark.parametrize("folder", sorted({path.parent.name for path in FILES}))
def test_lit(folder):
    argv = [BIN / "lit", "--verbose", ROOT / "lit_tests" / folder]
    result = subprocess.run(argv, env=environment(), capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def test_every_nvvm_op_has_a_test_of_its_translation_and_of_an_error():
    def ops_in(paths):
        code = re.sub("//.*", "", "".join(path.read_text() for path in paths))
        return set(re.findall(r"(?<!#)\bnvvm\.[\w.]+", code))

    ops = set(registry.op_names("nvvm"))
    assert len(ops) == 219
    assert ops - ops_in(VALID) == set()
    assert ops - ops_in(set(FILES) - set(VALID)) == set()


@pytest.mark.parametrize("generic", [False, True], ids=["custom", "generic"])
@pytest.mark.parametrize("path", DIALECT_FILES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_what_the_printer_prints_translates_the_same(path, generic):
    compared = 0
    for part in path.read_text().split("// -----"):
        try:
            expected = translate(part)
        except TranslationError:
            continue  # it needs options, or is there for its error
        printed = StringIO()
        Printer(printed, print_generic_format=generic, print_debuginfo=True).print_op(parse(part))
        assert translate(printed.getvalue()) == expected
        compared += 1
    assert compared
