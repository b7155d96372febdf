"""A seeded sample of the executed cases, and what executing one thread cannot show."""

import random
import re
from itertools import product

import numpy as np
import pytest

from nvvm_translate import translate
from nvvm_translate.codegen import legalise

from ..gpu.device import device_sm_or_skip, launch_each
from ..support import assemble, kernel
from .cases import all_cases
from .interpreter import Program
from .nvvm_cases import nvvm_cases
from .run import Gpu, Interpreter, judge

CASES = {case.name: case for case in (*all_cases(), *nvvm_cases())}
SAMPLE = random.Random(0).sample(sorted(CASES), 100)


@pytest.mark.parametrize("name", SAMPLE)
def test_our_ptx_computes_what_the_host_does(name):
    assert judge(CASES[name], Interpreter(), (("sm_80", 0), ("sm_90", 3))).faults == ()


@pytest.mark.parametrize(
    ("clue", "name"),
    [
        (" frem ", "frem  (f32, f32) -> f32"),
        (" fpto", "fptoui  (f32) -> i1"),
        (" sitofp ", "sitofp  (i1) -> bf16"),
        (" atomicrmw (?:volatile )?fadd ", "atomicrmw fadd f32"),
    ],
)
def test_a_case_fails_without_its_workaround(monkeypatch, clue, name):
    assert judge(CASES[name], Interpreter(), [("sm_90", 0)]).faults == ()
    others = [row for row in legalise.WORKAROUNDS if row.clue != clue]
    monkeypatch.setattr(legalise, "WORKAROUNDS", others)
    assert " gives " in judge(CASES[name], Interpreter(), [("sm_90", 0)]).faults[0]


@pytest.mark.parametrize("name", SAMPLE)
def test_a_gpu_computes_what_the_host_does(name):
    assert judge(CASES[name], Gpu(device_sm_or_skip())).faults == ()


# From the PTX manual's memory model, and its mapping of C++ atomics.
SCOPES = {"": "sys", "device": "gpu", "cluster": "cluster", "block": "cta"}
SEMANTICS = {
    "monotonic": "relaxed",
    **{ordering: ordering for ordering in ("acquire", "release", "acq_rel")},
    "seq_cst": "acquire",  # after fence.sc
}


@pytest.mark.parametrize("level", [0, 3])
@pytest.mark.parametrize(("operation", "type"), [("add", "i32"), ("xchg", "i64"), ("fadd", "f64")])
def test_an_atomic_keeps_its_ordering_and_its_scope(operation, type, level, tmp_path):
    wanted, lines = [], []
    for index, (ordering, scope) in enumerate(product(SEMANTICS, SCOPES)):
        written = f'syncscope("{scope}") ' * bool(scope) + ordering
        lines.append(
            f"%r{index} = llvm.atomicrmw {operation} %p, %x {written} : !llvm.ptr<1>, {type}"
        )
        lines.append(f"llvm.store volatile %r{index}, %p : {type}, !llvm.ptr<1>")
        wanted += [("fence", "sc", SCOPES[scope])] * (ordering == "seq_cst")
        wanted.append(("atom", SEMANTICS[ordering], SCOPES[scope]))
    source = kernel("\n".join(lines), f"%p: !llvm.ptr<1>, %x: {type}")
    ptx = translate(source, emit="ptx", chip="sm_90", opt_level=level)
    found = re.findall(rf"\t(atom|fence)(?:\.(sc|{'|'.join(SEMANTICS.values())})\.(\w+))?", ptx)
    assert [
        (name, semantics or "relaxed", scope or "gpu") for name, semantics, scope in found
    ] == wanted
    assert assemble(ptx, tmp_path)


ACCESSES = {
    "atom": "%r = llvm.atomicrmw add %p, %x {} : !llvm.ptr, i32",
    "loop": "%r = llvm.atomicrmw nand %p, %x {} : !llvm.ptr, i32",
    "cas": "%r = llvm.cmpxchg %p, %x, %x {} monotonic : !llvm.ptr, i32",
    "load": "%r = llvm.load %p atomic {} {{alignment = 4 : i64}} : !llvm.ptr -> i32",
    "store": "llvm.store %x, %p atomic {} {{alignment = 4 : i64}} : i32, !llvm.ptr",
    "fence": "llvm.fence {}",
}


def ptx_of_access(access, ordering, chip):
    source = kernel(ACCESSES[access].format(ordering), "%p: !llvm.ptr, %x: i32")
    return translate(source, emit="ptx", chip=chip, opt_level=0)


@pytest.mark.parametrize("access", ACCESSES)
@pytest.mark.parametrize(("scope", "wider"), [("singlethread", "cta"), ("cluster", "gpu")])
def test_a_scope_that_the_chip_lacks_is_widened(access, scope, wider, tmp_path):
    ptx = ptx_of_access(access, f'syncscope("{scope}") seq_cst', "sm_80")
    assert set(re.findall(r"\.(cta|cluster|gpu|sys)\b", ptx)) == {wider}
    assert assemble(ptx, tmp_path)


@pytest.mark.parametrize(
    ("access", "ordering", "wanted"),
    [
        *(
            (access, ordering, wanted)
            for access in ("atom", "loop", "cas")
            for ordering, wanted in {
                "monotonic": "atom",
                "acquire": "atom membar",
                "release": "membar atom",
                "acq_rel": "membar atom membar",
                "seq_cst": "membar atom membar",
            }.items()
        ),
        ("load", "acquire", "ld membar"),
        ("load", "seq_cst", "membar ld membar"),
        ("store", "release", "membar st"),
        ("store", "seq_cst", "membar st"),
    ],
)
def test_before_sm_70_barriers_order_an_atomic(access, ordering, wanted):
    ptx = ptx_of_access(access, ordering, "sm_61")
    found = re.findall(r"\t(atom|membar(?=\.sys)|(?:ld|st)(?=\.volatile))", ptx)
    assert found == wanted.split()


@pytest.mark.parametrize(
    ("space", "addend", "attributes", "is_plain"),
    [
        (1, "%x", "", False),
        (1, "%tiny", "", False),
        (1, "%one", "", True),
        (3, "%x", "", True),
        (1, "%x", ', denormal_fp_math_f32 = "preserve-sign,preserve-sign"', True),
    ],
)
def test_an_atomic_addition_is_one_instruction_if_that_is_exact_or_may_flush(
    space, addend, attributes, is_plain
):
    body = f"""%one = llvm.mlir.constant(1.0 : f32) : f32
        %tiny = llvm.mlir.constant(1.0e-35 : f32) : f32
        %r = llvm.atomicrmw fadd %p, {addend} monotonic : !llvm.ptr<{space}>, f32"""
    source = kernel(body, f"%p: !llvm.ptr<{space}>, %x: f32")
    source = source.replace("nvvm.kernel", "nvvm.kernel" + attributes)
    ptx = translate(source, emit="ptx", chip="sm_80")
    assert (".cas." not in ptx) == is_plain
    assert "call" not in ptx


@pytest.mark.parametrize("where", ["interpreter", "gpu"])
def test_an_atomic_addition_keeps_denormals(where):
    """The operands lie around the sizes at which `atom.add.f32` stops being exact."""
    body = """%value = llvm.load %addend : !llvm.ptr -> f32
        %old = llvm.atomicrmw fadd %total, %value monotonic : !llvm.ptr, f32
        llvm.store %old, %addend : f32, !llvm.ptr"""
    chip = f"sm_{device_sm_or_skip() if where == 'gpu' else 80}"
    ptx = translate(kernel(body, "%total: !llvm.ptr, %addend: !llvm.ptr"), emit="ptx", chip=chip)
    sizes = [0, 1, *((power << 23) + step for power in (1, 24, 25, 26) for step in (-1, 0, 1))]
    edges = [size | sign for size in sizes for sign in (0, 1 << 31)]
    pairs = np.array([*product(edges, edges)], np.uint32).view(np.float32)
    launches = [[bytearray(number.tobytes()) for number in pair] for pair in pairs]
    if where == "gpu":
        launch_each(ptx, "k", launches)
    else:
        for arguments in launches:
            Program(ptx).launch("k", *arguments)
    assert launches == [[(total + addend).tobytes(), total.tobytes()] for total, addend in pairs]


# Each value, with its type and its bytes as the data layout places them. `--` is padding.
INITIALISERS = [
    ("1.5 : f16", "f16", "00 3e"),
    ("-2.0 : bf16", "bf16", "00 c0"),
    ("5 : i4", "i4", "05"),
    ("-2 : i24", "i24", "fe ff ff --"),
    ("258 : i48", "i48", "02 01 00 00 00 00 -- --"),
    ("true", "i1", "01"),
    ("dense<[true, false, true]> : vector<3xi1>", "vector<3xi1>", "05"),
    ("dense<[1, 2]> : tensor<2xi24>", "!llvm.array<2 x i24>", "01 00 00 -- 02 00 00 --"),
    (
        "dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi16>",
        "!llvm.array<2 x vector<3xi16>>",
        "01 00 02 00 03 00 -- -- 04 00 05 00 06 00 -- --",
    ),
    (
        "[1 : i8, 2 : i32, 3 : i8]",
        "!llvm.struct<(i8, i32, i8)>",
        "01 -- -- -- 02 00 00 00 03 -- -- --",
    ),
    ("[1 : i8, 2 : i32]", "!llvm.struct<packed (i8, i32)>", "01 02 00 00 00"),
    ("[2 : i24, 1.0 : f16]", "!llvm.struct<(i24, f16)>", "02 00 00 -- 00 3c -- --"),
]


@pytest.mark.parametrize("level", [0, 3])
@pytest.mark.parametrize(("value", "type", "expected"), INITIALISERS)
def test_an_initialiser_has_the_bytes_of_the_data_layout(value, type, expected, level, tmp_path):
    expected = expected.split()
    copy = f"""%g = llvm.mlir.addressof @g : !llvm.ptr<1>
        %n = llvm.mlir.constant({len(expected)} : i32) : i32
        "llvm.intr.memcpy"(%out, %g, %n) <{{isVolatile = true}}>
            : (!llvm.ptr, !llvm.ptr<1>, i32) -> ()"""
    source = f"llvm.mlir.global @g({value}) {{addr_space = 1 : i32}} : {type}\n"
    ptx = translate(
        source + kernel(copy, "%out: !llvm.ptr"), emit="ptx", chip="sm_80", opt_level=level
    )
    assert assemble(ptx, tmp_path)
    Program(ptx).launch("k", found := bytearray(len(expected)))
    pairs = zip(found, expected, strict=True)
    assert [wanted if wanted == "--" else f"{byte:02x}" for byte, wanted in pairs] == expected
