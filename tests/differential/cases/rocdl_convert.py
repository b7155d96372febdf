"""Conversions to and from 8-, 6- and 4-bit floats."""

from itertools import product

from ..case import Constant
from ._rocdl import op, vector, words

WIDE = ("f32", "f16", "bf16")


def unscaled():
    yield op("cvt.pkrtz", ["f32", "f32"], "vector<2xf16>")
    byte, half = Constant(3), Constant(1, "i1")
    for fp8 in ("fp8", "bf8"):
        yield op(f"cvt.f32.{fp8}", ["i32"], "f32", byteSel=3)
        yield op(f"cvt.pk.f32.{fp8}", ["i32"], "vector<2xf32>", wordSel=True)
        yield op(f"cvt.pk.{fp8}.f32", ["f32", "f32", "i32"], "i32", wordSel=True)
        yield op(f"cvt.sr.{fp8}.f32", ["f32", "i32", "i32"], "i32", byteSel=1)
        yield op(f"cvt.f32.{fp8}", ["i32"], "f32")
        yield op(f"cvt.f32.{fp8}", ["i32", byte], "f32", only=20)
        yield op(f"cvt.pk.{fp8}.f32", ["f32", "f32", "i32", half], "i32", only=20)
        yield op(f"cvt.sr.{fp8}.f32", ["f32", "i32", "i32", byte], "i32", only=20)


def scaled_singles():
    for fp8 in ("fp8", "bf8"):
        yield op(f"cvt.scalef32.f32.{fp8}", ["i32", "f32"], "f32", srcSelIndex=2)
        pair, selectors = vector(2, "f16"), {"srcSelIndex": 3, "dstLoHiSel": True}
        yield op(f"cvt.scalef32.f16.{fp8}", [pair, "i32", "f32"], pair, **selectors)
        for wide in WIDE:
            operands = ["i32", wide, "i32", "f32"]
            yield op(f"cvt.scalef32.sr.{fp8}.{wide}", operands, "i32", dstSelIndex=1)


def scaled_pairs():
    name = "cvt.scalef32.pk.{}.{}".format
    for narrow, wide in product(("fp8", "bf8", "fp4"), WIDE):
        part, select, old, pair = "LoHiSel", True, "vector<2xi16>", vector(2, wide)
        if narrow == "fp4":
            part, select, old = "SelIndex", 2, "i32"
            yield op(
                f"cvt.scalef32.sr.pk.fp4.{wide}", [old, pair, "i32", "f32"], old, dstSelIndex=3
            )
        yield op(name(wide, narrow), ["i32", "f32"], pair, **{f"src{part}": select})
        sources = ["f32", "f32"] if wide == "f32" else [pair]
        yield op(name(narrow, wide), [old, *sources, "f32"], old, **{f"dst{part}": select})


def scaled_blocks():
    for narrow, wide in product(("fp8", "bf8", "fp6", "bf6", "fp4"), WIDE):
        count, size = {"8": (8, 2), "6": (16, 3), "4": (8, 1)}[narrow[-1]]
        packed, unpacked = words(size), vector(count, wide)
        yield op(f"cvt.scale.pk{count}.{wide}.{narrow}", [packed, "i32"], unpacked, scaleSel=1)
        yield op(f"cvt.scalef32.pk{count}.{narrow}.{wide}", [unpacked, "f32"], packed)
        yield op(f"cvt.scalef32.sr.pk{count}.{narrow}.{wide}", [unpacked, "i32", "f32"], packed)
    for narrow in ("fp6", "bf6"):
        packed, half = words(6), vector(16, "f32")
        yield op(f"cvt.scalef32.2xpk16.{narrow}.f32", [half, half, "f32"], packed)
        for wide in WIDE:
            unpacked = vector(32, wide)
            yield op(f"cvt.scalef32.pk32.{wide}.{narrow}", [packed, "f32"], unpacked)
            yield op(f"cvt.scalef32.pk32.{narrow}.{wide}", [unpacked, "f32"], packed)
            yield op(f"cvt.scalef32.sr.pk32.{narrow}.{wide}", [unpacked, "i32", "f32"], packed)
            yield op(f"cvt.scalef32.pk32.{wide}.{narrow}", [words(3), "f32"], unpacked)


def cases():
    for family in (unscaled, scaled_singles, scaled_pairs, scaled_blocks):
        yield from family()
