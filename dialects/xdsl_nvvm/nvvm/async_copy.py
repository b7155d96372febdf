"""Small asynchronous copies into shared memory, and waiting for copies of any size."""

from collections.abc import Iterable
from typing import ClassVar

from xdsl.dialects.builtin import UnitAttr, i32
from xdsl.irdl import irdl_op_definition, operand_def, opt_operand_def, opt_prop_def, prop_def

from ..attribute import BareEnumAttr
from ..constraints import BOOL, Integer, pointer, require
from ..steps import Const, Immediate, Intrinsic
from ..target import Sm, Target
from ..types import address_space
from .base import GENERIC, GLOBAL, SHARED, NVVMOp, add_plain_op, dotted, require_case

GROUP_COUNT = Integer(i32, range(1 << 31))


class LoadCacheModifier(BareEnumAttr):
    name = "nvvm.load_cache_modifier"
    CASES = ("ca", "cg", "cs", "lu", "cv")


@irdl_op_definition
class CpAsyncOp(NVVMOp):
    """Start to copy `size` bytes from global memory. Those past `src_size` are zeros."""

    name = "nvvm.cp.async.shared.global"
    REQUIRES: ClassVar = Sm(80, ptx=70)
    SYNTAX: ClassVar = (
        "$dst `,` $src `,` $size `,` `cache` `=` $modifier (`,` $src_size^)?"
        " attr-dict `:` type(operands)"
    )

    dst = operand_def(pointer(SHARED))
    src = operand_def(pointer(GLOBAL))
    src_size = opt_operand_def(i32)
    size = prop_def(Integer(i32, (4, 8, 16)))
    modifier = prop_def(LoadCacheModifier)

    def verify_(self) -> None:
        require_case("cache", self.modifier, "ca", "cg")
        require(self.modifier.data == "ca" or self.size.value.data == 16, "cg copies 16 bytes")

    def immediates(self) -> Iterable[Immediate]:
        yield Immediate(self.src_size, "the source's size", range(self.size.value.data + 1))

    def lower(self, target: Target) -> Intrinsic:
        name = f"nvvm.cp.async.{self.modifier.data}.shared.global.{self.size.value.data}"
        return Intrinsic(dotted(name, self.src_size and "s"), self.operands)


@irdl_op_definition
class CpAsyncMBarrierArriveOp(NVVMOp):
    """Arrive at an mbarrier once this thread's earlier `cp.async` copies are done."""

    name = "nvvm.cp.async.mbarrier.arrive"
    REQUIRES: ClassVar = Sm(80, ptx=70)
    SYNTAX: ClassVar = "$addr attr-dict `:` type($addr)"

    addr = operand_def(pointer(GENERIC, SHARED))
    noinc = opt_prop_def(BOOL)

    def lower(self, target: Target) -> Intrinsic:
        shared = address_space(self.addr.type) == SHARED
        name = dotted(self.name, self.noinc and "noinc", shared and "shared")
        return Intrinsic(name, self.operands)


add_plain_op(
    "nvvm.cp.async.commit.group",
    "Close a group of the `cp.async` copies started so far.",
    REQUIRES=Sm(80, ptx=70),
)
add_plain_op(
    "nvvm.cp.async.bulk.commit.group",
    "Close a group of the bulk copies started so far.",
    REQUIRES=Sm(90, ptx=80),
)


@irdl_op_definition
class CpAsyncWaitGroupOp(NVVMOp):
    """Wait until at most `n` groups of `cp.async` copies are pending."""

    name = "nvvm.cp.async.wait.group"
    REQUIRES: ClassVar = Sm(80, ptx=70)
    SYNTAX: ClassVar = "$n attr-dict"

    n = prop_def(GROUP_COUNT)

    def lower(self, target: Target) -> Intrinsic:
        return Intrinsic(self.name, [Const(self.n.value.data)])


@irdl_op_definition
class CpAsyncBulkWaitGroupOp(NVVMOp):
    """Wait until at most `group` groups of bulk copies are pending, or still `read`ing."""

    name = "nvvm.cp.async.bulk.wait_group"
    REQUIRES: ClassVar = Sm(90, ptx=80)
    SYNTAX: ClassVar = "$group attr-dict"

    group = prop_def(GROUP_COUNT)
    read = opt_prop_def(UnitAttr)

    def lower(self, target: Target) -> Intrinsic:
        name = dotted("nvvm.cp.async.bulk.wait.group", self.read and "read")
        return Intrinsic(name, [Const(self.group.value.data)])
