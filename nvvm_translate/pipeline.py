"""The stages in order: read, lower, and hand the result to LLVM."""

from collections.abc import Callable

from xdsl_nvvm.xdsl_internals import outside_any_builder

from .backend import LLVMError, verify_and_print
from .diagnostics import Diagnostic, InputError, Report, Source, TooManyErrors, TranslationError
from .ir import DeviceModule, Document
from .kernels import with_kernels_marked
from .limits import MAX_INPUT_BYTES
from .lowering import LoweredModule, lower_module
from .lowering.tables import with_tables
from .options import Options
from .reading import read_document
from .stack import with_enough_stack
from .system import System
from .targets import choose_target


class InternalError(TranslationError):
    """A bug of ours, shown like any other error."""


def guarded[T](source: Source, work: Callable[[Report], T], position: int = 0) -> tuple[T, Report]:
    """Run a stage with a report of its own. Any failure that stops it is a `TranslationError`."""
    report = Report()

    def attempt() -> T:
        report.errors.clear()
        return work(report)

    try:
        return outside_any_builder(lambda: with_enough_stack(attempt)), report
    except TooManyErrors:
        raise source.failure(*report.errors) from None
    except InputError as error:
        raise source.failure(*report.errors, error) from None
    except RecursionError:
        message = "the input nests too deeply, or its aliases refer to themselves"
        raise source.failure(InputError(position, message)) from None
    except MemoryError:
        raise source.failure(InputError(position, "the input is too large")) from None
    except OSError:
        raise
    except Exception as error:
        message = f"internal error, please report it: {type(error).__name__}: {error}"
        raise InternalError(source.failure(InputError(position, message)).diagnostics) from error


class Translation:
    """One source, which has been read. It and its methods raise `TranslationError`."""

    def __init__(self, source: Source, options: Options, system: System) -> None:
        self.source, self.options, self._system = source, options, system
        self.log = ""  # what `--verbose` shows
        self.document, report = guarded(source, self._read)
        self._reading_errors = report.errors  # they are raised with those that lowering finds
        self.warnings = source.warnings(report)

    def _read(self, report: Report) -> Document:
        if len(self.source.text) > MAX_INPUT_BYTES:
            raise InputError(0, f"the input is too large: over {MAX_INPUT_BYTES >> 20} MiB")
        return read_document(self.source.text, report, self.options.module)

    @property
    def notes(self) -> list[Diagnostic]:
        position = self.document.host_code
        if position is None:
            return []
        note = self.source.diagnostic("note", position, "host code outside gpu.module is left out")
        return [note._replace(source_line="")]

    def only_module(self) -> DeviceModule:
        first, *others = self.document.modules
        if others:
            names = ", ".join(module.name for module in self.document.modules)
            advice = "choose one with --module, or translate all with --output-dir"
            error = InputError(others[0].position, f"there are several modules ({names}): {advice}")
            raise self.source.failure(*self._reading_errors, error)
        return first

    def lower(self, module: DeviceModule) -> LoweredModule:
        def lower(report: Report) -> LoweredModule:
            try:
                target = choose_target(module, self.options)
                marked = with_kernels_marked(module, target, self.options.kernels)
                return lower_module(self.document, marked, target, report)
            finally:
                report.errors += self._reading_errors

        lowered, report = guarded(self.source, lower, module.position)
        if report.errors:
            raise self.source.failure(*report.errors)
        self.warnings += self.source.warnings(report)
        return lowered

    def output(self, module: DeviceModule) -> str | bytes:
        """Text may come as bytes too."""
        lowered = self.lower(module)
        output, report = guarded(self.source, lambda r: self._emit(lowered, r), module.position)
        if report.errors:
            raise self.source.failure(*report.errors)
        self.warnings += self.source.warnings(report)
        return output

    def _emit(self, lowered: LoweredModule, report: Report) -> str | bytes:
        try:
            text = verify_and_print(lowered.text, lowered.newer_intrinsics)
        except LLVMError as error:
            from .lowering.llvm_errors import explain

            raise explain(error, lowered) from None
        whole = with_tables(text, lowered.tables) if lowered.tables else text
        if self.options.only_translates:
            return whole
        text = whole if isinstance(whole, str) else whole.decode()
        from .codegen import build_output

        output, log = build_output(self.options, lowered, text, self._system, report)
        self.log += log
        return output
