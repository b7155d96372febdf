"""Linking, optimising and generating code. LLVM may abort in each, so they run in a child."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from .binding import llvm, target_machine
from .isolation import Crashed, isolated
from .verification import LLVMError


class Build(NamedTuple):
    emit: str  # "llvm", "bc" or "asm"
    triple: str
    chip: str
    features: tuple[str, ...]
    opt_level: int | None  # None leaves the IR as it is
    libraries: tuple[tuple[str, bytes], ...]  # each one's name and bitcode
    llvm_flags: tuple[str, ...] = ()
    libdevice: tuple[str, bytes] | None = None  # linked if the libraries leave a `__nv_*` undefined


def build(module: Any, request: Build) -> str | bytes:
    """`module` is unchanged afterwards. Raises `LLVMError`."""
    try:
        output, said = isolated(lambda: _build(module, request))
    except Crashed as crash:
        raise _explain(str(crash)) from None
    # LLVM only warns about a chip or a feature that it does not know, and then ignores it.
    if unknown := re.search(r"'([^']*)' is not a recognized (processor|feature)", said):
        raise LLVMError(f"LLVM 22 does not know the {unknown[2]} '{unknown[1]}'")
    return output


def _build(module: Any, request: Build) -> str | bytes:
    for flag in request.llvm_flags:
        llvm.set_option("", flag)
    level, features = request.opt_level, ",".join(request.features)
    machine = target_machine(
        request.triple, cpu=request.chip, features=features, opt=level or 0, codemodel="default"
    )
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(level or 0))
    if request.libraries or request.libdevice:
        _link(module, request)
        drop_unused = llvm.create_new_module_pass_manager()
        drop_unused.add_global_dead_code_eliminate_pass()
        drop_unused.run(module, builder)
    if level is not None:
        builder.getModulePassManager().run(module, builder)
    if request.emit == "asm":
        try:
            return machine.emit_assembly(module)
        except UnicodeDecodeError:
            raise LLVMError("inline assembly must be UTF-8 text") from None
    return module.as_bitcode() if request.emit == "bc" else str(module)


def _link(module: Any, request: Build) -> None:
    def defined() -> list[Any]:
        symbols = (*module.functions, *module.global_variables)
        return [s for s in symbols if not s.is_declaration and not s.name.startswith("llvm.")]

    def libraries() -> Iterator[tuple[str, bytes]]:
        yield from request.libraries
        undefined = (function.name for function in module.functions if function.is_declaration)
        if request.libdevice and any(name.startswith("__nv_") for name in undefined):
            yield request.libdevice

    own = {symbol.name for symbol in defined()}
    for name, bitcode in libraries():
        try:
            library = llvm.parse_bitcode(bitcode, module._context)
            if library.triple[:3] not in ("", module.triple[:3]):
                raise RuntimeError(f"it is for {library.triple}")
            library.triple, library.data_layout = module.triple, module.data_layout
            for function in library.functions:
                if function.name in own and not function.is_declaration:
                    function.linkage = "weak_any"  # so that the module's own definition wins
            module.link_in(library)
            module.verify()
        except RuntimeError as error:
            reason = " ".join(str(error).split())
            symbols = [f"@{symbol}" for symbol in re.findall(r"named '([^']*)'", reason)]
            raise LLVMError(f"cannot link '{name}': {reason}", symbols=symbols) from None
    # Only what is internal can be dropped once it is inlined, or if it is never used.
    for symbol in defined():
        if symbol.name not in own:
            symbol.visibility, symbol.linkage = "default", "internal"


def _explain(said: str) -> LLVMError:
    """From what LLVM wrote as it died."""
    named = re.findall(r"(?:[Ii]n function:? '?|intrinsic %)([\w$.-]+)", said)
    lines = [line for line in said.split("\n") if re.search("(?i)error", line)] or [said.strip()]
    message = re.sub(r"^.*?(LLVM ERROR|error): (<unknown>:0:0: )?", "", lines[0])
    message = re.sub(r"\b0x[0-9a-f]{6,}: ", "", message)  # addresses differ from run to run
    return LLVMError(message or "its code generator crashed", symbols=[f"@{n}" for n in named])
