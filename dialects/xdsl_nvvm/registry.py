"""Finds ops and attributes by name, and imports a family only when one of its names is met."""

import sys
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from typing import Any

from xdsl.ir import Attribute, Dialect, Operation, TypeAttribute

from .process_lock import lock
from .upgrading import renamed_ops

DIALECTS = ("llvm", "nvvm", "rocdl", "gpu")

# Classes enter these tables as their modules are imported.
ATTRIBUTES: dict[str, type[Attribute]] = {}
OPS: dict[str, type[Operation]] = {}
# The rows of op tables: a class costs about 0.3 ms to define, so it waits until it is wanted.
ROWS: dict[str, Callable[[], type[Operation]]] = {}
_FOUND_OPS: dict[str, type[Operation]] = {}  # which are complete, so need no lock


def register_attribute(attribute: type[Attribute]) -> None:
    # `issubclass` would first search each of the abstract base's hundreds of subclasses.
    sigil = "!" if TypeAttribute in attribute.__mro__ else "#"
    ATTRIBUTES[sigil + attribute.name] = attribute


def find_op(name: str) -> type[Operation] | None:
    if name in _FOUND_OPS:
        return _FOUND_OPS[name]
    with lock:
        if row := renamed_ops(name.partition(".")[0]).get(name):
            from .op import under_old_name

            new: Any = find_op(row.new)
            return _FOUND_OPS.setdefault(name, under_old_name(row, new))
        _import_until(name, lambda: name in OPS or name in ROWS)
        if name not in OPS and name in ROWS:
            _all_or_nothing(ROWS[name])
        return _FOUND_OPS.setdefault(name, OPS[name]) if name in OPS else None


def find_attribute(name: str) -> type[Attribute] | None:
    """`name` has its sigil: `#nvvm.shfl_kind`, `!llvm.ptr`."""
    if name not in ATTRIBUTES:
        with lock:
            _import_until(name[1:], lambda: name in ATTRIBUTES)
    return ATTRIBUTES.get(name)


def op_names(dialect: str) -> list[str]:
    with lock:
        _import_until(f"{dialect}.", lambda: False)
        return sorted(name for name in OPS.keys() | ROWS.keys() if name.startswith(f"{dialect}."))


def attribute_names(dialect: str) -> list[str]:
    with lock:
        _import_until(f"{dialect}.", lambda: False)
        return sorted(name for name in ATTRIBUTES if name.startswith(f"{dialect}.", 1))


@cache
def load_dialect(name: str) -> Dialect:
    """The whole of a dialect, to load into an xDSL `Context`."""
    ops = [op for op in map(find_op, (*op_names(name), *renamed_ops(name))) if op]
    return Dialect(name, ops, [ATTRIBUTES[attribute] for attribute in attribute_names(name)])


def export(dialect: str, class_name: str) -> type:
    """Serves `from xdsl_nvvm.nvvm import ShflOp`, whichever family or table holds the class."""
    if class_name[:1].isupper():
        whole = load_dialect(dialect)
        for cls in (*whole.operations, *whole.attributes):
            if cls.__name__ == class_name:
                return cls
    raise AttributeError(f"the {dialect} dialect has no class {class_name!r}")


def _import_until(name: str, found: Callable[[], bool]) -> None:
    """Import families, the likeliest for `name` first. A missing hint costs only time."""
    dialect, _, rest = name.partition(".")
    if dialect not in DIALECTS or found():
        return
    package = f"{__package__}.{dialect}"
    families: dict[str, str] = getattr(import_module(package), "FAMILIES", {})

    def likelihood(family: str) -> int:
        return max((len(p) for p in families[family].split() if rest.startswith(p)), default=0)

    for family in sorted(families, key=likelihood, reverse=True):
        if found():
            return
        _all_or_nothing(partial(import_module, f"{package}.{family}"))


def _all_or_nothing(define: Callable[[], object]) -> None:
    """If an interrupt stops `define`, forget what it has defined, so that it can run again."""
    tables: list[dict[str, Any]] = [OPS, ATTRIBUTES, ROWS]
    before, imported = [set(table) for table in tables], set(sys.modules)
    try:
        define()
    except BaseException:
        for table, names in zip(tables, before, strict=True):
            for name in table.keys() - names:
                del table[name]
        for name in sys.modules.keys() - imported:
            if name.startswith(f"{__package__}."):
                del sys.modules[name]
        raise
