"""`--list-ops`."""

from xdsl_nvvm import registry
from xdsl_nvvm.target_op import TargetOp


def op_list() -> str:
    dialects = map(registry.load_dialect, ("nvvm", "rocdl"))
    ops = [op for dialect in dialects for op in dialect.operations if issubclass(op, TargetOp)]
    width = max(len(op.name) for op in ops)
    return "".join(f"{op.name:{width}}  {op.REQUIRES}\n" for op in ops)
