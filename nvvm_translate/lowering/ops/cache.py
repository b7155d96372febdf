"""Lowering each shape only once."""

from xdsl_nvvm.target import Target

from ...ir import Shape
from ...memo import Memo, ProcessMemo
from ..scope import ModuleScope
from .builder import Builder, ConstantInSlot, NeedsConstants
from .rules import lower_shape
from .template import AskedConstants, Template

ShapeKey = tuple[Shape, Target]
StatementKey = tuple[Shape, Target, AskedConstants]

# A template is kept for the process if its shape is, and it uses nothing of its module.
_OF_SHAPE: ProcessMemo[ShapeKey, Template] = ProcessMemo()
_OF_FAMILY: ProcessMemo[ShapeKey, Template] = ProcessMemo()  # with `LITERAL` in its text
_OF_STATEMENT: ProcessMemo[StatementKey, Template] = ProcessMemo()
_LAST_ASKED: ProcessMemo[ShapeKey, tuple[int, ...]] = ProcessMemo()


class TemplateCache:
    """Gives the templates for one module. Its methods raise `VerifyException`."""

    def __init__(self, scope: ModuleScope) -> None:
        self.scope, self._target = scope, scope.target.for_ops
        self._of_shape: Memo[Shape, Template] = Memo()  # those that hold only for this module
        self._of_family: Memo[ShapeKey, Template] = Memo()
        self._of_statement: Memo[StatementKey, Template] = Memo()

    def known(self, shapes: list[Shape]) -> dict[Shape, Template | None]:
        """For each shape, its template if that has been made already."""
        of_module, target = self._of_shape, self._target
        return {shape: _OF_SHAPE.get((shape, target)) or of_module.get(shape) for shape in shapes}

    def for_shape(self, shape: Shape) -> Template:
        """Lowers it, so it is for a shape that is not `known`."""
        literal = shape.literal
        if literal is None:
            template = self._lower(shape)
        elif isinstance(literal, int):
            general = self._for_family(shape)
            template = general.with_literal(general.spell_literal(literal))
        else:  # a debug variable, whose node is the module's
            template = self._for_family(shape).with_literal(self.scope.debug_info.node(literal))
            return self._of_shape.remember(shape, template)
        if _is_for_the_process(shape, template):
            return _OF_SHAPE.remember((shape, self._target), template, _size(template))
        return self._of_shape.remember(shape, template)

    def _lower(self, shape: Shape) -> Template:
        builder = Builder(shape, self.scope)
        try:
            return lower_shape(shape, builder)
        except NeedsConstants:
            return builder.placeholder()

    def _for_family(self, shape: Shape) -> Template:
        family = shape.family or shape
        key = (family, self._target)
        general = self._of_family.get(key) or _OF_FAMILY.get(key)
        if general is None:
            general = self._of_family.remember(key, self._lower(family))
            if _is_for_the_process(family, general):
                _OF_FAMILY.remember(key, general, _size(general))
        return general

    def for_statement(self, shape: Shape, constant_in: ConstantInSlot) -> Template:
        """For a shape whose own template `needs_constants`."""
        # A template holds wherever the operands that its rule asked about are the same. The rule
        # most likely asks about the same ones as it did last time.
        slots = _LAST_ASKED.get((shape, self._target), ())
        key = (shape, self._target, tuple([(slot, constant_in(slot)) for slot in slots]))
        template = self._of_statement.get(key) or _OF_STATEMENT.get(key)
        if template is None:
            template = lower_shape(shape, Builder(shape, self.scope, constant_in))
            key = (shape, self._target, template.asked)
            self._of_statement.remember(key, template)
            if _is_for_the_process(shape, template):
                _OF_STATEMENT.remember(key, template, _size(template))
            asked_slots = tuple(slot for slot, _ in template.asked)
            _LAST_ASKED.remember((shape, self._target), asked_slots, _size(template))
        return template


def _is_for_the_process(shape: Shape, template: Template) -> bool:
    return shape.is_shared and not template.uses_module


def _size(template: Template) -> int:
    return len(template.text) + sum([len(text) for _, text in template.constants])
