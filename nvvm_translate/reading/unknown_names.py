"""What to say about an op, a type, an attribute or a whole input that we do not read."""

import re

from xdsl_nvvm import registry
from xdsl_nvvm.suggest import did_you_mean

from ..diagnostics import InputError

# The mlir-opt pass that lowers an op, by how the op's name starts. The first match wins.
_PASSES = {
    "builtin.unrealized_conversion_cast": "--reconcile-unrealized-casts",
    "unrealized_conversion_cast": "--reconcile-unrealized-casts",
    "gpu.launch": "--gpu-kernel-outlining",
    "gpu.": "--convert-gpu-to-nvvm (or --convert-gpu-to-rocdl)",
    "affine.": "--lower-affine",
    "amdgpu.": "--convert-amdgpu-to-rocdl",
    "bufferization.": "--one-shot-bufferize",
    "linalg.": "--convert-linalg-to-loops",
    "memref.": "--finalize-memref-to-llvm",
    "nvgpu.": "--convert-nvgpu-to-nvvm",
    "scf.": "--convert-scf-to-cf",
    "tensor.": "--one-shot-bufferize",
    **{
        f"{dialect}.": f"--convert-{dialect}-to-llvm"
        for dialect in ("arith", "cf", "complex", "func", "index", "math", "ub", "vector")
    },
}

_OUT_OF_SCOPE = {
    ("llvm.invoke", "llvm.landingpad", "llvm.resume", "llvm.intr.eh."): "exceptions",
    ("llvm.intr.coro.",): "coroutines",
    ("llvm.intr.vp.", "llvm.intr.experimental.vp."): "vector-predicated intrinsics",
    ("llvm.indirectbr", "llvm.blockaddress", "llvm.blocktag"): "computed branches",
    ("llvm.mlir.ifunc", "llvm.dso_local_equivalent"): "features of a CPU's dynamic linker",
    ("x86", "amx.", "arm_neon.", "arm_sve.", "arm_sme.", "vcix.", "xevm."): "other processors' ops",
}

# What was written in 2019, with what is written today.
_OBSOLETE = {
    "gpu.module_end": "nothing: a gpu.module has no terminator",
    **{
        f"nvvm.shfl.sync.{kind}": f"nvvm.shfl.sync {kind} %mask, %x, %offset, %clamp : f32 -> f32"
        for kind in ("bfly", "down", "up", "idx")
    },
    "nvvm.vote.ballot.sync": "nvvm.vote.sync ballot %mask, %predicate -> i32",
    "llvm.constant": "llvm.mlir.constant",
    "llvm.undef": "llvm.mlir.undef",
    "llvm.mlir.null": "llvm.mlir.zero",
    **{f"!llvm.i{width}": f"i{width}" for width in (1, 8, 16, 32, 64, 128)},
    **{"!llvm.half": "f16", "!llvm.bfloat": "bf16", "!llvm.float": "f32", "!llvm.double": "f64"},
    "!llvm.vec": "vector<4xf32>",
}


_UNSUPPORTED_TYPES = {
    "!llvm.ppc_fp128": "is out of scope: it is another processor's type",
    "!llvm.x86_amx": "is out of scope: it is another processor's type",
    "!llvm.label": "is out of scope: computed branches do not occur in GPU device code",
    "!llvm.byte": "is newer than LLVM 22, which checks our output; use an integer type",
}


_LLVM_IR = (
    r"\s*(?=;|source_filename|target (?:triple|datalayout)|(?:define|declare) [^\n]*@"
    r"|[@%$][^\s=]+ = (?:[a-z_]+(?:\(\d+\))? )*(?:global|constant|type|comdat) )"
)


class UnknownOp(InputError):
    def __init__(self, position: int, name: str) -> None:
        super().__init__(position, explain_op(name), length=len(name))
        self.name = name


def require_mlir_text(text: str) -> None:
    if text.startswith("ML\udcefR"):
        raise InputError(0, "this is MLIR bytecode; print it as text first, with mlir-opt")
    if text.startswith("BC\udcc0\udcde"):
        raise InputError(0, "this is LLVM bitcode, not MLIR; to link it, give it to --link")
    if start := re.match(_LLVM_IR, text):
        advice = "give it to llc, or turn it into MLIR with `mlir-translate --import-llvm`"
        raise InputError(start.end(), f"this is LLVM IR, not MLIR; {advice}")
    if "\0" in text:
        message = "a NUL byte: this is not UTF-8 text (in a string, write \\00)"
        raise InputError(text.index("\0"), message, length=1)


def explain_op(name: str) -> str:
    if name in _OBSOLETE:
        return f"'{name}' is an obsolete spelling; write {_OBSOLETE[name]}"
    for prefixes, what in _OUT_OF_SCOPE.items():
        if name.startswith(prefixes):
            return f"'{name}' is out of scope: {what} do not occur in GPU device code"
    for prefix, option in _PASSES.items():
        if name.startswith(prefix):
            return f"'{name}' must be lowered first: run mlir-opt {option}"
    dialect = name.partition(".")[0]
    dialects = [dialect] if dialect in registry.DIALECTS else registry.DIALECTS
    known = [op for each in dialects for op in registry.op_names(each)]
    hint = did_you_mean(name, [*known, "module"])
    if dialect == "rocdl":
        return f"unknown op '{name}'{hint or ';'} llvm.call_intrinsic reaches any AMD intrinsic"
    return f"unknown op '{name}'{hint or '; only the llvm, nvvm and rocdl dialects are translated'}"


def explain_attribute(name: str) -> str:
    """`name` has its sigil."""
    if name in _OBSOLETE:
        return f"'{name}' is an obsolete spelling; write {_OBSOLETE[name]}"
    if name in _UNSUPPORTED_TYPES:
        return f"'{name}' {_UNSUPPORTED_TYPES[name]}"
    if name in ("#llvm.blockaddress", "#llvm.blocktag", "#llvm.dso_local_equivalent"):
        return explain_op(name[1:])
    known = registry.attribute_names(name[1:].partition(".")[0])
    hint = did_you_mean(name, [other for other in known if other[0] == name[0]])
    return f"unknown {'type' if name[0] == '!' else 'attribute'} '{name}'{hint}"
