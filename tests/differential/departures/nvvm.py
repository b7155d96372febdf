"""Where the NVVM dialect differs from upstream on purpose."""

from . import Differs, Refused
from .nvvm_forms import ON_A_PAIR, TENSOR_COPY, as_tensor_intrinsic, on_each_element

OLDEST = "Sums and products take the oldest form, which the newest LLVM does not upgrade to its own"
WAS_ASSEMBLY = "MLIR 19 to 21 write inline assembly for what has an intrinsic now"

ROWS = [
    Refused(
        r"\.sreg\..* range <i32, 0, (0|4294967297)>",
        "is empty|does not fit",
        "An empty range makes the register poison, and upstream truncates a bound that is too big",
    ),
    Refused(
        r"mlir\.constant.*nvvm\.(barrier|cp.async.shared|mbarrier.try_wait.parity)",
        r"(barrier id|source's size|parity) must be|number_of_threads .*, not (-1|0|15|16|48)$",
        "ptxas refuses this barrier id, thread count, source size or parity",
        fails_on="sm_90",
    ),
    Refused(
        r"nvvm\.(barrier|cp.async.wait.group|wgmma.wait.group)",
        r"number_of_threads .*, not -32$|found -1$",
        "A negative count of threads or of groups means nothing",
    ),
    Refused(
        r"nvvm\.convert.*sat_mode<sat>|nvvm\.prefetch.*tensormap, uniform",
        "sat must be none or satfinite|uniform need a level",
        "Upstream ignores `sat` on a conversion, and `uniform` on a tensormap's prefetch",
    ),
    Refused(
        r'^"nvvm.barrier".*reductionOp.*array<i32: 0, 0, 1>',
        "(?i)expected 1 result",
        "As in MLIR 24, a barrier that reduces has a result",
    ),
    Refused(
        r'inline_ptx.*(\$2;|\$x;|\{\$r1\};".*: \(i32\))',
        r"is out of range|write `\$\$`",
        "Inline PTX names an operand that it lacks",
        fails_on="sm_90",
    ),
    Refused(
        r"inline_ptx.*vector<2x(i16|f32)>",
        r"found vector<2x(i16|f32)>",
        "Upstream gives these vectors the register of one element, which cannot hold them",
    ),
    Refused(
        r"wgmma\.mma_async",
        "when A is bf16, D is f32, not f16|satfinite is for s8 and u8, not b1",
        "ptxas refuses a wgmma of bf16 into f16, and one of single bits that saturates",
        fails_on="sm_90a",
    ),
    Refused(
        r"constant\((48|96) : i32\).*tcgen05\.(de)?alloc"
        r"|constant\(4 : i16\).*nvvm\.mma.*block_scale",
        r"(number of columns|byte id|thread id) must be",
        "PTX does not allow this constant as a count of columns or as a scale's selector",
    ),
    Refused(
        r"tcgen05\.ld\.red.*shape_32x32b",
        "an offset is for shape_16x32bx2",
        "Upstream ignores the offset of a reducing load whose shape has none",
    ),
    Differs(
        r"inline_ptx.*\{\$rw0\}",
        r'(,0"\()([^,]+), (.*)\)',
        r"\1\3, \2)",
        "Upstream passes inline PTX's `rw` operands first, though their constraints come last",
    ),
    Differs(
        r"inline_ptx.*\{\$rw1\}",
        r'(,0,1"\()([^,]+, [^,]+), (.*)\)',
        r"\1\3, \2)",
        "Upstream passes inline PTX's `rw` operands first, though their constraints come last",
    ),
    Differs(
        r"inline_ptx.*; mov.*i1\)",
        r'"@\$2 (mov.*;)"',
        r'"{\\0A@!$2 bra INLINE_PTX_END;\\0A\1\\0AINLINE_PTX_END:\\0A}"',
        "A predicate guards all of inline PTX, and not only its first instruction",
    ),
    Differs(
        r'inline_ptx.*= "mov.b32 \{\$w0\}, \{\$r1\};".*\(i32, i32\)',
        r'"mov.b32 \$0, \$1;"',
        '"mov.b32 $0, $2;"',
        "`{$r1}` is the second operand, even if the first is not named",
    ),
    Differs(
        r"constant\(1.5 : f32\).*inline_ptx",
        '"=f,n"',
        '"=f,f"',
        "A float constant goes to inline PTX in a register: LLVM has only integer immediates",
        fails_on="sm_90",
    ),
    Differs(
        r"wmma\.load.* -> \(!llvm.struct<\(i32\)>\)",
        r"store i32 (%\w+)",
        r"%whole = insertvalue { i32 } poison, i32 \1, 0\nstore { i32 } %whole",
        "A fragment of one register is the struct that its op declares; upstream leaves it bare",
    ),
    Differs(
        r"wgmma\.mma_async.*typeA = #nvvm.wgmma_type<b1>",
        r"\.b1\.b1 ",
        ".b1.b1.and.popc ",
        "A wgmma of single bits needs `.and.popc`, which upstream leaves out",
        fails_on="sm_90a",
    ),
    Refused(
        r"nvvm\.(convert.*(pzo|rnd) = |mbarrier\.init.*layout = 2)",
        "rnd must be rn or rz, not|takes no pzo|pzo takes rnd|'(layout|pzo|rnd)': expected",
        "The early MLIR 24 drops a property that it does not know, where the newest refuses it",
    ),
    Refused(
        r"tcgen05\.(alloc|commit).*\(!llvm.ptr<[156]>",
        "expected !llvm.ptr or !llvm.ptr<3>",
        "An allocation's address and an mbarrier are in shared memory; LLVM selects nothing else",
    ),
    Refused(
        r"tcgen05\.mma.*kind<i8>.*collectorOpB",
        "no chip has both",
        "The chips that have a collector buffer for B have no multiplication of 8-bit integers",
    ),
    Refused(
        r"tensor\.global\.shared\.cta.*array<i32: 1, 1, 0, [01]>",
        "coordinates, not 0",
        "MLIR 21 takes a store without coordinates, for which PTX has no instruction",
    ),
    Differs(
        r"nvvm\.(add|sub|mul)f.*f16",
        r"call (.+) @llvm\.nvvm\.(fadd|fmul)\.(?:v2)?b?f16\(\1 (%\w+), \1 (%\w+), i32 1\)",
        r"\2 \1 \3, \4",
        OLDEST,
    ),
    Differs(r"nvvm\.(addf|subf|mulf|fma).*vector<2xf32>", ON_A_PAIR, on_each_element, OLDEST),
    Differs(r"nvvm\.cp\.async\.bulk\.tensor", TENSOR_COPY, as_tensor_intrinsic, WAS_ASSEMBLY),
    *(
        Differs(
            rf"nvvm\.cp\.async\.bulk\.tensor.*cta_group<cta_{group}>",
            r"(\.g2s\..*), i32 0\)",
            rf"\1, i32 {group})",
            "The inline assembly that MLIR 22 writes for a load with a predicate drops its group",
        )
        for group in (1, 2)
    ),
    Differs(
        r"nvvm\.stmatrix",
        r'asm sideeffect "stmatrix\.sync\.aligned(\.x\d(?:\.trans)?)\.m8n8\.shared\.b16 .*"',
        r"@llvm.nvvm.stmatrix.sync.aligned.m8n8\1.b16.p3",
        WAS_ASSEMBLY,
    ),
    Differs(
        r"nvvm\.mapa.* -> \(!llvm.ptr<3>\)",
        r"store ptr addrspace\(7\) (%\w+)",
        r"%cast = addrspacecast ptr addrspace(7) \1 to ptr addrspace(3)\n"
        r"store ptr addrspace(3) %cast",
        "A mapped address has the type that its op declares; MLIR 21 leaves it in the cluster's",
    ),
    Differs(
        r"inline_ptx.*array<i32: 1, 1>.* -> \(.+\)",
        r'"@\$1 (.*", "=\w,\w,b")',
        r'"@$2 \1',
        "MLIR 21 forgets the results when it numbers the predicate of inline PTX",
    ),
]
