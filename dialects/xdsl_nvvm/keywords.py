"""The clauses, such as `rnd = <rn> ftz = true`, that the newest MLIR writes for a dictionary.

Upstream gives each op its own order of clauses, and commas between some. Here they come in any
order, with or without commas, so that no op needs a syntax for them.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import ClassVar

from xdsl.ir import Attribute
from xdsl.irdl.declarative_assembly_format import ParsingState
from xdsl.parser import Parser

from .attribute import parse_word
from .xdsl_internals import next_token, seek


class HasKeywords:
    """Its `attr-dict` also reads clauses. A property's keyword is its name in snake case."""

    KEYWORDS: ClassVar[Mapping[str, str]] = {}
    """Any other keywords, each with the property or the optional operand that it gives."""


def parse_clauses(
    parser: Parser,
    state: ParsingState,
    properties: Collection[str],
    parse_value: Callable[[str], Attribute],
) -> Iterator[tuple[str, Attribute]]:
    """Yields the properties among them, and puts the operands in `state`."""
    op_type = state.op_type
    if not issubclass(op_type, HasKeywords) or not _may_start_a_clause(next_token(parser)):
        return
    regular = (name for name in sorted(properties) if name not in op_type.KEYWORDS.values())
    names = {**{_snake_case(name): name for name in regular}, **op_type.KEYWORDS}
    operands = [name for name, _ in op_type.get_irdl_definition().operands]
    while keyword := _parse_keyword(parser, names):
        if names[keyword] not in operands:
            yield names[keyword], parse_value(names[keyword])
            continue
        index = operands.index(names[keyword])
        if state.operands[index]:
            parser.raise_error(f"'{keyword}' is given twice")
        parser.parse_punctuation("=")
        state.operands[index] = (parser.parse_unresolved_operand(),)


def _may_start_a_clause(token: str) -> bool:
    return token == "," or token.isidentifier()


def _parse_keyword(parser: Parser, keywords: Collection[str]) -> str | None:
    """Any word before `=` is meant as a keyword, so an unknown one is an error."""
    start = parser.pos
    parser.parse_optional_punctuation(",")
    word_start, word = parser.pos, parser.parse_optional_identifier()
    if word in keywords:
        return word
    if word and keywords and next_token(parser) == "=":
        seek(parser, word_start)
        parse_word(parser, keywords, "a keyword")
    if parser.pos != start:
        seek(parser, start)
    return None


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()
