"""Translating one share, and taking apart what LLVM prints for it."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..backend import LLVMError, verify_and_print
from ..diagnostics import Diagnostic
from ..lowering import LoweredModule
from ..lowering.lowered import Section
from ..options import Options
from ..pipeline import Translation
from ..system import System
from .dividing import CannotSplit, Part

# LLVM lists types, attribute groups and metadata nodes in the order in which it meets them. Three
# declarations mark places in the text, and what they alone use marks those places in the lists.
_SHARE_START = "declare void @share.mark0()\n"
_SHARE_END = 'declare !keyed !{{!"share.mark"{keyed}}} %share.mark @share.mark1()\n'
_ITEMS_END = 'declare void @share.mark2() "share.mark"\n'
_MARK_TYPE = "%share.mark = type {}"
_PRINTED_MARK = re.compile(r"\ndeclare (?:!keyed !(\d+) )?\S+ @share\.mark\d\(\)(?: #(\d+))?\n")

# Strings are matched only so that nothing in them is taken for a reference.
_REFERENCE = re.compile(r'(["!#](?:(?<=")[^"]*+"|[0-9]++))')
_DECLARATION = re.compile(r"(\n(?:;.*\n)*declare [^@]*@([\w.]+)\(.*\n)")
# Kinds of metadata that LLVM has no fixed number for are printed in the order of their first use.
_TWO_VENDOR_KINDS = re.compile(r", !amdgpu\.\S+ !\d+, !amdgpu\.")

CUT = "\0"  # stands on both sides of each string and each reference (`!7`, `#2`) in marked text


class Listing(NamedTuple):
    """One of LLVM's lists, and how many of its entries come before a mark."""

    entries: list[str]
    mark: int

    @property
    def before_mark(self) -> list[str]:
        return self.entries[: self.mark]


class Share(NamedTuple):
    diagnostics: list[Diagnostic]
    facts: dict[str, object]  # all the shares that state one must agree
    head: str  # what stands before the types
    types: Listing  # marked at the end of the share
    globals: str  # with comdats and aliases
    functions: str  # the share's own
    intrinsics: list[str]  # the declarations that follow all functions
    groups: Listing  # of attributes, marked after those of globals and functions' headers
    named_metadata: str
    nodes: Listing  # marked at the end of the share
    keys: dict[int, str]  # the node that stands for each MLIR attribute, by a hash of that


class _Findings(NamedTuple):
    """All that is kept of reading and lowering, so that LLVM can have their memory."""

    diagnostics: list[Diagnostic]
    facts: dict[str, object]
    newer_intrinsics: list[str]
    declared_last: list[str]
    keys: list[int]


def translate_share(make_part: Callable[[], Part], options: Options) -> Share:
    text, findings = _lower(make_part(), options)
    try:
        printed = verify_and_print(text, findings.newer_intrinsics)
    except LLVMError:
        raise CannotSplit from None
    return _take_apart(printed, findings)


def _lower(part: Part, options: Options) -> tuple[str, _Findings]:
    translation = Translation(part.source, options, System())
    lowered = translation.lower(translation.only_module())
    if lowered.tables:
        raise CannotSplit
    items = lowered.module.items
    edges = [
        at
        for each in items
        for at in (each.position, each.body.end if each.body else each.position)
    ]
    facts: dict[str, object] = {
        "target": (lowered.target.for_ops, lowered.target.triple),
        # Which confirms the guesses at where bodies end.
        "lines of the items": list(_line_numbers(part.source.text, edges)),
        **{name: declaration for name, (declaration, _) in lowered.declared.items()},
        **lowered.structs,
    }
    declared_last = re.findall(
        r'(?m)^declare .* @"?(?:stand-in\$)?([\w.]+)"?\(', _text_of(lowered.tail)
    )
    findings = _Findings(
        [*translation.warnings, *translation.notes],
        facts,
        lowered.newer_intrinsics,
        declared_last,
        [_fingerprint(key) for key in lowered.metadata.by_key],
    )
    own = [sum(item.position < edge for item in items) for edge in (part.own.start, part.own.stop)]
    return _with_marks(lowered, *own), findings


def _line_numbers(text: str, positions: Iterable[int]) -> Iterator[int]:
    line = previous = 0
    for position in positions:
        line, previous = line + text.count("\n", previous, position), position
        yield line


def _fingerprint(key: object) -> int:
    """The same in each process, since a forked child hashes as its parent does."""
    return hash((type(key).__name__, key))


def _text_of(sections: Iterable[Section]) -> str:
    return "".join([section.text for section in sections])


def _with_marks(lowered: LoweredModule, first: int, stop: int) -> str:
    """`first` and `stop` bound the share's own items."""
    texts = list(map(_text_of, lowered.items))
    share_end = _SHARE_END.format(keyed="".join(f", {n}" for n in lowered.metadata.by_key.values()))
    items = (*texts[:first], _SHARE_START, *texts[first:stop], share_end, *texts[stop:], _ITEMS_END)
    return "".join(
        (lowered.head.text, lowered.nodes.text, *items, _text_of(lowered.tail), _MARK_TYPE)
    )


def _take_apart(printed: str, findings: _Findings) -> Share:
    """LLVM prints the parts in the order of `Share`'s fields, with blank lines between them."""
    start, end, last = _PRINTED_MARK.finditer(printed)
    head, _, rest = printed[: start.start()].partition("\n\n%")
    types, _, globals = f"%{rest}".removesuffix("\n").partition("\n\n")
    functions = printed[start.end() : end.start()]
    declarations, _, rest = printed[last.end() :].partition("\nattributes #0")
    groups, named_metadata, nodes = rest.removesuffix("\n").split("\n\n")

    intrinsics = {name: _cut(text) for text, name in _DECLARATION.findall(declarations)}
    if list(intrinsics) != findings.declared_last or _TWO_VENDOR_KINDS.search(functions):
        raise CannotSplit  # LLVM has rewritten an old intrinsic, or has an order of its own
    listed_nodes = Listing(_definitions(_cut(nodes)), int(end[1]))
    keyed = re.findall(r"!\d+", listed_nodes.entries[listed_nodes.mark])
    keys = dict(zip(findings.keys, keyed, strict=True))
    if len(keys) < len(keyed):
        raise CannotSplit  # two attributes have one hash
    listed_types = types.split("\n")
    del listed_types[type_mark := listed_types.index(_MARK_TYPE)]
    return Share(
        diagnostics=findings.diagnostics,
        facts=findings.facts,
        head=f"{head}\n",
        types=Listing(listed_types, type_mark),
        globals=_cut(globals and f"\n{globals}\n"),
        functions=_cut(functions),
        intrinsics=list(intrinsics.values()),
        groups=Listing(_definitions(groups), int(last[2])),
        named_metadata=_cut(named_metadata),
        nodes=listed_nodes,
        keys=keys,
    )


def _cut(text: str) -> str:
    return CUT.join(_REFERENCE.split(text))


def _definitions(lines: str) -> list[str]:
    return [line.partition(" = ")[2] for line in lines.split("\n")]
