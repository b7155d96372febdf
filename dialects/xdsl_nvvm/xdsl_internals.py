"""Every use of xDSL's private API, behind names of our own.

`tests/test_xdsl_internals.py` states what each relies on. After an upgrade of xDSL, this is the
only module that should need a change.
"""

import sys
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from xdsl.context import Context
from xdsl.dialects.builtin import IntegerType, i1
from xdsl.ir import Attribute, Operation, SSAValue, TypeAttribute
from xdsl.irdl import OpDef
from xdsl.irdl.declarative_assembly_format import OperandsDirective
from xdsl.parser import AttrParser, GenericParser, Parser, ParserState
from xdsl.utils.mlir_lexer import MLIRLexer, MLIRToken, MLIRTokenKind


def current_token(parser: GenericParser[MLIRTokenKind, str]) -> MLIRToken:
    return parser._parser_state.current_token


def next_token(parser: GenericParser[Any, str]) -> str:
    """The text of the token that will be read next. It is empty at the end of the input."""
    return parser._parser_state.current_token.text


def seek(parser: AttrParser, position: int) -> None:
    """Go on reading from this offset in the text."""
    parser._resume_from(position)


def parse_typed_integer(parser: AttrParser, type: IntegerType) -> int:
    """An integer that must fit `type`. An `i1` may also be `true` or `false`."""
    return parser._parse_typed_integer(type, type == i1)


def parse_type_body(parser: AttrParser, name: str) -> TypeAttribute:
    """What follows `!name` in a dialect's type."""
    return parser._parse_extended_type_or_attribute(name, True)


def outside_any_builder[T](work: Callable[[], T]) -> T:
    """Run `work` so that the caller's `ImplicitBuilder` does not collect the ops that it makes."""
    current: Any = getattr(sys.modules.get("xdsl.builder"), "_current_builder", None)
    builder = current and current.builder
    if builder is None:
        return work()
    try:
        current.builder = None
        return work()
    finally:
        current.builder = builder


class DistributedOperands(OperandsDirective):
    """The `operands` directive, with the assignment of operands to fields left to a subclass."""

    def distribute(self, definition: OpDef, operands: Sequence[Any], fields: list[Any]) -> None:
        raise NotImplementedError

    def _set_using_variadic_index(
        self, op_type: Any, field: list[Any], construct: Any, field_name: str, set_to: Sequence[Any]
    ) -> None:
        self.distribute(op_type.get_irdl_definition(), set_to, field)


class ExtensibleParser(Parser):
    """xDSL's parser on another lexer, with public hooks in place of its private ones.

    The lexer's tokens are their own spans, so each has a `start` and an `end`.
    """

    def __init__(self, lexer: MLIRLexer) -> None:
        super().__init__(Context(), "")
        self._parser_state = ParserState(lexer)

    # The hooks.

    def expected(self, what: str) -> NoReturn:
        raise NotImplementedError

    def find_op(self, name: str) -> type[Operation]:
        raise NotImplementedError

    def define_values(self, name: str, values: Sequence[SSAValue], position: int) -> None:
        raise NotImplementedError

    def parse_dialect_symbol(self, name: str) -> Attribute:
        """What follows `name`, which starts with `#` or `!`."""
        raise NotImplementedError

    def parse_optional_keyword_type(self) -> TypeAttribute | None:
        """A builtin type that is one word, such as `i32`."""
        return super()._parse_optional_integer_or_float_type()

    def parse_dictionary_entry(self) -> tuple[str, Attribute]:
        return super()._parse_attribute_entry()

    # Reading tokens. These are the hot path, so they use the state directly.

    @property
    def current(self) -> Any:
        return self._parser_state.current_token

    @property
    def token(self) -> str:
        return self._parser_state.current_token.text

    @property
    def pos(self) -> int:
        return self._parser_state.current_token.start  # pyright: ignore[reportAttributeAccessIssue]

    def advance(self, expected_kind: MLIRTokenKind | None = None) -> Any:
        """Move to the next token, and return the one that was current."""
        state = self._parser_state
        token, state.current_token = state.current_token, state.lexer.lex()
        return token

    def advance_if(self, expected_kind: MLIRTokenKind) -> Any:
        is_expected = self._parser_state.current_token.kind is expected_kind
        return self.advance() if is_expected else None

    def seek(self, position: int) -> None:
        state = self._parser_state
        state.lexer.pos = position
        state.current_token = state.lexer.lex()

    def parse_optional_characters(self, text: str) -> Any:
        state = self._parser_state
        if state.current_token.text != text:
            return None
        state.current_token = state.lexer.lex()
        return text

    # xDSL's private methods, which lead to the above.

    _consume_token = advance
    _parse_optional_token = advance_if

    def _parse_token(self, expected_kind: MLIRTokenKind, error_msg: str) -> Any:
        return self.expect(lambda: self.advance_if(expected_kind), error_msg)

    def _parse_attribute_entry(self) -> tuple[str, Attribute]:
        return self.parse_dictionary_entry()

    def _get_op_by_name(self, name: str) -> type[Operation]:
        return self.find_op(name)

    def _register_ssa_definition(
        self, name_spelling: str, values: Sequence[SSAValue], span: Any
    ) -> None:
        self.define_values(name_spelling, values, span.start)

    def _parse_extended_type_or_attribute(self, attr_or_dialect_name: str, is_type: bool) -> Any:  # pyright: ignore[reportIncompatibleMethodOverride]
        return self.parse_dialect_symbol(("!" if is_type else "#") + attr_or_dialect_name)

    def _parse_optional_integer_or_float_type(self) -> TypeAttribute | None:
        return self.parse_optional_keyword_type()
