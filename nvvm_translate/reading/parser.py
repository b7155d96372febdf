"""xDSL's parser, made to read what MLIR really prints.

It reads one op at a time. It does not match the uses of names with their definitions, but only
records them, and it leaves an op's region to whoever asked for the op.
"""

import re
import struct
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, NoReturn

from xdsl.dialects.builtin import IntegerType, ModuleOp, StringAttr
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue, TypeAttribute
from xdsl.parser import ForwardDeclaredValue, Parser, UnresolvedOperand
from xdsl.utils.exceptions import ParseError, VerifyException
from xdsl.utils.lexer import Input
from xdsl.utils.mlir_lexer import MLIRTokenKind

from xdsl_nvvm import registry
from xdsl_nvvm.locations import LocationLiteral
from xdsl_nvvm.op import DialectOp
from xdsl_nvvm.types import MAX_INTEGER_WIDTH, TokenType
from xdsl_nvvm.xdsl_internals import ExtensibleParser

from ..diagnostics import InputError
from ..ir import Slot
from ..ir.errors import error_at_op
from ..ir.names import result_name
from ..limits import MAX_NESTING
from . import attributes, literals
from .aliases import Aliases
from .lexer import INVALID, NAME, SPACE, Lexer, explain_invalid_token, unquote
from .locations import expect, read_location
from .unknown_names import UnknownOp

_RESULT = rf"%{NAME}{SPACE}(?::{SPACE}[0-9]++{SPACE})?"
RESULTS = rf"{_RESULT}(?:,{SPACE}{_RESULT}){{0,1000}}+="  # what stands before an op's name
_results = re.compile(RESULTS).match
# No op's syntax can continue with any of these, so the op before one is complete.
starts_statement = re.compile(rf'{SPACE}(?:{RESULTS}|[}}^]|"?(?:llvm|nvvm|rocdl)\.)').match
_ENCLOSING_LEVELS = 8  # the modules, function and attribute around a type do not count against it


class Mention(NamedTuple):
    """A name that the parser has met, where it is written, and what stands for it in the op."""

    start: int
    result_number: int  # among the results that one name defines
    end: int
    name: str
    slot: Slot


class EntryArguments(NamedTuple):
    """Those of a region's first block, if they are named before the region."""

    names: tuple[str, ...]
    types: tuple[Attribute, ...]
    locations: tuple[Any, ...]
    position: int  # of the first, or else of the region


class OpenedRegion(NamedTuple):
    brace: int  # its position
    arguments: EntryArguments
    alias_uses: int  # how many there had been


RegionReader = Callable[[type[Operation], EntryArguments], Region]


class MLIRParser(ExtensibleParser):
    def __init__(self, text: str, read_region: RegionReader | None = None) -> None:
        self._lexer = Lexer(Input(text, ""))
        super().__init__(self._lexer)
        self.text = text
        self.aliases = Aliases()
        self.mentions: list[Mention] = []
        self.read_region = read_region
        self.last_region: OpenedRegion | None = None
        self.location_start = 0  # of the last `loc(...)` that was read
        self._depth = 0
        self._op_start = 0
        self._op_class: type[Operation] = Operation

    # Tokens and errors

    @property
    def previous_end(self) -> int:
        """Where the last token that was read ends."""
        return self._lexer.previous_end

    def raise_error(self, msg: str, at_position: Any = None, end_position: Any = None) -> NoReturn:
        if self.current.kind is INVALID and at_position is None:
            raise explain_invalid_token(self.text, self.pos)
        super().raise_error(msg, at_position, end_position)

    def expected(self, what: str) -> NoReturn:
        found = f"'{self.token[:40]}'" if self.token else "the end of the input"
        self.raise_error(f"expected {what}, found {found}")

    def expect[T](self, try_parse: Callable[[], T | None], error_message: str) -> T:
        result = try_parse()
        if result is None:
            # From xDSL's "type expected" or "Expected a name." to "a type" or "a name".
            what = re.sub(r"(?i) ?\bexpect(ed)?\b( an?\b)?", "", error_message).strip(" .!")
            self.expected(f"{'an' if what[:1] in 'aeiou' else 'a'} {what}")
        return result

    def parse_characters(self, text: str, context_msg: str = "") -> Any:
        return self.parse_optional_characters(text) or self.expected(f"'{text}'{context_msg}")

    # A token's text tells its kind, so these need not look at the kind.
    parse_optional_punctuation = parse_optional_keyword = ExtensibleParser.parse_optional_characters  # pyright: ignore[reportAssignmentType]
    parse_punctuation = parse_keyword = parse_characters  # pyright: ignore[reportAssignmentType]

    def nested[T](self, parse: Callable[..., T], *arguments: Any) -> T:
        """Run `parse` one level deeper, so that no input can exhaust the stack."""
        if self._depth > MAX_NESTING + _ENCLOSING_LEVELS:
            self.raise_error(f"the input nests more than {MAX_NESTING} deep")
        self._depth += 1
        try:
            return parse(*arguments)
        finally:
            self._depth -= 1

    def parse_optional_str_literal(self) -> str | None:
        token = self.advance_if(MLIRTokenKind.STRING_LIT)
        return token and unquote(token.text)

    def parse_optional_symbol_name(self) -> StringAttr | None:
        token = self.advance_if(MLIRTokenKind.AT_IDENT)
        if token is None:
            return None
        return StringAttr(unquote(token.text[1:]) if token.text[1] == '"' else token.text[1:])

    # Types, attributes and locations

    def parse_optional_type(self) -> TypeAttribute | None:
        return attributes.parse_optional_type(self, super().parse_optional_type)

    def parse_optional_attribute(self) -> Attribute | None:
        return attributes.parse_optional_attribute(self, super().parse_optional_attribute)

    def parse_optional_dictionary_attr_dict(self) -> dict[str, Attribute]:
        if self.token != "{":
            return {}
        return attributes.parse_dictionary(self, super().parse_optional_dictionary_attr_dict)

    def parse_dictionary_entry(self) -> tuple[str, Attribute]:
        return attributes.parse_entry(self, super().parse_dictionary_entry)

    def parse_optional_builtin_int_or_float_attr(self) -> Any:
        return literals.parse_optional_number(self)

    def parse_dialect_symbol(self, name: str) -> Attribute:
        return attributes.parse_dialect_symbol(self, name)

    def parse_function_type(self) -> Any:
        return attributes.parse_aliased_function_type(self) or super().parse_function_type()

    def parse_optional_keyword_type(self) -> TypeAttribute | None:
        token = self.current
        if self.parse_optional_characters("token"):  # a builtin type since MLIR 24
            return TokenType(None)
        if re.fullmatch(r"[su]?i\d{9,}", token.text):
            self.raise_error(f"an integer has at most {MAX_INTEGER_WIDTH} bits")
        type = super().parse_optional_keyword_type()
        if isinstance(type, IntegerType) and not 0 < type.bitwidth <= MAX_INTEGER_WIDTH:
            self.raise_error(f"{type} is not a type: widths are 1 to {MAX_INTEGER_WIDTH}", token)
        return type

    def parse_optional_location(self) -> Any:
        if self.token != "loc":
            return None
        self.location_start = start = self.pos
        inside = expect(self.text, start + len("loc"), "(")
        location, end = read_location(self.text, inside, self.read_location_metadata)
        self.seek(expect(self.text, end, ")"))
        return LocationLiteral(location)

    def read_location_metadata(self, text: str, position: int) -> tuple[Attribute, int]:
        """The attribute of `fused<...>`, and where it ends."""
        if found := self.aliases.read_use(text, position):
            return found
        if text is not self.text:
            raise InputError(position, "only the parser can read this attribute")
        self.seek(position)
        return self.parse_attribute(), self.pos

    # Names

    def mention(self, start: int, end: int, name: str, slot: Slot, index: int = 0) -> None:
        self.mentions.append(Mention(start, index, end, name, slot))

    def parse_optional_unresolved_operand(self) -> UnresolvedOperand | None:
        """An optional operand at the end of an op must leave the next op's results alone."""
        if self.token[:1] != "%":
            return None
        continues_a_list = self.text[self.previous_end - 1] == ","
        if not continues_a_list and _results(self.text, self.pos):
            return None
        return super().parse_optional_unresolved_operand()

    def resolve_operand(self, operand: UnresolvedOperand, type: Attribute) -> Any:
        value, name = ForwardDeclaredValue(type), result_name(operand.operand_name, operand.index)
        self.mention(operand.span.start, operand.span.end, name, value)
        return value

    def define_values(self, name: str, values: Sequence[SSAValue], position: int) -> None:
        for index, value in enumerate(values):
            self.mention(position, position + 1 + len(name), result_name(name, index), value, index)

    def parse_optional_successor(self) -> Block | None:
        token, block = self.advance_if(MLIRTokenKind.CARET_IDENT), Block()
        if token is None:
            return None
        self.mention(token.start, token.end, token.text, block)
        return block

    # Ops

    def find_op(self, name: str) -> type[Operation]:
        op = ModuleOp if name in ("module", ModuleOp.name) else registry.find_op(name)
        if op is None:
            start = self.text.rfind(name, self._op_start, self.previous_end)
            raise UnknownOp(max(start, self._op_start), name)
        self._op_class = op
        return op

    def parse_optional_region(self, arguments: Sequence[Parser.Argument] | None = None) -> Any:
        if self.token != "{" or self.read_region is None:
            return None
        listed = arguments or ()
        entry = EntryArguments(
            tuple([argument.name.text[1:] for argument in listed]),
            tuple([argument.type for argument in listed]),
            tuple([argument.location for argument in listed]),
            listed[0].name.start if listed else self.pos,
        )
        self.last_region = OpenedRegion(self.pos, entry, self.aliases.uses)
        return self.parse_region_of(self._op_class, entry)

    def parse_region_of(self, owner: type[Operation], arguments: EntryArguments) -> Region:
        assert self.read_region is not None
        region = self.nested(self.read_region, owner, arguments)
        self._op_class = owner  # in case it has another region
        return region

    def parse_operation(self) -> Operation:
        """A verified op. Raises `InputError` or `ParseError`; see `input_error`."""
        start = self._op_start = self.pos
        try:
            op = super().parse_operation()
            if isinstance(op, DialectOp):
                op.verify_as_read()
        except (VerifyException, ValueError) as error:  # xDSL's builders raise the second
            raise error_at_op(start, self._op_name_at(start), error) from None
        except struct.error:  # from packing an op's list of numbers
            message = f"{self._op_name_at(start)}: a number in its list is too large"
            raise InputError(start, message) from None
        return op

    def _op_name_at(self, position: int) -> str:
        match = re.compile(rf'(?:{RESULTS}{SPACE})?"?([\w.$]+)').match(self.text, position)
        return match[1] if match else ""


def input_error(error: InputError | ParseError) -> InputError:
    if isinstance(error, InputError):
        return error
    span, message = error.span, error.msg.rstrip(".!")
    message = message[:1].lower() + message[1:] if message[1:2].islower() else message
    return InputError(span.start, message, length=span.end - span.start)
