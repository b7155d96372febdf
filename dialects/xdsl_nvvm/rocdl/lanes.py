"""Moving values between the lanes of a wave."""

from typing import ClassVar

from xdsl.dialects.builtin import i1, i32, i64
from xdsl.irdl import operand_def, opt_prop_def, prop_def, result_def

from ..constraints import BOOL, Integer, one_of
from ..llvm.signatures import DICTIONARIES
from ..op import add_row
from ..target import Feature
from ..types import struct
from .base import SAME_TYPE, ROCDLOp, Short

_I32, _SAME, _FLAG = operand_def(i32), operand_def(SAME_TYPE), prop_def(BOOL)
_CALL = "operands attr-dict `:` functional-type(operands, $res)"


class MbcntOp(ROCDLOp):
    SYNTAX: ClassVar = _CALL

    in0 = operand_def(i32)
    in1 = operand_def(i32)
    res = result_def(i32)
    arg_attrs = opt_prop_def(DICTIONARIES)
    res_attrs = opt_prop_def(DICTIONARIES)


add_row(MbcntOp, "rocdl.mbcnt.lo", "Add to `in1` the bits of `in0` below this lane, in lanes 0-31.")
add_row(MbcntOp, "rocdl.mbcnt.hi", "Add to `in1` the bits of `in0` below this lane, from lane 32.")
add_row(
    ROCDLOp,
    "rocdl.ballot",
    "A bit for each lane, set where `pred` holds.",
    SYNTAX="$pred attr-dict `:` type($res)",
    pred=operand_def(i1),
    res=result_def(one_of(i32, i64)),
)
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
    "rocdl.update.dpp",
    "The value of `src` in the lane that `dppCtrl` picks, or `old` in lanes that are masked off.",
    SYNTAX="attr-dict operands `with` $dppCtrl `,` $rowMask `,` $bankMask `,` $boundCtrl "
    "`:` type($src)",
    old=_SAME,
    src=_SAME,
    res=result_def(SAME_TYPE),
    dppCtrl=prop_def(Integer(i32, range(0x200))),
    rowMask=prop_def(Integer(i32, range(16))),
    bankMask=prop_def(Integer(i32, range(16))),
    boundCtrl=_FLAG,
)
add_row(
    ROCDLOp,
    "rocdl.permlanex16",
    "The value of `src0` in the lane of the other row that `src1` and `src2` pick.",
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
