"""The syntax that functions and calls share: types, each with an optional dictionary."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from xdsl.dialects.builtin import (
    ArrayAttr,
    DenseArrayBase,
    DictionaryAttr,
    StringAttr,
    UnitAttr,
    i32,
)
from xdsl.ir import Attribute, Operation
from xdsl.parser import Parser
from xdsl.printer import Printer

from ..constraints import Is, array_of, named
from ..suggest import did_you_mean
from ..xdsl_internals import next_token
from .attributes import CConvAttr, MemoryEffectsAttr

DICTIONARIES = array_of(Is("dictionaries", lambda attr: isinstance(attr, DictionaryAttr)))
Annotated = tuple[Attribute, dict[str, Attribute]]


class Keywords(NamedTuple):
    """Words before a symbol's name, one of which sets a property."""

    property: str
    words: Collection[str]
    attribute: Callable[[str], Attribute]


def unit_keyword(property: str, word: str) -> Keywords:
    return Keywords(property, (word,), lambda _: UnitAttr())


CONVENTION = Keywords("CConv", CConvAttr.CASES, CConvAttr)

# Properties of both functions and calls.
SHARED_PROPERTIES = {
    "CConv": CConvAttr,
    "arg_attrs res_attrs": DICTIONARIES,
    "memory_effects": MemoryEffectsAttr,
    "convergent no_inline always_inline inline_hint no_unwind will_return noreturn returns_twice"
    " hot cold noduplicate no_caller_saved_registers nocallback minsize optsize"
    " save_reg_params uniform_work_group_size": UnitAttr,
    "modular_format zero_call_used_regs": StringAttr,
    "nobuiltins": array_of(named(StringAttr.name)),
    "allocsize": Is(
        "array<i32: size> or array<i32: size, count>",
        lambda attr: (
            isinstance(attr, DenseArrayBase) and attr.elt_type == i32 and 0 < len(attr) < 3
        ),
    ),
    "default_func_attrs": DictionaryAttr,
}


def parse_annotated_type(parser: Parser) -> Annotated:
    return parser.parse_type(), parser.parse_optional_attr_dict()


def parse_results(parser: Parser) -> list[Annotated]:
    """What follows `->`."""
    listed = parser.parse_optional_comma_separated_list(
        parser.Delimiter.PAREN, lambda: parse_annotated_type(parser)
    )
    return [(parser.parse_type(), {})] if listed is None else listed


def annotations(name: str, items: Sequence[Annotated]) -> dict[str, Attribute]:
    """The `arg_attrs` or `res_attrs` entry, if any of the types has a dictionary."""
    if not any(entries for _, entries in items):
        return {}
    return {name: ArrayAttr(DictionaryAttr(entries) for _, entries in items)}


def annotations_of(op: Operation, name: str, count: int) -> list[dict[str, Attribute]]:
    """The dictionary of each of `count` arguments or results."""
    given = op.properties.get(name)
    listed = [dict(entries.data) for entries in given] if isinstance(given, ArrayAttr) else []
    return listed + [{}] * (count - len(listed))


def print_annotated_type(printer: Printer, type: Attribute, entries: dict[str, Attribute]) -> None:
    printer.print_attribute(type)
    printer.print_op_attributes(entries)


def print_annotated_types(
    printer: Printer, op: Operation, name: str, types: Sequence[Attribute]
) -> None:
    pairs = zip(types, annotations_of(op, name, len(types)), strict=False)
    with printer.in_parens():
        printer.print_list(pairs, lambda pair: print_annotated_type(printer, *pair))


def parse_keywords(parser: Parser, *choices: Keywords) -> dict[str, Attribute]:
    """The properties that leading keywords set. Each choice is optional, in any order."""
    found: dict[str, Attribute] = {}
    while True:
        word = next_token(parser)
        choice = next((c for c in choices if word in c.words and c.property not in found), None)
        if choice is None:
            break
        parser.parse_keyword(word)
        found[choice.property] = choice.attribute(word)
    if word.endswith("cc") and CONVENTION in choices and "CConv" not in found:
        hint = did_you_mean(word, CONVENTION.words)
        parser.raise_error(f"the calling convention '{word}' is unknown, or out of scope{hint}")
    if word.isidentifier():
        hint = did_you_mean(word, [each for choice in choices for each in choice.words])
        parser.raise_error(f"expected @name, found '{word}'{hint}")
    return found
