"""The tensor memory accelerator: bulk operations on a box of the tensor that a descriptor maps."""

from typing import ClassVar, NamedTuple

from xdsl.dialects.builtin import i1, i16, i32, i64
from xdsl.irdl import (
    irdl_op_definition,
    operand_def,
    opt_operand_def,
    opt_prop_def,
    prop_def,
    var_operand_def,
)

from ..attribute import EnumAttr
from ..constraints import BOOL, describe_choices, pointer, require
from ..steps import Cast, Const, Guarded, Intrinsic
from ..target import Chips, Requirement, Sm, Target
from ..types import address_space, ptr
from .base import (
    DATACENTER_BLACKWELL,
    GENERIC,
    SEGMENTS,
    SHARED,
    SHARED_CLUSTER,
    CTAGroup,
    NVVMOp,
    require_case,
)
from .bulk import CACHE_HINT, MULTICAST, hint_arguments, multicast_arguments


class Mode(NamedTuple):
    intrinsic: str  # `{}` is the number of coordinates
    offsets: dict[int, int]  # how many im2col offsets a load takes, by number of coordinates


MODES = {
    "tile": Mode("tile.{}d", {1: 0, 2: 0, 3: 0, 4: 0, 5: 0}),
    "im2col": Mode("im2col.{}d", {3: 1, 4: 2, 5: 3}),
    "im2col_w": Mode("im2col.w.{}d", {3: 2, 4: 2, 5: 2}),
    "im2col_w_128": Mode("im2col.w.128.{}d", {3: 2, 4: 2, 5: 2}),
    "tile_gather4": Mode("tile.gather4.2d", {5: 0}),
    "tile_scatter4": Mode("tile.scatter4.2d", {5: 0}),
}
HOPPER_MODES = ("tile", "im2col")
DATACENTER = Chips(DATACENTER_BLACKWELL, ptx=86)

BOX = "`box` `` `[` $coordinates `]`"
OFFSETS = "(`im2col` `` `[` $im2col_offsets^ `]`)?"
STORE_TYPES = "attr-dict `:` type($descriptor) `,` type($src)"


class TMALoadMode(EnumAttr):
    name = "nvvm.tma_load_mode"
    CASES = ("tile", "im2col", "im2col_w", "im2col_w_128", "tile_gather4")


class TMAStoreMode(EnumAttr):
    name = "nvvm.tma_store_mode"
    CASES = ("tile", "im2col", "tile_scatter4")


class TMAReduxKind(EnumAttr):
    name = "nvvm.tma_redux_kind"
    CASES = ("add", "max", "min", "inc", "dec", "and", "or", "xor")


class TensorOp(NVVMOp):
    REQUIRES: ClassVar = Sm(90, ptx=80)

    # Each op repeats these, where they belong in its own order of operands.
    coordinates = var_operand_def(i32)
    mode: EnumAttr = prop_def(TMAStoreMode, TMAStoreMode("tile"))
    irdl_options = SEGMENTS

    def verify_(self) -> None:
        mode, rank = self.mode.data, len(self.coordinates)
        ranks = MODES[mode].offsets
        require(rank in ranks, f"{mode} takes {describe_choices(ranks)} coordinates, not {rank}")

    def verify_offsets(self, given: int) -> None:
        mode, rank = self.mode.data, len(self.coordinates)
        wanted = MODES[mode].offsets[rank]
        message = f"{mode} with {rank} coordinates takes {wanted} im2col offsets, not {given}"
        require(given == wanted, message)

    def requirement(self) -> Requirement:
        return self.REQUIRES if self.mode.data in HOPPER_MODES else DATACENTER

    def intrinsic_name(self, action: str) -> str:
        shape = MODES[self.mode.data].intrinsic.format(len(self.coordinates))
        return f"nvvm.cp.async.bulk.tensor.{action}.{shape}"


@irdl_op_definition
class CpAsyncBulkTensorGlobalToSharedClusterOp(TensorOp):
    """Start to load a box into the cluster's shared memory, or with `isCTAOnly` the block's."""

    name = "nvvm.cp.async.bulk.tensor.shared.cluster.global"
    SYNTAX: ClassVar = (
        f"$dst `,` $descriptor `,` $mbar `,` {BOX} {OFFSETS} {MULTICAST} {CACHE_HINT}"
        " (`predicate` `=` $predicate^)? attr-dict `:` type($dst) `,` type($descriptor)"
    )

    dst = operand_def(pointer(SHARED, SHARED_CLUSTER))
    descriptor = operand_def(pointer(GENERIC))
    coordinates = var_operand_def(i32)
    mbar = operand_def(pointer(SHARED))
    im2col_offsets = var_operand_def(i16)
    multicast_mask = opt_operand_def(i16)
    l2_cache_hint = opt_operand_def(i64)
    predicate = opt_operand_def(i1)
    mode = prop_def(TMALoadMode, TMALoadMode("tile"))
    is_cta_only = opt_prop_def(BOOL, prop_name="isCTAOnly")
    group = opt_prop_def(CTAGroup)

    def verify_(self) -> None:
        super().verify_()
        self.verify_offsets(len(self.im2col_offsets))
        shared = address_space(self.dst.type) == SHARED
        if self.is_cta_only:
            require(shared, "with isCTAOnly the destination is !llvm.ptr<3>")
            extra = self.multicast_mask or self.group or self.predicate
            require(not extra, "isCTAOnly rules out multicast_mask, group and predicate")
        elif self.predicate:
            require_case("with a predicate, mode", self.mode, *HOPPER_MODES)
        else:
            require(not shared, "the destination is !llvm.ptr<7>, unless isCTAOnly is true")

    def requirement(self) -> Requirement:
        if self.is_cta_only and self.mode.data != "im2col_w_128":
            return Sm(90 if self.mode.data in HOPPER_MODES else 100, ptx=86)
        return DATACENTER if self.group else super().requirement()

    def lower(self, target: Target) -> Guarded:
        where = [self.mbar, self.descriptor, *self.coordinates, *self.im2col_offsets]
        if self.is_cta_only:
            name = self.intrinsic_name("g2s.cta")
            arguments = [self.dst, *where, *hint_arguments(self.l2_cache_hint)]
        else:
            # With a predicate, upstream allows the block's own address: it is valid in the cluster.
            name, dst = (
                self.intrinsic_name("g2s"),
                Cast("addrspacecast", self.dst, ptr(SHARED_CLUSTER)),
            )
            options = multicast_arguments(self.multicast_mask, self.l2_cache_hint)
            arguments = [dst, *where, *options, Const(self.group.index + 1 if self.group else 0)]
        return Guarded(self.predicate, Intrinsic(name, arguments))


@irdl_op_definition
class CpAsyncBulkTensorPrefetchOp(TensorOp):
    """Start to bring a box into the L2 cache."""

    name = "nvvm.cp.async.bulk.tensor.prefetch"
    SYNTAX: ClassVar = (
        f"$descriptor `,` {BOX} {OFFSETS} {CACHE_HINT} attr-dict `:` type($descriptor)"
    )

    descriptor = operand_def(pointer(GENERIC))
    coordinates = var_operand_def(i32)
    im2col_offsets = var_operand_def(i16)
    l2_cache_hint = opt_operand_def(i64)
    mode = prop_def(TMALoadMode, TMALoadMode("tile"))

    def verify_(self) -> None:
        super().verify_()
        self.verify_offsets(len(self.im2col_offsets))

    def lower(self, target: Target) -> Intrinsic:
        where = [self.descriptor, *self.coordinates, *self.im2col_offsets]
        options = hint_arguments(self.l2_cache_hint)
        return Intrinsic(self.intrinsic_name("prefetch"), [*where, *options])


class TensorStoreOp(TensorOp):
    descriptor = operand_def(pointer(GENERIC))
    src = operand_def(pointer(SHARED))
    coordinates = var_operand_def(i32)
    l2_cache_hint = opt_operand_def(i64)

    def call(self, action: str) -> Intrinsic:
        options = hint_arguments(self.l2_cache_hint)
        arguments = [self.src, self.descriptor, *self.coordinates, *options]
        return Intrinsic(self.intrinsic_name(action), arguments)


@irdl_op_definition
class CpAsyncBulkTensorSharedCTAToGlobalOp(TensorStoreOp):
    """Start to store a box from shared memory."""

    name = "nvvm.cp.async.bulk.tensor.global.shared.cta"
    SYNTAX: ClassVar = (
        f"$descriptor `,` $src `,` {BOX} {CACHE_HINT} (`,` `predicate` `=` $predicate^)?"
        f" {STORE_TYPES}"
    )

    descriptor = operand_def(pointer(GENERIC))
    src = operand_def(pointer(SHARED))
    coordinates = var_operand_def(i32)
    l2_cache_hint = opt_operand_def(i64)
    predicate = opt_operand_def(i1)

    def verify_(self) -> None:
        super().verify_()
        if self.predicate:
            require_case("with a predicate, mode", self.mode, "tile")
            require(not self.l2_cache_hint, "a predicate rules out l2_cache_hint")

    def lower(self, target: Target) -> Guarded:
        return Guarded(self.predicate, self.call("s2g"))


@irdl_op_definition
class CpAsyncBulkTensorReduceOp(TensorStoreOp):
    """Start to combine a box from shared memory into the tensor, by `redKind`."""

    name = "nvvm.cp.async.bulk.tensor.reduce"
    SYNTAX: ClassVar = f"$descriptor `,` $src `,` {BOX} {CACHE_HINT} {STORE_TYPES}"

    kind = prop_def(TMAReduxKind, prop_name="redKind")

    def verify_(self) -> None:
        require_case("mode", self.mode, *HOPPER_MODES)
        super().verify_()

    def lower(self, target: Target) -> Intrinsic:
        return self.call(f"reduce.{self.kind.data}")
