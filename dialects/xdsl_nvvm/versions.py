"""The versions of MLIR that are read, and how to say which of them print a syntax."""

from enum import IntEnum
from typing import NamedTuple


class Version(IntEnum):
    """In order. Each also stands for the LLVM that it comes with.

    A snapshot between two of them counts as the one whose form it has.
    """

    MLIR_19 = 19
    MLIR_20 = 20
    MLIR_21 = 21
    MLIR_22 = 22
    EARLY_24 = 24  # as in Triton 3.9
    NEWEST = 25  # as in IREE 3.14; it also calls itself 24


OUR_LLVM = Version.MLIR_22
"""The LLVM in llvmlite, which verifies the output and generates code."""

PRINTED = Version.EARLY_24
"""Ops are printed in this version's syntax, wherever that can express them."""


class Form(NamedTuple):
    """One of an op's custom syntaxes, with the first and the last version that print it."""

    text: str
    first: Version = min(Version)
    last: Version = max(Version)


def since(version: Version, text: str) -> Form:
    return Form(text, first=version)


def until(version: Version, text: str) -> Form:
    """`version` is the last that prints it."""
    return Form(text, last=version)


def with_newest_keywords(text: str, keywords: str) -> tuple[Form, ...]:
    """For an op whose properties the newest MLIR writes just before `attr-dict`, not in it."""
    newest = text.replace("attr-dict", f"{keywords} attr-dict")
    return until(Version.EARLY_24, text), since(Version.NEWEST, newest)
