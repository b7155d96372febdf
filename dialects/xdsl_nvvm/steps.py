"""What a target op lowers to, as data: a small graph of steps over its operands.

The translator emits each step once, after its inputs, from left to right.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from xdsl.dialects.builtin import IntegerType, i1, i32
from xdsl.ir import Attribute, SSAValue

from .versions import OUR_LLVM, Version


class Const(NamedTuple):
    """An integer, or "zeroinitializer", "poison" or "undef" of any type."""

    value: int | str
    type: Attribute = i32


def flag(condition: object) -> Const:
    return Const(int(bool(condition)), i1)


class Range(NamedTuple):
    """The half-open interval that an integer lies in. It may wrap around."""

    type: IntegerType
    lower: int
    upper: int


class Intrinsic(NamedTuple):
    """A call of `llvm.<name>`. The type suffixes of an overloaded name may be left out.

    Without a `type` it returns the op's result, or nothing if the op has none.
    """

    name: str
    arguments: Sequence[Value] = ()
    type: Attribute | None = None
    range: Range | None = None
    since: Version = (
        OUR_LLVM  # needed only if an older LLVM has it too, but not for these constants
    )


class Call(NamedTuple):
    """A call of a device library's function, which is declared if the module lacks it."""

    name: str
    arguments: Sequence[Value]
    type: Attribute
    range: Range | None = None


class InlineAsm(NamedTuple):
    """Inline assembly, in LLVM's notation (`$0`, `"=r,l"`). `type` is as for `Intrinsic`.

    Without `side_effects` it only computes, so LLVM may move it, merge it or remove it.
    """

    text: str
    constraints: str
    arguments: Sequence[Value] = ()
    type: Attribute | None = None
    side_effects: bool = True
    immediates: Collection[int] = ()  # arguments whose constraint is `n` if they are constants
    convergent: bool = False  # the threads that reach it run it together


class Cast(NamedTuple):
    """`bitcast`, `zext`, `addrspacecast`, ... A cast to the value's own type emits nothing."""

    opcode: str
    value: Value
    type: Attribute


class Compute(NamedTuple):
    """An instruction on values of one type: `fneg`, `fadd`, `shl`, `icmp ne`, ..."""

    opcode: str
    arguments: Sequence[Value]


class Extract(NamedTuple):
    """A field of a struct, or an element of a vector."""

    container: Value
    position: int


class Pack(NamedTuple):
    """A struct or a vector of these members, inserted in order into `start`."""

    type: Attribute
    members: Sequence[Value]
    start: str = "poison"


class Guarded(NamedTuple):
    """Runs `step`, whose value is dropped, only when `predicate` holds or is absent."""

    predicate: Value | None
    step: Value


class Fence(NamedTuple):
    scope: str
    ordering: str


class InOrder(NamedTuple):
    """Steps that run in this order. The value is that of the last."""

    steps: Sequence[Value]


class Results(NamedTuple):
    """The values of an op that has several results."""

    values: Sequence[Value]
    updates: Sequence[tuple[SSAValue, Value]] = ()  # operands that later ops see anew


type Value = (
    SSAValue
    | Const
    | Intrinsic
    | Call
    | InlineAsm
    | Cast
    | Compute
    | Extract
    | Pack
    | Guarded
    | Fence
    | InOrder
)


class Immediate(NamedTuple):
    """A rule for an operand's value, which is checked on each use of the op.

    A constant must be among `allowed` (signed, with true as 1). With `required`, the operand must
    be a constant. Whatever LLVM marks `immarg` is required without being listed.
    """

    operand: SSAValue | None
    what: str
    allowed: Collection[int] | None = None
    required: bool = False
