"""xDSL's parser, made to read what MLIR really prints."""

import re
import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation, Region
from xdsl.parser import Parser, UnresolvedOperand
from xdsl.utils.exceptions import ParseError, VerifyException

from xdsl_nvvm import registry

from ..diagnostics import InputError
from .attributes import AttributeParser
from .lexer import NAME, SPACE
from .unknown import explain_op

_RESULT = rf"%{NAME}{SPACE}(?::{SPACE}[0-9]++{SPACE})?"
RESULTS = rf"{_RESULT}(?:,{SPACE}{_RESULT}){{0,1000}}+="
_results = re.compile(RESULTS).match
_op_name = re.compile(rf'(?:{RESULTS}{SPACE})?"?([\w.$]+)').match
_BYTECODE = "ML\udcefR"
# xDSL's complaints, in the user's terms.
_REWORDINGS = (
    (r" (?:expected )?at positions? [\d to]+ does not verify:", ":"),
    (r"Expected attribute (.*) but got", r"expected \1, found"),
    (
        r"attribute (.*) expected from variable '\w+', but got",
        r"expected \1 as elsewhere in the op, found",
    ),
    (r"^(.*) should be of base attribute (\S+)", r"expected an attribute of the kind \2, found \1"),
    (r"property ('\w+') is not defined by the operation.*", r"it has no property \1"),
    (r"property ('\w+') expected in operation.*", r"it needs the property \1"),
    (r"^Expected (.*), but got", r"expected \1, found"),
)


def op_name_at(text: str, position: int) -> str:
    """The name of the op that starts at `position`, as it is written there."""
    match = _op_name(text, position)
    return match[1] if match else ""


def describe_failure(name: str, error: Exception) -> str:
    """One line for a verifier's complaint about an op."""
    message = str(error)
    for theirs, ours in _REWORDINGS:
        message = re.sub(theirs, ours, message)
    return f"{name}: {' '.join(message.split())}"


@contextmanager
def located_errors() -> Iterator[None]:
    try:
        yield
    except ParseError as error:
        span, message = error.span, error.msg.rstrip(".!")
        message = message[:1].lower() + message[1:] if message[1:2].islower() else message
        raise InputError(span.start, message, length=span.end - span.start) from None


class DialectParser(AttributeParser):
    def __init__(self, text: str) -> None:
        if text.startswith(_BYTECODE):
            raise InputError(0, "this is MLIR bytecode; print it as text first, with mlir-opt")
        if "\0" in text:
            message = "a NUL byte: this is not UTF-8 text (in a string, write \\00)"
            raise InputError(text.index("\0"), message, length=1)
        super().__init__(text)
        self.resources: dict[str, bytes] = {}
        self.open_ops: list[type[Operation]] = []  # from the outermost to the one being read
        self._op_start = 0

    def parse_optional_definitions(self) -> bool:
        """Aliases and resources, which stand between top-level ops."""
        if self.token != "{-#":
            return self.parse_optional_alias_definitions()
        self.parse_list(self.Delimiter.METADATA_TOKEN, lambda: self._parse_file_entry(()))
        return True

    def _parse_file_entry(self, path: tuple[str, ...]) -> None:
        path = (*path, self.parse_identifier_or_str_literal())
        self.parse_characters(":")
        if len(path) < 3:
            self.parse_list(self.Delimiter.BRACES, lambda: self._parse_file_entry(path))
        elif path[:2] == ("dialect_resources", "builtin"):
            start = self.pos
            alignment_and_data = self.decode_hex(self.parse_str_literal(), start)
            self.resources[path[2]] = alignment_and_data[4:]
        else:
            self.parse_attribute()

    def parse_optional_unresolved_operand(self) -> UnresolvedOperand | None:
        """An optional operand at the end of an op must leave the next op's results alone."""
        if self.token[:1] != "%":
            return None
        continues_a_list = self.text.endswith((",", ", "), 0, self.pos)
        if not continues_a_list and _results(self.text, self.pos):
            return None
        return super().parse_optional_unresolved_operand()

    def parse_optional_region(self, arguments: Sequence[Parser.Argument] | None = None) -> Any:
        return self.nested(lambda: self.parse_optional_body(arguments))

    def parse_optional_body(self, arguments: Sequence[Parser.Argument] | None) -> Region | None:
        return super().parse_optional_region(arguments)

    def _get_op_by_name(self, name: str) -> type[Operation]:
        op = ModuleOp if name in ("module", ModuleOp.name) else registry.find_op(name)
        if op is None:
            start = self.text.rfind(name, self._op_start, self.pos)
            raise InputError(max(start, self._op_start), explain_op(name), length=len(name))
        self.open_ops.append(op)
        return op

    def parse_operation(self) -> Operation:
        start = self._op_start = self.pos
        try:
            op = super().parse_operation()
            if not isinstance(op, ModuleOp):
                op.verify_()
        except (VerifyException, ValueError) as error:  # xDSL's builders raise the second
            raise InputError(start, describe_failure(op_name_at(self.text, start), error)) from None
        except struct.error:  # from packing an op's list of numbers
            message = f"{op_name_at(self.text, start)}: a number in its list is too large"
            raise InputError(start, message) from None
        self.open_ops.pop()
        return op
