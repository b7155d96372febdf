"""The syntax that functions and calls share: types, each with an optional dictionary."""

from collections.abc import Iterable, Sequence

from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr, StringAttr, UnitAttr
from xdsl.ir import Attribute, Operation
from xdsl.parser import Parser
from xdsl.printer import Printer

from ..attribute import EnumAttr
from ..constraints import Is, Keyword, array_of, named
from .attributes import CConvAttr, MemoryEffectsAttr

DICTIONARIES = array_of(Is("dictionaries", lambda attr: isinstance(attr, DictionaryAttr)))
Annotated = tuple[Attribute, dict[str, Attribute]]

# Properties of both functions and calls.
SHARED_PROPERTIES = {
    "CConv": CConvAttr,
    "arg_attrs res_attrs": DICTIONARIES,
    "memory_effects": MemoryEffectsAttr,
    "convergent no_inline always_inline inline_hint no_unwind will_return noreturn returns_twice"
    " hot cold noduplicate no_caller_saved_registers nocallback minsize optsize"
    " save_reg_params": UnitAttr,
    "modular_format zero_call_used_regs": StringAttr,
    "nobuiltins": array_of(named(StringAttr.name)),
    "allocsize": named("array"),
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
    given: Iterable[DictionaryAttr] = op.properties.get(name, ())  # pyright: ignore[reportAssignmentType]
    listed = [dict(entries.data) for entries in given]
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


def parse_keywords(parser: Parser, **kinds: type[EnumAttr] | Keyword | str) -> dict[str, Attribute]:
    """Optional leading keywords, in any order. A string is the keyword of a unit property."""
    found: dict[str, Attribute] = {}
    while True:
        for name, kind in kinds.items():
            words = [kind] if isinstance(kind, str) else getattr(kind, "CASES", None) or kind.cases  # pyright: ignore
            if name not in found and (word := parser.parse_optional_keyword_in(words)):
                unit = isinstance(kind, str)
                make = getattr(kind, "convert", kind)
                found[name] = UnitAttr() if unit else make(word)  # pyright: ignore[reportCallIssue]
                break
        else:
            return found
