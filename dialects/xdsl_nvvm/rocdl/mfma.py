"""Matrix multiply-accumulate on CDNA chips."""

from collections.abc import Iterable
from typing import ClassVar

from xdsl.dialects.builtin import i32
from xdsl.irdl import operand_def, opt_prop_def, result_def, var_operand_def

from ..constraints import ANY_VALUE, Integer
from ..op import add_row
from ..steps import Immediate
from ..target import Feature, Gfx
from ..versions import Form, Version, since, until
from .base import (
    CALL_TYPES,
    GFX950,
    SAME_TYPE,
    ModifiedOp,
    NamedBits,
    NamedNumber,
    bit_names,
    listed,
    numbered,
)


def _syntax(arguments: str) -> tuple[Form, ...]:
    return (
        since(Version.EARLY_24, f"{listed(arguments.split())} {CALL_TYPES}"),
        until(Version.MLIR_22, f"operands {CALL_TYPES}"),
    )


class MfmaPermB(NamedNumber):
    """How the lanes that hold B are permuted."""

    name = "rocdl.mfma_perm_b"
    CASES = numbered(
        "none bcast_first_32 bcast_second_32 rotate_16_right "
        "bcast_first_16 bcast_second_16 bcast_third_16 bcast_fourth_16"
    )


class MfmaNegModifier(NamedBits):
    """Which f64 matrices are negated."""

    name = "rocdl.mfma_neg_modifier"
    CASES = bit_names("neg_a neg_b neg_c")


class MatrixFormat(NamedNumber):
    """The element type of a scaled matrix."""

    name = "rocdl.matrix_format"
    CASES = numbered("fp8_e4m3 fp8_e5m2 fp6_e2m3 fp6_e3m2 fp4_e2m1")


class MatrixOp(ModifiedOp):
    def immediates(self) -> Iterable[Immediate]:
        """MLIR 22 takes any constant for a modifier, and its own tests have such ones."""
        return ()


class MfmaOp(MatrixOp):
    """Multiply matrices `a` and `b` across the wave, and add `c`."""

    ARGUMENTS: ClassVar = "a b c cbsz abid blgp"
    SYNTAX: ClassVar = _syntax(ARGUMENTS)

    a = operand_def(ANY_VALUE)
    b = operand_def(ANY_VALUE)
    c = operand_def(SAME_TYPE)
    modifiers = var_operand_def(i32)
    res = result_def(SAME_TYPE)
    cbsz = opt_prop_def(Integer(i32, range(8)))
    abid = opt_prop_def(Integer(i32, range(16)))


class ScaledMfmaOp(MatrixOp):
    """Multiply block-scaled matrices `a` and `b` across the wave, and add `c`."""

    REQUIRES: ClassVar = GFX950
    ARGUMENTS: ClassVar = "a b c cbsz blgp opselA scaleA opselB scaleB"
    SYNTAX: ClassVar = _syntax(ARGUMENTS)

    a = operand_def(ANY_VALUE)
    b = operand_def(ANY_VALUE)
    c = operand_def(SAME_TYPE)
    scaleA = operand_def(i32)
    scaleB = operand_def(i32)
    modifiers = var_operand_def(i32)
    res = result_def(SAME_TYPE)
    cbsz = opt_prop_def(MatrixFormat)
    blgp = opt_prop_def(MatrixFormat)
    opselA = opt_prop_def(Integer(i32, range(4)))
    opselB = opt_prop_def(Integer(i32, range(4)))


class SparseMfmaOp(MatrixOp):
    """As mfma, where `a` has two of every four elements and `index` says which."""

    ARGUMENTS: ClassVar = "a b c index cbsz abid"
    SYNTAX: ClassVar = _syntax(ARGUMENTS)

    a = operand_def(ANY_VALUE)
    b = operand_def(ANY_VALUE)
    c = operand_def(SAME_TYPE)
    index = operand_def(i32)
    modifiers = var_operand_def(i32)
    res = result_def(SAME_TYPE)
    cbsz = opt_prop_def(Integer(i32, range(8)))
    abid = opt_prop_def(Integer(i32, range(16)))


def with_fp8_pairs(prefixes: str, separator: str = ".") -> str:
    """Each name, followed by each choice of 8-bit formats for A and for B."""
    pairs = [f"{a}{separator}{b}" for a in ("fp8", "bf8") for b in ("fp8", "bf8")]
    return " ".join(f"{prefix}.{pair}" for prefix in prefixes.split() for pair in pairs)


_GFX940, _FP8 = Feature("gfx940-insts"), Feature("fp8-insts")
_DENSE = {
    Feature("mai-insts"): """
        f32.32x32x1f32 f32.16x16x1f32 f32.4x4x1f32 f32.32x32x2f32 f32.16x16x4f32
        f32.32x32x4f16 f32.16x16x4f16 f32.4x4x4f16 f32.32x32x8f16 f32.16x16x16f16
        i32.32x32x4i8 i32.16x16x4i8 i32.4x4x4i8""",
    Gfx("gfx908 gfx90a"): """
        i32.32x32x8i8 i32.16x16x16i8
        f32.32x32x2bf16 f32.16x16x2bf16 f32.4x4x2bf16 f32.32x32x4bf16 f32.16x16x8bf16""",
    Feature("gfx90a-insts"): """
        f32.32x32x4bf16.1k f32.16x16x4bf16.1k f32.4x4x4bf16.1k
        f32.32x32x8bf16.1k f32.16x16x16bf16.1k f64.16x16x4f64 f64.4x4x4f64""",
    _GFX940: "i32.16x16x32.i8 i32.32x32x16.i8",
    _FP8: with_fp8_pairs("f32.16x16x32 f32.32x32x16"),
    Feature("xf32-insts"): "f32.16x16x8.xf32 f32.32x32x4.xf32",
    GFX950: """
        f32.16x16x32.f16 f32.32x32x16.f16 f32.16x16x32.bf16 f32.32x32x16.bf16
        i32.16x16x64.i8 i32.32x32x32.i8""",
}
_SPARSE = {
    _GFX940: """
        f32.16x16x32.f16 f32.32x32x16.f16 f32.16x16x32.bf16 f32.32x32x16.bf16
        i32.16x16x64.i8 i32.32x32x32.i8""",
    _FP8: with_fp8_pairs("f32.16x16x64 f32.32x32x32"),
    GFX950: f"""
        f32.16x16x64.f16 f32.32x32x32.f16 f32.16x16x64.bf16 f32.32x32x32.bf16
        i32.16x16x128.i8 i32.32x32x64.i8 {with_fp8_pairs("f32.16x16x128 f32.32x32x64")}""",
}
for needs, names in _DENSE.items():
    for name in names.split():
        blgp = opt_prop_def(MfmaNegModifier if name.startswith("f64") else MfmaPermB)
        add_row(MfmaOp, f"rocdl.mfma.{name}", REQUIRES=needs, blgp=blgp)
for shape in ("16x16x128", "32x32x64"):
    add_row(ScaledMfmaOp, f"rocdl.mfma.scale.f32.{shape}.f8f6f4")
for needs, names in _SPARSE.items():
    for name in names.split():
        add_row(SparseMfmaOp, f"rocdl.smfmac.{name}", REQUIRES=needs)
