"""Types that are only other ways to write one of LLVM's."""

from collections.abc import Callable
from typing import Any

from xdsl.dialects.builtin import ArrayAttr, BoolAttr, VectorType, i1
from xdsl.ir import Attribute
from xdsl.parser import AttrParser

from xdsl_nvvm.types import PointerType, parse_short_type

_NVVM_SPACES = {
    **{"generic": 0, "global": 1, "shared": 3, "constant": 4},
    **{"local": 5, "tensor": 6, "shared_cluster": 7},
}


def _parse_vector(parser: AttrParser) -> Attribute:
    """`<4 x ptr>` or `<? x 4 x ptr>`. Before MLIR 21, `vector` could not hold pointers."""
    with parser.in_angle_brackets():
        is_scalable = parser.parse_optional_punctuation("?") is not None
        if is_scalable:
            parser.parse_keyword("x")
        length = parser.parse_integer(allow_boolean=False, allow_negative=False)
        parser.parse_keyword("x")
        return VectorType(
            parse_short_type(parser), [length], ArrayAttr([BoolAttr(is_scalable, i1)])
        )


def _parse_pointer(parser: AttrParser) -> Attribute | None:
    """`<#nvvm.memory_space<shared>>`. None for a memory space that LLVM does not have."""
    if not parser.parse_optional_punctuation("<"):
        return None
    space: Any = parser.parse_optional_attribute()
    if space is None or space.name not in ("llvm.address_space", "nvvm.memory_space"):
        return None
    parser.parse_punctuation(">")
    return PointerType(_NVVM_SPACES[space.data] if isinstance(space.data, str) else space.data)


OTHER_SPELLINGS: dict[str, Callable[[AttrParser], Attribute | None]] = {
    "!llvm.vec": _parse_vector,
    "!ptr.ptr": _parse_pointer,
}
