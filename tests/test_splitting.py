"""However a module is cut into shares, they join into the bytes that it gives whole."""

import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from benchmarks.inputs import join_modules
from nvvm_translate import TranslationError, splitting, translate
from nvvm_translate.cli import job, run
from nvvm_translate.diagnostics import Source
from nvvm_translate.options import Options
from nvvm_translate.splitting import dividing
from nvvm_translate.splitting.dividing import CannotSplit, divide
from nvvm_translate.splitting.joining import join
from nvvm_translate.splitting.shares import translate_share
from nvvm_translate.system import System

from .support import KERNELS, ROOT, function

TRITON = [path.read_text() for path in KERNELS if re.match(r"triton-.*\.sm_?[89]0", path.name)]
SMALL = [
    text for text in TRITON if len(text) < 60_000 and "printf" not in text and "assert" not in text
]


@pytest.fixture(autouse=True)
def split_even_if_it_does_not_pay(monkeypatch):
    monkeypatch.setattr(dividing, "_LEAST_IN_BODIES", 0)


def in_shares(text, count=10_000):
    """By default, each function is a share."""
    return join([translate_share(part, Options()) for part in divide(Source(text), count)])[0]


def functions(*bodies):
    arguments = "%p: !llvm.ptr, %a: i32"
    texts = (function(body, arguments).replace("@k(", f"@k{i}(") for i, body in enumerate(bodies))
    return "".join(texts)


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(SMALL), min_size=3, max_size=5), st.integers(2, 8))
def test_kernels_in_any_number_of_shares(kernels, count):
    text = join_modules(kernels)
    assume(len(kernels[-1]) < 0.4 * len(text))  # or the last function is most of the work
    assert in_shares(text, count) == translate(text)


@pytest.mark.parametrize(
    "path", sorted((ROOT / "lit_tests/llvm").glob("*.mlir")), ids=lambda p: p.name
)
def test_the_llvm_dialect_cut_at_each_function(path):
    for text in path.read_text().split("// -----"):
        try:
            expected = translate(text)
        except TranslationError:
            with pytest.raises((TranslationError, CannotSplit)):
                in_shares(text)
        else:
            has_several_bodies = len(re.findall(r"(?m)^ *llvm.func.*\{$", text)) > 1
            if has_several_bodies and "CG Profile" not in text:  # a node that no key identifies
                assert in_shares(text) == expected


def store(attributes):
    return f"  llvm.store %a, %p {{{attributes}}} : i32, !llvm.ptr"


def group(number):
    return store(f"access_groups = [#llvm.access_group<id = distinct[{number}]<>>]")


def allocate(name, body="i32"):
    return f'  %s = llvm.alloca %a x !llvm.struct<"{name}", ({body})> : (i32) -> !llvm.ptr'


def call(name):
    return f'  %{name} = llvm.call_intrinsic "llvm.{name}"(%a) : (i32) -> i32'


def call_first(attribute):
    return f"  llvm.call @k0(%p, %a) {{{attribute}}} : (!llvm.ptr, i32) -> ()"


@pytest.mark.parametrize(
    "text",
    [
        functions(group(1), group(2), group(1)),
        functions(allocate("b"), allocate("a"), allocate("b")),
        functions(call("bswap"), f"{call('ctpop')}\n{call('bswap')}", call("bitreverse")),
        functions(call_first("no_inline"), call_first("convergent"), call("ctpop")),
        functions(group(1), f'  llvm.inline_asm "mov !0 #0 !1", "" : () -> ()\n{group(2)}'),
        functions(call("bswap"), "", call("ctpop")).replace("{\n  %ctpop", "{ %ctpop"),
        'llvm.mlir.global @"!0 #1"("\\0A\\0A%x !0") : !llvm.array<7 x i8>\n' + functions("", ""),
    ],
)
def test_what_functions_share_is_listed_once_and_in_order(text):
    assert in_shares(text) == translate(text)


@pytest.mark.parametrize(
    "text",
    [
        functions(allocate("s"), allocate("s", "i64")),
        functions("  %x = rocdl.workitem.id.x : i32", "  nvvm.exit"),
        functions("", '  llvm.call_intrinsic "llvm.nvvm.barrier0"() : () -> ()'),
        functions("", "", "").replace("\n  llvm.return\n}", "\n  llvm.return }", 1),
    ],
    ids=["two bodies of a struct", "two targets", "an old intrinsic", "a brace that is not found"],
)
def test_shares_that_disagree_are_not_joined(text):
    with pytest.raises(CannotSplit):
        in_shares(text)


@pytest.mark.parametrize("fault", ["", "llvm.bogus", "llvm.br ^nowhere\n^b:"])
def test_the_command_is_the_same_on_any_number_of_cores(tmp_path, capfd, monkeypatch, fault):
    before, _, after = join_modules(TRITON).rpartition("llvm.return")
    (source := tmp_path / "in.mlir").write_text(f"{before}{fault}\nllvm.return{after}")
    joined = []
    monkeypatch.setattr(job, "SMALLEST_TO_SPLIT", 0)
    monkeypatch.setattr(splitting, "_SMALLEST_SHARE", 1000)
    monkeypatch.setattr(
        splitting, "join", lambda shares: joined.append(len(shares)) or join(shares)
    )
    whole, split = (
        (run([str(source), "-j", n], System()), *capfd.readouterr()) for n in ("1", "3")
    )
    assert split == whole
    assert (whole[0], joined) == ((1, []) if fault else (0, [3]))


def test_a_bug_in_splitting_is_not_hidden(monkeypatch):
    monkeypatch.setattr(splitting, "_SMALLEST_SHARE", 1000)
    monkeypatch.setattr(splitting, "join", lambda shares: shares[len(shares)])
    with pytest.raises(IndexError):
        splitting.translate_in_parallel(Source(join_modules(TRITON)), Options(), 2)
