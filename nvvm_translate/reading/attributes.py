"""Reading types and attributes. The commonest are memoised by their text."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from xdsl.dialects.builtin import BytesAttr, FunctionType, StringAttr
from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm import registry
from xdsl_nvvm.literals import DistinctAttr, ForeignAttr, ForeignType

from ..diagnostics import InputError
from ..memo import ProcessMemo
from . import literals
from .lexer import SPACE, STRING, balanced
from .type_spellings import OTHER_SPELLINGS
from .unknown_names import explain_attribute

if TYPE_CHECKING:
    from .parser import MLIRParser


# These only guess how far something extends. A guess is memoised once the parser has ended there.
_guess_type = re.compile(rf"[!\w.$-]++(?:{balanced('<', '>', '[^<>]++', 4)}|(?!{SPACE}<))").match
_guess_dictionary = re.compile(r"\{[^{}]*+\}").match
_guess_attribute = re.compile(
    r"[-\w.+]++ : \w++(?=[,)}\]>])|#[\w.]++(?:<[^<>]*+>)?+(?=[,)}\]>]|\n#)"
).match
_guess_entry = re.compile(r'[^,{}\[<]++(?=, [\w"]|\})').match
_ENTRIES: ProcessMemo[str, Any] = ProcessMemo()
_TYPES: ProcessMemo[str, Any] = ProcessMemo()
_ATTRIBUTES: ProcessMemo[str, Any] = ProcessMemo()
_DICTIONARIES: ProcessMemo[str, dict[str, Attribute]] = ProcessMemo()

_opens = re.compile(f"{SPACE}<").match
_BRACKET_OR_LOOKALIKE = rf'->|(?<= )[<>]=(?= )|{STRING}|["<>()\[\]{{}}]'
_foreign_token = re.compile(_BRACKET_OR_LOOKALIKE)
_builtin_token = re.compile(f"//.*|{_BRACKET_OR_LOOKALIKE}")


def _memoised[T](
    parser: MLIRParser,
    memo: ProcessMemo[str, T],
    guess: re.Match[str] | None,
    parse: Callable[[], T],
) -> T:
    if guess is not None and (known := memo.get(guess[0])) is not None:
        parser.seek(guess.end())
        return known
    # A dialect's type or attribute counts its own level, and a dictionary has been counted.
    is_counted = memo is _DICTIONARIES or memo is _ENTRIES or parser.token.startswith(("!", "#"))
    alias_uses, value = parser.aliases.uses, parse() if is_counted else parser.nested(parse)
    is_confirmed = guess and value is not None and parser.previous_end == guess.end()
    if guess and is_confirmed and alias_uses == parser.aliases.uses:
        memo.remember(guess[0], value)
    return value


def parse_optional_type[T](parser: MLIRParser, parse_with_xdsl: Callable[[], T]) -> T:
    return _memoised(parser, _TYPES, _guess_type(parser.text, parser.pos), parse_with_xdsl)


def parse_dictionary(
    parser: MLIRParser, parse_with_xdsl: Callable[[], dict[str, Attribute]]
) -> dict[str, Attribute]:
    guess = _guess_dictionary(parser.text, parser.pos)
    return dict(_memoised(parser, _DICTIONARIES, guess, parse_with_xdsl))


def parse_entry[T](parser: MLIRParser, parse_with_xdsl: Callable[[], T]) -> T:
    """One of a dictionary that is new. Most of its entries are not."""
    return _memoised(parser, _ENTRIES, _guess_entry(parser.text, parser.pos), parse_with_xdsl)


def parse_optional_attribute(
    parser: MLIRParser, parse_with_xdsl: Callable[[], Attribute | None]
) -> Attribute | None:
    token, aliases = parser.token, parser.aliases
    if token in aliases.attributes and not _opens(parser.text, parser.current.end):
        return aliases.resolve(token, parser.advance().start)
    if token in ("loc", "dense_resource"):  # which may name what the file defines
        aliases.uses += 1
    if parse := _BY_KEYWORD.get(token):
        return parse(parser)
    if (text := parser.parse_optional_str_literal()) is not None:
        if parser.token == ":" and parser.text.startswith(" : ", parser.previous_end):
            _skip_attribute_type(parser)
        is_text = text.isascii() or not re.search("[\udc80-\udcff]", text)
        return StringAttr(text) if is_text else BytesAttr(text.encode(errors="surrogateescape"))
    if token.startswith("!") or token in ("vector", "tensor"):
        return parser.parse_optional_type()
    return _memoised(
        parser, _ATTRIBUTES, _guess_attribute(parser.text, parser.pos), parse_with_xdsl
    )


def _skip_attribute_type(parser: MLIRParser) -> None:
    """As in `{a = "text" : i32}`. Elsewhere a type after an attribute is its op's."""
    colon = parser.advance().start
    if parser.parse_optional_type() is None or parser.token not in (",", "}", "]"):
        parser.seek(colon)


def _parse_distinct(parser: MLIRParser) -> DistinctAttr:
    parser.parse_keyword("distinct")
    with parser.in_square_brackets():
        number = parser.parse_integer(allow_boolean=False, allow_negative=False)
    with parser.in_angle_brackets():
        parser.nested(parser.parse_optional_attribute)
    return DistinctAttr(number)


def _parse_unread_builtin(parser: MLIRParser) -> Attribute:
    return _parse_foreign(parser, parser.advance().start, False, _builtin_token)


_BY_KEYWORD: dict[str, Callable[[MLIRParser], Attribute]] = {
    "distinct": _parse_distinct,
    "dense": literals.parse_dense,
    "dense_resource": literals.parse_dense_resource,
    "sparse": literals.parse_sparse,
    "array": literals.parse_dense_array,
    # LLVM has no use for these, and xDSL reads only some of their forms.
    **dict.fromkeys(("affine_map", "affine_set", "strided"), _parse_unread_builtin),
}


def parse_aliased_function_type(parser: MLIRParser) -> Attribute | None:
    if not isinstance(parser.aliases.attributes.get(parser.token), FunctionType):
        return None
    return parser.parse_type()


def parse_dialect_symbol(parser: MLIRParser, name: str) -> Attribute:
    """An alias, or a dialect's type or attribute. Its `name`, with `#` or `!`, has been read."""
    start = parser.previous_end - len(name)
    dialect, dot, _ = name[1:].partition(".")
    if not dot and parser.token != "<":
        return parser.aliases.resolve(name, start)
    if name in OTHER_SPELLINGS:
        if (type := parser.nested(OTHER_SPELLINGS[name], parser)) is not None:
            return type
        parser.seek(start + len(name))
    if dialect not in registry.DIALECTS and not registry.find_attribute(name):
        return _parse_foreign(parser, start, is_type=name[0] == "!")
    is_bracketed = not dot  # as in `#nvvm<shfl_kind down>`
    if is_bracketed:
        parser.parse_punctuation("<")
        if name == "!llvm" and parser.token.startswith('"'):
            parser.raise_error(
                "a quoted LLVM type is an obsolete spelling; write it as !llvm.struct<(f32, i1)>, "
                "!llvm.ptr or vector<2xf16> are written",
                start,
            )
        name += f".{parser.token}"
    kind: Any = registry.find_attribute(name)
    if kind is None and dialect == "gpu":  # of which only `gpu.module` is ours
        parser.seek(start + len(name.partition(".")[0] if is_bracketed else name))
        return _parse_foreign(parser, start, is_type=name[0] == "!")
    if kind is None:
        raise InputError(start, explain_attribute(name), length=len(name))
    if is_bracketed:
        parser.advance()
    try:
        value = kind.new(parser.nested(kind.parse_parameter, parser))
    except VerifyException as error:
        parser.raise_error(str(error), start)
    if is_bracketed:
        parser.parse_punctuation(">")
    return value


def _parse_foreign(
    parser: MLIRParser, start: int, is_type: bool, tokens: re.Pattern[str] = _foreign_token
) -> Attribute:
    """Only its brackets and strings are looked at. In a dialect's, `//` starts no comment."""
    if parser.token == "<":
        parser.seek(_end_of_brackets(parser.text, parser.pos, tokens))
    if not is_type and parser.token == ":" and parser.text.startswith(" : ", parser.previous_end):
        _skip_attribute_type(parser)
    written = parser.text[start : parser.previous_end]
    return ForeignType(written) if is_type else ForeignAttr(written)


def _end_of_brackets(text: str, start: int, tokens: re.Pattern[str]) -> int:
    closers: list[str] = []
    for token in tokens.finditer(text, start):
        char = token[0]
        if char in ("<", "(", "[", "{"):
            closers.append(">)]}"["<([{".index(char)])
        elif char == closers[-1]:
            closers.pop()
            if not closers:
                return token.end()
        elif len(char) == 1:
            raise InputError(token.start(), f"unmatched '{char}'", length=1)
    raise InputError(start, "this '<' is never closed", length=1)
