"""Translate MLIR's LLVM, NVVM and ROCDL dialects to LLVM IR, PTX and GPU binaries."""

# The command's thin client imports this package, so nothing heavy is imported until it is used.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from .api import parse, translate
    from .diagnostics import Diagnostic, TranslationError, TranslationWarning

__version__ = "0.2.0"
__all__ = [
    "Diagnostic",
    "TranslationError",
    "TranslationWarning",
    "__version__",
    "parse",
    "translate",
]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    value = getattr(import_module(".api" if name.islower() else ".diagnostics", __name__), name)
    globals()[name] = value
    return value
