"""`--verify-diagnostics`: comparing diagnostics with a file's `expected-error {{...}}` comments."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..diagnostics import Diagnostic, Source

_EXPECTATION = re.compile(
    r"expected-(?P<severity>error|warning|note|remark)(?P<is_pattern>-re)? *"
    r"(?:@(?P<where>[+-]\d{1,9}|above|below|unknown))? *\{\{(?P<text>.*)\}\}\s*$"
)
_CLASSES = {"alpha": "a-zA-Z", "digit": "0-9", "alnum": "a-zA-Z0-9", "xdigit": "0-9a-fA-F"}
_CLASSES |= {"upper": "A-Z", "lower": "a-z", "space": r"\s", "blank": r" \t", "print": " -~"}
_CLASSES |= {"graph": "!-~", "punct": r"!-/:-@\[-`{-~"}
_POSIX_CLASS = re.compile(rf"\[:({'|'.join(_CLASSES)}):\]")


class Expectation(NamedTuple):
    severity: str
    line: int | None  # None is any
    pattern: re.Pattern[str]
    complaint: Diagnostic  # for when nothing meets it

    def is_met_by(self, diagnostic: Diagnostic) -> bool:
        in_place = self.severity == diagnostic.severity and self.line in (None, diagnostic.line)
        return in_place and bool(self.pattern.search(diagnostic.message))


def unmet_expectations(
    source: Source, diagnostics: list[Diagnostic], only_expected: bool
) -> list[Diagnostic]:
    """An error for each difference. A note that nobody expected is not one."""
    pending, faults = list(_expectations(source)), []
    for diagnostic in diagnostics:
        if met := next((each for each in pending if each.is_met_by(diagnostic)), None):
            pending.remove(met)
        elif diagnostic.severity != "note" and not only_expected:
            message = f"unexpected {diagnostic.severity}: {diagnostic.message}"
            faults.append(diagnostic._replace(severity="error", message=message))
    return faults + [expectation.complaint for expectation in pending]


def _expectations(source: Source) -> Iterator[Expectation]:
    lines = source.text.split("\n")
    matches = {i: match for i, line in enumerate(lines) if (match := _EXPECTATION.search(line))}
    for index, match in matches.items():
        severity, where, text = match["severity"], match["where"] or "+0", match["text"]
        if where in ("above", "below"):  # the nearest line that is not itself an expectation
            target, step = index, 1 if where == "below" else -1
            while target in matches:
                target += step
        else:
            target = None if where == "unknown" else index + int(where)
        message = f'expected {severity} "{text}" was not produced'
        # With -re, the text is still literal, except inside further {{...}}.
        pieces = re.split(r"\{\{(.*?\}*)\}\}", text) if match["is_pattern"] else [text]
        pieces[::2] = map(re.escape, pieces[::2])
        pieces[1::2] = [_POSIX_CLASS.sub(lambda m: _CLASSES[m[1]], each) for each in pieces[1::2]]
        try:
            pattern = re.compile("".join(f"(?:{piece})" for piece in pieces))
        except re.error as error:
            pattern, message = re.compile("(?!)"), f"invalid regular expression: {error}"
        line = source.first_line + index
        complaint = Diagnostic("error", message, source.name, line, match.start() + 1, lines[index])
        yield Expectation(
            severity, None if target is None else source.first_line + target, pattern, complaint
        )
