"""Asks MLIR 24 and MLIR 22 about many modules at once."""

import json
import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

HAVE_24 = find_spec("triton") is not None
HAVE_22 = all(map(shutil.which, ("mlir-translate-22", "mlir-opt-22")))
SEPARATOR = "// -----\n"


class Outcome(NamedTuple):
    ir: str | None = None  # None when the module was refused
    error: str = ""
    printed: tuple[str, ...] = ()  # the module as that version prints it


def mlir_24(texts):
    if not texts:
        return []
    worker = [sys.executable, Path(__file__).with_name("mlir24.py")]
    run = subprocess.run(worker, input=json.dumps(texts), capture_output=True, text=True)
    outcomes = [Outcome(**json.loads(line)) for line in run.stdout.splitlines()]
    assert len(outcomes) == len(texts), run.stderr
    return outcomes


def mlir_22(texts):
    custom = _run_22(["mlir-opt-22"], dict(enumerate(texts)))
    generic = _run_22(["mlir-opt-22", "--mlir-print-op-generic"], custom)
    translate = ["mlir-translate-22", "--mlir-to-llvmir"]
    lowered = _run_22(translate, custom)
    left = {index: text for index, text in custom.items() if index not in lowered}
    lowered |= _run_22(translate, _run_22(["mlir-opt-22", "--convert-nvvm-to-llvm"], left))
    return [
        Outcome(lowered[index], printed=(custom[index], generic[index]))
        if index in lowered
        else Outcome(error="refused")
        for index in range(len(texts))
    ]


def _run_22(command, texts):
    """The output for each numbered module that `command` accepts. A crash is a refusal."""
    if not texts:
        return {}
    numbered = (re.sub(r'(?<=[@"])case\b', f"case_{i}_", text) for i, text in texts.items())
    run = subprocess.run(
        [*command, "--split-input-file", f"--output-split-marker={SEPARATOR.strip()}"],
        input=SEPARATOR.join(numbered),
        capture_output=True,
        text=True,
        errors="replace",
        env={**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"},
    )
    if run.returncode in (0, 1) and "LLVM ERROR" not in run.stderr:
        parts = ((re.search(r"case_(\d+)_", part), part) for part in run.stdout.split(SEPARATOR))
        return {int(found[1]): part.replace(found[0], "case") for found, part in parts if found}
    if len(texts) == 1:
        return {}
    items, half = list(texts.items()), len(texts) // 2
    return _run_22(command, dict(items[:half])) | _run_22(command, dict(items[half:]))
