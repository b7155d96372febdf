"""Reading numbers and dense constants exactly, and without expanding splats."""

from math import prod
from typing import Any

from xdsl.dialects.builtin import (
    IndexType,
    IntegerAttr,
    IntegerType,
    Signedness,
    TensorType,
    VectorType,
    f64,
    i1,
    i64,
)
from xdsl.ir import Attribute
from xdsl.utils.mlir_lexer import MLIRTokenKind

from xdsl_nvvm.floats import FORMATS, encode_float
from xdsl_nvvm.literals import (
    DenseLiteral,
    Elements,
    Float,
    FloatLiteral,
    bit_width,
    signed,
    unpack_elements,
)

from .tokens import TokenParser

Number = tuple[bool, Any]  # whether it is negated, and its token
_NUMBERS = (MLIRTokenKind.INTEGER_LIT, MLIRTokenKind.FLOAT_LIT)


class LiteralParser(TokenParser):
    def _parse_optional_number(self) -> Number | None:
        negative = self.parse_optional_characters("-") is not None
        if self._current_token.kind in _NUMBERS or self.token in ("true", "false"):
            return negative, self._consume_token()
        return self.expected("a number after '-'") if negative else None

    def _bits(self, number: Number, type: Attribute) -> int:
        negative, token = number
        text, width = token.text, bit_width(type)
        is_hex, is_float = text.startswith("0x"), token.kind is MLIRTokenKind.FLOAT_LIT
        shown = f"{'-' * negative}{text[:40]}"
        if not width:
            self.raise_error(f"a number cannot have the type {type}", token)
        if text in ("true", "false"):
            if width != 1 or negative:
                self.raise_error(f"'{shown}' is not a value of {type}", token)
            return int(text == "true")
        if type.name in FORMATS and is_float:
            bits = encode_float(-float(text) if negative else float(text), type.name)
        elif type.name in FORMATS:
            if negative or not is_hex:
                self.raise_error(f"a value of {type} has a decimal point, or is hex bits", token)
            bits = None if int(text, 16) >> width else int(text, 16)
        elif is_float:
            self.raise_error(f"{shown} is a float, but the type is {type}", token)
        else:
            value = int(text, 16 if is_hex else 10) * (-1 if negative else 1)
            sign = Signedness.SIGNED if isinstance(type, IndexType) else type.signedness.data  # pyright: ignore[reportAttributeAccessIssue]
            least = 0 if sign is Signedness.UNSIGNED else -(1 << width - 1)
            fits = least <= value < 1 << width - (sign is Signedness.SIGNED)
            bits = value % (1 << width) if fits else None
        if bits is None:
            self.raise_error(f"the constant {shown} does not fit in {type}", token)
        return bits

    def parse_optional_builtin_int_or_float_attr(self) -> Any:
        number = self._parse_optional_number()
        if number is None:
            return None
        if number[1].kind is MLIRTokenKind.BARE_IDENT:
            type = i1
        elif self.parse_optional_characters(":"):
            type = self.parse_type()
        else:
            type = f64 if number[1].kind is MLIRTokenKind.FLOAT_LIT else i64
        bits = self._bits(number, type)
        if not isinstance(type, IntegerType | IndexType):
            return FloatLiteral(Float(bits, type))
        unsigned = isinstance(type, IntegerType) and type.signedness.data is Signedness.UNSIGNED
        return IntegerAttr(bits if unsigned else signed(bits, bit_width(type) or 1), type)

    def _parse_builtin_dense_attr(self) -> Any:
        numbers: list[Number] = []
        self.parse_characters("<")
        start, blob = self._current_token, self.parse_optional_str_literal()
        shape = None if blob is not None or self.token == ">" else self._parse_rows(numbers)
        self.parse_characters(">")
        type = self._parse_shaped_type()
        count, element = prod(type.get_shape()), type.element_type
        if blob is not None:
            values = unpack_elements(self.decode_hex(blob, start.span), element, count)
            if values is None:
                self.raise_error(f"the hex data is not {count} elements of {element}", start.span)
            return DenseLiteral(Elements(type, values))
        if shape != () and (shape != type.get_shape() if shape else count):
            found = "x".join(map(str, shape or (0,)))
            self.raise_error(f"found {found} elements, but the type is {type}", start.span)
        return DenseLiteral(Elements(type, tuple(self._bits(n, element) for n in numbers)))

    def _parse_rows(self, numbers: list[Number]) -> tuple[int, ...]:
        """Collect the numbers in nested brackets, and return their shape."""
        start = self.pos
        if self.token != "[":
            numbers.append(self._parse_optional_number() or self.expected("a number"))
            return ()
        rows = self.nested(
            lambda: self.parse_list(self.Delimiter.SQUARE, lambda: self._parse_rows(numbers))
        )
        if len(set(rows)) > 1:
            self.raise_error("the rows have different numbers of elements", start)
        return (len(rows), *(rows[0] if rows else ()))

    def _parse_builtin_dense_resource_attr(self) -> Any:
        with self.in_angle_brackets():
            name = self.parse_identifier_or_str_literal()
        return DenseLiteral(Elements(self._parse_shaped_type(), name))

    def _parse_shaped_type(self) -> "VectorType[Any] | TensorType[Any]":
        self.parse_characters(":")
        start, type = self.pos, self.parse_type()
        if not isinstance(type, VectorType | TensorType) or min((0, *type.get_shape())) < 0:
            self.raise_error(f"expected a vector or a tensor of known shape, found {type}", start)
        if not bit_width(type.element_type):
            self.raise_error(f"the elements must be integers or floats in {type}", start)
        return type

    def decode_hex(self, text: str, where: Any) -> bytes:
        try:
            if text.startswith("0x"):
                return bytes.fromhex(text[2:])
        except ValueError:
            pass
        self.raise_error("expected '0x' and pairs of hex digits", where)
