"""All of LLVM that runs in the caller's process: parsing, verifying and printing.

This calls llvmlite's C library without its Python classes. An interrupt inside one of those can
free an object twice, or leave llvmlite's lock held for good. Here it can at worst leak a module.
"""

import os
from collections.abc import Callable
from ctypes import CDLL, byref, c_bool, c_char_p, c_void_p, string_at
from typing import Any, Self

import llvmlite
from llvmlite.utils import get_library_name

from xdsl_nvvm.process_lock import lock

_library = CDLL(os.path.join(os.path.dirname(llvmlite.__file__), "binding", get_library_name()))


def _function(name: str, result: Any, *parameters: Any) -> Callable[..., Any]:
    function = _library[f"LLVMPY_{name}"]
    function.restype, function.argtypes = result, parameters

    def call(*arguments: object) -> Any:
        with lock:
            return function(*arguments)

    return call


_create_context = _function("ContextCreate", c_void_p)
_dispose_context = _function("ContextDispose", None, c_void_p)  # with the modules in it
_dispose_string = _function("DisposeString", None, c_void_p)
_parse = _function("ParseAssembly", c_void_p, c_void_p, c_char_p, c_void_p)
_verify = _function("VerifyModule", c_bool, c_void_p, c_void_p)
_print = _function("PrintModuleToString", None, c_void_p, c_void_p)
_name_module = _function("SetModuleName", None, c_void_p, c_char_p)
_find_function = _function("GetNamedFunction", c_void_p, c_void_p, c_char_p)
_name_value = _function("SetValueName", None, c_void_p, c_char_p)

# Otherwise the parser itself verifies a module that has debug info: it aborts the process on an
# error, and strips faulty debug info with only a warning.
_function("SetCommandLine", None, c_char_p, c_char_p)(b"", b"--disable-auto-upgrade-debug-info")


def _with_string(function: Callable[..., Any], *arguments: object) -> tuple[Any, str]:
    """Call a function whose last parameter receives a string."""
    string = c_void_p()
    try:
        result = function(*arguments, byref(string))
        return result, string_at(string).decode(errors="replace") if string else ""
    finally:
        _dispose_string(string)


class ParseError(Exception):
    """The argument is LLVM's message."""


class Module:
    """Has a context of its own, since a shared one renames the types that it has seen before."""

    def __init__(self, text: str) -> None:
        self._text, self._context, self._module = text, None, None

    def __enter__(self) -> Self:
        try:
            self._context = _create_context()
            self._module, message = _with_string(_parse, self._context, self._text.encode())
            if not self._module:
                raise ParseError(message)
            _name_module(self._module, b"LLVMDialectModule")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        context, self._context, self._module = self._context, None, None
        if context:
            _dispose_context(context)

    def complaints(self) -> str:
        """What the verifier says, which is nothing if the module is valid."""
        is_broken, report = _with_string(_verify, self._module)
        return (report or "the module is invalid") if is_broken else ""

    def rename_function(self, old: str, new: str) -> None:
        if function := _find_function(self._module, old.encode()):
            _name_value(function, new.encode())

    def text(self) -> str:
        return _with_string(_print, self._module)[1]
