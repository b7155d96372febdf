"""What a rule writes an op's instructions into."""

from collections.abc import Callable, Sequence
from typing import Any

from xdsl.ir import Attribute, Block, SSAValue

from ...ir import Shape
from ..intrinsics.lookup import Declaration
from ..llvm_syntax import type_text
from ..scope import ModuleScope
from .template import HOLE, TEMPORARY, Instruction, Template, TypedSlots

ConstantInSlot = Callable[[int], str | None]


class NeedsConstants(Exception):
    """The op's text depends on which of its operands are constants."""


class Builder:
    """Notes what the rule asks for, so that its template is reused only where that holds."""

    def __init__(
        self, shape: Shape, scope: ModuleScope, constant_in: ConstantInSlot | None = None
    ) -> None:
        self.target = scope.target.for_ops
        self.has_literal = shape.literal is not None  # if so, the rule writes `LITERAL` for it
        self.location = f"{HOLE}{shape.size - 1}{HOLE}" if shape.is_located else ""
        self.lines: list[str] = []
        self.declarations: list[Declaration] = []
        self.assembly: list[str] = []
        self.warnings: list[str] = []
        self.ptx_version = 0
        self.last_block: int | None = None
        self.is_debug_record = False
        self.pure: Instruction | None = None
        self.spell_literal: Callable[[Any], str] = str
        self._shape, self._scope, self._constant_in = shape, scope, constant_in
        self._slots = shape.slot_indices()
        self._width = 0
        self._numbered: list[tuple[int, int]] = []
        self._updates: list[tuple[int, int]] = []
        self._constants: list[tuple[int, str]] = []
        self._asked: list[tuple[int, str | None]] = []
        self._uses_module = False

    def scope(self) -> ModuleScope:
        """Whatever uses the scope is lowered anew for each module."""
        self._uses_module = True
        return self._scope

    def type(self, type: Attribute) -> str:
        text = type_text(type)
        return self.scope().type(type) if "%" in text else text

    def value(self, value: SSAValue | Block) -> str:
        return f"{HOLE}{self._slots[id(value)]}{HOLE}"

    def typed(self, *values: SSAValue) -> str:
        return ", ".join(f"{self.type(value.type)} {self.value(value)}" for value in values)

    def constant(self, value: SSAValue) -> str | None:
        """The operand's text in this statement, if it is a constant or computed from constants."""
        if self._constant_in is None:
            raise NeedsConstants
        slot = self._slots[id(value)]
        self._asked.append((slot, text := self._constant_in(slot)))
        return text

    def new_number(self) -> str:
        self._width += 1
        return f"{TEMPORARY}{self._width - 1}{TEMPORARY}"

    def emit(self, instruction: str, has_value: bool = True) -> str:
        """Returns the instruction's value, which a void one lacks."""
        name = f"%{self.new_number()}" if has_value else ""
        self.lines.append(f"  {name}{' = ' * has_value}{instruction}{self.location}")
        return name

    def emit_guarded(self, condition: str, emit_inside: Callable[[], object]) -> None:
        """Branch around what `emit_inside` emits, unless the condition holds."""
        branch, inside = len(self.lines), self.new_number()
        self.lines.append(f"{inside}:")
        emit_inside()
        self.last_block, after = self._width, self.new_number()
        self.emit(f"br label %{after}", has_value=False)
        self.lines.append(f"{after}:")
        self.lines.insert(
            branch, f"  br {condition}, label %{inside}, label %{after}{self.location}"
        )

    def attach(self, kind: str, node: str) -> None:
        """Put metadata on the last instruction."""
        instructions = (i for i in reversed(range(len(self.lines))) if self._takes_metadata(i))
        if (last := next(instructions, None)) is not None:
            self.lines[last] += f", !{kind} {node}"

    def _takes_metadata(self, line: int) -> bool:
        is_guard = self.last_block is not None and line >= len(self.lines) - 2
        return not is_guard and not self.is_debug_record

    def define(self, results: Sequence[SSAValue], values: Sequence[str]) -> None:
        """Bind an op's results: to emitted values, or else to the text of constants."""
        for result, value in zip(results, values, strict=False):
            slot = self._slots.get(id(result))
            if slot is None:
                continue
            if value.startswith(f"%{TEMPORARY}"):
                self._numbered.append((slot, _offset_of(value)))
                self.lines = [line.replace(value, self.value(result)) for line in self.lines]
            else:
                self._constants.append((slot, value))

    def define_label(self) -> None:
        """A label numbers its block, then its arguments. The writer gives it its text."""
        slots = (0, *self._shape.defined) if self._shape.is_label else ()
        self._numbered = [(slot, offset) for offset, slot in enumerate(slots)]
        self._width = len(slots)

    def update(self, operand: SSAValue, value: str) -> None:
        """Make this emitted value the operand's new one."""
        self._updates.append((self._slots[id(operand)], _offset_of(value)))

    def placeholder(self) -> Template:
        """For an op whose rule has raised `NeedsConstants`."""
        used, defined = self._typed_slots()
        return Template(
            used=used, defined=defined, needs_constants=True, uses_module=self._uses_module
        )

    def finish(self) -> Template:
        pieces = "".join(f"{line}\n" for line in self.lines).replace("%", "%%").split(HOLE)
        text, (used, defined), shape = "%s".join(pieces[::2]), self._typed_slots(), self._shape
        is_control_flow = shape.is_label or shape.edges is not None
        return Template(
            used=used,
            defined=defined,
            text=text,
            holes=tuple(map(int, pieces[1::2])),
            width=self._width,
            numbered=tuple(self._numbered),
            updates=tuple(self._updates),
            constants=tuple(self._constants),
            last_block=self.last_block,
            is_debug_record=self.is_debug_record,
            needs_writer=is_control_flow or self.is_debug_record or TEMPORARY in text,
            pure=self.pure,
            declarations=tuple(self.declarations),
            ptx_version=self.ptx_version,
            assembly=tuple(self.assembly),
            warnings=tuple(self.warnings),
            uses_module=self._uses_module,
            asked=tuple(self._asked),
            spell_literal=self.spell_literal,
        )

    def _typed_slots(self) -> tuple[TypedSlots, TypedSlots]:
        """Those that are used, and those that are defined."""
        slots, defined = self._shape.slots, self._shape.defined
        types = {i: self.type(v.type) for i, v in enumerate(slots) if isinstance(v, SSAValue)}
        results = tuple([(slot, types.pop(slot)) for slot in defined])
        return tuple(types.items()), results


def _offset_of(emitted: str) -> int:
    return int(emitted.strip(f"%{TEMPORARY}"))
