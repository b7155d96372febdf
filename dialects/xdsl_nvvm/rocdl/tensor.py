"""Copying tensors between global memory and LDS with the Tensor Data Mover."""

from typing import ClassVar

from xdsl.dialects.builtin import i32
from xdsl.irdl import operand_def, opt_operand_def

from ..op import add_row
from ..target import Feature
from ..types import vector
from ..versions import Version, since, until
from .base import MemoryOp, listed
from .cache_policy import FROM_GFX12, policy_def

SHORT_GROUP, LONG_GROUP = vector(4, i32), vector(8, i32)
_FIVE = listed(f"dgroup{index}" for index in range(5))
_TYPES = "`:` type($dgroup0) `,` type($dgroup1)"


class TensorOp(MemoryOp):
    """The descriptor comes in groups of registers. Two describe a tensor of up to 2 dimensions."""

    REQUIRES: ClassVar = Feature("tdm-insts")
    SYNTAX: ClassVar = f"attr-dict operands `cachepolicy` $cachePolicy {_TYPES}"

    dgroup0 = operand_def(SHORT_GROUP)
    dgroup1 = operand_def(LONG_GROUP)
    cachePolicy = policy_def(FROM_GFX12)


class FullTensorOp(TensorOp):
    """MLIR 24 added a fifth group."""

    SYNTAX: ClassVar = (
        since(Version.EARLY_24, f"{_FIVE} `,` $cachePolicy attr-dict {_TYPES}"),
        # It has four groups in MLIR 22, and five in Triton 3.8.
        until(Version.MLIR_22, f"attr-dict operands `cachepolicy` $cachePolicy {_TYPES}"),
    )

    dgroup0 = operand_def(SHORT_GROUP)
    dgroup1 = operand_def(LONG_GROUP)
    dgroup2 = operand_def(SHORT_GROUP)
    dgroup3 = operand_def(SHORT_GROUP)
    dgroup4 = opt_operand_def(LONG_GROUP)


for name, doc in (
    ("rocdl.tensor.load.to.lds", "Copy a tile of a tensor{} from global memory to LDS."),
    ("rocdl.tensor.store.from.lds", "Copy a tile of a tensor{} from LDS to global memory."),
):
    add_row(FullTensorOp, name, doc.format(""))
    add_row(TensorOp, f"{name}.d2", doc.format(" of up to 2 dimensions"))
