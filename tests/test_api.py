"""`translate()`, its diagnostics and its warnings."""

import pickle
import re

import llvmlite.binding as llvm
import pytest

from nvvm_translate import Diagnostic, TranslationError, TranslationWarning, translate

from .support import SAXPY, function, kernel, refusal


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


def test_modules_that_share_a_name_are_numbered():
    source = "".join(f"module {{ gpu.module @k {{ llvm.func @{name}() }} }}" for name in "fg")
    assert "(k.1, k.2)" in refusal(source).message
    assert "no module is named 'k'" in refusal(source, module="k").message
    assert "@g()" in translate(source, module="k.2")
    assert "no module" in refusal("module @a { module @b { llvm.func @f() } }", module="a").message


def errors_in(source):
    with pytest.raises(TranslationError) as raised:
        translate(source)
    return [each for each in raised.value.diagnostics if each.severity == "error"]


def test_independent_errors_come_in_one_run_and_in_order():
    source = """#bad = #llvm.linkage<nowhere>
    llvm.func @first(%a: i32) {
      %0 = llvm.ad %a, %a : i32
      %1 = llvm.add %0, %a : i32
      %2 = llvm.fadd %a, %a : i32
      llvm.call @broken() {x.y = #bad} : () -> ()
      llvm.call @missing() : () -> ()
      llvm.return
    }
    llvm.func @broken(i32
    llvm.func @second() {
      %0 = nvvm.read.ptx.sreg.tid.w : i32
      llvm.call @broken() : () -> ()
      llvm.return
    }"""
    assert [error.line for error in errors_in(source)] == [1, 3, 5, 7, 11, 12]


def test_errors_stop_at_twenty_and_the_first_stays_first():
    lines = [f"  llvm.bad{number}" for number in range(50)]
    errors = errors_in(function("\n".join(lines), "%a: i32"))
    assert [error.line for error in errors] == list(range(2, 22))


def test_an_error_names_the_attribute_at_fault():
    load = '  %r = "llvm.load"(%p) <{alignment = "wide"}> : (!llvm.ptr) -> i32'
    assert "'alignment'" in refusal(function(load, "%p: !llvm.ptr")).message


def test_llvm_ir_is_told_what_it_is():
    assert "LLVM IR" in refusal(translate(SAXPY.read_text())).message


def test_a_stray_attribute_is_a_warning_unless_it_is_near_a_property():
    def source(name):
        return function(f"  %r = llvm.load %p {{{name} = 4}} : !llvm.ptr -> i32", "%p: !llvm.ptr")

    with pytest.warns(TranslationWarning, match="'origin' has no effect") as caught:
        assert "load i32" in translate(source("origin"))
    assert [each.message.diagnostic.line for each in caught] == [2]
    assert "did you mean 'alignment'" in refusal(source("alignmnet")).message


def test_a_kernel_beside_a_device_module_is_not_left_out_in_silence():
    source = kernel("").replace("@k", "@outside") + f"gpu.module @m {{ {kernel('')} }}"
    with pytest.warns(TranslationWarning, match="this kernel is left out"):
        assert "@outside" not in translate(source)


def test_a_module_inside_another_dialects_ops_is_found():
    source = f"""hal.executable private @e {{
      hal.executable.variant public @v target(<"rocm", "rocm-hsaco-fb", {{abi = "hip"}}>) {{
        hal.executable.export public @k ordinal(0) layout(#hal.pipeline.layout<bindings = []>)
        builtin.module {{
          {function("  rocdl.s.barrier")}
        }}
      }}
    }}"""
    assert "@llvm.amdgcn.s.barrier()" in translate(source)


def test_an_op_with_an_error_hides_no_other_error_about_its_operands():
    source = function("%b = llvm.ad %a, %a : i32\n%c = llvm.fadd %a, %b : f32", "%a: i32")
    with pytest.raises(TranslationError) as raised:
        translate(source)
    errors = [each for each in raised.value.diagnostics if each.severity == "error"]
    assert [(each.line, each.column) for each in errors] == [(2, 6), (3, 16)]
