"""The parts that the definitions of functions, globals and aliases have in common."""

from xdsl.dialects.builtin import IntegerAttr, StringAttr
from xdsl.ir import Attribute

from xdsl_nvvm.constraints import require
from xdsl_nvvm.llvm.attributes import UNNAMED_ADDR, VISIBILITY
from xdsl_nvvm.llvm.functions import SymbolOp

from ...strings import quoted
from ..llvm_syntax import symbol
from ..scope import ModuleScope


def symbol_name(op: SymbolOp) -> str:
    name = op.sym_name.data
    require(name and "\0" not in name, "a symbol's name cannot be empty or hold a NUL")
    return symbol(name)


def qualifiers(op: SymbolOp, linkage: str) -> str:
    words = [linkage, "dso_local" if op.dso_local else ""]
    words.append(VISIBILITY.word(op.visibility_) if op.visibility_ else "")
    words.append(op.thread_locality)
    return " ".join(word for word in words if word)


def unnamed_address(op: SymbolOp) -> str:
    return UNNAMED_ADDR.word(op.unnamed_addr).replace("none", "") if op.unnamed_addr else ""


def placement(op: SymbolOp, section: Attribute | None, scope: ModuleScope) -> list[str]:
    """Its section, its comdat and its alignment."""
    alignment = op.properties.get("alignment")
    size = alignment.value.data if isinstance(alignment, IntegerAttr) else 0
    in_section = f"section {quoted(section.data)}" if isinstance(section, StringAttr) else ""
    return [part for part in (in_section, scope.comdat(op), size and f"align {size}") if part]
