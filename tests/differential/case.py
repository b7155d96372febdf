"""A case is a function `@case` around one op. These build them."""

import re
from itertools import product
from typing import NamedTuple

UNIT = "unit"


class Case(NamedTuple):
    op: str
    text: str  # a whole module, which defines `@case`
    only: int | None = None  # the `Version` that judges it, if it is in an old version's syntax
    guard: int | None = None  # which argument is the predicate that upstream drops
    summary: str = ""  # the op alone, for reports and for departures to match
    whole: bool = False  # all of the module is compared, and MLIR 22 judges what both 24s refuse


class Constant(NamedTuple):
    """An operand that is a constant, where a plain type would be an argument of the function."""

    value: object
    type: str = "i32"


class Predicate(str):
    """The type of an operand that must guard the op with a branch."""


PREDICATE = Predicate("i1")


def ptr(space=0):
    return f"!llvm.ptr<{space}>" if space else "!llvm.ptr"


def struct(*fields):
    return f"!llvm.struct<({', '.join(fields)})>"


def enum(name, case):
    """`#nvvm<name case>`. None stays None, which leaves the property out."""
    return case and f"#nvvm<{name} {case}>"


def enums(name, cases):
    """Each of the space-separated `cases` as `#nvvm.name<case>`, with `-` for absent."""
    return [None if case == "-" else f"#nvvm.{name}<{case}>" for case in cases.split()]


def combinations(**choices):
    """Every way to pick one of each keyword's choices, as dictionaries."""
    return [dict(zip(choices, picked, strict=True)) for picked in product(*choices.values())]


def generic(name, operands=(), results=(), /, *, segments=False, only=None, **properties):
    """An op in generic form.

    An operand is a type, a `Constant`, a list of those, or None when absent. A property is its
    text, a bool, an int (an i32), `UNIT`, or None when absent. `segments` adds the operands' sizes.
    """
    groups = [_as_list(group) for group in operands]
    flat = [operand for group in groups for operand in group]
    if segments:
        sizes = ", ".join(str(len(group)) for group in groups)
        properties["operandSegmentSizes"] = f"array<i32: {sizes}>"
    entries = ", ".join(_entry(*item) for item in properties.items() if item[1] is not None)
    values = ", ".join(f"%{index}" for index in range(len(flat)))
    types = ", ".join(map(_type_of, flat))
    signature = f"({types}) -> ({', '.join(_as_list(results))})"
    text = f'"{name}"({values}) {f"<{{{entries}}}> " if entries else ""}: {signature}'
    return custom(text, flat, results, only=only)


def custom(text, operands=(), results=(), *, only=None, after=""):
    """An op as written, without its `%result =`. It calls its operands `%0`, `%1`, ...

    Each result is stored to `%out`, so that it shows in the comparison. `after` is more ops.
    """
    results = _as_list(results)
    arguments, lines, guard = [], [], None
    for index, operand in enumerate(operands):
        if isinstance(operand, Constant):
            value = f"{operand.value} : {operand.type}"
            lines.append(f"%{index} = llvm.mlir.constant({value}) : {operand.type}")
            continue
        if isinstance(operand, Predicate):
            guard = len(arguments)
        arguments.append(f"%{index}: {operand}")
    names = [f"%r{index}" for index in range(len(results))]
    lines.append(f"{', '.join(names)} = {text}" if results else text)
    summary = "; ".join(lines)
    lines += [store(name, type) for name, type in zip(names, results, strict=True)]
    body = "".join(f"  {line}\n" for line in [*lines, after, "llvm.return"] if line)
    header = ", ".join([*arguments, "%out: !llvm.ptr"])
    name = re.match(r'"?([\w.]+)', text)[1]
    return Case(name, f"llvm.func @case({header}) {{\n{body}}}\n", only, guard, summary)


def store(value, type):
    # Upstream sets no data layout, so its default alignments are not ours.
    return f'"llvm.store"({value}, %out) <{{alignment = 16 : i64}}> : ({type}, !llvm.ptr) -> ()'


def mistyped(name, operands=(), results=(), /, **properties):
    """A valid op, then with each operand and result retyped or dropped, and with one too many."""
    yield generic(name, operands, results, **properties)
    results = _as_list(results)
    for wrong in ("i16", "i64", "f32", ptr(), ptr(5), None):
        for index in range(len(operands)):
            changed = [*operands[:index], wrong, *operands[index + 1 :]]
            yield generic(name, changed, results, **properties)
        for index in range(len(results)):
            changed = [*results[:index], *_as_list(wrong), *results[index + 1 :]]
            yield generic(name, operands, changed, **properties)
    yield generic(name, [*operands, "f64"], results, **properties)
    yield generic(name, operands, [*results, "f64"], **properties)
    for key in sorted(properties.keys() - {"segments", "only"}):
        for wrong in (None, '"text"'):
            yield generic(name, operands, results, **{**properties, key: wrong})


def _as_list(group):
    if group is None:
        return []
    return [group] if isinstance(group, str | Constant) else list(group)


def _type_of(operand):
    return operand.type if isinstance(operand, Constant) else operand


def _entry(key, value):
    if isinstance(value, bool):
        return f"{key} = {str(value).lower()}"
    if isinstance(value, int):
        return f"{key} = {value} : i32"
    return key if value == UNIT else f"{key} = {value}"
