"""A `#llvm.loop_annotation` as LLVM's loop metadata."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import Any

from xdsl_nvvm.constraints import require

from ..scope import ModuleScope
from .alias_analysis import access_groups


class Form(Enum):
    """How a field becomes a hint."""

    VALUE = auto()  # the name, then the field's value
    MARK = auto()  # the name alone, if the field is true
    SWITCH = auto()  # `name.disable` if the field is true, else `name.enable`
    NEGATED = auto()  # `name.enable`, then the field's opposite; a SWITCH in LLVM 24


_SWITCHES_SINCE = 24

# Each group's fields in upstream's order, with the hint's name after `llvm.`.
_HINTS = {
    "vectorize": (
        ("disable", Form.NEGATED, "loop.vectorize"),
        ("predicateEnable", Form.VALUE, "loop.vectorize.predicate.enable"),
        ("scalableEnable", Form.VALUE, "loop.vectorize.scalable.enable"),
        ("width", Form.VALUE, "loop.vectorize.width"),
    ),
    "interleave": (("count", Form.VALUE, "loop.interleave.count"),),
    "unroll": (
        ("disable", Form.SWITCH, "loop.unroll"),
        ("count", Form.VALUE, "loop.unroll.count"),
        ("runtimeDisable", Form.VALUE, "loop.unroll.runtime.disable"),
        ("full", Form.MARK, "loop.unroll.full"),
    ),
    "unrollAndJam": (
        ("disable", Form.SWITCH, "loop.unroll_and_jam"),
        ("count", Form.VALUE, "loop.unroll_and_jam.count"),
    ),
    "licm": (
        ("disable", Form.MARK, "licm.disable"),
        ("versioningDisable", Form.MARK, "loop.licm_versioning.disable"),
    ),
    "distribute": (("disable", Form.NEGATED, "loop.distribute"),),
    "pipeline": (
        ("disable", Form.VALUE, "loop.pipeline.disable"),
        ("initiationinterval", Form.VALUE, "loop.pipeline.initiationinterval"),
    ),
    "peeled": (("count", Form.VALUE, "loop.peeled.count"),),
    "unswitch": (("partialDisable", Form.MARK, "loop.unswitch.partial.disable"),),
}


def loop_metadata(annotation: Any, scope: ModuleScope) -> str:
    def make(itself: str) -> str:
        return f"distinct !{{{', '.join((itself, *_members(annotation, scope)))}}}"

    return scope.metadata.once(annotation, make)


def _members(annotation: Any, scope: ModuleScope) -> list[str]:
    """Remembered, since many loops and followups may share one annotation."""
    written, key = scope.metadata.written, id(annotation)
    if key not in written:
        ends = filter(None, (annotation["startLoc"], annotation["endLoc"]))
        members = list(filter(None, (scope.locations.reference(end.data, None) for end in ends)))
        for name, *values in _hints(annotation, scope):
            members.append(scope.metadata.tuple([f'!"llvm.{name}"', *values]))
        written[key] = " ".join(members)
    return written[key].split()


def _hints(annotation: Any, scope: ModuleScope) -> Iterator[tuple[str, ...]]:
    """Each is a name, then its operands."""
    if annotation["disableNonforced"]:
        yield ("loop.disable_nonforced",)
    if annotation["mustProgress"]:
        yield ("loop.mustprogress",)
    if annotation["isVectorized"] is not None:
        yield "loop.isvectorized", f"i32 {annotation['isVectorized']:d}"
    if annotation["align"]:
        yield "loop.align", f"i32 {_count('align', annotation['align'])}"
    for group in _HINTS:
        if annotation[group]:
            yield from _group_hints(group, annotation[group], scope)
    if groups := annotation["parallelAccesses"]:
        yield "loop.parallel_accesses", *access_groups(groups, scope.metadata)


def _group_hints(group: str, fields: Any, scope: ModuleScope) -> Iterator[tuple[str, ...]]:
    for field, form, name in _HINTS[group]:
        value = fields[field]
        if value is None:
            continue
        if form is Form.VALUE:
            is_flag = isinstance(value, bool)
            yield name, f"i1 {value:d}" if is_flag else f"i32 {_count(field, value.value.data)}"
        elif form is Form.MARK:
            if value:
                yield (name,)
        elif form is Form.SWITCH or (scope.target.for_ops.llvm_version or 0) >= _SWITCHES_SINCE:
            yield (f"{name}.disable" if value else f"{name}.enable",)
        else:
            yield f"{name}.enable", f"i1 {not value:d}"
    for field in fields.FIELDS:
        if field.startswith("followup") and fields[field]:
            name = re.sub("[A-Z]", r"_\g<0>", f"loop.{group}.{field}").lower()
            yield name, *_members(fields[field], scope)


def _count(field: str, value: int) -> int:
    require(-(1 << 31) <= value < 1 << 32, f"a loop's {field} has 32 bits, which {value} exceeds")
    return value
