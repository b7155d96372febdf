"""What `xdsl_internals` assumes of xDSL's private API. An upgrade that breaks one fails here."""

import pytest
from xdsl.builder import ImplicitBuilder
from xdsl.context import Context
from xdsl.dialects.builtin import ComplexType, ModuleOp, f32, i1, i8, i32
from xdsl.dialects.llvm import LLVM, LLVMPointerType
from xdsl.dialects.test import TestOp as AnyOp
from xdsl.ir import Block
from xdsl.parser import Parser
from xdsl.utils.exceptions import ParseError
from xdsl.utils.lexer import Input

from nvvm_translate.reading.lexer import Lexer
from xdsl_nvvm import xdsl_internals as internals
from xdsl_nvvm.nvvm import BarrierArriveOp
from xdsl_nvvm.syntax import compile_syntax


def parser_of(text):
    context = Context()
    context.load_dialect(LLVM)
    return Parser(context, text)


def test_the_next_token_can_be_seen_and_moved():
    parser = parser_of("one two")
    assert (internals.next_token(parser), internals.current_token(parser).span.end) == ("one", 3)
    internals.seek(parser, 4)
    assert parser.parse_identifier() == "two"
    assert internals.next_token(parser) == ""


def test_a_typed_integer_must_fit():
    assert internals.parse_typed_integer(parser_of("-128"), i8) == -128
    assert internals.parse_typed_integer(parser_of("true"), i1) == 1
    for text in ("256", "true"):
        with pytest.raises(ParseError):
            internals.parse_typed_integer(parser_of(text), i8)


def test_a_types_body_is_read_after_its_name():
    type = internals.parse_type_body(parser_of("<3>"), "llvm.ptr")
    assert (type.__class__, type.addr_space.data) == (LLVMPointerType, 3)


def test_an_implicit_builder_can_be_set_aside():
    with ImplicitBuilder(block := Block()):
        internals.outside_any_builder(AnyOp)
        kept = AnyOp()
    assert list(block.ops) == [kept]


class Recorder(internals.ExtensibleParser):
    def __init__(self, text):
        super().__init__(Lexer(Input(text, "")))
        self.calls = []

    def find_op(self, name):
        self.calls.append(name)
        return AnyOp if name == "a.op" else ModuleOp

    def define_values(self, name, values, position):
        self.calls.append((name, len(values), position))

    def parse_dialect_symbol(self, name):
        self.calls.append(name)
        return ComplexType(f32)

    def parse_dictionary_entry(self):
        self.calls.append(self.token)
        return super().parse_dictionary_entry()

    def parse_optional_keyword_type(self):
        return (
            i8 if self.parse_optional_characters("byte") else super().parse_optional_keyword_type()
        )


def test_xdsls_parser_calls_each_hook():
    parser = Recorder('%r:3 = "a.op"() {x = #a.attr} : () -> (!a.type, byte, i32) rest')
    op = parser.parse_operation()
    assert parser.calls == ["a.op", "x", "#a.attr", "!a.type", ("r", 3, 0)]
    assert (op.result_types[1:], parser.token) == ((i8, i32), "rest")


def test_the_operands_directive_lets_us_assign_the_operands(monkeypatch):
    syntax = compile_syntax("operands attr-dict", BarrierArriveOp.get_irdl_definition())
    directive, seen = syntax.stmts[0], []
    assert isinstance(directive, internals.DistributedOperands)
    distribute = type(directive).distribute
    monkeypatch.setattr(
        type(directive), "distribute", lambda *a: seen.append(len(a[2])) or distribute(*a)
    )
    syntax.read(parser_of("%a, %b"), BarrierArriveOp, {})
    assert seen == [2]
