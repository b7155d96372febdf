"""From a shape to its template: the choice of rule, what all rules share, and the cache."""

from collections.abc import Callable
from typing import Any

from xdsl.ir import Block, Operation
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.literals import FloatLiteral
from xdsl_nvvm.llvm.constants import FILLERS
from xdsl_nvvm.llvm.control import Terminator
from xdsl_nvvm.target_op import TargetOp
from xdsl_nvvm.types import is_sized

from ..reading.document import Shape
from . import calls
from .constants import constant_text, scalar_speller
from .instructions import INSTRUCTIONS
from .scope import ModuleScope
from .steps import lower_target_op
from .template import LITERAL, Builder, NeedsUse, Template

_MOST_TEMPLATES_OF_A_SHAPE = 64

# Attributes and properties that only mark an instruction, with the metadata for each.
_MARKS = {
    "nontemporal": ("nontemporal", "!{i32 1}"),
    "invariant": ("invariant.load", "!{}"),
    "invariantGroup": ("invariant.group", "!{}"),
    "rocdl.last_use": ("amdgpu.last.use", "!{}"),
    "rocdl.no_remote_memory": ("amdgpu.no.remote.memory", "!{}"),
    "rocdl.no_fine_grained_memory": ("amdgpu.no.fine.grained.memory", "!{}"),
    "rocdl.ignore_denormal_mode": ("amdgpu.ignore.denormal.mode", "!{}"),
}


def _lower_constant(op: Any, b: Builder) -> str:
    if b.shape.literal is None:
        return constant_text(op.value, op.res.type, b.scope)
    if isinstance(op.value, FloatLiteral):
        b.template.spell_literal = scalar_speller(op.value.data.type, op.res.type)
    return LITERAL


def _lower_metadata(op: Any, b: Builder) -> str:
    from .module_metadata import metadata_text

    return metadata_text(op.metadata, b.scope())


def _lower_debug_record(op: Any, b: Builder) -> str:
    debug_info, kind = b.scope().debug_info, op.name.rpartition(".")[2]
    if kind == "label":
        parts = [debug_info.node(op.label)]
    else:
        expression = debug_info.node(op.locationExpr) if op.locationExpr else "!DIExpression()"
        parts = [b.typed(op.value), debug_info.node(op.varInfo), expression]
    if b.location:
        b.lines.append(f"  #dbg_{kind}({', '.join((*parts, b.location))})")
        b.template.is_debug_record = True
    return ""


# Each returns the op's value: an instruction that it emitted, or a constant.
_RULES: dict[str, Callable[[Any, Builder], str]] = {
    "llvm.mlir.constant": _lower_constant,
    "llvm.mlir.addressof": lambda op, b: b.scope().address_of(op.global_name, op.res.type),
    **{f"llvm.mlir.{name}": lambda op, b, text=text: text for name, text in FILLERS.items()},
    **{f"llvm.intr.dbg.{kind}": _lower_debug_record for kind in ("value", "declare", "label")},
    "llvm.mlir.metadata_as_value": _lower_metadata,
    "llvm.call": calls.lower_call,
    "llvm.call_intrinsic": calls.lower_call_intrinsic,
    "llvm.inline_asm": calls.lower_inline_asm,
}


def _lower_op(op: Operation, b: Builder) -> list[str]:
    if rule := INSTRUCTIONS.get(op.name):
        return [b.emit(rule(op, b), has_value=bool(op.results))]
    if rule := _RULES.get(op.name):
        return [rule(op, b)]
    if isinstance(op, TargetOp):
        return lower_target_op(op, b)
    if op.name.startswith("llvm.intr."):
        return [calls.lower_intrinsic_op(op, b)]
    raise VerifyException("it belongs in a module, not inside a function")


def _attach_metadata(name: str, value: Any, b: Builder) -> None:
    if name in _MARKS:
        b.attach(*_MARKS[name])
    elif name == "dereferenceable":
        b.attach(name + "_or_null" * bool(value["mayBeNull"]), f"!{{i64 {value['bytes']}}}")
    elif name == "branch_weights" and len(value):
        weights = "".join(f", i32 {weight}" for weight in value.get_values())
        b.attach("prof", f'!{{!"branch_weights"{weights}}}')
    elif name == "loop_annotation":
        from .loops import loop_metadata

        b.attach("llvm.loop", loop_metadata(value, b.scope()))
    elif name == "llvm.mmra":
        if tags := b.scope().metadata.memory_model_tags(value):
            b.attach("mmra", tags)
    elif name == "access_groups" and len(value):
        groups = b.scope().metadata.access_groups(value)
        b.attach("llvm.access.group", f"!{{{', '.join(groups)}}}" if groups[1:] else groups[0])
    elif name in ("alias_scopes", "noalias_scopes") and len(value):
        scopes = ", ".join(map(b.scope().metadata.alias_scope, value))
        b.attach("alias.scope" if name == "alias_scopes" else "noalias", f"!{{{scopes}}}")
    elif name == "tbaa" and len(value) == 1:  # LLVM has room for one tag, and none is always safe
        b.attach("tbaa", b.scope().metadata.tbaa(value.data[0]))
    elif name.startswith("nvvm."):
        raise VerifyException(f"unknown attribute '{name}'")


def _build(b: Builder) -> Template:
    op, template = b.shape.op, b.template
    if op is None:
        # A label numbers its block, then its arguments. The function's pass writes its text.
        for index, slot in enumerate(b.shape.slots):
            if slot is not None:
                if not isinstance(slot, Block) and not is_sized(slot.type):
                    raise VerifyException(f"a block's argument cannot have the type {slot.type}")
                template.numbered += ((index, template.width),)
                template.width += 1
        return b.finish()
    values = _lower_op(op, b)
    for name, value in op.properties.items():
        _attach_metadata(name, value, b)
    for name, value in op.attributes.items():
        if "." in name:
            _attach_metadata(name, value, b)
    if isinstance(op, Terminator):
        template.edges = tuple(
            (b.slot(e.block), tuple(map(b.slot, e.arguments))) for e in op.edges()
        )
    b.define(op, values)
    return b.finish()


class Templates:
    """Lowers shapes for one module. What does not depend on the module is kept with the shape."""

    def __init__(self, scope: ModuleScope) -> None:
        self.scope = scope
        self._of_module: dict[tuple[Shape, Any], Any] = {}

    def of_shape(self, shape: Shape) -> Template | None:
        """None for a shape whose template depends on its operands, and takes `of_use`."""
        machine = self.scope.machine
        template = shape.templates.get(machine) or self._of_module.get((shape, machine))
        if template is None:
            try:
                template = self._lower(shape)
            except NeedsUse:
                template = NeedsUse
            self._keep(shape, machine, template, getattr(template, "of_module", False))
        return template if isinstance(template, Template) else None

    def _lower(self, shape: Shape) -> Template:
        if shape.literal is None:
            return _build(Builder(shape, self.scope))
        original, key = shape.original or shape, (self.scope.machine, LITERAL)
        general = original.templates.get(key)
        if general is None:
            general = _build(Builder(original, self.scope))
            if not general.of_module:
                self._keep(original, key, general, False)
        return general.with_literal(shape.literal)

    def of_use(self, shape: Shape, constant_of: Callable[[int], str | None]) -> Template:
        """`constant_of` gives the constant in one of the statement's slots, if it holds one."""
        machine = self.scope.machine
        # A template holds wherever the operands that it asked about are the same, and the next
        # use most likely asks what the last one did.
        slots = shape.templates.get("asked", ())
        key = (machine, tuple((slot, constant_of(slot)) for slot in slots))
        template = shape.templates.get(key) or self._of_module.get((shape, key))
        if template is None:
            template = _build(Builder(shape, self.scope, constant_of))
            self._keep(shape, (machine, template.asks), template, template.of_module)
            shape.templates["asked"] = tuple(slot for slot, _ in template.asks)
        return template

    def _keep(self, shape: Shape, key: object, template: object, of_module: bool) -> None:
        if of_module:
            self._of_module[shape, key] = template
            return
        if len(shape.templates) > _MOST_TEMPLATES_OF_A_SHAPE:
            shape.templates.clear()
        shape.templates[key] = template
