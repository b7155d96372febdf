"""`translate()`, the way in from Python."""

from .diagnostics import Source
from .options import Options
from .pipeline import Translation


def translate(
    source: str,
    *,
    chip: str | None = None,
    features: str | None = None,
    triple: str | None = None,
    module: str | None = None,
    llvm_version: int | None = None,
    filename: str = "<input>",
) -> str:
    options = Options(chip or "", features or "", triple or "", module, llvm_version).check()
    translation = Translation(Source(source.removeprefix("\ufeff"), filename), options)
    return translation.output(translation.only_module())
