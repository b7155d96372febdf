"""What a file defines outside its ops: its aliases and its resources."""

import re

from xdsl.ir import Attribute

from xdsl_nvvm.locations import Location, LocationLiteral
from xdsl_nvvm.suggest import did_you_mean

from ..diagnostics import AlreadyReported, InputError
from ..ir.names import inline_location
from .lexer import SPACE

_alias_before_bracket = re.compile(rf"{SPACE}(#\w++)(?=>)").match


class Aliases:
    def __init__(self) -> None:
        self.attributes: dict[str, Attribute] = {}  # with their sigils, `#` or `!`
        self.locations: dict[str, Location] = {}  # which may be defined after their uses
        self.resources: dict[str, bytes] = {}
        self.unread: set[str] = set()  # those whose definitions had errors
        # Text that uses an alias means something else in another file, so uses are counted.
        self.uses = 0

    def resolve(self, name: str, position: int) -> Attribute:
        self.uses += 1
        if (value := self.attributes.get(name)) is not None:
            return value
        if name in self.unread:
            raise AlreadyReported
        if name in self.locations:
            return LocationLiteral(name)
        hint = did_you_mean(name, self.attributes)
        raise InputError(position, f"undefined alias '{name}'{hint}", length=len(name))

    def read_use(self, text: str, position: int) -> tuple[Attribute, int] | None:
        """The value of the alias in `fused<#alias>`, and where it ends."""
        alias = _alias_before_bracket(text, position)
        return alias and (self.resolve(alias[1], alias.start(1)), alias.end())

    def name_location(self, location: Location) -> str:
        """Its alias, or a new name if it is written in place."""
        if isinstance(location, str):
            return location
        name = inline_location(len(self.locations))
        self.locations[name] = location
        return name

    def require_new(self, name: str, text: str, position: int) -> None:
        if name in self.locations or name in self.attributes:
            first = re.search(rf"{re.escape(name)}{SPACE}=", text)
            note = (first.start() if first else 0, "it is first defined here")
            raise InputError(position, f"redefinition of alias '{name}'", note)
