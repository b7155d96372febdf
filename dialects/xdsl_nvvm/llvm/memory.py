"""Memory: allocation, addressing, loads and stores, atomics and fences."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from xdsl.dialects.builtin import (
    DenseArrayBase,
    IntegerAttr,
    StringAttr,
    UnitAttr,
    VectorType,
    i1,
    i32,
)
from xdsl.ir import Attribute, Operation, SSAValue
from xdsl.irdl import (
    IRDLOperation,
    VarConstraint,
    irdl_op_definition,
    operand_def,
    opt_prop_def,
    prop_def,
    result_def,
    traits_def,
    var_operand_def,
)
from xdsl.irdl.declarative_assembly_format import (
    AttributeVariable,
    CustomDirective,
    ParsingState,
    PrintingState,
    VariadicOperandVariable,
    irdl_custom_directive,
)
from xdsl.parser import Parser, UnresolvedOperand
from xdsl.printer import Printer
from xdsl.traits import EffectInstance, MemoryEffect, MemoryEffectKind, MemoryWriteEffect
from xdsl.utils.exceptions import VerifyException

from .. import types
from ..constraints import (
    ANY_INTEGER,
    ANY_POINTER,
    ANY_VALUE,
    INTEGER_LIKE,
    POINTER_LIKE,
    Flags,
    Is,
    Keyword,
    array_of,
    named,
    require,
)
from ..literals import bit_width
from ..op import DialectOp, PureOp, add_row
from ..suggest import either
from ..types import struct
from .attributes import ALIGNMENT, ConstantRangeAttr, DereferenceableAttr

ORDERING = Keyword(
    {"not_atomic": 0, "unordered": 1, "monotonic": 2, "acquire": 4, "release": 5}
    | {"acq_rel": 6, "seq_cst": 7}
)
ATOMIC_OPERATION = Keyword(
    "xchg add sub _and nand _or _xor max min umax umin fadd fsub fmax fmin uinc_wrap udec_wrap"
    " usub_cond usub_sat fmaximum fminimum fmaximumnum fminimumnum"
)
NO_WRAP = Flags({"inbounds": 3, "inbounds_flag": 1, "nusw": 2, "nuw": 4, "none": 0}, "|")
DYNAMIC_INDEX = -(1 << 31)  # marks, among a GEP's constant indices, one that is an operand

_SCOPE = "(`syncscope` `(` $syncscope^ `)`)?"
_ATOMIC = f"(`atomic` {_SCOPE} $ordering^)?"
_VOLATILE = "(`volatile` $volatile_^)?"
_STORABLE: Is[Attribute] = Is(
    "a type that can be in memory",
    types.is_sized,
)


class AccessesMemory(DialectOp):
    """Carries what alias analysis and loop passes may assume about an access."""

    access_groups = opt_prop_def(array_of(named("llvm.access_group")))
    alias_scopes = opt_prop_def(array_of(named("llvm.alias_scope")))
    noalias_scopes = opt_prop_def(array_of(named("llvm.alias_scope")))
    tbaa = opt_prop_def(array_of(named("llvm.tbaa_tag")))


class Access(AccessesMemory):
    alignment = opt_prop_def(ALIGNMENT)
    volatile_ = opt_prop_def(UnitAttr)
    syncscope = opt_prop_def(StringAttr)


def ordering_of(op: DialectOp, name: str = "ordering") -> str:
    ordering = op.properties.get(name)
    return ORDERING.word(ordering) if isinstance(ordering, IntegerAttr) else "not_atomic"


def _verify_ordering(op: DialectOp, allowed: str, name: str = "ordering") -> None:
    found, choices = ordering_of(op, name), allowed.split()
    require(found in choices, f"the {name.replace('_', ' ')} is {either(choices)}, not {found}")


def _verify_atomic_type(type: Attribute, fits: bool, expected: str) -> None:
    if not fits or types.is_scalable(type):
        raise VerifyException(f"the atomic value must be {expected}, not {type}")
    size = (bit_width(types.scalar_of(type)) or 64) * (types.vector_length(type) or 1)
    require(size >= 8 and size & (size - 1) == 0, f"{size} bits cannot be accessed atomically")


def _verify_load_or_store(op: Access, type: Attribute, one_way: str) -> None:
    _verify_ordering(op, f"not_atomic unordered monotonic {one_way} seq_cst")
    if ordering_of(op) == "not_atomic":
        require(op.syncscope is None, "only an atomic access has a syncscope")
        return
    require(op.alignment and op.alignment.value.data, "an atomic access needs an alignment")
    scalar = types.scalar_of(type)
    fits = types.is_pointer(scalar) or bit_width(scalar) is not None
    _verify_atomic_type(type, fits, "an integer, a float or a pointer")


class _ReadsUnlessOrdered(MemoryEffect):
    """A volatile or atomic load has effects that no pass may assume anything about."""

    @classmethod
    def get_effects(cls, op: Operation) -> set[EffectInstance] | None:
        assert isinstance(op, Access)
        is_plain = not op.volatile_ and ordering_of(op) == "not_atomic"
        return {EffectInstance(MemoryEffectKind.READ)} if is_plain else None


@irdl_op_definition
class LoadOp(Access):
    name = "llvm.load"
    SYNTAX: ClassVar = (
        f"{_VOLATILE} $addr {_ATOMIC} (`invariant` $invariant^)?"
        " oilist(`invariant_group` $invariantGroup^ | `dereferenceable` `` $dereferenceable^"
        " | `noundef` $noundef^ | `range` `` $range^) attr-dict `:` type($addr) `->` type($res)"
    )

    addr = operand_def(ANY_POINTER)
    res = result_def(_STORABLE)
    ordering = opt_prop_def(ORDERING, default_value=ORDERING.convert(0))
    nontemporal = opt_prop_def(UnitAttr)
    invariant = opt_prop_def(UnitAttr)
    invariantGroup = opt_prop_def(UnitAttr)
    dereferenceable = opt_prop_def(DereferenceableAttr)
    noundef = opt_prop_def(UnitAttr)
    range = opt_prop_def(ConstantRangeAttr)

    traits = traits_def(_ReadsUnlessOrdered())

    def verify_(self) -> None:
        _verify_load_or_store(self, self.res.type, "acquire")
        fits = self.dereferenceable is None or types.is_pointer(self.res.type)
        require(fits, "only a pointer can be dereferenceable")
        if self.range is not None:
            type = self.range.data.type
            require(
                type == types.scalar_of(self.res.type), f"the range is of {type}, unlike the value"
            )
            require(not self.range.is_full, "the range must leave out some value")


@irdl_op_definition
class StoreOp(Access):
    name = "llvm.store"
    SYNTAX: ClassVar = (
        f"{_VOLATILE} $value `,` $addr {_ATOMIC} (`invariant_group` $invariantGroup^)?"
        " attr-dict `:` type($value) `,` type($addr)"
    )

    value = operand_def(_STORABLE)
    addr = operand_def(ANY_POINTER)
    ordering = opt_prop_def(ORDERING, default_value=ORDERING.convert(0))
    nontemporal = opt_prop_def(UnitAttr)
    invariantGroup = opt_prop_def(UnitAttr)

    traits = traits_def(MemoryWriteEffect())

    def verify_(self) -> None:
        _verify_load_or_store(self, self.value.type, "release")


_SAME = VarConstraint("T", _STORABLE)
_ATOMIC_TYPES = "attr-dict `:` type($addr) `,` type($value)"


class AtomicRMWBase(Access):
    """Combines a value into memory atomically, and returns what was there."""

    SYNTAX: ClassVar = (
        f"{_VOLATILE} (`ignore_denormal_mode` $ignore_denormal_mode^)? $bin_op $addr `,` $value"
        f" {_SCOPE} $ordering {_ATOMIC_TYPES}"
    )

    addr = operand_def(ANY_POINTER)
    value = operand_def(_SAME)
    res = result_def(_SAME)
    bin_op = prop_def(ATOMIC_OPERATION)
    ordering = prop_def(ORDERING)
    ignore_denormal_mode = opt_prop_def(UnitAttr)

    def verify_(self) -> None:
        _verify_ordering(self, "monotonic acquire release acq_rel seq_cst")
        operation, type = ATOMIC_OPERATION.word(self.bin_op), self.value.type
        fits = self.ignore_denormal_mode is None or operation.startswith("f")
        require(fits, "ignore_denormal_mode is for an operation on floats")
        if operation == "xchg":
            fits = types.is_pointer(type) or bit_width(type) is not None
            _verify_atomic_type(type, fits, "an integer, a float or a pointer")
        elif operation.startswith("f"):
            _verify_atomic_type(type, types.is_float(types.scalar_of(type)), "a float or floats")
        else:
            _verify_atomic_type(type, types.is_integer(type), "an integer")


class CmpXchgBase(Access):
    """Stores `value` if memory holds `expected`. Returns what was there, and whether it did."""

    SYNTAX: ClassVar = (
        f"(`weak` $weak^)? {_VOLATILE} $addr `,` $expected `,` $value {_SCOPE}"
        f" $success_ordering $failure_ordering {_ATOMIC_TYPES}"
    )

    addr = operand_def(ANY_POINTER)
    expected = operand_def(_SAME)
    value = operand_def(_SAME)
    res = result_def()
    success_ordering = prop_def(ORDERING)
    failure_ordering = prop_def(ORDERING)
    weak = opt_prop_def(UnitAttr)

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Attribute]
    ) -> Mapping[str, Attribute]:
        return {"res": struct(types["value"], i1)}

    def verify_(self) -> None:
        _verify_ordering(self, "monotonic acquire release acq_rel seq_cst", "success_ordering")
        _verify_ordering(self, "monotonic acquire seq_cst", "failure_ordering")
        type = self.value.type
        fits = types.is_integer(type) or types.is_pointer(type)
        _verify_atomic_type(type, fits, "an integer or a pointer")
        require(self.res.type == struct(type, i1), "the result is the value's type and i1")


class FenceBase(DialectOp):
    """Orders the memory accesses around it."""

    SYNTAX: ClassVar = f"{_SCOPE} $ordering attr-dict"

    ordering = prop_def(ORDERING)
    syncscope = opt_prop_def(StringAttr)

    def verify_(self) -> None:
        _verify_ordering(self, "acquire release acq_rel seq_cst")


class AllocaBase(DialectOp):
    """Room on the stack for `count` values."""

    SYNTAX: ClassVar = (
        "(`inalloca` $inalloca^)? $count `x` $elem_type attr-dict `:`"
        " functional-type(operands, results)"
    )

    count = operand_def(ANY_INTEGER)
    res = result_def(ANY_POINTER)
    elem_type = prop_def(_STORABLE)
    alignment = opt_prop_def(ALIGNMENT)
    inalloca = opt_prop_def(UnitAttr)


class VaArgBase(DialectOp):
    """The next variadic argument."""

    SYNTAX: ClassVar = "$list attr-dict `:` functional-type(operands, results)"

    list = operand_def(ANY_POINTER)
    res = result_def(ANY_VALUE)


add_row(AtomicRMWBase, "llvm.atomicrmw", class_name="AtomicRMWOp")
add_row(CmpXchgBase, "llvm.cmpxchg", class_name="AtomicCmpXchgOp")
add_row(FenceBase, "llvm.fence")
add_row(AllocaBase, "llvm.alloca")
add_row(VaArgBase, "llvm.va_arg")


@irdl_custom_directive
class Indices(CustomDirective):
    """`0, %i, 2`: constants and operands mixed."""

    dynamic: VariadicOperandVariable
    constant: AttributeVariable

    def parse(self, parser: Parser, state: ParsingState) -> None:
        def parse_index() -> UnresolvedOperand | int:
            start = parser.pos
            index = parser.parse_optional_unresolved_operand() or parser.parse_integer(False)
            if isinstance(index, int) and not DYNAMIC_INDEX < index < -DYNAMIC_INDEX:
                parser.raise_error("a constant index has 32 bits; pass this as an operand", start)
            return index

        indices = parser.parse_comma_separated_list(parser.Delimiter.SQUARE, parse_index)
        self.dynamic.set(state, [index for index in indices if not isinstance(index, int)])
        constants = [index if isinstance(index, int) else DYNAMIC_INDEX for index in indices]
        self.constant.set(state, DenseArrayBase.from_list(i32, constants))

    def print(self, printer: Printer, state: PrintingState, op: IRDLOperation) -> None:
        assert isinstance(op, GEPOp)
        with printer.in_square_brackets():
            printer.print_list(
                op.indices(),
                lambda i: printer.print_int(i) if isinstance(i, int) else printer.print_operand(i),
            )


@irdl_op_definition
class GEPOp(PureOp):
    """The address of an element, counted from `base`."""

    name = "llvm.getelementptr"
    SYNTAX: ClassVar = (
        "($noWrapFlags^)? (`inrange` $inrange^)?"
        " $base custom<Indices>($dynamic_indices, $rawConstantIndices) attr-dict"
        " `:` functional-type(operands, results) `,` $elem_type"
    )
    custom_directives = (Indices,)

    base = operand_def(POINTER_LIKE)
    dynamic_indices = var_operand_def(INTEGER_LIKE)
    res = result_def(POINTER_LIKE)
    rawConstantIndices = prop_def(DenseArrayBase.constr(i32))
    elem_type = prop_def(_STORABLE)
    noWrapFlags = opt_prop_def(NO_WRAP)
    inbounds = opt_prop_def(UnitAttr)  # as in MLIR 19 and 20, and in xDSL's own dialect
    inrange = opt_prop_def(ConstantRangeAttr)

    def indices(self) -> Iterator[int | SSAValue]:
        dynamic = iter(self.dynamic_indices)
        for index in self.rawConstantIndices.get_values():
            yield next(dynamic) if index == DYNAMIC_INDEX else index

    def literal(self) -> int | None:
        indices = self.rawConstantIndices.get_values()
        return indices[0] if len(indices) == 1 and not self.dynamic_indices else None

    def allows_literal(self, value: int) -> bool:
        return DYNAMIC_INDEX < value < -DYNAMIC_INDEX

    def verify_(self) -> None:
        marked = self.rawConstantIndices.get_values().count(DYNAMIC_INDEX)
        require(marked == len(self.dynamic_indices), f"expected {marked} index operands")
        inside = self.elem_type
        for index in list(self.indices())[1:]:
            if isinstance(inside, types.ArrayType):
                inside = inside.data.element
            elif isinstance(inside, VectorType):
                inside = inside.element_type
            elif (fields := types.struct_fields(inside)) is None:
                raise VerifyException(f"too many indices: {inside} has no members")
            elif isinstance(index, int) and 0 <= index < len(fields):
                inside = fields[index]
            else:
                raise VerifyException(f"an index into a struct is a literal below {len(fields)}")
        expected = types.scalar_of(self.base.type)
        vectors = [type for type in self.operand_types if isinstance(type, VectorType)]
        shapes = {(vector.shape, vector.scalable_dims) for vector in vectors}
        require(len(shapes) < 2, "the vectors among the operands must be equally long")
        if vectors:
            expected = VectorType(expected, vectors[0].shape, vectors[0].scalable_dims)
        if self.res.type != expected:
            raise VerifyException(f"the result is {expected}, not {self.res.type}")
