"""The text of globals, aliases, comdats and constructors."""

from collections.abc import Iterator

from xdsl.dialects.builtin import SymbolRefAttr
from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.constraints import require
from xdsl_nvvm.llvm.functions import FuncOp
from xdsl_nvvm.llvm.globals import (
    COMDAT_KIND,
    AliasBase,
    ComdatBase,
    ComdatSelectorBase,
    GlobalOp,
    StructorsOp,
)
from xdsl_nvvm.types import is_pointer, is_sized, ptr

from ..attributes import passthrough
from ..constants import ZERO, constant_text
from ..llvm_syntax import symbol
from ..scope import ModuleScope
from ..tables import STAND_IN, mark_table
from .clauses import placement, qualifiers, symbol_name, unnamed_address

# The address spaces that hold no data at launch, and the initialisers that each target ignores.
_UNINITIALISED = {
    "nvvm": ({3: "shared", 5: "local"}, ("undef", "poison", ZERO, "0")),
    "rocdl": ({3: "shared (LDS)"}, ("undef", "poison")),
}


def global_text(op: GlobalOp, scope: ModuleScope, computed: str | None) -> str:
    """`computed` is what the op's body returns, if it has one."""
    require(op.value is None or computed is None, "it cannot have both a value and a body")
    linkage, type = op.linkage.data, op.global_type
    space = op.addr_space.value.data if op.addr_space else 0
    spaces, ignored = _UNINITIALISED.get(scope.target.vendor, ({}, ()))
    mark = None if space in spaces else mark_table(op.value, type, scope)
    value = STAND_IN if mark else computed
    if op.value is not None and not mark:
        value = constant_text(op.value, type, lambda: scope)
    if linkage == "extern_weak":
        require(value is None, "an extern_weak global is defined elsewhere, so has no initialiser")
    elif linkage == "common":
        value = value or ZERO
    elif linkage != "external":
        value = value or "undef"
    require(value is None or is_sized(type), "a global of an opaque type must be external")
    if space in spaces and value is not None and value not in ignored and value.strip("0xHR"):
        raise VerifyException(f"{spaces[space]} memory cannot have an initialiser")
    words = (
        qualifiers(op, "" if value and linkage == "external" else linkage),
        unnamed_address(op),
        f"addrspace({space})",
        "externally_initialized" if op.externally_initialized else "",
        "constant" if op.constant else "global",
        scope.type(type),
        value or "",
    )
    attributes = " ".join(passthrough(op.target_specific_attrs or ()))
    clauses = ", ".join(
        (" ".join(words), *placement(op, op.section, scope), *_attachments(op, scope))
    )
    return f"{symbol_name(op)} = {clauses}{f', {mark}' if mark else ''} {attributes}"


def _attachments(op: GlobalOp, scope: ModuleScope) -> Iterator[str]:
    yield from (f"!dbg {scope.debug_info.global_variable(each)}" for each in op.dbg_exprs or ())
    if op.absolute_symbol is not None:
        bounds = (f"{bound.type} {bound.value.data}" for bound in op.absolute_symbol)
        yield f"!absolute_symbol {scope.metadata.tuple(bounds)}"
    if op.associated is not None:
        yield f"!associated {scope.metadata.tuple([scope.typed_address(op.associated)])}"


def alias_text(op: AliasBase, scope: ModuleScope, type: Attribute, address: str | None) -> str:
    require(address and is_pointer(type), "an alias needs a body that returns a pointer")
    words = f"{qualifiers(op, op.linkage.data)} {unnamed_address(op)}"
    # LLVM reads the type of a cast or a getelementptr from the expression itself.
    is_typed = (address or "").startswith(("bitcast", "getelementptr", "addrspacecast", "inttoptr"))
    aliasee = address if is_typed else f"{scope.type(type)} {address}"
    return f"{symbol_name(op)} = {words} alias {scope.type(op.alias_type)}, {aliasee}"


def comdat_text(op: ComdatBase) -> str:
    lines = []
    for selector in op.regions[0].walk():
        if not isinstance(selector, ComdatSelectorBase):
            raise VerifyException("it holds only llvm.comdat_selector ops")
        kind = COMDAT_KIND.word(selector.comdat)
        lines.append(f"{symbol(selector.sym_name.data, '$')} = comdat {kind}")
    return "\n".join(lines)


def structor_entries(op: StructorsOp, scope: ModuleScope) -> list[str]:
    """The elements of `llvm.global_ctors` or `llvm.global_dtors`."""
    entries = []
    for function, priority, data in zip(op.functions(), op.priorities, op.data, strict=True):
        scope.find(function, FuncOp.name)
        address = scope.address_of(function, ptr())
        datum = scope.address_of(data, ptr()) if isinstance(data, SymbolRefAttr) else "null"
        entries.append(f"{{ i32 {priority.value.data}, ptr {address}, ptr {datum} }}")
    return entries
