"""Builtin attributes that xDSL lacks, or stores inexactly or expensively."""

from collections.abc import Sequence
from math import prod
from struct import pack
from typing import Any, NamedTuple, NoReturn

from xdsl.dialects.builtin import (
    BytesAttr,
    ComplexType,
    IndexType,
    IntegerType,
    MemRefElementTypeInterface,
    Signedness,
    StringAttr,
    TensorType,
    VectorType,
)
from xdsl.ir import Attribute, BuiltinAttribute, Data, TypeAttribute
from xdsl.parser import AttrParser
from xdsl.printer import Printer

from .floats import FORMATS
from .packed_bits import CODES, LEAST_PACKED, PackedBits


class Literal[T](Data[T], BuiltinAttribute):
    """Has syntax of its own, which the translator's parser reads."""

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> NoReturn:
        parser.raise_error(f"{cls.name} is not written as a dialect attribute")

    def print_parameter(self, printer: Printer) -> None:
        self.print_builtin(printer)


def bit_width(type: Attribute) -> int | None:
    """Of a type that literals can have."""
    if isinstance(type, IntegerType):
        return type.width.data
    if type.name in FORMATS:
        return FORMATS[type.name].width
    return 64 if isinstance(type, IndexType) else None


def element_width(type: Attribute) -> int | None:
    """Of a dense constant's element. A complex one is its real part, then its imaginary part."""
    if isinstance(type, ComplexType):
        return 2 * _padded_width(type.element_type) or None
    return bit_width(type)


def _padded_width(type: Attribute) -> int:
    return -(-(bit_width(type) or 0) // 8) * 8


def join_complex(real: int, imaginary: int, type: ComplexType[Any]) -> int:
    return real | imaginary << _padded_width(type.element_type)


def split_complex(bits: int, type: ComplexType[Any]) -> tuple[int, int]:
    part = type.element_type
    mask = (1 << (bit_width(part) or 0)) - 1
    return bits & mask, bits >> _padded_width(part) & mask


def string_bytes(value: Attribute | None) -> bytes | None:
    if isinstance(value, StringAttr):
        return value.data.encode(errors="surrogateescape")
    return value.data if isinstance(value, BytesAttr) else None


def signed(value: int, width: int) -> int:
    half = 1 << width - 1
    return (value + half) % (2 * half) - half


def _spell_element(bits: int, type: Attribute) -> str:
    if isinstance(type, ComplexType):
        parts = (_spell_element(part, type.element_type) for part in split_complex(bits, type))
        return f"({', '.join(parts)})"
    if type.name in FORMATS:
        return f"0x{bits:X}"
    width = bit_width(type) or 1
    if width == 1:
        return ("false", "true")[bits]
    is_unsigned = isinstance(type, IntegerType) and type.signedness.data is Signedness.UNSIGNED
    value = bits if is_unsigned else signed(bits, width)
    return str(value) if width <= 64 else f"{value:#x}"


class Float(NamedTuple):
    bits: int
    type: Attribute


class FloatLiteral(Literal[Float]):
    name = "float"

    def print_builtin(self, printer: Printer) -> None:
        printer.print_string(f"0x{self.data.bits:X} : {self.data.type}")


def packed_if_many(values: Sequence[int], type: Attribute) -> Sequence[int]:
    """So that equal constants have equal values, however each was written."""
    width = element_width(type)
    if width in CODES and len(values) >= LEAST_PACKED:
        return PackedBits(pack(f"<{len(values)}{CODES[width]}", *values), width)
    return tuple(values)


class Elements(NamedTuple):
    type: VectorType[Any] | TensorType[Any]
    # Each element's bits. A splat has one; a `dense_resource` has its blob's name instead.
    values: Sequence[int] | str

    @property
    def size(self) -> int:
        return prod(self.type.get_shape())


class DenseLiteral(Literal[Elements]):
    name = "dense"

    def print_builtin(self, printer: Printer) -> None:
        type, values = self.data
        if isinstance(values, str):
            printer.print_string("dense_resource<")
            printer.print_identifier_or_string_literal(values)
            printer.print_string(f"> : {type}")
            return
        items = [_spell_element(bits, type.element_type) for bits in values]
        for size in reversed(type.get_shape() if len(items) > 1 else ()):
            items = [f"[{', '.join(items[i : i + size])}]" for i in range(0, len(items), size)]
        printer.print_string(f"dense<{''.join(items)}> : {type}")


def unpack_elements(blob: bytes, type: Attribute, count: int) -> Sequence[int] | None:
    """The bits of `count` elements, or of one for all. None if the size fits neither."""
    width = element_width(type) or 8
    size = (width + 7) // 8
    if width == 1 and len(blob) != count:  # MLIR 22 packs booleans; 24 gives each a byte
        if len(blob) == (count + 7) // 8:
            return tuple(blob[index >> 3] >> (index & 7) & 1 for index in range(count))
        return (blob[0] & 1,) if blob in (b"\x00", b"\x01", b"\xff") else None
    if len(blob) not in (size, size * count):
        return None
    if width in CODES and len(blob) >= size * LEAST_PACKED:
        return PackedBits(blob, width)
    mask = (1 << width) - 1
    starts = range(0, len(blob), size)
    return tuple(int.from_bytes(blob[at : at + size], "little") & mask for at in starts)


class DistinctAttr(Literal[int]):
    """`distinct[3]<>`: equal only to the attributes of its file that have the same number."""

    name = "distinct"

    def print_builtin(self, printer: Printer) -> None:
        printer.print_string(f"distinct[{self.data}]<>")


class ForeignAttr(Literal[str]):
    """Another dialect's attribute, as it was written. It means nothing to LLVM."""

    name = "foreign"

    def print_builtin(self, printer: Printer) -> None:
        printer.print_string(self.data)


class ForeignType(ForeignAttr, TypeAttribute, MemRefElementTypeInterface):
    """Another dialect's type, as it was written."""
