"""What has changed in the ROCDL dialect's ops. See `upgrading`."""

from xdsl.dialects.builtin import DenseArrayBase, IntegerAttr, i32

from ..constraints import require
from ..op import DialectOp
from ..steps import Range
from ..syntax import attribute_class
from ..upgrading import RenamedOp, RenamedProperty, Rewritten, Upgrade
from ..versions import Version
from .base import NamedNumber


def _with_named_numbers(op: DialectOp) -> None:
    """Each of these immediates was a plain number."""
    for name, definition in op.get_irdl_definition().properties.items():
        kind, number = attribute_class(definition.constr), op.properties.get(name)
        if kind and issubclass(kind, NamedNumber) and isinstance(number, IntegerAttr):
            op.properties[name] = kind(number.value.data)


def _with_constant_range(op: DialectOp) -> None:
    """The range was an array of its two bounds, and no property."""
    for entries in (op.properties, op.attributes):
        if isinstance(bounds := entries.get("range"), DenseArrayBase):
            require(len(bounds) == 2 and bounds.elt_type == i32, "the range has two i32 bounds")
            del entries["range"]
            value = Range(i32, *map(int, bounds.get_values()))
            op.properties["range"] = op.property_from("range", value) or bounds


UPGRADES: tuple[Upgrade, ...] = (
    Rewritten(Version.MLIR_19, "rocdl.work* rocdl.grid.*", _with_constant_range),
    RenamedOp(Version.MLIR_20, "rocdl.waitcnt", "rocdl.s.waitcnt"),
    RenamedProperty(Version.MLIR_21, "rocdl.s.wait.dscnt", "id", "count"),
    RenamedProperty(
        Version.MLIR_21, "rocdl.s.barrier.init rocdl.s.barrier.signal.var", "id", "memberCnt"
    ),
    RenamedProperty(Version.MLIR_22, "rocdl.*.prefetch", "scope", "cachePolicy"),
    Rewritten(Version.MLIR_22, "rocdl.*", _with_named_numbers),
)
