"""Linking libraries into a module. It runs only in a `Worker`."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import llvmlite.binding as llvm

from .passes import drop_unused, name_of, parse
from .verification import LLVMError

_LOCAL = ("private", "internal")
# LLVM may drop a symbol that has one of the first linkages, and keeps one with the second.
_KEPT_AS = {"linkonce_any": "weak_any", "linkonce_odr": "weak_odr"}
_KERNEL = re.compile(r"(?m)^define [^@\n]*\b(?:ptx|amdgpu)_kernel ")


class Library(NamedTuple):
    name: str
    content: bytes  # bitcode or text


def link(module: Any, libraries: Sequence[Library]) -> None:
    """The module's own definitions win. Of the libraries' functions, only kernels stay visible."""
    own = {name_of(symbol): symbol.linkage.name for symbol in _definitions(module)}
    own = {name: linkage for name, linkage in own.items() if linkage != "available_externally"}
    exported = {name for name, linkage in own.items() if linkage not in _LOCAL}
    for library in libraries:
        _link_one(module, library, exported)
    restored: list[tuple[Any, str]] = []
    for symbol in _definitions(module):
        name, linkage = name_of(symbol), symbol.linkage.name
        if own.get(name) == linkage and linkage in (*_KEPT_AS, *_LOCAL):
            restored.append((symbol, linkage))  # so that only the libraries' symbols are dropped
            symbol.linkage = "external"
        elif name not in exported and not _is_for_the_host(symbol):
            symbol.visibility, symbol.linkage = "default", "internal"
    drop_unused(module)
    for symbol, linkage in restored:
        symbol.linkage = linkage
    try:
        module.verify()
    except RuntimeError as error:
        raise _failure(libraries[-1], error) from None


def keep_for_the_host(module: Any) -> None:
    """Nothing in the module uses a kernel, but a host may launch it, or look up any variable."""
    for symbol in _definitions(module):
        linkage = symbol.linkage.name
        if linkage in _LOCAL and _is_kernel(symbol):
            symbol.linkage = "external"
        elif linkage in _KEPT_AS and (not symbol.is_function or _is_kernel(symbol)):
            symbol.linkage = _KEPT_AS[linkage]


def extract(library: Library, names: Sequence[str]) -> dict[str, str]:
    """For each of these functions that the library has, a module of it and of all that it uses."""
    context = llvm.create_context()
    whole = _load(library, context)
    defined = {name_of(function) for function in whole.functions if not function.is_declaration}
    wanted = [name for name in names if name in defined]
    together = Library(library.name, str(_pick(whole, wanted, context)).encode())
    contexts = {name: llvm.create_context() for name in wanted}
    return {name: str(_pick(_load(together, c), [name], c)) for name, c in contexts.items()}


def _pick(library: Any, names: Sequence[str], context: Any) -> Any:
    """The linker copies a `linkonce` definition only if something uses it."""
    for symbol in _definitions(library):
        if symbol.linkage.name not in _LOCAL:
            symbol.linkage = "linkonce_odr"
    picked = llvm.parse_assembly("".join(f'declare void @"{name}"()\n' for name in names), context)
    picked.triple, picked.data_layout = library.triple, library.data_layout
    picked.link_in(library)
    return picked


def _definitions(module: Any) -> Iterator[Any]:
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and not name_of(symbol).startswith("llvm."):
            yield symbol


def _is_kernel(symbol: Any) -> bool:
    """llvmlite shows a calling convention only in the text, and a kernel returns nothing."""
    is_void = symbol.is_function and str(symbol.global_value_type).startswith("void ")
    return is_void and _KERNEL.search(str(symbol)) is not None


def _is_for_the_host(symbol: Any) -> bool:
    if symbol.is_function:
        return _is_kernel(symbol)
    is_control_variable = name_of(symbol).startswith("__oclc_")
    return symbol.linkage.name not in _LOCAL and not is_control_variable


def _load(library: Library, context: Any) -> Any:
    try:
        if library.content.startswith((b"BC\xc0\xde", b"\xde\xc0\x17\x0b")):
            return llvm.parse_bitcode(library.content, context)
        if b"\0" in library.content:  # at which LLVM would stop reading
            raise RuntimeError("it is neither LLVM bitcode nor LLVM IR")
        return parse(library.content.decode("utf-8-sig"), context)
    except (RuntimeError, UnicodeDecodeError) as error:
        raise _failure(library, error) from None


def _link_one(module: Any, library: Library, exported: set[str]) -> None:
    loaded = _load(library, module._context)
    if loaded.triple[:3] not in ("", module.triple[:3]):
        raise _failure(library, f"it is for {loaded.triple}")
    loaded.triple, loaded.data_layout = module.triple, module.data_layout
    _require_same_types(module, loaded, library)
    for symbol in _definitions(loaded):
        linkage = symbol.linkage.name
        if linkage not in _LOCAL and name_of(symbol) in exported:
            symbol.linkage = "available_externally"  # which loses to any definition
        elif linkage in _KEPT_AS:
            symbol.linkage = _KEPT_AS[linkage]  # a later library may use it
    try:
        module.link_in(loaded)
    except RuntimeError as error:
        raise _failure(library, error) from None


def _require_same_types(module: Any, loaded: Any, library: Library) -> None:
    """LLVM would link them all the same, and the calls would have undefined behaviour."""
    ours = {name_of(f): f for f in module.functions if f.linkage.name not in _LOCAL}
    for theirs in loaded.functions:
        name = name_of(theirs)
        if name in ours and theirs.linkage.name not in _LOCAL and not name.startswith("llvm."):
            types = [function.global_value_type for function in (ours[name], theirs)]
            is_bound = not (ours[name].is_declaration and theirs.is_declaration)
            if is_bound and _structure(types[0]) != _structure(types[1]):
                message = f"'{name}' has the type {types[0]} here, but {types[1]} in {library.name}"
                raise LLVMError(message, symbols=[f"@{name}"], is_explained=True)


def _structure(type: Any) -> object:
    """What is left of a type without the names of its structs."""
    if type.is_function:
        parts = (type.get_function_return(), *type.get_function_parameters())
        return (type.is_function_vararg, *map(_structure, parts))
    if type.is_struct or type.is_array:
        return (type.element_count if type.is_array else "struct", *map(_structure, type.elements))
    return str(type)


def _failure(library: Library, error: object) -> LLVMError:
    reason = " ".join(str(error).split())
    symbols = [f"@{symbol}" for symbol in re.findall(r"named '([^']*)'", reason)]
    return LLVMError(f"cannot link '{library.name}': {reason}", symbols=symbols, is_explained=True)
