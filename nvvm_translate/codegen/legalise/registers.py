"""Rewrites of PTX that only save registers. The newest LLVM writes both forms by itself."""

import re

from .rewriter import Rewriter

FRAME_ADDRESS = r"\n\tadd\.u64 \t(%rd\d+), %SP, (\d+);"
TWO_WAY_BRANCH = r"\n\t@(%p\d+) bra \t(\$L__BB\w+);\n\tbra\.uni \t(\$L__BB\w+);(?=\n\2:)"
_FAILING_BLOCK = r"\n(\$L__BB\w+):.*+(?:\n(?!\$L__BB|\s*(?:exit|trap);).*+)*+\n\s*(?:exit|trap);"


def frame_address_anew(match: re.Match[str], _: Rewriter) -> str:
    """From the frame's local address, which ptxas has in a register anyway."""
    result, offset = match.groups()
    return f"\n\tadd.u64 \t{result}, %SPL, {offset};\n\tcvta.local.u64 \t{result}, {result};"


def branch_to_failure(match: re.Match[str], rewriter: Rewriter) -> str:
    """So that the usual way falls through."""
    condition, _, otherwise = match.groups()
    is_failure = otherwise in rewriter.find_all(_FAILING_BLOCK)
    return f"\n\t@!{condition} bra \t{otherwise};" if is_failure else match[0]
