"""The steps that run in the worker: linking, optimising, and LLVM's code generator."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from xdsl_nvvm.target import Target

from ..backend import LLVMError, linking, passes
from ..backend.linking import Library
from .legalise import Stage, legalise


class Request(NamedTuple):
    text: str
    emit: str  # "llvm", "bc", "asm" or "object", which is assembly if some is inline
    triple: str
    target: Target
    opt_level: int | None  # None leaves the IR as it is
    libraries: tuple[Library, ...] = ()
    llvm_options: tuple[str, ...] = ()


class Compiled(NamedTuple):
    output: str | bytes
    undefined: list[str]  # the symbols that the code uses and lacks
    has_kernel: bool = False


def link_libraries(text: str, libraries: Sequence[Library]) -> str:
    module = passes.parse(text)
    linking.link(module, libraries)
    return str(module)


def run(request: Request) -> Compiled:
    for option in request.llvm_options:
        passes.set_option(option)
    level, target = request.opt_level, request.target
    settings = {"cpu": target.chip, "features": ",".join(target.features), "opt": level or 0}
    machine = passes.target_machine(request.triple, codemodel="default", **settings)
    module = passes.parse(request.text)
    module.name = "LLVMDialectModule"
    if level is not None:
        linking.keep_for_the_host(module)
    if request.libraries:
        linking.link(module, request.libraries)
    if level is not None:
        passes.optimise(module, machine, level)
    if request.emit in ("llvm", "bc"):
        return Compiled(module.as_bitcode() if request.emit == "bc" else str(module), [])

    optimised = str(module)
    text = legalise(optimised, Stage.OPTIMISED, target)
    if text != optimised:
        module = passes.parse(text)
        module.verify()
        passes.drop_unused(module, inline_first=True)
    has_kernel = re.search(r"(?m)^define [^@\n]*_kernel ", text) is not None
    # llvmlite has no assembler for a GPU, so it cannot put inline assembly in an object.
    has_assembly = request.emit == "object" and re.search(r'\basm (?:\w+ )*"', text)
    output = _generate(module, machine, "asm" if has_assembly else request.emit)
    if isinstance(output, str):
        output = legalise(output, Stage.ASSEMBLY, target)
    return Compiled(output, undefined_symbols(text), has_kernel)


def _generate(module: Any, machine: Any, emit: str) -> str | bytes:
    try:
        return machine.emit_object(module) if emit == "object" else machine.emit_assembly(module)
    except UnicodeDecodeError:
        raise LLVMError("inline assembly must be UTF-8 text", is_explained=True) from None


def undefined_symbols(text: str) -> list[str]:
    """The functions and variables that are declared and used, other than shared memory."""
    declared = re.findall(r"\ndeclare (?!extern_weak)[^@\n]*@(?!llvm\.)([\w$.]+)\(", text)
    declared += re.findall(r"\n@([\w$.]+) = external (?![^\n]*addrspace\(3\) [gc])", text)
    return [
        name for name in declared if len(re.findall(rf"@{re.escape(name)}(?![\w$.])", text)) > 1
    ]
