"""The rules for the LLVM dialect's instructions. Each shows the text that it prints."""

from xdsl.dialects.builtin import IntegerAttr, StringAttr
from xdsl.ir import Operation, SSAValue
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.llvm import aggregates, arithmetic, casts, control, memory
from xdsl_nvvm.llvm.attributes import OVERFLOW
from xdsl_nvvm.op import DialectOp
from xdsl_nvvm.suggest import did_you_mean, either
from xdsl_nvvm.types import address_space

from ...strings import quoted
from ..llvm_syntax import takes_fast_math
from .builder import Builder
from .template import LITERAL, Instruction

_KEYWORD_FLAGS = {"isExact": "exact ", "isDisjoint": "disjoint ", "nonNeg": "nneg "}
_AMD_SCOPES = ("singlethread", "wavefront", "workgroup", "cluster", "agent")
_SYNC_SCOPES = {
    "nvvm": ("singlethread", "block", "cluster", "device"),
    "rocdl": (*_AMD_SCOPES, "one-as", *(f"{scope}-one-as" for scope in _AMD_SCOPES)),
}


def pure_instruction(op: Operation, b: Builder) -> Instruction | None:
    """For an op that only computes a value."""
    match op:
        case arithmetic.IntegerBinaryOp() | arithmetic.FloatBinaryOp():
            return _flagged(op, f"{b.typed(op.lhs)}, {b.value(op.rhs)}")
        case arithmetic.UnaryOp() | aggregates.ElementOp():
            return _flagged(op, b.typed(*op.operands))
        case arithmetic.CompareOp():
            predicate, (lhs, rhs) = op.PREDICATES.word(op.predicate).lstrip("_"), op.operands
            return _flagged(op, f"{predicate} {b.typed(lhs)}, {b.value(rhs)}")
        case arithmetic.SelectBase():
            flags = fast_math(op) if takes_fast_math(op.res.type) else ""
            return Instruction("select", b.typed(*op.operands), flags)
        case casts.CastOp():
            return _cast(op, b)
        case aggregates.MemberOp():
            position = LITERAL if b.has_literal else ", ".join(map(str, op.position.get_values()))
            return _flagged(op, f"{b.typed(*op.operands)}, {position}")
        case aggregates.ShuffleVectorOp():
            return _shuffle(op, b)
        case memory.GEPOp():
            return _element_address(op, b)
        case _:
            return None


def effectful_instruction(op: Operation, b: Builder) -> Instruction | None:
    """For an op that touches memory or ends a block."""
    match op:
        case memory.LoadOp() | memory.StoreOp():
            return _access(op, b)
        case memory.AtomicRMWBase():
            return _read_modify_write(op, b)
        case memory.CmpXchgBase():
            orderings = _ordering(op, b, "success_ordering", "failure_ordering")
            flags = f"{'weak ' if op.weak else ''}{_volatile(op)}"
            return Instruction("cmpxchg", f"{b.typed(*op.operands)}{orderings}{_align(op)}", flags)
        case memory.FenceBase():
            return Instruction("fence", _ordering(op, b).lstrip())
        case memory.AllocaBase():
            size, space = f"{b.type(op.elem_type)}, {b.typed(op.count)}", address_space(op.res.type)
            flags = "inalloca " if op.inalloca else ""
            return Instruction("alloca", f"{size}{_align(op)}, addrspace({space})", flags)
        case memory.VaArgBase():
            return Instruction("va_arg", f"{b.typed(op.list)}, {b.type(op.res.type)}")
        case control.Terminator():
            return _terminator(op, b)
        case _:
            return None


def fast_math(op: Operation) -> str:
    return "".join(f"{flag} " for flag in getattr(op.properties.get("fastmathFlags"), "data", ()))


def _flagged(op: Operation, operands: str) -> Instruction:
    """The instruction that has the op's name and flags."""
    flags = [text for name, text in _KEYWORD_FLAGS.items() if name in op.properties]
    overflow = op.properties.get("overflowFlags")
    if isinstance(overflow, IntegerAttr):
        flags += [f"{word} " for word in OVERFLOW.words(overflow)]
    return Instruction(op.name.removeprefix("llvm."), operands, "".join(flags) + fast_math(op))


def _cast(op: casts.CastOp, b: Builder) -> Instruction:
    source, result = op.operands[0], op.results[0]
    operands = f"{b.typed(source)} to {b.type(result.type)}"
    # Only a bitcast may keep the type as it is.
    return (
        Instruction("bitcast", operands) if source.type == result.type else _flagged(op, operands)
    )


def _shuffle(op: aggregates.ShuffleVectorOp, b: Builder) -> Instruction:
    indices = op.mask.get_values()
    listed = ", ".join(f"i32 {index if index >= 0 else 'poison'}" for index in indices)
    mask_type = b.type(op.res.type).rpartition(" x ")[0] + " x i32>"
    mask = f"<{listed}>"
    if set(indices) in ({0}, {-1}):  # the only masks that a scalable vector can have
        mask = "poison" if indices[0] else "zeroinitializer"
    return Instruction("shufflevector", f"{b.typed(op.v1, op.v2)}, {mask_type} {mask}")


def _element_address(op: memory.GEPOp, b: Builder) -> Instruction:
    words = memory.NO_WRAP.words(op.noWrapFlags)
    flags = "".join(f"{word.removesuffix('_flag')} " for word in words)
    indices = [b.typed(i) if isinstance(i, SSAValue) else f"i32 {i}" for i in op.indices()]
    if b.has_literal:
        indices = [f"i32 {LITERAL}"]
    operands = ", ".join((b.type(op.elem_type), b.typed(op.base), *indices))
    return Instruction("getelementptr", operands, flags + "inbounds " * bool(op.inbounds))


def _align(op: memory.Access | memory.AllocaBase) -> str:
    """Without one, LLVM's parser takes the data layout's."""
    return f", align {op.alignment.value.data}" if op.alignment and op.alignment.value.data else ""


def _volatile(op: memory.Access) -> str:
    return "volatile " if op.volatile_ else ""


def _ordering(op: DialectOp, b: Builder, *names: str) -> str:
    orderings = " ".join(memory.ordering_of(op, name) for name in names or ["ordering"])
    written, known = op.properties.get("syncscope"), _SYNC_SCOPES.get(b.target.vendor)
    scope = written.data if isinstance(written, StringAttr) else ""
    if scope and known and scope not in known:
        hint = did_you_mean(scope, known) or f"; it has {either(known)}, and none for the system"
        raise VerifyException(f"this target has no syncscope '{scope}'{hint}")
    return f" syncscope({quoted(scope)}) {orderings}" if scope else f" {orderings}"


def _access(op: memory.LoadOp | memory.StoreOp, b: Builder) -> Instruction:
    opcode, loaded = op.name.removeprefix("llvm."), [b.type(result.type) for result in op.results]
    operands = ", ".join((*loaded, b.typed(*op.operands)))
    if memory.ordering_of(op) == "not_atomic":
        return Instruction(opcode, f"{operands}{_align(op)}", _volatile(op))
    return Instruction(
        opcode, f"{operands}{_ordering(op, b)}{_align(op)}", f"atomic {_volatile(op)}"
    )


def _read_modify_write(op: memory.AtomicRMWBase, b: Builder) -> Instruction:
    operation = memory.ATOMIC_OPERATION.word(op.bin_op).lstrip("_")
    if operation.endswith("num"):
        raise VerifyException(f"'{operation}' is newer than LLVM 22, which checks our output")
    operands = f"{operation} {b.typed(op.addr, op.value)}{_ordering(op, b)}{_align(op)}"
    return Instruction("atomicrmw", operands, _volatile(op))


def _terminator(op: control.Terminator, b: Builder) -> Instruction:
    match op:
        case control.ReturnOp():
            return Instruction("ret", b.typed(op.arg) if op.arg else "void")
        case control.BrOp():
            return Instruction("br", f"label {b.value(op.dest)}")
        case control.CondBrOp():
            labels = f"label {b.value(op.true_dest)}, label {b.value(op.false_dest)}"
            return Instruction("br", f"{b.typed(op.condition)}, {labels}")
        case control.SwitchOp():
            type, cases = b.type(op.value.type), zip(op.cases(), op.case_dests, strict=True)
            listed = " ".join(f"{type} {case}, label {b.value(block)}" for case, block in cases)
            default = f"label {b.value(op.default_dest)}"
            return Instruction("switch", f"{b.typed(op.value)}, {default} [{listed}]")
        case _:
            return Instruction("unreachable", "")
