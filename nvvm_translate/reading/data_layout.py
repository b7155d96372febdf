"""A module's `dlti.dl_spec`, as the data layout string that LLVM takes."""

from typing import Any

from xdsl.dialects.builtin import (
    DenseArrayBase,
    IndexType,
    IntegerAttr,
    StringAttr,
)
from xdsl.ir import Attribute
from xdsl.utils.exceptions import ParseError

from xdsl_nvvm.literals import DenseLiteral, ForeignAttr, bit_width
from xdsl_nvvm.types import address_space, is_float, is_integer

from ..diagnostics import InputError
from .parser import MLIRParser

# The entries that hold one number, which LLVM leaves out when it is 0.
_NUMBERS = {
    "dlti.program_memory_space": "P",
    "dlti.global_memory_space": "G",
    "dlti.alloca_memory_space": "A",
    "dlti.stack_alignment": "S",
}
_ENDIANNESS = {"little": "e", "big": "E"}


def layout_of_spec(spec: Attribute) -> str:
    """Empty if it says nothing that LLVM has a use for. Raises `ValueError`."""
    try:
        components = [_component(*entry) for entry in _entries(_body(spec, "dlti.dl_spec"))]
    except InputError, ParseError:
        raise ValueError("'dlti.dl_spec' is a list of entries, each `key = value`") from None
    return "-".join(filter(None, components))


def _body(attribute: Attribute, name: str) -> MLIRParser:
    """A parser for what is between the brackets of an attribute that has been left unread."""
    if not isinstance(attribute, ForeignAttr) or not attribute.data.startswith(f"#{name}<"):
        raise ValueError(f"expected a #{name}, found {attribute}")
    return MLIRParser(attribute.data.removeprefix(f"#{name}<").removesuffix(">"))


def _entries(parser: MLIRParser) -> list[tuple[Attribute, Attribute]]:
    entries = []
    while parser.token:
        if entries:
            parser.parse_characters(",")
        key = parser.parse_attribute()
        if parser.parse_optional_characters("="):
            entries.append((key, parser.parse_attribute()))
        else:
            entry = _body(key, "dlti.dl_entry")
            key = entry.parse_attribute()
            entry.parse_characters(",")
            entries.append((key, entry.parse_attribute()))
    return entries


def _component(key: Attribute, value: Any) -> str:
    if isinstance(key, IndexType):
        return ""
    if isinstance(key, StringAttr):
        text = _named_component(key.data, value)
    elif isinstance(value, DenseLiteral) and not isinstance(value.data.values, str):
        values = value.data.values
        text = _type_component(key, [*values] * min(value.data.size // max(len(values), 1), 5))
    else:
        text = None
    if text is None:
        raise ValueError(
            f"LLVM's data layout cannot express the 'dlti.dl_spec' entry {key} = {value}"
        )
    return text


def _named_component(name: str, value: Any) -> str | None:
    match name, value:
        case "dlti.endianness", StringAttr():
            return _ENDIANNESS.get(value.data)
        case "dlti.mangling_mode", StringAttr():
            return f"m:{value.data}"
        case "dlti.legal_int_widths", DenseArrayBase():
            return "n" + ":".join(map(str, value.get_values()))
        case "dlti.function_pointer_alignment", _:
            parser = _body(value, name)
            alignment = parser.parse_integer(allow_boolean=False, allow_negative=False)
            return f"F{'n' if 'true' in parser.text else 'i'}{alignment}" if alignment else ""
        case _, IntegerAttr() if name in _NUMBERS:
            return f"{_NUMBERS[name]}{value.value.data}" if value.value.data else ""
        case _:
            return None


def _type_component(type: Attribute, numbers: list[int]) -> str | None:
    space = address_space(type)
    if space is not None and len(numbers) in (3, 4):
        size, abi, preferred, index = (*numbers, numbers[0])[:4]
        return f"p{space}:{size}:{abi}:{preferred}:{index}"
    if (is_integer(type) or is_float(type)) and len(numbers) in (1, 2):
        alignments = ":".join(map(str, dict.fromkeys(numbers)))
        return f"{'f' if is_float(type) else 'i'}{bit_width(type)}:{alignments}"
    return None
