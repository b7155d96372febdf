"""Giving an `atom` instruction the ordering and the scope of its `atomicrmw`.

The `atomicrmw` stays, so that LLVM still infers its address space, and expands it to a loop where
PTX has no instruction. Comments around it carry what LLVM drops through to the PTX.
"""

import re

from ..llvm_text import split_metadata
from .rewriter import Rewriter

_SCOPES = {"": "sys", "device": "gpu", "cluster": "cluster", "block": "cta", "singlethread": "cta"}
_MEMBAR_SCOPES = {"sys": "sys", "gpu": "gl", "cta": "cta"}
_ORDERING = r' (?:syncscope\("(\w*)"\) )?(monotonic|acquire|release|acq_rel|seq_cst)(?=, align)'
_MARK = "// nvvm-translate atomic"
_COMMENT = rf"\t// begin inline asm\n\t{_MARK} ({{}})\n\t// end inline asm\n"

MARKED_CODE = (
    _COMMENT.format(r"\w+ \w+")
    + r"((?:(?![$.]|// %bb)(?!\t// begin inline asm\n\t// nvvm).*\n)*)|"
    + _COMMENT.format("end")
)
"""A first comment with the rest of its basic block, or a last comment."""


def mark_ordering(match: re.Match[str], rewriter: Rewriter) -> str:
    found = re.search(_ORDERING, match[0])
    if found is None or found.groups() == ("device", "monotonic"):  # which is PTX's default
        return match[0]
    location = split_metadata(match[0])[1]
    before, after = (
        f'\n  call void asm sideeffect "{_MARK} {words}", "~{{memory}}"(){location}'
        for words in (f"{found[2]} {_SCOPES[found[1] or '']}", "end")
    )
    return before + match[0] + after


def restore_ordering(match: re.Match[str], rewriter: Rewriter) -> str:
    if match[1] is None:
        return ""
    (ordering, scope), sm = match[1].split(), rewriter.target.sm or 0
    scope = "gpu" if scope == "cluster" and sm < 90 else scope

    def order(atom: re.Match[str]) -> str:
        if sm >= 70:
            fence = f"\tfence.sc.{scope};\n" * (ordering == "seq_cst")
            semantics = {"monotonic": "relaxed", "seq_cst": "acquire"}.get(ordering, ordering)
            return f"{fence}\tatom.{semantics}.{scope}{atom[1]}"
        # Older chips order accesses only by barriers, and have scopes only from sm_60 on.
        barrier = f"\tmembar.{_MEMBAR_SCOPES[scope]};\n"
        before = barrier * (ordering not in ("monotonic", "acquire"))
        after = barrier * (ordering not in ("monotonic", "release"))
        return f"{before}\tatom{f'.{scope}' * (sm >= 60)}{atom[1]}{after}"

    unordered = r"\tatom((?!\.(?:relaxed|acquire|release|acq_rel|cta|gpu|sys))\..*\n)"
    return re.sub(unordered, order, match[2], count=1)
