"""Finds ops and attributes by name, and imports a family only when one of its names is met."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from threading import RLock

from xdsl.ir import Attribute, Dialect, Operation, TypeAttribute

DIALECTS = ("llvm", "nvvm", "rocdl", "gpu")

# Classes enter these tables as their modules are imported.
ATTRIBUTES: dict[str, type[Attribute]] = {}
OPS: dict[str, type[Operation]] = {}
# The rows of op tables: a class costs about 0.3 ms to define, so it waits until it is wanted.
ROWS: dict[str, Callable[[], type[Operation]]] = {}
_defining = RLock()


def register_attribute(attribute: type[Attribute]) -> None:
    sigil = "!" if issubclass(attribute, TypeAttribute) else "#"
    ATTRIBUTES[sigil + attribute.name] = attribute


def find_op(name: str) -> type[Operation] | None:
    with _defining:
        _import_until(name, lambda: name in OPS or name in ROWS)
        if name not in OPS and name in ROWS:
            ROWS[name]()
        return OPS.get(name)


def find_attribute(name: str) -> type[Attribute] | None:
    """`name` has its sigil: `#nvvm.shfl_kind`, `!llvm.ptr`."""
    if name not in ATTRIBUTES:
        with _defining:
            _import_until(name[1:], lambda: name in ATTRIBUTES)
    return ATTRIBUTES.get(name)


def op_names(dialect: str) -> list[str]:
    with _defining:
        _import_until(f"{dialect}.", lambda: False)
        return sorted(name for name in OPS.keys() | ROWS.keys() if name.startswith(f"{dialect}."))


def attribute_names(dialect: str) -> list[str]:
    with _defining:
        _import_until(f"{dialect}.", lambda: False)
        return sorted(name for name in ATTRIBUTES if name.startswith(f"{dialect}.", 1))


@cache
def load_dialect(name: str) -> Dialect:
    """The whole of a dialect, to load into an xDSL `Context`."""
    ops = [op for op in map(find_op, op_names(name)) if op]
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
        import_module(f"{package}.{family}")
