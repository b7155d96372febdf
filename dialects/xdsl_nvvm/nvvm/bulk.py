"""Bulk operations on a run of bytes."""

from collections.abc import Mapping
from typing import ClassVar

from xdsl.dialects.builtin import i16, i32, i64
from xdsl.ir import Attribute, SSAValue
from xdsl.irdl import irdl_op_definition, operand_def, opt_operand_def, prop_def
from xdsl.printer import Printer

from ..constraints import Integer, one_of, pointer
from ..steps import Cast, Const, Intrinsic, Value, flag
from ..target import Requirement, Sm, Target
from ..types import address_space, ptr
from ..versions import Version, since, until
from .base import GENERIC, GLOBAL, SEGMENTS, SHARED, SHARED_CLUSTER, NVVMOp, dotted
from .ptx import MEMORY, at, instruction

MULTICAST = "(`multicast_mask` `=` $multicast_mask^)?"
CACHE_HINT = "(`l2_cache_hint` `=` $l2_cache_hint^)?"
BOTH_TYPES = "attr-dict `:` type($dst) `,` type($src)"


def hint_arguments(hint: SSAValue | None) -> list[Value]:
    """An intrinsic takes each optional operand always, and then flags for those that count."""
    return [hint or Const(0, i64), flag(hint)]


def multicast_arguments(mask: SSAValue | None, hint: SSAValue | None) -> list[Value]:
    return [mask or Const(0, i16), hint or Const(0, i64), flag(mask), flag(hint)]


def in_cluster(address: SSAValue) -> Value:
    """Until MLIR 21, or 22 for tensors, the cluster's addresses had the type of the block's."""
    return Cast("addrspacecast", address, ptr(SHARED_CLUSTER))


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
        return address_space(self.dst.type) == SHARED and not self.multicast_mask

    def requirement(self) -> Requirement:
        return Sm(90, ptx=86) if self.within_block else self.REQUIRES

    def lower(self, target: Target) -> Intrinsic:
        space, dst, options = "cta", self.dst, hint_arguments(self.l2_cache_hint)
        if not self.within_block:
            space, dst = "cluster", in_cluster(self.dst)
            options = multicast_arguments(self.multicast_mask, self.l2_cache_hint)
        arguments = [dst, self.mbar, self.src, self.size, *options]
        return Intrinsic(f"nvvm.cp.async.bulk.global.to.shared.{space}", arguments)


@irdl_op_definition
class CpAsyncBulkSharedCTAToSharedClusterOp(BulkOp):
    """Start to copy `size` bytes from this block's shared memory to another's."""

    name = "nvvm.cp.async.bulk.shared.cluster.shared.cta"
    SYNTAX: ClassVar = f"operands {BOTH_TYPES}"

    dst = operand_def(pointer(SHARED, SHARED_CLUSTER))
    src = operand_def(pointer(SHARED))
    mbar = operand_def(pointer(SHARED))
    size = operand_def(i32)

    def lower(self, target: Target) -> Intrinsic:
        arguments = [in_cluster(self.dst), self.mbar, self.src, self.size]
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
_FILL = "$addr `,` `size` `=` $size (`,` `init` `=` $initVal^)? attr-dict `:` type($addr)"


@irdl_op_definition
class BulkStoreOp(NVVMOp):
    """Fill `size` bytes of shared memory with zeros."""

    name = "nvvm.st.bulk"
    REQUIRES: ClassVar = Sm(100, ptx=86)
    SYNTAX: ClassVar = (
        until(Version.EARLY_24, _FILL),
        since(Version.NEWEST, f"{_FILL} `,` type($size)"),
    )

    addr = operand_def(pointer(GENERIC, SHARED))
    size = operand_def(one_of(i32, i64))
    init = prop_def(ZERO, ZERO.convert(0), prop_name="initVal")

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Attribute]
    ) -> Mapping[str, Attribute]:
        return {"size": i64}

    def print(self, printer: Printer) -> None:
        """The older syntax implies an i64 size, so another is given as the newest gives it."""
        super().print(printer)
        if self.size.type != i64:
            printer.print_string(f", {self.size.type}")

    def requirement(self) -> Requirement:
        return self.REQUIRES if self.size.type == i64 else Sm(100, ptx=90)

    def lower(self, target: Target) -> Value:
        is_shared = address_space(self.addr.type) == SHARED
        if self.size.type == i32 and target.is_llvm_22:
            opcode = dotted("st.bulk", is_shared and "shared::cta")
            return instruction(opcode, at(self.addr), self.size, "0", effects=MEMORY)
        name = dotted(self.name, is_shared and self.size.type == i64 and "shared.cta")
        return Intrinsic(name, [self.addr, self.size, Const(0, i64)])
