"""Floating-point formats, handled as bits so that no NaN payload or rounding is left to Python."""

import math
from typing import NamedTuple

_LARGEST_POWER_OF_TEN = 5000  # an f128 reaches neither it nor its inverse


class FloatFormat(NamedTuple):
    width: int
    fraction_bits: int
    bias: int
    largest: int  # the bits of the largest finite value
    signed_zero: bool = True

    def encode(self, text: str) -> int | None:
        """The bits of the number nearest to a decimal, ties to even. None if it is too large."""
        rounded = self._round_through_double(text) or self._round_exactly(text)
        if rounded is None:
            return None
        sign, (exponent, significand) = int(text.startswith("-")), rounded
        bits = (exponent + self.bias - 1 << self.fraction_bits) + significand
        if bits > self.largest:
            return None
        if self.width == 80:  # x87 stores the leading bit that the others imply
            field = bits >> 63
            bits = field << 64 | bool(field) << 63 | bits & (1 << 63) - 1
        return bits | (sign if bits or self.signed_zero else 0) << self.width - 1

    def _round_through_double(self, text: str) -> tuple[int, int] | None:
        """The exponent and the significand, unless a double has too few digits to decide them."""
        value = abs(float(text))
        if self.width > 64 or math.isinf(value):
            return None
        exponent = max(math.frexp(value)[1] - 1 if value else -self.bias, 1 - self.bias)
        scaled = math.ldexp(value, self.fraction_bits - exponent)
        return None if scaled % 1 == 0.5 else (exponent, round(scaled))

    def _round_exactly(self, text: str) -> tuple[int, int] | None:
        from decimal import Decimal
        from fractions import Fraction

        has_vast_exponent = len(text.lower().partition("e")[2]) > 9
        decimal = Decimal(float(text) if has_vast_exponent else text).copy_abs()
        if not decimal or decimal.is_infinite() or abs(decimal.adjusted()) > _LARGEST_POWER_OF_TEN:
            return None if decimal > 1 else (1 - self.bias, 0)
        value = Fraction(decimal)
        exponent = value.numerator.bit_length() - value.denominator.bit_length()
        exponent = max(exponent - (value < Fraction(2) ** exponent), 1 - self.bias)
        return exponent, round(value * Fraction(2) ** (self.fraction_bits - exponent))


def _ieee(width: int, exponent_bits: int, fraction_bits: int) -> FloatFormat:
    infinity = (1 << exponent_bits) - 1 << fraction_bits
    return FloatFormat(width, fraction_bits, (1 << exponent_bits - 1) - 1, infinity - 1)


FORMATS = {
    "f16": _ieee(16, 5, 10),
    "bf16": _ieee(16, 8, 7),
    "f32": _ieee(32, 8, 23),
    "f64": _ieee(64, 11, 52),
    "f80": _ieee(80, 15, 63),
    "f128": _ieee(128, 15, 112),
    "tf32": _ieee(19, 8, 10),
    "f8E5M2": _ieee(8, 5, 2),
    "f8E4M3": _ieee(8, 4, 3),
    "f8E3M4": _ieee(8, 3, 4),
    "f8E4M3FN": FloatFormat(8, 3, 7, 0x7E),
    "f8E5M2FNUZ": FloatFormat(8, 2, 16, 0x7F, signed_zero=False),
    "f8E4M3FNUZ": FloatFormat(8, 3, 8, 0x7F, signed_zero=False),
    "f8E4M3B11FNUZ": FloatFormat(8, 3, 11, 0x7F, signed_zero=False),
    "f6E2M3FN": FloatFormat(6, 3, 1, 0x1F),
    "f6E3M2FN": FloatFormat(6, 2, 3, 0x1F),
    "f4E2M1FN": FloatFormat(4, 1, 1, 0x7),
    # Powers of two only, with no sign and no zero.
    "f8E8M0FNU": FloatFormat(8, 0, 127, 0xFE),
}


def encode_float(text: str, type_name: str) -> int | None:
    if type_name == "f8E8M0FNU":
        fraction, exponent = math.frexp(float(text))
        bits = exponent + 126 + (fraction >= 0.75)
        return bits if 0 < fraction < 1 and 0 <= bits <= 0xFE else None
    return FORMATS[type_name].encode(text)
