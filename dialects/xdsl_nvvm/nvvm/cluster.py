"""Clusters of blocks: their barrier, their shared memory, and taking over their launch."""

from collections.abc import Mapping
from typing import Any, ClassVar

from xdsl.dialects.builtin import IntegerType, UnitAttr, i1, i32
from xdsl.ir import Attribute
from xdsl.irdl import irdl_op_definition, operand_def, opt_prop_def, prop_def, result_def

from ..attribute import BareEnumAttr
from ..constraints import one_of, pointer, require
from ..op import add_row
from ..steps import Cast, Intrinsic, Value
from ..target import Chips, Requirement, Sm, Target
from ..types import address_space, ptr
from .base import BLACKWELL, GENERIC, SHARED, SHARED_CLUSTER, NVVMOp, PureNVVMOp, dotted


class ClusterBarrierOp(NVVMOp):
    REQUIRES: ClassVar = Sm(90, ptx=78)

    aligned = opt_prop_def(UnitAttr)

    def lower(self, target: Target) -> Intrinsic:
        name = self.name.replace("nvvm.", "nvvm.barrier.")
        return Intrinsic(dotted(name, self.aligned and "aligned"))


add_row(ClusterBarrierOp, "nvvm.cluster.arrive", "Arrive at the cluster's barrier.")
add_row(
    ClusterBarrierOp,
    "nvvm.cluster.arrive.relaxed",
    "Arrive at the cluster's barrier, without ordering earlier memory accesses.",
    REQUIRES=Sm(90, ptx=80),
)
add_row(ClusterBarrierOp, "nvvm.cluster.wait", "Wait until the whole cluster has arrived.")


@irdl_op_definition
class MapaOp(PureNVVMOp):
    """The address that a shared variable has in the cluster's block number `rank`."""

    name = "nvvm.mapa"
    REQUIRES: ClassVar = Sm(90, ptx=78)
    SYNTAX: ClassVar = "$addr `,` $rank attr-dict `:` type($addr) `->` type($res)"

    addr = operand_def(pointer(GENERIC, SHARED))
    rank = operand_def(i32)
    res = result_def(pointer(GENERIC, SHARED, SHARED_CLUSTER))

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Attribute]
    ) -> Mapping[str, Attribute]:
        return {"res": ptr(SHARED_CLUSTER if address_space(types["addr"]) == SHARED else GENERIC)}

    @property
    def mapped(self) -> Attribute:
        return self.infer_types({"addr": self.addr.type}, {})["res"]

    def verify_(self) -> None:
        """Until MLIR 21, the result had the type of the address."""
        fits = self.res.type in (self.mapped, self.addr.type)
        require(fits, f"{self.addr.type} maps to {self.mapped}")

    def lower(self, target: Target) -> Value:
        name = dotted(self.name, address_space(self.addr.type) == SHARED and "shared.cluster")
        return Cast("addrspacecast", Intrinsic(name, self.operands, self.mapped), self.res.type)


@irdl_op_definition
class ClusterLaunchControlTryCancelOp(NVVMOp):
    """Ask to cancel a cluster that has not started. The answer arrives in shared memory."""

    name = "nvvm.clusterlaunchcontrol.try.cancel"
    REQUIRES: ClassVar = Sm(100, ptx=86)
    SYNTAX: ClassVar = "(`multicast` $multicast^ `,`)? $response `,` $mbarrier attr-dict"

    response = operand_def(pointer(SHARED))
    mbarrier = operand_def(pointer(SHARED))
    multicast = opt_prop_def(UnitAttr)

    def requirement(self) -> Requirement:
        return Chips(BLACKWELL, ptx=86) if self.multicast else self.REQUIRES

    def lower(self, target: Target) -> Intrinsic:
        stem = "nvvm.clusterlaunchcontrol.try_cancel.async"
        return Intrinsic(dotted(stem, self.multicast and "multicast", "shared"), self.operands)


class ClusterLaunchControlQueryType(BareEnumAttr):
    name = "nvvm.cluster_launch_control_query_type"
    CASES = ("is_canceled", "get_first_cta_id_x", "get_first_cta_id_y", "get_first_cta_id_z")


@irdl_op_definition
class ClusterLaunchControlQueryCancelOp(PureNVVMOp):
    """From the answer to a `try.cancel`: whether it succeeded, or the first block that it won."""

    name = "nvvm.clusterlaunchcontrol.query.cancel"
    REQUIRES: ClassVar = Sm(100, ptx=86)
    SYNTAX: ClassVar = "`query` `=` $query_type `,` $response attr-dict `:` type($res)"

    response = operand_def(IntegerType(128))
    res = result_def(one_of(i1, i32))
    query_type = prop_def(ClusterLaunchControlQueryType)

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Any]
    ) -> Mapping[str, Attribute]:
        return {"res": i1 if properties["query_type"].data == "is_canceled" else i32}

    def verify_(self) -> None:
        expected = self.infer_types({}, self.properties)["res"]
        require(self.res.type == expected, f"'{self.query_type.data}' gives {expected}")

    def lower(self, target: Target) -> Intrinsic:
        query = self.query_type.data.replace("cta_id_", "ctaid.")
        return Intrinsic(f"nvvm.clusterlaunchcontrol.query_cancel.{query}", self.operands)
