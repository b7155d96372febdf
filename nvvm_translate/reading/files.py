"""Reading the top level of a file, where host code may stand beside device code."""

import re
from collections.abc import Iterator

from xdsl.ir import Operation

from ..diagnostics import InputError
from .lexer import BARE, NAME, SPACE, STRING, skip_space, unquote
from .parser import DialectParser

# Host code may be in any dialect, so it is skipped by its brackets alone.
_HOST_TOKEN = (
    rf"(?P<device>(?<![\w.$@#!%^])gpu\.module{SPACE}@(?P<name>{BARE}|{STRING})"
    rf'|(?<!@)(?<!loc\()"gpu\.module"{SPACE}\()'
    rf"|(?P<definition>[#!]{NAME}{SPACE}=|\{{-#)|(?P<open>[{{(\[])|(?P<close>[}})\]])"
    rf"|module{SPACE}@|(?P<symbol>@|\bsym_name\b)|{STRING}|//.*"
)


class FileParser(DialectParser):
    def __init__(self, text: str, wanted: str | None = None) -> None:
        super().__init__(text)
        self.wanted = wanted  # the one `gpu.module` to read, if not all
        self.passed_over: list[str] = []
        self.host_code: int | None = None

    def read_ops(self) -> list[Operation]:
        beside_host = "gpu.module" in self.text and any(
            token["device"] for token in re.finditer(_HOST_TOKEN, self.text)
        )
        ops: list[Operation] = []
        while self.token:
            if self.parse_optional_definitions():
                continue
            if beside_host:
                ops += self._read_gpu_modules()
            else:
                ops.append(self.parse_optional_operation() or self.expected("an op"))
        return ops

    def _read_gpu_modules(self) -> Iterator[Operation]:
        """Up to the next top-level definition, or the end."""
        search, position, opened = re.compile(_HOST_TOKEN).search, self.pos, []
        passing_over = None  # the depth of the unwanted module that we are in
        while token := search(self.text, position):
            kind, position = token.lastgroup, token.end()
            if kind == "definition" and not opened:
                return self._resume_from(token.start())
            if kind == "device":
                name = token["name"]
                name = unquote(name) if name and name[0] == '"' else name
                if name is None or self.wanted is None or _may_be_named(name, self.wanted):
                    self._resume_from(token.start())
                    yield self.parse_operation()
                    position = self.pos
                else:
                    self.passed_over.append(name)
                    passing_over = len(opened)
            elif kind == "open":
                opened.append(token.start())
            elif kind == "close":
                if not opened or self.text[opened.pop()] + token[0] not in ("{}", "()", "[]"):
                    raise InputError(token.start(), f"unmatched '{token[0]}'", length=1)
                if token[0] == "}" and len(opened) == passing_over:
                    is_attributes = self.text.startswith("{", skip_space(self.text, position))
                    passing_over = passing_over if is_attributes else None
            elif kind == "symbol" and self.host_code is None and passing_over is None:
                self.host_code = token.start()
        if opened:
            raise InputError(
                opened[-1], f"this '{self.text[opened[-1]]}' is never closed", length=1
            )
        self._resume_from(len(self.text))


def _may_be_named(name: str, wanted: str) -> bool:
    """Modules that share a name are told apart by a number after it."""
    return name in (wanted, wanted.rpartition(".")[0])
