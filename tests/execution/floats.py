"""Floats as bits, with exact arithmetic and one rounding."""

import math
from fractions import Fraction
from typing import NamedTuple


class Format(NamedTuple):
    width: int
    fraction: int

    @property
    def sign(self):
        return 1 << self.width - 1

    @property
    def infinity(self):
        return self.sign - (1 << self.fraction)

    @property
    def nan(self):
        return self.sign - 1

    @property
    def bias(self):
        return (1 << self.width - self.fraction - 2) - 1

    def value(self, bits):
        """As a Python float, which holds each of these formats exactly."""
        magnitude, sign = bits & self.sign - 1, -1.0 if bits & self.sign else 1.0
        if magnitude >= self.infinity:
            return math.copysign(math.inf if magnitude == self.infinity else math.nan, sign)
        exponent = max(magnitude >> self.fraction, 1)
        significand = magnitude - (exponent - 1 << self.fraction)
        return sign * math.ldexp(significand, exponent - self.bias - self.fraction)

    def bits(self, value, mode="rn"):
        """`value` is a float, an integer or a fraction."""
        if value != value:
            return self.nan
        is_negative = value < 0 or (value == 0 and math.copysign(1, value) < 0)
        sign = self.sign * is_negative
        if value in (0, math.inf, -math.inf):
            return sign | (self.infinity if value else 0)
        magnitude = abs(Fraction(value))
        exponent = magnitude.numerator.bit_length() - magnitude.denominator.bit_length()
        exponent = max(exponent - (magnitude < Fraction(2) ** exponent), 1 - self.bias)
        away = "rm" if is_negative else "rp"
        rounded = round if mode == "rn" else math.ceil if mode == away else math.floor
        significand = rounded(magnitude / Fraction(2) ** (exponent - self.fraction))
        bits = (exponent + self.bias - 1 << self.fraction) + significand
        return sign | min(bits, self.infinity - (rounded is math.floor))

    def flushed(self, bits):
        return bits if bits & self.infinity else bits & self.sign


FORMATS = {
    "f16": Format(16, 10),
    "bf16": Format(16, 7),
    "f32": Format(32, 23),
    "f64": Format(64, 52),
}


def fused(a, b, c, mode="rn"):
    """`a * b + c` without rounding. The mode decides only the sign of a sum that cancels."""
    if mode == "rm":
        return -fused(-a, b, -c)
    if not all(map(math.isfinite, (a, b))):
        return a * b + c
    if not math.isfinite(c):
        return c
    exact = Fraction(a) * Fraction(b) + Fraction(c)
    return exact or (a * b + c if c == 0 else 0.0)  # the sign of a zero


def quotient(a, b):
    if b == 0 and a == a:
        return math.nan if a == 0 else math.copysign(math.inf, a) * math.copysign(1, b)
    is_plain = a and math.isfinite(a) and math.isfinite(b)
    return Fraction(a) / Fraction(b) if is_plain else math.nan if b == 0 else a / b


def square_root(a):
    """Near enough to round as the exact root does."""
    if not 0 < a < math.inf:
        return a if a >= 0 else math.nan
    scaled = Fraction(a) * 4**700
    root = math.isqrt(int(scaled))
    return Fraction(2 * root + (root * root != scaled), 2**701)
