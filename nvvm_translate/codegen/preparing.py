"""What both vendors' builds do before LLVM's code generator runs, and after it."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from .compiler import Compiled, Request
from .context import Build
from .legalise import Stage, legalise
from .libraries import Finder, VendorLibraries
from .llvm_text import allowing_contraction, flushing_denormals
from .mathematics import call_library


class Prepared(NamedTuple):
    request: Request
    libraries: VendorLibraries
    callers: Mapping[str, str]  # for a library's function, an intrinsic that it stands for


def prepare(
    build: Build, text: str, finders: Mapping[str, Finder], advice: str, flushes_denormals: bool
) -> Prepared:
    target = build.lowered.target.for_ops
    if build.lowered.target.has_flag("contract"):  # first, since what is added below must be exact
        text = allowing_contraction(text)
    text, callers = call_library(legalise(text, Stage.TRANSLATED, target), target.vendor)
    libraries = VendorLibraries(build, finders, advice)
    functions = libraries.functions_for(text)
    if flushes_denormals:
        text = flushing_denormals(text)
        functions = [
            each._replace(content=flushing_denormals(each.content.decode()).encode())
            for each in functions
        ]
    return Prepared(build.request(text)._replace(libraries=tuple(functions)), libraries, callers)


def check_result(
    build: Build, prepared: Prepared, compiled: Compiled, supplied: Collection[str] | None
) -> None:
    """For a binary, `supplied` has the only symbols that may stay undefined."""
    report = build.report
    prepared.libraries.require_defined(compiled.undefined, prepared.callers)
    if supplied is not None and not report.errors:
        for name in compiled.undefined:
            if name not in supplied:
                message = f"'@{name}' is used but not defined; give --link a file that defines it"
                report.add(build.error_at_symbol(name, message))
    if not compiled.has_kernel:
        message = "the code has no kernel, so nothing in it can be launched; name one with --kernel"
        report.warn(build.lowered.module.position, message)
