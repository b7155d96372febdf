"""Defining a function on scalars or vectors from what it does to one element."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..llvm_text import split_list, split_type, vector_parts


class Value(NamedTuple):
    type: str
    name: str

    def __str__(self) -> str:
        return f"{self.type} {self.name}"


def typed_values(arguments: str) -> list[Value]:
    """Those of a call, without their attributes."""
    values = []
    for type, rest in map(split_type, split_list(arguments)):
        constant = re.search(r"(?:splat )?[<{\[].*|(?:splat|[a-z]+) \(.*", rest)
        values.append(Value(type, constant[0] if constant else rest.rpartition(" ")[2]))
    return values


class Block:
    """The instructions of a function that has no branches."""

    def __init__(self) -> None:
        self.lines: list[str] = []

    def emit(self, type: str, instruction: str) -> Value:
        self.lines.append(f"%v{len(self.lines)} = {instruction}")
        return Value(type, f"%v{len(self.lines) - 1}")

    def call(self, type: str, function: str, arguments: Sequence[Value]) -> Value:
        return self.emit(type, f"call {type} @{function}({', '.join(map(str, arguments))})")

    def convert(self, value: Value, type: str) -> Value:
        """A signed integer to another width, or a float to another precision."""
        if value.type == type:
            return value
        if type.startswith("i"):
            opcode = "sext" if int(value.type[1:]) < int(type[1:]) else "trunc"
        else:
            opcode = "fpext" if type == "double" or value.type in ("half", "bfloat") else "fptrunc"
        return self.emit(type, f"{opcode} {value} to {type}")


OnElements = Callable[[Block, list[Value]], list[Value]]
"""From one element of each parameter to one of each result, in any width or precision."""


def elementwise_function(
    name: str, result: str, parameters: Sequence[str], compute: OnElements
) -> str:
    """`result` may be a struct of several results. A scalar parameter applies to every element."""
    block, arguments = Block(), [Value(type, f"%p{i}") for i, type in enumerate(parameters)]
    types = split_list(result[1:-1]) if result.startswith("{") else [result]
    length, wholes = vector_parts(types[0])[0], [Value(type, "poison") for type in types]
    for index in range(length or 1):
        elements = compute(block, [_element(block, argument, index) for argument in arguments])
        for position, whole in enumerate(wholes):
            element = block.convert(elements[position], vector_parts(whole.type)[1])
            insertion = f"insertelement {whole}, {element}, i32 {index}"
            wholes[position] = block.emit(whole.type, insertion) if length else element
    returned = wholes[0]
    if result.startswith("{"):
        returned = Value(result, "poison")
        for position, whole in enumerate(wholes):
            returned = block.emit(result, f"insertvalue {returned}, {whole}, {position}")
    body = "".join(f"  {line}\n" for line in (*block.lines, f"ret {returned}"))
    listed = ", ".join(map(str, arguments))
    return f"define internal {result} @{name}({listed}) alwaysinline {{\n{body}}}\n"


def _element(block: Block, value: Value, index: int) -> Value:
    length, type = vector_parts(value.type)
    return block.emit(type, f"extractelement {value}, i32 {index}") if length else value
