"""The way in from Python."""

import os
import warnings
from collections.abc import Iterable
from typing import Literal, overload

from xdsl.dialects.builtin import ModuleOp

from .diagnostics import Diagnostic, Report, Source, TranslationWarning
from .options import Options
from .pipeline import Translation, guarded
from .preload import preload
from .reading import read_document
from .reading.from_xdsl import module_text
from .reading.to_xdsl import to_module_op
from .system import System

preload()

Input = str | bytes | ModuleOp
Path = str | os.PathLike[str]


@overload
def translate(
    source: Input,
    *,
    emit: Literal["llvm", "ptx", "asm"] = ...,
    chip: str | None = ...,
    features: str | None = ...,
    triple: str | None = ...,
    flags: str | None = ...,
    module: str | None = ...,
    llvm_version: int | None = ...,
    opt_level: int | None = ...,
    link: Path | Iterable[Path] = ...,
    kernel: str | Iterable[str] = ...,
    filename: str = ...,
) -> str: ...
@overload
def translate(
    source: Input,
    *,
    emit: Literal["bc", "cubin", "hsaco"],
    chip: str | None = ...,
    features: str | None = ...,
    triple: str | None = ...,
    flags: str | None = ...,
    module: str | None = ...,
    llvm_version: int | None = ...,
    opt_level: int | None = ...,
    link: Path | Iterable[Path] = ...,
    kernel: str | Iterable[str] = ...,
    filename: str = ...,
) -> bytes: ...
def translate(
    source: Input,
    *,
    emit: Literal["llvm", "bc", "ptx", "asm", "cubin", "hsaco"] = "llvm",
    chip: str | None = None,
    features: str | None = None,
    triple: str | None = None,
    flags: str | None = None,
    module: str | None = None,
    llvm_version: int | None = None,
    opt_level: int | None = None,
    link: Path | Iterable[Path] = (),
    kernel: str | Iterable[str] = (),
    filename: str = "<input>",
) -> str | bytes:
    """Translate MLIR text, or an xDSL module, to LLVM IR, bitcode, assembly or a GPU binary.

    The keywords are the command's options; `opt_level` is `-O`, and `filename` is what diagnostics
    call the source. Raises `TranslationError` for a wrong source, `ValueError` for a wrong option.
    """
    paths = tuple(map(os.fsdecode, [link] if isinstance(link, str | os.PathLike) else link or ()))
    kernels = (kernel,) if isinstance(kernel, str) else tuple(kernel or ())
    options = Options(
        chip or "",
        features or "",
        triple or "",
        module,
        llvm_version,
        emit,
        opt_level,
        paths,
        kernels,
        flags=flags or "",
    ).check()
    translation = Translation(_source(source, filename), options, System())
    output = translation.output(translation.only_module())
    _warn(translation.warnings)
    return output.decode() if isinstance(output, bytes) and not options.emits_bytes else output


def parse(text: str | bytes, *, filename: str = "<input>") -> ModuleOp:
    """Read MLIR text into xDSL IR, to inspect or rewrite it. Raises `TranslationError`."""
    source = _source(text, filename)

    def read(report: Report) -> ModuleOp:
        document = read_document(source.text, report, shares_ops=False)
        return to_module_op(document, source.text, report)

    module, report = guarded(source, read)
    if report.errors:
        raise source.failure(*report.errors)
    _warn(source.warnings(report))
    return module


def _warn(diagnostics: Iterable[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        warnings.warn(TranslationWarning(diagnostic), stacklevel=3)


def _source(source: Input, name: str) -> Source:
    if isinstance(source, str | bytes):
        return Source.of(source, name)
    if not isinstance(source, ModuleOp):
        raise TypeError(f"expected MLIR text or an xDSL ModuleOp, not {type(source).__name__}")
    return Source(guarded(Source("", name), lambda _: module_text(source))[0], name)
