"""A body's statements with their templates, and the check that each name is used as defined.

The loops over all statements are comprehensions and `map`s, since they are the hot path.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from itertools import accumulate, chain, starmap
from operator import attrgetter
from typing import Any, cast
from weakref import proxy

from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.suggest import did_you_mean

from ..diagnostics import InputError
from ..reading.document import MARK, Body, Shape, display
from ..reading.parser import describe_failure
from .folding import Folder
from .rules import Templates
from .scope import RelatedError
from .template import Template


@contextmanager
def blame(position: int, name: str) -> Iterator[None]:
    """Report a verifier's complaint at this op."""
    try:
        yield
    except VerifyException as error:
        raise located(error, position, name) from None


def located(error: VerifyException, position: int, name: str) -> InputError:
    notes = [error.note] if isinstance(error, RelatedError) else []
    return InputError(position, describe_failure(name, error), *notes)


class Statements:
    def __init__(self, body: Body, library: Templates) -> None:
        self.body, self.names, self.scope = body, body.names, library.scope
        # Statement i has the names from starts[i] up to starts[i + 1].
        self.starts = list(accumulate(map(attrgetter("size"), body.shapes), initial=0))
        by_shape: dict[Shape, Template | None] = {}
        for shape in body.counts:
            try:
                by_shape[shape] = library.of_shape(shape)
            except VerifyException as error:
                raise self.fault(body.shapes.index(shape), error) from None
        self.templates = cast(list[Template], list(map(by_shape.__getitem__, body.shapes)))
        self.constants: dict[str, str] = {}
        self.constant_mentions: dict[str, int] = {}  # where in `names` each is defined
        self._define_constants(zip(self.templates, self.starts, strict=False))
        self.folder = Folder(proxy(self), library.scope)  # no cycle, as the collector is off
        # Each distinct template, in the order of first use.
        self.uses = {template: shape for shape, template in by_shape.items() if template}
        if None in by_shape.values():
            self._lower_each_use(library)

    def _lower_each_use(self, library: Templates) -> None:
        def constant_of(start: int, slot: int) -> str | None:
            return self.folder.number(self.names[start + slot])

        for index in [i for i, template in enumerate(self.templates) if template is None]:
            shape = self.body.shapes[index]
            try:
                template = library.of_use(shape, partial(constant_of, self.starts[index]))
            except VerifyException as error:
                self.check_types()  # a mistyped operand is the better explanation
                raise self.fault(index, error) from None
            self.templates[index], self.uses[template] = template, shape
            self._define_constants([(template, self.starts[index])])

    def _define_constants(self, statements: Iterable[tuple[Template | None, int]]) -> None:
        names, texts, mentions = self.names, self.constants, self.constant_mentions
        for template, start in statements:
            if template and template.constants:
                for slot, text in template.constants:
                    name = names[start + slot]
                    texts[name], mentions[name] = text, start + slot

    def fault(self, index: int, error: VerifyException) -> InputError:
        op = self.body.shapes[index].op
        return located(error, self.body.position(index), op.name if op else "label")

    def statement_of(self, mention: int) -> int:
        """The statement that holds `names[mention]`."""
        return bisect_right(self.starts, mention) - 1

    def _position(self, mention: int) -> int:
        index = self.statement_of(mention)
        return self.body.position_of_name(index, self.names[self.starts[index] : mention + 1])

    def error_at(self, mention: int, message: str, *notes: tuple[int, str]) -> InputError:
        """An error that points at one name."""
        length = len(display(self.names[mention]))
        return InputError(self._position(mention), message, *notes, length=length)

    def _definitions(self) -> Iterator[int]:
        for shape, start in zip(self.body.shapes, self.starts, strict=False):
            yield from (start + slot for slot in shape.defined_slots())

    @cached_property
    def definitions(self) -> dict[str, int]:
        """Where in `names` each is defined. Only folding and errors need to know."""
        found: dict[str, int] = {}
        for mention in self._definitions():
            name = self.names[mention]
            if found.setdefault(name, mention) != mention:
                first = self.note_at(found[name], "it is first defined here")
                raise self.error_at(mention, f"redefinition of '{display(name)}'", first)
        return found

    def note_at(self, mention: int, text: str) -> tuple[int, str]:
        return self._position(mention), text

    def undefined(self, name: str) -> InputError:
        known = [display(other) for other in self.definitions][:2000]
        what = "block" if name.startswith(MARK) else "value"
        hint = "" if name.strip(MARK).isdigit() else did_you_mean(display(name), known)
        message = f"use of undefined {what} '{display(name)}'{hint}"
        return self.error_at(self.names.index(name), message)

    def check_types(self) -> None:
        """Each mention of a name must give it the same type."""
        if None in self.templates:
            return self._explain_types()
        types = list(chain.from_iterable(map(attrgetter("types"), self.templates)))
        mentions = zip(self.names, types, strict=True)
        if list(starmap(dict[str, str]().setdefault, mentions)) != types:
            self._explain_types()

    def _explain_types(self) -> None:
        slots: list[Any] = list(chain.from_iterable(shape.slots for shape in self.body.shapes))
        for mention, (name, slot) in enumerate(zip(self.names, slots, strict=True)):
            if name.startswith(MARK):
                continue
            if name not in self.definitions:
                raise self.undefined(name)
            defined = slots[self.definitions[name]].type
            if slot.type != defined:
                message = f"'{display(name)}' has the type {defined}, but is used as {slot.type}"
                note = self.note_at(self.definitions[name], "it is defined here")
                raise self.error_at(mention, message, note)
