"""Writing an op as its PTX instruction, for LLVM 22, which lacks the intrinsics of some.

The operands are listed as the PTX manual lists them:

    instruction("st.async.b32", at(address), value, at(mbarrier), effects=MEMORY)
    instruction("cvt.rz.f16x2.f32", Out(vector(2, f16)), high, low)
"""

from collections.abc import Sequence
from enum import Flag
from typing import Any, NamedTuple

from xdsl.dialects.builtin import IntegerType, f32, f64, i8, i16, i32
from xdsl.ir import Attribute, SSAValue

from ..nvidia_chips import NVIDIA_CHIPS
from ..steps import Cast, Extract, InlineAsm, Pack, Value
from ..target import Requirement, Target
from ..types import VOID, address_space, scalar_of, struct, vector, vector_length
from .base import SHARED, SHARED_CLUSTER, TENSOR


def llvm_22_cannot_select(target: Target, selected_from: Requirement) -> bool:
    """For an intrinsic that LLVM 22 selects only for later targets than PTX asks for."""
    ptx = target.ptx or NVIDIA_CHIPS.get(target.chip, selected_from.ptx)
    is_early = ptx < selected_from.ptx or selected_from.lacking_in(target)
    return target.is_llvm_22 and bool(is_early)


class Effects(Flag):
    """What LLVM would know from the intrinsic's attributes. With none, it only computes."""

    NONE = 0
    VOLATILE = 1
    MEMORY = 2 | VOLATILE
    CONVERGENT = 4


VOLATILE, MEMORY, CONVERGENT = Effects.VOLATILE, Effects.MEMORY, Effects.CONVERGENT


class Out(NamedTuple):
    """A register that the instruction writes."""

    type: Attribute


class Literal(NamedTuple):
    """An operand that is a constant, and that PTX takes only as a number."""

    value: SSAValue | None


class Group(NamedTuple):
    brackets: str
    members: Sequence[Operand]


type Operand = Value | Out | Literal | Group | str | None  # None is left out


def at(*parts: Operand) -> Group:
    return Group("[]", parts)


def braced(members: Sequence[Operand]) -> Group | None:
    return Group("{}", members) if members else None


def instruction(opcode: str, *operands: Operand, effects: Effects = Effects.NONE) -> Value:
    """Its value is that of its one `Out`, or a struct of them."""
    writer = _Writer()
    text = f"{opcode} {writer.listed(operands)};"
    if writer.before or writer.after:
        text = "\n\t".join(("{", *writer.before, text, *writer.after, "}"))
    outputs, inputs = writer.outputs, writer.inputs
    held = [i16 if type == i8 else type for type in outputs]
    constraints = [
        *(f"={_constraint(type)}" for type in held),
        *(_constraint(_type_of(value)) for value in inputs),
        *["~{memory}"] * (MEMORY in effects),
    ]
    call = InlineAsm(
        text,
        ",".join(constraints),
        inputs,
        struct(*held) if held[1:] else held[0] if held else VOID,
        side_effects=VOLATILE in effects,
        immediates=writer.literals,
        convergent=CONVERGENT in effects,
    )
    return Cast("trunc", call, i8) if outputs == [i8] else call


class _Writer:
    """Numbers the operands. LLVM has the outputs first, and so has every PTX instruction."""

    def __init__(self) -> None:
        self.outputs: list[Attribute] = []
        self.inputs: list[Value] = []
        self.literals: list[int] = []
        self.before: list[str] = []
        self.after: list[str] = []

    def listed(self, operands: Sequence[Operand]) -> str:
        return ", ".join(filter(None, map(self._written, operands)))

    def _written(self, operand: Operand) -> str | None:
        register = f"${len(self.outputs) + len(self.inputs)}"
        match operand:
            case None | Literal(None):
                return None
            case str():
                return operand
            case Group(brackets, members):
                return f"{brackets[0]}{self.listed(members)}{brackets[1]}"
            case Literal(SSAValue() as value):
                self.literals.append(len(self.inputs))
                self.inputs.append(value)
            case Out(type):
                self.outputs.append(type)
                if type == i8:
                    self.after.append(f"cvt.u16.u8 {register}, byte;")
                    return self._byte()
            case _:
                value: Any = operand
                is_byte = _type_of(value) == i8
                self.inputs.append(Cast("zext", value, i16) if is_byte else value)
                if is_byte:
                    return self._byte(f"cvt.u8.u16 byte, {register};")
        return register

    def _byte(self, *filling: str) -> str:
        """LLVM has no 8-bit registers, so a byte goes through one that the assembly declares."""
        self.before += [".reg .b8 byte;", *filling]
        return "byte"


def _type_of(value: Any) -> Attribute:
    return scalar_of(_type_of(value.container)) if isinstance(value, Extract) else value.type


def _bits(type: Any) -> int:
    element: Any = scalar_of(type)
    return element.bitwidth * (vector_length(type) or 1)


def _constraint(type: Attribute) -> str:
    if (space := address_space(type)) is not None:
        return "r" if space in (SHARED, SHARED_CLUSTER, TENSOR) else "l"
    floats: dict[Attribute, str] = {f32: "f", f64: "d"}
    return floats.get(type) or {1: "b", 16: "h", 32: "r", 64: "l", 128: "q"}[_bits(type)]


def word_count(type: Attribute) -> int:
    return -(-_bits(type) // 32)


def words_of(value: SSAValue) -> list[Value]:
    """The 32-bit registers that hold a vector. A shorter one is padded with zeros."""
    count, bits = word_count(value.type), _bits(value.type)
    if count == 1:
        return [Cast("zext", Cast("bitcast", value, IntegerType(bits)), i32)]
    words = Cast("bitcast", value, vector(count, i32))
    return [Extract(words, index) for index in range(count)]


def from_words(words: Sequence[Value], type: Attribute) -> Value:
    whole = Pack(vector(len(words), i32), words) if words[1:] else words[0]
    return Cast("bitcast", whole, type)
