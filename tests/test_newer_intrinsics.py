"""The tables of intrinsics that our LLVM lacks, against the LLVMs that have them.

LLVM gives attributes to a declaration only if it is an intrinsic's, with the right signature.
"""

import re

import pytest

from nvvm_translate import translate
from nvvm_translate.lowering.intrinsics.lookup import newer_intrinsics
from xdsl_nvvm.versions import Version

from .differential import upstream
from .differential.newest_llvm import read_by_newest
from .support import function

MLIR_SPELLINGS = {
    r"<(\d+) x ([^<>]*)>": r"vector<\1x\2>",
    r"\{ (.*?) \}": r"!llvm.struct<(\1)>",
    r"ptr(?: addrspace\((\d+)\))?": lambda match: f"!llvm.ptr<{match[1] or 0}>",
    "bfloat": "bf16",
    "half": "f16",
    "float": "f32",
    "double": "f64",
    "^void$": "()",
}


def in_mlir(types):
    for pattern, replacement in MLIR_SPELLINGS.items():
        types = re.sub(pattern, replacement, types)
    return types


def bare(types):
    """Without any attribute but `immarg`."""
    kept = r"ptr|half|float|double|bfloat|i\d|x |addrspace|immarg|void"
    return re.sub(rf" ?\b(?!{kept})[a-z]\w+(\(.*?\)| \d+)?", "", types).strip()


def is_confirmed(row, printed):
    found = re.search(rf"(?m)^declare (.*) @{re.escape(row.name)}\((.*)\) #\d+", printed or "")
    marks = (" immarg" * (index in row.immediates) for index in range(len(row.parameters)))
    parameters = ", ".join(map(str.__add__, row.parameters, marks, strict=True))
    return found is not None and (bare(found[1]), bare(found[2])) == (row.result, parameters)


def unconfirmed(rows, version):
    texts = [
        f"llvm.func @{row.name}({in_mlir(', '.join(row.parameters))}) -> {in_mlir(row.result)}"
        for row in rows
    ]
    outcomes = zip(rows, upstream.ask(version, texts), strict=True)
    return [row.name for row, outcome in outcomes if not is_confirmed(row, outcome.ir)]


def table(version):
    return [each.signature for each in newer_intrinsics() if each.since is version]


@pytest.mark.parametrize("version", [Version.EARLY_24, Version.NEWEST], ids=lambda each: each.name)
def test_each_row_is_an_intrinsic_of_its_version(version):
    assert unconfirmed(table(version), version) == []


def test_a_wrong_row_is_noticed():
    right = next(row for row in table(Version.EARLY_24) if row.immediates)
    wrong = [{"immediates": ()}, {"name": "llvm.nvvm.unheard.of"}, {"result": "i7"}]
    rows = [right, *(right._replace(**change) for change in wrong)]
    assert len(unconfirmed(rows, Version.EARLY_24)) == len(wrong)


def test_the_newest_llvm_reads_the_rows_of_the_early_one():
    rows = table(Version.EARLY_24)
    lines = [*(row.declare(f"@{row.name}") for row in rows), "define void @case() {"]
    for row in rows:
        arguments = ", ".join(f"{type} zeroinitializer" for type in row.parameters)
        lines.append(f"call {row.result} @{row.name}({arguments})")
    printed = read_by_newest("\n".join([*lines, "ret void", "}"]), verifies=False)
    assert "define void @case" in printed
    assert re.findall(r"(?m)^declare .*@(llvm\.[\w.]+)\(.*\)$", printed) == []


@pytest.mark.parametrize("kind", [4, 7])
def test_llvm_22_does_not_abort_on_an_argument_of_a_newer_signature(kind):
    types = "!llvm.ptr<6>, i64, i64, i32, i1, i32, i32, i32, i32"
    source = function(
        f"%kind = llvm.mlir.constant({kind} : i32) : i32\n%1 = llvm.mlir.constant(1 : i32) : i32\n"
        'llvm.call_intrinsic "llvm.nvvm.tcgen05.mma.shared"'
        f"(%d, %a, %a, %i, %e, %kind, %1, %1, %1) : ({types}) -> ()",
        "%d: !llvm.ptr<6>, %a: i64, %i: i32, %e: i1",
    )
    ir = translate(source)
    assert f"i1 %3, i32 {kind}, i32 1, i32 1, i32 1)" in ir
    assert ir.count("@llvm.nvvm.tcgen05.mma.shared(") == 2
