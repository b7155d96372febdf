"""Reading numbers and dense constants exactly, and without expanding splats."""

from collections.abc import Sequence
from math import prod
from typing import TYPE_CHECKING, Any, NamedTuple

from xdsl.dialects.builtin import (
    BytesAttr,
    ComplexType,
    DenseArrayBase,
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
    ForeignAttr,
    bit_width,
    element_width,
    join_complex,
    packed_if_many,
    signed,
    unpack_elements,
)

from ..limits import MAX_CONSTANT_ELEMENTS
from ..memo import Memo
from .number_lists import guess_list, read_list

if TYPE_CHECKING:
    from .parser import MLIRParser

Number = tuple[bool, Any]  # whether it is negated, and its token
_NUMBERS = (MLIRTokenKind.INTEGER_LIT, MLIRTokenKind.FLOAT_LIT)


class _Rows(NamedTuple):
    """Elements as they are written, before their type is known."""

    start: Any  # the first token
    elements: list[tuple[Number, ...]]  # a complex one has two numbers
    shape: tuple[int, ...] | None  # () for a splat, and None for no elements at all
    blob: str | None


def _parse_optional_signed(parser: MLIRParser) -> Number | None:
    negative = parser.parse_optional_characters("-") is not None
    if parser.current.kind in _NUMBERS or parser.token in ("true", "false"):
        return negative, parser.advance()
    return parser.expected("a number after '-'") if negative else None


def _bits(parser: MLIRParser, number: Number, type: Attribute) -> int:
    negative, token = number
    text, width = token.text, bit_width(type)
    is_hex, is_float = text.startswith("0x"), token.kind is MLIRTokenKind.FLOAT_LIT
    shown = f"{'-' * negative}{text[:40]}"
    if not width:
        parser.raise_error(f"a number cannot have the type {type}", token)
    if text in ("true", "false"):
        if width != 1 or negative:
            parser.raise_error(f"'{shown}' is not a value of {type}", token)
        return int(text == "true")
    if type.name in FORMATS and is_float:
        bits = encode_float("-" * negative + text, type.name)
    elif type.name in FORMATS:
        if negative or not is_hex:
            parser.raise_error(f"a value of {type} has a decimal point, or is hex bits", token)
        bits = None if int(text, 16) >> width else int(text, 16)
    elif is_float:
        parser.raise_error(f"{shown} is a float, but the type is {type}", token)
    else:
        value = int(text, 16 if is_hex else 10) * (-1 if negative else 1)
        sign = type.signedness.data if isinstance(type, IntegerType) else Signedness.SIGNED
        least = 0 if sign is Signedness.UNSIGNED else -(1 << width - 1)
        fits = least <= value < 1 << width - (sign is Signedness.SIGNED)
        bits = value % (1 << width) if fits else None
    if bits is None:
        parser.raise_error(f"the constant {shown} does not fit in {type}", token)
    return bits


def parse_optional_number(parser: MLIRParser) -> Any:
    number = _parse_optional_signed(parser)
    if number is None:
        return None
    if number[1].kind is MLIRTokenKind.BARE_IDENT:
        type = i1
    elif parser.parse_optional_characters(":"):
        type = parser.parse_type()
    else:
        type = f64 if number[1].kind is MLIRTokenKind.FLOAT_LIT else i64
    bits = _bits(parser, number, type)
    if not isinstance(type, IntegerType | IndexType):
        return FloatLiteral(Float(bits, type))
    unsigned = isinstance(type, IntegerType) and type.signedness.data is Signedness.UNSIGNED
    return IntegerAttr(bits if unsigned else signed(bits, bit_width(type) or 1), type)


def parse_dense(parser: MLIRParser) -> DenseLiteral:
    parser.parse_keyword("dense")
    if literal := _parse_long_list(parser):
        return literal
    with parser.in_angle_brackets():
        rows = _parse_elements(parser)
    type = _parse_shaped_type(parser)
    return DenseLiteral(Elements(type, _values(parser, rows, type.element_type, type.get_shape())))


def _parse_long_list(parser: MLIRParser) -> DenseLiteral | None:
    start = parser.pos
    guess = parser.token == "<" and Memo.is_enabled and guess_list(parser.text, start + 1)
    if not guess:
        return None
    parser.seek(guess.end() + 1)
    type = _parse_shaped_type(parser)
    if values := read_list(guess[0], type.element_type, type.get_shape()):
        return DenseLiteral(Elements(type, values))
    parser.seek(start)
    return None


def parse_sparse(parser: MLIRParser) -> DenseLiteral:
    """`sparse<indices, values>`, where every other element is zero."""
    start = parser.advance()
    with parser.in_angle_brackets():
        indices = values = _parse_elements(parser)
        if indices.shape is not None:
            parser.parse_characters(",")
            values = _parse_elements(parser)
    type = _parse_shaped_type(parser)
    shape, count = type.get_shape(), prod(type.get_shape())
    if indices.shape is None or not indices.elements:
        return DenseLiteral(Elements(type, (0,)))
    if count > MAX_CONSTANT_ELEMENTS or not shape:
        parser.raise_error(f"a sparse constant has 1 to {MAX_CONSTANT_ELEMENTS:,} elements", start)
    listed = indices.shape[0] if indices.shape else 1
    flat = [_element_bits(parser, index, i64) for index in indices.elements]
    flat *= 1 if indices.shape else len(shape)
    if len(flat) != listed * len(shape):
        parser.raise_error(f"each index has {len(shape)} coordinates", indices.start)
    given, dense = _values(parser, values, type.element_type, (listed,)), [0] * count
    for row in reversed(range(listed)):  # of two values for one index, the first counts
        offset = 0
        for size, index in zip(shape, flat[row * len(shape) : (row + 1) * len(shape)], strict=True):
            if index >= size:
                parser.raise_error(f"index {signed(index, 64)} is outside {type}", indices.start)
            offset = offset * size + index
        dense[offset] = given[row % len(given)]
    return DenseLiteral(Elements(type, packed_if_many(dense, type.element_type)))


def _parse_elements(parser: MLIRParser) -> _Rows:
    start, blob, elements = parser.current, parser.parse_optional_str_literal(), []
    shape = None if blob is not None or parser.token == ">" else _parse_rows(parser, elements)
    return _Rows(start, elements, shape, blob)


def _parse_rows(parser: MLIRParser, elements: list[tuple[Number, ...]]) -> tuple[int, ...]:
    """Collect the elements in nested brackets, and return their shape."""
    start = parser.pos
    if parser.token == "(":
        elements.append(
            tuple(parser.parse_list(parser.Delimiter.PAREN, lambda: _parse_signed(parser)))
        )
        return ()
    if parser.token != "[":
        elements.append((_parse_signed(parser),))
        return ()
    rows = parser.nested(
        lambda: parser.parse_list(parser.Delimiter.SQUARE, lambda: _parse_rows(parser, elements))
    )
    if len(set(rows)) > 1:
        parser.raise_error("the rows have different numbers of elements", start)
    return (len(rows), *(rows[0] if rows else ()))


def _parse_signed(parser: MLIRParser) -> Number:
    return _parse_optional_signed(parser) or parser.expected("a number")


def _values(
    parser: MLIRParser, rows: _Rows, type: Attribute, shape: tuple[int, ...]
) -> Sequence[int]:
    count = prod(shape)
    if rows.blob is not None:
        values = unpack_elements(decode_hex(parser, rows.blob, rows.start), type, count)
        if values is None:
            parser.raise_error(f"the hex data is not {count} elements of {type}", rows.start)
        return values
    if rows.shape not in ((), shape) and (rows.shape is not None or count):
        found, wanted = ("x".join(map(str, each)) for each in (rows.shape or (0,), shape or (1,)))
        parser.raise_error(f"found {found} elements, but the type has {wanted}", rows.start)
    return packed_if_many([_element_bits(parser, each, type) for each in rows.elements], type)


def _element_bits(parser: MLIRParser, numbers: tuple[Number, ...], type: Attribute) -> int:
    if len(numbers) != (2 if isinstance(type, ComplexType) else 1):
        where = numbers[0][1] if numbers else parser.pos
        parser.raise_error(f"an element of type {type} cannot be {len(numbers)} numbers", where)
    if not isinstance(type, ComplexType):
        return _bits(parser, numbers[0], type)
    real, imaginary = (_bits(parser, number, type.element_type) for number in numbers)
    return join_complex(real, imaginary, type)


def parse_dense_resource(parser: MLIRParser) -> DenseLiteral:
    parser.parse_keyword("dense_resource")
    with parser.in_angle_brackets():
        name = parser.parse_identifier_or_str_literal()
    return DenseLiteral(Elements(_parse_shaped_type(parser), name))


def parse_dense_array(parser: MLIRParser) -> Attribute:
    """`array<i32: 1, 2>`."""
    start, numbers = parser.advance().start, []
    with parser.in_angle_brackets():
        type: Any = parser.parse_type()
        if parser.parse_optional_characters(":"):
            numbers = parser.parse_list(parser.Delimiter.NONE, lambda: _parse_signed(parser))
    width = bit_width(type) or parser.raise_error(f"an array<...> cannot hold {type}", start)
    bits = [_bits(parser, number, type) for number in numbers]
    if width not in (1, 8, 16, 32, 64) or isinstance(type, IndexType):  # none of our ops takes it
        return ForeignAttr(parser.text[start : parser.previous_end])
    size, scale = max(width // 8, 1), 0xFF if width == 1 else 1  # xDSL stores true as -1
    data = b"".join((value * scale).to_bytes(size, "little") for value in bits)
    return DenseArrayBase(type, BytesAttr(data))


def _parse_shaped_type(parser: MLIRParser) -> VectorType[Any] | TensorType[Any]:
    parser.parse_characters(":")
    start, type = parser.pos, parser.parse_type()
    if not isinstance(type, VectorType | TensorType) or min((0, *type.get_shape())) < 0:
        parser.raise_error(f"expected a vector or a tensor of known shape, found {type}", start)
    if not element_width(type.element_type):
        parser.raise_error(f"the elements must be integers or floats in {type}", start)
    return type


def decode_hex(parser: MLIRParser, text: str, where: Any) -> bytes:
    try:
        if text.startswith("0x"):
            return bytes.fromhex(text[2:])
    except ValueError:
        pass
    parser.raise_error("expected '0x' and pairs of hex digits", where)
