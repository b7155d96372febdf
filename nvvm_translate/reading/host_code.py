"""Finding the device modules among host code, which may be in any dialect.

Host code is not parsed. It is skipped by its brackets alone.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..diagnostics import InputError
from ..ir.body import skip_space
from .lexer import BARE, NAME, SPACE, STRING, unquote

_START = r"(?<![\w.$@#!%^])"
_SYMBOL = f"(?:{BARE}|{STRING})"
_TOKEN = (
    rf"(?P<gpu_module>{_START}gpu\.module{SPACE}@(?P<name>{_SYMBOL})"
    rf'|(?<!@)(?<!loc\()"gpu\.module"{SPACE}\()'
    rf"|(?P<module>{_START}(?:builtin\.)?module\b(?:{SPACE}@{_SYMBOL}|(?={SPACE}(?:\{{|attributes)))"
    rf'|"builtin\.module"(?={SPACE}\())'
    rf"|(?P<definition>[#!]{NAME}{SPACE}=|\{{-#)|(?P<open>[{{(\[])|(?P<close>[}})\]])"
    rf"|(?P<kernel>\b(?:nvvm\.kernel|rocdl\.kernel|(?:ptx|amdgpu)_kernelcc)\b)"
    rf"|(?P<symbol>@{_SYMBOL}|\bsym_name = {STRING})|{STRING}|(?<!:)//.*"
)


class Found(NamedTuple):
    """A device module that is next to be read."""

    position: int
    name: str  # for one that has no name of its own


def has_gpu_module(text: str) -> bool:
    return "gpu.module" in text and any(t["gpu_module"] for t in re.finditer(_TOKEN, text))


def find_nested_modules(text: str) -> dict[int, str]:
    """The innermost modules that hold an `llvm.func` and stand inside another op.

    Each is given by its position, with the name of the outermost op around it that is no module.
    """
    found: dict[int, str] = {}
    names = [""]  # the last symbol at each depth of brackets
    module: tuple[int, int, str] | None = None  # the latest: its position, depth and name
    for token in re.finditer(_TOKEN, text):
        kind = token.lastgroup
        if kind == "module":
            names[-1] = ""
            name = next(filter(None, names), "")
            module = (token.start(), len(names), name) if len(names) > 1 else None
        elif kind == "symbol":
            names[-1] = _symbol_name(token[0].removeprefix("@").removeprefix("sym_name = "))
        elif kind == "open":
            names.append("")
        elif kind == "close" and len(names) > 1:
            names.pop()
            if module and len(names) < module[1]:  # the op around it has ended
                module = None
            elif (
                module and len(names) == module[1] and "llvm.func" in text[module[0] : token.end()]
            ):
                found[module[0]], module = module[2], None
    return found


def _symbol_name(written: str) -> str:
    return unquote(written) if written.startswith('"') else written


class HostSkipper:
    """The device modules are each `gpu.module`, and the `nested` ones."""

    def __init__(self, text: str, nested: dict[int, str], wanted: str | None) -> None:
        self._text, self._nested, self._wanted = text, nested, wanted
        self.position = 0  # whoever reads a module moves this past it
        self.unwanted: list[str] = []  # the names of the modules that were skipped too
        self.first_symbol: int | None = None  # where host code first names something
        self.kernels: list[int] = []  # where host code marks a function as a kernel

    def modules(self) -> Iterator[Found]:
        """From `position` up to the next top-level definition, or the end."""
        text, search, opened = self._text, re.compile(_TOKEN).search, list[int]()
        unwanted_depth = None  # of the unwanted module that we are in
        while token := search(text, self.position):
            kind, start, self.position = token.lastgroup, token.start(), token.end()
            if kind == "definition" and not opened:
                self.position = start
                return
            if kind == "gpu_module":
                name = token["name"] and _symbol_name(token["name"])
                if name is None or self._is_wanted(name):
                    yield Found(start, "")
                else:
                    self.unwanted.append(name)
                    unwanted_depth = len(opened)
            elif kind == "module" and start in self._nested:
                yield Found(start, self._nested[start])
            elif kind == "open":
                opened.append(start)
            elif kind == "close":
                if not opened or text[opened.pop()] + token[0] not in ("{}", "()", "[]"):
                    raise InputError(start, f"unmatched '{token[0]}'", length=1)
                # The braces of its attributes are followed by those of its body.
                has_ended = not text.startswith("{", skip_space(text, self.position))
                if token[0] == "}" and len(opened) == unwanted_depth and has_ended:
                    unwanted_depth = None
            elif kind == "kernel" and unwanted_depth is None:
                self.kernels.append(start)
            elif kind == "symbol" and unwanted_depth is None and self.first_symbol is None:
                self.first_symbol = start
        if opened:
            raise InputError(opened[-1], f"this '{text[opened[-1]]}' is never closed", length=1)
        self.position = len(text)

    def _is_wanted(self, name: str) -> bool:
        """Modules that share a name are told apart by a number after it."""
        return self._wanted is None or name in (self._wanted, self._wanted.rpartition(".")[0])
