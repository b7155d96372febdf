"""Linking and optimising keep whatever a host may launch or look up, and what each symbol means."""

import re

import pytest

from nvvm_translate import translate

from .execution.interpreter import Program
from .support import function, kernel, libdevice, refusal

CALL = "%r = llvm.call @entry() : () -> i32\nllvm.store %r, %out : i32, !llvm.ptr"
CALLER = "llvm.func @entry() -> i32\n" + kernel(CALL, "%out: !llvm.ptr")


def defined(header, op):
    return f"llvm.func {header}() -> i32 {{ %r = {op} llvm.return %r : i32 }}\n"


def returning(number, header):
    return defined(header, f"llvm.mlir.constant({number} : i32) : i32")


def calling(callee):
    return defined("@entry", f"llvm.call @{callee}() : () -> i32")


@pytest.fixture(params=["llvm", "bc"])
def library(request, tmp_path):
    def write(source):
        output, path = translate(source, emit=request.param), tmp_path / f"library.{request.param}"
        path.write_bytes(output.encode() if isinstance(output, str) else output)
        return path

    return write


def result_of(source, **options):
    Program(translate(source, emit="ptx", chip="sm_80", **options)).launch("k", out := bytearray(4))
    return int.from_bytes(out, "little")


def test_a_librarys_internal_function_stays_its_own(library):
    linked = library(returning(1, "internal @helper") + calling("helper"))
    assert result_of(returning(2, "@helper") + CALLER, link=linked) == 1


@pytest.mark.parametrize("linkage", ["", "linkonce_odr", "weak"])
def test_our_definition_wins(library, linkage):
    linked = library(returning(1, "@shared") + calling("shared"))
    assert result_of(returning(2, f"{linkage} @shared") + CALLER, link=linked) == 2


@pytest.mark.parametrize("linkage", ["linkonce_odr", "internal", "weak"])
@pytest.mark.parametrize("options", [{}, {"opt_level": 2}, {"emit": "ptx", "chip": "sm_80"}])
def test_our_kernels_and_globals_survive(library, linkage, options):
    source = "llvm.mlir.global linkonce_odr @table(3 : i32) {addr_space = 1 : i32} : i32\n"
    source += kernel("").replace("@k", f"{linkage} @unused_kernel")
    output = translate(source, link=library(returning(1, "@spare")), **options)
    assert ("table" in output, "unused_kernel" in output, "spare" in output) == (True, True, False)


def test_a_librarys_variable_is_not_folded_away(library):
    variable = "llvm.mlir.global @setting({}) {{addr_space = 1 : i32}} : i32\n"
    load = (
        "%g = llvm.mlir.addressof @setting : !llvm.ptr<1> %r = llvm.load %g : !llvm.ptr<1> -> i32"
    )
    source = variable.format("") + kernel(
        f"{load} llvm.store %r, %out : i32, !llvm.ptr", "%out: !llvm.ptr"
    )
    linked = library(variable.format("5 : i32"))
    assert ".visible .global .align 4 .u32 setting = 5" in translate(
        source, emit="ptx", chip="sm_80", link=linked
    )
    assert result_of(source, link=linked) == 5


def test_a_declaration_of_another_type_is_an_error(library):
    linked = library(function("", "%a: f32").replace("@k", "@entry"))
    error = refusal(CALLER, link=linked)
    assert (error.line, "void (float)" in error.message) == (1, True)


def test_flushing_reaches_linked_code(library):
    add = "llvm.func @add(%x: f32) -> f32 { %r = llvm.fadd %x, %x : f32 llvm.return %r : f32 }"
    body = "%r = llvm.call @add(%x) : (f32) -> f32 llvm.store %r, %p : f32, !llvm.ptr"
    inner = "llvm.func @add(f32) -> f32\n" + kernel(body, "%x: f32, %p: !llvm.ptr")
    source = f'gpu.module @m [#nvvm.target<chip = "sm_80", flags = {{ftz}}>] {{\n{inner}}}'
    assert re.findall(r"add\S*\.f32", translate(source, emit="ptx", link=library(add))) == [
        "add.rn.ftz.f32"
    ]


def test_libdevice_is_not_linked_twice():
    body = "%r = llvm.call @__nv_sqrtf(%x) : (f32) -> f32 llvm.store %r, %p : f32, !llvm.ptr"
    source = "llvm.func @__nv_sqrtf(f32) -> f32\nllvm.func @__nv_unheard_of(f32) -> f32\n"
    source += kernel(body, "%x: f32, %p: !llvm.ptr")
    assert "sqrt.rn.f32" in translate(source, emit="ptx", chip="sm_80", link=libdevice())
