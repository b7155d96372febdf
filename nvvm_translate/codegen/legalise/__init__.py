"""Workarounds for what LLVM 22's back ends get wrong, or cannot compile.

Each is a row of `WORKAROUNDS`, with its reason. After an upgrade of LLVM, delete a row and run
`make execution`: if that still passes, the row is no longer needed. The rows that only save
registers are checked by `python -m benchmarks code`.
"""

import re
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from xdsl_nvvm.target import Target

from ..llvm_text import FAST_MATH, SIMPLE_TYPE, SYMBOL, VALUE
from . import amd_waits, arithmetic, atomics, conversions, data, registers
from .rewriter import Rewriter


class Stage(Enum):
    TRANSLATED = auto()  # IR, before the optimiser can draw a wrong conclusion from it
    OPTIMISED = auto()  # IR, after the optimiser may have made more of the pattern
    ASSEMBLY = auto()


class Workaround(NamedTuple):
    reason: str
    vendors: tuple[str, ...]
    stage: Stage
    clue: str  # a pattern that is quick to search for, and that the text has if the row applies
    pattern: str
    rewrite: Callable[[re.Match[str], Rewriter], str]


_NVIDIA, _BOTH = ("nvvm",), ("nvvm", "rocdl")
_NAME = rf"\n  ({VALUE})"
_RESULT = f"{_NAME} = "
_CALL = rf"{_RESULT}(?:tail )?call {FAST_MATH}(?:noundef |(?:range|nofpclass)\([^)]*\) )*"
_ARGUMENTS = r"[\w.]*\((.*?)\)((?: #\d+)?(?:, !.*)?)(?=\n)"
_FUNCTION = r"(?s)\ndefine .*?\n\}"
_WIDE = r"i(?:6[5-9]|[7-9]\d|1[01]\d|12[0-8])"

WORKAROUNDS = (
    Workaround(
        "mlir-opt makes dynamic shared memory an internal array of no bytes, so that the optimiser "
        "takes every access for out of bounds",
        _BOTH,
        Stage.TRANSLATED,
        r"global \[0 x ",
        rf"\n({SYMBOL}) = (?:internal|private) [\w ]*addrspace\(3\) global (\[0 x .*\]) \w+",
        data.dynamic_shared_memory,
    ),
    Workaround(
        "frem is computed as x - trunc(x / y) * y, which is inexact",
        _BOTH,
        Stage.OPTIMISED,
        " frem ",
        rf"{_RESULT}frem {FAST_MATH}({SIMPLE_TYPE}) (.*)",
        arithmetic.exact_remainder,
    ),
    Workaround(
        "constrained intrinsics abort for many types",
        _BOTH,
        Stage.TRANSLATED,
        "constrained",
        rf"{_CALL}({SIMPLE_TYPE}) @llvm\.experimental\.constrained\.(\w+){_ARGUMENTS}",
        arithmetic.unconstrained,
    ),
    Workaround(
        "modf calls a missing library",
        _BOTH,
        Stage.TRANSLATED,
        r"llvm\.modf",
        rf"{_CALL}(\{{.*\}}) @llvm\.modf\.{_ARGUMENTS}",
        arithmetic.fraction_and_whole,
    ),
    Workaround(
        "only the optimiser removes ssa.copy, and nothing can select it",
        _BOTH,
        Stage.TRANSLATED,
        r"ssa\.copy",
        rf"{_CALL}(.*) @llvm\.ssa\.copy{_ARGUMENTS}",
        arithmetic.plain_copy,
    ),
    Workaround(
        "before sm_80, a fused multiply-add of bf16 is rounded twice",
        _NVIDIA,
        Stage.OPTIMISED,
        r"fma\.\w*bf16",
        rf"{_CALL}(bfloat|<\d+ x bfloat>) @llvm\.fma\.{_ARGUMENTS}",
        arithmetic.bf16_multiply_add,
    ),
    Workaround(
        "rounding a bf16 to an integer cannot be selected",
        ("rocdl",),
        Stage.OPTIMISED,
        r"llvm\.l?lr",
        rf"{_CALL}({SIMPLE_TYPE}) @llvm\.(l?lrint|l?lround)\.(?=[\w.]*bf16){_ARGUMENTS}",
        arithmetic.round_as_f32,
    ),
    Workaround(
        "from sm_100 on, bswap of a vector of i32 cannot be selected",
        _NVIDIA,
        Stage.OPTIMISED,
        r"bswap\.v",
        rf"{_CALL}(<\d+ x i32>) @llvm\.(bswap)\.{_ARGUMENTS}",
        arithmetic.on_each_element,
    ),
    Workaround(
        "a carry-less multiplication of some vectors crashes",
        _BOTH,
        Stage.OPTIMISED,
        r"clmul\.v",
        rf"{_CALL}(<\d+ x i\d+>) @llvm\.(clmul)\.{_ARGUMENTS}",
        arithmetic.on_each_element,
    ),
    Workaround(
        "an arithmetic fence on a value that all lanes share gets the wrong kind of register",
        ("rocdl",),
        Stage.OPTIMISED,
        r"arithmetic\.fence",
        _FUNCTION,
        arithmetic.without_fences,
    ),
    Workaround(
        "a shift of i64 that is guarded against a large amount loses its guard, and then looks "
        "only at the amount's low half",
        _NVIDIA,
        Stage.OPTIMISED,
        r"icmp (?:samesign )?u\w\w (?:<\d+ x )?i64",
        rf"{_RESULT}((?:shl|lshr) (?:nuw |nsw |exact )*)(i64|<\d+ x i64>) (.*)",
        arithmetic.mask_shift_amount,
    ),
    Workaround(
        "a widened shift into the sign bit becomes a multiplication by a negative number",
        _NVIDIA,
        Stage.OPTIMISED,
        " nsw ",
        r" = shl (?:nuw )?nsw (?:i16 .*, 15|i32 .*, 31|<\d+ x i(?:16|32)> .*)\b",
        arithmetic.without_signed_wrap,
    ),
    Workaround(
        "a conversion from a float to i1 compares the float's bits with zero, and is inverted; "
        "on AMD's chips one from bf16 aborts",
        _BOTH,
        Stage.OPTIMISED,
        " fpto",
        _NAME + conversions.pattern("fpto[su]i", r"\w+", "i1"),
        conversions.float_to_boolean,
    ),
    Workaround(
        "sitofp of i1 gives 1.0 for true, where the value is -1",
        _NVIDIA,
        Stage.OPTIMISED,
        " sitofp ",
        _NAME + conversions.pattern("sitofp", "i1", r"\w+"),
        conversions.boolean_to_float,
    ),
    Workaround(
        "truncating a pair in one register to i1 aborts",
        _BOTH,
        Stage.OPTIMISED,
        r" trunc (?:n\w+ )*<",
        _NAME + conversions.pattern("trunc", "i16|i32", "i1"),
        conversions.truncate_to_booleans,
    ),
    Workaround(
        "an integer is converted to bf16 by way of f32, and so is rounded twice",
        _BOTH,
        Stage.OPTIMISED,
        r" to (?:<\d+ x )?bfloat",
        _NAME + conversions.pattern("[su]itofp", r"i\d+", "bfloat"),
        conversions.integer_to_bf16,
    ),
    *(
        Workaround(
            "a conversion between a float and an integer of 65 to 128 bits calls a missing library",
            _NVIDIA,
            Stage.OPTIMISED,
            _WIDE,
            _NAME + conversions.pattern(*types),
            rewrite,
        )
        for *types, rewrite in (
            ("[su]itofp", _WIDE, r"\w+", conversions.wide_integer_to_float),
            ("fpto[su]i", r"\w+", _WIDE, conversions.float_to_wide_integer),
        )
    ),
    Workaround(
        "a parameter or a result that packs elements of odd widths is read from the wrong bytes",
        _NVIDIA,
        Stage.OPTIMISED,
        r" x i\d|[{,] i[2-7]\b",
        rf"\n(?:define|declare) [^@\n]*(?!@llvm\.|@nvvm_translate)({SYMBOL})\(.*",
        data.refuse_odd_elements,
    ),
    Workaround(
        "an atomic addition of f32 in global memory flushes denormals",
        _NVIDIA,
        Stage.OPTIMISED,
        " atomicrmw (?:volatile )?fadd ",
        _FUNCTION,
        atomics.exact_additions,
    ),
    Workaround(
        "the scope of one thread aborts, and so does that of a cluster before sm_90",
        _NVIDIA,
        Stage.OPTIMISED,
        " syncscope",
        r' syncscope\("(singlethread|cluster)"\)',
        atomics.scope_that_exists,
    ),
    Workaround(
        "before sm_70, a compare-and-swap loses its ordering, and an ordered load or store aborts",
        _NVIDIA,
        Stage.OPTIMISED,
        " (?:acquire|release|acq_rel|seq_cst)",
        atomics.ORDERED_ACCESS,
        atomics.between_fences,
    ),
    Workaround(
        "an atomicrmw that PTX has an instruction for loses its ordering and its scope",
        _NVIDIA,
        Stage.OPTIMISED,
        " atomicrmw ",
        rf"{_RESULT}atomicrmw .*",
        atomics.mark_ordering,
    ),
    Workaround(
        "the other half of the row above",
        _NVIDIA,
        Stage.ASSEMBLY,
        " atomic ",
        atomics.MARKED_CODE,
        atomics.restore_ordering,
    ),
    Workaround(
        "a release loses its wait at the top of a loop, and after a write-back of the L2 cache",
        ("rocdl",),
        Stage.OPTIMISED,
        " (?:release|acq_rel|seq_cst)",
        _FUNCTION,
        amd_waits.keep_waits,
    ),
    Workaround(
        "on gfx11, a trap that ends its block leaves the blocks after it half selected",
        ("rocdl",),
        Stage.OPTIMISED,
        r"@llvm\.trap",
        r"call void @llvm\.trap\(\).*(?=\n  unreachable)",
        lambda match, _: f"{match[0]}\n  call void @llvm.amdgcn.s.nop(i16 0)",
    ),
    Workaround(
        "initialisers lack the data layout's padding, a scalar of 16-bit floats aborts, and an "
        "integer of an odd width gets a type that PTX lacks",
        _NVIDIA,
        Stage.OPTIMISED,
        r"\n@",
        rf"\n({SYMBOL} = (?:\S+ )*?(?:global|constant) )(.*)",
        data.global_as_bytes,
    ),
    Workaround(
        "a kernel's parameter of an odd width gets a type that PTX lacks",
        _NVIDIA,
        Stage.ASSEMBLY,
        r"\.param \.u",
        r"\n\t\.param \.[ub](?!(?:8|16|32|64)\b)(\d+) ([\w$]+)",
        data.widen_parameter,
    ),
    Workaround(
        "the frame's generic address is kept across calls, which takes registers",
        _NVIDIA,
        Stage.ASSEMBLY,
        "%SP,",
        registers.FRAME_ADDRESS,
        registers.frame_address_anew,
    ),
    Workaround(
        "a failed assertion's code is laid out before the usual code, which takes registers",
        _NVIDIA,
        Stage.ASSEMBLY,
        "exit;|trap;",
        registers.TWO_WAY_BRANCH,
        registers.branch_to_failure,
    ),
    Workaround(
        "in debug mode, ptxas leaves a label undefined if it follows a location of line 0",
        _NVIDIA,
        Stage.ASSEMBLY,
        ", debug",
        r"(?s)\n\.target [^\n]*, debug\n.*",
        lambda match, _: re.sub(r"\n\t\.loc\t\d+ 0 .*", "", match[0]),
    ),
)


def legalise(text: str, stage: Stage, target: Target) -> str:
    rewriter = Rewriter(text, target)
    for row in WORKAROUNDS:
        if row.stage is stage and target.vendor in row.vendors:
            rewriter.apply(row.clue, row.pattern, row.rewrite)
    return rewriter.result()
