"""`translate()`, its diagnostics and its limits."""

import gc
import pickle
import re

import llvmlite.binding as llvm
import pytest

from nvvm_translate import Diagnostic, TranslationError, translate

from .support import SAXPY, function, refusal


def test_diagnostics_are_data():
    source = function("  %b = llvm.add %a, %w : i32", "%a: i32,\n%w: i64")
    with pytest.raises(TranslationError) as raised:
        translate(source, filename="k.mlir")
    error, note = pickle.loads(pickle.dumps(raised.value)).diagnostics
    assert error[:5] == ("error", "'%w' has the type i64, but is used as i32", "k.mlir", 3, 21)
    assert (note.severity, note.line) == ("note", 2)
    assert str(error).split("\n")[1:] == ["  %b = llvm.add %a, %w : i32", " " * 20 + "^~"]


def test_a_diagnostic_cannot_drive_the_terminal():
    shown = Diagnostic("error", "a\x1b[2J", "f\n.mlir", 1, 3, "\x07 x \udcff").render()
    assert shown.split("\n") == ["f\\0A.mlir:1:3: error: a\\1B[2J", "\\07 x \\FF", "    ^"]


def test_a_long_line_is_shown_around_the_caret():
    _, line, caret = (
        Diagnostic("error", "m", "f", 1, 5001, "a" * 5000 + "X" + "b" * 5000).render().split("\n")
    )
    assert len(line) < 200
    assert line[caret.index("^")] == "X"


@pytest.mark.parametrize(
    "options",
    [
        {"chip": "sm_99"},
        {"features": "ptx80"},
        {"features": "+ptx99"},
        {"module": 1},
        {"llvm_version": 23},
        {"emit": "x"},
        {"opt_level": 4},
    ],
)
def test_a_wrong_option_is_a_value_error(options):
    with pytest.raises(ValueError, match=re.escape(str(*options.values()))):
        translate("", **options)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\ufeff" + text,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace(" ", "\t").rstrip(),
        lambda text: b"// gr\xf6\xdfe\n" + text.encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(resave):
    assert translate(resave(SAXPY.read_text())) == translate(SAXPY.read_text())


def test_bitcode_holds_the_same_module():
    module = llvm.parse_bitcode(translate(SAXPY.read_text(), emit="bc"), llvm.create_context())
    assert translate(SAXPY.read_text()).endswith(str(module))


@pytest.mark.parametrize("enabled", [True, False])
def test_the_collector_is_left_as_it_was(enabled):
    (gc.enable if enabled else gc.disable)()
    try:
        translate("")
        refusal("?")
        assert gc.isenabled() == enabled
    finally:
        gc.enable()


DEEP = 20_000
DOUBLING = "".join(f"!t{i + 1} = !llvm.struct<(!t{i}, !t{i})>\n" for i in range(60))
LIMITS = {
    "types": (f"llvm.func @f(!llvm.{'array<1 x ' * DEEP}i8{'>' * DEEP})", "nest"),
    "attributes": (f"#a = {'[' * DEEP}{']' * DEEP}", "nest"),
    "dictionaries": (f"#a = {'{a = ' * DEEP}1{'}' * DEEP}", "nest"),
    "dense rows": (f"#a = dense<{'[' * DEEP}1{']' * DEEP}> : tensor<1xi8>", "nest"),
    "modules": ("module {" * DEEP + "}" * DEEP, "nest"),
    "locations": (f"#l = loc({'fused[' * DEEP}{']' * DEEP})", "nest"),
    "a cycle of locations": ("#l = loc(#l)\n" + function("  nvvm.exit loc(#l)"), "themselves"),
    "doubling types": (f"!t0 = i8\n{DOUBLING}", "too large"),
    "doubling arrays": (
        "#a0 = 1\n" + "".join(f"#a{i + 1} = [#a{i}, #a{i}]\n" for i in range(60)),
        "too large",
    ),
    "digits": (f"#a = {'9' * 100_000}", "too large"),
    "bytecode": (b"ML\xefR\x0dMLIR22\x00", "bytecode"),
    "UTF-16": ("llvm.func @f()".encode("utf-16"), "UTF-8"),
}


@pytest.mark.parametrize("name", LIMITS)
def test_input_past_a_limit_is_refused(name):
    source, cause = LIMITS[name]
    assert cause in refusal(source).message


@pytest.mark.parametrize("opening", ["array<1 x ", "!llvm.array<1 x "])
def test_types_nest_to_the_limit_and_no_further(opening):
    def source(depth):
        return f"llvm.func @f(!llvm.array<1 x {opening * (depth - 1)}i8{'>' * depth})"

    assert translate(source(100)).count("[1 x") == 100
    assert "nest" in refusal(source(101)).message


def test_modules_that_share_a_name_are_numbered():
    source = "".join(f"module {{ gpu.module @k {{ llvm.func @{name}() }} }}" for name in "fg")
    assert "(k.1, k.2)" in refusal(source).message
    assert "no module is named 'k'" in refusal(source, module="k").message
    assert "@g()" in translate(source, module="k.2")
    assert "no module" in refusal("module @a { module @b { llvm.func @f() } }", module="a").message
