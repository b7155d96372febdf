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
    custom = _print_22(dict(enumerate(texts)))
    generic = _print_22(custom, "--mlir-print-op-generic")
    # Printed without its aliases, a module also loses its resources.
    aliased = {i: t for i, t in custom.items() if re.search("(?m)^[#!]", t) and "{-#" not in t}
    unaliased = _print_22(aliased, "--mlir-print-local-scope")
    forms = (custom, generic, unaliased)
    translate = ["mlir-translate-22", "--mlir-to-llvmir"]
    lowered = _run_22(translate, custom)
    left = {index: text for index, text in custom.items() if index not in lowered}
    lowered |= _run_22(translate, _print_22(left, "--convert-nvvm-to-llvm"))
    return [
        Outcome(lowered[index], printed=tuple(form[index] for form in forms if index in form))
        if index in lowered
        else Outcome(error="refused")
        for index in range(len(texts))
    ]


def _print_22(texts, *options):
    """With locations, for the modules that have any."""
    located = {index: text for index, text in texts.items() if "loc(" in text}
    others = {index: text for index, text in texts.items() if index not in located}
    command = ["mlir-opt-22", *options]
    return _run_22(command, others) | _run_22([*command, "--mlir-print-debuginfo"], located)


def _run_22(command, texts):
    """The output for each numbered module that `command` accepts. A crash is a refusal."""
    if not texts:
        return {}
    numbered = (re.sub(r'(?<=[@"])case\b', f"case_{i}_", text) for i, text in texts.items())
    outputs = split_run(command, list(numbered))
    parts = ((re.search(r"case_(\d+)_", part), part) for part in outputs)
    return {int(found[1]): part.replace(found[0], "case") for found, part in parts if found}


def split_run(command, texts):
    """What one of MLIR 22's programs prints for each text. A crash or a hang prints nothing."""
    try:
        run = subprocess.run(
            [*command, "--split-input-file", f"--output-split-marker={SEPARATOR.strip()}"],
            input=SEPARATOR.strip().join(texts),  # so that each keeps its line numbers
            capture_output=True,
            text=True,
            errors="surrogateescape",
            env={**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"},
            timeout=5 + len(texts) / 20,
        )
        outputs = run.stdout.split(SEPARATOR)
        if run.returncode in (0, 1) and len(outputs) == len(texts):
            return outputs
    except subprocess.TimeoutExpired:
        pass
    if len(texts) == 1:
        return [""]
    half = len(texts) // 2
    return split_run(command, texts[:half]) + split_run(command, texts[half:])
