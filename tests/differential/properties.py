"""Checks that each property of each op reaches the IR, or that the docs say why it cannot."""

import re
import warnings
from collections import defaultdict
from fnmatch import fnmatchcase
from itertools import islice, product
from random import Random

from xdsl.dialects.builtin import UnitAttr
from xdsl.irdl import OptPropertyDef

from nvvm_translate import TranslationError, parse, translate
from xdsl_nvvm import registry
from xdsl_nvvm.syntax import attribute_class

from ..support import ROOT

TRIES = 1200  # changes of one property, before it is taken to have no effect
_STRUCTURAL = ("operandSegmentSizes", "op_bundle_sizes")  # they only divide the operands
# These show only when another op or property is changed with them, as some cases do.
_NOT_ALONE = [("llvm.comdat_selector", "sym_name"), ("llvm.inline_asm", "operand_attrs")]


def documented():
    """Patterns for an op and a property, from the table of those that have no effect."""
    page = (ROOT / "docs/limits.md").read_text().partition("## Properties that have no effect")[2]
    rows = re.findall(r"(?m)^\| (`.*?) \| (`.*?) \|", page.partition("\n## ")[0])
    return [
        pair for row in rows for pair in product(*(re.findall("`(.*?)`", cell) for cell in row))
    ]


def unexplained(texts):
    """Each `(op, property)` that was changed in these valid modules, but never changed the IR."""
    places, values = defaultdict(list), defaultdict(dict)
    with warnings.catch_warnings(action="ignore"):
        for text in texts:
            module = parse(text)
            for op in module.walk():
                places[op.name].append((module, op))
                for name, value in op.properties.items():
                    values[name][op.name, value] = None
        dropped = [
            (op_name, name)
            for op_name, found in places.items()
            if registry.find_op(op_name)
            for name, definition in found[0][1].get_irdl_definition().properties.items()
            if name not in _STRUCTURAL
            and _is_dropped(found, name, _values_for(op_name, definition, values[name]))
        ]
    excused = documented() + _NOT_ALONE
    return [
        pair
        for pair in dropped
        if not any(all(map(fnmatchcase, pair, e, strict=True)) for e in excused)
    ]


def _values_for(op_name, definition, seen):
    """Absent, then what this op had, then what other ops had under the same name."""
    if attribute_class(definition.constr) is UnitAttr:
        return [None, UnitAttr()]
    ordered = sorted(seen, key=lambda pair: pair[0] != op_name)
    absent = [None] * isinstance(definition, OptPropertyDef)
    return list(islice(dict.fromkeys([*absent, *(value for _, value in ordered)]), 20))


def _is_dropped(places, name, values):
    """A property that cannot be changed alone is checked against the rest, and so is not lost."""
    having = [place for place in places if name in place[1].properties]
    spread = [*_some_of(having), *_some_of(places)]
    was_changed = False
    for (module, op), value in islice(product(spread, values), TRIES):
        original = op.properties.get(name)
        if value == original or (value is None and original == _default(op, name)):
            continue
        before, after = (
            _translated(module, op, name, original),
            _translated(module, op, name, value),
        )
        _set(op, name, original)
        if before and after and before != after:
            return False
        was_changed |= bool(before and after) and None not in (original, value)
        was_changed |= bool(before and after) and not _is_neutral(original or value)
    return was_changed


def _some_of(places):
    """Not every so many, which can keep step with how the cases were enumerated."""
    return Random(0).sample(places, min(len(places), 30))


def _default(op, name):
    return op.get_irdl_definition().properties[name].default_value


def _is_neutral(value):
    """Whether it says no more than leaving the property out."""
    return re.fullmatch(r"false|0 : i\d+|\[\]|array<i32>|.*[< ]none>", str(value))


def _set(op, name, value):
    op.properties.pop(name, None)
    if value is not None:
        op.properties[name] = value


def _translated(module, op, name, value):
    _set(op, name, value)
    try:
        return translate(module)
    except TranslationError:
        return None
