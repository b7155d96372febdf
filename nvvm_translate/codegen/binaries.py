"""Running the vendors' assemblers and linkers."""

import re
import shlex

from ..diagnostics import InputError
from .context import Build

_INLINE_ASSEMBLY = re.compile(
    r"(?s)(?:// begin inline asm|;;#ASMSTART)\n(.*?)(?:// end inline asm|;;#ASMEND)"
)
_FUNCTION = re.compile(
    r"(?m)^\s*(?:\.\w+ )*\.(?:entry|func)\s+(?:\(.*?\) )?([\w$]+)|^([\w$]+): +; @"
)


def require_tool(build: Build, path: str | None, name: str, advice: str) -> str:
    if path is None:
        message = f"--emit {build.options.emit} needs {name}, which was not found: {advice}"
        raise InputError(build.lowered.module.position, message)
    return path


def run_tool(build: Build, command: list[str], input: bytes) -> tuple[bytes | None, str]:
    """The file that the program writes, or None if it failed, and what it printed."""
    build.log.append(shlex.join(command))
    try:
        status, said, output = build.system.run(command, input)
    except OSError as error:
        message = f"cannot run '{command[0]}': {error.strerror}"
        raise InputError(build.lowered.module.position, message) from None
    return (None, said or f"it ended with status {status}") if status else (output, said)


def report_complaints(build: Build, tool: str, assembly: str, said: str, pattern: str) -> None:
    """`pattern` finds each error in what the assembler said, as its line and its message."""
    complaints = re.findall(pattern, said)
    located = [each for each in complaints if each[0]] or complaints or [("", said.strip())]
    line_starts = [0, *(match.end() for match in re.finditer("\n", assembly))]
    positions: set[int] = set()
    for line, message in located:
        offset = line_starts[min(int(line), len(line_starts)) - 1] if line else None
        position = _source_position(build, assembly, offset, message)
        if position not in positions:
            positions.add(position)
            build.report.add(InputError(position, f"{tool} refuses this: {message}"))


def _source_position(build: Build, assembly: str, offset: int | None, message: str) -> int:
    """Of the op whose inline assembly is at `offset`, else of the function there."""
    lowered = build.lowered
    for block in _INLINE_ASSEMBLY.finditer(assembly) if offset is not None else ():
        if offset is not None and block.start() <= offset < block.end():
            written = "".join(block[1].split())
            for text, locate in lowered.assembly.items():
                if re.fullmatch(_pattern_for(text), written):
                    return locate()
    functions = _FUNCTION.findall(assembly[:offset]) if offset is not None else []
    names = ["".join(each) for each in functions[-1:]] + re.findall(r"'([\w$]+)'", message)
    items = (lowered.symbols[name] for name in names if name in lowered.symbols)
    return next((item.position for item in items), lowered.module.position)


def _pattern_for(text: str) -> str:
    """What LLVM makes of inline assembly, without its spaces."""
    pieces = re.split(r"\$(?:\d+|\{[^}]*\}|[$(|)])", "".join(text.split()))
    return r"[^,;]+?".join(map(re.escape, pieces))
