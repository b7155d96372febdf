"""Asynchronous stores of one value."""

from typing import ClassVar

from xdsl.dialects.builtin import IntegerType, i8, i16, i32, i64
from xdsl.irdl import irdl_op_definition, operand_def, opt_prop_def, prop_def

from ..constraints import BOOL, one_of, pointer, require
from ..literals import bit_width
from ..steps import Intrinsic, Value, flag
from ..target import Requirement, Sm, Target
from .base import GLOBAL, SHARED_CLUSTER, MemScope, NVVMOp, dotted, require_case
from .ptx import MEMORY, at, instruction

i128 = IntegerType(128)


@irdl_op_definition
class AsyncStoreGlobalOp(NVVMOp):
    """Start a store to global memory that releases earlier accesses within `scope`."""

    name = "nvvm.store.async.global"
    REQUIRES: ClassVar = Sm(100, ptx=87)
    SYNTAX: ClassVar = (
        "operands oilist(`scope` `=` enum($scope)^ | `multimem` `=` $multimem^ | `mmio` `=` $mmio^)"
        " attr-dict `:` type($addr) `,` type($value)"
    )

    addr = operand_def(pointer(GLOBAL))
    value = operand_def(one_of(i8, i16, i32, i64))
    scope = prop_def(MemScope)
    multimem = opt_prop_def(BOOL)
    mmio = opt_prop_def(BOOL)

    def verify_(self) -> None:
        require_case("scope", self.scope, "gpu", "sys")
        if self.mmio:
            require_case("with mmio, scope", self.scope, "sys")
            require(not self.multimem, "mmio rules out multimem")

    def requirement(self) -> Requirement:
        return Sm(100, ptx=93) if self.multimem else self.REQUIRES

    def lower(self, target: Target) -> Value:
        mmio, scope = self.mmio and "mmio", self.scope.data
        if target.is_llvm_22:
            verb = dotted(self.multimem and "multimem", "st.async", mmio)
            opcode = f"{verb}.release.{scope}.global.b{bit_width(self.value.type)}"
            return instruction(opcode, at(self.addr), self.value, effects=MEMORY)
        flags = [] if mmio else [flag(self.multimem)]
        return Intrinsic(dotted("nvvm.st.async", mmio, scope), [*self.operands, *flags])


@irdl_op_definition
class AsyncStoreSharedOp(NVVMOp):
    """Start a store to the cluster's shared memory, whose bytes `mbarrier` counts."""

    name = "nvvm.store.async.shared"
    REQUIRES: ClassVar = Sm(90, ptx=81)
    SYNTAX: ClassVar = (
        "$addr `,` $value `,` `mbarrier` `=` $mbarrier"
        " attr-dict `:` type($addr) `,` type($value) `,` type($mbarrier)"
    )

    addr = operand_def(pointer(SHARED_CLUSTER))
    value = operand_def(one_of(i32, i64, i128))
    mbarrier = operand_def(pointer(SHARED_CLUSTER))

    def requirement(self) -> Requirement:
        return Sm(90, ptx=92) if self.value.type == i128 else self.REQUIRES

    def lower(self, target: Target) -> Value:
        if not target.is_llvm_22:
            return Intrinsic("nvvm.st.async", self.operands)
        bits = bit_width(self.value.type)
        opcode = f"st.async.shared::cluster.mbarrier::complete_tx::bytes.b{bits}"
        return instruction(opcode, at(self.addr), self.value, at(self.mbarrier), effects=MEMORY)
