"""The PTX version that code needs, where LLVM does not see to that: mostly inline assembly."""

import re

from xdsl_nvvm.target import Target

_SMALL_FLOATS = "e4m3x2|e5m2x2|e2m3x2|e3m2x2|e2m1x2"

# What each version of PTX added. A row has the instructions, and then qualifiers that must all be
# there, in any order, or after `!` must not. `|` is between choices, and `*` is any ending. What
# came with the first chip that has it needs no row: no earlier version can name that chip.
ADDED = {
    94: (
        "add|sub|mul|fma e2m1*|e2m3*|e3m2*|e4m3*|e5m2*",
        "atom|red|cp|multimem noftz f32",
        "cp|tcgen05 multicast::cluster::16b",
        "fence proxy.alias acquire|release",
        "fence sync_restrict::shared::cluster::read",
        "ld proxy::readonly",
        "ldmatrix s4",
        "prefetch valid_addr",
        "tcgen05 exclusive",
    ),
    93: (
        "clmad|fabric",
        "cp|multimem async.bulk weak|relaxed",
        "fence proxy.generic::fabric|proxy.fabric::*",
        "mbarrier layout::*|phase_type::*",
        "multimem st.async|red.async",
    ),
    92: (
        "add sat u32|u16x2|s16x2",
        "add|sub|min|max|neg u8x4|s8x4",
        "cp ignore_oob",
        f"cvt {'|'.join(f'bf16x2.{source}' for source in _SMALL_FLOATS.split('|'))}",
        "st async b128",
    ),
    91: (
        "cvt s2f6x2",
        f"cvt {_SMALL_FLOATS} bf16x2",
        "cvt e2m3x2.f16x2|e3m2x2.f16x2|e2m1x2.f16x2",
        "ld|st volatile local",
        "mma scale_vec::4X ue8m0",
        "multimem cp",
    ),
    88: (
        "ld|st v8 b32|u32|s32|f32",
        "ld|st v4 b64|u64|s64|f64",
        "tcgen05 block16|block32|ld.red",
    ),
    87: (
        "cvt rs",
        "mma e4m3|e5m2 m16n8k16|f16",
        "st|red async release",
        "tcgen05 kind::mxf4nvf4|scale_vec::4X",
    ),
    86: (
        "cp shared::cta.global",
        "fence acquire|release !proxy|mbarrier_init",
        "fence sync_restrict::*",
        "mbarrier arrive|arrive_drop|test_wait|try_wait relaxed",
    ),
    85: ("mma sp::ordered_metadata",),
    84: ("atom|ld|st sys b128", "mma e4m3|e5m2", "wgmma s8.u8|u8.s8"),
    83: (
        "* b128|param::*",
        "fence proxy.tensormap::generic",
        "tensormap",
    ),
    82: ("ld|st mmio", "multimem acc::f32", "wgmma sp"),
    81: (
        "atom|red v2|v4|v8",
        "cvt satfinite f16.f32|f16x2.f32|bf16.f32|bf16x2.f32|tf32",
        "fma oob",
        "multimem",
        "st|red async",
        "sured min|max u64|s64",
    ),
    80: (
        "add|min|max u16x2|s16x2",
        "barrier cluster release|acquire|relaxed",
        "cp bulk",
        "elect",
        "fence proxy.async|mbarrier_init",
        "mbarrier expect_tx|complete_tx|release|acquire|cta|cluster|shared::cluster",
        "min|max relu s32",
        "prefetch tensormap",
    ),
    78: ("* shared::cta", "bar|barrier cta", "movmatrix"),
    77: ("cvta|isspacep param",),
    76: ("bmsk|szext",),
    75: ("fence|membar proxy",),
    74: ("* L1::*|L2::*", "applypriority|createpolicy|discard"),
    73: ("alloca|stackrestore|stacksave",),
    72: ("min|max xorsign",),
    71: ("cvt f32.bf16", "mbarrier parity", "mma sp", "mma|wmma and.popc"),
    70: ("ex2 f16|f16x2", "mma m8n8k128", "tanh"),
    65: ("abs f16|f16x2", "cvt pack", "ldmatrix", "mma m16n8k8|m8n8k16|m8n8k32"),
    64: ("mma",),
    63: ("atom cas.b16", "atom|red noftz f16", "wmma aligned"),
    62: ("activemask|nanosleep", "atom|red f16x2"),
    61: ("wmma m32n8k16|m8n32k16",),
}
# What only the operands tell, as patterns for a statement that has no spaces but its first.
ADDED_OPERANDS = {
    93: (r'^\.pragma "mma_throughput',),
    90: (r"^st\.bulk\S* \[.*\],%r\d+,", r'^\.pragma "frequency'),
    88: (r"^(min|max)\S* (.*?,){3}",),
    87: (r"^tensormap\S*\.elemtype\S* .*,(1[345]|0x[def])$",),
    83: (r'^\.pragma "used_bytes_mask',),
    82: (r"^lop3\S* .*\|",),
    81: (r"%aggr_smem_size",),
    80: (r"%current_graph_exec",),
    76: (r"%reserved_smem_offset",),
    75: (r"^cp\.async\.c[ag]\S* .*,%p\d+(,|$)",),
    71: (r"^mbarrier\.arrive\S* _,",),
    65: (r"^set\.\S*[su](16|32)\.f16",),
}
_FP8_CONVERSION = "cvt e4m3x2|e5m2x2"  # sm_89 got it later than sm_90, in 8.1

_INLINE_ASM = re.compile(
    r"(?s)// (?:begin inline asm|Start of file scope inline).*?// (?:end|End of)"
)
_STATEMENT = re.compile(r"(?:[\s{}]|[\w$%]+:(?!:))*(?:@\S+\s+)?([\w.:]+)([^;]*);")
_PARAMETERS = re.compile(r"\.entry [\w$]+\((.*?)\)", re.DOTALL)
# A load or a store that is aligned to 256 bits may move that many, alone or with its neighbours.
_WIDE_ACCESS = (
    r"\b(?:load|store) .*\bptr (?:addrspace\(1\) )?[%@].*, align (?:32|64|128|256|512|1024)\b"
    r"|masked\.(?:load|store)"
)
_OLD_PARAMETER_BYTES = 4096  # for a kernel, until PTX 8.1


def version_needed(ptx: str) -> int:
    statements = _statements_in("\n".join(set(_INLINE_ASM.findall(ptx))))
    opcodes = {statement.partition(" ")[0] for statement in statements}
    versions = [0, *map(_version_of_opcode, opcodes)]
    lines = "\n".join(statements)
    for version, patterns in ADDED_OPERANDS.items() if statements else ():
        if any(re.search(each, lines, re.MULTILINE) for each in patterns):
            versions.append(version)
    if "\n.target sm_89" in ptx and any(_matches(_FP8_CONVERSION, each) for each in opcodes):
        versions.append(81)
    for parameters in _PARAMETERS.findall(ptx):
        arrays = sum(map(int, re.findall(r"\[(\d+)\]", parameters)))
        if arrays + 8 * parameters.count(",") > _OLD_PARAMETER_BYTES:
            versions.append(81)
    return max(versions)


def _statements_in(assembly: str) -> set[str]:
    """Each without its labels and its guard, so that no name is taken for an instruction."""
    code = re.sub(r"//.*|/\*(?s:.*?)\*/", "", assembly)
    return {f"{opcode} {''.join(rest.split())}" for opcode, rest in _STATEMENT.findall(code)}


def _version_of_opcode(opcode: str) -> int:
    rows = ((version, row) for version, rows in ADDED.items() for row in rows)
    return next((version for version, row in rows if _matches(row, opcode)), 0)


def _matches(row: str, opcode: str) -> bool:
    def has(choices: str) -> bool:
        return any(f".{each}.".removesuffix("*.") in f"{opcode}." for each in choices.split("|"))

    instructions, *qualifiers = row.split()
    if instructions != "*" and opcode.partition(".")[0] not in instructions.split("|"):
        return False
    return all(has(each.removeprefix("!")) != each.startswith("!") for each in qualifiers)


def version_worth_having(text: str, target: Target) -> int:
    """The version from which LLVM makes better code of this module, if there is one."""
    sm = target.sm or 0
    if sm >= 100 and re.search(_WIDE_ACCESS, text):
        return 88
    if sm >= 70 and '"nvvm.grid_constant"' in text:
        return 77
    # Before 6.3 LLVM writes a wmma that no later version allows, and assembly may need a later one.
    return 63 if "@llvm.nvvm.wmma." in text and " asm " in text else 0
