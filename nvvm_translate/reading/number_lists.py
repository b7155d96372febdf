"""Reading a long list of plain decimals at once, since a token at a time would take minutes.

Nested lists of such numbers are JSON. Whatever is less plain is left to the parser, as are errors.
"""

import re
import struct
from contextlib import suppress
from itertools import chain
from typing import Any

from xdsl.dialects.builtin import IntegerType, Signedness
from xdsl.ir import Attribute

from xdsl_nvvm.packed_bits import CODES, FLOAT_CODES, LEAST_PACKED, PackedBits

guess_list = re.compile(rf"\[[-+0-9.eE, \n\t\[\]]{{{2 * LEAST_PACKED},}}+(?=>)").match
_NUDGES = (1 + 2**-52, 1 - 2**-52)


def read_list(text: str, element: Attribute, shape: tuple[int, ...]) -> PackedBits | None:
    import json  # which few inputs need

    with suppress(ValueError, TypeError, OverflowError, RecursionError, struct.error):
        numbers: list[Any] = [json.loads(text)]
        for size in shape:
            if set(map(len, numbers)) != {size}:
                return None
            numbers = list(chain.from_iterable(numbers))
        if len(numbers) < LEAST_PACKED:
            return None
        if element.name in FLOAT_CODES and text.count(".") == len(numbers):
            return _pack_floats(numbers, FLOAT_CODES[element.name])
        if isinstance(element, IntegerType) and element.bitwidth in CODES:
            code, sign = CODES[element.bitwidth], element.signedness.data
            is_signed = sign is Signedness.SIGNED or (sign is Signedness.SIGNLESS and "-" in text)
            return _pack(numbers, code.lower() if is_signed else code)
    return None


def _pack(numbers: list[Any], code: str) -> PackedBits:
    return PackedBits(struct.pack(f"<{len(numbers)}{code}", *numbers), 8 * struct.calcsize(code))


def _pack_floats(numbers: list[float], code: str) -> PackedBits | None:
    if float("inf") in (max(numbers), -min(numbers)):
        return None
    if code == "d":
        return _pack(numbers, code)
    # Each is a double by now. Rounding it again is right unless it lies on a tie, and then its two
    # neighbours round differently.
    above, below = (_pack(list(map(nudge.__mul__, numbers)), code) for nudge in _NUDGES)
    return above if above == below else None
