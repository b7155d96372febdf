"""The tensor memory accelerator: bulk operations on a box of the tensor that a descriptor maps."""

from collections.abc import Sequence
from typing import ClassVar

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
from ..steps import Cast, Const, Guarded, Intrinsic, Value, flag
from ..target import Chips, Requirement, Sm, Target
from ..types import address_space, ptr
from ..versions import Version, since, until
from .base import (
    DATACENTER_BLACKWELL,
    GENERIC,
    GLOBAL,
    RUBIN,
    SEGMENTS,
    SHARED,
    SHARED_CLUSTER,
    CTAGroup,
    NVVMOp,
    dotted,
    require_case,
)
from .bulk import CACHE_HINT, MULTICAST, hint_arguments, in_cluster, multicast_arguments
from .ptx import CONVERGENT, MEMORY, Operand, at, braced, instruction

# For each mode, the numbers of coordinates, with how many im2col offsets a load then takes.
MODES = {
    "tile": {1: 0, 2: 0, 3: 0, 4: 0, 5: 0},
    "im2col": {3: 1, 4: 2, 5: 3},
    "im2col_w": {3: 2, 4: 2, 5: 2},
    "im2col_w_128": {3: 2, 4: 2, 5: 2},
    "tile_gather4": {5: 0},
    "tile_scatter4": {5: 0},
}
# PTX's name for each mode of a store.
STORE_QUALIFIERS = {
    "tile": "tile",
    "im2col": "im2col_no_offs",
    "tile_scatter4": "tile::scatter4",
    "im2col_w": "im2col_no_offs::w",
}
HOPPER_MODES = ("tile", "im2col")
DATACENTER = Chips(DATACENTER_BLACKWELL, ptx=86)

BOX = "`box` `` `[` $coordinates `]`"
OFFSETS = "(`im2col` `` `[` $im2col_offsets^ `]`)?"
STORE_TYPES = "attr-dict `:` type($descriptor) `,` type($src)"
# Until MLIR 21 a load or a store took any pointer to its descriptor.
DESCRIPTOR = pointer(GENERIC, GLOBAL)


class TMALoadMode(EnumAttr):
    name = "nvvm.tma_load_mode"
    CASES = ("tile", "im2col", "im2col_w", "im2col_w_128", "tile_gather4")


class TMAStoreMode(EnumAttr):
    name = "nvvm.tma_store_mode"
    CASES = tuple(STORE_QUALIFIERS)


class TMAReduxKind(EnumAttr):
    name = "nvvm.tma_redux_kind"
    CASES = ("add", "min", "max", "inc", "dec", "and", "or", "xor")  # as LLVM numbers them


class TensorOp(NVVMOp):
    REQUIRES: ClassVar = Sm(90, ptx=80)

    # Each op repeats these, where they belong in its own order of operands.
    coordinates = var_operand_def(i32)
    mode: EnumAttr = prop_def(TMAStoreMode, TMAStoreMode("tile"))
    irdl_options = SEGMENTS

    def verify_(self) -> None:
        mode, rank = self.mode.data, len(self.coordinates)
        ranks = MODES[mode]
        require(rank in ranks, f"{mode} takes {describe_choices(ranks)} coordinates, not {rank}")

    def verify_offsets(self, given: int) -> None:
        mode, rank = self.mode.data, len(self.coordinates)
        wanted = MODES[mode][rank]
        message = f"{mode} with {rank} coordinates takes {wanted} im2col offsets, not {given}"
        require(given == wanted, message)

    def requirement(self) -> Requirement:
        return self.REQUIRES if self.mode.data in HOPPER_MODES else DATACENTER

    @property
    def dimensions(self) -> str:
        """To gather or scatter takes one column and four rows."""
        return "2d" if self.mode.data.endswith("4") else f"{len(self.coordinates)}d"

    def intrinsic_name(self, action: str, variant: str = "") -> str:
        mode = self.mode.data.replace("_", ".")
        return dotted("nvvm.cp.async.bulk.tensor", action, mode, variant, self.dimensions)


@irdl_op_definition
class CpAsyncBulkTensorGlobalToSharedClusterOp(TensorOp):
    """Start to load a box into the cluster's shared memory, or with `isCTAOnly` the block's."""

    name = "nvvm.cp.async.bulk.tensor.shared.cluster.global"
    SYNTAX: ClassVar = (
        f"$dst `,` $descriptor `,` $mbar `,` {BOX} {OFFSETS} {MULTICAST} {CACHE_HINT}"
        " (`predicate` `=` $predicate^)? attr-dict `:` type($dst) `,` type($descriptor)"
    )
    KEYWORDS: ClassVar = {"cta_only": "isCTAOnly"}

    dst = operand_def(pointer(SHARED, SHARED_CLUSTER))
    descriptor = operand_def(DESCRIPTOR)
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
        elif self.group or self.mode.data not in HOPPER_MODES:  # which is more than MLIR 21 has
            require(not shared, "the destination is !llvm.ptr<7>, unless isCTAOnly is true")

    def requirement(self) -> Requirement:
        if self.is_cta_only and self.mode.data != "im2col_w_128":
            return Sm(90 if self.mode.data in HOPPER_MODES else 100, ptx=86)
        return DATACENTER if self.group else super().requirement()

    def lower(self, target: Target) -> Guarded:
        descriptor = Cast("addrspacecast", self.descriptor, ptr(GENERIC))
        where = [self.mbar, descriptor, *self.coordinates, *self.im2col_offsets]
        if self.is_cta_only:
            name = self.intrinsic_name("g2s.cta")
            arguments = [self.dst, *where, *hint_arguments(self.l2_cache_hint)]
        else:
            name, dst = self.intrinsic_name("g2s"), in_cluster(self.dst)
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

    @property
    def reduction(self) -> TMAReduxKind | None:
        return None

    def verify_(self) -> None:
        if self.reduction:
            require_case("mode", self.mode, *HOPPER_MODES, "im2col_w")
        super().verify_()

    def requirement(self) -> Requirement:
        return RUBIN if self.mode.data == "im2col_w" else super().requirement()

    def call(
        self, action: str, variant: str = "", overrides: Sequence[Value] = (), *kind: Value
    ) -> Intrinsic:
        descriptor = Cast("addrspacecast", self.descriptor, ptr(GENERIC))
        hint = self.l2_cache_hint
        options = [hint or Const(0, i64), *kind, flag(hint)]
        arguments = [self.src, descriptor, *overrides, *self.coordinates, *options]
        return Intrinsic(self.intrinsic_name(action, variant), arguments)

    def newest_call(self, variant: str = "", overrides: Sequence[Value] = ()) -> Intrinsic:
        """In the newest LLVM the kind of a reduction is an argument, and not in the name."""
        if self.reduction:
            return self.call("reduce", variant, overrides, Const(self.reduction.index))
        return self.call("s2g", variant, overrides)

    def as_instruction(self, qualifiers: str = "", overrides: Sequence[Operand] = ()) -> Value:
        kind, hint = self.reduction and self.reduction.data, self.l2_cache_hint
        opcode = dotted(
            f"{'cp.reduce' if kind else 'cp'}.async.bulk.tensor.{self.dimensions}",
            "global.shared::cta",
            kind,
            STORE_QUALIFIERS[self.mode.data],
            "bulk_group",
            qualifiers,
            hint and "L2::cache_hint",
        )
        descriptor = Cast("addrspacecast", self.descriptor, ptr(GENERIC))
        box = at(descriptor, *overrides, braced(self.coordinates))
        return instruction(opcode, box, at(self.src), hint, effects=MEMORY | CONVERGENT)

    def store(self, target: Target) -> Value:
        if self.mode.data == "im2col_w":
            return self.as_instruction() if target.is_llvm_22 else self.newest_call()
        return self.call(f"reduce.{self.reduction.data}" if self.reduction else "s2g")


class Reducing(TensorStoreOp):
    KEYWORDS: ClassVar = {"reduction": "redKind"}

    kind = prop_def(TMAReduxKind, prop_name="redKind")

    @property
    def reduction(self) -> TMAReduxKind:
        return self.kind


_STORE = f"$descriptor `,` $src `,` {BOX}"
_PREDICATE = "(`,` `predicate` `=` $predicate^)?"


@irdl_op_definition
class CpAsyncBulkTensorSharedCTAToGlobalOp(TensorStoreOp):
    """Start to store a box from shared memory."""

    name = "nvvm.cp.async.bulk.tensor.global.shared.cta"
    SYNTAX: ClassVar = (
        until(Version.MLIR_21, f"{_STORE} {_PREDICATE} attr-dict `:` type(operands)"),
        since(Version.MLIR_22, f"{_STORE} {CACHE_HINT} {_PREDICATE} {STORE_TYPES}"),
    )
    KEYWORDS: ClassVar = {"predicate": "predicate"}

    descriptor = operand_def(DESCRIPTOR)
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
        return Guarded(self.predicate, self.store(target))


@irdl_op_definition
class CpAsyncBulkTensorReduceOp(Reducing):
    """Start to combine a box from shared memory into the tensor, by `redKind`."""

    name = "nvvm.cp.async.bulk.tensor.reduce"
    SYNTAX: ClassVar = f"{_STORE} {CACHE_HINT} {STORE_TYPES}"

    def lower(self, target: Target) -> Value:
        return self.store(target)
