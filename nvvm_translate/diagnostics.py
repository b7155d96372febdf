"""Errors, warnings and notes as data, and how they are shown."""

from collections.abc import Sequence
from io import IncrementalNewlineDecoder
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]

MAX_ERRORS = 20  # that one run reports, and as many warnings

_COLORS = {"error": "1;31", "warning": "1;35", "note": "1;36", "caret": "1;32", "text": "1"}
_SHOWN_COLUMNS = 160  # of a source line, around the caret
_SHOWN_MESSAGE = 1000


class Diagnostic(NamedTuple):
    """One message about one place. `line` and `column` count from 1."""

    severity: Severity
    message: str
    file: str
    line: int
    column: int
    source_line: str = ""
    length: int = 1

    def __str__(self) -> str:
        return self.render()

    def render(self, color: bool = False) -> str:
        """`file:line:column: severity: message`, then the source line and a caret."""

        def paint(text: str, role: str) -> str:
            return f"\x1b[{_COLORS[role]}m{text}\x1b[0m" if color else text

        place = paint(printable(f"{self.file}:{self.line}:{self.column}:"), "text")
        label = paint(f"{self.severity}:", self.severity)
        heading = f"{place} {label} {paint(printable(self.message), 'text')}"
        if not self.source_line.strip():
            return heading
        at = self.column - 1
        start = max(0, min(at - _SHOWN_COLUMNS // 2, len(self.source_line) - _SHOWN_COLUMNS))
        end = start + _SHOWN_COLUMNS
        before = ("..." if start else "") + printable(self.source_line[start:at])
        after = printable(self.source_line[at:end]) + ("..." if end < len(self.source_line) else "")
        indent = "".join(char if char == "\t" else " " for char in before)
        caret = paint("^".ljust(min(self.length, len(after)), "~"), "caret")
        return f"{heading}\n{before}{after}\n{indent}{caret}"


def printable(text: str) -> str:
    """Escape whatever a terminal would act on, and bytes that were not UTF-8."""
    if text.isprintable():
        return text
    return "".join(
        char
        if char.isprintable() or char == "\t"
        else "".join(f"\\{byte:02X}" for byte in _bytes_of(char))
        for char in text
    )


def _bytes_of(char: str) -> bytes:
    return char.encode(
        errors="surrogateescape" if "\udc80" <= char <= "\udcff" else "surrogatepass"
    )


class TranslationError(Exception):
    """The input is wrong. `diagnostics` holds the errors in order, each followed by its notes."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = tuple(diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class TranslationWarning(UserWarning):
    """Something in the input was left out of the result. `diagnostic` says what, and where."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic)
        self.diagnostic = diagnostic


class InputError(Exception):
    """An error at an offset into the source, as the stages raise it."""

    def __init__(
        self, position: int, message: str, *notes: tuple[int, str], length: int | None = None
    ) -> None:
        super().__init__(position, message, *notes)
        self.position, self.message, self.notes, self.length = position, message, notes, length


class AlreadyReported(Exception):
    """Stops work that cannot go on because of an error that is in the report."""


class TooManyErrors(Exception):
    """Stops a stage that has found as many errors as one run reports."""


class Report:
    """The errors and warnings that a stage finds while it goes on."""

    def __init__(self) -> None:
        self.errors: list[InputError] = []
        self.warnings: dict[str, int] = {}  # each message once, with its first position

    def add(self, error: InputError) -> None:
        self.errors.append(error)
        if len(self.errors) > MAX_ERRORS:
            raise TooManyErrors

    def warn(self, position: int, message: str) -> None:
        if len(self.warnings) < MAX_ERRORS:
            self.warnings.setdefault(message, position)


class Source(NamedTuple):
    """The text being translated, which may be a part of a file."""

    text: str
    name: str = "<input>"
    first_line: int = 1

    @classmethod
    def of(cls, content: str | bytes | bytearray, name: str) -> Source:
        """With any kind of line ending. Bytes that are not UTF-8 are kept, for strings' sake."""
        text = content if isinstance(content, str) else content.decode(errors="surrogateescape")
        newlines = IncrementalNewlineDecoder(None, translate=True)
        return cls(newlines.decode(text.removeprefix("\ufeff"), final=True), name)

    def diagnostic(
        self, severity: Severity, position: int, message: str, length: int | None = None
    ) -> Diagnostic:
        text = self.text
        if position >= len(text):  # at the end of the input, show the last line that says anything
            position = len(text.rstrip())
        start = text.rfind("\n", 0, position) + 1
        end = text.find("\n", position)
        line = text[start : end if end >= 0 else len(text)]
        if length is None:
            length = len(line[position - start :].partition(" loc(")[0].rstrip())
        if len(message) > _SHOWN_MESSAGE:
            message = f"{message[: _SHOWN_MESSAGE // 2]} ... {message[-_SHOWN_MESSAGE // 2 :]}"
        number = self.first_line + text.count("\n", 0, start)
        return Diagnostic(severity, message, self.name, number, position - start + 1, line, length)

    def failure(self, *errors: InputError) -> TranslationError:
        """The first of these errors in the text, up to as many as one run reports."""
        distinct = {(error.position, error.message): error for error in errors}.values()
        ordered = sorted(distinct, key=lambda error: error.position)
        diagnostics = []
        for error in ordered[:MAX_ERRORS]:
            diagnostics.append(
                self.diagnostic("error", error.position, error.message, error.length)
            )
            diagnostics += [self.diagnostic("note", *note) for note in error.notes]
        for error in ordered[MAX_ERRORS : MAX_ERRORS + 1]:
            message = f"there are more errors from here on; only {MAX_ERRORS} are shown"
            diagnostics.append(self.diagnostic("note", error.position, message))
        return TranslationError(diagnostics)

    def warnings(self, report: Report) -> list[Diagnostic]:
        ordered = sorted((position, message) for message, position in report.warnings.items())
        return [self.diagnostic("warning", *warning) for warning in ordered]
