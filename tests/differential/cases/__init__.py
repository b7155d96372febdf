"""One module a family of ops, each with a generator `cases()`."""

from importlib import import_module
from pkgutil import iter_modules

FAMILIES = sorted(module.name for module in iter_modules(__path__) if module.name[0] != "_")


def cases_of(family):
    return list(dict.fromkeys(import_module(f"{__name__}.{family}").cases()))
