"""Asks each version of MLIR about many modules at once."""

import json
import os
import re
import subprocess
import sys
from functools import partial
from pathlib import Path
from typing import NamedTuple

from xdsl_nvvm.versions import Version

from ..references import WHEELS, has_mlir, mlir_program

VERSIONS = tuple(filter(has_mlir, Version))
SEPARATOR = "// -----\n"


class Outcome(NamedTuple):
    ir: str | None = None  # None when the module was refused
    error: str = ""
    printed: tuple[str, ...] = ()  # the module in that version's custom form, then its generic one


def ask(version, texts):
    """The outcome of each text. It may be printed and yet have no IR, if it is not translated."""
    distinct = list(dict.fromkeys(texts))
    outcomes = (_ask_wheel if version in WHEELS else _ask_programs)(version, distinct)
    return list(map(dict(zip(distinct, outcomes, strict=True)).get, texts))


def _ask_wheel(version, texts):
    if not texts:
        return []
    worker = [sys.executable, "-P", Path(__file__).with_name("bindings.py"), WHEELS[version]]
    env = os.environ | {"LLVM_DISABLE_SYMBOLIZATION": "1"}
    run = subprocess.run(worker, input=json.dumps(texts), capture_output=True, text=True, env=env)
    outcomes = [Outcome(**json.loads(line)) for line in run.stdout.splitlines()]
    assert len(outcomes) == len(texts), run.stderr
    return outcomes


def _ask_programs(version, texts):
    show = partial(_print, mlir_program("mlir-opt", version))
    custom = show(dict(enumerate(texts)))
    generic = show(custom, "--mlir-print-op-generic")
    # Printed without its aliases, a module also loses its resources.
    aliased = {i: t for i, t in custom.items() if re.search("(?m)^[#!]", t) and "{-#" not in t}
    forms = (custom, generic, show(aliased, "--mlir-print-local-scope"))
    translate = [mlir_program("mlir-translate", version), "--mlir-to-llvmir"]
    lowered = _run(translate, custom)
    left = {index: text for index, text in custom.items() if index not in lowered}
    lowered |= _run(translate, show(left, "--convert-nvvm-to-llvm"))
    return [
        Outcome(lowered[index], printed=tuple(form[index] for form in forms if index in form))
        if index in lowered
        else Outcome(error="refused")
        for index in range(len(texts))
    ]


def _print(program, texts, *options):
    """With locations, for the modules that have any."""
    located = {index: text for index, text in texts.items() if "loc(" in text}
    others = {index: text for index, text in texts.items() if index not in located}
    command = [program, *options]
    return _run(command, others) | _run([*command, "--mlir-print-debuginfo"], located)


def _run(command, texts):
    """The output for each numbered module that `command` accepts. A crash is a refusal."""
    if not texts:
        return {}
    numbered = (re.sub(r'(?<=[@"])case\b', f"case_{i}_", text) for i, text in texts.items())
    outputs = split_run(command, list(numbered))
    parts = ((re.search(r"case_(\d+)_", part), part) for part in outputs)
    return {int(found[1]): part.replace(found[0], "case") for found, part in parts if found}


def split_run(command, texts):
    """What one of MLIR's programs prints for each text. A crash or a hang prints nothing."""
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
