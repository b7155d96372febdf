"""Dot products of the elements that are packed in two registers, added to a third."""

from xdsl.dialects.builtin import bf16, f16, f32, i16, i32
from xdsl.irdl import operand_def, result_def

from ..op import add_row
from ..target import Feature
from ..types import vector
from .base import CALL_TYPES, OPTIONAL_FLAG, PureROCDLOp
from .mfma import with_fp8_pairs

_HALVES, _BRAINS, _SHORTS = (vector(2, element) for element in (f16, bf16, i16))
_PLAIN, _CLAMPED, _SIGNED = "a b c", "a b c clamp", "signA a signB b c clamp"

# The type of `a` and `b`, that of `c` and the result, and the intrinsic's arguments.
for names, feature, factor, sum, arguments in (
    ("fdot2", "dot10-insts", _HALVES, f32, _CLAMPED),
    ("fdot2.f32.bf16", "dot12-insts", _BRAINS, f32, _CLAMPED),
    ("fdot2.f16.f16", "dot9-insts", _HALVES, f16, _PLAIN),
    ("fdot2.bf16.bf16", "dot9-insts", _BRAINS, bf16, _PLAIN),
    ("sdot2 udot2", "dot2-insts", _SHORTS, i32, _CLAMPED),
    ("sdot4 sdot8 udot4 udot8", "dot7-insts", i32, i32, _CLAMPED),
    ("sudot4 sudot8", "dot8-insts", i32, i32, _SIGNED),
    (with_fp8_pairs("dot4.f32"), "dot11-insts", i32, f32, _PLAIN),
):
    for name in names.split():
        add_row(
            PureROCDLOp,
            f"rocdl.{name}",
            "Add to `c` the products of the elements that are packed in `a` and `b`.",
            REQUIRES=Feature(feature),
            SYNTAX=f"operands {CALL_TYPES}",
            ARGUMENTS=arguments,
            a=operand_def(factor),
            b=operand_def(factor),
            c=operand_def(sum),
            res=result_def(sum),
            **{flag: OPTIONAL_FLAG for flag in arguments.split() if flag not in ("a", "b", "c")},
        )
