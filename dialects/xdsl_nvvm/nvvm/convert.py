"""Conversions between floating-point formats. Those narrower than 16 bits travel as integers."""

from collections.abc import Sequence
from typing import Any, ClassVar

from xdsl.dialects.builtin import bf16, f16, f32, i8, i16, i32
from xdsl.irdl import operand_def, opt_operand_def, opt_prop_def, prop_def, result_def

from ..constraints import BOOL, one_of, require
from ..op import add_row
from ..steps import Cast, Const, Intrinsic, Value, flag
from ..target import Chips, Requirement, Sm, Target
from ..types import scalar_of, vector
from ..versions import Version, since, until
from .base import BLACKWELL, RUBIN, PureNVVMOp, dotted, require_case
from .formats import FORMATS, PTX_NAMES, SCALE_FORMAT, OldFormat
from .ptx import Out, instruction
from .rounding import NEAREST, NO_ROUNDING, NO_SATURATION, FPRoundingMode, SaturationMode

BYTE_PAIR = vector(2, i8)
PACKED_PAIR = one_of(i16, BYTE_PAIR)
UNIT_SCALES = Const(0x7F7F, i16)  # two ue8m0 ones
SCALED = "scaled::n2::ue8m0"

FP8 = Sm(89, ptx=81)._replace(otherwise=Sm(90, ptx=78))
STOCHASTIC = Chips("sm_100a sm_103a sm_107a", ptx=87)
S2F6 = Chips("sm_100a sm_103a sm_107a sm_110a sm_120a sm_121a", ptx=91)
NARROW = Chips(BLACKWELL, ptx=86)
FROM_HALVES = Chips("sm_100f sm_110f sm_120f", ptx=91)
TO_BFLOAT = FROM_HALVES._replace(ptx=92)


class ConvertOp(PureNVVMOp):
    """`relu` clamps negative results to zero, and `pzo` makes a result of -0 positive."""

    SOURCE: ClassVar[str] = ""  # as the intrinsic names it

    relu = opt_prop_def(BOOL)

    @property
    def relu_word(self) -> str:
        return "relu" if self.relu else ""

    @property
    def pzo_word(self) -> str:
        return "pzo" if self.properties.get("pzo") else ""


class SaturatingOp(ConvertOp):
    sat = prop_def(SaturationMode, NO_SATURATION)

    @property
    def clamps(self) -> str:
        return dotted(self.relu_word, self.sat.data != "none" and "satfinite")

    def verify_(self) -> None:
        require_case("sat", self.sat, "none", "satfinite")


class ToTF32(SaturatingOp):
    REQUIRES: ClassVar = Sm(80, ptx=70)
    SYNTAX: ClassVar = "$src attr-dict"

    src = operand_def(f32)
    dst = result_def(i32)
    rnd = prop_def(FPRoundingMode, NO_ROUNDING)

    def verify_(self) -> None:
        super().verify_()
        require_case("rnd", self.rnd, "rn", "rz", "rna")
        require(not (self.relu and self.rnd.data == "rna"), "relu takes rnd rn or rz")

    def requirement(self) -> Requirement:
        saturates = self.sat.data != "none"
        if self.rnd.data == "rna":
            return Sm(80, ptx=81) if saturates else self.REQUIRES
        return Sm(100, ptx=86) if saturates else Sm(90, ptx=78)

    def lower(self, target: Target) -> Value:
        return Intrinsic(dotted("nvvm.f2tf32", self.rnd.data, self.clamps), self.operands)


class ToHalves(SaturatingOp):
    REQUIRES: ClassVar = Sm(80, ptx=70)
    SYNTAX: ClassVar = "operands attr-dict `:` type($dst)"
    KEYWORDS: ClassVar = {"random_bits": "random_bits"}

    src_hi = operand_def(f32)
    src_lo = operand_def(f32)
    random_bits = opt_operand_def(i32)
    rnd = prop_def(FPRoundingMode, NO_ROUNDING)
    pzo = opt_prop_def(BOOL)

    def verify_(self) -> None:
        super().verify_()
        require_case("rnd", self.rnd, "rn", "rz", "rs")
        paired = bool(self.random_bits) == (self.rnd.data == "rs")
        require(paired, "rnd rs and the operand of random bits go together")
        require(not (self.pzo and self.random_bits), "pzo takes rnd rn or rz")

    def requirement(self) -> Requirement:
        if self.pzo:
            return RUBIN
        if self.random_bits:
            return STOCHASTIC
        return self.REQUIRES if self.sat.data == "none" else Sm(80, ptx=81)

    def lower(self, target: Target) -> Value:
        type, modifiers = self.results[0].type, dotted(self.rnd.data, self.clamps)
        pair = f"{scalar_of(type)}x2"
        if self.pzo and target.is_llvm_22:
            return instruction(f"cvt.{modifiers}.pzo.{pair}.f32", Out(type), *self.operands)
        return Intrinsic(
            f"nvvm.ff2{pair}.{modifiers}", [*self.operands, *[flag(True)] * bool(self.pzo)]
        )


class Narrow(ConvertOp):
    """Packs values into the format `dstTy`, saturating."""

    @property
    def format(self) -> str:
        return PTX_NAMES[self.properties["dstTy"]] if "dstTy" in self.properties else "s2f6"

    def call(self, variant: str, arguments: Sequence[Value]) -> Value:
        name, type = f"nvvm.{self.SOURCE}.to.{self.format}x2.{variant}", self.results[0].type
        return Cast("trunc" if type == i8 else "bitcast", Intrinsic(name, arguments, i16), type)

    def as_instruction(self, modifiers: str, operands: Sequence[Value]) -> Value:
        source, type = "f32" if self.SOURCE == "ff" else self.SOURCE, self.results[0].type
        opcode = f"cvt.{modifiers}.{self.format}x2.{source}"
        return Cast("bitcast", instruction(opcode, Out(i8 if type == i8 else i16), *operands), type)


class NarrowPair(Narrow):
    rnd = opt_prop_def(FPRoundingMode)
    pzo = opt_prop_def(BOOL)

    @property
    def rounding(self) -> str:
        return (self.rnd or NEAREST).data

    @property
    def is_newest(self) -> bool:
        """Whether it uses what came with sm_107, for which only the newest LLVM has a form."""
        return self.rounding == "rz" or bool(self.pzo)

    @property
    def came_with_sm_89(self) -> bool:
        return self.format in FORMATS["f8"].values() and self.SOURCE != "bf16x2"

    def verify_(self) -> None:
        require_case(f"for {self.properties['dstTy']}, rnd", self.rnd or NEAREST, "rn", "rz")

    def requirement(self) -> Requirement:
        if self.is_newest:
            return RUBIN
        return FP8 if self.came_with_sm_89 else NARROW if self.SOURCE == "ff" else FROM_HALVES

    def lower(self, target: Target) -> Value:
        if target.is_llvm_22 and self.requirement() not in (FP8, NARROW):
            modifiers = dotted(self.rounding, "satfinite", self.relu_word, self.pzo_word)
            return self.as_instruction(modifiers, self.operands)
        # The intrinsics that came with sm_89 saturate without saying so.
        variant = dotted(self.rounding, self.relu_word, not self.came_with_sm_89 and "satfinite")
        return self.call(variant, [*self.operands, *[flag(self.pzo)] * self.is_newest])


class NarrowOrScale(NarrowPair, SaturatingOp):
    rnd = prop_def(FPRoundingMode, NO_ROUNDING)

    def verify_(self) -> None:
        SaturatingOp.verify_(self)
        if self.format == "ue8m0":
            require_case(f"for {SCALE_FORMAT}, rnd", self.rnd, "rz", "rp")
            message = f"{SCALE_FORMAT} has no sign, so it takes no {self.relu_word or 'pzo'}"
            require(not (self.relu or self.pzo), message)
        else:
            super().verify_()
            require_case(f"for {self.properties['dstTy']}, sat", self.sat, "satfinite")

    def requirement(self) -> Requirement:
        return NARROW if self.format == "ue8m0" else super().requirement()

    def lower(self, target: Target) -> Value:
        if self.format != "ue8m0":
            return super().lower(target)
        return self.call(dotted(self.rounding, self.clamps), self.operands)


class NarrowScaled(Narrow):
    REQUIRES: ClassVar = S2F6
    KEYWORDS: ClassVar = {"scale_factor": "scale"}

    scale = opt_operand_def(i16)
    dst = result_def(PACKED_PAIR)

    def lower(self, target: Target) -> Value:
        operands = self.operands if self.scale else [*self.operands, UNIT_SCALES]
        if target.is_llvm_22:
            return self.as_instruction(dotted("rn.satfinite", self.relu_word, SCALED), operands)
        return self.call(dotted("rn", self.relu_word, "satfinite.scale.n2.ue8m0"), operands)


class NarrowFour(Narrow):
    REQUIRES: ClassVar = STOCHASTIC
    SYNTAX: ClassVar = "operands attr-dict `:` type($src) `->` type($dst) ` ` `(` $dstTy `)`"

    src = operand_def(vector(4, f32))
    random_bits = operand_def(i32)

    def lower(self, target: Target) -> Value:
        name = dotted(f"nvvm.f32x4.to.{self.format}x4.rs", self.relu_word, "satfinite")
        return Intrinsic(name, self.operands)


class Widen(ConvertOp):
    SYNTAX: ClassVar = "operands attr-dict `:` type($src) ` ` `(` $srcType `)` `->` type($dst)"

    @property
    def packed(self) -> Value:
        src = self.operands[0]
        return Cast("zext" if src.type == i8 else "bitcast", src, i16)

    @property
    def format(self) -> str:
        return PTX_NAMES[self.properties["srcType"]] if "srcType" in self.properties else "s2f6"

    def lower(self, target: Target) -> Value:
        return Intrinsic(dotted(f"nvvm.{self.format}x2.to.f16x2.rn", self.relu_word), [self.packed])


class WidenScaled(Widen, SaturatingOp):
    REQUIRES: ClassVar = TO_BFLOAT
    KEYWORDS: ClassVar = {"scale_factor": "scale"}

    scale = opt_operand_def(i16)
    dst = result_def(vector(2, bf16))

    def verify_(self) -> None:
        super().verify_()
        plain = not (self.scale or self.clamps)
        require(plain or self.format != "ue8m0", f"{SCALE_FORMAT} takes no scale, sat or relu")

    def requirement(self) -> Requirement:
        return {"ue8m0": NARROW, "s2f6": S2F6}.get(self.format, TO_BFLOAT)

    def lower(self, target: Target) -> Value:
        stem = f"nvvm.{self.format}x2.to.bf16x2"
        if self.format == "ue8m0":
            return Intrinsic(stem, [self.packed])
        scale = self.scale or UNIT_SCALES
        if target.is_llvm_22:
            opcode = dotted("cvt.rn", self.clamps, SCALED, f"bf16x2.{self.format}x2")
            source = self.operands[0] if self.format == "e2m1" else self.packed
            return instruction(opcode, Out(self.dst.type), source, scale)
        return Intrinsic(dotted(stem, "rn", self.clamps, "scale.n2.ue8m0"), [self.packed, scale])


def _add(base: type[ConvertOp], source: str, result: str, doc: str, **fields: Any) -> None:
    words = (word.upper().replace("X", "x").replace("FLOAT", "Float") for word in (source, result))
    class_name = "Convert{}To{}Op".format(*words)
    add_row(base, f"nvvm.convert.{source}.to.{result}", doc, class_name=class_name, **fields)


def _format(name: str, width: str, *, scales: bool = False) -> Any:
    return prop_def(one_of(*FORMATS[width], *[SCALE_FORMAT] * scales), prop_name=name)


def _add_narrowing(source: str) -> None:
    if source == "f32":
        fields: dict[str, Any] = {"SOURCE": "ff", "a": operand_def(f32), "b": operand_def(f32)}
        syntax = "operands attr-dict `:` type($dst)"
    else:
        type = vector(2, f16 if source == "f16" else bf16)
        fields = {"SOURCE": f"{source}x2", "src": operand_def(type)}
        syntax = "operands attr-dict `:` type($src) `->` type($dst)"
    for width in FORMATS:
        scales = width == "f8" and source != "f16"
        needs = NARROW if source == "f32" or scales else FROM_HALVES
        _add(
            NarrowOrScale if scales else NarrowPair,
            f"{source}x2",
            f"{width}x2",
            f"Round two {source} values to {width[1]}-bit floats of the format `dstTy`.",
            REQUIRES=FP8 if width == "f8" and source != "bf16" else needs,
            SYNTAX=(
                until(Version.MLIR_21, f"custom<OldFormat>() {syntax}"),
                since(Version.MLIR_22, f"{syntax} ` ` `(` $dstTy `)`"),
            ),
            custom_directives=(OldFormat,),
            dst=result_def(i8 if width == "f4" else PACKED_PAIR),
            dst_type=_format("dstTy", width, scales=scales),
            **fields,
        )
    if source != "f16":
        doc = f"Divide two {source} values by their scales, and round them to s2f6."
        _add(NarrowScaled, f"{source}x2", "s2f6x2", doc, SYNTAX=syntax, **fields)


def _add_width(width: str) -> None:
    what = f"{width[1]}-bit floats"
    _add(
        NarrowFour,
        "f32x4",
        f"{width}x4",
        f"Round four f32 values at random to {what} of the format `dstTy`.",
        dst=result_def(i16 if width == "f4" else vector(4, i8)),
        dst_type=_format("dstTy", width),
    )
    src = operand_def(i8 if width == "f4" else BYTE_PAIR)
    _add(
        Widen,
        f"{width}x2",
        "f16x2",
        f"Widen two {what} of the format `srcType` to f16.",
        REQUIRES=FP8 if width == "f8" else NARROW,
        src=src,
        dst=result_def(vector(2, f16)),
        src_type=_format("srcType", width),
    )
    _add(
        WidenScaled,
        f"{width}x2",
        "bf16x2",
        f"Widen two {what} of the format `srcType` to bf16, times their scales.",
        REQUIRES=NARROW if width == "f8" else TO_BFLOAT,
        src=src,
        src_type=_format("srcType", width, scales=width == "f8"),
    )


_add(ToTF32, "float", "tf32", "Round an f32 to tf32, held in an i32.")
for half in (f16, bf16):
    _add(
        ToHalves,
        "f32x2",
        f"{half.name}x2",
        f"Round two f32 values to {half.name}.",
        dst=result_def(vector(2, half)),
    )
for source in ("f32", "f16", "bf16"):
    _add_narrowing(source)
for width in FORMATS:
    _add_width(width)
_add(
    WidenScaled,
    "s2f6x2",
    "bf16x2",
    "Widen two s2f6 values to bf16, times their scales.",
    REQUIRES=S2F6,
    SYNTAX="operands attr-dict `:` type($src) `->` type($dst)",
    src=operand_def(BYTE_PAIR),
)
