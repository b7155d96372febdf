"""The LLVM dialect's small attributes."""

from typing import ClassVar

from xdsl.dialects.builtin import IntegerAttr, IntegerType, i64
from xdsl.ir import Attribute, TypeAttribute
from xdsl.parser import AttrParser
from xdsl.printer import Printer

from ..attribute import (
    BOOLEAN,
    INTEGER,
    STRING,
    DialectAttr,
    EnumAttr,
    RecordAttr,
    attribute_field,
    list_field,
    parse_word,
    required,
    word_field,
)
from ..constraints import Flags, Integer, Is, Keyword, require
from ..steps import Range
from ..types import is_integer

OVERFLOW = Flags({"nuw": 2, "nsw": 1, "none": 0})
VISIBILITY = Keyword({"default": 0, "hidden": 1, "protected": 2})
UNNAMED_ADDR = Keyword({"none": 0, "local_unnamed_addr": 1, "unnamed_addr": 2})
TLS_MODE = Keyword("none generaldynamic localdynamic initialexec localexec")
FAST_MATH_SYNTAX = "(`fastmath` `` $fastmathFlags^)?"
ANY_TYPE: Is[TypeAttribute] = Is("a type", lambda attr: isinstance(attr, TypeAttribute))


class Alignment(Integer):
    def verify(self, attr: Attribute, constraint_context: object) -> None:
        super().verify(attr, constraint_context)
        assert isinstance(attr, IntegerAttr)
        size = attr.value.data
        valid = 0 <= size <= 1 << 32 and size & (size - 1) == 0
        require(valid, f"an alignment is a power of two up to 2^32, not {size}")


ALIGNMENT = Alignment(i64)


class FlagsAttr(DialectAttr[tuple[str, ...]]):
    """`<a, b>`, or `<none>`."""

    CASES: ClassVar[tuple[str, ...]]

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> tuple[str, ...]:
        words = parser.parse_comma_separated_list(
            parser.Delimiter.ANGLE, lambda: parse_word(parser, ("none", *cls.CASES), "a flag")
        )
        return tuple(case for case in cls.CASES if case in words)

    def print_parameter(self, printer: Printer) -> None:
        printer.print_string(f"<{', '.join(self.data) or 'none'}>")


class FastMathAttr(FlagsAttr):
    name = "llvm.fastmath"
    CASES = ("nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc", "fast")


class OverflowAttr(FlagsAttr):
    name = "llvm.overflow"
    CASES = ("nsw", "nuw")


class LinkageAttr(EnumAttr):
    name = "llvm.linkage"
    CASES = (
        *("external", "private", "internal", "available_externally", "linkonce", "linkonce_odr"),
        *("weak", "weak_odr", "common", "appending", "extern_weak"),
    )


# The conventions that device code can have, with LLVM's number for each.
CALLING_CONVENTIONS = {
    **{"ccc": 0, "fastcc": 8, "coldcc": 9, "cc_10": 10, "cc_11": 11, "anyregcc": 13},
    **{"preserve_mostcc": 14, "preserve_allcc": 15, "swiftcc": 16, "cxx_fast_tlscc": 17},
    **{"tailcc": 18, "cfguard_checkcc": 19, "swifttailcc": 20, "ptx_kernelcc": 71},
    **{"ptx_devicecc": 72, "spir_funccc": 75, "spir_kernelcc": 76, "amdgpu_vscc": 87},
    **{"amdgpu_gscc": 88, "amdgpu_cscc": 90, "amdgpu_kernelcc": 91, "amdgpu_hscc": 93},
    **{"amdgpu_lscc": 95, "amdgpu_escc": 96, "amdgpu_gfxcc": 100},
}


class CConvAttr(EnumAttr):
    name = "llvm.cconv"
    CASES = tuple(CALLING_CONVENTIONS)


class TailCallKindAttr(EnumAttr):
    name = "llvm.tailcallkind"
    CASES = ("none", "tail", "musttail", "notail")


class FramePointerKindAttr(EnumAttr):
    name = "llvm.framePointerKind"
    CASES = ("none", "non-leaf", "all", "reserved", "non-leaf-no-reserve")


class UWTableKindAttr(EnumAttr):
    name = "llvm.uwtableKind"
    CASES = ("none", "sync", "async")


class MemoryEffectsAttr(RecordAttr):
    name = "llvm.memory_effects"
    FIELDS: ClassVar = dict.fromkeys(
        ("other", "argMem", "inaccessibleMem", "errnoMem", "targetMem0", "targetMem1"),
        word_field("none", "read", "write", "readwrite"),
    )


class DenormalEnvironmentAttr(RecordAttr):
    name = "llvm.denormal_fpenv"
    FIELDS: ClassVar = dict.fromkeys(
        ("default_output_mode", "default_input_mode", "float_output_mode", "float_input_mode"),
        required(word_field("ieee", "preservesign", "positivezero", "dynamic")),
    )


class DereferenceableAttr(RecordAttr):
    name = "llvm.dereferenceable"
    FIELDS: ClassVar = {"bytes": required(INTEGER), "mayBeNull": BOOLEAN}


class FunctionEntryCountAttr(RecordAttr):
    name = "llvm.function_entry_count"
    FIELDS: ClassVar = {
        "entry_count": required(INTEGER),
        "count_type": word_field("real", "synthetic"),
        "imports": list_field(INTEGER),
    }


class VScaleRangeAttr(RecordAttr):
    name = "llvm.vscale_range"
    FIELDS: ClassVar = dict.fromkeys(
        ("minRange", "maxRange"), required(attribute_field(IntegerAttr))
    )


class VecTypeHintAttr(RecordAttr):
    name = "llvm.vec_type_hint"
    FIELDS: ClassVar = {"hint": required(attribute_field(TypeAttribute)), "is_signed": BOOLEAN}


class TargetFeaturesAttr(DialectAttr[tuple[str, ...]]):
    name = "llvm.target_features"
    LIST: ClassVar = list_field(STRING, bracketed=True)

    def verify(self) -> None:
        for feature in self.data:
            valid = feature[:1] in ("+", "-") and "," not in feature
            require(valid, f"a target feature is '+name' or '-name', not '{feature}'")

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> tuple[str, ...]:
        with parser.in_angle_brackets():
            return cls.LIST.parse(parser)

    def print_parameter(self, printer: Printer) -> None:
        with printer.in_angle_brackets():
            self.LIST.print(printer, self.data)


class ModuleTargetAttr(RecordAttr):
    name = "llvm.target"
    FIELDS: ClassVar = {
        "triple": required(STRING),
        "chip": required(STRING),
        "features": attribute_field(TargetFeaturesAttr),
    }


class AddressSpaceAttr(DialectAttr[int]):
    """The memory space of a `!ptr.ptr`."""

    name = "llvm.address_space"

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> int:
        with parser.in_angle_brackets():
            return INTEGER.parse(parser)

    def print_parameter(self, printer: Printer) -> None:
        printer.print_string(f"<{self.data}>")


class WorkgroupAttributionAttr(DialectAttr[tuple[Attribute, ...]]):
    """Marks an argument for a later MLIR pass, and means nothing to LLVM."""

    name = "llvm.mlir.workgroup_attribution"

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> tuple[Attribute, ...]:
        return tuple(parser.parse_paramattr_parameters())

    def print_parameter(self, printer: Printer) -> None:
        printer.print_paramattr_parameters(self.data)


class FillerAttr(DialectAttr[None]):
    """Stands for a constant of any type inside an array of constants."""

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> None:
        return None

    def print_parameter(self, printer: Printer) -> None:
        pass


class ZeroAttr(FillerAttr):
    name = "llvm.zero"


class UndefAttr(FillerAttr):
    name = "llvm.undef"


class PoisonAttr(FillerAttr):
    name = "llvm.poison"


class ConstantRangeAttr(DialectAttr[Range]):
    """`<i32, 0, 1024>`. Equal bounds mean nothing when they are 0, and everything when -1."""

    name = "llvm.constant_range"

    def verify(self) -> None:
        type, lower, upper = self.data
        for bound in (lower, upper):
            fits = -(1 << type.bitwidth - 1) <= bound < 1 << type.bitwidth
            require(fits, f"the range's bound {bound} does not fit in {type}")
        empty = (lower - upper) % (1 << type.bitwidth) == 0 and not self.is_full
        require(not empty, f"the range from {lower} up to {upper} is empty")

    @property
    def is_full(self) -> bool:
        type, lower, upper = self.data
        return all((bound + 1) % (1 << type.bitwidth) == 0 for bound in (lower, upper))

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> Range:
        with parser.in_angle_brackets():
            start, type = parser.pos, parser.parse_type()
            if not (isinstance(type, IntegerType) and is_integer(type)):
                parser.raise_error("a range is over an integer type", start)
            parser.parse_punctuation(",")
            lower = parser.parse_integer()
            parser.parse_punctuation(",")
            return Range(type, lower, parser.parse_integer())

    def print_parameter(self, printer: Printer) -> None:
        printer.print_string("<{}, {}, {}>".format(*self.data))
