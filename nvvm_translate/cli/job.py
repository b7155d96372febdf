"""What the command does with one input."""

from collections.abc import Iterator
from typing import NamedTuple

import typer

from xdsl_nvvm import registry
from xdsl_nvvm.target_op import TargetOp

from ..diagnostics import Diagnostic, Source, TranslationError
from ..options import Options
from ..pipeline import Translation
from .files import STREAM, is_same_file, read_source, report, write_output

_SMALLEST_SHARE = 2 << 20  # characters; a smaller one does not pay for its process
_MOST_SHARES = 8  # each reads the whole module's aliases and headers, and takes memory for them


class Outcome(NamedTuple):
    outputs: dict[str, bytes]  # by the module's name, which is empty if there is just one
    diagnostics: list[Diagnostic]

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

    def run(self, source: Source, every_module: bool = False) -> Outcome:
        if self.split_marker is None:
            return self._run_part(source, every_module)
        parts = [self._run_part(part, False) for part in _split(source, self.split_marker)]
        between = f"{self.output_marker}\n".encode() if self.output_marker else b""
        output = between.join(part.outputs.get("", b"") for part in parts)
        return Outcome({"": output}, [each for part in parts for each in part.diagnostics])

    def _run_part(self, source: Source, every_module: bool) -> Outcome:
        outcome = self._translate_in_shares(source) or self._translate(source, every_module)
        outputs, diagnostics = outcome
        if self.verify_diagnostics:
            from .expectations import unmet_expectations

            diagnostics = unmet_expectations(source, diagnostics, self.only_expected)
        return Outcome(outputs, diagnostics)

    def _translate(self, source: Source, every_module: bool) -> Outcome:
        outputs: dict[str, bytes] = {}
        try:
            translation = Translation(source, self.options)
            modules = translation.document.modules if every_module else [translation.only_module()]
            for module in modules:
                output = translation.output(module)
                data = output.encode() if isinstance(output, str) else output
                outputs[module.name if modules[1:] else ""] = data
        except TranslationError as error:
            return Outcome({}, list(error.diagnostics))
        return Outcome(outputs, translation.notes)

    def _translate_in_shares(self, source: Source) -> Outcome | None:
        count = min(self.processes, len(source.text) // _SMALLEST_SHARE, _MOST_SHARES)
        if count < 2 or not self.options.only_translates:
            return None
        from ..splitting import translate_in_shares

        result = translate_in_shares(source, self.options, count)
        return result and Outcome({"": result[0].encode()}, result[1])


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


def translate_one(job: Job, input: str, output: str) -> bool:
    if output != STREAM and any(is_same_file(path, output) for path in (input, *job.options.link)):
        raise typer.BadParameter(f"the output would overwrite the input {output!r}")
    outcome = job.run(read_source(input))
    report(outcome.diagnostics)
    # Of a split input, the parts that translate are printed even if others fail, as tests expect.
    if outcome.succeeded or output == STREAM:
        write_output(output, outcome.outputs.get("", b""))
    return outcome.succeeded


def op_list() -> str:
    dialects = map(registry.load_dialect, ("nvvm", "rocdl"))
    ops = [op for dialect in dialects for op in dialect.operations if issubclass(op, TargetOp)]
    width = max(len(op.name) for op in ops)
    return "".join(f"{op.name:{width}}  {op.REQUIRES}\n" for op in ops)
