"""Parsing, verifying and printing a module, with failures traced to lines of its text."""

import re
from bisect import bisect_left
from collections.abc import Iterable

from .binding import parse

STAND_IN = "stand-in$"
"""Prefixes an intrinsic that is newer than our LLVM, which would refuse it under its own name."""


class LLVMError(Exception):
    """LLVM refuses the module. It blames these `lines` of the text (from 0) and `symbols`."""

    def __init__(self, message: str, lines: Iterable[int] = (), symbols: Iterable[str] = ()):
        self.message, self.lines, self.symbols = message, list(lines), list(symbols)
        super().__init__(message, self.lines, self.symbols)


class VerifiedModule:
    def __init__(self, text: str) -> None:
        try:
            self.module = parse(text)
        except RuntimeError as error:
            found = re.search(r":(\d+):\d+: error: (.*)", str(error))
            line = [int(found[1]) - 1] if found else []
            raise LLVMError(found[2] if found else str(error), line) from None
        try:
            self.module.verify()
        except RuntimeError:
            self.close()
            raise _trace_verifier_error(text) from None
        self.module.name = "LLVMDialectModule"

    def close(self) -> None:
        """Left to the collector, a module may be freed after its context, which crashes."""
        self.module.close()

    def text(self, newer_intrinsics: Iterable[str] = ()) -> str:
        """As LLVM prints it, with these stand-ins under their own names."""
        renamed = False
        for name in newer_intrinsics:
            self.module.get_function(STAND_IN + name).name = name
            renamed = True
        text = str(self.module)
        return text.replace("\n; Unknown intrinsic\n", "\n") if renamed else text


def _faulty_call(text: str, complaint: str) -> list[int]:
    """The line of an intrinsic's call or a debug record, which a complaint may not identify.

    From some line on, the calls are made ordinary and the records dropped, to see if it stays.
    """
    lines = text.split("\n")
    calls = [i for i, line in enumerate(lines) if re.match(r"  (#dbg_|.* @llvm\.)", line)]
    declarations = [line for line in lines if line.startswith("declare") and " @llvm." in line]

    def stays(kept: int) -> bool:
        changed, end = [*lines, *declarations], len(lines)
        for index in (*calls[kept:], *range(end, len(changed))):
            line = "" if changed[index].startswith("  #") else changed[index]
            changed[index] = line.replace(" @llvm.", " @ordinary$", 1)
        try:
            parse("\n".join(changed)).verify()
        except RuntimeError as error:
            return complaint in str(error)
        return False

    needed = bisect_left(range(len(calls) + 1), True, key=stays)
    return calls[needed - 1 : needed] if needed else []


def _trace_verifier_error(text: str) -> LLVMError:
    """The verifier prints the instructions that it blames, so each is tagged with its line."""
    tagged = [
        f"{line}, !line.{number} !{{}}" if re.match(r"  [^#]", line) else line
        for number, line in enumerate(text.split("\n"))
    ]
    report = "the module is invalid"
    try:
        parse("\n".join(tagged)).verify()
    except RuntimeError as error:
        report = str(error)
    message, *rest = report.split("\n")
    # What belongs to the first complaint ends where the next one begins.
    details = re.split(r"(?m)^(?=[A-Za-z][^@%!\n]* [a-z]+ [^@%\n]*$)", "\n".join(rest))[0]
    lines = [*map(int, re.findall(r"!line\.(\d+) ", details))] or _faulty_call(text, message)
    return LLVMError(message.rstrip("!."), lines, re.findall(r'@(?:"[^"]*"|[\w$.-]+)', report))
