"""The fast path is only memoisation: no layout, naming or cache state changes a result."""

import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nvvm_translate import TranslationError, translate
from nvvm_translate.memo import TextMemo
from nvvm_translate.reading import shapes
from nvvm_translate.reading.statements import StatementParser

from .support import KERNELS, ROOT, function, refusal

PATHS = [*KERNELS, *sorted((ROOT / "tests/cases").glob("*.mlir"))]
PATHS += sorted((ROOT / "lit_tests/nvvm").glob("*.mlir"))
PARTS = [part for path in PATHS for part in path.read_text("utf-8-sig").split("// -----")]
SOURCES = [part for part in PARTS if len(part) < 17_000]
TOKEN = re.compile(r'//.*|@?"(?:[^"\\\n]|\\.)*"|\s+|[^\s"]+')
GAPS = [" ", "\n", "\r\n", "\t", "\n\n   ", ' // %x ^b loc(#l) "\n', "\n// } llvm.add\n"]


def outcome(source):
    try:
        return translate(source)
    except TranslationError as error:
        message = error.diagnostics[0].message
        assert "internal error" not in message
        return re.sub(r"[%^][\w.$-]+", "NAME", message)


def disguised(source, rng):
    """With other names for its values and blocks, and other space between some of its tokens."""
    rate, prefix = rng.choice((0, 0.01, 0.1, 0.9)), rng.choice(("", "x", "$a.-"))

    def replace(match):
        token = match[0]
        if token.isspace():
            return rng.choice(GAPS) if rng.random() < rate else token
        if token.startswith("//"):
            return ""
        return token if '"' in token else re.sub(r"([%^])", rf"\g<1>{prefix}", token)

    return TOKEN.sub(replace, source)


@settings(max_examples=250, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.integers(0, len(SOURCES) - 1), min_size=1, max_size=3), st.integers(), st.booleans()
)
def test_layout_names_order_and_cache_change_nothing(picks, seed, start_empty):
    rng, expected = random.Random(seed), {}
    for pick in picks:
        shapes.forget_shapes()
        expected[pick] = outcome(SOURCES[pick])
    if start_empty:
        shapes.forget_shapes()
    for pick in rng.sample(picks * 2, 2 * len(picks)):
        assert outcome(disguised(SOURCES[pick], rng)) == expected[pick]


def test_every_kernel_is_the_same_without_the_fast_path(monkeypatch):
    sources = [path.read_text() for path in KERNELS]
    expected = list(map(translate, sources))
    monkeypatch.setattr(StatementParser, "_at_start_of_line", lambda self: False)
    assert list(map(translate, sources)) == expected


def test_a_known_shape_is_not_parsed_again(monkeypatch):
    def source(n):
        return function(f"  %c = llvm.mlir.constant({n} : i32) : i32\n  %d = llvm.add %c, %c : i32")

    translate(source(1))
    monkeypatch.delattr(StatementParser, "_parse_statement")
    assert "add i32 77, 77" in translate(source(77))


def test_another_literal_is_checked_like_the_first():
    def source(n):
        return function(f"  %c = llvm.mlir.constant({n} : i8) : i8\n  %d = llvm.add %c, %c : i8")

    translate(source(1))
    assert "add i8 -1, -1" in translate(source(255))
    assert "does not fit" in refusal(source(256)).message


@pytest.mark.parametrize("type", ["f16", "bf16", "f32", "f64"])
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    st.floats(allow_nan=False, allow_infinity=False).map("{:e}".format)
    | st.sampled_from(
        ["-0.0", "1.", "7", "1e3", "0x3C00", "65520.0", "1.0e999", "1.5.2", "\u0663.0"]
    )
)
def test_another_float_means_what_it_would_on_its_own(type, number):
    def source(n):
        constant = f"  %c = llvm.mlir.constant({n} : {type}) : {type}"
        return function(f"{constant}\n  llvm.store %c, %p : {type}, !llvm.ptr", "%p: !llvm.ptr")

    shapes.forget_shapes()
    alone = outcome(source(number))
    shapes.forget_shapes()
    translate(source("2.5"))
    assert outcome(source(number)) == alone


def test_another_float_is_not_parsed_again(monkeypatch):
    def source(n):
        return function(f"  %c = llvm.mlir.constant({n} : f16) : f16\n  %d = llvm.fneg %c : f16")

    translate(source("2.5"))
    monkeypatch.delattr(StatementParser, "_parse_statement")
    assert "fneg half 0xHBE00" in translate(source("-1.5e+00"))


def test_a_record_means_what_its_aliases_do_in_this_file():
    def source(name):
        aliases = f'#f = #llvm.di_file<"{name}" in ".">\n#s = #llvm.di_subprogram<file = #f>\n'
        return aliases + "llvm.func @k() loc(fused<#s>[unknown])\n"

    for name in ("a.py", "b.py", "a.py", "#f>", "#s>"):
        assert f'filename: "{name}"' in translate(source(name))
    assert "undefined alias" in refusal(source("a.py").replace("#f =", "#g =")).message


def test_only_an_offset_stands_for_another_offset():
    custom = "  %g = llvm.getelementptr %p[{}] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr"
    generic = (
        '  %g = "llvm.getelementptr"(%p) <{{elem_type = !llvm.ptr, noWrapFlags = {} : i32, '
        "rawConstantIndices = array<i32: 0>}}> : (!llvm.ptr) -> !llvm.ptr"
    )
    for form, expected in ((custom, "ptr, ptr %0, i32 4"), (generic, "nuw ptr, ptr %0, i32 0")):
        translate(function(form.format(0), "%p: !llvm.ptr"))
        assert expected in translate(function(form.format(4), "%p: !llvm.ptr"))


def test_another_position_may_have_another_type():
    type = "!llvm.struct<(i32, f32)>"
    body = "  %a = llvm.extractvalue %s[{}] : " + type + "\n  %b = llvm.add %a, %a : i32"
    translate(function(body.format(0), f"%s: {type}"))
    assert "has the type f32" in refusal(function(body.format(1), f"%s: {type}")).message


def test_an_alias_means_something_else_in_another_file():
    for type, spelled in (("i32", "i32"), ("i64", "i64")):
        source = f"!t = {type}\n" + function("  %b = llvm.add %a, %a : !t", "%a: !t")
        assert f"add {spelled} %0, %0" in translate(source)


def test_an_operand_that_must_be_constant_is_checked_on_each_use():
    def source(n):
        return function(f"  %c = llvm.mlir.constant({n} : i32) : i32\n  nvvm.barrier id = %c")

    assert "(i32 15)" in translate(source(15))
    assert "not 16" in refusal(source(16)).message
    assert "(i32 3)" in translate(source(3))


def test_threads_share_a_cache_that_keeps_emptying(monkeypatch):
    sources = [path.read_text() for path in KERNELS[:12]] * 3
    expected = list(map(translate, sources))
    monkeypatch.setattr(TextMemo, "MAX_ENTRIES", 50)
    shapes.forget_shapes()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(translate, sources)) == expected
    assert len(shapes.KNOWN) <= 50 + 4


@pytest.mark.parametrize(
    ("valid", "invalid"),
    [
        ("nvvm.exit loc(#l)", "nvvm.exit loc(%a)"),
        ("nvvm.exit loc(#l)", "nvvm.exit loc(#%a)"),
        ('nvvm.exit loc("a/b":1:1)', r'nvvm.exit loc("a\/b":1:1)'),
        (r'nvvm.exit {tt.a = "\\25"}', r'nvvm.exit {tt.a = "\%"}'),
        ("llvm.br ^b\n^b:", "llvm.br ^#b\n^#b:"),
        ("%b = llvm.add %a, %a : i32", "% = llvm.add %a, %a : i32"),
    ],
)
def test_a_known_shape_lets_no_lookalike_through(valid, invalid):
    def source(line):
        return "#l = loc(unknown)\n" + function(line, "%a: i32")

    shapes.forget_shapes()
    cold = refusal(source(invalid))
    translate(source(valid))
    assert refusal(source(invalid)) == cold
