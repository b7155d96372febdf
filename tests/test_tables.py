"""Large dense constants take a short cut past the parser and LLVM's printer, to the same bytes."""

import struct
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nvvm_translate import TranslationError, memo, translate
from nvvm_translate.lowering import tables
from nvvm_translate.reading import literals

SHAPES = st.sampled_from([(1024,), (1500,), (2, 600), (256, 4), (2, 2, 300)])
WIDTHS = {"i8": 8, "i16": 16, "i32": 32, "i64": 64, "f16": 16, "bf16": 16, "f32": 32, "f64": 64}
DECIMALS = st.floats(allow_nan=False, allow_infinity=False, width=32).map("{:e}".format)
ODD_NUMBERS = """
    0 -0 0.0 -0.0 1. 1e3 007 255 -128 256 1.0e-6 0.1 1.0e-45 1.0e39 1.0e999 65520.0 16777217.0
    4.9e-324 1.00000005960464477539062500001 0x7F 4294967295 true [1] 1.5.2
"""


def table(data, type, shape, clauses=""):
    array = "".join(f"!llvm.array<{size} x " for size in shape) + type + ">" * len(shape)
    tensor = f"tensor<{'x'.join(map(str, shape))}x{type}>"
    return f"llvm.mlir.global @g(dense<{data}> : {tensor}) {clauses} : {array}\n"


def filled(few, shape):
    """Runs of each, so that some rows have nothing else."""
    count = prod(shape)
    return [few[index * len(few) // count] for index in range(count)]


def outcome(source):
    try:
        return translate(source)
    except TranslationError as error:
        return str(error)


def assert_same_without_short_cuts(source):
    with memo.disabled():
        expected = outcome(source)
    assert outcome(source) == expected


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from([*WIDTHS, "ui8", "si8"]),
    SHAPES,
    st.lists(DECIMALS, min_size=1, max_size=9) | st.lists(st.integers(-99, 99), min_size=1),
    st.lists(st.sampled_from(ODD_NUMBERS.split()), max_size=1),
)
def test_a_list_of_numbers(type, shape, plain, odd):
    rows = list(map(str, filled(plain + odd, shape)))
    for size in reversed(shape):
        rows = [f"[{', '.join(rows[at : at + size])}]" for at in range(0, len(rows), size)]
    assert_same_without_short_cuts(table(rows[0], type, shape))


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(list(WIDTHS)), SHAPES, st.data())
def test_hex_data(type, shape, data):
    size = WIDTHS[type] // 8
    floats = st.floats(width=32) | st.sampled_from([1e-6, 0.1, 0.5, 1234567.0, 5e-324])
    special = floats.map(lambda number: struct.pack("<d" if size == 8 else "<f", number)[-size:])
    patterns = st.sampled_from([bytes(size), b"\\" * size, b"\x01\x00\x80\x7f" * 2]).map(
        lambda b: b[:size]
    )
    few = data.draw(
        st.lists(st.binary(min_size=size, max_size=size) | special | patterns, min_size=1)
    )
    clauses = data.draw(
        st.sampled_from(["", '{section = "s", alignment = 8}', "{addr_space = 3 : i32}"])
    )
    source = table(f'"0x{b"".join(filled(few, shape)).hex()}"', type, shape, clauses)
    assert_same_without_short_cuts(source + source.replace("@g", "@h"))


def test_the_short_cuts_are_taken_in_any_number_of_chunks(monkeypatch):
    source = table(str([[i + 0.25, 0.5] for i in range(600)]), "f32", (600, 2))
    with memo.disabled():
        expected = translate(source), translate(source, emit="ptx", chip="sm_80")
    monkeypatch.delattr(literals, "_parse_rows")
    monkeypatch.delattr("nvvm_translate.lowering.constants._dense_text")
    monkeypatch.setattr(tables, "_CHUNK", 7)
    with pytest.warns(match="no kernel"):
        assert (translate(source), translate(source, emit="ptx", chip="sm_80")) == expected
