"""Moving values between the lanes of a wave."""

from typing import ClassVar

from xdsl.dialects.builtin import i1, i32, i64
from xdsl.irdl import irdl_op_definition, operand_def, opt_prop_def, prop_def, result_def

from ..constraints import BOOL, Integer, one_of
from ..llvm.signatures import DICTIONARIES
from ..op import add_row
from ..target import Feature, Gfx, Requirement
from ..types import struct
from .base import ANY_CHIP, CALL_TYPES, GFX12, SAME_TYPE, PureROCDLOp, ROCDLOp, Short

_I32, _SAME, _FLAG = operand_def(i32), operand_def(SAME_TYPE), prop_def(BOOL)
_CALL = f"operands {CALL_TYPES}"
_GFX8, _GFX10 = Gfx("gfx8+"), Gfx("gfx10+")

# The controls of DPP that only some chips have: shifts of the whole wave and broadcasts between
# rows, then the sharing of one lane in a row, then exchanges within a row.
_DPP_CONTROLS = (
    ((*range(0x130, 0x140), 0x142, 0x143), Gfx("gfx8 gfx9")),
    (range(0x150, 0x160), Gfx("gfx90a+")),
    (range(0x160, 0x170), _GFX10),
)


class MbcntOp(PureROCDLOp):
    SYNTAX: ClassVar = _CALL

    in0 = operand_def(i32)
    in1 = operand_def(i32)
    res = result_def(i32)
    arg_attrs = opt_prop_def(DICTIONARIES)
    res_attrs = opt_prop_def(DICTIONARIES)


@irdl_op_definition
class BallotOp(ROCDLOp):
    """A bit for each lane, set where `pred` holds."""

    name = "rocdl.ballot"
    SYNTAX: ClassVar = "$pred attr-dict `:` type($res)"

    pred = operand_def(i1)
    res = result_def(one_of(i32, i64))

    def requirement(self) -> Requirement:
        return _GFX10 if self.res.type == i32 else ANY_CHIP  # the first with waves of 32


@irdl_op_definition
class UpdateDppOp(ROCDLOp):
    """The value of `src` in the lane that `dppCtrl` picks, or `old` in lanes that are masked."""

    name = "rocdl.update.dpp"
    REQUIRES: ClassVar = _GFX8
    SYNTAX: ClassVar = (
        "attr-dict operands `with` $dppCtrl `,` $rowMask `,` $bankMask `,` $boundCtrl "
        "`:` type($src)"
    )

    old = operand_def(SAME_TYPE)
    src = operand_def(SAME_TYPE)
    res = result_def(SAME_TYPE)
    dppCtrl = prop_def(Integer(i32, range(0x200)))
    rowMask = prop_def(Integer(i32, range(16)))
    bankMask = prop_def(Integer(i32, range(16)))
    boundCtrl = prop_def(BOOL)

    def requirement(self) -> Requirement:
        control = self.dppCtrl.value.data
        return next((chips for each, chips in _DPP_CONTROLS if control in each), self.REQUIRES)


add_row(MbcntOp, "rocdl.mbcnt.lo", "Add to `in1` the bits of `in0` below this lane, in lanes 0-31.")
add_row(MbcntOp, "rocdl.mbcnt.hi", "Add to `in1` the bits of `in0` below this lane, from lane 32.")
add_row(
    ROCDLOp,
    "rocdl.readfirstlane",
    "The value of `src` in the first active lane.",
    SYNTAX="$src attr-dict `:` type($res)",
    src=_SAME,
    res=result_def(SAME_TYPE),
)
add_row(
    ROCDLOp,
    "rocdl.readlane",
    "The value of `src0` in lane `src1`.",
    SYNTAX=_CALL,
    src0=_SAME,
    src1=_I32,
    res=result_def(SAME_TYPE),
)
add_row(
    ROCDLOp,
    "rocdl.ds_bpermute",
    "The value of `src` in the lane at byte address `index`.",
    REQUIRES=_GFX8,
    SYNTAX=_CALL,
    index=_I32,
    src=_I32,
    res=result_def(i32),
)
add_row(
    ROCDLOp,
    "rocdl.ds_swizzle",
    "The value of `src` in the lane that the constant pattern `offset` picks.",
    SYNTAX=_CALL,
    src=_I32,
    offset=_I32,
    res=result_def(i32),
)
add_row(
    ROCDLOp,
    "rocdl.permlanex16",
    "The value of `src0` in the lane of the other row that `src1` and `src2` pick.",
    REQUIRES=_GFX10,
    SYNTAX="attr-dict $old `,` $src0 `,` $src1 `,` $src2 `,` $fi `,` $boundControl "
    "`:` type($src0) `,` type($src1)",
    old=_SAME,
    src0=_SAME,
    src1=_I32,
    src2=_I32,
    res=result_def(SAME_TYPE),
    fi=_FLAG,
    boundControl=_FLAG,
)
for name, row in (("permlane16", "its own"), ("permlanex16", "the other")):
    add_row(
        ROCDLOp,
        f"rocdl.{name}.var",
        f"The value of `src0` in the lane of {row} row that each lane's `src1` picks.",
        REQUIRES=GFX12,
        SYNTAX=f"$old `,` $src0 `,` $src1 `,` $fi `,` $boundControl {CALL_TYPES}",
        **dict.fromkeys(("old", "src0", "src1"), _I32),
        res=result_def(i32),
        fi=_FLAG,
        boundControl=_FLAG,
    )
for lanes in (16, 32):
    add_row(
        ROCDLOp,
        f"rocdl.permlane{lanes}.swap",
        f"Swap the odd rows of {lanes} lanes in `old` with the even rows in `src`.",
        REQUIRES=Feature(f"permlane{lanes}-swap"),
        SYNTAX="attr-dict $old `,` $src `,` $fi `,` $boundControl "
        "`:` `(` type(operands) `)` `->` custom<Short>(type($res))",
        custom_directives=(Short,),
        old=_I32,
        src=_I32,
        res=result_def(one_of(struct(i32, i32))),
        fi=_FLAG,
        boundControl=_FLAG,
    )
