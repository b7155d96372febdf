"""The rules for the LLVM dialect's instructions. Each returns the text that it prints."""

from collections.abc import Callable
from typing import Any, TypeVar

from xdsl.ir import Operation, SSAValue
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.llvm import aggregates, arithmetic, casts, control, memory
from xdsl_nvvm.llvm.attributes import OVERFLOW
from xdsl_nvvm.suggest import did_you_mean, either
from xdsl_nvvm.types import address_space

from .spelling import quoted
from .steps import takes_fast_math
from .template import LITERAL, Builder

Rule = Callable[[Any, Builder], str]
R = TypeVar("R", bound=Rule)
INSTRUCTIONS: dict[str, Rule] = {}

_KEYWORD_FLAGS = {"isExact": "exact ", "isDisjoint": "disjoint ", "nonNeg": "nneg "}
_AMD_SCOPES = ("singlethread", "wavefront", "workgroup", "cluster", "agent")
_SYNC_SCOPES = {
    "nvvm": ("singlethread", "block", "cluster", "device"),
    "rocdl": (*_AMD_SCOPES, "one-as", *(f"{scope}-one-as" for scope in _AMD_SCOPES)),
}


def instruction(*names: str) -> Callable[[R], R]:
    def register(rule: R) -> R:
        INSTRUCTIONS.update({f"llvm.{name}": rule for name in names})
        return rule

    return register


def fast_math(op: Operation) -> str:
    return "".join(f"{flag} " for flag in getattr(op.properties.get("fastmathFlags"), "data", ()))


def opcode(op: Any) -> str:
    """With its flags, and a space."""
    flags = [text for name, text in _KEYWORD_FLAGS.items() if name in op.properties]
    flags += [f"{word} " for word in OVERFLOW.words(op.properties.get("overflowFlags"))]
    return f"{op.name.removeprefix('llvm.')} {''.join(flags)}{fast_math(op)}"


@instruction(*arithmetic.BINARY_OPS)
def binary(op: Any, b: Builder) -> str:
    return f"{opcode(op)}{b.typed(op.lhs)}, {b.value(op.rhs)}"


@instruction("fneg", "freeze", "extractelement", "insertelement")
def operands_in_order(op: Operation, b: Builder) -> str:
    return opcode(op) + b.typed(*op.operands)


@instruction("select")
def select(op: Operation, b: Builder) -> str:
    flags = fast_math(op) if takes_fast_math(op.results[0].type) else ""
    return f"select {flags}{b.typed(*op.operands)}"


@instruction("icmp", "fcmp")
def compare(op: Any, b: Builder) -> str:
    predicate = op.PREDICATES.word(op.predicate).lstrip("_")
    return f"{opcode(op)}{predicate} {b.typed(op.lhs)}, {b.value(op.rhs)}"


@instruction(*casts.CASTS)
def cast(op: Any, b: Builder) -> str:
    # LLVM has no cast of a pointer to its own address space.
    same = op.arg.type == op.res.type
    return f"{'bitcast ' if same else opcode(op)}{b.typed(op.arg)} to {b.type(op.res.type)}"


@instruction("extractvalue", "insertvalue")
def member(op: aggregates.MemberOp, b: Builder) -> str:
    position = (
        LITERAL if b.shape.literal is not None else ", ".join(map(str, op.position.get_values()))
    )
    return f"{opcode(op)}{b.typed(*op.operands)}, {position}"


@instruction("shufflevector")
def shuffle(op: aggregates.ShuffleVectorOp, b: Builder) -> str:
    indices = op.mask.get_values()
    listed = ", ".join(f"i32 {index if index >= 0 else 'poison'}" for index in indices)
    mask_type = b.type(op.res.type).rpartition(" x ")[0] + " x i32>"
    mask = f"<{listed}>"
    if set(indices) in ({0}, {-1}):  # the only masks that a scalable vector can have
        mask = "poison" if indices[0] else "zeroinitializer"
    return f"shufflevector {b.typed(op.v1, op.v2)}, {mask_type} {mask}"


@instruction("getelementptr")
def element_address(op: memory.GEPOp, b: Builder) -> str:
    words = memory.NO_WRAP.words(op.noWrapFlags) + ["inbounds"] * bool(op.inbounds)
    flags = "".join(f"{word.removesuffix('_flag')} " for word in words)
    indices = (b.typed(i) if isinstance(i, SSAValue) else f"i32 {i}" for i in op.indices())
    if b.shape.literal is not None:
        indices = [f"i32 {LITERAL}"]
    return f"getelementptr {flags}{', '.join((b.type(op.elem_type), b.typed(op.base), *indices))}"


def _align(op: Any) -> str:
    """Without one, LLVM's parser takes the data layout's."""
    return f", align {op.alignment.value.data}" if op.alignment and op.alignment.value.data else ""


def _volatile(op: memory.Access) -> str:
    return "volatile " if op.volatile_ else ""


def _ordering(op: Any, b: Builder, *names: str) -> str:
    orderings = " ".join(memory.ordering_of(op, name) for name in names or ["ordering"])
    scope, known = op.syncscope and op.syncscope.data, _SYNC_SCOPES.get(b.machine.vendor)
    if scope and known and scope not in known:
        hint = did_you_mean(scope, known) or f"; it has {either(known)}, and none for the system"
        raise VerifyException(f"this target has no syncscope '{scope}'{hint}")
    return f" syncscope({quoted(scope)}) {orderings}" if scope else f" {orderings}"


@instruction("load", "store")
def access(op: memory.LoadOp | memory.StoreOp, b: Builder) -> str:
    loaded = "".join(f"{b.type(result.type)}, " for result in op.results)
    operands = f"{_volatile(op)}{loaded}{b.typed(*op.operands)}"
    if memory.ordering_of(op) == "not_atomic":
        return f"{opcode(op)}{operands}{_align(op)}"
    return f"{opcode(op)}atomic {operands}{_ordering(op, b)}{_align(op)}"


@instruction("atomicrmw")
def read_modify_write(op: memory.AtomicRMWBase, b: Builder) -> str:
    operation = memory.ATOMIC_OPERATION.word(op.bin_op).lstrip("_")
    if operation.endswith("num"):
        raise VerifyException(f"'{operation}' is newer than LLVM 22, which checks our output")
    operands = b.typed(op.addr, op.value)
    return f"atomicrmw {_volatile(op)}{operation} {operands}{_ordering(op, b)}{_align(op)}"


@instruction("cmpxchg")
def compare_exchange(op: memory.CmpXchgBase, b: Builder) -> str:
    orderings = _ordering(op, b, "success_ordering", "failure_ordering")
    flags = f"{'weak ' if op.weak else ''}{_volatile(op)}"
    return f"cmpxchg {flags}{b.typed(*op.operands)}{orderings}{_align(op)}"


@instruction("fence")
def fence(op: Operation, b: Builder) -> str:
    return f"fence{_ordering(op, b)}"


@instruction("alloca")
def allocate(op: memory.AllocaBase, b: Builder) -> str:
    head = f"alloca {'inalloca ' if op.inalloca else ''}{b.type(op.elem_type)}"
    return f"{head}, {b.typed(op.count)}{_align(op)}, addrspace({address_space(op.res.type)})"


@instruction("va_arg")
def next_argument(op: Operation, b: Builder) -> str:
    return f"va_arg {b.typed(*op.operands)}, {b.type(op.results[0].type)}"


@instruction("unreachable")
def unreachable(op: Operation, b: Builder) -> str:
    return "unreachable"


@instruction("return")
def return_(op: control.ReturnOp, b: Builder) -> str:
    return f"ret {b.typed(op.arg) if op.arg else 'void'}"


@instruction("br")
def branch(op: control.BrOp, b: Builder) -> str:
    return f"br label {b.value(op.dest)}"


@instruction("cond_br")
def conditional_branch(op: control.CondBrOp, b: Builder) -> str:
    labels = f"label {b.value(op.true_dest)}, label {b.value(op.false_dest)}"
    return f"br {b.typed(op.condition)}, {labels}"


@instruction("switch")
def switch(op: control.SwitchOp, b: Builder) -> str:
    type, cases = b.type(op.value.type), zip(op.cases(), op.case_dests, strict=True)
    listed = " ".join(f"{type} {case}, label {b.value(block)}" for case, block in cases)
    return f"switch {b.typed(op.value)}, label {b.value(op.default_dest)} [{listed}]"
