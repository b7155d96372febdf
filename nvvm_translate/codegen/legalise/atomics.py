"""Atomic operations on NVIDIA's chips: their scopes, their orderings, and exact additions."""

import re

from ..llvm_text import SYMBOL, VALUE, split_metadata, split_type
from .rewriter import Rewriter

_SCOPES = {"": "sys", "device": "gpu", "cluster": "cluster", "block": "cta"}
_ORDERINGS = "monotonic|acquire|release|acq_rel|seq_cst"
_ORDERING = rf'( syncscope\("([^"]*)"\))? ({_ORDERINGS})(?: ({_ORDERINGS}))?(?=, align)'
_MARK = "// nvvm-translate atomic"
_COMMENT = rf"\t// begin inline asm\n\t{_MARK} ({{}})\n\t// end inline asm\n"

MARKED_CODE = (
    _COMMENT.format(r"\w+ \w+")
    + r"((?:(?![$.]|// %bb)(?!\t// begin inline asm\n\t// nvvm).*\n)*)|"
    + _COMMENT.format("end")
)
"""A first comment with the rest of its basic block, or a last comment."""

ORDERED_ACCESS = rf"\n  (?:{VALUE} = )?(load atomic|store atomic|cmpxchg|atomicrmw) .*"


def scope_that_exists(match: re.Match[str], rewriter: Rewriter) -> str:
    """A wider scope is always right."""
    if match[1] == "singlethread":
        return ' syncscope("block")'
    return match[0] if (rewriter.target.sm or 0) >= 90 else ' syncscope("device")'


def between_fences(match: re.Match[str], rewriter: Rewriter) -> str:
    """A relaxed access, with a fence before it if it releases and after it if it acquires."""
    found = re.search(_ORDERING, match[0])
    if found is None or (rewriter.target.sm or 0) >= 70:
        return match[0]
    scope, orderings = found[1] or "", {found[3], found[4]}
    fence = f"\n  fence{scope} seq_cst{split_metadata(match[0])[1]}"
    releases = not orderings.isdisjoint(("release", "acq_rel", "seq_cst"))
    acquires = not orderings.isdisjoint(("acquire", "acq_rel", "seq_cst"))
    relaxed = scope + " monotonic" * (2 if found[4] else 1)
    access = match[0][: found.start()] + relaxed + match[0][found.end() :]
    return fence * releases + access + fence * (acquires and match[1] != "store atomic")


def _exact_addition_function(
    name: str, pointer: str, volatile: str, scope: str, ordering: str
) -> str:
    """Flushing cannot change a sum with an operand of 2^-101 or more, which is the usual case.

    Beside such an operand a denormal is less than half a unit in the last place, and a sum that
    cancels is a multiple of 2^-125. A zero is common too, and changes only -0, so it needs no loop.
    For the rest, LLVM expands a subtraction to a loop of compare-and-swap.
    """
    on_failure = {"release": "monotonic", "acq_rel": "acquire"}.get(ordering, ordering)
    access, order = f"{volatile}{pointer} %p", f"{scope} {ordering}"
    return f"""define internal float @{name}({pointer} %p, float %v) alwaysinline nounwind {{
entry:
  %size = call float @llvm.fabs.f32(float %v)
  %is.tiny = fcmp olt float %size, 0x39A0000000000000
  br i1 %is.tiny, label %tiny, label %usual, !prof !{{!"branch_weights", i32 1, i32 2000}}
usual:
  %usual.old = atomicrmw {volatile}fadd {pointer} %p, float %v{order}, align 4
  ret float %usual.old
tiny:
  %is.zero = fcmp oeq float %v, 0.0
  br i1 %is.zero, label %zero, label %loop
zero:
  %bits = bitcast float %v to i32
  %pair = cmpxchg {access}, i32 u0x80000000, i32 %bits{order} {on_failure}, align 4
  %zero.bits = extractvalue {{i32, i1}} %pair, 0
  %zero.old = bitcast i32 %zero.bits to float
  ret float %zero.old
loop:
  %negated = fneg float %v
  %loop.old = atomicrmw {volatile}fsub {pointer} %p, float %negated{order}, align 4
  ret float %loop.old
}}
"""


def exact_additions(function: re.Match[str], rewriter: Rewriter) -> str:
    """In a function that has not asked for its denormals to be flushed."""
    flushing = r'\nattributes (#\d+) = .*"denormal-fp-math(?:-f32)?"="preserve-sign'
    keeping = r'\nattributes (#\d+) = .*"denormal-fp-math-f32"="(?!preserve-sign)'
    header = re.match(rf"\ndefine [^@]*{SYMBOL}(.*)", function[0])
    groups = set(re.findall(r" (#\d+)", header[1] if header else ""))
    if groups & rewriter.find_all(flushing) - rewriter.find_all(keeping):
        return function[0]

    def exact(match: re.Match[str]) -> str:
        (address, addend, *_), location = split_metadata(match[3])
        pointer, found = split_type(address)[0], re.search(_ORDERING, match[3])
        is_exact = pointer == "ptr addrspace(3)"  # shared memory does not flush
        may_flush = ".ignore.denormal.mode " in match[3]
        if found is None or not addend.startswith("float ") or is_exact or may_flush:
            return match[0]
        addend = addend.removesuffix(found[0])
        if re.fullmatch(r"float -?[1-9]\.\d+e(?:\+\d+|-[012]\d)", addend):  # 1e-29 or more
            return match[0]
        variant = (pointer, match[2], found[1] or "", found[3])
        name = re.sub(r"\W", "_", "_".join(("nvvm_translate_fadd", *variant)))
        rewriter.definitions[name] = _exact_addition_function(name, *variant)
        return f"{match[1]}call float @{name}({address}, {addend}){location}"

    return re.sub(rf"(\n  {VALUE} = )atomicrmw (volatile |)fadd (.*)", exact, function[0])


def mark_ordering(match: re.Match[str], rewriter: Rewriter) -> str:
    """Comments around an `atomicrmw` carry what LLVM drops through to the PTX.

    The `atomicrmw` stays, so that LLVM still infers its address space, and expands it to a loop
    where PTX has no instruction.
    """
    found = re.search(_ORDERING, match[0])
    if found is None or found.group(2, 3) == ("device", "monotonic"):  # which is PTX's default
        return match[0]
    location = split_metadata(match[0])[1]
    before, after = (
        f'\n  call void asm sideeffect "{_MARK} {words}", "~{{memory}}"(){location}'
        for words in (f"{found[3]} {_SCOPES[found[2] or '']}", "end")
    )
    return before + match[0] + after


def restore_ordering(match: re.Match[str], rewriter: Rewriter) -> str:
    if match[1] is None:
        return ""
    (ordering, scope), sm = match[1].split(), rewriter.target.sm or 0

    def order(atom: re.Match[str]) -> str:
        if sm < 70:  # where fences do the ordering, and scopes begin with sm_60
            return f"\tatom{f'.{scope}' * (sm >= 60)}{atom[1]}"
        fence = f"\tfence.sc.{scope};\n" * (ordering == "seq_cst")
        semantics = {"monotonic": "relaxed", "seq_cst": "acquire"}.get(ordering, ordering)
        return f"{fence}\tatom.{semantics}.{scope}{atom[1]}"

    unordered = r"\tatom((?!\.(?:relaxed|acquire|release|acq_rel|cta|gpu|sys))\..*\n)"
    return re.sub(unordered, order, match[2], count=1)
