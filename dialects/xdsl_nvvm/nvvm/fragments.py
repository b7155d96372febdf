"""What the matrix multiplications share: shapes, element types, and the registers of a fragment."""

from collections.abc import Sequence
from itertools import groupby
from typing import ClassVar

from xdsl.dialects.builtin import f16, f32, f64, i32
from xdsl.ir import Attribute

from ..attribute import INTEGER, EnumAttr, RecordAttr, required
from ..constraints import require
from ..types import struct, vector

F16X2 = vector(2, f16)
FP8, INT8, INT4 = ("e4m3", "e5m2"), ("s8", "u8"), ("s4", "u4")
F8F6F4 = (*FP8, "e3m2", "e2m3", "e2m1")

# The register that holds elements of each type. Any other type is packed into an i32.
REGISTERS: dict[str, Attribute] = {"f16": F16X2, "f32": f32, "f64": f64, "s32": i32}


class MMAShape(RecordAttr):
    name = "nvvm.shape"
    FIELDS: ClassVar = dict.fromkeys("mnk", required(INTEGER))

    @property
    def geometry(self) -> str:
        return f"m{self['m']}n{self['n']}k{self['k']}"


class MMAType(EnumAttr):
    name = "nvvm.mma_type"
    CASES = ("f16", "f32", "f64", "tf32", "bf16", "s32", "b1", *INT8, *INT4, *F8F6F4)


class MMAIntOverflow(EnumAttr):
    name = "nvvm.mma_int_overflow"
    CASES = ("wrapped", "satfinite")


class BlockScaleKind(EnumAttr):
    name = "nvvm.block_scale_kind"
    CASES = ("mxf8f6f4", "mxf4", "mxf4nvf4")


def registers(element: str, count: int) -> list[Attribute]:
    return [REGISTERS.get(element, i32)] * count


def element_held_by(register: Attribute | None) -> str | None:
    return next((element for element, type in REGISTERS.items() if type == register), None)


def verify_registers(what: str, given: Sequence[Attribute], expected: Sequence[Attribute]) -> None:
    if list(given) != list(expected):
        require(False, f"{what} is {_count(expected)}, not {_count(given)}")


def verify_result(given: Attribute, expected: Sequence[Attribute]) -> None:
    """Registers come as a struct, except that one f64 comes bare."""
    type = f64 if list(expected) == [f64] else struct(*expected)
    if type != given:
        require(False, f"the result is {type}, not {given}")


def _count(types: Sequence[Attribute]) -> str:
    return " and ".join(f"{len(list(run))} x {type}" for type, run in groupby(types)) or "empty"
