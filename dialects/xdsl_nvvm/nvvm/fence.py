"""Ordering memory accesses: between threads, and between proxies."""

from collections.abc import Iterable
from typing import ClassVar

from xdsl.dialects.builtin import i32
from xdsl.irdl import irdl_op_definition, operand_def, opt_prop_def, prop_def

from ..attribute import EnumAttr
from ..constraints import pointer, require
from ..op import add_row
from ..steps import Immediate, Intrinsic
from ..target import Requirement, Sm, Target
from ..versions import Version, since, until
from .base import GENERIC, MemScope, NVVMOp, add_plain_op, require_case


class ProxyKind(EnumAttr):
    name = "nvvm.proxy_kind"
    CASES = ("alias", "async", "async.global", "async.shared", "tensormap", "generic")


class SharedSpace(EnumAttr):
    name = "nvvm.shared_space"
    CASES = ("cta", "cluster")


class MemOrder(EnumAttr):
    name = "nvvm.mem_order"
    CASES = ("weak", "relaxed", "acquire", "release", "acq_rel", "sc", "mmio", "volatile")


add_plain_op(
    "nvvm.fence.sc.cluster",
    "A sequentially consistent fence over the cluster.",
    REQUIRES=Sm(90, ptx=78),
)
add_plain_op(
    "nvvm.fence.mbarrier.init",
    "Make earlier `mbarrier.init`s visible to the cluster.",
    "nvvm.fence.mbarrier_init.release.cluster",
    REQUIRES=Sm(90, ptx=80),
)


@irdl_op_definition
class MembarOp(NVVMOp):
    """Order this thread's memory accesses, as the other threads in `scope` see them."""

    name = "nvvm.memory.barrier"
    SYNTAX: ClassVar = "$scope attr-dict"

    scope = prop_def(MemScope)

    def requirement(self) -> Requirement:
        return Sm(90, ptx=78) if self.scope.data == "cluster" else self.REQUIRES

    def lower(self, target: Target) -> Intrinsic:
        names = {"cta": "membar.cta", "cluster": "fence.sc.cluster", "gpu": "membar.gl"}
        return Intrinsic("nvvm." + names.get(self.scope.data, "membar.sys"))


@irdl_op_definition
class FenceProxyOp(NVVMOp):
    """Order accesses between the generic proxy and another, in both directions."""

    name = "nvvm.fence.proxy"
    REQUIRES: ClassVar = Sm(70, ptx=75)
    SYNTAX: ClassVar = (
        until(Version.EARLY_24, "attr-dict"),
        since(Version.NEWEST, "$kind attr-dict"),
    )

    kind = prop_def(ProxyKind)
    space = opt_prop_def(SharedSpace)

    def verify_(self) -> None:
        require_case("kind", self.kind, "alias", "async", "async.global", "async.shared")
        shared = self.kind.data == "async.shared"
        require(self.space or not shared, "async.shared needs a space: cta or cluster")
        require(shared or not self.space, "only async.shared takes a space")

    def requirement(self) -> Requirement:
        return self.REQUIRES if self.kind.data == "alias" else Sm(90, ptx=80)

    def lower(self, target: Target) -> Intrinsic:
        space = f"_{self.space.data}" if self.space else ""
        return Intrinsic(f"nvvm.fence.proxy.{self.kind.data}{space}")


class TensormapFenceOp(NVVMOp):
    REQUIRES: ClassVar = Sm(90, ptx=83)
    PROXIES: ClassVar = "(`from_proxy` `=` $fromProxy^)? (`to_proxy` `=` $toProxy^)? attr-dict"
    SYNTAX: ClassVar = f"$scope {PROXIES}"

    scope = prop_def(MemScope)
    from_proxy = prop_def(ProxyKind, ProxyKind("generic"), prop_name="fromProxy")
    to_proxy = prop_def(ProxyKind, ProxyKind("tensormap"), prop_name="toProxy")

    def verify_(self) -> None:
        require_case("from_proxy", self.from_proxy, "generic")
        require_case("to_proxy", self.to_proxy, "tensormap")

    def lower(self, target: Target) -> Intrinsic:
        name = self.name.replace("proxy", "proxy.tensormap_generic")
        return Intrinsic(f"{name}.{self.scope.data}", self.operands)


class TensormapAcquireOp(TensormapFenceOp):
    SYNTAX: ClassVar = f"$scope $addr `,` $size {TensormapFenceOp.PROXIES}"

    addr = operand_def(pointer(GENERIC))
    size = operand_def(i32)

    def immediates(self) -> Iterable[Immediate]:
        yield Immediate(self.size, "the size", (128,), required=True)


add_row(TensormapFenceOp, "nvvm.fence.proxy.release", "Publish changes to tensor maps.")
add_row(TensormapAcquireOp, "nvvm.fence.proxy.acquire", "See the changes to a tensor map.")


class RestrictedFenceOp(NVVMOp):
    REQUIRES: ClassVar = Sm(90, ptx=86)
    SYNTAX: ClassVar = (
        until(Version.EARLY_24, "attr-dict"),
        since(Version.NEWEST, "$order attr-dict"),
    )
    STEM: ClassVar[str] = "nvvm.fence"

    order = prop_def(MemOrder)

    def verify_(self) -> None:
        require_case("order", self.order, "acquire", "release")

    def lower(self, target: Target) -> Intrinsic:
        order = self.order.data
        space = "cluster" if order == "acquire" else "cta"
        return Intrinsic(f"{self.STEM}.{order}.sync_restrict.space.{space}.scope.cluster")


class RestrictedProxyFenceOp(RestrictedFenceOp):
    STEM: ClassVar[str] = "nvvm.fence.proxy.async_generic"

    from_proxy = prop_def(ProxyKind, ProxyKind("generic"), prop_name="fromProxy")
    to_proxy = prop_def(ProxyKind, ProxyKind("async"), prop_name="toProxy")

    def verify_(self) -> None:
        super().verify_()
        require_case("fromProxy", self.from_proxy, "generic")
        require_case("toProxy", self.to_proxy, "async")


add_row(RestrictedFenceOp, "nvvm.fence.sync_restrict", "A cluster fence for shared memory alone.")
add_row(
    RestrictedProxyFenceOp,
    "nvvm.fence.proxy.sync_restrict",
    "A cluster fence from the generic to the async proxy, for shared memory alone.",
)
