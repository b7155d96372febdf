"""Bulk operations on a run of bytes."""

from typing import ClassVar

from xdsl.dialects.builtin import i16, i32, i64
from xdsl.ir import SSAValue
from xdsl.irdl import irdl_op_definition, operand_def, opt_operand_def, prop_def

from ..constraints import Integer, pointer, require
from ..steps import Const, Intrinsic, Value, flag
from ..target import Requirement, Sm, Target
from ..types import address_space
from .base import GENERIC, GLOBAL, SEGMENTS, SHARED, SHARED_CLUSTER, NVVMOp, dotted

MULTICAST = "(`multicast_mask` `=` $multicast_mask^)?"
CACHE_HINT = "(`l2_cache_hint` `=` $l2_cache_hint^)?"
BOTH_TYPES = "attr-dict `:` type($dst) `,` type($src)"


def hint_arguments(hint: SSAValue | None) -> list[Value]:
    """An intrinsic takes each optional operand always, and then flags for those that count."""
    return [hint or Const(0, i64), flag(hint)]


def multicast_arguments(mask: SSAValue | None, hint: SSAValue | None) -> list[Value]:
    return [mask or Const(0, i16), hint or Const(0, i64), flag(mask), flag(hint)]


class BulkOp(NVVMOp):
    REQUIRES: ClassVar = Sm(90, ptx=80)


@irdl_op_definition
class CpAsyncBulkGlobalToSharedClusterOp(BulkOp):
    """Start to copy `size` bytes from global memory to the block's or the cluster's."""

    name = "nvvm.cp.async.bulk.shared.cluster.global"
    SYNTAX: ClassVar = f"$dst `,` $src `,` $mbar `,` $size {MULTICAST} {CACHE_HINT} {BOTH_TYPES}"

    dst = operand_def(pointer(SHARED, SHARED_CLUSTER))
    src = operand_def(pointer(GLOBAL))
    mbar = operand_def(pointer(SHARED))
    size = operand_def(i32)
    multicast_mask = opt_operand_def(i16)
    l2_cache_hint = opt_operand_def(i64)
    irdl_options = SEGMENTS

    @property
    def within_block(self) -> bool:
        return address_space(self.dst.type) == SHARED

    def verify_(self) -> None:
        fits = not (self.within_block and self.multicast_mask)
        require(fits, "multicast_mask needs a destination in the cluster, !llvm.ptr<7>")

    def requirement(self) -> Requirement:
        return Sm(90, ptx=86) if self.within_block else self.REQUIRES

    def lower(self, target: Target) -> Intrinsic:
        space, options = "cta", hint_arguments(self.l2_cache_hint)
        if not self.within_block:
            space, options = "cluster", multicast_arguments(self.multicast_mask, self.l2_cache_hint)
        arguments = [self.dst, self.mbar, self.src, self.size, *options]
        return Intrinsic(f"nvvm.cp.async.bulk.global.to.shared.{space}", arguments)


@irdl_op_definition
class CpAsyncBulkSharedCTAToSharedClusterOp(BulkOp):
    """Start to copy `size` bytes from this block's shared memory to another's."""

    name = "nvvm.cp.async.bulk.shared.cluster.shared.cta"
    SYNTAX: ClassVar = f"operands {BOTH_TYPES}"

    dst = operand_def(pointer(SHARED_CLUSTER))
    src = operand_def(pointer(SHARED))
    mbar = operand_def(pointer(SHARED))
    size = operand_def(i32)

    def lower(self, target: Target) -> Intrinsic:
        arguments = [self.dst, self.mbar, self.src, self.size]
        return Intrinsic("nvvm.cp.async.bulk.shared.cta.to.cluster", arguments)


@irdl_op_definition
class CpAsyncBulkSharedCTAToGlobalOp(BulkOp):
    """Start to copy `size` bytes to global memory: of each 16, those in `byte_mask`."""

    name = "nvvm.cp.async.bulk.global.shared.cta"
    SYNTAX: ClassVar = (
        f"$dst `,` $src `,` $size {CACHE_HINT} (`byte_mask` `=` $byte_mask^)? {BOTH_TYPES}"
    )

    dst = operand_def(pointer(GLOBAL))
    src = operand_def(pointer(SHARED))
    size = operand_def(i32)
    l2_cache_hint = opt_operand_def(i64)
    byte_mask = opt_operand_def(i16)
    irdl_options = SEGMENTS

    def requirement(self) -> Requirement:
        return Sm(100, ptx=86) if self.byte_mask else self.REQUIRES

    def lower(self, target: Target) -> Intrinsic:
        mask = [self.byte_mask] if self.byte_mask else []
        name = dotted("nvvm.cp.async.bulk.shared.cta.to.global", mask and "bytemask")
        options = [*hint_arguments(self.l2_cache_hint), *mask]
        return Intrinsic(name, [self.dst, self.src, self.size, *options])


@irdl_op_definition
class CpAsyncBulkPrefetchOp(BulkOp):
    """Start to bring `size` bytes of global memory into the L2 cache."""

    name = "nvvm.cp.async.bulk.prefetch"
    SYNTAX: ClassVar = f"$src `,` $size {CACHE_HINT} attr-dict `:` type($src)"

    src = operand_def(pointer(GLOBAL))
    size = operand_def(i32)
    l2_cache_hint = opt_operand_def(i64)

    def lower(self, target: Target) -> Intrinsic:
        arguments = [self.src, self.size, *hint_arguments(self.l2_cache_hint)]
        return Intrinsic("nvvm.cp.async.bulk.prefetch.L2", arguments)


ZERO = Integer(i64, (0,))


@irdl_op_definition
class BulkStoreOp(NVVMOp):
    """Fill `size` bytes of shared memory with zeros."""

    name = "nvvm.st.bulk"
    REQUIRES: ClassVar = Sm(100, ptx=86)
    SYNTAX: ClassVar = (
        "$addr `,` `size` `=` $size (`,` `init` `=` $initVal^)? attr-dict `:` type($addr)"
    )

    addr = operand_def(pointer(GENERIC, SHARED))
    size = operand_def(i64)
    init = prop_def(ZERO, ZERO.convert(0), prop_name="initVal")

    def lower(self, target: Target) -> Intrinsic:
        name = dotted(self.name, address_space(self.addr.type) == SHARED and "shared.cta")
        return Intrinsic(name, [self.addr, self.size, Const(0, i64)])
