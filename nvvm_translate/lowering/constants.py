"""Literals as LLVM constants, exact to the bit. Raises `VerifyException` where one does not fit."""

import struct
from collections.abc import Callable, Sequence
from math import prod

from xdsl.dialects.builtin import (
    ArrayAttr,
    ComplexType,
    IndexType,
    IntegerAttr,
    IntegerType,
    Signedness,
    SignednessAttr,
    SymbolRefAttr,
    TensorType,
    VectorType,
    i8,
)
from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.constraints import require
from xdsl_nvvm.floats import FORMATS
from xdsl_nvvm.literals import (
    DenseLiteral,
    Elements,
    Float,
    FloatLiteral,
    bit_width,
    signed,
    split_complex,
    string_bytes,
    unpack_elements,
)
from xdsl_nvvm.llvm.attributes import FillerAttr
from xdsl_nvvm.types import ArrayType, StructType, is_float, is_pointer, is_scalable, struct_fields

from ..limits import MAX_CONSTANT_ELEMENTS
from ..strings import quoted
from .llvm_syntax import braced, type_text
from .scope import ModuleScope

ZERO = "zeroinitializer"
_DECIMAL_BITS = 4096  # wider integers are written in hex, which takes linear time


def constant_text(value: Attribute, type: Attribute, scope: Callable[[], ModuleScope]) -> str:
    """`scope` is called only for a constant that refers to a symbol or a resource."""
    if isinstance(value, IntegerAttr):
        width = bit_width(value.type) or 1
        return scalar_speller(value.type, type)(value.value.data % (1 << width))
    if isinstance(value, FloatLiteral):
        return scalar_speller(value.data.type, type)(value.data.bits)
    if isinstance(value, DenseLiteral):
        return _dense_text(value, type, scope)
    if isinstance(value, FillerAttr):
        return ZERO if value.name == "llvm.zero" else value.name.removeprefix("llvm.")
    if isinstance(value, SymbolRefAttr) and is_pointer(type):
        return scope().address_of(value, type)
    if isinstance(value, ArrayAttr):
        members = member_types(type)
        require(not is_scalable(type), "a scalable vector's elements cannot be listed")
        if len(members) != len(value):
            raise VerifyException(f"the constant has {len(value)} elements, but its type is {type}")
        texts = [constant_text(v, member, scope) for v, member in zip(value, members, strict=True)]
        return aggregate_text(type, texts)
    if (data := string_bytes(value)) is not None:
        if not isinstance(type, ArrayType) or type.data != (len(data), i8):
            raise VerifyException(f"the string's type is !llvm.array<{len(data)} x i8>, not {type}")
        return f"c{quoted(data)}"
    raise VerifyException(f"a constant of type {type} cannot be a {value.name} attribute")


def constant_members(
    value: Attribute, type: Attribute, scope: Callable[[], ModuleScope]
) -> list[Attribute] | None:
    """The literal for each member of an array or a struct. None if `value` does not list them."""
    if isinstance(value, ArrayAttr):
        return list(value.data)
    if (data := string_bytes(value)) is not None:
        return [IntegerAttr(signed(byte, 8), i8) for byte in data]
    if not isinstance(value, DenseLiteral) or not isinstance(type, ArrayType) or not type.data.size:
        return None
    element, values = value.data.type.element_type, dense_values(value, scope)
    row = value.data.size // type.data.size
    starts = range(0, len(values), row) if row else ()
    rows = [values[start : start + row] for start in starts]
    members = [_literal(element, row, bits, type.data.element) for bits in rows]
    return members * type.data.size if len(values) == 1 else members


def _literal(element: Attribute, count: int, values: Sequence[int], type: Attribute) -> Attribute:
    """A part of a dense constant, as a literal of `type`."""
    if _layer(type):
        return DenseLiteral(Elements(TensorType(element, [count]), values))
    if isinstance(element, ComplexType):
        parts = split_complex(values[0], element)
        return ArrayAttr(_literal(element.element_type, 1, [part], element) for part in parts)
    if isinstance(element, IntegerType | IndexType):
        unsigned = getattr(element, "signedness", None) == SignednessAttr(Signedness.UNSIGNED)
        return IntegerAttr(
            values[0] if unsigned else signed(values[0], bit_width(element) or 1), element
        )
    return FloatLiteral(Float(values[0], element))


def member_types(type: Attribute) -> Sequence[Attribute]:
    if (fields := struct_fields(type)) is not None:
        return fields
    layer = _layer(type)
    if layer is None:
        raise VerifyException(f"the constant is a list, but its type {type} has no elements")
    _require_small(layer[0])
    return [layer[1]] * layer[0]


def aggregate_text(type: Attribute, members: Sequence[str]) -> str:
    if isinstance(type, StructType):
        pairs = zip(type.data.fields or (), members, strict=True)
        return braced(", ".join(f"{type_text(t)} {text}" for t, text in pairs), type.data.packed)
    layer = _layer(type)
    assert layer is not None
    if not members:
        return ZERO
    element = type_text(layer[1])
    opening, closing = "[]" if isinstance(type, ArrayType) else "<>"
    return f"{opening}{element} {f', {element} '.join(members)}{closing}"


def _layer(type: Attribute) -> tuple[int, Attribute] | None:
    """The length and the element type of an array or a vector."""
    if isinstance(type, VectorType):
        return type.get_shape()[0], type.element_type
    return type.data if isinstance(type, ArrayType) else None


def _require_small(count: int) -> None:
    require(
        count <= MAX_CONSTANT_ELEMENTS,
        f"the constant is too large to write out: {count:,} elements, of at most "
        f"{MAX_CONSTANT_ELEMENTS:,} (all zeros may be any size)",
    )


def dense_values(value: DenseLiteral, scope: Callable[[], ModuleScope]) -> Sequence[int]:
    (type, name), count = value.data, value.data.size
    if not isinstance(name, str):
        return name
    blob = scope().resources.get(name)
    if blob is None:
        hint = "; it was elided when the file was printed" * (name == "__elided__")
        raise VerifyException(f"the file does not define the resource '{name}'{hint}")
    values = unpack_elements(blob, type.element_type, count) or ()
    require(len(values) == count, f"the resource '{name}' does not hold {count} elements")
    return values


def _dense_text(value: DenseLiteral, type: Attribute, scope: Callable[[], ModuleScope]) -> str:
    own_type = value.data.type
    layers: list[tuple[int, Attribute]] = []
    scalar = type
    while layer := _layer(scalar):
        layers.append((layer[0], scalar))
        scalar = layer[1]
    if not layers:
        raise VerifyException(f"the constant's type {own_type} is not {type}, nor an array of it")
    count = prod(size for size, _ in layers)
    if count != value.data.size:
        raise VerifyException(
            f"the constant has {value.data.size} elements, but {type} has {count}"
        )
    values = dense_values(value, scope)
    spell = _element_speller(own_type.element_type, scalar)
    if not any(values) or not count:
        return ZERO
    if len(values) == 1:
        size, outermost = layers[-1]
        if isinstance(outermost, VectorType) and outermost.get_num_scalable_dims():
            require(len(layers) == 1, "an array of scalable vectors cannot be a constant")
            return f"splat ({type_text(scalar)} {spell(values[0])})"
        _require_small(count)
    require(not is_scalable(type), "a scalable vector's elements cannot be listed")
    spelled = {bits: spell(bits) for bits in set(values)}
    texts = [spelled[bits] for bits in values]
    for size, layer_type in reversed(layers):
        rows = [texts * size] if len(texts) == 1 else _rows(texts, size)
        texts = [aggregate_text(layer_type, row) for row in rows]
    return texts[0]


def _rows(texts: list[str], size: int) -> list[list[str]]:
    return [texts[start : start + size] for start in range(0, len(texts), size)]


def _element_speller(own: Attribute, type: Attribute) -> Callable[[int], str]:
    if is_float(own) and own != type:
        raise VerifyException(f"the elements have the type {own}, not {type}")
    if not isinstance(own, ComplexType):
        return scalar_speller(own, type)
    part = own.element_type
    if struct_fields(type) != (part, part):
        raise VerifyException(f"an element of type {own} is a struct of two {part}, not {type}")
    spell = scalar_speller(part, part)
    return lambda bits: aggregate_text(type, [spell(each) for each in split_complex(bits, own)])


def scalar_speller(own: Attribute, type: Attribute) -> Callable[[int], str]:
    """From the bits of a literal of type `own` to a constant of `type`."""
    if is_float(type) and own == type:
        return _FLOAT_SPELLERS[type.name]
    own_width, is_integer = bit_width(own) or 1, isinstance(type, IntegerType)
    # A float of a kind that LLVM lacks is carried by an integer of its width.
    if not is_integer or (own.name in FORMATS and own_width != bit_width(type)):
        raise VerifyException(f"a constant of type {own} cannot have the type {type}")
    width = bit_width(type) or 1
    unsigned = isinstance(own, IntegerType) and own.signedness.data is Signedness.UNSIGNED

    def spell(bits: int) -> str:
        value = bits if unsigned or own_width == 1 else signed(bits, own_width)
        if not -(1 << width - 1) <= value < 1 << width:
            shown = value if own_width <= _DECIMAL_BITS else "given"
            raise VerifyException(f"the constant {shown} does not fit in {type}")
        return f"u0x{value % (1 << width):X}" if value.bit_length() > _DECIMAL_BITS else str(value)

    return spell


def _single(bits: int) -> str:
    """LLVM writes a float as the double of equal value. A NaN is widened by hand, to keep it."""
    if bits >> 23 & 0xFF == 0xFF:
        return f"0x{bits >> 31 << 63 | 0x7FF << 52 | (bits & 0x7FFFFF) << 29:016X}"
    return "0x" + struct.pack(">d", *struct.unpack(">f", bits.to_bytes(4))).hex()


_FLOAT_SPELLERS: dict[str, Callable[[int], str]] = {
    "f16": "0xH{:04X}".format,
    "bf16": "0xR{:04X}".format,
    "f32": _single,
    "f64": "0x{:016X}".format,
    "f80": "0xK{:020X}".format,
    "f128": lambda bits: f"0xL{bits % (1 << 64):016X}{bits >> 64:016X}",
}


def integer_value(text: str, type: Attribute) -> int | None:
    """What an integer constant's text means: signed, except that true is 1."""
    number = {"true": "1", "false": "0", ZERO: "0"}.get(text, text)
    if not isinstance(type, IntegerType) or not number.lstrip("-").isdigit():
        return None
    return int(number) & 1 if type.bitwidth == 1 else signed(int(number), type.bitwidth)
