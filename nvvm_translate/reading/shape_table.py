"""The shapes that are known, by their keys."""

import re
from typing import Any, NamedTuple

from xdsl.ir import Attribute

from xdsl_nvvm.op import LiteralValue

from ..ir import BLANK, Shape
from ..memo import Memo, ProcessMemo
from .aliases import Aliases

SHAPES: ProcessMemo[str, Shape] = ProcessMemo()
"""Those that use no alias. Each is here under its key as it was indented, and stripped."""


class _Family(NamedTuple):
    """Shapes whose keys are the same but for one number or alias, which may be their literal."""

    member: Shape
    # That place is known to be the literal's: the line has no other number, or two members that
    # the parser read differed only there, and each had the literal that was written.
    is_confirmed: bool


_FAMILIES: ProcessMemo[str, _Family] = ProcessMemo()
_DECIMAL = r"-?[0-9]{1,18}+(?:\.[0-9]*+(?:[eE][+-]?[0-9]++)?+)?+(?![\w.])"
_NUMBER_START = re.compile(r"\b(?:[0-9]\w*+(?:\.[0-9]*+(?:[eE][+-]?[0-9]++)?)?|true\b|false\b)")
_guess_literal = re.compile(
    rf"(?:\[|\(|value = |array<i\d\d: )({_DECIMAL})|(?:dbg\.\w++|varInfo =) (#\w++)(?![<.$-])"
).search


class ShapeTable:
    """The process's shapes, and those of one file, which use its aliases."""

    def __init__(self, aliases: Aliases) -> None:
        self._aliases = aliases
        self._of_file: Memo[str, Shape] = Memo()

    def find(self, key: str) -> Shape | None:
        """For a key that `SHAPES` did not hold a moment ago."""
        stripped = key.strip(" \t\r")
        if not stripped:
            return SHAPES.remember(key, BLANK)
        shape = self._of_file.get(stripped) or SHAPES.get(stripped) or self._from_family(stripped)
        return SHAPES.remember(key, shape) if shape and shape.is_shared else shape

    def _from_family(self, key: str) -> Shape | None:
        guess = _guess_literal(key)
        family = guess and _FAMILIES.get(_family_key(guess))
        if not guess or not family or not family.is_confirmed:
            return None
        literal = self._read_literal(family.member, guess)
        if literal is None:
            return None
        shape = family.member.with_literal(literal)
        shape.is_shared = guess[1] is not None
        return SHAPES.remember(key, shape) if shape.is_shared else shape

    def learn(self, key: str, shape: Shape, alias_uses: int) -> None:
        """The parser has read a line with this key, and confirmed it."""
        stripped = key.strip(" \t\r")
        if alias_uses:
            self._of_file.remember(stripped, shape)
        else:
            shape.is_shared = True
            SHAPES.remember(key, SHAPES.remember(stripped, shape))
        guess = _guess_literal(stripped) if shape.literal is not None else None
        if not guess or alias_uses != (guess[2] is not None):
            return
        if self._read_literal(shape, guess) == shape.literal:
            known = _FAMILIES.get(_family_key(guess))
            differs = known is not None and known.member.literal != shape.literal
            is_only_number = guess[1] is not None and len(_NUMBER_START.findall(stripped)) == 1
            _FAMILIES.remember(_family_key(guess), _Family(shape, differs or is_only_number))

    def _read_literal(self, shape: Shape, guess: re.Match[str]) -> LiteralValue | None:
        written: str | Attribute | None = guess[1] or self._aliases.attributes.get(guess[2])
        op: Any = shape.op  # one of ours, since it has a literal
        return None if written is None else op.read_literal(written)


def _family_key(guess: re.Match[str]) -> str:
    """The key without its literal. A line break marks that place, since no key holds one."""
    start, end = guess.span(guess.lastindex or 0)
    return f"{guess.string[:start]}\n{guess.string[end:]}"
