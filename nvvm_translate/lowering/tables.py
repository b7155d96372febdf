"""Large arrays of numbers, which are written into the output after LLVM has printed it.

LLVM would make an object of each element only to print it again, and finds nothing in one to check.
So it verifies the global with a marked stand-in for its initialiser.
"""

import re
import struct
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import compress
from operator import eq

from xdsl.ir import Attribute

from xdsl_nvvm.literals import DenseLiteral
from xdsl_nvvm.packed_bits import CODES, PackedBits
from xdsl_nvvm.types import ArrayType, is_float, is_integer

from ..backend import verify_and_print
from ..memo import Memo
from ..strings import quoted
from .constants import ZERO, dense_values, scalar_speller
from .llvm_syntax import type_text
from .scope import ModuleScope, Table

STAND_IN = "poison"
_MARKED = re.compile(rf'{STAND_IN}((?:, section "[^"]*")?), partition "table"')
_UNUSUAL, _WIDTH = re.compile(" (?:0|[7F]FF)"), len(" 0123456789ABCDEF")
_CHUNK = 1 << 16  # elements that are spelled at a time


def mark_table(value: Attribute | None, type: Attribute, scope: ModuleScope) -> str | None:
    """If this initialiser is a table, adds it to the scope's, and returns a clause to mark it."""
    if not (isinstance(value, DenseLiteral) and isinstance(type, ArrayType) and Memo.is_enabled):
        return None
    element, count = type, 1
    while isinstance(element, ArrayType):
        count, element = count * element.data.size, element.data.element
    if (element, count) != (value.data.type.element_type, value.data.size):
        return None
    values = dense_values(value, lambda: scope)
    if not (is_integer(element) or is_float(element)) or not isinstance(values, PackedBits):
        return None
    if _is_zero(values):
        return None
    scope.tables.append(Table(type, element, values))
    return 'partition "table"'


def with_tables(printed: str, tables: Sequence[Table]) -> bytes:
    """As bytes, since an output that may be vast should not be held twice."""
    output, position = BytesIO(), 0
    for mark, table in zip(_MARKED.finditer(printed), tables, strict=True):
        output.write(printed[position : mark.start()].encode())
        output.writelines(map(str.encode, _pieces(*table)))
        output.write(mark[1].encode())
        position = mark.end()
    output.write(printed[position:].encode())
    return output.getvalue()


def _is_zero(values: PackedBits) -> bool:
    return values.data.count(0) == len(values.data)


def _pieces(type: ArrayType, element: Attribute, values: PackedBits) -> Iterator[str]:
    """What LLVM would print."""
    sizes, inner = [type.data.size], type.data.element
    while isinstance(inner, ArrayType):
        sizes, inner = [*sizes, inner.data.size], inner.data.element
    step = max(_CHUNK // (len(values) // sizes[0]), 1) * (len(values) // sizes[0])
    is_string = values.width == 8 and len(sizes) == 1
    yield 'c"' if is_string else "["
    for start in range(0, len(values), step):
        chunk = values[start : start + step]
        if is_string:
            yield _escaped(chunk.data)
        else:
            yield ", " * bool(start) + _members(sizes[1:], chunk, element)
    yield '"' if is_string else "]"


def _members(sizes: list[int], values: PackedBits, element: Attribute) -> str:
    """These values as a list, with types, of arrays that have these sizes."""
    texts, name, width = _scalars(values, element), type_text(element), values.width // 8
    for depth, length in enumerate(reversed(sizes)):
        starts = range(0, len(texts), length)
        if values.width == 8 and not depth:
            rows = [f'c"{_escaped(values.data[at : at + length])}"' for at in starts]
        else:
            rows = [f"[{name} {f', {name} '.join(texts[at : at + length])}]" for at in starts]
        width, name = width * length, f"[{length} x {name}]"
        zero = bytes(width)
        texts = [ZERO if values.data.startswith(zero, i * width) else r for i, r in enumerate(rows)]
    return f"{name} {f', {name} '.join(texts)}"


def _escaped(data: bytes) -> str:
    return quoted(data)[1:-1].replace("\\5C", "\\\\")


def _scalars(values: PackedBits, type: Attribute) -> list[str]:
    if is_integer(type):
        return list(map(str, values.view(CODES[values.width].lower())))
    spell = scalar_speller(type, type)
    if values.width == 16:
        return list(map(spell, values))
    # LLVM prints the bits of the equal double, unless six decimal digits are exact.
    numbers = values.view("f" if values.width == 32 else "d").tolist()
    bits = struct.pack(f">{len(numbers)}d", *numbers).hex(" ", 8).upper()
    texts = f"0x{bits.replace(' ', ' 0x')}".split()
    # It is asked about each that may be so, each NaN, and each whose bits start with a zero.
    rounded = map(float, ("%.5e " * len(numbers) % tuple(numbers)).split())
    asked = list(compress(range(len(numbers)), map(eq, rounded, numbers, strict=True)))
    asked += [found.start() // _WIDTH for found in _UNUSUAL.finditer(f" {bits}")]
    each = values.view()
    answers = _as_llvm_prints({each[index] for index in asked}, type)
    for index in asked:
        texts[index] = answers[each[index]]
    return texts


def _as_llvm_prints(distinct: set[int], type: Attribute) -> dict[int, str]:
    """After a first element of 1, since LLVM has a shorter way to print nothing but zeros."""
    if not distinct:
        return {}
    name, listed = type_text(type), [1, *distinct]
    elements = ", ".join(f"{name} {text}" for text in map(scalar_speller(type, type), listed))
    printed = verify_and_print(f"@g = global [{len(listed)} x {name}] [{elements}]")
    return dict(zip(listed, re.findall(rf"{name} ([^],]+)", printed), strict=True))
