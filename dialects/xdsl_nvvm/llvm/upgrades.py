"""What has changed in the LLVM dialect's ops. See `upgrading`."""

from xdsl.dialects.builtin import BytesAttr, StringAttr
from xdsl.ir import Operation

from ..upgrading import Rewritten, Upgrade
from ..versions import Version
from .attributes import OVERFLOW, OverflowAttr


def _overflow_flags_as_bits(op: Operation) -> None:
    """They were an attribute, as they still are in xDSL's own dialect."""
    if isinstance(flags := op.properties.get("overflowFlags"), OverflowAttr):
        op.properties["overflowFlags"] = OVERFLOW.convert(sum(OVERFLOW.bits[w] for w in flags.data))


def _name_as_text(op: Operation) -> None:
    """In the generic form, a name that is not UTF-8 is read as bytes."""
    if isinstance(name := op.properties.get("sym_name"), BytesAttr):
        op.properties["sym_name"] = StringAttr(name.data.decode(errors="surrogateescape"))


_OVERFLOWING = "llvm.add llvm.sub llvm.mul llvm.shl llvm.trunc"

UPGRADES: tuple[Upgrade, ...] = (
    Rewritten(Version.MLIR_20, _OVERFLOWING, _overflow_flags_as_bits),
    Rewritten(Version.NEWEST, "llvm.func llvm.mlir.global llvm.mlir.alias", _name_as_text),
)
