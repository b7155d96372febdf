"""The way in from Python."""

import os
from collections.abc import Iterable
from typing import Literal, overload

from xdsl.dialects.builtin import ModuleOp

from .diagnostics import Source
from .options import Options
from .pipeline import Translation, guarded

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
    module: str | None = ...,
    llvm_version: int | None = ...,
    opt_level: int | None = ...,
    link: Path | Iterable[Path] = ...,
    filename: str = ...,
) -> str: ...
@overload
def translate(
    source: Input,
    *,
    emit: Literal["bc"],
    chip: str | None = ...,
    features: str | None = ...,
    triple: str | None = ...,
    module: str | None = ...,
    llvm_version: int | None = ...,
    opt_level: int | None = ...,
    link: Path | Iterable[Path] = ...,
    filename: str = ...,
) -> bytes: ...
def translate(
    source: Input,
    *,
    emit: Literal["llvm", "bc", "ptx", "asm"] = "llvm",
    chip: str | None = None,
    features: str | None = None,
    triple: str | None = None,
    module: str | None = None,
    llvm_version: int | None = None,
    opt_level: int | None = None,
    link: Path | Iterable[Path] = (),
    filename: str = "<input>",
) -> str | bytes:
    """Translate MLIR text, or an xDSL module, to LLVM IR, bitcode, PTX or AMD assembly.

    The keywords are the command's options; `opt_level` is `-O`, and `filename` is what diagnostics
    call the source. Raises `TranslationError` for a wrong source, `ValueError` for a wrong option.
    """
    paths = tuple(map(os.fsdecode, [link] if isinstance(link, str | os.PathLike) else link or ()))
    options = Options(
        chip or "", features or "", triple or "", module, llvm_version, emit, opt_level, paths
    ).check()
    translation = Translation(_source(source, filename), options)
    return translation.output(translation.only_module())


def parse(text: str | bytes, *, filename: str = "<input>") -> ModuleOp:
    """Read MLIR text into xDSL IR, to inspect or rewrite it. Raises `TranslationError`."""
    from .reading.xdsl_ir import parse_module

    source = _source(text, filename)
    with guarded(source):
        return parse_module(source.text)


def _source(source: Input, name: str) -> Source:
    if isinstance(source, str | bytes):
        return Source.of(source, name)
    if not isinstance(source, ModuleOp):
        raise TypeError(f"expected MLIR text or an xDSL ModuleOp, not {type(source).__name__}")
    from .reading.from_xdsl import module_text

    with guarded(Source("", name)):
        return Source(module_text(source), name)
