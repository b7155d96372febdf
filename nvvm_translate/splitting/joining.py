"""Joining what LLVM printed for each share into what it would print for the whole module.

It numbers attribute groups and metadata nodes as it first meets them, so the joined lists are the
shares' lists in order, without repeats. What remains is to renumber the references to them.
"""

from collections.abc import Callable, Iterable, Mapping

from ..diagnostics import MAX_ERRORS, Diagnostic
from ..memo import LazyDict
from .dividing import CannotSplit
from .shares import CUT, Share


def join(shares: list[Share]) -> tuple[str, list[Diagnostic]]:
    return _join_text(shares), _join_diagnostics(shares)


def _join_diagnostics(shares: list[Share]) -> list[Diagnostic]:
    """Each message once, where it first applies."""
    first: dict[str, Diagnostic] = {}
    for diagnostic in sorted(
        (d for share in shares for d in share.diagnostics), key=lambda d: d.line
    ):
        first.setdefault(diagnostic.message, diagnostic)
    if len(first) >= MAX_ERRORS:  # which of them are shown depends on the order of the work
        raise CannotSplit
    return sorted(first.values(), key=lambda diagnostic: diagnostic.severity == "note")


def _join_text(shares: list[Share]) -> str:
    _require_agreement(share.facts for share in shares)
    first, last = shares[0], shares[-1]
    groups, nodes = _numbering("#"), _numbering("!")
    for group in first.groups.before_mark:
        _ = groups[group]
    definitions, renumberers = [], []
    for share, identities in zip(shares, _identify_nodes(shares), strict=True):
        renumberers.append(renumber := _renumberer(share, identities, groups, nodes))
        new = []
        for number, text in enumerate(share.nodes.before_mark):
            if (identity := identities[f"!{number}"]) not in nodes:
                new.append(f"{nodes[identity]} = {text}\n")
        definitions.append(renumber("".join(new)))
    pairs = list(zip(shares, renumberers, strict=True))
    # Declarations get their attribute groups before any call does.
    intrinsics = [renumber(text) for share, renumber in pairs for text in share.intrinsics]
    functions = [renumber(share.functions) for share, renumber in pairs]
    named_metadata = {renumber(share.named_metadata) for share, renumber in pairs}
    if len(named_metadata) > 1:
        raise CannotSplit
    types = [type for share in shares for type in share.types.before_mark] + last.types.entries
    return "".join(
        (
            first.head,
            _paragraph(dict.fromkeys(types)),
            renumberers[0](first.globals),
            *functions,
            *dict.fromkeys(intrinsics),
            _paragraph(f"attributes {number} = {group}" for group, number in groups.items()),
            _paragraph(named_metadata),
            "\n",
            *definitions,
        )
    )


def _identify_nodes(shares: list[Share]) -> list[Mapping[str, str]]:
    """For each share's nodes, a name that is the same wherever LLVM would have just one node."""
    names = _numbering("=")
    identified = [_identify(share, names) for share in shares]
    _require_agreement(contents for _, contents in identified)
    return [identities for identities, _ in identified]


def _identify(share: Share, names: Mapping[str, str]) -> tuple[Mapping[str, str], dict[int, str]]:
    """Also gives the content of each keyed node, which shows that equal keys mean equal nodes."""
    keys = {reference: key for key, reference in share.keys.items()}

    def content(reference: str) -> str:
        return _fill(share.nodes.entries[int(reference[1:])], identities)

    def identify(reference: str) -> str:
        if reference[0] == '"':
            return reference
        if not share.nodes.entries[int(reference[1:])].startswith("distinct"):
            return names[content(reference)]
        if reference not in keys:
            raise CannotSplit
        return names[str(keys[reference])]

    identities = LazyDict(identify)
    return identities, {key: content(reference) for key, reference in share.keys.items()}


def _renumberer(
    share: Share, identities: Mapping[str, str], groups: Mapping[str, str], nodes: Mapping[str, str]
) -> Callable[[str], str]:
    def renumber(reference: str) -> str:
        if reference[0] == "#":
            return groups[share.groups.entries[int(reference[1:])]]
        return nodes[identities[reference]] if reference[0] == "!" else reference

    references = LazyDict(renumber)
    return lambda text: _fill(text, references)


def _numbering(prefix: str) -> LazyDict:
    """Gives each key the next number when it is first looked up."""
    numbers = LazyDict(lambda _: f"{prefix}{len(numbers)}")
    return numbers


def _fill(text: str, references: Mapping[str, str]) -> str:
    pieces = text.split(CUT)
    pieces[1::2] = map(references.__getitem__, pieces[1::2])
    return "".join(pieces)


def _paragraph(lines: Iterable[str]) -> str:
    text = "".join(f"{line}\n" for line in lines)
    return text and f"\n{text}"


def _require_agreement[T](statements: Iterable[Mapping[T, object]]) -> None:
    agreed: dict[T, object] = {}
    for facts in statements:
        if any(agreed.setdefault(key, value) != value for key, value in facts.items()):
            raise CannotSplit
