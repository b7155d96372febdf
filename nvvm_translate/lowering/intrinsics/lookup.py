"""Finding the intrinsic that a call means: in our LLVM, or in the table of LLVM 24's."""

import os
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.constraints import require
from xdsl_nvvm.suggest import did_you_mean
from xdsl_nvvm.target import Target
from xdsl_nvvm.versions import OUR_LLVM, Version

from ...backend import STAND_IN, IntrinsicSignature, UnknownIntrinsic, resolve_intrinsic
from ..llvm_syntax import symbol
from .generic import overloads

NEEDS_24 = "needs LLVM 24: LLVM 22 can neither read nor compile it"
_TABLES = {"llvm24": Version.EARLY_24, "newest": Version.NEWEST}  # the folders beside this file
_VENDORS = {"nvvm": "nvvm", "amdgcn": "rocdl", "r600": "rocdl"}
_OUT_OF_SCOPE = {
    "coro": "coroutines",
    "eh": "exceptions",
    **dict.fromkeys(
        "aarch64 arm bpf dx hexagon loongarch mips ppc riscv s390 spv ve wasm x86 xcore".split(),  # noqa: SIM905
        "other processors' intrinsics",
    ),
}
# One type in an overloaded name. `f`, `d` and `f16x2` are how names spelled types before that.
_TYPE_SUFFIX = r"((nx)?v\d+|a\d+)*([pif]\d+|bf16|sl_\w+s|isVoid)|[fd]|b?f16x2"


class Declaration(NamedTuple):
    signature: IntrinsicSignature
    since: Version = OUR_LLVM

    @property
    def is_newer(self) -> bool:
        """Than our LLVM, so that it can be written but not compiled."""
        return self.since > OUR_LLVM

    @property
    def callee(self) -> str:
        return symbol(STAND_IN * self.is_newer + self.signature.name)

    @property
    def text(self) -> str:
        return self.signature.declare(self.callee)


def find_intrinsic(
    name: str, result: str, arguments: tuple[str, ...], target: Target
) -> Declaration:
    """`name` may leave out the suffixes that spell its types. Types are LLVM text."""
    family = name.split(".")[1]
    require(re.fullmatch(r"[\w.]+", name, re.ASCII), f"unknown intrinsic '{name}'")
    if target.vendor and family in _OUT_OF_SCOPE:
        raise VerifyException(f"'{name}' is out of scope, as are all {_OUT_OF_SCOPE[family]}")
    require(family != "dbg", f"LLVM no longer has '{name}'; use the llvm.intr.dbg ops")
    if family in _VENDORS:
        require_vendor(_VENDORS[family], target)
    try:
        signature = resolve_intrinsic(name, result, arguments)
        # LLVM takes anything after an overloaded name for its types, and would drop a typo.
        stray = _stray_suffix(name, signature.name)
        if stray is None:
            return Declaration(signature)
        exists, hint = False, f": '.{stray}' is no part of '{signature.name}'"
    except UnknownIntrinsic as error:
        exists, hint = error.name_exists, ""
    generic = overloads(name, result, arguments)
    exists |= generic == []
    candidates = [Declaration(row, Version.NEWEST) for row in generic or ()] or newer_intrinsics()
    named = [each for each in candidates if _is_named(each.signature, name)]
    rows = [each.signature for each in named]
    for declaration, row in zip(named, rows, strict=True):
        if (row.result, row.parameters) == (result, arguments):
            require(not target.is_llvm_22, f"this form of '{name}' {NEEDS_24}")
            return declaration
    if not exists and not rows:
        hint = hint or did_you_mean(name, (each.signature.name for each in newer_intrinsics()))
        raise VerifyException(f"unknown intrinsic '{name}'{hint}")
    known = f"; in LLVM 24 it is ({rows[0].parameter_list()}) -> {rows[0].result}" if rows else ""
    raise VerifyException(
        f"the intrinsic '{name}' cannot have the type ({', '.join(arguments)}) -> {result}{known}"
    )


def require_vendor(vendor: str, target: Target) -> None:
    triples = {"nvvm": "an NVPTX", "rocdl": "an AMDGCN"}
    if vendor != target.vendor:
        found = triples.get(target.vendor, "another")
        raise VerifyException(f"it needs {triples[vendor]} target, but the module has {found} one")


def _stray_suffix(given: str, full: str) -> str | None:
    parts = given.split(".")
    pairs = enumerate(zip(parts, full.split("."), strict=False))
    shared = next((i for i, (a, b) in pairs if a != b), full.count(".") + 1)
    return next((part for part in parts[shared:] if not re.fullmatch(_TYPE_SUFFIX, part)), None)


def _is_named(row: IntrinsicSignature, name: str) -> bool:
    return f"{row.name}.".startswith(f"{name}.") and _stray_suffix(row.name, name) is None


@cache
def newer_intrinsics() -> list[Declaration]:
    """What each LLVM after ours added, or gave another signature, from the oldest."""
    here = os.path.dirname(__file__)
    return [
        Declaration(signature, since)
        for folder, since in _TABLES.items()
        for file in sorted(os.listdir(os.path.join(here, folder)))
        for signature in _declared_in(os.path.join(here, folder, file))
    ]


def _declared_in(path: str) -> Iterator[IntrinsicSignature]:
    with open(path, encoding="utf-8") as file:
        declarations = re.findall(r"(?m)^declare (.*) @([\w.]+)\((.*)\)", file.read())
    for result, name, parameters in declarations:
        listed = parameters.split(", ") if parameters else []
        immediates = tuple(i for i, each in enumerate(listed) if each.endswith(" immarg"))
        types = tuple(each.removesuffix(" immarg") for each in listed)
        yield IntrinsicSignature(name, result, types, immediates)
