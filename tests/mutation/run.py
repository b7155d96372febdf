"""Gives each mutant a verdict."""

import re
from typing import NamedTuple

from . import references
from .mutators import Mutant, mutant
from .trial import translate_each

REFUSED = "refused with a located error"
SAME = "accepted, and the same as upstream"
ONLY_OURS = "accepted, where upstream has nothing to compare"
DEPARTS = "accepted, and different from upstream on purpose"
FAULT = "FAULT"
KINDS = (REFUSED, SAME, ONLY_OURS, DEPARTS, FAULT)

_FLAGS_LINE = r'[-+](?:!llvm\.module\.flags = .*|.* = !\{i32 2, !"Debug Info Version", i32 3\})'
_RENUMBERED = rf"(?:\n{_FLAGS_LINE})*"  # after a node was added

# What a mutant can newly have that we translate differently on purpose: a pattern for its text, and
# one for the difference. tests/differential gives the reasons.
DEPARTURES = [
    (r"nvvm\.inline_ptx", r"\A([-+].* asm .*\n?)+\Z"),
    # Each version ignores the other's attributes, and we honour both.
    (
        r"denormal_fp|no_\w+_fp_math|modular_format|allocsize|function_entry_count",
        r'\A-de(fine|clare) .*\n\+de.*("denormal-fp|-fp-math"|"modular-format"|allocsize).*\Z',
    ),
    # A range that wraps around means something else once it is widened, so we leave it out.
    (r"rocdl\.\w+\.dim\..* range", r"\A-.*range\(i64 .*@__ockl.*\n\+.*@__ockl.*\Z"),
    # Only the newest version translates these two, and it may refuse the mutant for other reasons.
    (
        r"masked\.store.*nontemporal",
        rf"\A-(.*masked\.store.*)\n\+\1, !nontemporal \S+\n\+.* = !\{{i32 1\}}{_RENUMBERED}\Z",
    ),
    (
        r"rocdl\.(sramecc|xnack)",
        rf'\A(?:(?:{_FLAGS_LINE}|\+.* = !\{{i32 1, !"amdgpu\.(sramecc|xnack)", i32 [01]\}})\n?)+\Z',
    ),
    # Upstream makes -1 of true and -128 of 128 : ui8, extends a case to only 64 bits, and drops
    # an integer bound.
    (r"(module_flag<|weights).*true", r"\A-.*i32 -1.*\n\+.*i32 1.*\Z"),
    (r"rocdl\.\w+ = \d+ : ui8", r'\A-define .*[,"]-\d+".*\n\+define .*\Z'),
    (r"llvm\.switch .* : i\d{3}", r"\A([-+]i\d+ -?\d+, label .*\n?)+\Z"),
    (r"di_generic_subrange", r"\A-!DIGenericSubrange.*\n\+!DIGenericSubrange.*\Z"),
    (r"di_compile_unit", r"\A([-+]!(llvm.dbg.cu|DICompileUnit|DIFile).*\n?)+\Z"),
    # Upstream's offsets come from LLVM's default data layout, and it folds an address less itself.
    (r"getelementptr.* i\d{3}", r"\A-(@.*getelementptr \(i8, .*, i64 )\d+\)\n\+\1\d+\)\Z"),
    (r"llvm\.sub (%\w+), \1 ", r"\A-@.* 0\n\+@.* sub \((.*), \1\)\Z"),
    (r"global_[cd]tors", r"\A-@llvm.global_[cd]tors.1 = appending global \[0 x .*\Z"),
]


class Verdict(NamedTuple):
    mutant: Mutant
    kind: str
    detail: str = ""
    verified: bool = False  # by opt-22


def judge(seed, numbers):
    mutants = [mutant(seed, number) for number in numbers]
    results = dict(zip(mutants, translate_each([m.text for m in mutants]), strict=True))
    accepted = [each.text for each, result in results.items() if result.ir]
    theirs = dict(zip(accepted, references.translations(accepted), strict=True))
    verdicts = [_judge(each, result, theirs.get(each.text)) for each, result in results.items()]
    return _with_inherited_departures(verdicts)


def _judge(mutant, result, theirs):
    if not result.ir:
        return Verdict(mutant, FAULT if result.fault else REFUSED, result.fault or result.error)
    verified = references.HAVE_OPT and bool(result.ir_22)
    if verified and (complaint := references.complaint_of_opt(result.ir_22)):
        return Verdict(mutant, FAULT, f"opt-22 refuses our output: {complaint}")
    difference = _difference(result, theirs)
    if not difference:
        return Verdict(mutant, ONLY_OURS if difference is None else SAME, "", verified)
    known = any(re.search(a, mutant.text) and re.search(b, difference) for a, b in DEPARTURES)
    return Verdict(mutant, DEPARTS if known else FAULT, f"differs:\n{difference}", verified)


def _difference(result, theirs):
    """Empty if we agree with either version, and None if neither can be compared."""
    found = None
    for ours, other in zip((result.ir, result.ir_24), theirs, strict=True):
        difference = references.difference(ours, other) if ours and other else None
        if difference == "":
            return ""
        found = difference or found
    return found


def _with_inherited_departures(verdicts):
    """A mutant may differ from upstream where its original, whose test pins our choice, does."""
    differing = [v for v in verdicts if v.kind == FAULT and v.detail.startswith("differs")]
    texts = list(dict.fromkeys(verdict.mutant.original.text for verdict in differing))
    rows = zip(texts, translate_each(texts), references.translations(texts), strict=True)
    departing = {text for text, result, theirs in rows if result.ir and _difference(result, theirs)}
    inherited = {verdict for verdict in differing if verdict.mutant.original.text in departing}
    return [
        verdict._replace(kind=DEPARTS) if verdict in inherited else verdict for verdict in verdicts
    ]
