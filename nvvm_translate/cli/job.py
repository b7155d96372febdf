"""What the command does with one input."""

from collections.abc import Iterator
from typing import NamedTuple

import typer

from ..diagnostics import Diagnostic, Source, TranslationError
from ..options import Options
from ..pipeline import Translation
from ..system import STREAM, System
from .messages import report

SMALLEST_TO_SPLIT = 4 << 20  # characters; a smaller input does not pay for a second process


class Outcome(NamedTuple):
    outputs: dict[str, bytes]  # by the module's name, which is empty if there is just one
    diagnostics: list[Diagnostic]
    log: str = ""  # for `--verbose`

    @property
    def succeeded(self) -> bool:
        return all(diagnostic.severity != "error" for diagnostic in self.diagnostics)


class Job(NamedTuple):
    options: Options
    split_marker: str | None
    output_marker: str
    verify_diagnostics: bool
    only_expected: bool
    processes: int

    def run(self, source: Source, system: System, every_module: bool = False) -> Outcome:
        if self.split_marker is None:
            return self._run_part(source, system, every_module)
        parts = [self._run_part(each, system, False) for each in _split(source, self.split_marker)]
        between = f"{self.output_marker}\n".encode() if self.output_marker else b""
        return Outcome(
            {"": between.join(part.outputs.get("", b"") for part in parts)},
            [diagnostic for part in parts for diagnostic in part.diagnostics],
            "".join(part.log for part in parts),
        )

    def _run_part(self, source: Source, system: System, every_module: bool) -> Outcome:
        try:
            outcome = self._translate(source, system, every_module)
        except TranslationError as error:
            outcome = Outcome({}, list(error.diagnostics))
        if not self.verify_diagnostics:
            return outcome
        from .expectations import unmet_expectations

        unmet = unmet_expectations(source, outcome.diagnostics, self.only_expected)
        return outcome._replace(diagnostics=unmet)

    def _translate(self, source: Source, system: System, every_module: bool) -> Outcome:
        if self.processes > 1 and len(source.text) >= SMALLEST_TO_SPLIT:
            from ..splitting import translate_in_parallel

            if result := translate_in_parallel(source, self.options, self.processes):
                return Outcome({"": result[0].encode()}, result[1])
        translation, outputs = Translation(source, self.options, system), dict[str, bytes]()
        modules = translation.document.modules if every_module else [translation.only_module()]
        for module in modules:
            output = translation.output(module)
            name = module.name if len(modules) > 1 else ""
            outputs[name] = output.encode() if isinstance(output, str) else output
        return Outcome(outputs, [*translation.warnings, *translation.notes], translation.log)


def _split(source: Source, marker: str) -> Iterator[Source]:
    """The rest of a marker's line stays a comment. A longer run of dashes is not a marker."""
    first_line = source.first_line
    first, *others = source.text.split(marker)
    text = [first]
    for piece in others:
        if marker.endswith("-") and piece.startswith("-"):
            text += (marker, piece)
            continue
        yield source._replace(text=(pending := "".join(text)), first_line=first_line)
        first_line += pending.count("\n")
        text = ["//", piece]
    yield source._replace(text="".join(text), first_line=first_line)


def read_source(system: System, path: str) -> Source:
    return Source.of(system.read(path), "<stdin>" if path == STREAM else path)


def show(system: System, outcome: Outcome, options: Options) -> None:
    if options.verbose and outcome.log:
        system.say(outcome.log)
    report(system, outcome.diagnostics)


def translate_one(job: Job, system: System, input: str, output: str) -> bool:
    read = (input, *job.options.link) if output != STREAM else ()
    if any(system.would_overwrite(path, output) for path in read):
        raise typer.BadParameter(f"the output would overwrite the input {output!r}")
    outcome = job.run(read_source(system, input), system)
    show(system, outcome, job.options)
    # Of a split input, the parts that translate are printed even if others fail, as tests expect.
    if outcome.succeeded or output == STREAM:
        system.write(output, outcome.outputs.get("", b""))
    return outcome.succeeded
