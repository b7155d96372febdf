"""Reading and editing IR as LLVM prints it. llvmlite has no way to change an instruction."""

import re

SYMBOL = r'@(?:"[^"]*"|[\w$.-]+)'
VALUE = r'%(?:"[^"]*"|[\w$.-]+)'
SIMPLE_TYPE = r"(?:<\d+ x \w+>|\w+)"  # an integer or a float, or a vector of them
FAST_MATH = r"(?:(?:nnan|ninf|nsz|arcp|contract|afn|reassoc|fast) )*"

_TOKEN = re.compile(r'"[^"]*"|[,()\[\]{}<>]')


def split_list(text: str) -> list[str]:
    """At the commas that are outside all brackets and strings."""
    if not re.search(r'["(\[{<]', text):
        return [part.strip() for part in text.split(",") if part.strip()]
    parts, start, depth = list[str](), 0, 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in "([{<") - (token[0] in ")]}>")
        if token[0] == "," and not depth:
            parts.append(text[start : token.start()].strip())
            start = token.end()
    return [*parts, text[start:].strip()]


def end_of_brackets(text: str, start: int) -> int:
    """After the bracket that closes the first one from `start` on."""
    depth = 0
    for token in _TOKEN.finditer(text, start):
        depth += (token[0] in "([{<") - (token[0] in ")]}>")
        if not depth and token[0] in ")]}>":
            return token.end()
    return len(text)


def split_type(text: str) -> tuple[str, str]:
    """The type that `text` starts with, and the rest."""
    word = re.match(rf"ptr addrspace\(\d+\)|{VALUE}|(?!target)\w+", text)
    end = word.end() if word else end_of_brackets(text, 0)
    return text[:end], text[end:].lstrip()


def split_metadata(operands: str) -> tuple[list[str], str]:
    """An instruction's operands, and its location as `, !dbg !7` if it has one."""
    parts = split_list(operands)
    location = "".join(f", {part}" for part in parts if part.startswith("!dbg "))
    return [part for part in parts if not part.startswith("!")], location


def vector_parts(type: str) -> tuple[int, str]:
    """The length and the element type. A scalar has the length 0."""
    found = re.fullmatch(r"<(\d+) x (.*)>", type)
    return (int(found[1]), found[2]) if found else (0, type)


def splat(type: str, value: str) -> str:
    """The constant of this type that is `value` in each element."""
    length, element = vector_parts(type)
    return f"splat ({element} {value})" if length else value


def with_function_attribute(text: str, name: str, value: str) -> str:
    """Give every function that is defined this string attribute, in place of any of its own."""
    text = re.sub(rf'(?m)^(attributes #.*) "{name}"="[^"]*"', r'\1 "nvvm-translate"', text)

    def add(header: re.Match[str]) -> str:
        end = end_of_brackets(header[0], header.end(1) - header.start())
        words = re.match(r"(?: (?:local_)?unnamed_addr)?(?: addrspace\(\d+\))?", header[0][end:])
        end += words.end() if words else 0
        return f'{header[0][:end]} "{name}"="{value}"{header[0][end:]}'

    return re.sub(rf"(?m)^(define [^@]*{SYMBOL})\(.*", add, text)


def flushing_denormals(text: str) -> str:
    return with_function_attribute(text, "denormal-fp-math-f32", "preserve-sign,preserve-sign")


def allowing_contraction(text: str) -> str:
    """Let each multiplication be fused with an addition or a subtraction."""
    return re.sub(rf"(\n  {VALUE} = f(?:mul|add|sub)) ", r"\1 contract ", text)
