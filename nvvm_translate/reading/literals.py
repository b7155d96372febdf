"""Reading numbers and dense constants exactly, and without expanding splats."""

from math import prod
from typing import Any, NamedTuple

from xdsl.dialects.builtin import (
    ComplexType,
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
    element_width,
    join_complex,
    signed,
    unpack_elements,
)

from ..limits import MAX_CONSTANT_ELEMENTS
from .tokens import TokenParser

Number = tuple[bool, Any]  # whether it is negated, and its token
_NUMBERS = (MLIRTokenKind.INTEGER_LIT, MLIRTokenKind.FLOAT_LIT)


class _Rows(NamedTuple):
    """Elements as they are written, before their type is known."""

    start: Any  # the first token
    elements: list[tuple[Number, ...]]  # a complex one has two numbers
    shape: tuple[int, ...] | None  # () for a splat, and None for no elements at all
    blob: str | None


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
            sign = type.signedness.data if isinstance(type, IntegerType) else Signedness.SIGNED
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
        with self.in_angle_brackets():
            rows = self._parse_elements()
        type = self._parse_shaped_type()
        return DenseLiteral(Elements(type, self._values(rows, type.element_type, type.get_shape())))

    def parse_sparse_attr(self) -> DenseLiteral:
        """`sparse<indices, values>`, where every other element is zero."""
        start = self._consume_token()
        with self.in_angle_brackets():
            indices = values = self._parse_elements()
            if indices.shape is not None:
                self.parse_characters(",")
                values = self._parse_elements()
        type = self._parse_shaped_type()
        shape, count = type.get_shape(), prod(type.get_shape())
        if indices.shape is None or not indices.elements:
            return DenseLiteral(Elements(type, (0,)))
        if count > MAX_CONSTANT_ELEMENTS or not shape:
            self.raise_error(
                f"a sparse constant has 1 to {MAX_CONSTANT_ELEMENTS:,} elements", start
            )
        listed = indices.shape[0] if indices.shape else 1
        flat = [self._element_bits(index, i64) for index in indices.elements]
        flat *= 1 if indices.shape else len(shape)
        if len(flat) != listed * len(shape):
            self.raise_error(f"each index has {len(shape)} coordinates", indices.start)
        given, dense = self._values(values, type.element_type, (listed,)), [0] * count
        for row in reversed(range(listed)):  # of two values for one index, the first counts
            offset = 0
            for size, index in zip(
                shape, flat[row * len(shape) : (row + 1) * len(shape)], strict=True
            ):
                if index >= size:
                    self.raise_error(f"index {signed(index, 64)} is outside {type}", indices.start)
                offset = offset * size + index
            dense[offset] = given[row % len(given)]
        return DenseLiteral(Elements(type, tuple(dense)))

    def _parse_elements(self) -> _Rows:
        start, blob, elements = self._current_token, self.parse_optional_str_literal(), []
        shape = None if blob is not None or self.token == ">" else self._parse_rows(elements)
        return _Rows(start, elements, shape, blob)

    def _parse_rows(self, elements: list[tuple[Number, ...]]) -> tuple[int, ...]:
        """Collect the elements in nested brackets, and return their shape."""
        start = self.pos
        if self.token == "(":
            elements.append(tuple(self.parse_list(self.Delimiter.PAREN, self._parse_number)))
            return ()
        if self.token != "[":
            elements.append((self._parse_number(),))
            return ()
        rows = self.nested(
            lambda: self.parse_list(self.Delimiter.SQUARE, lambda: self._parse_rows(elements))
        )
        if len(set(rows)) > 1:
            self.raise_error("the rows have different numbers of elements", start)
        return (len(rows), *(rows[0] if rows else ()))

    def _parse_number(self) -> Number:
        return self._parse_optional_number() or self.expected("a number")

    def _values(self, rows: _Rows, type: Attribute, shape: tuple[int, ...]) -> tuple[int, ...]:
        count = prod(shape)
        if rows.blob is not None:
            values = unpack_elements(self.decode_hex(rows.blob, rows.start), type, count)
            if values is None:
                self.raise_error(f"the hex data is not {count} elements of {type}", rows.start)
            return values
        if rows.shape not in ((), shape) and (rows.shape is not None or count):
            found, wanted = (
                "x".join(map(str, each)) for each in (rows.shape or (0,), shape or (1,))
            )
            self.raise_error(f"found {found} elements, but the type has {wanted}", rows.start)
        return tuple(self._element_bits(numbers, type) for numbers in rows.elements)

    def _element_bits(self, numbers: tuple[Number, ...], type: Attribute) -> int:
        if len(numbers) != (2 if isinstance(type, ComplexType) else 1):
            where = numbers[0][1] if numbers else self.pos
            self.raise_error(f"an element of type {type} cannot be {len(numbers)} numbers", where)
        if not isinstance(type, ComplexType):
            return self._bits(numbers[0], type)
        real, imaginary = (self._bits(number, type.element_type) for number in numbers)
        return join_complex(real, imaginary, type)

    def _parse_builtin_dense_resource_attr(self) -> Any:
        with self.in_angle_brackets():
            name = self.parse_identifier_or_str_literal()
        return DenseLiteral(Elements(self._parse_shaped_type(), name))

    def _parse_builtin_densearray_attr(self) -> Any:
        start = self.pos
        try:
            return super()._parse_builtin_densearray_attr()
        except (NotImplementedError, OverflowError):  # xDSL cannot pack them
            self.raise_error(
                "an array<...> holds numbers that fit a type of at most 64 bits", start
            )

    def _parse_shaped_type(self) -> "VectorType[Any] | TensorType[Any]":
        self.parse_characters(":")
        start, type = self.pos, self.parse_type()
        if not isinstance(type, VectorType | TensorType) or min((0, *type.get_shape())) < 0:
            self.raise_error(f"expected a vector or a tensor of known shape, found {type}", start)
        if not element_width(type.element_type):
            self.raise_error(f"the elements must be integers or floats in {type}", start)
        return type

    def decode_hex(self, text: str, where: Any) -> bytes:
        try:
            if text.startswith("0x"):
                return bytes.fromhex(text[2:])
        except ValueError:
            pass
        self.raise_error("expected '0x' and pairs of hex digits", where)
