"""What a workaround works on."""

import re
from collections.abc import Callable
from itertools import count

from xdsl_nvvm.target import Target

from .elementwise import OnElements, Value, elementwise_function


class Rewriter:
    def __init__(self, text: str, target: Target) -> None:
        self.text, self.target = text, target
        self.definitions: dict[str, str] = {}  # the functions that are added, by name
        self._numbers = count()
        self._found: dict[str, set[str]] = {}

    def apply(
        self, clue: str, pattern: str, rewrite: Callable[[re.Match[str], Rewriter], str]
    ) -> None:
        def applied(text: str) -> str:
            is_likely = re.search(clue, text)
            return re.sub(pattern, lambda match: rewrite(match, self), text) if is_likely else text

        self.text = applied(self.text)
        self.definitions |= {name: applied(text) for name, text in [*self.definitions.items()]}

    def find_all(self, pattern: str) -> set[str]:
        """In the text as it was when this pattern was first asked for."""
        if pattern not in self._found:
            self._found[pattern] = set(re.findall(pattern, self.text))
        return self._found[pattern]

    def new_value(self) -> str:
        """A name, since a number would move those of the values after it."""
        return f"%nvvm_translate.{next(self._numbers)}"

    def call_elementwise(
        self, name: str, result: str, arguments: list[Value], compute: OnElements
    ) -> str:
        """The call of a function that is added for these types, and inlined afterwards."""
        types = [argument.type for argument in arguments]
        name = re.sub(r"\W", "_", "_".join(("nvvm_translate", name, result, *types)))
        if name not in self.definitions:
            self.definitions[name] = elementwise_function(name, result, types, compute)
        return f"call {result} @{name}({', '.join(map(str, arguments))})"

    def result(self) -> str:
        return "\n".join((self.text, *self.definitions.values()))
