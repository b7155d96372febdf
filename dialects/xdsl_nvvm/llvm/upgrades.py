"""What has changed in the LLVM dialect's ops. See `upgrading`."""

from collections.abc import Callable
from functools import partial

from xdsl.dialects.builtin import (
    ArrayAttr,
    BytesAttr,
    DenseArrayBase,
    IntegerAttr,
    StringAttr,
    i32,
    i64,
)
from xdsl.ir import Attribute, Operation

from ..constraints import require
from ..upgrading import RenamedProperty, Rewritten, Upgrade
from ..versions import Version
from .attributes import OVERFLOW, TLS_MODE, OverflowAttr, ZeroAttr


def _overflow_flags_as_bits(op: Operation) -> None:
    """They were an attribute, as they still are in xDSL's own dialect."""
    if isinstance(flags := op.properties.get("overflowFlags"), OverflowAttr):
        op.properties["overflowFlags"] = OVERFLOW.convert(sum(OVERFLOW.bits[w] for w in flags.data))


def _name_as_text(op: Operation) -> None:
    """In the generic form, a name that is not UTF-8 is read as bytes."""
    if isinstance(name := op.properties.get("sym_name"), BytesAttr):
        op.properties["sym_name"] = StringAttr(name.data.decode(errors="surrogateescape"))


def _with_segments(op: Operation) -> None:
    """A call had no operand bundles, so all its operands were arguments."""
    if "operandSegmentSizes" not in op.properties:
        op.properties["operandSegmentSizes"] = DenseArrayBase.from_list(i32, [len(op.operands), 0])


def _with_narrow_alignment(op: Operation) -> None:
    if isinstance(size := op.properties.get("alignment"), IntegerAttr) and size.type == i64:
        require(0 <= size.value.data < 1 << 31, "an alignment is a power of two below 2^31")
        op.properties["alignment"] = IntegerAttr(size.value.data, i32)


def _with_null_data(op: Operation) -> None:
    priorities = op.properties.get("priorities")
    if "data" not in op.properties and isinstance(priorities, ArrayAttr):
        op.properties["data"] = ArrayAttr([ZeroAttr(None)] * len(priorities))


def _without_weights(op: Operation) -> None:
    """A call had `branch_weights`. Now that is an attribute, which has no effect."""
    if "branch_weights" in op.properties:
        op.attributes["branch_weights"] = op.properties.pop("branch_weights")


def _converted(
    old: str, new: str, convert: Callable[[Attribute], Attribute], op: Operation
) -> None:
    for entries in (op.properties, op.attributes):
        if old in entries and new not in op.properties:
            op.properties[new] = convert(entries.pop(old))


_as_one_of_several = partial(_converted, "dbg_expr", "dbg_exprs", lambda one: ArrayAttr([one]))
_as_tls_mode = partial(_converted, "thread_local_", "tls_mode", lambda _: TLS_MODE.convert(1))
_OVERFLOWING = "llvm.add llvm.sub llvm.mul llvm.shl llvm.trunc"

UPGRADES: tuple[Upgrade, ...] = (
    RenamedProperty(Version.MLIR_19, "llvm.func", "memory", "memory_effects"),
    Rewritten(Version.MLIR_19, "llvm.call llvm.call_intrinsic", _with_segments),
    Rewritten(Version.MLIR_19, "llvm.mlir.global", _as_one_of_several),
    Rewritten(Version.MLIR_20, _OVERFLOWING, _overflow_flags_as_bits),
    Rewritten(Version.MLIR_20, "llvm.call", _without_weights),
    Rewritten(Version.MLIR_20, "llvm.mlir.global_ctors llvm.mlir.global_dtors", _with_null_data),
    Rewritten(Version.EARLY_24, "llvm.mlir.global llvm.mlir.alias", _as_tls_mode),
    Rewritten(Version.NEWEST, "llvm.intr.masked.*", _with_narrow_alignment),
    Rewritten(Version.NEWEST, "llvm.func llvm.mlir.global llvm.mlir.alias", _name_as_text),
)
