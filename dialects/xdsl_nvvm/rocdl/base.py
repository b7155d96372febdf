"""What the ROCDL op families share."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from xdsl.dialects.builtin import ArrayAttr, IntegerAttr, IntegerType, i1, i32
from xdsl.ir import Attribute, SpacedOpaqueSyntaxAttribute, SSAValue
from xdsl.irdl import IRDLOperation, VarConstraint, opt_prop_def
from xdsl.irdl.declarative_assembly_format import (
    CustomDirective,
    ParsingState,
    PrintingState,
    TypeDirective,
    irdl_custom_directive,
)
from xdsl.parser import AttrParser, Parser
from xdsl.printer import Printer

from ..attribute import DialectAttr, parse_word
from ..constraints import ANY_VALUE, array_of, named, require
from ..steps import Const, Intrinsic, Value
from ..target import Target
from ..target_op import TargetOp
from ..types import PointerType, StructType, address_space, struct_fields
from ..xdsl_internals import next_token, seek

# AMDGPU's address spaces.
FLAT, GLOBAL, LDS, BUFFER = 0, 1, 3, 8

SAME_TYPE = VarConstraint("T", ANY_VALUE)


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
        return None if left else "|".join(words) or "none"

    @classmethod
    def parse_words(cls, parser: AttrParser) -> int:
        bits = super().parse_words(parser)
        while parser.parse_optional_punctuation("|"):
            bits |= super().parse_words(parser)
        return bits


def bit_names(words: str) -> dict[str, int]:
    """A word for each bit, from bit 0 up. `-` skips a bit."""
    return {"none": 0} | {word: 1 << bit for bit, word in enumerate(words.split()) if word != "-"}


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

    def arguments(self, fields: str | None = None) -> list[Value]:
        """The values of these fields. One that is absent gives nothing."""
        definition = self.get_irdl_definition()
        names = [*(name for name, _ in definition.operands), *definition.properties]
        values: list[Value] = []
        for name in (fields or self.ARGUMENTS or " ".join(names)).split():
            match getattr(self, name):
                case None | ArrayAttr():
                    pass
                case SSAValue() as operand:
                    values.append(operand)
                case Attribute() as number:
                    values.append(_constant(number))
                case operands:
                    values.extend(operands)
        return values

    @property
    def intrinsic(self) -> str:
        return "amdgcn." + self.name.removeprefix("rocdl.").replace("_", ".")

    def lower(self, target: Target) -> Value:
        return Intrinsic(self.intrinsic, self.arguments())


class MemoryOp(ROCDLOp):
    """An op that may say what its access aliases."""

    alias_scopes = opt_prop_def(array_of(named("llvm.alias_scope")))
    noalias_scopes = opt_prop_def(array_of(named("llvm.alias_scope")))
    tbaa = opt_prop_def(array_of(named("llvm.tbaa_tag")))


def _constant(number: Attribute) -> Const:
    if isinstance(number, NamedNumber):
        sign = 1 << number.TYPE.bitwidth - 1
        return Const((number.data ^ sign) - sign, number.TYPE)
    assert isinstance(number, IntegerAttr)
    return Const(number.value.data & 1 if number.type == i1 else number.value.data, number.type)
