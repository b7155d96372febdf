"""Where we differ from upstream on purpose.

A row explains a difference only if all its patterns match, so it cannot hide another.
"""

import re
from typing import NamedTuple

WE_REFUSE, WE_ACCEPT, DIFFERS = "we refuse", "we accept", "differs"


class Departure(NamedTuple):
    kind: str
    op: str  # searched for in the op as the case writes it
    evidence: str  # in our error, in upstream's error, or in the `-theirs` and `+ours` lines
    reason: str
    fails_on: str = ""  # a chip for which llc-22 or ptxas must refuse upstream's output


DEPARTURES = [
    Departure(
        WE_REFUSE,
        r"\.sreg\..* range <i32, 0, (0|4294967297)>",
        "is empty|does not fit",
        "An empty range makes the register poison, and upstream truncates a bound that is too big",
    ),
    Departure(
        WE_REFUSE,
        r"mlir\.constant.*nvvm\.(barrier|cp.async.shared|mbarrier.try_wait.parity)",
        r"(barrier id|source's size|parity) must be|number_of_threads .*, not (-1|0|15|16|48)$",
        "ptxas refuses this barrier id, thread count, source size or parity",
        fails_on="sm_90",
    ),
    Departure(
        WE_REFUSE,
        r"nvvm\.(barrier|cp.async.wait.group|wgmma.wait.group)",
        r"number_of_threads .*, not -32$|found -1$",
        "A negative count of threads or of groups means nothing",
    ),
    Departure(
        WE_REFUSE,
        r"nvvm\.convert.*sat_mode<sat>|nvvm\.prefetch.*tensormap, uniform",
        "sat must be none or satfinite|uniform need a level",
        "Upstream ignores `sat` on a conversion, and `uniform` on a tensormap's prefetch",
    ),
    Departure(
        WE_ACCEPT,
        r"tensor.shared.cluster.global.*, 1>\}> : \(!llvm.ptr<3>.* i1\)",
        "aborted.*bad signature",
        "Upstream lowers a predicated TMA load into `!llvm.ptr<3>` only by its pass; we cast it",
    ),
    Departure(
        WE_ACCEPT,
        r'^"nvvm.barrier"\(%0\) <\{operandSegmentSizes = array<i32: 0, 1, 0>',
        "refused",
        "As in MLIR 24, a barrier may have a thread count without an id",
    ),
    Departure(
        WE_REFUSE,
        r'^"nvvm.barrier".*reductionOp.*array<i32: 0, 0, 1>',
        "(?i)expected 1 result",
        "As in MLIR 24, a barrier that reduces has a result",
    ),
    Departure(
        DIFFERS,
        r"inline_ptx.*\{\$rw0\}",
        r'\A-(.*,0(?:,1)?"\().*\n\+\1.*\Z',
        "Upstream passes inline PTX's `rw` operands first, though their constraints come last",
    ),
    Departure(
        DIFFERS,
        r'inline_ptx.*(; mov.*i1\)|= "mov.b32 \{\$w0\}, \{\$r1\};".*\(i32, i32\))',
        r'\A-.*\n\+.*("\{\\0A@!\$2 bra |"mov.b32 \$0, \$2;").*\Z',
        "A predicate guards all of inline PTX, and `{$r1}` is the second operand even alone",
    ),
    Departure(
        DIFFERS,
        r"constant\(1.5 : f32\).*inline_ptx",
        r'\A-(.*)"=f,n"(.*)\n\+\1"=f,f"\2\Z',
        "A float constant goes to inline PTX in a register: LLVM has only integer immediates",
        fails_on="sm_90",
    ),
    Departure(
        WE_REFUSE,
        r'inline_ptx.*(\$2;|\$x;|\{\$r1\};".*: \(i32\))',
        r"is out of range|write `\$\$`",
        "Inline PTX names an operand that it lacks",
        fails_on="sm_90",
    ),
    Departure(
        WE_REFUSE,
        r"inline_ptx.*vector<2x(i16|f32)>",
        r"found vector<2x(i16|f32)>",
        "Upstream gives these vectors the register of one element, which cannot hold them",
    ),
    Departure(
        DIFFERS,
        r"wmma\.load.* -> \(!llvm.struct<\(i32\)>\)",
        r"\A-store i32 .*\n\+.* = insertvalue \{ i32 \} poison.*\n\+store \{ i32 \} .*\Z",
        "A fragment of one register is the struct that its op declares; upstream leaves it bare",
    ),
    Departure(
        DIFFERS,
        r"wgmma\.mma_async.*typeA = #nvvm.wgmma_type<b1>",
        r"\A-(.*\.b1\.b1)( .*)\n\+\1\.and\.popc\2\Z",
        "A wgmma of single bits needs `.and.popc`, which upstream leaves out",
        fails_on="sm_90a",
    ),
    Departure(
        WE_REFUSE,
        r"wgmma\.mma_async",
        "when A is bf16, D is f32, not f16|satfinite is for s8 and u8, not b1",
        "ptxas refuses a wgmma of bf16 into f16, and one of single bits that saturates",
        fails_on="sm_90a",
    ),
    Departure(
        WE_REFUSE,
        r"constant\(48 : i32\).*tcgen05\.(de)?alloc|constant\(4 : i16\).*nvvm\.mma.*block_scale",
        r"(number of columns|byte id|thread id) must be",
        "PTX does not allow this constant as a count of columns or as a scale's selector",
    ),
    Departure(
        WE_REFUSE,
        r"tcgen05\.ld\.red.*shape_32x32b",
        "an offset is for shape_16x32bx2",
        "Upstream ignores the offset of a reducing load whose shape has none",
    ),
    Departure(
        WE_ACCEPT,
        r'^%r0 = "nvvm.mma.sync"(?!.*multiplicandA.*multiplicandB).*: \(f64, ',
        "aborted.*MMATypes",
        "The generic form of mma may leave out the types that its registers imply",
    ),
]


def explain(case, kind, evidence, rows=DEPARTURES):
    """The reason for this difference, or None if it is a fault."""
    for row in rows:
        if (
            row.kind == kind
            and re.search(row.op, case.summary)
            and re.search(row.evidence, evidence)
        ):
            return row.reason
    return None
