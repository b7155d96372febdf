"""What comparing single NVVM ops does not show: printing, mixing versions, and its own checks."""

from io import StringIO

import pytest
from xdsl.printer import Printer

from nvvm_translate import TranslationWarning, parse, translate
from xdsl_nvvm import nvvm
from xdsl_nvvm.nvvm import async_store, matrix, ptx
from xdsl_nvvm.target import Target
from xdsl_nvvm.versions import Version

from .differential import codegen, stand_ins, upstream
from .differential.case import generic, ptr
from .differential.cases import cases_of
from .differential.compare import ours
from .differential.instructions import instructions
from .differential.newest_llvm import instructions_in_newest, read_by_newest
from .differential.run import sample
from .differential.spellings import respelled
from .references import needs
from .support import kernel, toolkit_variables

ONLY_IN_THE_NEWEST = {
    "arithmetic": ("mulf",),
    "copy": ("store.async.global", "store.async.shared"),
    "mbarrier": ("check_layout",),
    "sparse": ("sparse.compress", "sparse.decompress"),
    "tcgen05_mma": ("mma.decompress_b", "block_scale.decompress_b"),
    "tma": ("valid_addr", "cta.override", "reduce.override"),
}


def valid(cases):
    return [case for case in cases if not case.only and ours(case.text).ir]


@pytest.mark.parametrize("family", ONLY_IN_THE_NEWEST)
def test_the_newest_mlir_reads_what_we_print_of_its_own_ops(family):
    names = ONLY_IN_THE_NEWEST[family]
    cases = sample(valid(case for case in cases_of(family) if case.op.endswith(names)), 20, seed=0)
    assert len({case.op for case in cases}) == len(names)
    printed = []
    for case in cases:
        # The op alone, since the rest of the module is printed for an earlier version.
        function = parse(case.text).body.block.first_op
        (op,) = (op for op in function.walk() if op.name == case.op)
        printer = Printer(stream := StringIO())
        for argument in function.regions[0].block.args:
            printer.print_ssa_value(argument)
        start = stream.tell()
        printer.print_op(op)
        printed.append(case.text.replace(case.summary, stream.getvalue()[start:]))
        assert f'"{case.op}"' not in printed[-1]
    originals = [respelled(case.text, Version.NEWEST) for case in cases]
    read, expected = (upstream.ask(Version.NEWEST, texts) for texts in (printed, originals))
    assert [outcome.error for outcome in read] == [""] * len(cases)
    assert [outcome.ir for outcome in read] == [outcome.ir for outcome in expected]


@pytest.mark.parametrize("family", ["arithmetic", "convert", "mbarrier", "tcgen05", "tcgen05_mma"])
def test_a_module_may_mix_the_forms_of_all_versions(family):
    """The newest LLVM verifies it, and reads each function as it reads that function alone."""
    cases = valid(sample(cases_of(family), 120, seed=0))
    text = "".join(case.text.replace("@case", f"@case{i}") for i, case in enumerate(cases))
    printed = read_by_newest(translate(text, llvm_version=24))
    assert "define" in printed, printed
    together = [instructions(printed.replace(f"@case{i}(", "@case(")) for i in range(len(cases))]
    alone = [ours(case.text, llvm_version=24).ir for case in cases]
    assert together == instructions_in_newest(alone)


STORE = generic("nvvm.store.async.shared", [ptr(7), "i32", ptr(7)])
MOVE = generic(
    "nvvm.movmatrix",
    ["i32"],
    "i32",
    shape="#nvvm.ld_st_matrix_shape<m = 8, n = 8>",
    eltType="#nvvm.ld_st_matrix_elt_type<b16>",
)
MISTAKES = {
    "operands": lambda opcode, *operands, **effects: ptx.instruction(
        opcode, *operands[::-1], **effects
    ),
    "qualifier": lambda opcode, *operands, **effects: ptx.instruction(
        opcode.replace(".b32", ".f32"), *operands, **effects
    ),
    "memory": lambda *parts, effects: ptx.instruction(*parts, effects=ptx.VOLATILE),
    "convergence": lambda *parts, effects: ptx.instruction(*parts, effects=ptx.VOLATILE),
}


@pytest.mark.parametrize(("mistake", "chip"), [*zip(MISTAKES, (103, 110, 120, 121), strict=True)])
def test_a_wrong_stand_in_is_noticed(mistake, chip, monkeypatch):
    """Each has chips of its own, since an op is lowered only once for a target."""
    case, module = (MOVE, matrix) if mistake == "convergence" else (STORE, async_store)
    text = case.text.replace("@case", "@case0")
    assert stand_ins.complaint_about(text, {"chip": f"sm_{chip}a"}) is None
    monkeypatch.setattr(module, "instruction", MISTAKES[mistake])
    assert "the inline PTX" in stand_ins.complaint_about(text, {"chip": f"sm_{chip}f"})


@needs("llc-22")
def test_too_early_a_target_is_noticed():
    assert codegen.check(("sm_90", 81), [STORE]) == ({"@llvm.nvvm.st.async.i32"}, [])
    [(_, complaint)] = codegen.check(("sm_90", 80), [STORE])[1]
    assert "PTX 8.1" in complaint


def test_what_crashes_the_optimiser_of_ptxas_is_built_without_it(monkeypatch):
    monkeypatch.setenv("CUDA_HOME", toolkit_variables()["CUDA_HOME"])
    source = kernel(
        "%done = nvvm.mbarrier.test.wait %bar, %state : !llvm.ptr<3>, i64 -> i1\n"
        "llvm.store %done, %out : i1, !llvm.ptr<1>",
        "%bar: !llvm.ptr<3>, %state: i64, %out: !llvm.ptr<1>",
    )
    with pytest.warns(TranslationWarning, match="the cubin is not optimised"):
        assert b".text.k\0" in translate(source, emit="cubin", chip="sm_80")


def test_the_class_of_an_op_that_is_gone_builds_its_successor():
    assert "barrier.cta.sync.aligned.all" in nvvm.Barrier0Op().lower(Target()).name
