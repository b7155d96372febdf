"""The mathematical intrinsics that a GPU has no instruction for become calls of a library."""

import re
from typing import NamedTuple

from .legalise.elementwise import Block, Value, elementwise_function, typed_values
from .llvm_text import FAST_MATH, vector_parts

_TRANSCENDENTAL = (
    "acos asin atan atan2 cos cosh exp exp10 exp2 log log10 log2 pow powi sin sincos sinh tan tanh"
)
_FROM_LIBRARY = {
    "nvvm": f"{_TRANSCENDENTAL} frexp ldexp llrint llround lrint lround".split(),
    "rocdl": _TRANSCENDENTAL.split(),
}
# Those that LLVM compiles as well as the library would, for these types.
_NATIVE = {
    "nvvm": {"exp2": ("float",)},
    "rocdl": dict.fromkeys(("exp", "exp2", "exp10", "log", "log2", "log10"), ("float", "half")),
}
_APPROXIMATED = ("sin", "cos")  # on f32, by one instruction, if the call has the flag `afn`
_LIBDEVICE_NAMES = {"lrint": "llrint", "lround": "llround"}
_OCML_NAMES = {"powi": "pown"}
_CALL = re.compile(
    rf"\bcall ({FAST_MATH})(?:noundef |(?:range|nofpclass)\([^)]*\) )*([^@\n]*) "
    r"@(llvm\.(\w+)[\w.]*)(?=\((.*)\))"
)


class LibraryCalls(NamedTuple):
    text: str
    callers: dict[str, str]  # for each function of the library, an intrinsic that it stands for


def call_library(text: str, vendor: str) -> LibraryCalls:
    if set(re.findall(r"@llvm\.(\w+)", text)).isdisjoint(_FROM_LIBRARY[vendor]):
        return LibraryCalls(text, {})
    definitions: dict[str, str] = {}
    library: dict[str, tuple[str, str]] = {}  # each function's declaration, and its caller

    def redirect(call: re.Match[str]) -> str:
        flags, result, intrinsic, operation, arguments = call.groups()
        if operation not in _FROM_LIBRARY[vendor]:
            return call[0]
        parameters = [argument.type for argument in typed_values(arguments)]
        element = vector_parts(parameters[0])[1]
        may_approximate = "afn" in flags or "fast" in flags
        is_approximated = may_approximate and operation in _APPROXIMATED and element == "float"
        if is_approximated or element in _NATIVE[vendor].get(operation, ()):
            return call[0]
        name = re.sub(r"\W", "_", "_".join(("nvvm_translate", operation, result, *parameters)))
        if name not in definitions:
            scalar = _ScalarCall(operation, vendor, intrinsic, library)
            definitions[name] = elementwise_function(name, result, parameters, scalar.compute)
        return call[0].removesuffix(intrinsic) + name

    text = _CALL.sub(redirect, text)
    missing = [line for name, (line, _) in library.items() if f" @{name}(" not in text]
    callers = {name: caller for name, (_, caller) in library.items()}
    return LibraryCalls("\n".join((text, *missing, *definitions.values())), callers)


class _ScalarCall(NamedTuple):
    """Computes one element. A float of 16 bits is computed as an f32."""

    operation: str
    vendor: str
    intrinsic: str
    library: dict[str, tuple[str, str]]

    def compute(self, block: Block, operands: list[Value]) -> list[Value]:
        real = "double" if operands[0].type == "double" else "float"
        arguments = [
            _as_i32(block, each) if each.type.startswith("i") else block.convert(each, real)
            for each in operands
        ]
        if self.operation == "frexp":
            exponent = block.emit("ptr", "alloca i32")
            fraction = self._call(block, "frexp", real, [*arguments, exponent])
            return [fraction, block.emit("i32", f"load i32, {exponent}")]
        type = "i64" if self.operation.endswith(("lrint", "lround")) else real
        operations = ("sin", "cos") if self.operation == "sincos" else (self.operation,)
        return [self._call(block, each, type, arguments) for each in operations]

    def _call(self, block: Block, operation: str, result: str, arguments: list[Value]) -> Value:
        is_single = arguments[0].type == "float"
        if self.vendor == "nvvm":
            name = f"__nv_{_LIBDEVICE_NAMES.get(operation, operation)}{'f' * is_single}"
        else:
            name = f"__ocml_{_OCML_NAMES.get(operation, operation)}_{'f32' if is_single else 'f64'}"
        declaration = f"declare {result} @{name}({', '.join(each.type for each in arguments)})"
        self.library.setdefault(name, (declaration, self.intrinsic))
        return block.call(result, name, arguments)


def _as_i32(block: Block, exponent: Value) -> Value:
    """An exponent that needs more bits gives the same result as the largest that has 32."""
    type = exponent.type
    for function, bound in (("smin", (1 << 31) - 1), ("smax", -(1 << 31))) * (int(type[1:]) > 32):
        exponent = block.call(type, f"llvm.{function}.{type}", [exponent, Value(type, str(bound))])
    return block.convert(exponent, "i32")
