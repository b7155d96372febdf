"""What has changed in the ROCDL dialect's ops. See `upgrading`."""

from xdsl.dialects.builtin import IntegerAttr

from ..op import DialectOp
from ..syntax import attribute_class
from ..upgrading import Rewritten, Upgrade
from ..versions import Version
from .base import NamedNumber


def _with_named_numbers(op: DialectOp) -> None:
    """Each of these immediates was a plain number."""
    for name, definition in op.get_irdl_definition().properties.items():
        kind, number = attribute_class(definition.constr), op.properties.get(name)
        if kind and issubclass(kind, NamedNumber) and isinstance(number, IntegerAttr):
            op.properties[name] = kind(number.value.data)


UPGRADES: tuple[Upgrade, ...] = (Rewritten(Version.MLIR_22, "rocdl.*", _with_named_numbers),)
