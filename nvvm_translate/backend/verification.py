"""Parsing, verifying and printing a module, with failures traced to lines of its text."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from .abbreviations import WideIntegers, WideStructs
from .library import Module, ParseError

STAND_IN = "stand-in$"
"""Prefixes an intrinsic that is newer than our LLVM, which would refuse it under its own name."""

_STAND_IN_NAME = re.compile(rf'@"{re.escape(STAND_IN)}[\w.]+"')


class LLVMError(Exception):
    """LLVM refuses the module. It blames these `lines` of the text (from 0) and `symbols`.

    A message that `is_explained` is ours, and not LLVM's own.
    """

    def __init__(
        self,
        message: str,
        lines: Iterable[int] = (),
        symbols: Iterable[str] = (),
        is_explained: bool = False,
    ) -> None:
        self.message, self.lines, self.symbols = message, list(lines), list(symbols)
        self.is_explained = is_explained
        super().__init__(message, self.lines, self.symbols, is_explained)


def verify(text: str) -> None:
    """Raises `LLVMError`."""
    with _verified(WideIntegers().narrow(text)):
        pass


def verify_and_print(text: str, newer_intrinsics: Iterable[str] = ()) -> str:
    """The module as LLVM prints it, with these stand-ins under their own names."""
    integers = WideIntegers()
    text = integers.narrow(text)
    printed = _print_with_short_structs(text)
    if printed is None:
        with _verified(text) as module:
            printed = module.text()
    printed = integers.restore(printed)
    # LLVM's printer must not see the real names: it aborts on an argument that it does not know.
    # No string can pass for a quoted name, since LLVM escapes the quotes in one.
    names = {f'@"{STAND_IN}{name}"': f"@{name}" for name in newer_intrinsics}
    return _STAND_IN_NAME.sub(lambda m: names.get(m[0], m[0]), printed) if names else printed


def _print_with_short_structs(text: str) -> str | None:
    """None if it has no wide struct, or LLVM has any objection. Then it gets the text itself."""
    structs = WideStructs()
    narrowed = structs.narrow(text)
    if narrowed is None:
        return None
    with suppress(ParseError), Module(narrowed) as module:
        return None if module.complaints() else structs.restore(module.text())
    return None


@contextmanager
def _verified(text: str) -> Iterator[Module]:
    try:
        with Module(text) as module:
            if not module.complaints():
                yield module
                return
    except ParseError as error:
        found = re.search(r":(\d+):\d+: error: (.*)", str(error))
        line = [int(found[1]) - 1] if found else []
        raise LLVMError(found[2] if found else str(error), line) from None
    raise _trace_verifier_error(text)


def _complaints(lines: list[str]) -> str:
    try:
        with Module("\n".join(lines)) as module:
            return module.complaints()
    except ParseError as error:
        return str(error)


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
        return complaint in _complaints(changed)

    needed = bisect_left(range(len(calls) + 1), True, key=stays)
    return calls[needed - 1 : needed] if needed else []


def _trace_verifier_error(text: str) -> LLVMError:
    """The verifier prints the instructions that it blames, so each is tagged with its line.

    The tag is an expression, since that is the one kind of metadata that is printed in place.
    """
    tagged = [
        f"{line}, !line !DIExpression(DW_OP_constu, {number})"
        if re.match(r"  [^#]", line)
        else line
        for number, line in enumerate(text.split("\n"))
    ]
    report = _complaints(tagged) or "the module is invalid"
    message, _, rest = report.partition("\n")
    # What belongs to the first complaint ends where the next one begins.
    details = re.split(r"(?m)^(?=[A-Za-z][^@%!\n]* [a-z]+ [^@%\n]*$)", rest, maxsplit=1)[0]
    tags = re.findall(r"!line !DIExpression\(DW_OP_constu, (\d+)", details)
    lines = [*map(int, tags)] or _faulty_call(text, message)
    return LLVMError(message.rstrip("!."), lines, re.findall(r'@(?:"[^"]*"|[\w$.-]+)', report))
