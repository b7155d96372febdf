"""Stores by the tensor memory accelerator that replace parts of the descriptor as they use it."""

from typing import ClassVar

from xdsl.dialects.builtin import i16, i32, i64
from xdsl.irdl import irdl_op_definition, operand_def, opt_operand_def, var_operand_def

from ..constraints import pointer, require
from ..steps import Value
from ..target import Requirement, Target
from .base import GENERIC, GLOBAL, RUBIN, SHARED, dotted, require_case
from .bulk import CACHE_HINT
from .ptx import braced
from .tma import BOX, STORE_TYPES, Reducing, TensorStoreOp

_OPERANDS = (
    f"$descriptor `,` $src `,` $address `,` {BOX} (`tensor_size` `` `[` $sizes^ `]`)?"
    " (`lower_stride` `` `[` $lower_strides^ `]`)? (`upper_stride` `` `[` $upper_strides^ `]`)?"
    f" {CACHE_HINT}"
)
_MODE_AND_TYPES = f"(`mode` `=` enum($mode)^)? {STORE_TYPES} `,` type($address)"


class OverridingOp(TensorStoreOp):
    """The tensor is at `address`, and may have other `sizes`, and then other strides.

    Each stride but the first has its low bits in `lower_strides`, and four more in `upper_strides`.
    """

    REQUIRES: ClassVar = RUBIN

    descriptor = operand_def(pointer(GENERIC))
    src = operand_def(pointer(SHARED))
    address = operand_def(pointer(GLOBAL))
    coordinates = var_operand_def(i32)
    sizes = var_operand_def(i16)
    lower_strides = var_operand_def(i32)
    upper_strides = opt_operand_def(i16)
    l2_cache_hint = opt_operand_def(i64)

    def verify_(self) -> None:
        super().verify_()
        rank, sizes, strides = len(self.coordinates), len(self.sizes), len(self.lower_strides)
        if not sizes:
            require(not (strides or self.upper_strides), "strides need tensor_size")
            return
        require_case("with tensor_size, mode", self.mode, "tile")
        require(sizes == rank, f"{rank} coordinates take {rank} sizes, not {sizes}")
        message = f"{rank} coordinates take {rank - 1} lower strides, not {strides}"
        require(strides == rank - 1, message)
        require(
            bool(strides) == bool(self.upper_strides), "lower_stride and upper_stride go together"
        )

    def requirement(self) -> Requirement:
        return self.REQUIRES

    def lower(self, target: Target) -> Value:
        sizes, strides, upper = self.sizes, self.lower_strides, self.upper_strides
        more = "dim_stride" if strides else "dim" if sizes else ""
        if target.is_llvm_22:
            qualifiers = dotted("override::global_address", more and f"override::global_{more}")
            operands = self.address, braced(sizes), braced(strides), upper
            return self.as_instruction(qualifiers, operands)
        variant = dotted("override.addr", more.replace("_", "."))
        return self.newest_call(variant, [self.address, *sizes, *strides, *filter(None, [upper])])


@irdl_op_definition
class CpAsyncBulkTensorSharedCTAToGlobalOverrideAddrOp(OverridingOp):
    """Start to store a box, to a tensor at another address than its descriptor has."""

    name = "nvvm.cp.async.bulk.tensor.global.shared.cta.override"
    SYNTAX: ClassVar = f"{_OPERANDS} {_MODE_AND_TYPES}"


@irdl_op_definition
class CpAsyncBulkTensorReduceOverrideAddrOp(OverridingOp, Reducing):
    """Start to combine a box by `redKind`, into a tensor at another address."""

    name = "nvvm.cp.async.bulk.tensor.reduce.override"
    SYNTAX: ClassVar = f"{_OPERANDS} oilist(`,` `reduction` `=` enum($redKind)^) {_MODE_AND_TYPES}"
