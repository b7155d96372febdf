"""Rewrites of global variables and of parameters."""

import re
import struct

from ...backend import LLVMError
from ...backend.passes import Layout, layout_of
from ...strings import quoted
from ..llvm_text import VALUE, split_list, split_type, vector_parts
from .rewriter import Rewriter

# LLVM writes these correctly: they have no padding, and only elements that PTX has.
_is_plain = re.compile(
    r"(?:\[\d+ x )*(?:i8|i16|i32|i64|float|double|ptr(?: addrspace\(\d+\))?)\]*"
).fullmatch
_FILLERS = ("zeroinitializer", "undef", "poison", "null")
_WIDTHS = {"half": 16, "bfloat": 16, "float": 32, "double": 64, "fp128": 128}


def dynamic_shared_memory(match: re.Match[str], rewriter: Rewriter) -> str:
    return f"\n{match[1]} = external addrspace(3) global {match[2]}"


def widen_parameter(match: re.Match[str], rewriter: Rewriter) -> str:
    """To the size that the data layout gives it. The code loads only the bytes that it needs."""
    width = max(8, 1 << (int(match[1]) - 1).bit_length())
    if width > 64:
        return f"\n\t.param .align 16 .b8 {match[2]}[{width // 8}]"
    return f"\n\t.param .u{width} {match[2]}"


def refuse_odd_elements(match: re.Match[str], rewriter: Rewriter) -> str:
    """Another layout would not be the one that a host or a library expects."""
    signature = re.sub(r"\b(?:byval|sret|range)\((?:[^()]|\([^()]*\))*\)", "", match[0])
    bodies = dict(each.split(" = type ") for each in rewriter.find_all(r"\n(%.* = type .*)"))
    types, seen = [signature], set[str]()
    for text in types:
        named = set(re.findall(VALUE, text)) & bodies.keys() - seen
        seen |= named
        types += [bodies[name] for name in named]
        if odd := re.search(
            r"<\d+ x i(?!(?:8|16|32|64|128)>)\d+>|(?:\{|\[\d+ x)(?: [^{}]*)? i[2-7][\], ]", text
        ):
            width = re.findall(r"\d+", odd[0])[-1]
            message = (
                f"LLVM 22 cannot pass packed elements of {width} bits to or from '{match[1]}'; "
                "use elements of 8, 16, 32 or 64 bits"
            )
            raise LLVMError(message, symbols=[match[1]], is_explained=True)
    return match[0]


def global_as_bytes(match: re.Match[str], rewriter: Rewriter) -> str:
    """The same variable as a packed struct of byte arrays and addresses."""
    head, (type, rest) = match[1], split_type(match[2])
    if _is_plain(type) or head.startswith("@llvm."):
        return match[0]
    value, *clauses = split_list(rest) or [""]
    structs = "".join(re.findall(r"(?m)^%.* = type .*\n", rewriter.text)) if "%" in type else ""
    if " = type opaque" in structs and not value:
        return match[0]
    data_layout = re.search(r'target datalayout = "(.*)"', rewriter.text)
    layout = layout_of(type, structs, data_layout[1] if data_layout else "")
    value, _, attributes = value.partition(" #") if not value.endswith('"') else (value, "", "")
    if value in ("", *_FILLERS):
        definition = f"[{layout.size} x i8] {value}"
    else:
        image = _Image(layout.size)
        image.put(0, type, value, layout)
        definition = image.text()
    if not any(clause.startswith("align ") for clause in clauses):
        position = sum(not clause.startswith("!") for clause in clauses)
        clauses.insert(position, f"align {layout.alignment}")
    return f"\n{head}{', '.join((definition, *clauses))}{f' #{attributes}' * bool(attributes)}"


class _Image:
    """A constant's bytes, and the addresses among them, which only a linker can fill in."""

    def __init__(self, size: int) -> None:
        self._bytes = bytearray(size)
        self._addresses: list[tuple[int, int, str, str]] = []  # offset, size, type and value

    def put(self, offset: int, type: str, value: str, layout: Layout) -> None:
        if value in _FILLERS:
            return
        if value.startswith('c"'):
            data = re.sub(rb"\\(\w\w|\\)", _unescape, value[2:-1].encode())
            self._bytes[offset : offset + len(data)] = data
        elif layout.members:
            members = split_list(value[2:-2] if value.startswith("<{") else value[1:-1])
            for index, member in enumerate(members):
                start, inner = layout.members[0 if type[0] == "[" else index]
                start += index * inner.size * (type[0] == "[")
                self.put(offset + start, *split_type(member), inner)
        elif vector_parts(type)[0] and "@" in value:
            size = layout.size // (1 << (vector_parts(type)[0] - 1).bit_length())
            for index, element in enumerate(_elements(type, value)):
                self.put(
                    offset + index * size, vector_parts(type)[1], element, Layout(size, size, ())
                )
        elif "@" in value or type.startswith("ptr"):
            self._addresses.append((offset, layout.size, type, value))
        else:
            self._bytes[offset : offset + layout.size] = _bits(type, value).to_bytes(
                layout.size, "little"
            )

    def text(self) -> str:
        members, position = list[tuple[str, str]](), 0
        for offset, size, type, value in (*self._addresses, (len(self._bytes), 0, "", "")):
            if offset > position:
                data = bytes(self._bytes[position:offset])
                members.append((f"[{len(data)} x i8]", f"c{quoted(data)}"))
            members += [(type, value)] * bool(size)
            position = offset + size
        types = ", ".join(type for type, _ in members)
        return f"<{{ {types} }}> <{{ {', '.join(map(' '.join, members))} }}>"


def _unescape(escape: re.Match[bytes]) -> bytes:
    return b"\\" if escape[1] == b"\\" else bytes.fromhex(escape[1].decode())


def _elements(type: str, value: str) -> list[str]:
    if value.startswith("splat ("):
        return [split_type(value[len("splat (") : -1])[1]] * vector_parts(type)[0]
    return [split_type(element)[1] for element in split_list(value[1:-1])]


def _bits(type: str, value: str) -> int:
    """Of a scalar, or of a vector, whose elements follow each other without padding."""
    length, element = vector_parts(type)
    width = _WIDTHS.get(element) or (64 if element.startswith("ptr") else int(element[1:]))
    if value in _FILLERS:
        return 0
    if length:
        return sum(
            _bits(element, each) << i * width for i, each in enumerate(_elements(type, value))
        )
    if type[0] == "i":
        return int({"true": "1", "false": "0"}.get(value, value)) % (1 << width)
    if type == "fp128":  # which LLVM writes with its low half first
        return int(value[19:] + value[3:19], 16)
    if width == 16:
        return int(value[3:], 16)
    double = (
        int(value, 16)
        if value.startswith("0x")
        else int.from_bytes(struct.pack(">d", float(value)))
    )
    if type == "double":
        return double
    if double >> 52 & 0x7FF == 0x7FF:  # a NaN is narrowed by hand, to keep its bits
        return double >> 63 << 31 | 0xFF << 23 | double >> 29 & 0x7FFFFF
    return int.from_bytes(struct.pack(">f", *struct.unpack(">d", double.to_bytes(8))))
