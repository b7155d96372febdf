"""Turning an op as another version of MLIR writes it into the one form that its class has.

Each dialect lists what has changed in its `upgrades.UPGRADES`. A row has the last version that
writes the old form (or, for a form newer than the class's, the first), and the ops that it applies
to, as names or shell patterns with spaces between them. The rows are applied as an op is built.
"""

from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from xdsl.ir import Operation

from .process_lock import lock
from .versions import Version


class RenamedOp(NamedTuple):
    """`properties` are those that the old name implies, as plain values."""

    version: Version
    old: str
    new: str
    properties: Mapping[str, Any] = {}
    syntax: tuple[str, ...] = ()  # under the old name, if that differs from the new op's


class RenamedProperty(NamedTuple):
    version: Version
    ops: str
    old: str
    new: str


class AddedProperty(NamedTuple):
    """It is required now. Where it is absent, it had this plain value."""

    version: Version
    ops: str
    name: str
    value: Any


class Rewritten(NamedTuple):
    """Any other change. `change` edits the op's properties, and may raise `VerifyException`."""

    version: Version
    ops: str
    change: Callable[[Any], object]


class Replaced(NamedTuple):
    """Some generic forms of the op are another op now. `choose` may name that one."""

    version: Version
    ops: str
    choose: Callable[[Mapping[str, Any]], str | None]  # from the properties


Upgrade = RenamedOp | RenamedProperty | AddedProperty | Rewritten | Replaced


@cache
def _table(dialect: str) -> tuple[Upgrade, ...]:
    if dialect not in ("llvm", "nvvm", "rocdl"):
        return ()
    with lock:
        return import_module(f"{__package__}.{dialect}.upgrades").UPGRADES


def renamed_ops(dialect: str) -> dict[str, RenamedOp]:
    return {row.old: row for row in _table(dialect) if isinstance(row, RenamedOp)}


@cache
def upgrades_of(name: str) -> tuple[Upgrade, ...]:
    rows = [row for row in _table(name.partition(".")[0]) if not isinstance(row, RenamedOp)]
    return tuple(row for row in rows if any(_matches(name, each) for each in row.ops.split()))


def _matches(name: str, pattern: str) -> bool:
    return fnmatchcase(name, pattern) if "*" in pattern else name == pattern


def upgrade(op: Operation, convert: Callable[[str, Any], Any]) -> None:
    """`convert` makes the attribute for a property from a plain value."""
    for row in upgrades_of(op.name):
        match row:
            case RenamedProperty(_, _, old, new):
                # A custom syntax has put a name that it does not know among the attributes.
                for entries in (op.properties, op.attributes):
                    if old in entries and new not in op.properties:
                        op.properties[new] = entries.pop(old)
            case AddedProperty(_, _, name, value) if name not in op.properties:
                op.properties[name] = convert(name, value)
            case Rewritten(_, _, change):
                change(op)
            case _:
                pass
