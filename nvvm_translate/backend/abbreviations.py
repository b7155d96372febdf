"""What LLVM reads and prints slowly is shortened for it, and restored in what it prints."""

import re

from ..memo import LazyDict, Memo

_WIDE_INTEGER = r'"[^"]*"|\bu0x[0-9A-F]{1024,}'  # or a string, in which none is looked for

_NAME = "%wide.struct."
# In the body of a named struct or in a packed one, a name would mean something else.
_LIKELY_STRUCT = re.compile(r"(\{(?<!<\{)(?<!type \{) [a-z0-9(), ]{100,}+\})")
_SCALAR = r"(?:b?float|half|double|i[0-9]+|ptr(?: addrspace\([0-9]+\))?)"
_is_struct = re.compile(rf"\{{ {_SCALAR}(?:, {_SCALAR})*+ \}}").fullmatch
_TARGET = re.compile(r"(?:(?:;|source_filename|target) .*\n)*")  # which must come first
_NAMED = re.compile(r"(%wide\.struct\.[0-9]++\.)")
_TYPE_DEFINITIONS = re.compile(r"\n(?:\n%.*)+")  # a paragraph
# Where LLVM treats a named struct differently, and might abort rather than complain.
_NEEDS_LITERAL = (
    re.compile(r"\ndeclare (?=.*@llvm\.).*%wide\.struct\."),  # an intrinsic's signature
    re.compile(r"select (?:[a-z]++ ){1,8}+i1 \S++ %wide\.struct\."),  # fast-math flags
)


class WideIntegers:
    """LLVM takes quadratic time to read or print a number of thousands of digits.

    So it gets a short number for each distinct one, and the output has the original, in hex.
    """

    def __init__(self) -> None:
        self._stand_ins: dict[str, str] = {}

    def narrow(self, text: str) -> str:
        return re.sub(_WIDE_INTEGER, self._stand_in, text) if "u0x" in text else text

    def _stand_in(self, match: re.Match[str]) -> str:
        if match[0][0] == '"':
            return match[0]
        from hashlib import sha256  # so that no number in the input can be the same

        number = int.from_bytes(sha256(match[0].encode()).digest()) | 1 << 256
        self._stand_ins[str(number)] = match[0]
        return str(number)

    def restore(self, text: str) -> str:
        if not self._stand_ins:
            return text
        return re.sub(r"\b[0-9]{78}\b", lambda match: self._stand_ins.get(match[0], match[0]), text)


class WideStructs:
    """A tile in registers is a struct of hundreds of floats, spelled out for each member's use.

    That can be half of a module's text, so LLVM gets a named struct for each such type.
    """

    def __init__(self) -> None:
        self._bodies: dict[str, str] = {}  # by name

    def narrow(self, text: str) -> str | None:
        """None if there is nothing to shorten."""
        pieces = _LIKELY_STRUCT.split(text) if Memo.is_enabled else [text]
        pieces[1::2] = map(LazyDict(self._name).__getitem__, pieces[1::2])
        if not self._bodies:
            return None
        definitions = "".join(f"{name} = type {body}\n" for name, body in self._bodies.items())
        pieces[0] = _TARGET.sub(lambda lines: lines[0] + definitions, pieces[0], 1)
        narrowed = "".join(pieces)
        is_unsafe = _NAME in text or any(each.search(narrowed) for each in _NEEDS_LITERAL)
        return None if is_unsafe else narrowed

    def _name(self, body: str) -> str:
        if not _is_struct(body):
            return body
        name = f"{_NAME}{len(self._bodies)}."
        self._bodies[name] = body
        return name

    def restore(self, printed: str) -> str:
        pieces = _NAMED.split(_TYPE_DEFINITIONS.sub(_without_our_names, printed, 1))
        pieces[1::2] = map(self._bodies.__getitem__, pieces[1::2])
        return "".join(pieces)


def _without_our_names(paragraph: re.Match[str]) -> str:
    others = [line for line in paragraph[0].split("\n") if not line.startswith(_NAME)]
    return "\n".join(others) if any(others) else ""
