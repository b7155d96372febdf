"""The types that cases are enumerated over, and the edge values of each."""

import re
from functools import cache
from typing import NamedTuple

from .floats import FORMATS
from .instructions import signed


class Type(NamedTuple):
    element: str
    length: int = 0  # of a vector

    def __str__(self):
        return f"vector<{self.length}x{self.element}>" if self.length else self.element

    @property
    def format(self):
        return FORMATS.get(self.element)

    @property
    def width(self):
        """Of an element."""
        return self.format.width if self.format else int(self.element[1:])

    @property
    def lanes(self):
        return self.length or 1

    def of(self, element):
        return self._replace(element=element)

    def pack(self, elements):
        return sum(bits << index * self.width for index, bits in enumerate(elements))

    def unpack(self, bits):
        return [bits >> index * self.width & (1 << self.width) - 1 for index in range(self.lanes)]

    def number(self, bits):
        """An element's value. That of an integer is signed."""
        return self.format.value(bits) if self.format else signed(bits, self.width)


def types(names):
    found = (re.fullmatch(r"(?:(\d+)x)?(\w+)", name) for name in names.split())
    return [Type(each[2], int(each[1] or 0)) for each in found]


INTEGERS = types("i1 i4 i8 i16 i24 i32 i48 i64 i128")
FLOATS = types("f16 bf16 f32 f64")
INTEGER_VECTORS = types("4xi1 2xi8 4xi8 2xi16 2xi32 3xi32")
FLOAT_VECTORS = types("2xf16 2xbf16 2xf32 3xf32 2xf64")
ALL_INTEGERS, ALL_FLOATS = INTEGERS + INTEGER_VECTORS, FLOATS + FLOAT_VECTORS


@cache
def edge_values(element):
    """As bits: zero, signs, extremes, halves, NaN and denormals."""
    type = Type(element)
    width, format = type.width, type.format
    if not format:
        top, pattern = 1 << width - 1, 0x9E3779B97F4A7C15F39CC0605CEDC835
        numbers = (0, 1, -1, 2, -2, 3, 7, width - 1, top, top - 1, top + 1, pattern, pattern >> 67)
        # Converted to a narrower float, these are just above a tie.
        ties = ((top >> 1) + (top >> bits + 1) + 1 for bits in (8, 11, 24))
        return list(dict.fromkeys(number % (1 << width) for number in (*numbers, *ties)))
    numbers = (0.0, 1.0, 0.5, 1.5, 2.5, 3.0, 0.1, 100.75, 255.0, 3e4, 2.0**31, 1e10, 2.0**63, 1e30)
    near_ties = (1 + 2.0**-bits + 2.0**-40 for bits in (8, 11, 24))
    smallest_normal, below_half = 1 << format.fraction, format.bits(0.5) - 1
    positive = [*map(format.bits, (*numbers, *near_ties)), 1, smallest_normal - 1, smallest_normal]
    positive += [below_half, format.infinity - 1, format.infinity]
    return list(dict.fromkeys([*positive, *(bits | format.sign for bits in positive), format.nan]))
