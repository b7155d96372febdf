"""Bringing one cache line, or a tensor map, closer."""

from typing import ClassVar

from xdsl.dialects.builtin import UnitAttr, i1
from xdsl.irdl import irdl_op_definition, operand_def, opt_operand_def, opt_prop_def, prop_def

from ..attribute import BareEnumAttr
from ..constraints import pointer, require
from ..steps import Cast, Guarded, Intrinsic, Value
from ..target import Requirement, Sm, Target
from ..types import address_space, ptr
from ..versions import Version, since, until
from .base import CONSTANT, GENERIC, GLOBAL, LOCAL, PARAM, NVVMOp, dotted, require_case
from .ptx import VOLATILE, at, instruction, llvm_22_cannot_select

HOPPER = Sm(90, ptx=80)  # PTX has most forms on every chip, but LLVM selects none before it
SPACES = {GLOBAL: "global", LOCAL: "local"}


class PrefetchCacheLevel(BareEnumAttr):
    name = "nvvm.prefetch_cache_level"
    CASES = ("L1", "L2")


class CacheEvictionPriority(BareEnumAttr):
    name = "nvvm.cache_eviction_priority"
    CASES = ("evict_normal", "evict_first", "evict_last", "evict_unchanged", "no_allocate")


@irdl_op_definition
class PrefetchOp(NVVMOp):
    """Bring the line at `addr` into a cache `level`, or prefetch the `tensormap` there."""

    name = "nvvm.prefetch"
    SYNTAX: ClassVar = (
        until(
            Version.MLIR_21,
            "`level` `=` $cacheLevel (`uniform` $uniform^)? `,` $addr"
            " (`,` `evict_priority` `=` $evictPriority^)? attr-dict `:` type($addr)",
        ),
        since(
            Version.MLIR_22,
            "(`level` `=` $cacheLevel^ (`uniform` $uniform^)? `,`)?"
            " (`tensormap` $tensormap^ (`in_param_space` $in_param_space^)? `,`)?"
            " (`evict_priority` `=` $evictPriority^ `,`)?"
            " $addr (`,` `predicate` `=` $predicate^)? attr-dict `:` type(operands)",
        ),
    )

    addr = operand_def(pointer(GENERIC, GLOBAL, CONSTANT, LOCAL))
    predicate = opt_operand_def(i1)
    level = opt_prop_def(PrefetchCacheLevel, prop_name="cacheLevel")
    evict_priority = opt_prop_def(CacheEvictionPriority, prop_name="evictPriority")
    tensormap = opt_prop_def(UnitAttr)
    uniform = opt_prop_def(UnitAttr)
    in_param_space = opt_prop_def(UnitAttr)

    def verify_(self) -> None:
        space = address_space(self.addr.type)
        require(bool(self.level) != bool(self.tensormap), "takes either a level or tensormap")
        if not self.level:
            require(space in (GENERIC, CONSTANT), "a tensormap is in !llvm.ptr or !llvm.ptr<4>")
            require(
                not (self.evict_priority or self.uniform), "evict_priority and uniform need a level"
            )
            require(space == GENERIC or not self.in_param_space, "in_param_space takes !llvm.ptr")
            return
        require(space != CONSTANT, "a level takes a generic, global or local pointer")
        require(
            not (self.predicate or self.in_param_space),
            "predicate and in_param_space need tensormap",
        )
        if self.uniform:
            require((self.level.data, space) == ("L1", GENERIC), "uniform takes L1 and !llvm.ptr")
        if self.evict_priority:
            fits = (self.level.data, space) == ("L2", GLOBAL)
            require(fits, "evict_priority takes L2 and !llvm.ptr<1>")
            require_case("evict_priority", self.evict_priority, "evict_normal", "evict_last")

    def requirement(self) -> Requirement:
        if self.tensormap:
            return HOPPER
        return Sm(80, ptx=74) if self.evict_priority else self.REQUIRES

    def lower(self, target: Target) -> Value:
        if not self.level:
            addr = (
                Cast("addrspacecast", self.addr, ptr(PARAM)) if self.in_param_space else self.addr
            )
            return Guarded(self.predicate, Intrinsic("nvvm.prefetch.tensormap", [addr]))
        space = SPACES.get(address_space(self.addr.type) or GENERIC)
        opcode = dotted("prefetchu" if self.uniform else "prefetch", space, self.level.data)
        opcode += f"::{self.evict_priority.data}" if self.evict_priority else ""
        if llvm_22_cannot_select(target, HOPPER):
            return instruction(opcode, at(self.addr), effects=VOLATILE)
        return Intrinsic(f"nvvm.{opcode}".replace("::evict_", ".evict."), [self.addr])


@irdl_op_definition
class PrefetchValidAddrOp(NVVMOp):
    """Bring at least 32 bytes of global memory into the L1 cache. `addr` must be valid."""

    name = "nvvm.prefetch.valid_addr"
    REQUIRES: ClassVar = Sm(90, ptx=94)
    SYNTAX: ClassVar = "`level` `=` $cacheLevel `,` $addr attr-dict `:` type($addr)"

    addr = operand_def(pointer(GENERIC, GLOBAL))
    level = prop_def(PrefetchCacheLevel, prop_name="cacheLevel")

    def verify_(self) -> None:
        require_case("level", self.level, "L1")

    def lower(self, target: Target) -> Value:
        if target.is_llvm_22:
            space = SPACES.get(address_space(self.addr.type) or GENERIC)
            opcode = dotted("prefetch", space, "L1::32B.valid_addr")
            return instruction(opcode, at(self.addr), effects=VOLATILE)
        return Intrinsic("nvvm.prefetch.L1.32B.valid_addr", [self.addr])
