"""How LLVM spells strings, names and types."""

import re
from functools import lru_cache

from xdsl.dialects.builtin import IntegerType, VectorType
from xdsl.ir import Attribute

from xdsl_nvvm.types import (
    ArrayType,
    FunctionType,
    PointerType,
    StructType,
    TargetExtensionType,
)

_FLOATS = {"f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double"}
_FLOATS |= {"f80": "x86_fp80", "f128": "fp128"}
_ESCAPES = {byte: f"\\{byte:02X}" for byte in (*range(32), *b'"\\', *range(127, 256))}
_is_plain_name = re.compile(r"[a-zA-Z$._-][\w$.-]*", re.ASCII).fullmatch


def quoted(text: str | bytes) -> str:
    """A string literal, in printable ASCII."""
    data = text.encode(errors="surrogateescape") if isinstance(text, str) else text
    return f'"{data.decode("latin-1").translate(_ESCAPES)}"'


def symbol(name: str, sigil: str = "@") -> str:
    return sigil + (name if _is_plain_name(name) else quoted(name))


def type_text(type: Attribute) -> str:
    if isinstance(type, IntegerType):
        return f"i{type.width.data}"
    return _FLOATS.get(type.name) or _compound_text(type)


@lru_cache(maxsize=4096)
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
