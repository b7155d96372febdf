"""The rule for the `llvm.intr.dbg.*` ops, which become records and not instructions."""

from xdsl.ir import Operation

from xdsl_nvvm.llvm.debug_info import DebugVariableOp

from ..metadata.debug_info import expression_text
from .builder import Builder
from .template import LITERAL


def lower_debug_record(op: Operation, b: Builder) -> str:
    if isinstance(op, DebugVariableOp):
        expression = expression_text(op.locationExpr.data if op.locationExpr else ())
        parts = [b.typed(*op.operands), LITERAL, expression]
    else:
        parts = [b.scope().debug_info.node(op.properties["label"])]
    if b.location:
        b.lines.append(f"  #dbg_{op.name.rpartition('.')[2]}({', '.join((*parts, b.location))})")
        b.is_debug_record = True
    return ""
