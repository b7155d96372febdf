"""LLVM's complaints, at the op that caused them and, if they are common, in the input's terms."""

import re
from bisect import bisect_left

from ..backend import LLVMError, verify
from ..diagnostics import InputError
from .llvm_syntax import symbol
from .lowered import LoweredModule

_LAYOUT_LINE = 1  # of the LLVM text
_REWORDINGS = (
    (
        r"'allocsize' .* argument (is out of bounds|must refer to an integer parameter)",
        "allocsize gives the positions of integer arguments, counted from 0",
    ),
    (
        r"(Offset not zero at the point of scalar access|Did not see access type in access path"
        r"|Could not find TBAA parent in struct type node).*",
        "the TBAA tag's base_type has no member of its access_type at that offset",
    ),
    (
        r"Access type node must be a valid scalar type",
        "a TBAA tag's access_type has one member, its parent, at offset 0",
    ),
    (
        r"failed to parse constraints",
        'inline assembly has constraints like "=r,r,0,~{memory}": outputs, inputs, then clobbers',
    ),
    (r"invalid tag", "a debug info node here has no tag, or a DW_TAG_ of another kind of node"),
    (r"invalid DWARF .*('\w+')", r"unknown DWARF constant \1"),
    (r"value for ('\w+') too large, limit is (\d+)", r"in debug info, \1 is at most \2"),
    (
        r"function declaration may only have a unique !dbg attachment",
        "the subprogram of a function without a body cannot have the flag Definition",
    ),
    (
        r"function definition may only have a distinct !dbg attachment",
        "the subprogram of a function with a body needs the flag Definition",
    ),
    (
        r"!dbg attachment points at wrong subprogram for function",
        "the location is in another function; if that was inlined, use callsite(... at ...)",
    ),
    (
        r"inlinable function call in a function with debug info must have a !dbg location",
        "in a function with debug info, this call needs a location that is not unknown",
    ),
    (
        r"Attribute '(\w+).*' applied to incompatible type",
        r"the attribute \1 does not suit the type of its argument or result",
    ),
    (
        r"subprogram definitions must have a compile unit",
        "a subprogram with the flag Definition needs a compileUnit",
    ),
    (
        r"mismatched subprogram between #dbg.*",
        "the variable or label is of another subprogram than the op's location",
    ),
    (r"Offsets must be increasing", "a TBAA type lists its members by increasing offset"),
    (r"this attribute does not apply to return values", "a result has an attribute of arguments"),
    (r".*(unsized type|must be sized).*", "this type has no size, so it cannot be in memory"),
)


def explain(
    error: LLVMError, lowered: LoweredModule, summary: str = "LLVM refuses this"
) -> InputError:
    positions = list(map(lowered.position_of_line, error.lines))
    positions = positions or _owner_of_faulty_metadata(error, lowered)
    items = {symbol(name): item.position for name, item in lowered.symbols.items()}
    called = (lowered.declared.get(name[1:]) for name in error.symbols)
    positions += [locate() for _, locate in filter(None, called)]
    positions += [items[name] for name in error.symbols if name in items]
    message = re.sub(r"^[A-Z](?=[a-z])", lambda capital: capital[0].lower(), error.message)
    if error.lines == [_LAYOUT_LINE]:
        summary = "the module's data layout is invalid"
    message = _reworded(error.message) or f"{summary}: {message}"
    message = error.message if error.is_explained else message
    return InputError(next(iter(positions), lowered.module.position), message)


def _owner_of_faulty_metadata(error: LLVMError, lowered: LoweredModule) -> list[int]:
    """The first item whose nodes, with those before, get this complaint from LLVM."""

    def fails(count: int) -> bool:
        try:
            verify(lowered.metadata.first_nodes(count))
        except LLVMError as other:
            return other.message == error.message
        return False

    index = bisect_left(lowered.node_counts, True, key=fails)
    return [item.position for item in lowered.module.items[index : index + 1]]


def _reworded(complaint: str) -> str | None:
    for pattern, ours in _REWORDINGS:
        if match := re.fullmatch(pattern, complaint):
            return match.expand(ours)
    return None
