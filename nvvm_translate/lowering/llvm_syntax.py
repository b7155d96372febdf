"""How LLVM writes names and types."""

import re

from xdsl.dialects.builtin import IntegerType, VectorType
from xdsl.ir import Attribute

from xdsl_nvvm.literals import signed
from xdsl_nvvm.steps import Range
from xdsl_nvvm.types import (
    ArrayType,
    FunctionType,
    PointerType,
    StructType,
    TargetExtensionType,
    is_float,
    scalar_of,
)

from ..memo import memoised
from ..strings import quoted

_FLOATS = {"f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double"}
_FLOATS |= {"f80": "x86_fp80", "f128": "fp128"}
_is_plain_name = re.compile(r"[a-zA-Z$._-][\w$.-]*", re.ASCII).fullmatch


def symbol(name: str, sigil: str = "@") -> str:
    return sigil + (name if _is_plain_name(name) else quoted(name))


def range_attribute(range: Range) -> str:
    """With a space after it. A range of every value needs no attribute."""
    lower, upper = (signed(bound, range.type.bitwidth) for bound in range[1:])
    return "" if lower == upper else f"range({range.type} {lower}, {upper}) "


def takes_fast_math(type: Attribute) -> bool:
    """LLVM allows the flags only on floats, their arrays, and one level of uniform struct."""
    if isinstance(type, StructType):
        members = set(type.members())
        return not type.data.identifier and len(members) == 1 and is_float(scalar_of(members.pop()))
    while isinstance(type, ArrayType):
        type = type.data.element
    return is_float(scalar_of(type))


def type_text(type: Attribute) -> str:
    if isinstance(type, IntegerType):
        return f"i{type.width.data}"
    return _FLOATS.get(type.name) or _compound_text(type)


@memoised
def _compound_text(type: Attribute) -> str:
    match type:
        case PointerType(space):
            return f"ptr addrspace({space})" if space else "ptr"
        case VectorType():
            scale = "vscale x " * type.get_num_scalable_dims()
            return f"<{scale}{type.get_shape()[0]} x {type_text(type.element_type)}>"
        case ArrayType((size, element)):
            return f"[{size} x {type_text(element)}]"
        case StructType((_, _, identifier)):
            return symbol(identifier, "%") if identifier else struct_body(type)
        case FunctionType((output, inputs, variadic)):
            parameters = (*map(type_text, inputs), *("...",) * variadic)
            return f"{type_text(output)} ({', '.join(parameters)})"
        case TargetExtensionType((identifier, parameters)):
            texts = (str(p) if isinstance(p, int) else type_text(p) for p in parameters)
            return f"target({', '.join((quoted(identifier), *texts))})"
        case _:
            return type.name.removeprefix("llvm.")


def struct_body(type: StructType) -> str:
    fields, packed, _ = type.data
    if fields is None:
        return "opaque"
    return braced(", ".join(map(type_text, fields)), packed)


def braced(members: str, packed: bool) -> str:
    text = f"{{ {members} }}" if members else "{}"
    return f"<{text}>" if packed else text
