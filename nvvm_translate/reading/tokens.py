"""The lowest layer of our parser: xDSL's, on our lexer, with errors that say what they found."""

import re
from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

from xdsl.context import Context
from xdsl.dialects.builtin import StringAttr
from xdsl.parser import Parser, ParserState
from xdsl.utils.lexer import Input
from xdsl.utils.mlir_lexer import MLIRTokenKind

from ..limits import MAX_NESTING
from .lexer import Lexer, unquote

T = TypeVar("T")
_ENCLOSING_LEVELS = 8  # the modules, function and attribute around a type do not count against it


class TokenParser(Parser):
    def __init__(self, context: Context, text: str) -> None:
        super().__init__(context, "")
        self.text = text
        self._parser_state = ParserState(Lexer(Input(text, "")))
        self._depth = 0

    @property
    def pos(self) -> int:
        return self._parser_state.current_token.start  # pyright: ignore[reportAttributeAccessIssue]

    @property
    def token(self) -> str:
        return self._parser_state.current_token.text

    def expected(self, what: str) -> NoReturn:
        found = f"'{self.token[:40]}'" if self.token else "the end of the input"
        self.raise_error(f"expected {what}, found {found}")

    def nested(self, parse: Callable[[], T]) -> T:
        """Run `parse` one level deeper, so that no input can exhaust the stack."""
        if self._depth > MAX_NESTING + _ENCLOSING_LEVELS:
            self.raise_error(f"the input nests more than {MAX_NESTING} deep")
        self._depth += 1
        try:
            return parse()
        finally:
            self._depth -= 1

    def _consume_token(self, expected_kind: MLIRTokenKind | None = None) -> Any:
        state = self._parser_state
        token, state.current_token = state.current_token, state.lexer.lex()
        return token

    def _parse_optional_token(self, expected_kind: MLIRTokenKind) -> Any:
        is_expected = self._parser_state.current_token.kind is expected_kind
        return self._consume_token() if is_expected else None

    def _parse_token(self, expected_kind: MLIRTokenKind, error_msg: str) -> Any:
        if expected_kind is MLIRTokenKind.CARET_IDENT:  # asked for where a region should end
            error_msg = "op or '}'"
        token = self._parse_optional_token(expected_kind)
        return token or self.expected(_what_is_expected(error_msg))

    def parse_optional_characters(self, text: str) -> Any:
        state = self._parser_state
        if state.current_token.text != text:
            return None
        state.current_token = state.lexer.lex()
        return text

    def parse_characters(self, text: str, context_msg: str = "") -> Any:
        return self.parse_optional_characters(text) or self.expected(f"'{text}'{context_msg}")

    # A token's text tells its kind, so these need not look at it.
    parse_optional_punctuation = parse_optional_keyword = parse_optional_characters  # pyright: ignore[reportAssignmentType]
    parse_punctuation = parse_keyword = parse_characters  # pyright: ignore[reportAssignmentType]

    def expect(self, try_parse: Callable[[], T | None], error_message: str) -> T:
        result = try_parse()
        if result is None:
            self.expected(_what_is_expected(error_message))
        return result

    def parse_optional_str_literal(self) -> str | None:
        token = self._parse_optional_token(MLIRTokenKind.STRING_LIT)
        return token and unquote(token.text)

    def parse_optional_symbol_name(self) -> StringAttr | None:
        token = self._parse_optional_token(MLIRTokenKind.AT_IDENT)
        if token is None:
            return None
        return StringAttr(unquote(token.text[1:]) if token.text[1] == '"' else token.text[1:])


def _what_is_expected(message: str) -> str:
    """From xDSL's "type expected" or "Expected a name." to "a type" or "a name"."""
    what = re.sub(r"(?i) ?\bexpect(ed)?\b( an?\b)?", "", message).strip(" .!")
    return f"{'an' if what[:1] in 'aeiou' else 'a'} {what}"
