"""PTX written by hand, with the register constraints worked out from the types."""

import re
from collections.abc import Iterator, Sequence
from typing import ClassVar

from xdsl.dialects.builtin import StringAttr, bf16, f16, f32, f64, i1, i8, i16, i32, i64
from xdsl.ir import Attribute, SSAValue
from xdsl.irdl import (
    irdl_op_definition,
    opt_operand_def,
    opt_prop_def,
    prop_def,
    var_operand_def,
    var_result_def,
)

from ..constraints import BOOL, Is, require
from ..steps import Extract, InlineAsm, Pack, Results, Value
from ..target import Target
from ..types import (
    address_space,
    is_pointer,
    scalar_of,
    struct,
    struct_fields,
    vector,
    vector_length,
)
from ..versions import Version, since, until
from .base import SEGMENTS, SHARED, NVVMOp

REGISTERS: dict[Attribute, str] = {
    **{i1: "b", i16: "h", i32: "r", i64: "l", f32: "f", f64: "d"},
    **{vector(2, f16): "f", vector(2, bf16): "f", vector(4, i8): "r"},
}
PLACEHOLDER = re.compile(r"\{\$(rw|w|r)(\d{1,9})\}|%(?=\d)")
# What LLVM makes of a `$`: an escape, an operand's number, or a mistake.
DOLLAR = re.compile(r"\$(?:[$(|)]|\{:\w+\}|\{?(?P<number>\d{1,9})|(?P<stray>))")
ONE_INSTRUCTION = re.compile(r"\s*[a-z][^;:]*(::[^;:]*)*;?\s*")


def register_for(type: Attribute) -> str | None:
    if is_pointer(type):
        return "r" if address_space(type) == SHARED else "l"
    return REGISTERS.get(scalar_of(type) if vector_length(type) == 1 else type)


def members(type: Attribute) -> tuple[Attribute, ...]:
    """A struct takes a register for each of its fields."""
    return struct_fields(type) or (type,)


_TYPES = "i1, i16, i32, i64, f32, f64, a pointer, vector<2xf16>, vector<2xbf16> or vector<4xi8>"
IN_A_REGISTER: Is[Attribute] = Is(_TYPES, register_for)
IN_REGISTERS: Is[Attribute] = Is(
    f"{_TYPES}, or a struct of them", lambda type: all(map(register_for, members(type)))
)
_GUARD = "(`,` `predicate` `=` $predicate^)? attr-dict"
_WRITES = "(`->` type($writes)^)?"


@irdl_op_definition
class InlinePtxOp(NVVMOp):
    """Run `ptx`, which reads `{$r0}`, updates `{$rw0}` and writes the result `{$w0}`."""

    name = "nvvm.inline_ptx"
    SYNTAX: ClassVar = (
        until(Version.MLIR_21, f"$ptxCode `(` $reads `)` {_GUARD} `:` type(operands) {_WRITES}"),
        since(
            Version.MLIR_22,
            "$ptxCode (`ro` `(` $reads^ `:` type($reads) `)`)?"
            f" (`rw` `(` $updates^ `:` type($updates) `)`)? {_GUARD} {_WRITES}",
        ),
    )
    KEYWORDS: ClassVar = {"predicate": "predicate"}

    reads = var_operand_def(IN_REGISTERS)
    updates = var_operand_def(IN_A_REGISTER)
    predicate = opt_operand_def(i1)
    writes = var_result_def(IN_REGISTERS)
    ptx = prop_def(StringAttr, prop_name="ptxCode")
    memory_clobber = opt_prop_def(BOOL, prop_name="memoryClobber")
    irdl_options = SEGMENTS

    @property
    def register_types(self) -> dict[str, list[Attribute]]:
        """By the letters of their placeholders, in the order that LLVM numbers them."""
        groups = {"rw": self.updates, "w": self.writes, "r": self.reads}
        return {
            kind: [member for value in values for member in members(value.type)]
            for kind, values in groups.items()
        }

    def updated_operands(self) -> Sequence[SSAValue]:
        return self.updates

    def numbered_text(self) -> str:
        """The PTX with LLVM's `$N` for each placeholder, and for each `%N`."""
        registers = self.register_types
        named, numbers, first = set(PLACEHOLDER.findall(self.ptx.data)), {}, 0
        for kind, types in registers.items():
            used = sorted({int(index) for letters, index in named if letters == kind})
            # Upstream numbers placeholders by rank, which is safe only if every register is used.
            indices = used if len(used) == len(types) else range(len(types))
            numbers |= {(kind, index): first + rank for rank, index in enumerate(indices)}
            first += len(types)

        def number(match: re.Match[str]) -> str:
            if not (kind := match[1]):
                return "$"
            key, count = (kind, int(match[2])), len(registers[kind])
            require(key in numbers, f"{match[0]} is out of range: the op has {count} of that kind")
            return f"${numbers[key]}"

        return PLACEHOLDER.sub(number, self.ptx.data)

    def verify_(self) -> None:
        count = sum(map(len, self.register_types.values())) + bool(self.predicate)
        for match in DOLLAR.finditer(self.numbered_text()):
            require(match["stray"] is None, "a `$` starts a placeholder; write `$$` for the sign")
            number = int(match["number"] or -1)
            require(number < count, f"${number} is out of range: there are {count} registers")

    def guarded_text(self) -> str:
        text = self.numbered_text()
        if not self.predicate:
            return text
        predicate = f"${sum(map(len, self.register_types.values()))}"
        if ONE_INSTRUCTION.fullmatch(text):
            return f"@{predicate} {text}"
        # A guard covers one instruction, so several need a branch around them.
        return f"{{\n@!{predicate} bra INLINE_PTX_END;\n{text}\nINLINE_PTX_END:\n}}"

    def lower(self, target: Target) -> Value | Results:
        updates, writes, reads = self.register_types.values()
        guard = [self.predicate] if self.predicate else []
        constraints = [
            *(f"={register_for(type)}" for type in updates + writes),
            *(register_for(type) for type in [*reads, *(value.type for value in guard)]),
            *range(len(updates)),  # an updated register is an output, with an input tied to it
            *["~{memory}"] * bool(self.memory_clobber),
        ]
        inputs = [member for value in self.reads for member in _unpacked(value)]
        call = InlineAsm(
            self.guarded_text(),
            ",".join(map(str, constraints)),
            [*inputs, *guard, *self.updates],
            immediates=range(len(inputs)),
        )
        outputs = [*self.updates, *self.writes]
        if not outputs:
            return call
        if len(outputs) == 1:
            values: list[Value] = [call._replace(type=outputs[0].type)]
        else:
            call = call._replace(type=struct(*updates, *writes))
            fields = (Extract(call, index) for index in range(len(updates + writes)))
            values = [_repacked(output.type, fields) for output in outputs]
        return Results(values[len(updates) :], list(zip(self.updates, values, strict=False)))


def _unpacked(value: SSAValue) -> list[Value]:
    fields = struct_fields(value.type)
    return [Extract(value, index) for index in range(len(fields))] if fields else [value]


def _repacked(type: Attribute, registers: Iterator[Value]) -> Value:
    fields = struct_fields(type)
    return Pack(type, [next(registers) for _ in fields]) if fields else next(registers)
