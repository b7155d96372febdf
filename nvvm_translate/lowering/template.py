"""A template is an op's LLVM text with holes for its names. A `Builder` collects one."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from xdsl.ir import Attribute, Block, Operation, SSAValue

from ..reading.document import Shape
from .intrinsics import Declaration
from .scope import ModuleScope
from .spelling import type_text

# Marks in the text being built. Users' strings are escaped to printable ASCII, so never hold one.
_HOLE, _NUMBER, LITERAL = "\0", "\1", "\2"
LABEL, LOCATION = "label", "location"  # stand for the types of names that are not values


class Template:
    """Nothing changes one once it is built, so threads share them."""

    # `text % tuple(names[slot] for slot in holes)` gives the op's instructions.
    text = ""
    holes: tuple[int, ...] = ()
    types: tuple[str, ...] = ()  # of each slot
    # It takes `width` of LLVM's consecutive value numbers, and defines (slot, offset) among them.
    width = 0
    numbered: tuple[tuple[int, int], ...] = ()
    constants: tuple[tuple[int, str], ...] = ()  # results that are written wherever they are used
    spell_literal: Callable[[int], str] = str  # for where `LITERAL` stands
    declarations: tuple[Declaration, ...] = ()
    ptx_version = 0
    has_users_asm = False  # inline assembly whose needs no op states
    # What the function's pass must do besides filling the holes:
    is_special = False
    has_temporaries = False  # numbers other than the results', to be written into the text
    last_label: int | None = None  # it ends in a block of its own, with this offset
    edges: tuple[tuple[int, tuple[int, ...]], ...] | None = None  # a terminator's, as slots
    updates: tuple[tuple[int, int], ...] = ()  # (slot, offset) of operands' values from here on
    is_debug_record = False  # which is dropped if it has no location
    # For the cache:
    of_module = False  # it refers to one module's symbols or metadata
    asks: tuple[tuple[int, str | None], ...] = ()  # it depends on these operands' constants

    def with_text(self, text: str, holes: tuple[int, ...] = ()) -> "Template":
        other = Template()
        other.__dict__ = self.__dict__.copy()
        other.text, other.holes = text, holes
        return other

    def with_literal(self, literal: int) -> "Template":
        spelled = self.spell_literal(literal)
        other = self.with_text(self.text.replace(LITERAL, spelled), self.holes)
        if self.constants:
            other.constants = ((self.constants[0][0], spelled),)
        return other

    def numbered_from(self, first: int) -> "Template":
        pieces = self.text.split(_NUMBER)
        pieces[1::2] = [str(first + int(offset)) for offset in pieces[1::2]]
        return self.with_text("".join(pieces), self.holes)


class NeedsUse(Exception):
    """The op's text depends on which of its operands are constants."""


class Builder:
    def __init__(
        self,
        shape: Shape,
        scope: ModuleScope,
        constant_of: Callable[[int], str | None] | None = None,
    ) -> None:
        self.shape, self.machine = shape, scope.machine
        self.template = Template()
        self.lines: list[str] = []
        self._scope, self._constant_of = scope, constant_of
        self._slots = {id(slot): index for index, slot in enumerate(shape.slots)}
        self.location = f"{_HOLE}{shape.size - 1}{_HOLE}" if shape.is_located else ""

    def scope(self) -> ModuleScope:
        """Whatever uses the scope is lowered anew for each module."""
        self.template.of_module = True
        return self._scope

    def type(self, type: Attribute) -> str:
        text = type_text(type)
        return self.scope().type(type) if "%" in text else text

    def slot(self, value: SSAValue | Block) -> int:
        return self._slots[id(value)]

    def value(self, value: SSAValue | Block) -> str:
        return f"{_HOLE}{self._slots[id(value)]}{_HOLE}"

    def typed(self, *values: SSAValue) -> str:
        return ", ".join(f"{self.type(value.type)} {self.value(value)}" for value in values)

    def constant(self, value: SSAValue) -> str | None:
        """The operand's text on this use if it is a constant, or computed from constants."""
        if self._constant_of is None:
            raise NeedsUse
        slot = self.slot(value)
        text = self._constant_of(slot)
        self.template.asks += ((slot, text),)
        return text

    def new_number(self) -> str:
        self.template.width += 1
        return f"{_NUMBER}{self.template.width - 1}{_NUMBER}"

    def emit(self, instruction: str, has_value: bool = True) -> str:
        """Returns the instruction's value, which a void one lacks."""
        name = f"%{self.new_number()}" if has_value else ""
        self.lines.append(f"  {name}{' = ' * has_value}{instruction}{self.location}")
        return name

    def attach(self, kind: str, node: str) -> None:
        """Put metadata on the last instruction."""
        if self.lines and re.match("  [^#]", self.lines[-1]):
            self.lines[-1] += f", !{kind} {node}"

    def define(self, op: Operation, values: Sequence[str]) -> None:
        """Bind the op's results: to emitted values, or else to the text of constants."""
        for result, value in zip(op.results, values, strict=False):
            slot = self._slots.get(id(result))
            if slot is None:
                continue
            if value.startswith(f"%{_NUMBER}"):
                self.template.numbered += ((slot, int(value[2:-1])),)
                self.lines = [line.replace(value, self.value(result)) for line in self.lines]
            else:
                self.template.constants += ((slot, value),)

    def update(self, operand: SSAValue, value: str) -> None:
        """Make later mentions of an operand mean this emitted value."""
        self.template.updates += ((self.slot(operand), int(value[2:-1])),)

    def finish(self) -> Template:
        template = self.template
        slots: Sequence[Any] = self.shape.slots
        template.types = tuple(
            LOCATION if slot is None else LABEL if isinstance(slot, Block) else self.type(slot.type)
            for slot in slots
        )
        if self.lines:
            pieces = "\n".join(self.lines).replace("%", "%%").split(_HOLE)
            template.text = "%s".join(pieces[::2]) + "\n"
            template.holes = tuple(map(int, pieces[1::2]))
        template.has_temporaries = _NUMBER in template.text
        template.is_special = (
            template.has_temporaries
            or template.is_debug_record
            or template.edges is not None
            or self.shape.is_label
        )
        return template
