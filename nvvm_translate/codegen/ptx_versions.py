"""The PTX version that code needs, where LLVM does not see to that: mostly inline assembly."""

import re

from xdsl_nvvm.target import Target

# What each version of the PTX ISA added, from its release notes.
_ADDED = {
    90: r"\.blocksareclusters|enable_smem_spilling",
    88: r"tcgen05\.ld\.red|\.v8\.[bfsu]32|\.v4\.[bfsu]64|\.block(16|32)\b",
    87: r"\.rs\.|mma\.[\w.:]*\.(kind::|block_scale)|m16n8k16[\w.]*\.e[45]m[23]",
    86: r"tcgen05|clusterlaunchcontrol|st\.bulk|\.(e2m1|e2m3|e3m2|ue8m0)|\.f32x2|sync_restrict"
    r"|(add|sub|mul|fma)[\w.]*\.f32\.b?f16|(gather|scatter)4|im2col::w|cta_group|\.m16n16\."
    r"|\.m8n16\.|\.m16n8\.|redux[\w.]*\.f32|cp\.async\.bulk[\w.]*\.shared::cta\.global"
    r"|fence\.(acquire|release)|\.cp_mask|cvt[\w.]*satfinite\.tf32",
    85: r"ordered_metadata",
    84: r"\.sys[\w.:]*\.b128|wgmma[\w.]*\.(s8\.u8|u8\.s8)",
    83: r"tensormap\.(replace|cp_fenceproxy)|fence\.proxy\.tensormap|\.b128|\.param::",
    82: r"\.mmio|wgmma\.mma_async\.sp",
    81: r"multimem|(st|red)\.async|(atom|red)[\w.:]*\.v[248]\.|cvt[\w.]*\.satfinite|\.e[45]m[23]x2"
    r"|%aggr_smem_size",
    80: r"wgmma|cp\.(reduce\.)?async\.bulk|elect\.sync|setmaxnreg|_tx\b"
    r"|fence\.(proxy\.async|mbarrier)"
    r"|\.tensormap|mbarrier[\w.:]*\.(release|acquire|relaxed|shared::cluster)|barrier\.cluster"
    r"|\.relu\.s|\.[su]16x2|%current_graph_exec",
    78: r"::c(ta|luster)|stmatrix|movmatrix|cluster|mapa|getctarank|griddepcontrol|try_wait"
    r"|(add|sub|mul|setp|atom|red|cvt|ex2|tanh)[\w.:]*\.bf16",
    77: r"\.param\b",
    76: r"szext|bmsk|%reserved_smem",
    75: r"fence\.proxy",
    74: r"\.L[12]::|createpolicy|applypriority|discard",
    73: r"stacksave|stackrestore|alloca",
    72: r"\.xorsign",
    71: r"mma\.sp|\.parity|\.and\.popc",
}


_INLINE_ASM = re.compile(
    r"(?s)// (?:begin inline asm|Start of file scope inline).*?// (?:end|End of)"
)
_PARAMETERS = re.compile(r"\.entry [\w$]+\((.*?)\)", re.DOTALL)
# A load or a store that is aligned to 256 bits may move that many, alone or with its neighbours.
_WIDE_ACCESS = (
    r"\b(?:load|store) .*\bptr (?:addrspace\(1\) )?[%@].*, align (?:32|64|128|256|512|1024)\b"
    r"|masked\.(?:load|store)"
)
_OLD_PARAMETER_BYTES = 4096  # for a kernel, until PTX 8.1


def version_needed(ptx: str) -> int:
    asm = "\n".join(set(_INLINE_ASM.findall(ptx)))
    version = next((version for version, pattern in _ADDED.items() if re.search(pattern, asm)), 0)
    for parameters in _PARAMETERS.findall(ptx):
        arrays = sum(map(int, re.findall(r"\[(\d+)\]", parameters)))
        if arrays + 8 * parameters.count(",") > _OLD_PARAMETER_BYTES:
            version = max(version, 81)
    return version


def version_worth_having(text: str, target: Target) -> int:
    """The version from which LLVM makes better code of this module, if there is one."""
    sm = target.sm or 0
    if sm >= 100 and re.search(_WIDE_ACCESS, text):
        return 88
    return 77 if sm >= 70 and '"nvvm.grid_constant"' in text else 0
