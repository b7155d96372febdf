"""The fast path is only memoisation: no layout, naming or cache state changes a result."""

import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nvvm_translate import TranslationError, memo, translate
from nvvm_translate.reading.body_reader import BodyReader
from nvvm_translate.reading.shape_table import SHAPES
from xdsl_nvvm.llvm.functions import FuncOp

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
        memo.forget_everything()
        expected[pick] = outcome(SOURCES[pick])
    if start_empty:
        memo.forget_everything()
    for pick in rng.sample(picks * 2, 2 * len(picks)):
        assert outcome(disguised(SOURCES[pick], rng)) == expected[pick]


def test_every_kernel_is_the_same_without_the_fast_path():
    sources = [path.read_text() for path in KERNELS]
    expected = list(map(translate, sources))
    with memo.disabled():
        assert list(map(translate, sources)) == expected


def test_without_memos_every_line_goes_to_the_parser(monkeypatch):
    parsed, parse = [], BodyReader._parse_statement
    monkeypatch.setattr(BodyReader, "_parse_statement", lambda *a: parsed.append(1) or parse(*a))
    with memo.disabled():
        translate(function("  nvvm.exit\n" * 9))
    assert len(parsed) == 10


# Lines in which a quick look could take one thing for another.
TRICKY = [
    "%r = llvm.load %p {x.a = #x.y<a//b>} : !llvm.ptr -> i32",
    "%r = llvm.load %p {x.a = !x.y<1//2>, alignment = 4} : !llvm.ptr -> i32",
    '%r = llvm.load %p {x.a = "//", x.b = "%p ^b loc(#l)"} : !llvm.ptr -> i32',
    '%r = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"a[1", (i32)>',
    '%r = llvm.getelementptr %p[%a] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"(1", (i8)>',
    "%r = llvm.getelementptr %p[1, 1] {x.a = [1]} : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i32>",
    '%r = "llvm.mlir.constant"() {x.a = [1]} <{value = 1 : i32}> : () -> i32',
    '%r = "llvm.mlir.constant"() <{value = 1 : i32}> {x.a = [1]} : () -> i32',
    "%r = llvm.mlir.constant(1 : i32) {x.a = #x.y<%a ^b>} : i32",
    '%r = llvm.mlir.constant(1.0 : f32) : f32 loc("(1.0":1:1)',
    "%r = llvm.mlir.constant(dense<[1, 2]> : vector<2xi32>) : vector<2xi32>",
    "%r = llvm.extractvalue %s[1] : !llvm.struct<(i32, i32, f32)>",
    '%r = llvm.inline_asm "mov.b32 $0, (1; // %a", "=r,r" %a : (i32) -> i32',
    "%r = nvvm.read.ptx.sreg.tid.x range <i32, 1, 4> : i32",
    "%r = llvm.add %a, %a overflow<nsw> : i32 // llvm.mlir.constant(1",
]
WORD = re.compile(r"[a-z]\w*|\d+|\S")
OTHER_WORDS = "0 1 2 4 7 i8 i32 i64 f32 a p nuw volatile // % ( [ x".split()


def with_one_word_changed(line, index, word):
    old = list(WORD.finditer(line))[index % len(WORD.findall(line))]
    return line[: old.start()] + word + line[old.end() :]


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(TRICKY),
    st.integers(0, 99),
    st.lists(st.sampled_from(OTHER_WORDS), min_size=1, max_size=3),
)
def test_lines_that_differ_in_one_word_do_not_share_a_meaning(line, index, words):
    """Three other lines are enough to make a family, if that word is taken for a literal."""

    # A constant shows only where it is used.
    type = re.findall(r"vector<2xi32>|[if]32", line)[-1] if "mlir.constant" in line else ""

    def source(line):
        arguments = "%p: !llvm.ptr, %a: i32, %s: !llvm.struct<(i32, i32, f32)>"
        shown = f"  llvm.store %r, %p : {type}, !llvm.ptr" if type else ""
        return function(f"  {line}\n{shown}", arguments)

    sources = [source(line), *(source(with_one_word_changed(line, index, w)) for w in words)]
    with memo.disabled():
        expected = list(map(outcome, sources))
    assert list(map(outcome, sources)) == expected


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(SOURCES), st.integers())
def test_nor_do_real_sources_that_differ_in_one_word(source, seed):
    rng = random.Random(seed)
    code = re.sub(r"(?m)^\s*//.*", "", source) + " x"
    index = rng.randrange(len(WORD.findall(code)))
    sources = [
        source,
        *(with_one_word_changed(code, index, w)[:-2] for w in rng.sample(OTHER_WORDS, 3)),
    ]
    with memo.disabled():
        expected = list(map(outcome, sources))
    assert list(map(outcome, sources)) == expected


def test_a_known_shape_is_not_parsed_again(monkeypatch):
    def source(n):
        return function(f"  %c = llvm.mlir.constant({n} : i32) : i32\n  %d = llvm.add %c, %c : i32")

    translate(source(1))
    translate(source(2))
    monkeypatch.delattr(BodyReader, "_parse_statement")
    assert "add i32 77, 77" in translate(source(77))


def test_nor_is_one_whose_location_names_an_alias(monkeypatch):
    def source(alias):
        body = f'  llvm.br ^next(%a : i8)\n^next(%b: i8 loc("b"({alias}))):'
        return f'{alias} = loc("k.py":1:1)\n{function(body, "%a: i8")}'

    translate(source("#first"))
    monkeypatch.delattr(BodyReader, "_parse_statement")
    assert "phi i8" in translate(source("#second"))


def test_another_literal_is_checked_like_the_first():
    def source(n):
        return function(f"  %c = llvm.mlir.constant({n} : i8) : i8\n  %d = llvm.add %c, %c : i8")

    translate(source(1))
    translate(source(2))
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

    memo.forget_everything()
    alone = outcome(source(number))
    memo.forget_everything()
    translate(source("2.5"))
    translate(source("3.5"))
    assert outcome(source(number)) == alone


def test_another_float_is_not_parsed_again(monkeypatch):
    def source(n):
        return function(f"  %c = llvm.mlir.constant({n} : f16) : f16\n  %d = llvm.fneg %c : f16")

    translate(source("2.5"))
    translate(source("3.5"))
    monkeypatch.delattr(BodyReader, "_parse_statement")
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
        for number in (0, 1):
            translate(function(form.format(number), "%p: !llvm.ptr"))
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
    monkeypatch.setattr(memo.ProcessMemo, "MAX_ENTRIES", 50)
    memo.forget_everything()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(translate, sources)) == expected
    assert len(SHAPES) <= 50 + 4


@pytest.mark.parametrize(
    ("valid", "invalid"),
    [
        ("nvvm.exit loc(#l)", "nvvm.exit loc(%a)"),
        ("nvvm.exit loc(#l)", "nvvm.exit loc(#%a)"),
        ('nvvm.exit loc("a/b":1:1)', r'nvvm.exit loc("a\/b":1:1)'),
        (r'nvvm.exit {tt.a = "\\25"}', r'nvvm.exit {tt.a = "\%"}'),
        ("nvvm.exit loc(#l)", "nvvm.exit loc(#@0)"),
        ("nvvm.exit loc(#l)", "nvvm.exit loc(#%@0)"),
        ("%b = llvm.add %a, %a : i32", "%b = llvm.add %@0, %a : i32"),
        ("%b = llvm.add %a, %a : i32", "%b = llvm.add %#l, %a : i32"),
        ("%b = llvm.add %a, %a : i32", "%b = llvm.add %^a, %a : i32"),
        ("llvm.br ^b\n^b:", "llvm.br ^#b\n^#b:"),
        ("%b = llvm.add %a, %a : i32", "% = llvm.add %a, %a : i32"),
    ],
)
def test_a_known_shape_lets_no_lookalike_through(valid, invalid):
    def source(line):
        return "#l = loc(unknown)\n" + function(line, "%a: i32")

    memo.forget_everything()
    cold = refusal(source(invalid))
    translate(source(valid))
    assert refusal(source(invalid)) == cold


@pytest.mark.parametrize("text", ["%@0", "%#a", "%^a", "//a", "loc(#a)"])
def test_a_space_in_a_string_makes_another_shape(text):
    for asm in (text, f"{text[0]} {text[1:]}", text):
        assert f'"{asm}"' in translate(function(f'  llvm.inline_asm "{asm}", "" : () -> ()'))


DEFINITIONS = """#f = #llvm.di_file<"k.py" in ".">
#t = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "i, n = t", sizeInBits = 32>
#u = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #f, \
isOptimized = true, emissionKind = "Full">
#s = #llvm.di_subprogram<compileUnit = #u, scope = #f, name = "k", file = #f, line = 7, \
subprogramFlags = "Definition", type = #llvm.di_subroutine_type<types = #t>>
#l = loc(fused<#s>["k.py":1:2])
llvm.mlir.global external @g(1 : i32) {addr_space = 1 : i32} : i32 loc(#l)
llvm.func @declared(i32) -> f32 attributes {convergent}
llvm.func @k(%a: i32) {
  llvm.return loc(#l)
} loc(#l)
"""


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 999), st.sampled_from([*OTHER_WORDS, "f", "t", "u", "l", '"', "#f", "\n"]))
def test_nor_do_records_and_declarations(index, word):
    sources = [DEFINITIONS, with_one_word_changed(DEFINITIONS, index, word)]
    with memo.disabled():
        expected = list(map(outcome, sources))
    assert 'name: "i, n = t", size: 32' in expected[0]
    assert list(map(outcome, sources)) == expected


def test_a_known_declaration_may_go_on_in_the_next_line():
    translate("llvm.func @f()\nllvm.func @g()\n")
    assert "define void @f()" in translate("llvm.func @f()\n{\nllvm.return\n}\n")


HEADERS = [
    'llvm.func @NAME(%a: i32 {llvm.noundef} loc("a"(#ALIAS))) attributes {nvvm.kernel} {',
    'llvm.func internal @NAME(%a: i32 loc( #l1 )) attributes {section = "(#ALIAS)"} {',
    'llvm.func @NAME(%a: i32) attributes {sym_name = "first"} {',
    "llvm.func @NAME(%a: i32) attributes {nvvm.maxnreg = #nALIAS} {",
    "llvm.func @NAME(%a: i32) { // (#ALIAS) {",
    'llvm.func @NAME(%a: i32) attributes {\n  section = "NAME"} {',
    "llvm.func @NAME(%a: i32, %a: i32) {",
    "llvm.func @NAME(i32) loc(#ALIAS)",
    'llvm.func @NAME(i32) loc("name"(#ALIAS))',
    "llvm.func @NAME(i32) loc(callsite(#ALIAS at #l1))",
    "llvm.func @llvm.NAME(!llvm.metadata)",
    'llvm.mlir.global @NAME("(#ALIAS)") loc(#ALIAS)',
]


@pytest.mark.parametrize("header", HEADERS)
def test_headers_that_differ_in_a_name_or_an_alias_keep_their_own(header):
    def source(name, alias):
        line = header.replace("NAME", name).replace("ALIAS", alias)
        aliases = "#l1 = loc(unknown)\n#l2 = loc(unknown)\n#nl1 = 32 : i32\n#nl2 = 64 : i32\n"
        return aliases + line + "\nllvm.return\n}" * line.endswith("{") + "\nllvm.func @last()\n"

    def whole_outcome(source):
        try:
            return translate(source)
        except TranslationError as error:
            return str(error)

    sources = [source("first", "l1"), source("second_one", "l2"), source("third", "undefined")]
    with memo.disabled():
        expected = list(map(whole_outcome, sources))
    assert list(map(whole_outcome, sources)) == expected


def test_a_known_header_does_not_go_to_the_parser(monkeypatch):
    parsed, parse = [], FuncOp.parse
    monkeypatch.setattr(FuncOp, "parse", lambda parser: parsed.append(1) or parse(parser))
    memo.forget_everything()
    functions = [function("", f"%a: i32 loc(#l{i})").replace("@k", f"@k{i}") for i in range(3)]
    output = translate("".join(functions))
    assert (re.findall(r"define void @(\w+)\(i32", output), len(parsed)) == (["k0", "k1", "k2"], 1)
