"""The three stages in order: read, lower, and hand to LLVM."""

import gc
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from .backend import LLVMError, VerifiedModule
from .diagnostics import Diagnostic, InputError, Source
from .limits import MAX_INPUT_BYTES
from .lowering import lower_module
from .options import Options
from .reading import DeviceModule, read_document
from .targets import choose_target

_STACK_FRAMES = 4000  # the parser takes up to 16 for each level of nesting


@contextmanager
def guarded(source: Source, position: int = 0) -> Iterator[None]:
    """Turn every failure into a `TranslationError`, and keep the collector out of the hot loops."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _STACK_FRAMES))
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        with _outside_any_builder():
            yield
    except InputError as error:
        raise source.failure(error) from None
    except RecursionError:
        message = "the input nests too deeply, or its aliases refer to themselves"
        raise source.failure(InputError(position, message)) from None
    except MemoryError:
        raise source.failure(InputError(position, "the input is too large")) from None
    except OSError:
        raise
    except Exception as error:
        message = f"internal error, please report it: {type(error).__name__}: {error}"
        raise source.failure(InputError(position, message)) from error
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def _outside_any_builder() -> Iterator[None]:
    """A caller's `ImplicitBuilder` would collect the ops that we parse, in the caller's block."""
    current = getattr(sys.modules.get("xdsl.builder"), "_current_builder", None)
    if current is None:
        yield
        return
    builder, current.builder = current.builder, None
    try:
        yield
    finally:
        current.builder = builder


class Translation:
    """One source, read. It and its methods raise `TranslationError`."""

    def __init__(self, source: Source, options: Options, share: range | None = None) -> None:
        self.source, self.options = source, options
        with guarded(source):
            if len(source.text) > MAX_INPUT_BYTES:
                raise InputError(0, f"the input is too large: over {MAX_INPUT_BYTES >> 20} MiB")
            self.document = read_document(source.text, options.module, share)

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
            raise self.source.failure(error)
        return first

    def output(self, module: DeviceModule) -> str | bytes:
        options = self.options
        with guarded(self.source, module.position):
            target = choose_target(module, options)
            lowered = lower_module(self.document, module, target)
            try:
                verified = VerifiedModule(lowered.text)
            except LLVMError as error:
                from .lowering.complaints import explain

                raise explain(error, lowered) from None
            with closing(verified):
                if options.only_translates:
                    return verified.text(lowered.newer_intrinsics)
                from .building import build_output

                return build_output(options, lowered, verified)
