"""What opt-22, MLIR 22 and MLIR 24 say about the texts that we accept."""

import re
import shutil
import subprocess
from difflib import unified_diff
from functools import lru_cache

from xdsl_nvvm.versions import Version

from ..differential import upstream
from ..differential.instructions import STRING
from ..differential.modules import in_llvm_22_spelling, whole_module

HAVE_OPT = shutil.which("opt-22") is not None

# Upstream translates these to an empty module, or drops the predicate.
_MISTRANSLATED = re.compile(r"gpu\.module|predicate = %|(?s:\bmodule\b[^\n]*\{\n.*\bmodule\b)")


def _opt(ir, *options):
    command = ["opt-22", "--disable-symbolication", *options]
    return subprocess.run(command, input=ir, capture_output=True, text=True, errors="replace")


@lru_cache(maxsize=2000)
def complaint_of_opt(ir):
    run = _opt(ir, "-passes=verify", "--disable-output")
    return run.stderr.strip()[:300] or ("it died" if run.returncode else "")


def translations(texts):
    """For each text, MLIR 22's IR and MLIR 24's. One that refuses it gives None."""
    fit = [text for text in texts if text.isascii() and not _MISTRANSLATED.search(text)]
    by_22 = by_24 = {}
    if Version.MLIR_22 in upstream.VERSIONS and fit:
        outputs = upstream.split_run(
            ["mlir-translate-22", "--mlir-to-llvmir"], [f"{t}\n" for t in fit]
        )
        by_22 = dict(zip(fit, outputs, strict=True))
    if Version.EARLY_24 in upstream.VERSIONS:
        by_24 = {
            text: each.ir
            for text, each in zip(fit, upstream.ask(Version.EARLY_24, fit), strict=True)
        }
    return [(by_22.get(text) or None, by_24.get(text)) for text in texts]


@lru_cache(maxsize=2000)
def difference(ours, theirs):
    """The lines that differ, once constants are folded. None if LLVM 22 cannot read both."""
    theirs = in_llvm_22_spelling(theirs)
    if _lines(ours) == _lines(theirs):
        return ""
    layout = re.search("target datalayout = .*", ours)[0]
    actual = _simplified(ours)
    expected = _simplified(theirs if "target datalayout" in theirs else f"{layout}\n{theirs}")
    if actual is None or expected is None:
        return None
    changes = list(unified_diff(expected, actual, lineterm="", n=0))[2:]
    return "\n".join(line for line in changes if not line.startswith("@@"))


@lru_cache(maxsize=200)
def _simplified(ir):
    if not HAVE_OPT:
        return None
    run = _opt(ir, "-S", "-passes=function(instsimplify,dce,instsimplify,dce)")
    return None if run.returncode or run.stderr else _lines(run.stdout)


def _lines(ir):
    """Without a data layout, upstream's default alignments are not ours, so none is compared."""
    lines = [line for line in whole_module(ir) if not line.startswith("target datalayout")]
    return [re.sub(rf"({STRING})|, align \d+", r"\1", line) for line in lines]
