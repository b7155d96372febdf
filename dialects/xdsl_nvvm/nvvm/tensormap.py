"""Editing a TMA descriptor in place."""

from typing import ClassVar

from xdsl.dialects.builtin import i32, i64
from xdsl.ir import Attribute
from xdsl.irdl import irdl_op_definition, operand_def, opt_operand_def, opt_prop_def, prop_def

from ..attribute import BareEnumAttr, EnumAttr
from ..constraints import Integer, one_of, pointer, require
from ..steps import Const, Intrinsic
from ..target import Chips, Requirement, Target
from .base import BLACKWELL, GLOBAL, SHARED, NVVMOp


class TensormapElemtype(EnumAttr):
    name = "nvvm.tensormap_elemtype"
    CASES = (
        *("u8", "u16", "u32", "s32", "u64", "s64", "f16", "f32", "f32.ftz", "f64", "bf16"),
        *("tf32", "tf32.ftz", "b4x16", "b4x16_p64", "b6x16_p32"),
    )


class TensormapInterleaveLayout(EnumAttr):
    name = "nvvm.tensormap_interleave_layout"
    CASES = ("no_interleave", "b16", "b32")


class TensormapSwizzleMode(EnumAttr):
    name = "nvvm.tensormap_swizzle_mode"
    CASES = ("no_swizzling", "b32", "b64", "b128", "b96")


class TensormapSwizzleAtomicity(EnumAttr):
    name = "nvvm.tensormap_swizzle_atomicity"
    CASES = ("b16", "b32", "b32_flip_b8", "b64")


class TensormapFillMode(EnumAttr):
    name = "nvvm.tensormap_fill_mode"
    CASES = ("zero", "oob_nan")


# Each field takes an operand of this type, or an attribute of this class.
FIELDS: dict[str, Attribute | type[EnumAttr]] = {
    "global_address": i64,
    "rank": i32,
    "box_dim": i32,
    "global_dim": i32,
    "global_stride": i64,
    "element_stride": i32,
    "elemtype": TensormapElemtype,
    "interleave_layout": TensormapInterleaveLayout,
    "swizzle_mode": TensormapSwizzleMode,
    "swizzle_atomicity": TensormapSwizzleAtomicity,
    "fill_mode": TensormapFillMode,
}
PER_DIMENSION = ("box_dim", "global_dim", "global_stride", "element_stride")


class TensormapField(BareEnumAttr):
    name = "nvvm.tensormap_field"
    CASES = tuple(FIELDS)


@irdl_op_definition
class TensormapReplaceOp(NVVMOp):
    """Set one field of the tensor map at `addr`: for dimension `ord`, if each has its own."""

    name = "nvvm.tensormap.replace"
    REQUIRES: ClassVar = Chips(f"sm_90a {BLACKWELL}", ptx=83)
    SYNTAX: ClassVar = (
        "`field` `=` $field (`[` $ord^ `]`)? `,` `new_value` `=` ($new_value^)? ($new_value_attr^)?"
        " `in` $addr attr-dict `:` type(operands)"
    )

    addr = operand_def(pointer(GLOBAL, SHARED))
    new_value = opt_operand_def(one_of(i32, i64))
    field = prop_def(TensormapField)
    ord = opt_prop_def(Integer(i32, range(5)))
    new_value_attr = opt_prop_def(Attribute)

    def verify_(self) -> None:
        field, wanted = self.field.data, FIELDS[self.field.data]
        if field in PER_DIMENSION:
            require(self.ord is not None, f"{field} needs a dimension, as in {field}[0]")
        else:
            require(self.ord is None, f"{field} takes no dimension")
        if isinstance(wanted, Attribute):
            fits = self.new_value and self.new_value.type == wanted and self.new_value_attr is None
            require(fits, f"the new value of {field} is an operand of type {wanted}")
        else:
            fits = isinstance(self.new_value_attr, wanted) and not self.new_value
            require(fits, f"the new value of {field} is a #{wanted.name}<...>")

    def requirement(self) -> Requirement:
        value = self.new_value_attr
        if value == TensormapSwizzleMode("b96"):
            return Chips("sm_103a sm_107a", ptx=88)
        is_sub_byte = isinstance(value, TensormapElemtype) and "x16" in value.data
        if is_sub_byte or isinstance(value, TensormapSwizzleAtomicity):
            return Chips(BLACKWELL, ptx=87)
        return self.REQUIRES

    def lower(self, target: Target) -> Intrinsic:
        dimension = [] if self.ord is None else [Const(self.ord.value.data)]
        case = self.new_value_attr
        value = [Const(case.index)] if isinstance(case, EnumAttr) else self.operands[1:]
        name = f"{self.name}.{self.field.data.replace('_', '.')}"
        return Intrinsic(name, [self.addr, *dimension, *value])
