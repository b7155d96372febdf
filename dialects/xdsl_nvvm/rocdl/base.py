"""What the ROCDL op families share."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from xdsl.dialects.builtin import IntegerAttr, IntegerType, i1, i32
from xdsl.ir import Attribute, SpacedOpaqueSyntaxAttribute, SSAValue
from xdsl.irdl import IRDLOperation, VarConstraint, opt_prop_def, prop_def
from xdsl.irdl.declarative_assembly_format import (
    CustomDirective,
    ParsingState,
    PrintingState,
    TypeDirective,
    irdl_custom_directive,
)
from xdsl.parser import AttrParser, Parser
from xdsl.printer import Printer
from xdsl.utils.exceptions import VerifyException

from ..attribute import DialectAttr, parse_word
from ..constraints import ANY_VALUE, BOOL, Integer, array_of, named, require
from ..op import PureOp
from ..steps import Const, Immediate, Intrinsic, Value
from ..target import Feature, Requirement, Target
from ..target_op import TargetOp
from ..types import PointerType, StructType, address_space, scalar_of, struct_fields, vector_length
from ..xdsl_internals import next_token, seek

# AMDGPU's address spaces.
FLAT, GLOBAL, LDS, FAT_BUFFER, BUFFER, STRIDED_BUFFER, BARRIER = 0, 1, 3, 7, 8, 9, 15

ANY_CHIP = Requirement()
GFX950, GFX12, GFX1250 = map(Feature, ("gfx950-insts", "gfx12-insts", "gfx1250-insts"))

SAME_TYPE = VarConstraint("T", ANY_VALUE)
OPTIONAL_FLAG = prop_def(BOOL, default_value=IntegerAttr(0, i1))
CALL_TYPES = "attr-dict `:` functional-type(operands, $res)"


class NamedNumber(DialectAttr[int], SpacedOpaqueSyntaxAttribute):
    """An intrinsic's immediate argument, which MLIR 24 spells as a word and 22 as a number."""

    CASES: ClassVar[Mapping[str, int]]
    TYPE: ClassVar[IntegerType] = i32

    def spelling(self) -> str | None:
        return next((word for word, number in self.CASES.items() if number == self.data), None)

    def verify(self) -> None:
        require(self.spelling(), f"{self.data} is not a {self.name}: see {', '.join(self.CASES)}")

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> int:
        """The newest MLIR puts the words of its long spelling in angle brackets."""
        if next_token(parser) == "<":
            with parser.in_angle_brackets():
                return cls.parse_words(parser)
        number = parser.parse_optional_integer(allow_boolean=False)
        return cls.parse_words(parser) if number is None else number

    @classmethod
    def parse_words(cls, parser: AttrParser) -> int:
        return cls.CASES[parse_word(parser, cls.CASES, f"a {cls.name}")]

    def print_parameter(self, printer: Printer) -> None:
        printer.print_string(self.spelling() or str(self.data))


class NamedBits(NamedNumber):
    """`a|b`. In `CASES`, a word for several bits comes before the words for each."""

    def spelling(self) -> str | None:
        left, words = self.data, []
        for word, bits in self.CASES.items():
            if bits and left & bits == bits:
                left &= ~bits
                words.append(word)
        return None if left else "|".join(words) or super().spelling()

    @classmethod
    def parse_words(cls, parser: AttrParser) -> int:
        bits = super().parse_words(parser)
        while parser.parse_optional_punctuation("|"):
            bits |= super().parse_words(parser)
        return bits


def bit_names(words: str) -> dict[str, int]:
    """A word for each bit, from bit 0 up. `-` skips a bit."""
    return {"none": 0} | {word: 1 << bit for bit, word in enumerate(words.split()) if word != "-"}


def numbered(words: str) -> dict[str, int]:
    return {word: number for number, word in enumerate(words.split())}


def bits_of(type: Attribute) -> int:
    """The size of a number or of a vector of numbers, and 0 for any other type."""
    return (vector_length(type) or 1) * getattr(scalar_of(type), "bitwidth", 0)


def listed(fields: Iterable[str]) -> str:
    """The syntax of these fields, with commas between them."""
    return " `,` ".join(f"${field}" for field in fields)


@irdl_custom_directive
class Short(CustomDirective):
    """A pointer or struct type that may leave out its name: `<3>`, `<(i32, i32)>`."""

    inner: TypeDirective

    def parse(self, parser: Parser, state: ParsingState) -> None:
        if next_token(parser) != "<":
            return self.inner.set(state, [parser.parse_type()])
        start = parser.pos
        parser.parse_punctuation("<")
        kind = PointerType if next_token(parser).isdecimal() else StructType
        seek(parser, start)
        self.inner.set(state, [kind.new(kind.parse_parameter(parser))])  # pyright: ignore[reportArgumentType]

    def print(self, printer: Printer, state: PrintingState, op: IRDLOperation) -> None:
        state.print_whitespace(printer)
        [type] = self.inner.get(op)
        shortened = address_space(type) or struct_fields(type)
        printer.print_string("<" + str(type).partition("<")[2] if shortened else str(type))


class ROCDLOp(TargetOp):
    """An op that only AMD chips have. It calls the `amdgcn` intrinsic of its name."""

    ARGUMENTS: ClassVar[str | None] = None
    """The fields that the intrinsic takes, in its order. By default, operands then properties."""

    @classmethod
    def argument_names(cls) -> list[str]:
        if cls.ARGUMENTS:
            return cls.ARGUMENTS.split()
        definition = cls.get_irdl_definition()
        return [*(name for name, _ in definition.operands), *definition.properties]

    def arguments(self) -> list[Value]:
        """A field that is absent gives nothing."""
        values: list[Value] = []
        for name in self.argument_names():
            match getattr(self, name):
                case SSAValue() as operand:
                    values.append(operand)
                case IntegerAttr() | NamedNumber() as number:
                    values.append(constant_of(number))
                case _:
                    pass
        return values

    @property
    def intrinsic(self) -> str:
        return "amdgcn." + self.name.removeprefix("rocdl.").replace("_", ".")

    def lower(self, target: Target) -> Value:
        return Intrinsic(self.intrinsic, self.arguments())


class PureROCDLOp(ROCDLOp, PureOp):
    """An op that only computes within its lane, or reads an id that never changes."""


class ModifiedOp(ROCDLOp):
    """An op whose immediate properties were once constant operands.

    In that old form the operands are the intrinsic's arguments, in its order. Those beyond the op's
    own are in a variadic field `modifiers`, and the properties are absent or at their defaults.
    """

    @property
    def is_old_form(self) -> bool:
        return bool(getattr(self, "modifiers", ()))

    def verify_(self) -> None:
        names, fields = self.argument_names(), self.get_irdl_definition().properties
        immediates = [name for name in names if name in fields]
        is_unset = (self.properties.get(name) == fields[name].default_value for name in immediates)
        if len(self.arguments()) != len(names) or (self.is_old_form and not all(is_unset)):
            operands = f"{len(names) - len(immediates)} operands"
            old_form = f" with the attributes {', '.join(immediates)}, or {len(names)} operands"
            raise VerifyException(f"expected {operands}{old_form * bool(immediates)}")

    def arguments(self) -> list[Value]:
        return list(self.operands) if self.is_old_form else super().arguments()

    def argument(self, name: str) -> Any:
        """The operand or the constant for this field, in either form."""
        return self.arguments()[self.argument_names().index(name)]

    def immediates(self) -> Iterable[Immediate]:
        for name, field in self.get_irdl_definition().properties.items():
            if self.is_old_form and isinstance(field.constr, Integer) and field.constr.allowed:
                yield Immediate(self.argument(name), f"'{name}'", field.constr.allowed, True)


class MemoryOp(ROCDLOp):
    """An op that may say what its access aliases."""

    alias_scopes = opt_prop_def(array_of(named("llvm.alias_scope")))
    noalias_scopes = opt_prop_def(array_of(named("llvm.alias_scope")))
    tbaa = opt_prop_def(array_of(named("llvm.tbaa_tag")))


def constant_of(number: Attribute) -> Const:
    if isinstance(number, NamedNumber):
        sign = 1 << number.TYPE.bitwidth - 1
        return Const((number.data + sign) % (2 * sign) - sign, number.TYPE)
    assert isinstance(number, IntegerAttr)
    return Const(number.value.data & 1 if number.type == i1 else number.value.data, number.type)
