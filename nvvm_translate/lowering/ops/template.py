"""A template is an op's LLVM text, with holes for the names of a statement."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..intrinsics.lookup import Declaration

# Marks in a template's text. Users' strings are escaped to printable ASCII, so they hold none.
HOLE = "\0"  # on both sides of a slot's index, until the template is finished
TEMPORARY = "\1"  # on both sides of a value's offset from the statement's first number
LITERAL = "\2"  # where the literal goes, in the template that a family of shapes shares

TypedSlots = tuple[tuple[int, str], ...]
"""Slots that hold values, each with its type as LLVM text."""

AskedConstants = tuple[tuple[int, str | None], ...]
"""The slots whose operands a rule asked about, each with its constant if it has one."""


class Instruction(NamedTuple):
    opcode: str
    operands: str  # all that follows the opcode and its flags
    flags: str = ""  # with a space after each

    @property
    def text(self) -> str:
        return f"{self.opcode} {self.flags}{self.operands}"


class Template(NamedTuple):
    """Immutable, so that threads and modules can share it."""

    # A literal may stand in the first three. `with_literal` relies on their order.
    text: str = ""  # `text % tuple(names[slot] for slot in holes)` gives the op's instructions
    pure: Instruction | None = (
        None  # its only instruction, if that has no effects and can be folded
    )
    constants: tuple[tuple[int, str], ...] = ()  # results that are written wherever they are used
    holes: tuple[int, ...] = ()
    used: TypedSlots = ()
    defined: TypedSlots = ()
    # LLVM numbers values consecutively. A statement takes `width` of those numbers.
    width: int = 0
    numbered: tuple[tuple[int, int], ...] = ()  # each result's slot, and its offset among them
    updates: tuple[tuple[int, int], ...] = ()  # likewise, for the new values of operands
    last_block: int | None = None  # if the op makes blocks, the offset of the one that it ends in
    is_debug_record: bool = False  # which is left out if its location is in no scope
    needs_writer: bool = False  # filling its holes is not enough
    # What the module needs for it.
    declarations: tuple[Declaration, ...] = ()
    ptx_version: int = 0
    assembly: tuple[str, ...] = ()  # the text of its inline assembly
    warnings: tuple[str, ...] = ()
    # What it depends on, besides the shape and the target.
    uses_module: bool = False  # its symbols, named types or metadata
    needs_constants: bool = False  # it is only a placeholder; see `TemplateCache.for_statement`
    asked: AskedConstants = ()
    spell_literal: Callable[[Any], str] = str

    def with_literal(self, literal: str) -> Template:
        text, pure, constants, *others = self
        if pure:
            pure = Instruction(pure.opcode, pure.operands.replace(LITERAL, literal), pure.flags)
        constants = constants and ((constants[0][0], literal),)
        return Template._make((text.replace(LITERAL, literal), pure, constants, *others))

    def text_from(self, first_number: int) -> str:
        """With the numbers of its temporaries written in."""
        pieces = self.text.split(TEMPORARY)
        pieces[1::2] = [str(first_number + int(offset)) for offset in pieces[1::2]]
        return "".join(pieces)
